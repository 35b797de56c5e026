// Finds BOJ's and HackerRank's inputs in a text, and tells them from other problems' inputs and from tables.
import { NO_JUMP } from '../../core/board';
import { message } from '../../core/message';
import { brokenBoard, isError, warningAt } from '../faults';
import type { Findings } from '../findings';
import { betweenTitleAnd, matchAt } from '../text/strings';
import type { FoundBoard } from '../types';
import {
  LIST_CELLS,
  allPairs,
  countLeadingLadders,
  foundPairs,
  goesUp,
  hasExactShape,
  hasLargeCells,
  misdirected,
  strayEnds,
} from './board';
import { type JudgeInput, bojInput, hackerRankCase } from './judgeInput';
import { NOT_NUMBERS, NumberRun, isPair } from './numberLines';
import { headerSlip, isOneSlipFrom } from './slips';

/** After this many lines of numbers without a board, the rest of the block is skipped as unrelated data. */
const MOST_MISSES = 200;
const MOST_SLIPS = 2;

/** Whether the stated counts roughly match the pairs. This catches a pair that was mistaken for the header `N M`. */
function hasPlausibleCounts(input: JudgeInput): boolean {
  const [n, m] = input.counts;
  const pairLines = input.lineCount - (input.problem === 'boj' ? 1 : 2);
  if (Math.abs(n + m - pairLines) <= MOST_SLIPS) return true;
  const pairs = allPairs(input);
  const ladders = countLeadingLadders(pairs);
  if (ladders === undefined || pairs.length <= 3) return false;
  return isOneSlipFrom(`${n} ${m}`, `${ladders} ${pairs.length - ladders}`);
}

/** Whether pairs of numbers found in code or prose look enough like snakes and ladders to be read as a board. */
function isMeantInProse(input: JudgeInput): boolean {
  const { problem, faults, lineCount } = input;
  const pairs = allPairs(input);
  const strays = strayEnds(pairs).length;
  const wrongWay = misdirected(input.lists).length;
  if (faults.length > 0) {
    // A board has both ladders and snakes, but one kind may seem absent because its only line is mistyped.
    const hasMistypedLine = problem === 'boj' && pairs.length < lineCount - 1 && faults.length === 1;
    const hasBothKinds = new Set(pairs.map(goesUp)).size === 2;
    const isLikeAList = (hasBothKinds || hasMistypedLine) && strays === 0 && hasLargeCells(pairs);
    const isInOrderWithout = (_: unknown, at: number): boolean =>
      countLeadingLadders(pairs.toSpliced(at, 1)) !== undefined;
    return isLikeAList && hasPlausibleCounts(input) && pairs.some(isInOrderWithout);
  }
  if (hasLargeCells(pairs)) {
    return strays <= 1 && wrongWay <= Math.max(1, pairs.length / 4) && pairs.length > strays + wrongWay;
  }
  const starts = new Set(pairs.map(({ from }) => from.value));
  return pairs.length > 1 && strays + wrongWay === 0 && starts.size === pairs.length;
}

/**
 * Whether `input` looks like a board with at most a few typos, and not like other data. It is used for a text that held
 * a board before an edit.
 */
function isStillAList(input: JudgeInput): boolean {
  const { faults, lineCount } = input;
  const pairs = allPairs(input);
  if (strayEnds(pairs).length > MOST_SLIPS) return false;
  if (!faults.some(isError)) return hasLargeCells(pairs) || misdirected(input.lists).length <= 1;
  return faults.some(({ fix }) => fix) || (lineCount > 1 && hasPlausibleCounts(input));
}

/** Whether the text is a file of numbers: after its title, it has at most a few typos or labels among them. */
function isFileOfNumbers(view: string, firstNumber: number): boolean {
  if (betweenTitleAnd(view, firstNumber).trim() !== '') return false;
  for (let slips = 0, at = firstNumber; slips <= MOST_SLIPS; slips++, at = NOT_NUMBERS.lastIndex) {
    const slip = matchAt(NOT_NUMBERS, view, at);
    if (!slip) return true;
    const touchesNumber = /\d ?$/.test(view.slice(Math.max(0, slip.index - 2), slip.index)) || /^.\d/.test(slip[0]);
    if (!touchesNumber && !/^[\p{L}:]/u.test(slip[0])) return false;
  }
  return false;
}

function withStrayNumber(input: JudgeInput, run: NumberRun): JudgeInput {
  const next = run.line(input.lineCount);
  if (input.problem !== 'boj' || !next || next.tokens.length === 2 || next.isMistyped) return input;
  const stray = warningAt(next, message('This comes after the last pair, and is ignored.'));
  return { ...input, faults: [...input.faults, stray] };
}

/**
 * Finds the boards in each block ("run") of lines of numbers. Starting at the first line that is left:
 * 1. It reads an input: HackerRank's if the line has one number, else BOJ's.
 * 2. If that input is doubtful, the line above may be a mistyped `N M`. If so, it reports a board with that error.
 * 3. Otherwise it keeps the input if it looks like a board, or comes first in a file that is nearly all numbers.
 * 4. Failing that, it skips one line or the whole BOJ input, counts those lines in `misses`, and tries again.
 */
class ListFinder {
  readonly boards: FoundBoard[] = [];
  /** How many lines have been rejected since the start of this block of numbers, or since its last board. */
  private misses = 0;

  constructor(
    private readonly view: string,
    private readonly findings: Findings,
    private readonly isFileOfNumbers: boolean,
  ) {}

  /** Collects the boards in `run`, and returns the offset from which to look for the next block of numbers. */
  read(run: NumberRun): number {
    this.misses = 0;
    while (run.line(0) && this.misses < MOST_MISSES && this.boards.length < this.findings.wanted) this.step(run);
    if (this.misses >= MOST_MISSES) run.skipRest();
    return Math.max(run.end, this.lastEnd);
  }

  private get lastEnd(): number {
    return this.boards.at(-1)?.span.end ?? 0;
  }

  private step(run: NumberRun): void {
    const { view, misses } = this;
    const candidate = run.line(0)!.tokens.length === 1 ? hackerRankCase(view, run) : bojInput(view, run);
    const input = candidate && this.mayStartHere(run, candidate) ? candidate : undefined;
    const isMeant = input !== undefined && isMeantInProse(input);

    const needsNoOtherReading = isMeant && (input.faults.length === 0 || input.faults[0].fix !== undefined);
    const mayFollowHeader = misses <= 1 || run.previous!.afterGap || run.previous!.tokens.length === 1;
    const followsFirstLine = this.isFileOfNumbers && misses === 1 && !input && !this.findings.onlyHeldBoard;
    const slip = !needsNoOtherReading && mayFollowHeader && headerSlip(view, run, this.lastEnd, followsFirstLine);
    if (slip) return this.take(brokenBoard('boj', slip.span, [slip.fault], true), run, slip.lineCount);

    if (input && (isMeant || this.opensFileOfNumbers(input))) {
      const written = this.isFileOfNumbers ? withStrayNumber(input, run) : input;
      return this.take(foundPairs(view, written, true), run, input.lineCount);
    }
    const lines = input?.problem === 'boj' ? input.lineCount : 1;
    this.misses += lines;
    return run.drop(lines);
  }

  private take(found: FoundBoard, run: NumberRun, lineCount: number): void {
    this.boards.push(found);
    // A list too long for any board is reported once. Skip the rest of it, so as not to report every hundred lines.
    this.misses = lineCount > LIST_CELLS + 1 ? MOST_MISSES : 0;
    run.drop(lineCount);
  }

  /** Whether the input comes first in a file that is nearly all numbers. There it is accepted on less evidence. */
  private opensFileOfNumbers(input: JudgeInput): boolean {
    if (!this.isFileOfNumbers || this.misses > 1 || (input.problem !== 'boj' && input.faults.length > 0)) return false;
    // A 2×2 matrix under the line `2 2` also looks like a list of pairs, but its rows start with -1.
    if (allPairs(input).filter(({ from }) => from.value === NO_JUMP).length > 1) return false;
    return !this.findings.onlyHeldBoard || isStillAList(input);
  }

  /** Whether `input` may start here. What looks like a BOJ input may only be the tail of unrelated numbers above it. */
  private mayStartHere(run: NumberRun, input: JudgeInput): boolean {
    const { previous } = run;
    if (!previous || this.misses === 0 || run.line(0)!.afterGap || input.problem !== 'boj') return true;
    if (previous.tokens.length > 1) return previous.isMistyped && this.misses === 1;
    // In other problems' inputs, a number alone on a line often says how many lines follow. So a line `3` with exactly
    // three pairs below it may not be a board.
    const next = run.line(input.lineCount);
    const countsThem = previous.tokens[0].value === input.lineCount && !(next && isPair(next));
    return hasLargeCells(allPairs(input)) && !(countsThem && this.lastEnd < run.start);
  }
}

/** Finds the BOJ inputs and HackerRank cases in a text. It assumes that the text is about Snakes and Ladders. */
export function listsInText(view: string, findings: Findings): FoundBoard[] {
  let run = NumberRun.after(view, 0);
  const finder = new ListFinder(view, findings, run !== undefined && isFileOfNumbers(view, run.start));
  while (run && finder.boards.length < findings.wanted) run = NumberRun.after(view, finder.read(run));
  return finder.boards;
}

/** Reads a text that holds one flawless BOJ input and at most a title. It need not mention Snakes and Ladders. */
export function loneList(view: string): FoundBoard | undefined {
  const first = NumberRun.after(view, 0);
  if (!first) return undefined;
  // If the first line is a single number too large to be a count, such as a date, skip it as a title.
  const { tokens } = first.line(0)!;
  const run = tokens.length === 1 && !(tokens[0].value <= LIST_CELLS) ? NumberRun.after(view, first.end) : first;
  const input = run && bojInput(view, run);
  if (!input || !hasExactShape(input)) return undefined;
  const rest = betweenTitleAnd(view, input.span.start) + view.slice(input.span.end);
  return rest.trim() === '' ? foundPairs(view, input, false) : undefined;
}
