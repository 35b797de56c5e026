// Finds the one typo in a matrix that the scanner could not read, such as `[[-1,-1],-1,3]]`.
// 1. It guesses the side from the first rows, and lists the tokens that a square of that side would have.
// 2. It compares the text with that list, up to the first difference.
// 3. If skipping a few tokens there makes all the rest match, that difference is the typo.
import { NO_JUMP } from '../../core/board';
import { message } from '../../core/message';
import { insertion, replacement, textIn } from '../../core/text';
import { errorAt, withChange, withFix } from '../faults';
import { covering, excerpt, lineBefore, matchAt } from '../text/strings';
import type { Fault, Token } from '../types';
import { MISSING_COMMA, isEntry, notAnEntry } from './board';
import { NOT_AN_INTEGER, entryValue } from './scanned';
import { MORE_ROWS } from './scanner';

interface MatrixToken extends Token {
  /** `[` and `]` stand for the kind of bracket that the matrix uses. `n` is an integer, and `?` is anything else. */
  readonly kind: '[' | ']' | ',' | 'n' | '?';
}

/** A matrix that would be a well-formed square but for one typo. */
export interface Slip {
  readonly side: number;
  readonly tokens: MatrixTokens;
  /** The index of the first token that does not fit. */
  readonly index: number;
  /** The tokens at `index` that should not be there. Empty when the typo is a missing token. */
  readonly written: readonly MatrixToken[];
  /**
   * The kinds of token that belong at `index`, one character each. For example, `'n,'` means a number and then a comma.
   * Empty if deleting `written` is the whole fix.
   */
  readonly wanted: string;
  /** The values of the matrix's entries, except those in `written`. */
  readonly values: readonly number[];
  readonly end: number;
}

const LARGEST_SIDE = 50;
/** `likelySides` takes the matrix to have ended after this many consecutive tokens that are not numbers. */
const LONGEST_PAUSE = 8;
/**
 * The kinds of typo, likeliest first. Each is [how many tokens were written, how many were meant]. For example, typing
 * `3x4` for `3,4` is [1, 3].
 */
const MISFITS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, 2],
  [1, 3],
  [2, 0],
  [2, 1],
  [3, 1],
];
const CLOSERS: Readonly<Record<string, string>> = { '[': ']', '{': '}', '(': ')' };
/** Three opening brackets before any entry, as in `[[[-1`. The first is then an outer list's, not the matrix's. */
const THREE_OPENERS = /(?:\[(?!\])[^[\]\d-]{0,200}){3}|(?:\{[^{}\d-]{0,200}){3}|(?:\([^()\d-]{0,200}){3}/y;
/** A bracket followed by a name or an index, as in `(board, ` or `[i] `. It is taken for code, and not for a matrix. */
const OPENS_CODE = /.\s{0,80}(?:(?!new)[a-z_]\w+[ ,);=\]]|(?:\w{1,9},\s?)?\w{0,9}[\])][ );.=])/iy;
const MARKDOWN_ESCAPE = /[\d-]*\\[-[\]]/y;
const ONE_WRONG_CHARACTER = /^[\d-]*[^…]?[\d-]*$/u;

/**
 * White space or a comment. A `#` or `//` may be a typo, so it starts a comment only if it has space on both sides and
 * no row comes right after it.
 */
const SPACE_OR_REMARK = String.raw`\s|(?<=\s)(?:\/\/|#) (?![ \t]*[[{] ?-?\d)[^\r\n]*|\/\*[^]{0,200}?\*\/`;
const LINE_MARKER = String.raw`[ \t]*(?:\/\/+|#+|\*|>|-(?= ))`;
const TRIVIA = new RegExp(`(?:${SPACE_OR_REMARK}){0,400}`, 'y');
const TRIVIA_WITH_MARKERS = new RegExp(String.raw`(?:[\r\n]${LINE_MARKER}|${SPACE_OR_REMARK}){0,400}`, 'y');
const MARKED_LINE = new RegExp(`^${LINE_MARKER}`);
const TOKEN = /(?:new ?\w{0,9}\[\] ?|\[\]int|[A-Za-z][\w.!]{2,20})?([[{(])|[\]}),]|[^\s[\]{}(),]{1,20}/y;

/** The tokens from an opening bracket on, whether or not they form a matrix. They are read lazily. */
class MatrixTokens {
  private readonly tokens: MatrixToken[] = [];
  private readonly trivia: RegExp;

  constructor(
    readonly text: string,
    readonly start: number,
  ) {
    this.trivia = MARKED_LINE.test(lineBefore(text, start)) ? TRIVIA_WITH_MARKERS : TRIVIA;
  }

  at(index: number): MatrixToken {
    while (index >= this.tokens.length) this.tokens.push(this.readAfter(this.tokens.at(-1)?.end ?? this.start));
    return this.tokens[index];
  }

  slice(first: number, end: number): MatrixToken[] {
    this.at(end);
    return this.tokens.slice(first, end);
  }

  /** Reads the next token after `offset`. At the end of the text, that is an empty token of kind `?`. */
  private readAfter(offset: number): MatrixToken {
    const { text } = this;
    const start = offset + matchAt(this.trivia, text, offset)![0].length;
    const [written, opener] = matchAt(TOKEN, text, start) ?? [''];
    const value = entryValue(written);
    let kind: MatrixToken['kind'] = value === NOT_AN_INTEGER ? '?' : 'n';
    if (opener === text[this.start]) kind = '[';
    else if (written === CLOSERS[text[this.start]]) kind = ']';
    else if (written === ',') kind = ',';
    return { kind, value, start, end: start + written.length };
  }
}

/**
 * The candidates for the matrix's side: the lengths of its first three rows. One typo cannot spoil all three, so one of
 * them is right. Empty if those rows have no -1.
 */
function likelySides(tokens: MatrixTokens): number[] {
  const lengths = [0];
  let hasFreeCell = false;
  for (let index = 0, pause = 0, others = 0; lengths.length <= 3 && pause < LONGEST_PAUSE && others < 3; index++) {
    const { kind, value } = tokens.at(index);
    pause = kind === 'n' ? 0 : pause + 1;
    hasFreeCell ||= value === NO_JUMP;
    if (kind === '?' || value === 0) others++;
    if (kind === 'n' && ++lengths[lengths.length - 1] > 2 * LARGEST_SIDE) break;
    if ((kind === '[' || kind === ']') && lengths.at(-1)! > 0) lengths.push(0);
  }
  return hasFreeCell ? [...new Set(lengths)].filter((side) => side >= 2 && side <= LARGEST_SIDE) : [];
}

/**
 * The tokens expected in a correct matrix's rows: `[n,n.];[n,n.]` for side 2. `n` is a number, `.` is an optional comma
 * at the end of a row, and `;` is an optional comma between rows.
 */
function rowsPattern(side: number): string {
  const row = `[${'n,'.repeat(side - 1)}n.]`;
  return Array<string>(side).fill(row).join(';');
}

/** Advances through the tokens from `index` and the pattern from `place` while they match. Returns both positions. */
function follow(tokens: MatrixTokens, index: number, pattern: string, place: number): [number, number] {
  for (; place < pattern.length; place++) {
    const { kind } = tokens.at(index);
    if (pattern[place] === ';') index += Number(kind === ',');
    else if (pattern[place] === '.') index += Number(kind === ',' && tokens.at(index + 1).kind === ']');
    else if (pattern[place] === kind) index++;
    else break;
  }
  return [index, place];
}

/** Skips `count` tokens of `pattern` from `place`, and returns the new index. Optional commas are not counted. */
function placeAfter(pattern: string, place: number, count: number): number {
  for (; count > 0; place++) if (pattern[place] !== ';' && pattern[place] !== '.') count--;
  return place;
}

function isOneKeystroke(text: string, written: readonly MatrixToken[], wanted: string): boolean {
  if (written.length === 0) return true;
  if (matchAt(MARKDOWN_ESCAPE, text, written[0].start)) return false;
  // If the misplaced tokens are all numbers or commas, only a single token counts as a typo. With more, as in a row
  // that is too long, there is no telling which entry is the wrong one.
  if (written.every(({ kind }) => kind === 'n' || kind === ',')) return written.length === 1 && wanted.length <= 1;
  return written.every((token) => token.kind !== '?' || ONE_WRONG_CHARACTER.test(textIn(text, token)));
}

function slipAgainst(tokens: MatrixTokens, side: number, pattern: string): Slip | undefined {
  const { text } = tokens;
  const [index, place] = follow(tokens, 0, pattern, 0);
  if (place === pattern.length) return undefined;
  for (const [writtenCount, wantedCount] of MISFITS) {
    const resumed = placeAfter(pattern, place, wantedCount);
    if (resumed > pattern.length) continue;
    // In `]x,[`, the stray `x` made `follow` skip the pattern's optional comma. Step back, so that the `,` can match.
    const from = wantedCount === 0 && /[;.]/.test(pattern[place - 1] ?? '') ? place - 1 : resumed;
    const [last, reached] = follow(tokens, index + writtenCount, pattern, from);
    if (reached < pattern.length) continue;
    const written = tokens.slice(index, index + writtenCount);
    const wanted = pattern.slice(place, resumed).replace(/[;.]/g, '');
    const { end } = tokens.at(last - 1);
    // If more rows follow where the last `]` should be, this is no typo: the matrix is larger, or was abridged.
    const goesOn =
      resumed === pattern.length && ((wanted === ']' && writtenCount > 1) || matchAt(MORE_ROWS, text, end));
    if (goesOn || !isOneKeystroke(text, written, wanted)) continue;
    const fitting = [...tokens.slice(0, index), ...tokens.slice(index + writtenCount, last)];
    const values = fitting.filter(({ kind }) => kind === 'n').map(({ value }) => value);
    return { side, tokens, index, written, wanted, values, end };
  }
  return undefined;
}

/** Finds the typo in the matrix whose first bracket is at `start`. Undefined unless the matrix has exactly one typo. */
export function findSlip(text: string, start: number): Slip | undefined {
  if (matchAt(OPENS_CODE, text, start) || matchAt(THREE_OPENERS, text, start)) return undefined;
  const tokens = new MatrixTokens(text, start);
  for (const side of likelySides(tokens)) {
    const rows = rowsPattern(side);
    const mayLackOuterBracket = tokens.at(1).kind !== '[';
    const slip = slipAgainst(tokens, side, `[${rows}.]`) ?? (mayLackOuterBracket && slipAgainst(tokens, side, rows));
    if (slip) return slip;
  }
  return undefined;
}

/** Whether a stray character may be a mistyped digit or minus, as in `1x` for `15`. If so, no fix deletes it. */
function mayBelongToEntry({ tokens, index, side }: Slip): boolean {
  if (index === 0) return false;
  const isDoubled = tokens.at(index).kind === tokens.at(index - 1).kind && index > 1;
  const [before, after] = [tokens.at(index - (isDoubled ? 2 : 1)), tokens.at(index + 1)];
  const fits = (entry: string): boolean => isEntry(Number(entry), side * side);
  return (
    (before.kind === 'n' && fits(`${before.value}0`)) ||
    (after.kind === 'n' && (fits(`1${after.value}`) || fits(`-${after.value}`)))
  );
}

/** The character that the fix inserts. `[` and `]` are turned into `{}` or `()` if the matrix uses those. */
function wantedMark({ tokens: { text, start }, wanted }: Slip): string {
  return { '[': text[start], ']': CLOSERS[text[start]] }[wanted] ?? wanted;
}

function missingError(slip: Slip): Fault {
  const { tokens, index, wanted } = slip;
  const [previous, next] = [tokens.at(index - 1), tokens.at(index)];
  if (wanted === 'n') return errorAt(next, message('An entry is missing here.'));
  const mark = wantedMark(slip);
  const reason = wanted === ',' ? MISSING_COMMA : message('A bracket is missing here: {0}', mark);
  const edit = insertion(wanted === '[' ? next.start : previous.end, mark);
  return withFix(errorAt(wanted === ']' ? previous : next, reason), message('Insert "{0}"', mark), edit);
}

function misplacedError(slip: Slip): Fault {
  const { tokens, written, wanted, side } = slip;
  const span = covering(...written);
  const words = excerpt(tokens.text, span);
  if (wanted.includes('n')) return errorAt(span, notAnEntry(words, side * side));
  const fault = errorAt(span, message('"{0}" does not belong here.', words));
  if (words.length > 1 || written[0].kind === 'n' || wanted.length > 1) return fault;
  if (wanted) return withChange(fault, wantedMark(slip));
  if (words === '-' || mayBelongToEntry(slip)) return fault;
  return withFix(fault, message('Remove "{0}"', words), replacement(span, ''));
}

/** The error for the typo. It has a quick fix only if the fix changes no entry, and every entry is -1 or a cell. */
export function slipError(slip: Slip): Fault {
  const fault = slip.written.length === 0 ? missingError(slip) : misplacedError(slip);
  return slip.values.every((value) => isEntry(value, slip.side ** 2)) ? fault : errorAt(fault.span, fault.message);
}
