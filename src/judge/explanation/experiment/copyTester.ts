// Tests changed copies of a program on boards, with as few runs as it can.
//
// 1. `runBaseline` runs the unchanged copy (number 0), and moves the boards that it fails to the front.
// 2. `quickTest` runs many copies on a dozen or so boards, in rounds. Only those that pass a round enter the next.
// 3. `passesMore` runs one survivor on about 120 further boards. A board that it fails joins the quick test.
import partition from 'lodash/partition';
import sortBy from 'lodash/sortBy';
import sum from 'lodash/sum';
import sumBy from 'lodash/sumBy';
import { fewestMoves } from '../../../core/bfs';
import type { Board } from '../../../core/board';
import { isTelling, keptInput, planOf } from '../../boards/plan';
import { isHuge } from '../../boards/traits';
import type { Copies, CopyOutcome, CopyTask } from '../../host';
import type { CheckRequest, Counterexample } from '../../report/types';
import { hitLimit } from '../../search/trial';
import { share } from '../groups';
import type { Observed } from '../observe';

const QUICK_BOARDS = 16;
const FURTHER_BOARDS = { designed: 90, others: 30 };
const LEAST_SHARE_PASSED = 0.25;
/**
 * A copy's limit on steps, meaning loop iterations and recursive calls: `aCell` for each cell, plus `spare`. A BFS
 * needs about ten for each cell.
 */
const STEPS = { aCell: 40, spare: 1500, most: 2 ** 30 };
/**
 * Step limits for changed copies of the program, as multiples (`factor`) of the usual limit. A copy that runs out of
 * steps is retried at the next limit, since a correct program may scan all jumps at each roll, or sweep the board many
 * times. Most such copies loop for ever, so `copies` caps the retries. The likeliest change goes first, then the rest
 * by score.
 */
const ALLOWANCES = [
  { factor: 1, copies: Infinity },
  { factor: 12, copies: 24 },
  { factor: 400, copies: 3 },
];
const LARGEST = ALLOWANCES.length - 1;
/** Each batch of runs starts a process, so `quickTest` adds boards to a batch until it has about this many runs. */
const RUNS_IN_A_ROUND = 100;
/** A copy's output may be truncated, so only this many final characters are compared with the original program's. */
const COMPARED_CHARACTERS = 9;

/** Copies may run for this much longer than `request.seconds`. Uncapped, one batch of slow copies takes minutes. */
const OVERTIME_SECONDS = 20;

interface Case {
  readonly board: Board;
  readonly input: string;
  readonly expected: number;
}

type Pair = readonly [copy: number, each: Case];
type Outcomes = Map<Case, ({ readonly outcome: CopyOutcome; readonly allowance: number } | undefined)[]>;

function pairs(indices: readonly number[], cases: readonly Case[]): Pair[] {
  return indices.flatMap((copy) => cases.map((each): Pair => [copy, each]));
}

function evenlySpaced<Item>(items: readonly Item[], most: number): Item[] {
  const stride = Math.max(items.length / most, 1);
  return items.filter((_, index) => index % stride < 1);
}

function isRight(outcome: CopyOutcome | undefined, { expected }: Case): boolean {
  return typeof outcome === 'object' && outcome.answer === String(expected);
}

/** 0 for no answer, 3 for the right one, and between 1 and 2 for a wrong one, by how near it is. */
function score(outcome: CopyOutcome | undefined, each: Case): number {
  if (typeof outcome !== 'object') return 0;
  return isRight(outcome, each) ? 3 : 1 + (1 / (1 + Math.abs(Number(outcome.answer) - each.expected)) || 0);
}

/**
 * The sum of the scores. A copy that is off by the same amount on over 60% of the boards is nearly right, so each of
 * those answers scores at least 2.5.
 */
function totalScore(outcomes: readonly (CopyOutcome | undefined)[], cases: readonly Case[]): number {
  const errors = outcomes.map((each, at) =>
    typeof each === 'object' ? Number(each.answer) - cases[at].expected : NaN,
  );
  const isUsual = (error: number): boolean => share(errors, (other) => other === error) > 0.6;
  return sum(cases.map((each, at) => Math.max(score(outcomes[at], each), isUsual(errors[at]) ? 2.5 : 0)));
}

export class CopyTester {
  /** Whether the program searches with a queue. If so, the quick test does not retry with the largest step limit. */
  isQueue = false;
  /** One board from each group that the check plans, such as the random boards, up to `QUICK_BOARDS` in all. */
  private readonly samples: Case[];
  private readonly further: Case[];
  /** Boards on which the program, or a changed copy of it, has failed. */
  private readonly failed: Case[];
  /** The counterexample that the user is shown, which may still be shrinking. */
  private readonly shown: Promise<Case>;
  /** The quick test's boards: those that the unchanged copy fails, smallest first, and then those that it passes. */
  private order: Case[];
  private baseline = new Map<Case, CopyOutcome>();
  /** Caches each copy's outcome by build and board. A copy that ran out of steps can be rerun with a higher limit. */
  private readonly outcomes = new WeakMap<Copies, Outcomes>();
  /** The index in `ALLOWANCES` of the smallest step limit under which the unchanged program gives its answer. */
  private allowance = 0;
  private isBlowUp: boolean;
  /** The time that is left for running changed copies of the solution, shared by all of the copies. */
  private millisecondsLeft: number;

  constructor(
    private readonly request: CheckRequest & { readonly seconds: number },
    seed: number,
    private readonly failure: Counterexample,
    shown: Promise<Board | undefined> = Promise.resolve(undefined),
  ) {
    const batches = planOf(request, seed).batches();
    const planned = [...batches.next().value, ...batches.next().value].filter(({ board }) => !isHuge(board));
    const [designed, others] = partition(planned, isTelling);
    const pick = (items: readonly { board: Board }[], most: number): Case[] =>
      evenlySpaced(items, most).map(({ board }) => this.caseFor(board));
    this.samples = pick([...new Map(planned.map((each) => [each.group, each])).values()], QUICK_BOARDS);
    this.further = [...pick(designed, FURTHER_BOARDS.designed), ...pick(others, FURTHER_BOARDS.others)];
    this.failed = [this.caseFor(failure.board)];
    this.shown = shown.then((board) => (board && board !== failure.board ? this.caseFor(board) : this.failed[0]));
    this.order = [...this.failed, ...this.samples];
    this.isBlowUp = hitLimit(failure);
    this.millisecondsLeft = (request.seconds + OVERTIME_SECONDS) * 1000;
  }

  /** Whether the request was cancelled or the time is used up. No copy is run, or passes, after that. */
  get hasStopped(): boolean {
    return this.request.signal.aborted || this.millisecondsLeft <= 0;
  }

  get failedBoards(): Board[] {
    return this.failed.map(({ board }) => board);
  }

  /** Adds a board that every copy must pass from now on. `isLimit`: a copy broke the time or memory limit on it. */
  add(board: Board, isLimit = false): void {
    const each = this.caseFor(board);
    this.isBlowUp ||= isLimit;
    this.failed.push(each);
    this.order.splice(1, 0, each);
  }

  /**
   * Whether the unchanged copy fails as the program did, which it may not if the program reads out of bounds.
   * `changed` lists copies that will be tested next. To save starting a process, their first board may be run now too.
   */
  async reproducesFailure(copies: Copies, changed: readonly number[] = []): Promise<boolean> {
    const { actual, board } = this.failure;
    if (!this.isBlowUp && this.samples.every((each) => each.board.cells >= board.cells))
      await this.runMissing(copies, [...pairs([0], this.order), ...pairs(changed, [this.failed[0]])], this.allowance);
    for (; ; this.allowance++) {
      await this.runBaseline(copies);
      const outcome = this.baseline.get(this.failed[0]);
      if (outcome === 'slow' && actual !== undefined && this.allowance < LARGEST) continue;
      const answer = typeof outcome === 'object' ? outcome.answer : undefined;
      return answer?.slice(-COMPARED_CHARACTERS) === actual?.slice(-COMPARED_CHARACTERS);
    }
  }

  /** Runs the unchanged copy on the quick test's boards, keeps the outcomes, and returns its first failure. */
  async runBaseline(copies: Copies): Promise<Observed | undefined> {
    const cases = [...this.failed, ...this.samples];
    const [outcomes] = await this.run(copies, [0], cases);
    this.baseline = new Map(cases.map((each, index) => [each, outcomes[index]]));
    // Drop a sample board on which the unchanged copy hit the step limit, since the program may be slow but right.
    // But if the program or a copy has broken the time or memory limit (`isBlowUp`), slowness is the fault, so keep it.
    const usable = cases.filter((each, at) => outcomes[at] !== 'slow' || this.isBlowUp || this.failed.includes(each));
    const [passing, failing] = partition(usable, (each) => isRight(this.baseline.get(each), each));
    this.order = [...failing.toSorted((a, b) => a.board.cells - b.board.cells), ...passing];
    const outcome = this.baseline.get(failing[0]);
    if (!outcome) return undefined;
    const { board } = failing[0];
    if (typeof outcome === 'object') return { board, verdict: 'wrong-answer', actual: outcome.answer };
    return { board, verdict: outcome === 'slow' ? 'time-limit' : 'runtime-error' };
  }

  /**
   * Returns the copies that pass the quick test. If none does, the best few of those that ran out of steps are retried
   * with higher step limits (see `ALLOWANCES`). A copy in `likely` that ran out of steps is retried whatever its rank,
   * except at the highest limit. If some pass at once, a copy that has mended a board and is only slow on others still
   * gets one retry, since the true fix may need a few more steps than a change that makes up for the fault.
   */
  async quickTest(
    copies: Copies,
    indices: readonly number[],
    likely: readonly number[] = [],
  ): Promise<readonly number[]> {
    let waiting = indices;
    const quick: number[] = [];
    const most = Math.max(LARGEST - Number(this.isQueue), this.allowance);
    for (let allowance = this.allowance; allowance <= most && waiting.length > 0; allowance++) {
      const isRetry = allowance > this.allowance;
      const slow: number[] = [];
      const isTried = (copy: number, rank: number): boolean =>
        !isRetry || rank < ALLOWANCES[allowance].copies || (allowance < LARGEST && likely.includes(copy));
      let passed = waiting.filter(isTried).sort((a, b) => a - b);
      for (let done = 0; done < this.order.length && passed.length > 0;) {
        const fewest = done === 0 ? 1 : done === 1 ? 3 : this.order.length;
        const count = Math.max(fewest, isRetry ? 0 : Math.floor(RUNS_IN_A_ROUND / passed.length));
        const cases = this.order.slice(done, done + count);
        const rows = await this.run(copies, passed, cases, allowance);
        const wrong = rows.map((row) => row.filter((outcome, column) => !isRight(outcome, cases[column])));
        slow.push(...passed.filter((_, row) => wrong[row].length > 0 && wrong[row].every((each) => each === 'slow')));
        passed = passed.filter((_, row) => wrong[row].length === 0);
        done += count;
      }
      quick.push(...passed);
      if (quick.length > 0 && (isRetry || this.isBlowUp)) break;
      const cheapest = Math.min(...slow);
      const hopeful = slow.filter((copy) => quick.length === 0 || this.gainSoFar(copies, copy) > 0);
      waiting = sortBy(hopeful, [(copy) => copy !== cheapest, (copy) => -this.gainSoFar(copies, copy), Number]);
    }
    return sortBy(quick);
  }

  /** Whether a copy that passed the quick test also passes the `further` boards and the board shown to the user. */
  async passesMore(copies: Copies, copy: number): Promise<boolean> {
    const shown = await this.shown;
    const cases = [...this.failed, ...this.further, shown];
    const [outcomes] = await this.run(copies, [copy], cases, Math.max(this.allowance, 1));
    // A copy that reaches the step limit may be slow but right, so that does not count as a failure. But slowness is
    // suspect if a run has broken the time or memory limit, or if the program uses a queue. In those cases, up to two
    // boards on which the copy was slow are run again under the largest step limit, and the copy must pass them.
    const slow =
      this.isBlowUp || this.isQueue ? cases.filter((_, index) => outcomes[index] === 'slow').slice(0, 2) : [];
    const firstWrong = async (strict: readonly Case[]): Promise<Case | undefined> => {
      const [again] = await this.run(copies, [copy], strict, LARGEST);
      return strict.find((each, index) => !isRight(again[index], each));
    };
    const failed =
      cases.find((each, index) => outcomes[index] !== 'slow' && !isRight(outcomes[index], each)) ??
      (await firstWrong([shown, ...slow]));
    if (failed) this.add(failed.board);
    return !failed && !this.hasStopped;
  }

  /** The copies that pass the counterexample shown to the user. */
  async passingShown(copies: Copies, indices: readonly number[], allowance = this.allowance): Promise<number[]> {
    const shown = await this.shown;
    const rows = await this.run(copies, indices, [shown], allowance);
    return indices.filter((_, at) => isRight(rows[at][0], shown));
  }

  /**
   * Whether a copy passes the counterexample shown to the user, and breaks none of the boards in `this.further`.
   * That proves little if few of them pass, so `LEAST_SHARE_PASSED` of them must have passed before the change. If the
   * recorded run also blames the changed line (`isBlamed`), it is enough that so many pass after the change.
   */
  async onlyHelps(copies: Copies, copy: number, isBlamed: boolean): Promise<boolean> {
    const passedBy = async (index: number): Promise<Case[]> => {
      const [outcomes] = await this.run(copies, [index], this.further);
      return this.further.filter((each, at) => isRight(outcomes[at], each));
    };
    const areFew = (cases: readonly Case[]): boolean => cases.length < LEAST_SHARE_PASSED * this.further.length;
    const before = await passedBy(0);
    if (!isBlamed && areFew(before)) return false;
    if ((await this.passingShown(copies, [copy], Math.max(this.allowance, 1))).length === 0) return false;
    const after = await passedBy(copy);
    return !areFew(after) && before.every((each) => after.includes(each));
  }

  /**
   * Runs the copies on two medium-sized boards that the unchanged copy fails. On the smallest board alone, a change
   * that fixes one of two faults often does no better, and an unrelated change often passes by luck.
   */
  async runOnMiddlingBoards(copies: Copies, indices: readonly number[]): Promise<void> {
    const failing = this.order.filter((each) => this.baseline.has(each) && !isRight(this.baseline.get(each), each));
    const middle = Math.floor(failing.length / 2);
    await this.run(copies, indices, failing.slice(middle, middle + 2));
  }

  /** By how much a copy outscores the unchanged copy, on the boards of the quick test that it has run so far. */
  gainSoFar(copies: Copies, copy: number): number {
    return sumBy(this.order, (each) => {
      const [before, after] = [this.baseline.get(each), this.outcomes.get(copies)?.get(each)?.[copy]?.outcome];
      return before && after && after !== 'slow' ? score(after, each) - score(before, each) : 0;
    });
  }

  /** By how much each copy outscores the unchanged copy, on the quick test's boards that both have run. */
  async gains(copies: Copies, indices: readonly number[]): Promise<number[]> {
    const cases = this.order.filter((each) => this.baseline.has(each));
    const rows = await this.run(copies, indices, cases);
    const before = totalScore(
      cases.map((each) => this.baseline.get(each)),
      cases,
    );
    return rows.map((row) => totalScore(row, cases) - before);
  }

  private caseFor(board: Board): Case {
    return { board, input: keptInput(this.request, board), expected: fewestMoves(board) };
  }

  /** Returns a row for each copy, with a column for each case. */
  private async run(
    copies: Copies,
    indices: readonly number[],
    cases: readonly Case[],
    allowance = this.allowance,
  ): Promise<CopyOutcome[][]> {
    const known = await this.runMissing(copies, pairs(indices, cases), allowance);
    return indices.map((copy) => cases.map((each) => known.get(each)?.[copy]?.outcome ?? 'slow'));
  }

  /**
   * Runs each `wanted` copy on its case, all in one batch. A run that was made before is repeated only if it ran out of
   * steps under a lower limit. Returns all of this build's outcomes.
   */
  private async runMissing(copies: Copies, wanted: readonly Pair[], allowance: number): Promise<Outcomes> {
    const known = this.outcomes.get(copies) ?? (new Map() as Outcomes);
    this.outcomes.set(copies, known);
    const isMissing = ([copy, each]: Pair): boolean => {
      const earlier = known.get(each)?.[copy];
      return !earlier || (earlier.outcome === 'slow' && earlier.allowance < allowance);
    };
    const missing = this.hasStopped ? [] : wanted.filter(isMissing);
    const tasks = missing.map(([copy, { input, board }]) => {
      const steps = ALLOWANCES[allowance].factor * (STEPS.aCell * board.cells + STEPS.spare);
      return { copy, input, steps: Math.min(steps, STEPS.most) };
    });
    const outcomes = await this.runInTime(copies, tasks);
    for (const [index, [copy, each]] of missing.entries()) {
      const column = known.get(each) ?? [];
      column[copy] = { outcome: outcomes[index], allowance };
      known.set(each, column);
    }
    return known;
  }

  private async runInTime(copies: Copies, tasks: readonly CopyTask[]): Promise<CopyOutcome[]> {
    if (tasks.length === 0) return [];
    const start = performance.now();
    const overdue = new AbortController();
    const timer = setTimeout(() => overdue.abort(), this.millisecondsLeft);
    try {
      return await copies.run(tasks, AbortSignal.any([this.request.signal, overdue.signal]));
    } finally {
      clearTimeout(timer);
      this.millisecondsLeft -= overdue.signal.aborted ? Infinity : performance.now() - start;
    }
  }
}
