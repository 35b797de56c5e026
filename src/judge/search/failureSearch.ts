// Runs boards until the program fails on one. Boards first run under a "short limit", a fraction of the time limit.
// 1. `retry` runs the boards that failed before, and `run` then runs the planned boards, batch by batch.
// 2. A wrong answer or a crash is rerun in a fresh process, and ends the search. But if a crash does not repeat, the
//    search goes on.
// 3. A board that hits the short limit goes into `timeOuts`, and similar boards into `postponed`. The others still run.
// 4. Then the worst time-out is rerun under the full limit. If it times out again, it is the failure to report.
//    If it passes, the short limit is raised, and the boards set aside in step 3 run.
// 5. Even after a confirmed time-out, the small postponed boards run, since a wrong answer is more useful to report.
import { type Group, type Plan, type PlannedBoard, forSlowProgram, isTelling } from '../boards/plan';
import type { Counterexample, FamilyResult, Progress, Report, Trial } from '../report/types';
import { type Sighting, harderThan, reproduce, underWholeLimit, worstTimeOut } from './confirm';
import type { Examiner } from './examiner';
import type { Shrinker } from './shrinker';
import { hitLimit, hitLimitAlone, isFailure } from './trial';

export interface FoundFailure {
  readonly failure: Counterexample;
  readonly group: Group;
  /** The failure was seen once, and could not be repeated. */
  readonly erratic?: boolean;
}

/** Up to this many crashes are overlooked if they do not repeat on a rerun. The next one fails the check. */
const MOST_UNREPEATED = 3;
/**
 * After a time-out, boards keep running until the program has used this share of the time limit. Optional boards are
 * then postponed, unless they are small, so that the time-out can be confirmed soon.
 */
const SHARE_AFTER_TIME_OUT = 1 / 10;
/** Once a program has run for this long in total, it counts as slow, and gets fewer random boards. */
const SLOW_MILLISECONDS = 1000;

/** Counts the boards that have run. */
class Tally {
  cases = 0;
  passes = 0;
  /** The slowest board that passed. */
  slowest: Report['slowest'];
  readonly families = new Map<string, FamilyResult>();

  /** Registers the groups of boards as not yet run. The report lists them in this order. */
  expect(groups: readonly Group[]): void {
    for (const { id, title } of groups) this.families.set(id, { id, title, cases: 0, status: 'not-run' });
  }

  add({ id, title }: Group, { verdict, board, milliseconds }: Trial): void {
    const { cases = 0, status } = this.families.get(id) ?? {};
    const hasFailed = status === 'failed' || verdict !== 'passed';
    this.families.set(id, { id, title, cases: cases + 1, status: hasFailed ? 'failed' : 'passed' });
    this.cases++;
    if (verdict !== 'passed') return;
    this.passes++;
    if (milliseconds !== undefined && milliseconds > (this.slowest?.milliseconds ?? -1))
      this.slowest = { board, milliseconds };
  }
}

export class FailureSearch {
  /** The failure that the check reports. */
  finding?: FoundFailure;
  /** Runs that crashed or hit a limit once, but not when repeated. */
  readonly unrepeated: Counterexample[] = [];
  /** How many boards the check is to run; absent in a stress test. */
  planned?: number;
  readonly tally = new Tally();
  private readonly timeOuts: Sighting[] = [];
  private postponed: PlannedBoard[] = [];
  private isOutOfTime = (): boolean => false;
  private isSlow = (): boolean => false;
  private isLateAfterTimeOut?: () => boolean;
  /** The number of boards being retried. It is cleared once their outcome has been reported. */
  private retrying?: number;

  constructor(
    private readonly examiner: Examiner,
    private readonly shrinker: Shrinker,
    private readonly onProgress: (progress: Progress) => void,
    private readonly onSighting?: () => void,
  ) {}

  /** Runs boards that failed before, and reports their outcome as soon as it is seen. */
  async retry(boards: readonly PlannedBoard[]): Promise<void> {
    if (boards.length === 0) return;
    this.retrying = boards.length;
    this.tally.expect(boards.map(({ group }) => group));
    await this.runAll(boards);
    await this.settleTimeOuts();
  }

  async run(plan: Plan, stress: boolean): Promise<void> {
    this.tally.expect(plan.groups);
    if (!stress) {
      this.planned = this.tally.cases + plan.size;
      this.isOutOfTime = this.examiner.pace.deadline();
      this.isSlow = this.examiner.pace.deadline(SLOW_MILLISECONDS);
    }
    const batches = plan.batches();
    for (let drawn = 0; !this.isOver();) {
      const batch = batches.next().value;
      drawn += batch.length;
      await this.runAll(batch);
      if (drawn < plan.size) continue;
      await this.settleTimeOuts();
      if (!stress || this.finding) break;
      this.examiner.forgetSurplusPasses();
    }
    const { slowBoards } = this.examiner;
    const small = this.postponed.filter(({ board }) => slowBoards.isSmall(board));
    await this.runAll(small, (planned) => slowBoards.forbids(planned.board) || this.isOverBudget(planned));
  }

  /** Whether to stop. A failure ends the search, but after an exceeded limit we may still look for a wrong answer. */
  private isOver(): boolean {
    return this.examiner.signal.aborted || (this.finding !== undefined && !hitLimitAlone(this.finding.failure));
  }

  private isOverBudget({ board, group }: PlannedBoard): boolean {
    if (!group.isOptional) return false;
    return this.isOutOfTime() || (this.isLateAfterTimeOut?.() === true && !this.examiner.slowBoards.isSmall(board));
  }

  private async runAll(
    boards: readonly PlannedBoard[],
    mustWait = (planned: PlannedBoard) => this.examiner.slowBoards.avoids(planned.board) || this.isOverBudget(planned),
  ): Promise<void> {
    for (let rest = boards; rest.length > 0 && !this.isOver();) {
      const now: PlannedBoard[] = [];
      const chosen = this.isSlow() ? forSlowProgram(rest) : rest;
      if (this.planned) this.planned -= rest.length - chosen.length;
      for (const planned of chosen) (mustWait(planned) ? this.postponed : now).push(planned);
      rest = await this.untilFailure(now);
    }
  }

  /** Runs boards until one fails, time runs out or the program proves slow. Returns the boards that were not run. */
  private async untilFailure(batch: readonly PlannedBoard[]): Promise<PlannedBoard[]> {
    const boards = batch.map(({ board }) => board);
    let sighting: Sighting | undefined;
    let next = 0;
    const wasSlow = this.isSlow();
    for await (const { trial, index, earlierCalls } of this.examiner.run(boards)) {
      const { group } = batch[next++];
      if (isFailure(trial)) {
        if (!hitLimit(trial)) this.tellRetried(trial);
        sighting = { failure: trial, group, earlier: boards.slice(index - earlierCalls, index) };
        break;
      }
      this.recordPass(group, trial);
      if (next === batch.length) continue;
      if (this.isOverBudget(batch[next]) || (!wasSlow && this.isSlow() && !isTelling(batch[next]))) break;
    }
    if (sighting && hitLimit(sighting.failure)) this.recordTimeOut(sighting);
    else if (sighting) await this.confirmFailure(sighting);
    return batch.slice(next);
  }

  private async confirmFailure(sighting: Sighting): Promise<void> {
    const { failure: seen, group } = sighting;
    this.onSighting?.();
    const again = await reproduce(this.examiner, sighting);
    if (!again) return;
    // A crash that does not repeat may be the machine's fault, but a wrong answer is always the program's.
    const isWrong = seen.verdict === 'wrong-answer';
    if (isFailure(again) && !(isWrong && hitLimitAlone(again))) this.recordFailure({ failure: again, group });
    else if (isWrong || this.unrepeated.length >= MOST_UNREPEATED)
      this.recordFailure({ failure: seen, group, erratic: true });
    else {
      this.unrepeated.push(seen);
      this.recordPass(group, again);
    }
  }

  /** Reruns the worst time-out under the full time limit, until a failure is confirmed or no time-out is left. */
  private async settleTimeOuts(): Promise<void> {
    while (this.timeOuts.length > 0 && !this.finding && !this.isOver()) {
      const harder = harderThan(worstTimeOut(this.timeOuts), this.postponed);
      this.postponed = this.postponed.filter((planned) => !harder.includes(planned));
      this.postponed.unshift(...(await this.untilFailure(harder)));
      if (this.isOver()) return;

      const worst = worstTimeOut(this.timeOuts);
      const trial = await underWholeLimit(this.examiner, this.shrinker, worst);
      if (!trial) return;
      if (!isFailure(trial)) this.recordPass(worst.group, trial);
      else if (hitLimit(trial)) this.recordFailure({ failure: trial, group: worst.group });
      else await this.confirmFailure({ failure: trial, group: worst.group, earlier: [] });
      if (!this.finding) await this.resumeAfter(worst);
    }
  }

  /**
   * Resumes the search after `cleared`, a run that hit a limit, did not fail again. The other timed-out boards and the
   * postponed boards are run with a longer time limit.
   */
  private async resumeAfter(cleared: Sighting): Promise<void> {
    // The failure did not repeat. Still report it if it broke the memory or output limit. Do not report a time-out,
    // since that broke only our shortened time limit.
    if (cleared.failure.verdict !== 'time-limit') this.unrepeated.push(cleared.failure);
    this.examiner.pace.lengthenShortLimit();
    this.examiner.slowBoards.clear();
    this.isLateAfterTimeOut = undefined;
    const others = this.timeOuts.splice(0).filter((other) => other !== cleared);
    await this.runAll([
      ...others.map(({ failure, group }) => ({ board: failure.board, group })),
      ...this.postponed.splice(0),
    ]);
  }

  private recordTimeOut(sighting: Sighting): void {
    const { slowBoards, pace, runner } = this.examiner;
    this.timeOuts.push(sighting);
    slowBoards.add(sighting.failure.board);
    this.isLateAfterTimeOut ??= pace.deadline(SHARE_AFTER_TIME_OUT * runner.timeLimitSeconds * 1000);
  }

  private recordFailure(finding: FoundFailure): void {
    this.finding = finding;
    this.tellRetried(finding.failure);
    this.tally.add(finding.group, finding.failure);
    this.tellCount(finding.group);
    this.onProgress({ stage: 'shrinking', counterexample: finding.failure });
  }

  private recordPass(group: Group, trial: Trial): void {
    this.tally.add(group, trial);
    if (this.tally.passes === this.retrying) this.tellRetried();
    this.tellCount(group);
  }

  private tellCount({ title }: Group): void {
    this.onProgress({ stage: 'running', cases: this.tally.cases, planned: this.planned, family: title });
  }

  private tellRetried(counterexample?: Counterexample): void {
    if (this.retrying === undefined) return;
    this.retrying = undefined;
    this.onProgress({ stage: 'retried', passes: this.tally.passes, counterexample });
  }
}
