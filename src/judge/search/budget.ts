// Decides how many boards a check can afford, from how fast the program has been and which boards it was slow on.
import { UNREACHABLE, fewestMoves } from '../../core/bfs';
import { type Board, isLadder } from '../../core/board';
import type { ProblemId } from '../../core/problems';
import { hasFeature } from '../boards/features';
import { hasRing, isUnreachable } from '../boards/traits';
import type { Run } from '../host';

/** The usual time budget for one phase of a check, such as searching or shrinking. See `Pace.deadline`. */
export const BUDGET_MILLISECONDS = 15_000;
/** Boards first run under a "short limit": this fraction of the time limit, so that a hanging program wastes little. */
const SHORT_LIMIT_SHARE = 1 / 20;
/** The short time limit (see `SHORT_LIMIT_SHARE`) is at least this multiple of the program's fastest run time. */
const TIMES_FASTEST = 4;
/** The short limit is multiplied by this each time it proves too short. */
const GROWTH = 4;
/** If even a program's fastest run takes this long, it is too slow to be given thousands of boards. */
const COSTLY_MILLISECONDS = 10;

/** How fast the program has been. */
export class Pace {
  /** The program's total running time, not counting runs that hit a limit or runs on huge boards. */
  private spentMilliseconds = 0;
  private fastest?: number;
  /** Whether any process has run more than one board. A first board includes warming up, so it may look slow. */
  private hasWarmRun = false;
  private share = SHORT_LIMIT_SHARE;

  constructor(private readonly timeLimitSeconds: number) {}

  get shortLimitSeconds(): number {
    const seconds = Math.max(this.share * this.timeLimitSeconds, (TIMES_FASTEST * (this.fastest ?? 0)) / 1000);
    return Math.min(seconds, this.timeLimitSeconds);
  }

  /** Whether the program is slow even on its easiest board, after warming up. */
  get isCostly(): boolean {
    return this.hasWarmRun && (this.fastest ?? 0) >= COSTLY_MILLISECONDS;
  }

  record({ milliseconds, earlierCalls }: Run): void {
    if (milliseconds === undefined) return;
    this.spentMilliseconds += milliseconds;
    this.fastest = Math.min(this.fastest ?? Infinity, milliseconds);
    this.hasWarmRun ||= earlierCalls > 0;
  }

  /** Call this when a board that timed out under the short limit has then finished within the full time limit. */
  lengthenShortLimit(): void {
    this.share *= GROWTH;
  }

  /** Returns a function that turns true once the program has run for another `milliseconds` in total. */
  deadline(milliseconds = BUDGET_MILLISECONDS): () => boolean {
    const end = this.spentMilliseconds + milliseconds;
    return () => this.spentMilliseconds >= end;
  }
}

/**
 * A board is "small" if its side is at most this. If all of a problem's boards have one size, a board is small if its
 * answer is at most this many moves.
 */
const SMALL = 6;
/** On a board up to 10×10 that needs at most `SMALL` moves, even a naive search ends quickly. */
const MODEST_SIDE = 10;
/** Once this many small boards have hit a limit, no more small ones are run. The same goes for large boards. */
const MOST_SLOW_BOARDS = 4;

function leadsBack({ jumps }: Board): boolean {
  return !jumps.every(isLadder);
}

/**
 * Whether a time-out on this board points to an endless loop rather than a slow search. It does if the board is easy
 * even for a naive search, or if the board is small and has a cycle of jumps or an unreachable goal.
 */
export function suggestsEndlessLoop(board: Board): boolean {
  const moves = fewestMoves(board);
  if (board.columns <= SMALL) return moves <= SMALL || hasRing(board);
  return board.columns <= MODEST_SIDE && moves !== UNREACHABLE && moves <= SMALL;
}

/** Remembers the boards that hit a limit. Each such run is costly, so a check skips boards that resemble them. */
export class SlowBoards {
  private slow: { readonly isSmall: boolean; readonly isLike: (board: Board) => boolean }[] = [];
  private readonly sizeOf: (board: Board) => number;

  constructor(problem: ProblemId) {
    this.sizeOf = hasFeature(problem, 'any-side') ? ({ columns }) => columns : fewestMoves;
  }

  isSmall(board: Board): boolean {
    return this.sizeOf(board) <= SMALL;
  }

  add(board: Board): void {
    this.slow.push({ isSmall: this.isSmall(board), isLike: this.likeness(board) });
  }

  clear(): void {
    this.slow = [];
  }

  /** Whether to skip the board, because it resembles one that hit a limit or because too many have hit one. */
  avoids(board: Board): boolean {
    return this.slow.some(({ isLike }) => isLike(board)) || this.forbids(board);
  }

  /** Whether `MOST_SLOW_BOARDS` boards of the same size class as this board (small or large) have hit a limit. */
  forbids(board: Board): boolean {
    if (this.slow.length < MOST_SLOW_BOARDS) return false;
    const isSmall = this.isSmall(board);
    return this.slow.filter((slow) => slow.isSmall === isSmall).length >= MOST_SLOW_BOARDS;
  }

  /**
   * Returns a test for the boards that would probably hit a limit as `slow` did.
   * - If `slow` is large, its size is the likely cause, so the test matches other large boards.
   * - If `slow` is small, an endless loop is the likely cause. The test matches boards that share the loop's possible
   *   trigger, such as a cycle of jumps. If `slow` has no such trigger, the test matches every board.
   */
  private likeness(slow: Board): (board: Board) => boolean {
    if (this.isSmall(slow))
      return [isUnreachable, hasRing, leadsBack].find((has) => has(slow)) ?? ((): boolean => true);
    const largest = Math.max(SMALL, this.sizeOf(slow) / 2);
    return (board) => this.sizeOf(board) > largest;
  }
}

/** Yields to the event loop, so that a long computation does not hold up the concurrent search for the faulty line. */
export function letOthersRun(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}
