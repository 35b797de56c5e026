// Runs a plan's boards until the program fails on one.
import type { Board } from '../../core/board';
import { replay, reproduce } from './confirm';
import type { Examiner } from './examiner';
import type { Group, Plan, PlannedBoard } from '../boards/plan';
import type { Counterexample, FamilyResult, Progress } from '../report/types';
import type { Shrinker } from '../shrink/counterexample';
import { hitLimit, hitLimitAlone, isFailure } from './trial';

export interface Finding {
  readonly failure: Counterexample;
  readonly group: Group;
  /** It was seen once, and could not be repeated. */
  readonly erratic?: boolean;
}

/** So many crashes or limits that do not happen again are a fault of their own. */
const MAX_FLAKES = 3;

export class FailureSearch {
  /** A wrong answer or a crash, else the first board that hit a limit. */
  finding?: Finding;
  passes = 0;
  /** Runs that crashed or hit a limit once, but not when repeated. */
  flakes = 0;
  private readonly tally = new Map<Group, { cases: number; failed: boolean }>();

  constructor(
    private readonly examiner: Examiner,
    private readonly shrinker: Shrinker,
    private readonly plan: Plan,
    private readonly stress: boolean,
    private readonly onProgress: (progress: Progress) => void,
  ) {}

  get cases(): number {
    return [...this.tally.values()].reduce((sum, { cases }) => sum + cases, 0);
  }

  families(): FamilyResult[] {
    return this.plan.groups.map((group) => {
      const { cases, failed } = this.tally.get(group) ?? { cases: 0, failed: false };
      return { id: group.id, title: group.title, cases, status: failed ? 'failed' : cases > 0 ? 'passed' : 'not-run' };
    });
  }

  async run(): Promise<void> {
    let planned = 0;
    for await (const batch of this.plan.batches()) {
      for (let rest = batch; rest.length > 0 && !this.isOver();) {
        rest = await this.untilFailure(rest.filter(({ board }) => !this.examiner.avoids(board)));
      }
      planned += batch.length;
      const goesOn = planned < this.plan.size || (this.stress && !this.finding);
      if (this.isOver() || !goesOn) return;
    }
  }

  /** A limit does not end the search, since a wrong answer on a smaller board outranks it, unless leaked state caused it. */
  private isOver(): boolean {
    return this.examiner.signal.aborted || (this.finding !== undefined && !hitLimitAlone(this.finding.failure));
  }

  /** Returns the boards that are still to run. */
  private async untilFailure(batch: readonly PlannedBoard[]): Promise<PlannedBoard[]> {
    const boards = batch.map(({ board }) => board);
    let first: { failure: Counterexample; index: number; earlier: Board[] } | undefined;
    for await (const { trial, index, earlierCalls } of this.examiner.run(boards)) {
      if (isFailure(trial)) {
        first = { failure: trial, index, earlier: boards.slice(index - earlierCalls, index) };
        break;
      }
      this.count(batch[index].group, false);
    }
    if (!first) return [];
    const { group } = batch[first.index];
    if (hitLimit(first.failure)) await this.weighLimit(first.failure, group, first.earlier);
    else await this.weighFailure(first.failure, group, first.earlier);
    return batch.slice(first.index + 1);
  }

  private async weighFailure(seen: Counterexample, group: Group, earlier: readonly Board[]): Promise<void> {
    const failure = await reproduce(this.examiner, seen, earlier);
    // The machine can crash a right program, but cannot make it give a wrong answer.
    if (failure) this.recordFailure({ failure, group });
    else if (this.examiner.signal.aborted) return;
    else if (seen.verdict === 'wrong-answer' || this.flakes >= MAX_FLAKES)
      this.recordFailure({ failure: seen, group, erratic: true });
    else this.recordFlake(group);
  }

  private async weighLimit(seen: Counterexample, group: Group, earlier: readonly Board[]): Promise<void> {
    if (this.finding) return this.examiner.learnSlow(seen.board);
    const failure = (await this.shrinker.atLimit(seen)) ?? (await replay(this.examiner, seen, earlier));
    if (failure) {
      this.recordFailure({ failure, group });
      for (const board of new Set([seen.board, failure.board])) this.examiner.learnSlow(board);
    } else if (!this.examiner.signal.aborted) this.recordFlake(group);
  }

  private recordFailure(finding: Finding): void {
    this.finding = finding;
    this.count(finding.group, true);
    this.onProgress({ stage: 'shrinking', counterexample: finding.failure });
  }

  private recordFlake(group: Group): void {
    this.flakes++;
    this.count(group, false);
  }

  private count(group: Group, failed: boolean): void {
    const before = this.tally.get(group) ?? { cases: 0, failed };
    this.tally.set(group, { cases: before.cases + 1, failed: before.failed || failed });
    if (!failed) this.passes++;
    const planned = this.stress ? undefined : this.plan.size;
    this.onProgress({ stage: 'running', cases: this.cases, planned, family: group.title });
  }
}
