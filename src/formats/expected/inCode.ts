import { endOf, spanOf, textOf } from '../text/spans';
import type { Expected, FoundBoard } from '../types';
import {
  type Subject,
  calleeOf,
  comparedWith,
  hasOtherValues,
  isInArithmetic,
  isSolver,
  listedWith,
} from './assertions';
import { placesInCode } from './code';
import { remarkAfter } from './remarks';

const DEEPEST_CALL = 6;
const DECLARATION_REACH = 30;
const USE_REACH = 300;
/** How many assignments are followed: the board's, a parsed copy's and the result's. */
const MOST_VARIABLES = 3;
const MOST_USES = 6;
const FUNCTION_START = /^(?:def|fn|func|fun|function|class|✂)$/;
const MEASURE = /^(?:len|length|size|sizeof|count|sum|max|min)$/i;
const NUMBERED_ROW = /(?:\/\/|#) ?-?\d{1,4}[ \t]*[\r\n]/;
/** Tokens take far more memory than their text, so only the code around so many boards is held at once. */
const BATCH = 200;

/** What the code says of one board. An assertion outranks a comment. */
interface Evidence {
  readonly asserted: Expected[];
  readonly remarked: Expected[];
}

/** The variable that a statement gives the subject to: `name = …`, `name[6][6] = …`, `name: Type = …`, `name {…}`. */
function variableOf({ code, first, last }: Subject): string | undefined {
  const parent = code.parents[first];
  if ((parent >= 0 && code.text(parent) !== '{') || code.text(last + 1) === ',') return undefined;
  if (code.text(first - 2) === '>' && /^\w/.test(code.text(first - 1))) return code.text(first - 1);
  const words: string[] = [];
  for (let at = first - 1; at > first - DECLARATION_REACH && at > parent; at--) {
    const text = code.text(at);
    if (';✂¤'.includes(text) || (text === '\n' && words.includes('='))) break;
    if (text === '\n' && !['=', '\\'].includes(code.text(at - 1))) break;
    words.unshift(text === ':=' ? '=' : text);
  }
  return /([\w$]+) (?:\[ [^\]]{0,20}\] )*(?:: [^=]*)?=(?: [^=]*)?$/.exec(words.join(' '))?.[1];
}

/** The places where a variable is passed on whole, until it is changed or goes out of scope. */
function usesOf({ code, first, last }: Subject, name: string): number[] {
  const scopeEnd = Math.min(code.closers.get(code.parents[first]) ?? Infinity, last + USE_REACH);
  const uses: number[] = [];
  for (let at = last + 1; at < scopeEnd && !FUNCTION_START.test(code.text(at)) && uses.length < MOST_USES; at++) {
    if (code.text(at) !== name) continue;
    const next = code.text(at + 1);
    const isKeyword = code.text(code.parents[at]) === '(' && code.text(at + 2) === name;
    if (isKeyword) continue;
    if (['=', ':=', ':', '[', '¤', '+', '-'].includes(next)) break;
    if (next === '.' && !/^(?:clone|copy|to|trim|split|as_|should|map)/i.test(code.text(at + 2))) break;
    uses.push(at);
  }
  return uses;
}

/** Widens the subject to the call or brackets around it, if they only solve it or pass it on. */
function outer(subject: Subject): Subject | undefined {
  const { code, first, last, solved } = subject;
  const opener = code.parents[first];
  const closer = code.closers.get(opener);
  if (closer === undefined || /^(?:[-+*/%[;]|№)$/.test(code.text(last + 1))) return undefined;
  const callee = calleeOf(code, opener);
  const solves = code.text(opener) === '(' && !solved && isSolver(callee);
  if (MEASURE.test(callee) || (!solves && hasOtherValues(subject))) return undefined;
  return { code, first: opener, last: closer, solved: solved || solves };
}

function follow(view: string, start: Subject, variables: number, evidence: Evidence): void {
  const { code } = start;
  const isLiteral = code.text(start.first) === '¤';
  let subject: Subject | undefined = start;
  for (let depth = 0; subject && depth < DEEPEST_CALL; depth++, subject = outer(subject)) {
    if (subject.solved && isInArithmetic(subject)) return;
    const name = variableOf(subject);
    const claim = comparedWith(subject) ?? (name === undefined ? listedWith(subject) : undefined);
    if (claim) return void evidence.asserted.push(claim);
    const endsStatement = depth === 0 || code.text(subject.last) === ')';
    if (endsStatement && (isLiteral || subject.solved)) {
      const remark = remarkAfter(view, subject, start.first);
      if (remark) evidence.remarked.push(subject.solved ? { ...remark, isUnmarked: false } : remark);
    }
    if (name === undefined) continue;
    for (const use of variables < MOST_VARIABLES ? usesOf(subject, name) : []) {
      follow(view, { code, first: use, last: use, solved: subject.solved }, variables + 1, evidence);
    }
    return;
  }
}

/** For each board, the answers that assertions, test tables and comments give, following it through calls and variables. */
export function answersInCode(view: string, boards: readonly FoundBoard[]): Expected[][] {
  const answers: Expected[][] = [];
  for (let first = 0; first < boards.length; first += BATCH) {
    const spans = boards.slice(first, first + BATCH).map(({ span }) => span);
    const start = first > 0 ? endOf(boards[first - 1].span) : 0;
    const stretch = spanOf(start, boards.at(first + BATCH)?.span.offset ?? view.length);
    for (const { code, index } of placesInCode(view, stretch, spans)) {
      const evidence: Evidence = { asserted: [], remarked: [] };
      follow(view, { code, first: index, last: index, solved: false }, 0, evidence);
      // When comments number the rows, the one after the last row is no answer.
      const hasRowNumbers = NUMBERED_ROW.test(textOf(view, boards[answers.length].span));
      const remarked = evidence.remarked.filter(({ isUnmarked }) => !(isUnmarked && hasRowNumbers));
      answers.push(evidence.asserted.length > 0 ? evidence.asserted : remarked);
    }
  }
  return answers;
}
