// Finds the one place where a text departs from a square matrix, by laying it against the pattern of that square.
import { NO_JUMP } from '../../core/board';
import { endOf, textOf } from '../text/spans';
import { matchAt } from '../text/strings';
import { MORE_ROWS } from './syntax';
import { type MatrixToken, MatrixTokens } from './tokens';

/** A matrix that is square but for one place. */
export interface Slip {
  readonly side: number;
  readonly tokens: MatrixTokens;
  /** The index of the first token that does not fit. */
  readonly index: number;
  /** The tokens that stand there, and the kinds of those that should. Either may be empty. */
  readonly written: readonly MatrixToken[];
  readonly wanted: string;
  /** The values of the entries that fit. */
  readonly values: readonly number[];
  readonly end: number;
}

const LARGEST_SIDE = 50;
/** A number follows within so many tokens, in any part of a matrix with one slip. */
const LONGEST_PAUSE = 8;
/** How many tokens of the text stand for how many of the pattern, when one character is wrong. The likeliest first. */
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
/** With three brackets before any entry, the first is a list's or a call's, and the matrix starts after it. */
const THREE_OPENERS: Readonly<Record<string, RegExp>> = {
  '[': /(?:\[(?!\])[^[\]\d-]{0,200}){3}/y,
  '{': /(?:\{[^{}\d-]{0,200}){3}/y,
  '(': /(?:\([^()\d-]{0,200}){3}/y,
};
/** Most brackets in a program are ruled out at once by the word or the index that follows. */
const OPENS_CODE = /.\s{0,80}(?:(?!new)[a-z_]\w+[ ,);=\]]|(?:\w{1,9},\s?)?\w{0,9}[\])][ );.=])/iy;
const MARKDOWN_ESCAPE = /[\d-]*\\[-[\]]/y;
const ONE_WRONG_CHARACTER = /^[\d-]*[^…]?[\d-]*$/u;

/** The lengths of the first three rows, of which one slip leaves at least one right. None unless there is a -1. */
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

/** In token kinds. `;` is a comma that may be left out, and `.` one that may stand before a closing bracket. */
function patternOf(side: number, hasOuterBracket: boolean): string {
  const rows = Array<string>(side).fill(`[${'n,'.repeat(side - 1)}n.]`);
  return hasOuterBracket ? `[${rows.join(';')}.]` : rows.join(';');
}

/** Follows the tokens and the pattern for as long as they agree. Returns the index reached in each. */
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

/** The place in the pattern after so many of its required tokens. */
function placeAfter(pattern: string, place: number, count: number): number {
  for (; count > 0; place++) if (pattern[place] !== ';' && pattern[place] !== '.') count--;
  return place;
}

function isOneKeystroke(text: string, written: readonly MatrixToken[], wanted: string): boolean {
  if (written.length === 0) return true;
  if (matchAt(MARKDOWN_ESCAPE, text, written[0].offset)) return false;
  // A row with an entry too many has no one token at fault.
  if (written.every(({ kind }) => kind === 'n' || kind === ',')) return written.length === 1 && wanted.length <= 1;
  return written.every((token) => token.kind !== '?' || ONE_WRONG_CHARACTER.test(textOf(text, token)));
}

function slipAgainst(tokens: MatrixTokens, side: number, pattern: string): Slip | undefined {
  const { text } = tokens;
  const [index, place] = follow(tokens, 0, pattern, 0);
  if (place === pattern.length) return undefined;
  for (const [writtenCount, wantedCount] of MISFITS) {
    const resumed = placeAfter(pattern, place, wantedCount);
    if (resumed > pattern.length) continue;
    // A comma that the pattern has passed may still follow a stray character.
    const from = wantedCount === 0 && /[;.]/.test(pattern[place - 1] ?? '') ? place - 1 : resumed;
    const [last, reached] = follow(tokens, index + writtenCount, pattern, from);
    if (reached < pattern.length) continue;
    const written = tokens.slice(index, index + writtenCount);
    const wanted = pattern.slice(place, resumed).replace(/[;.]/g, '');
    const end = endOf(tokens.at(last - 1));
    // Where the last bracket should be, more rows mean that the matrix is larger, or cut short on purpose.
    const goesOn =
      resumed === pattern.length && ((wanted === ']' && writtenCount > 1) || matchAt(MORE_ROWS, text, end));
    if (goesOn || !isOneKeystroke(text, written, wanted)) continue;
    const fitting = [...tokens.slice(0, index), ...tokens.slice(index + writtenCount, last)];
    const values = fitting.filter(({ kind }) => kind === 'n').map(({ value }) => value);
    return { side, tokens, index, written, wanted, values, end };
  }
  return undefined;
}

/** The slip in the matrix whose first bracket, outer or not, is at `start`. Undefined unless there is just one. */
export function findSlip(text: string, start: number): Slip | undefined {
  if (matchAt(OPENS_CODE, text, start) || matchAt(THREE_OPENERS[text[start]], text, start)) return undefined;
  const tokens = new MatrixTokens(text, start);
  for (const side of likelySides(tokens)) {
    const slip =
      slipAgainst(tokens, side, patternOf(side, true)) ??
      (tokens.at(1).kind === '[' ? undefined : slipAgainst(tokens, side, patternOf(side, false)));
    if (slip) return slip;
  }
  return undefined;
}
