// Reads the expected answer from an assertion or a row of a test table. Comments and strings are already blanked.
import type { Span } from '../../core/text';
import { lineBefore, matchAt, textBefore } from '../text/strings';
import type { Expected } from '../types';
import { answerAt } from './labels';

/** The placeholder that replaces each board's text in the code. */
export const BOARD = '¤';
/** Comments are replaced by spaces, and this marks where each one began. It is a form feed, so `\s` matches it too. */
export const COMMENT_START = '\f';
/** A name, or a string of one word. */
export const WORD = String.raw`"\w*"|[\p{L}\w$]+`;

/** An expression in test code that evaluates to the board or, if `isSolved`, to its answer, like `solve(board)`. */
export interface Subject extends Span {
  readonly code: string;
  readonly isSolved: boolean;
}

/** The innermost brackets around an expression, such as `f(…)` around `board`. A bracket not found has offset -1. */
export interface Brackets {
  readonly opener: number;
  readonly closer: number;
  /** The name before the opening bracket; empty for a tuple or a list. */
  readonly callee: string;
  /** The trimmed arguments or items in the brackets, except that expression. Absent if a bracket was not found. */
  readonly items?: readonly { readonly text: string; readonly start: number }[];
}

/** How many characters to search for an enclosing bracket, or for a variable's last assignment. */
const REACH = 700;
const NESTING = new Map([...'([{)]}'].map((bracket, index) => [bracket, index < 3 ? 1 : -1]));

/** Compiles a sticky pattern, in which `~` is shorthand for optional spaces and tabs. */
function pattern(source: string): RegExp {
  return new RegExp(source.replaceAll('~', String.raw`[ \t]{0,80}`), 'diy');
}

const NUMBER = String.raw`(-?\d{1,7})(?:L|_?i32)?`;
/** A number (group 1), or the name of a variable that may hold one (group 2). `readValue` relies on this order. */
const VALUE = String.raw`(?:${NUMBER}|([a-z_]\w*))`;
const TO_STRING = String.raw`(?:\s{0,80}\.to_?string\(\))?`;
const VALUE_END = String.raw`${TO_STRING}(?=~(?:[\r\n${COMMENT_START},;)\]}{:]|$)|[ \t]~[a-z_])`;
const CALLEE = String.raw`(?:[\w$ \t.&*()]|::|->){0,100}`;
const MATCHER = String.raw`(?:(?:\.|(?=should))(?:should|to|be|deep)\b~(?:\(\))?)*\.?(?:toBe|toEqual|toStrictEqual|isEqualTo|equals?|eql?|be|shouldBe|shouldEqual|mustBe)\b~\(?`;

/** A comparison after the call: `solve(board) == 4`, `… shouldBe 4` or `expect(solve(board)).to.equal(4)`. */
const COMPARED_AFTER = pattern(String.raw`\s{0,200}(?:[=!]==?|${MATCHER})~${VALUE}${VALUE_END}`);
/** A comparison before the call: `4 == solve(board)`. */
const COMPARED_BEFORE = pattern(String.raw`(?<=(?:^|[\r\n(;]|\w[ \t])~${VALUE}~([=!])==?${CALLEE})`);
/** Ruby's assertion without parentheses: `assert_equal 4, solve(board)`. */
const RUBY_ASSERTION = pattern(String.raw`(?<=\bassert_equal\b~${VALUE}~,[\w$ .]{0,100})`);
const DOCTEST_PROMPT = />>>[\w$ .()]*$/;
const DOCTEST_OUTPUT = pattern(String.raw`~(?:\r\n?|\n)~${NUMBER}~(?![^\r\n])`);
/** Matches a negated comparison, as in `EXPECT_FALSE(solve(board) == 4)` or `assert(!(solve(board) == 4))`. */
const DENIAL = /false|\b(?:not|refute)\b|(?<!\w)! ?\(/i;
const FALSE_AFTER = pattern(String.raw`.{0,80}fals[ey]`);
const OPERAND_AFTER = pattern(String.raw`~(?:(?:[-+*/%]|\*\*|<<|>>)~)?-?\d`);
const OPERAND_BEFORE = pattern(String.raw`(?<=(?:\b\d+|\))~[-+*/%](?:[\w$ .]|\(\)){0,80})`);
/** What follows the name in `want := 4` or `let want: i32 = 4;`. */
const ASSIGNED_NUMBER = pattern(String.raw`~(?::~[&\w]+~)?:?=~${NUMBER}${VALUE_END}`);

/** An argument or field that has a name: `want: 4`, `expected=4` or `.out = 4`. */
const KEYED_ITEM = pattern(String.raw`\.?"?\w+"?~(?::|=>?)\s{0,80}${VALUE}$`);
/** An argument with no key before it, such as `4`, `expected` or `equalTo(4)`. */
const PLAIN_ITEM = pattern(
  String.raw`(?:(?:is\.)?(?:equalTo|is|eq|equal|ans\d*)~[({]\s{0,80})?${VALUE}${TO_STRING}(?:\s{0,80}[)}])?$`,
);
/** An item that a test row may have besides its board and answer, such as `name`, `"small"` or `id="small"`. */
const NAME_OR_STRING = /^(?:[a-z_$][\w$.]*|(?:\w+\s*[:=]\s*)?"[\w ]*"|)$/i;

/** A variable's or key's name that suggests the expected answer, such as `expected`, `want` or `ans`. */
const ANSWER_NAME = /^\.?"?(?:exp|want|correct|output|answer|result|(?:out\d*|ans\d*|res)\b)/i;
const SOLVER =
  /snake|ladder|sol|bfs|dfs|dijkstra|^min|quickest|shortest|fewest|moves|steps|rolls|^(?:run|main|play|f|fn|func\d*|answer|impl|sut)$/i;
const COMPARER =
  /assert|expect|require|check|verify|test|equal|^eq|case|^(?:arguments|of|is|that|same|run|param|InlineData|DataRow)$/i;
/** An assertion of something other than equality, such as `EXPECT_NE` or `assertAtMost`. */
const OTHER_COMPARISON = /not|_[nlg][et]$|less|greater|most$|least|true|false|in$|between|range/i;
/** Matches a call that only builds a row of a test table, such as `Arguments.of(…)`. The empty name is for a tuple. */
const ROW_BUILDER = /^(?:|of|arguments|param|InlineData|DataRow|(?:Test)?Case)$/i;

/** Walks from an offset to the enclosing bracket. Returns the offsets of the commas on the way, then the bracket's. */
function walkToBracket(code: string, from: number, step: 1 | -1): number[] | undefined {
  const stops: number[] = [];
  for (let at = from, depth = 0; Math.abs(at - from) < REACH && at >= 0 && at < code.length; at += step) {
    depth += step * (NESTING.get(code[at]) ?? 0);
    if (depth < 0) return [...stops, at];
    if (depth === 0 && code[at] === ',') stops.push(at);
  }
  return undefined;
}

export function bracketsAround({ code, start, end }: Subject): Brackets {
  const before = walkToBracket(code, start - 1, -1)?.reverse();
  const after = before && walkToBracket(code, end, 1);
  const opener = before?.[0] ?? -1;
  if (!before || !after) return { opener, closer: -1, callee: '' };
  const name = matchAt(/(?<=([\w$]{1,80})[ \t]*!?)/y, code, opener)?.[1] ?? '';
  const items = [before, after].flatMap((stops) =>
    stops.slice(1).map((stop, index) => {
      const text = code.slice(stops[index] + 1, stop).trimStart();
      return { text: text.trimEnd(), start: stop - text.length };
    }),
  );
  return { opener, closer: after.at(-1)!, callee: /^(?:return|yield|in)$/.test(name) ? '' : name, items };
}

/**
 * Reads the answer that a `VALUE` pattern matched: a number, or a variable such as `want` after `want = 4`. If the
 * pattern ran on a slice of `code`, `base` is where that slice starts.
 */
function readValue(code: string, match: RegExpExecArray | null, base = 0): Expected | undefined {
  if (!match) return undefined;
  const [, digits, name] = match;
  const start = base + match.indices![digits ? 1 : 2]![0];
  if (digits) return answerAt(start, digits);
  const before = textBefore(code, start, REACH);
  const last = [...before.matchAll(new RegExp(WORD, 'gu'))].findLast(([word]) => word === name);
  // The value is known only if the variable's last mention assigns it a number, as in `want = 4`.
  return last && readValue(code, matchAt(ASSIGNED_NUMBER, code, start - before.length + last.index + name.length));
}

export function isSolver(callee: string): boolean {
  return SOLVER.test(callee) && !/^(?:test|assert|check|print|draw|show)/i.test(callee);
}

/** Whether the result is used in arithmetic, as in `solve(board) + 1 == 5`, where 5 is not the board's answer. */
export function isInArithmetic({ code, start, end }: Subject): boolean {
  return Boolean(matchAt(OPERAND_AFTER, code, end) ?? matchAt(OPERAND_BEFORE, code, start));
}

/** The number that the solver's result is compared with, as in `solve(board) == 4`, `.toBe(4)` or a doctest. */
export function comparedWith({ code, start, end, isSolved }: Subject): Expected | undefined {
  if (!isSolved) return undefined;
  const line = lineBefore(code, start).slice(-100);
  const match =
    matchAt(COMPARED_AFTER, code, end) ??
    matchAt(COMPARED_BEFORE, code, start) ??
    matchAt(RUBY_ASSERTION, code, start) ??
    (DOCTEST_PROMPT.test(line) ? matchAt(DOCTEST_OUTPUT, code, end) : null);
  if (!match || DENIAL.test(line) || matchAt(FALSE_AFTER, code, end)) return undefined;
  // `if (solve(board) != 4) fail()` is a test that expects 4. These are ordinary logic, and give no expected answer:
  // `if (… == 4)`, `if (… != -1)` and `stuck = solve(board) == -1`.
  if (match[1] === '-1' && /\breturn\b|\w ?:?=[^=]/.test(line)) return undefined;
  const isNegated = match[0].includes('!=') || match[3] === '!';
  const isAsserted = /\b(?:if|while)\b/.test(line) ? isNegated && match[1] !== '-1' : !isNegated;
  return isAsserted ? readValue(code, match) : undefined;
}

/** The expected answer listed beside a board or call: the 4 in `assertEquals(4, solve(board))` or `(board, 4)`. */
export function listedWith({ code, start, isSolved }: Subject, brackets: Brackets): Expected | undefined {
  const { items } = brackets;
  if (!items || items.some(({ text }) => text.includes(BOARD))) return undefined;

  const keyed = items.filter(({ text }) => ANSWER_NAME.test(text) && matchAt(KEYED_ITEM, text, 0));
  if (keyed.length > 0) {
    const [item, rival] = keyed.length > 1 ? keyed.filter(({ text }) => /^[\w."]*(?:exp|want)/i.test(text)) : keyed;
    return item && !rival ? readValue(code, matchAt(KEYED_ITEM, item.text, 0), item.start) : undefined;
  }

  const callee = code[brackets.opener] === '(' ? brackets.callee : '';
  const isAssertion = isSolved && COMPARER.test(callee);
  // In a test row such as `(2, board, 4)`, an item before the board is a name or a serial number, so it is skipped.
  // An assertion may have the answer on either side of the call.
  const [candidate, rival] = items.flatMap((item) => {
    if (!isAssertion && item.start < start) return [];
    const match = matchAt(PLAIN_ITEM, item.text, 0);
    const name = match?.[2];
    const answer = !name || isAssertion || ANSWER_NAME.test(name) ? readValue(code, match, item.start) : undefined;
    return answer || !(isAssertion || NAME_OR_STRING.test(item.text)) ? { answer, name } : [];
  });
  if (!candidate?.answer || rival || OTHER_COMPARISON.test(callee)) return undefined;
  const { answer, name } = candidate;
  if (isAssertion || (name && !isSolver(callee))) return answer;
  return ROW_BUILDER.test(callee) || /assert|expect/i.test(callee) ? { ...answer, isUnmarked: true } : undefined;
}
