import type { Group } from '../boards/plan';
import type { FamilyResult, Report, Trial } from '../report/types';

/** Counts the boards of a check that have run. */
export class Tally {
  cases = 0;
  passes = 0;
  /** Of the boards that passed. */
  slowest: Report['slowest'];
  private readonly groups = new Map<Group, { cases: number; failed: boolean }>();

  /** Sets the order in which groups are reported. */
  expect(groups: Iterable<Group>): void {
    for (const group of groups) this.countOf(group);
  }

  addPass(group: Group, { board, milliseconds }: Trial): void {
    this.countOf(group).cases++;
    this.cases++;
    this.passes++;
    if (milliseconds === undefined || milliseconds <= (this.slowest?.milliseconds ?? -1)) return;
    this.slowest = { board, milliseconds };
  }

  addFailure(group: Group): void {
    this.groups.set(group, { cases: this.countOf(group).cases + 1, failed: true });
    this.cases++;
  }

  families(): FamilyResult[] {
    return [...this.groups].map(([{ id, title }, { cases, failed }]) => {
      return { id, title, cases, status: failed ? 'failed' : cases > 0 ? 'passed' : 'not-run' };
    });
  }

  private countOf(group: Group): { cases: number; failed: boolean } {
    const count = this.groups.get(group) ?? { cases: 0, failed: false };
    this.groups.set(group, count);
    return count;
  }
}
