// Finds boards in a text that does not name the game, but is a pasted example, sample or failure report from a judge.
import partition from 'lodash/partition';
import { fewestMoves } from '../../core/bfs';
import { FIRST_CELL, lastCell } from '../../core/board';
import { givesMatrix } from '../../core/notation';
import { PROBLEMS } from '../../core/problems';
import { textIn } from '../../core/text';
import { labelledAnswers } from '../expected/labels';
import { skipped } from '../faults';
import type { Findings } from '../findings';
import { MAX_FAULTS_PER_BOARD } from '../limits';
import { SMALL_NUMBER, areExactLists } from '../pairs/board';
import { betweenTitleAnd, gapsAround } from '../text/strings';
import type { FoundBoard, PairList } from '../types';

const JSON_OBJECT = /^[\s[]*\{\s*"/;
const ANY_LABEL = /input|output|expect|answer|ans\b|result|testcase|입력|출력|답|결과|[输輸][入出]|答案|结果|\uFFFD/i;
const SHAPES = [
  // A matrix's last row that starts with -1 and has no 0.
  /\[\W{0,40}-1(?:[^\d[\]]{1,40}[1-9]\d{0,5}){1,1000}[^\d[\]]{0,40}\][^\d[\]]{0,80}\]/,
  // Two lines of two numbers.
  /\d[ \t]+\d+[ \t]*(?:[\r\n]|<|\\[rn])\D{0,40}\d+[ \t]+\d/,
  // A list with a name: `A = [[3, 22` or `n = 6, lad[] = [3, 22`.
  /[=:](?: ?\d+[^=:]{1,40}[=:]|\s{0,80}[[{])\s{0,80}[[{]\s{0,80}\d+, ?\d/,
  // HackerRank's old input format: `32,62 42,68`.
  /\d,\d+ \d+,\d/,
];

/** How much of the text before and after a board is looked at. */
const REACH = 300;
/**
 * A pasted board with its ladders and snakes in one list needs at least this many pairs. With fewer, a sample from
 * another problem could pass for a board, since its stated output often equals the fewest moves by chance.
 */
const FEWEST_IN_A_ROW = 4;
const BUTTONS = /복사|\bcopy\b|use testcase|添加到测试用例|```[a-z]*/gi;
/** What may separate a label from its board, such as `:`, `//` or `**`: anything but letters, digits and `=,;([{`. */
const FILLER = String.raw`[^\p{L}\d=,;([{]*`;
const BOARD_NAME = String.raw`(?<![\w.])board\s*[=:]${FILLER}`;
const JUDGE_LABEL = String.raw`(?:sample|example|your|last executed) input|(?:예제|샘플) ?입력|입력 ?예[제시]|最后执行的输入|testcase`;
/** What leads up to a board: `Input: board = `, `예제 입력 1`, or `Sample Input` and the number of cases. */
const INPUT_LABEL = new RegExp(
  String.raw`(?:(?<judge>${JUDGE_LABEL})|(?<![a-z_])input|입력|[输輸]入)(?:[ #]*\d{1,2})?${FILLER}(?:[\r\n]\d{1,2}\s+)?(?<name>${BOARD_NAME})?$`,
  'iu',
);
const STARTS_LINE = new RegExp(String.raw`(?:^|[\r\n])[ \t/#*>\x60-]*(?:${BOARD_NAME})?$`, 'iu');
/** Matches text such as `grid`, `dist =` or one of `([{,`, which shows that the numbers after it are not a board. */
const CALLED_OTHERWISE = /(?:(?<!board\s*)=|[([{,]|\b(?:grid|mat|matrix|kernel)\W*)[\s/#*]*$/i;
/** Matches a garbled label above a board. Korean such as `입력` shows as U+FFFD if opened in the wrong encoding. */
const UNREADABLE_ABOVE = new RegExp(
  String.raw`\uFFFD[^\r\n=\uFFFD]{0,20}${FILLER}(?:[\r\n]\d{1,2}\s+)?(?:${BOARD_NAME})?$`,
  'iu',
);
const UNREADABLE_BELOW = /^[\s/#*>`-]*.?\uFFFD/;
/** A further argument after the board, such as `, k = 2`, which shows that the input is for another problem. */
const MORE_INPUT = /^[\s`*]*(?:,\s*)?(?!exp|want|out|ans|res|board)[a-z]\w{0,20} ?=\s/i;

/** A quick test for a board's shape and a label such as "Input". Most texts fail it, and are not read further. */
export function mayBePasted(plain: string): boolean {
  return !JSON_OBJECT.test(plain) && SHAPES.some((shape) => shape.test(plain)) && ANY_LABEL.test(plain);
}

/** The board's lists of pairs. Undefined for a matrix, whose `layout()` is costly and so is not called. */
function listsIn(found: FoundBoard): readonly PairList[] | undefined {
  return givesMatrix(found.problem) ? undefined : found.layout().lists;
}

function isExact(view: string, found: FoundBoard): boolean {
  const { board, problem, span, faults } = found;
  if (!board) return false;
  const lists = listsIn(found);
  if (lists) return areExactLists(problem, lists) && (lists.length > 1 || faults.length === 0);
  const hasOuterBracket = /^\[[^\d-]*\[/.test(view.slice(span.start, span.start + REACH));
  return hasOuterBracket && board.jumps.every(({ from }) => from !== FIRST_CELL && from !== lastCell(board));
}

/** Whether unrelated problems have such inputs too: a grid of only 1 and -1, a small graph, or one row of numbers. */
function isCommonShape(found: FoundBoard): boolean {
  if (!found.board) return false;
  const { jumps } = found.board;
  const lists = listsIn(found);
  if (!lists) return jumps.every(({ to }) => to === FIRST_CELL);
  return lists.length === 1 || jumps.every(({ from, to }) => Math.max(from, to) <= SMALL_NUMBER);
}

/**
 * Whether the text before a board (`lead`) and after it (`trail`) shows that the board is a test case.
 * - A label such as "Sample Input" shows this, even if a wrong encoding has garbled the label.
 * - A board with no label needs an expected answer. It must also be `isInPlace`: the first board in the text, or the
 *   next board after a test case.
 * - A board that could be another problem's input (`isCommonShape`) needs more evidence, such as the right answer.
 */
function isPresented(found: FoundBoard, lead: string, trail: string, isInPlace: boolean): boolean {
  const { board, expected, problem } = found;
  const caption = lead.replace(BUTTONS, '');
  const label = INPUT_LABEL.exec(caption)?.groups as Partial<Record<string, string>> | undefined;
  const hasAnswer = expected !== undefined || UNREADABLE_BELOW.test(trail);
  const standsAlone = isInPlace && STARTS_LINE.test(lead) && !CALLED_OTHERWISE.test(lead);
  const isCase = label
    ? hasAnswer || Boolean(label.name ?? label.judge) || !givesMatrix(problem)
    : (hasAnswer && standsAlone) || UNREADABLE_ABOVE.test(caption);
  if (!isCase || !board || !isCommonShape(found)) return isCase;
  if (listsIn(found)?.length === 1 && board.jumps.length < FEWEST_IN_A_ROW) return false;
  return Boolean(label?.name && (expected ?? label.judge)) || expected?.moves === fewestMoves(board);
}

function isAtTop(view: string, { span }: FoundBoard): boolean {
  const before = betweenTitleAnd(view, span.start).replace(/board\s*=/, '');
  return !/[\r\n]/.test(before.trim());
}

function isOneOfCountedCases({ problem }: FoundBoard): boolean {
  return PROBLEMS[problem].notation.countsCases === true;
}

/** Keeps the `candidates` that the text labels as test cases, and that are valid boards. */
export function pastedBoards(view: string, candidates: readonly FoundBoard[], findings: Findings): FoundBoard[] {
  const answers = labelledAnswers(view, candidates);
  const gaps = gapsAround(view, candidates);
  const cases: FoundBoard[] = [];
  let followsCase = false;
  for (const [index, candidate] of candidates.entries()) {
    const found = { ...candidate, expected: answers[index], named: false };
    const lead = textIn(view, gaps[index]).slice(-REACH);
    const continuesSample: boolean = followsCase && isOneOfCountedCases(found) && lead.trim() === '';
    const isInPlace: boolean = followsCase || (index === 0 && isAtTop(view, found));
    const trail = view.slice(found.span.end, found.span.end + REACH);
    followsCase = !MORE_INPUT.test(trail) && (continuesSample || isPresented(found, lead, trail, isInPlace));
    if (followsCase) cases.push(found);
  }
  const [boards, inexact] = partition(cases, (found) => isExact(view, found));
  const nearMisses = boards.length > 0 ? inexact.flatMap(({ faults }) => faults.slice(0, 1)) : [];
  findings.faults.push(...nearMisses.slice(0, MAX_FAULTS_PER_BOARD).map(skipped));
  return boards;
}

/**
 * Accepts the candidates if the whole text is a count N and then N valid cases, like HackerRank's test files.
 * Rejects them if every case could also be an unrelated problem's input, such as a small graph.
 */
export function bareCases(view: string, candidates: readonly FoundBoard[]): FoundBoard[] {
  const [count, ...others] = gapsAround(view, candidates).map((gap) => textIn(view, gap).trim());
  const isWhole = count === String(candidates.length) && others.join('') === '';
  const areCases = candidates.every((found) => isOneOfCountedCases(found) && isExact(view, found));
  if (!isWhole || !areCases || candidates.every(isCommonShape)) return [];
  return candidates.map((found) => ({ ...found, named: false }));
}
