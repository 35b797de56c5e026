// Answers that follow a label, such as `Output: 4`, `Expected 4` or `예제 출력 1` with a number below it.
import { type Span, textIn } from '../../core/text';
import { gapsAround, lineBefore, matchAt } from '../text/strings';
import type { Expected, FoundBoard } from '../types';

/** Words which say that a number is the right answer. */
export const RIGHT = String.raw`(?:expected|expects?|exp|correct|right)(?:[ _]?(?:output|answer|result|value|moves|steps))?|expecting|want|should (?:be|return|print|output)|정답|(?:기대|예상) ?(?:출력|결과|값|답)|기댓값|(?:预期|期望|預期|正确)(?:结果|输出|答案|結果|輸出)?`;
/** Neutral labels, such as "Output". Next to a label like "Expected", they mark a program's actual output. */
export const PLAIN = String.raw`(?:(?:sample|example|예제|示例|样例) ?)?(?:output|out(?= ?:)|answer|ans|result|출력|답|결과|输出|輸出|答案|结果)`;
/** Labels such as "Actual" or "Your output", which mark a program's own answer and not the right one. */
const WRONG = String.raw`(?:wrong|actual|my|your|code)(?: ?(?:output|answer|result|ans))?|got|stdout|오답|(?:내|실제|코드|나의) ?(?:출력|답|결과)|实际(?:输出|结果)?|测试结果|标准输出`;
const LABEL = String.raw`(?:(?<wrong>${WRONG})|(?<right>${RIGHT})|(?<plain>${PLAIN}))(?: is|은|는)?(?![a-z])`;

/** How many characters before or after a board are searched for its answer's label. */
const REACH = 600;
/** What may come before a label: punctuation, comment markers, code fences, and button captions such as "Copy". */
const FILLER = String.raw`(?:[^\p{L}\d-]|-(?!\d)|(?<=\x60\x60\x60)[a-z]{1,10}|복사|copy|use testcase|添加到测试用例){0,300}`;
const NEXT_LABEL = new RegExp(`${FILLER}${LABEL}`, 'iuy');
const ANY_LABEL = new RegExp(`(?<![a-z])${LABEL}`, 'iu');
const ANY_RIGHT_LABEL = new RegExp(`(?<![a-z])(?:${RIGHT})(?![a-z])`, 'iu');
/** A number on its own. It must not start a sum (`4 + 1`), a row (`4 5`), a list item (`4. Try`) or a word (`4th`). */
const NUMBER = String.raw`(-?\d{1,7})(?![\w-]|[.,]\d|[ \t]*[-+*/=→][ \t>]*\d| +-?\d|[.)] +\S|[를을번칸])`;
/** Matches the `: 4` of `Output: 4`. It allows no opening bracket, to rule out `output = [4, 1]` and `expect(4)`. */
const VALUE = new RegExp(
  String.raw`(?:[^\p{L}\d[({,;-]|-(?!\d)|(?<=\x60\x60\x60)[a-z]{1,10}|복사|copy){0,120}${NUMBER}`,
  'iuy',
);
const VALUE_ON_NEXT_LINE = /[ \t]*[\r\n][\s/#*>]{0,40}(-?\d{1,7})(?=[ \t]*(?:[\r\n"'`]|\*\/|$))/y;
/** The sample's serial number after an output label: the 2 in `Sample Output 2`. */
const OUTPUT_SERIAL = /[ #_-]{0,2}(\d{1,2})(?=[ \t*]{0,400}([:)]|(?:복사|copy)?[ \t]*(?:[\r\n]|$)))/iy;
const INPUT_SERIAL = /(?:input|입력|输入)[ #_-]{0,2}(\d{1,2})\D{0,60}(?:\d{1,2}\D{1,12})?$/i;
const REMARK = /[,;]?[ \t]{0,80}(?:\/\/|#|<-|←)[^\r\n]{0,200}(?=[\r\n])/y;
const FAILURE = /wrong answer|(?:test ?)?cases passed|use testcase|解答错误|测试用例|틀렸습니다/i;
/** In a pasted failure report, matches from `Output` up to `Expected`, to skip whatever the program printed. */
const OUTPUT_IN_REPORT = new RegExp(
  String.raw`^${FILLER}(?:${WRONG}|${PLAIN})(?:(?!input|example|输入)[^]){0,20000}?[\r\n][ \t/#*]{0,80}(?=(?:expected(?: answer)?|预期结果)[: \t]*(?:[\r\n]|-?\d))`,
  'iu',
);
const LABEL_ABOVE = new RegExp(
  String.raw`(?:^|\n)[ \t/#*]*(?:${RIGHT}|${PLAIN})(?: is)?[ :=]{1,4}(-?\d{1,7});?[ \t]*\r?\n[^\n]*$`,
  'iu',
);
const LABEL_WITH_NUMBER = new RegExp(`${LABEL}.{0,4}\\d`, 'iu');
const NO_WORDS = /^[^\p{L}]{0,200}$/u;
const ONLY_NEXT_INPUT = /^\P{L}{0,200}(?:(?:sample|example) )?input ?\d\P{L}{0,200}$/iu;

type Answer = Expected & { readonly span: Span };

/** A label and the numbers after it. */
interface Label {
  readonly kind: 'right' | 'plain' | 'wrong';
  readonly serial?: number;
  readonly values: readonly Answer[];
  /** Where the numbers end, as an offset in the piece of text that was searched. */
  readonly end: number;
}

export function answerAt(start: number, digits: string): Answer {
  return { moves: Number(digits), span: { start, end: start + digits.length } };
}

/** Whether the label is really a variable that is assigned outside a comment, such as `ans = 0` before a loop. */
function isWorkingVariable(part: string, labelEnd: number): boolean {
  const isAssigned = /^ ?=/.test(part.slice(labelEnd, labelEnd + 2));
  return isAssigned && /^[^/#*]*(?:ans|answer|result)$/.test(lineBefore(part, labelEnd));
}

/** Reads the numbers that follow a label, from offset `at` in `part`. `base` is `part`'s offset in the whole text. */
function valuesAt(part: string, at: number, base: number): Pick<Label, 'values' | 'end'> {
  const values: Answer[] = [];
  let end = at;
  for (let match = matchAt(VALUE, part, at); match; match = matchAt(VALUE_ON_NEXT_LINE, part, end)) {
    end += match[0].length;
    values.push(answerAt(base + end - match[1].length, match[1]));
  }
  return { values, end };
}

function labelAt(part: string, at: number, base: number, mayBeCode = true): Label | undefined {
  const label = matchAt(NEXT_LABEL, part, at);
  if (!label) return undefined;
  const { wrong, right, plain = '' } = label.groups as Partial<Record<string, string>>;
  const kind = wrong ? 'wrong' : right ? 'right' : 'plain';
  const labelEnd = at + label[0].length;
  if (mayBeCode && isWorkingVariable(part, labelEnd)) return undefined;
  const serial = matchAt(OUTPUT_SERIAL, part, labelEnd);
  if (serial) {
    const below = valuesAt(part, labelEnd + serial[0].length, base);
    const isSerial = below.values.length > 0 || /[:)]/.test(serial[2]) || /sample|example|예제|例/i.test(plain);
    if (isSerial) return { kind, serial: Number(serial[1]), ...below };
  }
  return { kind, ...valuesAt(part, labelEnd, base) };
}

/** Reads the consecutive labels at the start of `part`, each with its numbers: `Output: 3`, then `Expected: 4`. */
function leadingLabels(part: string, base: number, mayBeCode: boolean): Label[] {
  const first = labelAt(part, 0, base, mayBeCode);
  // A heading such as `Example Output` may stand over `Output 1:` and `Output 2:`.
  const underHeading = first?.values.length === 0 ? labelAt(part, first.end, base) : undefined;
  const labels: Label[] = [];
  let label = underHeading?.serial ? underHeading : first;
  for (; label?.values.length; label = labelAt(part, label.end, base)) labels.push(label);
  return labels;
}

/**
 * The answers under a label below a board. `before` and `after` are the text on either side of that board.
 * "Expected" wins over "Output", which in a pasted failure report is the program's wrong answer.
 * A board headed `Input 1` never takes `Output 2`. With `needsSerial`, it does not take an unnumbered label either.
 */
function answersAfter(view: string, before: Span, after: Span, needsSerial = false): readonly Answer[] {
  // Skip a comment at the end of the board's last row, such as `// cells 1-6`, so that a label below it is found.
  const remark = matchAt(REMARK, view, after.start)?.[0] ?? '';
  const start = after.start + (after.start + remark.length > after.end || ANY_LABEL.test(remark) ? 0 : remark.length);
  const gap = view.slice(start, after.end);
  const part = gap.slice(0, REACH);
  // A board that ends in a bare pair like `3 22` is in plain text, not in code. So an `ans = 4` right after it is read
  // as the answer's label, not as an assignment.
  const isInWords = /^\s*\d+\s+\d+$/.test(lineBefore(view, start)) && /^\s*\w/.test(part);
  const labels = leadingLabels(part, start, !isInWords);
  const lead = textIn(view, before).slice(-REACH / 2);
  const serial = INPUT_SERIAL.exec(lead)?.[1];
  const own = labels.filter((label) => (label.serial && serial ? label.serial === Number(serial) : !needsSerial));

  const right = own.find(({ kind }) => kind === 'right');
  if (right) return right.values;
  const output = needsSerial ? null : OUTPUT_IN_REPORT.exec(gap);
  if (output) return labelAt(gap, output[0].length, start)?.values ?? [];
  if (FAILURE.test(lead + part.slice(0, 40))) return [];
  const plain = own.filter(({ kind }) => kind === 'plain');
  const agree = plain.every(({ values }) => values[0].moves === plain[0].values[0].moves);
  const rest = part.slice(labels.at(-1)?.end).split(/explanation|example|input|解释|설명|입력/i, 1)[0];
  return plain.length > 0 && agree && !ANY_RIGHT_LABEL.test(rest.slice(0, 200)) ? plain[0].values : [];
}

/** For each board, the answer under a label below it. One label may list the answers of several boards. */
function answersBelow(view: string, gaps: readonly Span[]): (Answer | undefined)[] {
  const answers: (Answer | undefined)[] = gaps.slice(1).map(() => undefined);
  for (let first = 0, last = 0; last < answers.length; last++) {
    if (!NO_WORDS.test(textIn(view, gaps[last]))) first = last;
    const values = answersAfter(view, gaps[first], gaps[last + 1]);
    if (values.length === 0) continue;
    if (values.length === last - first + 1) values.forEach((value, index) => (answers[first + index] = value));
    // A problem's description may list all its inputs first, and all their outputs after them.
    for (let earlier = last - 1; earlier >= 0 && ONLY_NEXT_INPUT.test(textIn(view, gaps[earlier + 1])); earlier--) {
      answers[earlier] ??= answersAfter(view, gaps[earlier], gaps[last + 1], true).at(0);
    }
  }
  return answers;
}

/** The answer on the line just above a board, such as `// Expected: 4`. `gap` is the text before the board. */
function answerAbove(view: string, gap: Span): Answer | undefined {
  const start = Math.max(gap.start, gap.end - REACH);
  const part = view.slice(start, gap.end);
  const match = LABEL_ABOVE.exec(part);
  if (!match || (match.index === 0 && start > 0 && part[0] !== '\n')) return undefined;
  // A `// Output: 4` right below a call or another label is about the board above, and not about the next one.
  const lineAbove = part.slice(0, match.index).split('\n').at(-1)!.trim();
  if (/\w.*\);?$/.test(lineAbove) || LABEL_WITH_NUMBER.test(lineAbove)) return undefined;
  if (isWorkingVariable(part, match.index + match[0].search(/ ?=|$/))) return undefined;
  return answerAt(start + match.index + match[0].indexOf(match[1]), match[1]);
}

/** Whether an answer written between two boards is for the previous or the next one. Undefined if that is unclear. */
function nearerBoard(view: string, gap: Span, { span }: Answer): 'previous' | 'next' | undefined {
  if (/input|입력|输入/i.test(view.slice(span.end, gap.end))) return 'previous';
  return /\n[\s/#*]*\n/.test(view.slice(gap.start, span.start)) ? 'next' : undefined;
}

/**
 * For each board, the answer under a label such as `Output:`. A label between two boards could belong to either, so the
 * whole series decides. In "label, board, label, board" each label goes to the next board, and in "board, label, board,
 * label" to the previous one. If the series fits neither pattern, `nearerBoard` decides.
 */
export function labelledAnswers(view: string, boards: readonly FoundBoard[]): (Expected | undefined)[] {
  const gaps = gapsAround(view, boards);
  const below = answersBelow(view, gaps);
  const above = boards.map((_, index) => answerAbove(view, gaps[index]));
  for (let head = 0, tail = 0; head < boards.length; head = ++tail) {
    while (below[tail] && below[tail]!.span.start === above[tail + 1]?.span.start) tail++;
    const leads = above[head] !== undefined;
    const trails = below[tail] !== undefined;
    for (let index = head; index < tail; index++) {
      const owner = leads === trails ? nearerBoard(view, gaps[index + 1], below[index]!) : leads ? 'next' : 'previous';
      if (owner !== 'previous') below[index] = undefined;
      if (owner !== 'next') above[index + 1] = undefined;
    }
  }
  return below.map((answer, index) => {
    const other = above[index];
    return answer && other && answer.moves !== other.moves ? undefined : (answer ?? other);
  });
}
