// How fast a program has been, and what a check can therefore afford to ask of it.
import type { Run } from '../host';

/** The time on boards after which each part of a check cuts its work short. */
export const BUDGET_MILLISECONDS = 15_000;
/** Boards first run under this share of the time limit, so that a blow-up costs the whole limit only once. */
const SHORT_LIMIT_SHARE = 1 / 20;
const GROWTH = 4;
/** Thousands of boards are too many for a program that needs this long for any one. */
const COSTLY_MILLISECONDS = 10;

export class Pace {
  /** On the runs that ended within the limits. */
  spentMilliseconds = 0;
  private fastest?: number;
  /** A process's first call also pays for warming up, and so says little. */
  private hasWarmRun = false;
  private share = SHORT_LIMIT_SHARE;

  constructor(private readonly timeLimitSeconds: number) {}

  get shortLimitSeconds(): number {
    const seconds = Math.max(this.share * this.timeLimitSeconds, (GROWTH * (this.fastest ?? 0)) / 1000);
    return Math.min(seconds, this.timeLimitSeconds);
  }

  /** Whether calls in one process are slow even on the easiest board. */
  get isCostly(): boolean {
    return this.hasWarmRun && (this.fastest ?? 0) >= COSTLY_MILLISECONDS;
  }

  record({ milliseconds, earlierCalls }: Run): void {
    if (milliseconds === undefined) return;
    this.spentMilliseconds += milliseconds;
    this.fastest = Math.min(this.fastest ?? Infinity, milliseconds);
    this.hasWarmRun ||= earlierCalls > 0;
  }

  /** For when a board that hit the short limit has finished within the whole one. */
  lengthenShortLimit(): void {
    this.share *= GROWTH;
  }

  /** A test for whether this much more time has been spent from now on. */
  deadline(milliseconds = BUDGET_MILLISECONDS): () => boolean {
    const end = this.spentMilliseconds + milliseconds;
    return () => this.spentMilliseconds >= end;
  }
}
