// Finds the expected answers in test code of any language, such as the 4 in `assert solve(board) == 4`.
// 1. Each board shrinks to one character, and comments and strings are blanked, so that patterns can match the code.
// 2. From each board, `follow` goes outwards through calls, and on through the variables that they are assigned to.
// 3. At each step it looks for an assertion or a row of a test table (`assertions.ts`), or else a comment like `// 4`.
import once from 'lodash/once';
import sortedIndex from 'lodash/sortedIndex';
import { textIn } from '../../core/text';
import { gapsAround, lineBefore, matchAt, textBefore } from '../text/strings';
import type { Expected, FoundBoard } from '../types';
import {
  BOARD,
  type Brackets,
  COMMENT_START,
  type Subject,
  WORD,
  bracketsAround,
  comparedWith,
  isInArithmetic,
  isSolver,
  listedWith,
} from './assertions';
import { PLAIN, RIGHT, answerAt } from './labels';

/** How far from a board, or from an assignment, the code is read. */
const REACH = 2000;
const DEEPEST_CALL = 6;
/** How many variables in a chain are followed, as in `text = "…"`, `board = parse(text)`, `got = solve(board)`. */
const MOST_VARIABLES = 3;
const MOST_USES = 6;

/** Matches a line, and captures its comment marker if it is commented out. `#include` and `#[test]` are code. */
const LINE = /^([ \t]*(?:\/\/+|#+(?![[\w]{4})|--(?= )))?.+/gm;
const COMMENT = String.raw`(?:\/\/|#(?!\[)|--(?= ))[^\r\n${BOARD}]*|\/\*[^\r\n*${BOARD}]{0,80}\*\/`;
const NOT_CODE = new RegExp(
  [
    // The quotes around a board or a number are blanked, so that `"4"` is read as `4`.
    // The `*` that starts a line of a block comment is blanked too.
    String.raw`([rR]?#?["'\x60]{1,3}\(?\s{0,200}(?:board ?= ?)?${BOARD}\s{0,200}(?:["'\x60]{1,3}#?|\)")|^[ \t]*\*(?= ))`,
    String.raw`(("""|["'\x60])\s{0,8}-?\d{1,7}\s{0,8}\3)`,
    `(${COMMENT})`,
    // Any other string is blanked. A string with a `{` is not matched, since it may hold a call: `f"{solve(board)}"`.
    String.raw`"[^"\r\n{${BOARD}]{0,200}"|'[^'\r\n{${BOARD}]{0,200}'`,
  ].join('|'),
  'gm',
);

/** Captures the variable being assigned in `board = `, `int board[6][6] = `, `board: Grid = parse` or `board := `. */
const ASSIGNMENT = new RegExp(
  String.raw`(?<![\w$])([\w$]+)[ \t]*(?:\[[^\]\r\n]{0,20}\][ \t]*)*(?::[^=;${BOARD}\r\n]*)?=(?![=>])[\s\\]*(?![\s\\])[^=;${BOARD}\r\n]*$`,
);
/** The left side of a C++ brace initialiser: `vector<vector<int>> board {…}`. */
const BRACE_INITIALISER = /(?<=(?<![-=])>[ \t]*(\w+)[ \t]*)/y;
/** Matches the text after a variable's name if it may change the variable: ` = …`, `[0][1] = 5` or `.reverse()`. */
const CHANGE = new RegExp(
  String.raw`[ \t]*(?:=(?![=>])|:(?!:)|[[${BOARD}+-](?!>)|\.(?!clone|copy|to|trim|split|as_|should|map))`,
  'iy',
);
const WORD_OR_BRACKET = new RegExp(String.raw`${WORD}|[([{}\])]`, 'gu');
const FUNCTION_START = /^(?:def|fn|func|fun|function|class)$/;
const MEASURE = /^(?:len|length|size|sizeof|count|sum|max|min)$/i;

const REST_OF_CODE_LINE = new RegExp(String.raw`[^\r\n${COMMENT_START}]{0,250}(?![^\r\n${COMMENT_START}])`, 'y');
const COMMENT_HERE = new RegExp(COMMENT, 'y');
const COMMENT_ENDING_PARAGRAPH = /(\r?\n[ \t]*)((?:\/\/|#)[^\r\n]{0,200})(?:\s{0,200}$|\r?\n[ \t]*[\r\n}])/y;
const REMARK_LABEL = String.raw`(?:${RIGHT}|${PLAIN}|prints?|returns?|out)(?: is|는|은)? ?(?:[:=]|[-=]>)?`;
/** A comment that gives an answer: `// 4`, `# => 4` or `// Expected: 4 (two ladders)`. */
const REMARK = new RegExp(
  String.raw`^(?<lead>[/#*-]+?\s*(?:[-=]{1,2}>|→|=)?\s*(?<label>${REMARK_LABEL})?\s*)(?<digits>-?\d{1,7})(?<rest>\s*(?:\*/)?$|\.?\s*$| moves?\b|,? [(a-z✓✅])`,
  'i',
);
/** Matches `half = solve(board) // 2` and `return solve(board) // 2`, where `//` may be Python's division. */
const MAYBE_DIVIDED = /[ \t]*(?:[\w.]+ ?[-+]?=|return\b)[^;\r\n]*?[\w)][ \t]*\/\/[ \t]*\d/y;
const NUMBERED_ROW = /(?:\/\/|#) ?-?\d{1,4}[ \t]*[\r\n]/;

/** The expected answers found for one board, in assertions and in comments. Assertions win. */
interface Evidence {
  readonly asserted: Expected[];
  readonly remarked: Expected[];
}

const blank = (text: string): string => ' '.repeat(text.length);

/**
 * Prepares the text between two boards for searching. It blanks any character that would pass for one of our markers,
 * and overwrites text that is far from both boards with `§`, so that it is not read as code.
 */
function prepareGap(written: string): string {
  const gap = written.replaceAll(BOARD, ' ').replaceAll(COMMENT_START, ' ');
  return gap.length > 2 * REACH ? gap.slice(0, REACH).padEnd(gap.length - REACH, '§') + gap.slice(-REACH) : gap;
}

/**
 * Keeps only the live code, or with `isCommentedOut` only the commented-out code, since the two share no variables.
 * The rest becomes spaces, so offsets do not change.
 */
function extractCode(text: string, isCommentedOut: boolean): string {
  return text
    .replace(LINE, (line, marker: string = '') =>
      Boolean(marker) === isCommentedOut ? blank(marker) + line.slice(marker.length) : blank(line),
    )
    .replace(NOT_CODE, (found, aroundBoard?: string, number?: string, _?: string, comment?: string) => {
      if (aroundBoard) return found.split(BOARD).map(blank).join(BOARD);
      if (number) return found.replace(/[^\d-]/g, ' ');
      if (comment) return COMMENT_START.padEnd(found.length);
      // Keep a string of one word, since it may be a key such as `"expected"`.
      const inside = found.slice(1, -1);
      return `"${/^\w*$/.test(inside) ? inside : blank(inside)}"`;
    });
}

/** The variable that the expression is assigned to, if any. A keyword argument, as in `f(board=…)`, does not count. */
function assignedVariable({ code, start, end }: Subject, { opener }: Brackets): string | undefined {
  if ((opener >= 0 && code[opener] !== '{') || matchAt(/[ \t]*,/y, code, end)) return undefined;
  const statement = textBefore(code, start, Math.min(150, start - opener - 1));
  return (matchAt(BRACE_INITIALISER, code, start) ?? ASSIGNMENT.exec(statement))?.[1];
}

/** The first few later uses of the variable `name`, as in `solve(name)`, until it may change or leaves scope. */
function findUses(assigned: Subject, name: string): Subject[] {
  const { code } = assigned;
  const uses: Subject[] = [];
  let depth = 0;
  for (const { 0: word, index } of code.slice(assigned.end, assigned.end + REACH).matchAll(WORD_OR_BRACKET)) {
    depth += Number('([{'.includes(word)) - Number(')]}'.includes(word));
    if (depth < 0 || FUNCTION_START.test(word) || uses.length === MOST_USES) break;
    if (word !== name) continue;
    const start = assigned.end + index;
    const end = start + name.length;
    const isKeyword = depth > 0 && matchAt(/ ?[=:] ?([\w$]+)/y, code, end)?.[1] === name;
    if (isKeyword) continue;
    if (matchAt(CHANGE, code, end)) break;
    uses.push({ ...assigned, start, end });
  }
  return uses;
}

/** Extends `board` to the call or list around it, such as `solve(board)` or `[board]`. Undefined if it cannot. */
function widen({ code, end, isSolved }: Subject, { opener, closer, callee, items }: Brackets): Subject | undefined {
  if (!items || MEASURE.test(callee) || matchAt(/[ \t]*(?:[+*/%[;\d]|-(?!>))/y, code, end)) return undefined;
  const solves = code[opener] === '(' && !isSolved && isSolver(callee);
  const hasOtherValues = items.some(({ text }) => text.includes(BOARD) || /(?<![\w$"])\d/.test(text));
  return solves || !hasOtherValues ? { code, start: opener, end: closer + 1, isSolved: isSolved || solves } : undefined;
}

function answerInComment(comment: string, offset: number): Expected | undefined {
  const groups = REMARK.exec(comment.slice(0, 200))?.groups;
  if (!groups) return undefined;
  const { lead, label, digits, rest } = groups;
  const hasOtherWords = /[(a-z]/i.test(rest.replace(/moves?/, ''));
  return label || !hasOtherWords ? { ...answerAt(offset + lead.length, digits), isUnmarked: !label } : undefined;
}

/**
 * Reads a board's expected answer from a comment at the end of the line, as in `solve(board) // 4`. A comment on the
 * line below a solver's call counts too, if it has a label, as in `// Output: 4`, and is followed by a blank line, a
 * `}` or the end of the text. `origin` is the board's offset. A line that also holds another board gives no answer.
 */
function remarkAfter(text: string, { code, end, isSolved }: Subject, origin: number): Expected | undefined {
  const rest = matchAt(REST_OF_CODE_LINE, code, end)?.[0];
  if (rest === undefined) return undefined;
  const lineStart = end - lineBefore(code, end).length;
  const lineEnd = end + rest.length;
  const others = code.slice(lineStart, origin) + code.slice(Math.max(lineStart, origin + 1), lineEnd);
  if (others.includes(BOARD) || matchAt(MAYBE_DIVIDED, text, lineStart)) return undefined;
  if (code[lineEnd] === COMMENT_START) return answerInComment(matchAt(COMMENT_HERE, text, lineEnd)![0], lineEnd);
  const below = isSolved ? matchAt(COMMENT_ENDING_PARAGRAPH, text, lineEnd) : null;
  const answer = below && answerInComment(below[2], lineEnd + below[1].length);
  return answer && !answer.isUnmarked ? answer : undefined;
}

/**
 * Follows a board outwards through calls and assignments, as in `x = solve(board)`, and adds the expected answers on
 * the way to `evidence`. `text` is the code with its comments, and `variables` counts the assignments so far.
 */
function follow(text: string, origin: Subject, variables: number, evidence: Evidence): void {
  const { code } = origin;
  let subject: Subject | undefined = origin;
  for (let depth = 0; subject && depth < DEEPEST_CALL; depth++) {
    const { isSolved } = subject;
    if (isSolved && isInArithmetic(subject)) return;
    const brackets = bracketsAround(subject);
    const name = assignedVariable(subject, brackets);
    const asserted = comparedWith(subject) ?? (name ? undefined : listedWith(subject, brackets));
    if (asserted) return void evidence.asserted.push(asserted);

    const mayEndStatement = depth === 0 || code[subject.end - 1] === ')';
    const remark = mayEndStatement && (isSolved || variables === 0) && remarkAfter(text, subject, origin.start);
    if (remark) evidence.remarked.push(isSolved ? { ...remark, isUnmarked: false } : remark);

    if (name) {
      const uses = variables < MOST_VARIABLES ? findUses(subject, name) : [];
      return uses.forEach((use) => follow(text, use, variables + 1, evidence));
    }
    subject = widen(subject, brackets);
  }
}

/** For each board, the expected answers in the test code around it or, if there are none, in that code's comments. */
export function answersInCode(view: string, boards: readonly FoundBoard[]): Expected[][] {
  const gaps = gapsAround(view, boards);
  const text = gaps.map((gap) => prepareGap(textIn(view, gap))).join(BOARD);
  const places = Array.from(text.matchAll(new RegExp(BOARD, 'g')), ({ index }) => index);
  const live = extractCode(text, false);
  const commentedOut = once(() => extractCode(text, true));

  const placeInView = (answer: Expected): Expected => {
    const { start, end } = answer.span!;
    const gap = sortedIndex(places, start);
    const shift = gap === 0 ? 0 : gaps[gap].start - places[gap - 1] - 1;
    return { ...answer, span: { start: start + shift, end: end + shift } };
  };

  return places.map((start, index) => {
    const code = live[start] === BOARD ? live : commentedOut();
    const evidence: Evidence = { asserted: [], remarked: [] };
    follow(text, { code, start, end: start + 1, isSolved: false }, 0, evidence);
    if (evidence.asserted.length > 0) return evidence.asserted.map(placeInView);
    // If the matrix's rows end in comments like `// 1` and `// 2`, the `// 3` after its last row is not an answer.
    const hasRowNumbers = NUMBERED_ROW.test(textIn(view, boards[index].span));
    return evidence.remarked.filter(({ isUnmarked }) => !(isUnmarked && hasRowNumbers)).map(placeInView);
  });
}
