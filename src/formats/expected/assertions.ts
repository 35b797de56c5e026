import type { Expected } from '../types';
import type { Code } from './code';
import { ANSWER_NAME } from './labelWords';

/** Tokens from `first` to `last` that stand for the board or, once `solved`, for a program's answer to it. */
export interface Subject {
  readonly code: Code;
  readonly first: number;
  readonly last: number;
  readonly solved: boolean;
}

const REACH = 40;
const ASSIGNMENT_REACH = 150;
/** In a phrase, a number or a name is followed by `@` and its token's index. */
const VALUE = String.raw`(?:№|[a-z_]\w*)@(\d+)`;
const ENDS = String.raw`(?: \. to_?[sS]tring@\d+ \( \))?(?= [\n,;)\]}{:]| \/\/| ✂| \w|$)`;

function phrasePattern(source: string): RegExp {
  return new RegExp(source.replaceAll('~', String.raw`@\d+`), 'i');
}

const EQUALS_AFTER = phrasePattern(String.raw`^(?:\n )*(?:===?|!==?|(?:shouldBe|shouldEqual|mustBe)~) ${VALUE}${ENDS}`);
const EQUALS_BEFORE = phrasePattern(String.raw`(?:^|[\n(;] |\d )${VALUE} (?:===?|!==?) (?:[\w$]+~|[ .&*()]|::|->)*$`);
const RUBY_ASSERTION = phrasePattern(String.raw`\bassert_equal~ ${VALUE} , (?:[\w$]+~|[ .])*$`);
const DOCTEST_PROMPT = phrasePattern(String.raw`> > > (?:[\w$]+~|[ .()])*$`);
const DOCTEST_OUTPUT = phrasePattern(String.raw`^\n №@(\d+)(?= \n|$)`);
const MATCHER = phrasePattern(
  String.raw`^(?:\n )*(?:(?:\. |(?=should))(?:should|to|be|deep)~ (?:\( \) )?)*(?:\. )?(?:toBe|toEqual|toStrictEqual|isEqualTo|equals?|eql?|be|shouldBe)~ (?:\( )?${VALUE}${ENDS}`,
);
const OPERAND_AFTER = phrasePattern(String.raw`^(?:[-+*/%] )?№`);
const OPERAND_BEFORE = phrasePattern(String.raw`(?:№~|\)) [-+*/%] (?:[\w$]+~|[ .]|\( \))*$`);
const KEYED = phrasePattern(String.raw`^(?:\. )?("?\w+"?)(?:~)? (?::|=|=>) ${VALUE}$`);
const UNKEYED = phrasePattern(
  String.raw`^(?:(?:is~ \. )?(?:equalTo|is|eq|equal|ans\d*)~ [({] )?${VALUE}(?: \. to_?string~ \( \))?(?: [)}])?$`,
);
const NAME_OR_STRING = phrasePattern(String.raw`^(?:[\w$]+~(?: \. [\w$]+~)*|"\w*"|\w+~ [:=] "\w*"|)$`);

const SOLVER =
  /snake|ladder|sol|bfs|dfs|dijkstra|^min|quickest|shortest|fewest|moves|steps|rolls|^(?:run|main|play|f|fn|func\d*|answer|impl|sut)$/i;
const COMPARER =
  /assert|expect|require|check|verify|test|equal|^eq|case|^(?:arguments|of|is|that|same|run|param|InlineData|DataRow)$/i;
const OTHER_COMPARISON = /not|_[nlg][et]$|less|greater|most$|least|true|false|in$|between|range/i;
/** Calls that only build a row of a table. */
const ROW_BUILDER = /^(?:|of|arguments|param|InlineData|DataRow|(?:Test)?Case)$/i;

/** The tokens as one string for the patterns above. */
function phrase(code: Code, first: number, last: number, withBreaks = true): string {
  const words: string[] = [];
  for (let index = Math.max(0, first); index <= last && index < code.tokens.length; index++) {
    const text = code.text(index);
    if (withBreaks || (text !== '\n' && text !== '//')) words.push(/^[№\w$]/.test(text) ? `${text}@${index}` : text);
  }
  return words.join(' ');
}

/** A number, or the number last assigned to a name. */
function valueAt(code: Code, index: number): Expected | undefined {
  const { text, number } = code.tokens[index];
  if (number) return number;
  for (let at = index - 1; at >= Math.max(0, index - ASSIGNMENT_REACH) && code.text(at) !== '✂'; at--) {
    if (code.text(at) !== text) continue;
    const assigned = new RegExp(String.raw`^(?:: [&\w]+@\d+ )?:?= №@(\d+)${ENDS}`).exec(phrase(code, at + 1, at + 9));
    // Any other mention, such as a loop's or an earlier assertion's, leaves its value unknown.
    return assigned ? code.tokens[Number(assigned[1])].number : undefined;
  }
  return undefined;
}

/** The name before an opening bracket; empty for a tuple or a list. */
export function calleeOf(code: Code, opener: number): string {
  const name = code.text(code.text(opener - 1) === '!' ? opener - 2 : opener - 1);
  return /^[\w$]/.test(name) && !/^(?:return|yield|in)$/.test(name) ? name : '';
}

export function isSolver(callee: string): boolean {
  return SOLVER.test(callee) && !/^(?:test|assert|check|print|draw|show)/i.test(callee);
}

/** In `f(board) + 1`, no number nearby is the answer itself. */
export function isInArithmetic({ code, first, last }: Subject): boolean {
  return (
    OPERAND_AFTER.test(phrase(code, last + 1, last + 2)) || OPERAND_BEFORE.test(phrase(code, first - 10, first - 1))
  );
}

/** `f(board) == 4`, `4 == f(board)`, `expect(f(board)).toBe(4)`, `assert_equal 4, f(board)` or a doctest. */
export function comparedWith({ code, first, last, solved }: Subject): Expected | undefined {
  if (!solved) return undefined;
  const before = phrase(code, first - REACH / 2, first - 1);
  const after = phrase(code, last + 1, last + REACH / 2);
  const match =
    MATCHER.exec(after) ??
    EQUALS_AFTER.exec(after) ??
    EQUALS_BEFORE.exec(before) ??
    RUBY_ASSERTION.exec(before) ??
    (DOCTEST_PROMPT.test(before) ? DOCTEST_OUTPUT.exec(after) : null);
  if (!match) return undefined;
  const value = valueAt(code, Number(match[1]));
  // `if (f(board) != 4) fail()` says what is expected. `if (f(board) == 4)` and `if (f(board) != -1)` only ask.
  const isCondition = /\b(?:if|while)@[^\n]*$/.test(before);
  const isNegated = match[0].includes('!=');
  const isDenied = /\b(?:assert_?false|not)@[^\n]*$/i.test(before);
  const onlyAsks = isCondition && value?.moves === -1 && code.text(Number(match[1])) === '№';
  return isCondition !== isNegated || isDenied || onlyAsks ? undefined : value;
}

/** The other items in the brackets around the subject, and whether each comes before it. */
function siblings({ code, first }: Subject): { text: string; leading: boolean }[] | undefined {
  const opener = code.parents[first];
  const closer = code.closers.get(opener);
  if (closer === undefined || closer - opener > 3 * REACH) return undefined;
  const items: { text: string; leading: boolean }[] = [];
  for (let start = opener + 1, at = start; at <= closer; at++) {
    if (at < closer && (code.text(at) !== ',' || code.parents[at] !== opener)) continue;
    if (at < first || start > first) items.push({ text: phrase(code, start, at - 1, false), leading: at < first });
    start = at + 1;
  }
  return items;
}

/** Whether the brackets around the subject also hold a number or another board. */
export function hasOtherValues(subject: Subject): boolean {
  return siblings(subject)?.some(({ text }) => /[№¤]/.test(text)) ?? true;
}

/** `assertEquals(4, f(board))`, or a row of a test table: `(board, 4)`, `{ board: …, want: 4 }`. */
export function listedWith(subject: Subject): Expected | undefined {
  const { code, first, solved } = subject;
  const items = siblings(subject);
  if (!items || items.some(({ text }) => text.includes('¤'))) return undefined;
  const keyed = items.map(({ text }) => KEYED.exec(text)).filter((match) => match && ANSWER_NAME.test(match[1]));
  const named = keyed.length > 1 ? keyed.filter((match) => /exp|want/i.test(match![1])) : keyed;
  if (keyed.length > 0) return named.length === 1 ? valueAt(code, Number(named[0]![2])) : undefined;

  const opener = code.parents[first];
  const callee = code.text(opener) === '(' ? calleeOf(code, opener) : '';
  const isAssertion = solved && COMPARER.test(callee);
  const isValue = (index: number): boolean =>
    code.text(index) === '№' ||
    (index >= 0 && (isAssertion || ANSWER_NAME.test(code.text(index))) && valueAt(code, index) !== undefined);
  // Before the board, a row has its name or number. An assertion may also have any message.
  const others = items
    .filter(({ leading }) => isAssertion || !leading)
    .map(({ text }) => ({ text, index: Number(UNKEYED.exec(text)?.[1] ?? NaN) }))
    .filter(({ text, index }) => isValue(index) || !(isAssertion || NAME_OR_STRING.test(text)));
  if (others.length !== 1 || !isValue(others[0].index) || OTHER_COMPARISON.test(callee)) return undefined;
  const { index } = others[0];
  const expected = valueAt(code, index)!;
  if (isAssertion || (code.text(index) !== '№' && !isSolver(callee))) return expected;
  return ROW_BUILDER.test(callee) || /assert|expect/i.test(callee) ? { ...expected, isUnmarked: true } : undefined;
}
