// Decides how many boards a check can afford, from how fast the program has been and which boards it was slow on.
import { UNREACHABLE, fewestMoves } from '../../core/bfs';
import { type Board, isLadder } from '../../core/board';
import type { ProblemId } from '../../core/problems';
import { hasFeature } from '../boards/features';
import { hasRing, isUnreachable } from '../boards/traits';
import type { Run } from '../host';

/** Each part of a check cuts its work short once the program has spent this long on that part's boards. */
export const BUDGET_MILLISECONDS = 15_000;
/** Boards first run under a "short limit", this share of the time limit, so that a program that hangs wastes little. */
const SHORT_LIMIT_SHARE = 1 / 20;
const GROWTH = 4;
/** A program that needs this long even for its fastest board cannot be given thousands. */
const COSTLY_MILLISECONDS = 10;

/** How fast the program has been. */
export class Pace {
  /** Counts only the runs that ended within the limits. */
  private spentMilliseconds = 0;
  private fastest?: number;
  /** A process's first call includes warming up, so only later calls show how slow the program is. */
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

  /** Call this when a board that timed out under the short limit has then finished within the full time limit. */
  lengthenShortLimit(): void {
    this.share *= GROWTH;
  }

  /** Returns a function that tells whether the program has run for `milliseconds` more since this call. */
  deadline(milliseconds = BUDGET_MILLISECONDS): () => boolean {
    const end = this.spentMilliseconds + milliseconds;
    return () => this.spentMilliseconds >= end;
  }
}

/** A board is small if its side, or its answer in moves, is at most this. Even a naive search ends quickly on one. */
const SMALL = 6;
/** Up to this side, a board with an answer of at most `SMALL` moves is quick for any search too. */
const MODEST_SIDE = 10;
/** After this many slow small boards, no more small ones are run. The same holds for the larger boards. */
const MOST_SLOW_BOARDS = 4;

function leadsBack({ jumps }: Board): boolean {
  return !jumps.every(isLadder);
}

/** Whether the board is so easy that a time-out on it must come from an endless loop, and not from a slow search. */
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

  /** Whether the board is likely to be slow too. */
  avoids(board: Board): boolean {
    return this.slow.some(({ isLike }) => isLike(board)) || this.forbids(board);
  }

  /** Whether too many boards of this one's class, small or large, were slow for the check to afford another. */
  forbids(board: Board): boolean {
    if (this.slow.length < MOST_SLOW_BOARDS) return false;
    const isSmall = this.isSmall(board);
    return this.slow.filter((slow) => slow.isSmall === isSmall).length >= MOST_SLOW_BOARDS;
  }

  /** A test for boards like `slow`: by the likely cause of a loop if `slow` is small, and otherwise by size. */
  private likeness(slow: Board): (board: Board) => boolean {
    if (this.isSmall(slow))
      return [isUnreachable, hasRing, leadsBack].find((has) => has(slow)) ?? ((): boolean => true);
    const largest = Math.max(SMALL, this.sizeOf(slow) / 2);
    return (board) => this.sizeOf(board) > largest;
  }
}

/** Yields to the event loop. Long computations call it, since the search for the faulty line shares the thread. */
export function letOthersRun(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}
