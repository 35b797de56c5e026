// Looks for a smaller board that still fails. This file proposes the boards, and its caller decides which of them fail.
import { type Board, DIE_FACES, FIRST_CELL, type Jump, isLadder, lastCell } from '../../core/board';
import type { Problem } from '../../core/problem';
import { PROBLEMS } from '../../core/problems';
import { type Target, isLegalFor } from '../../core/target';
import { Draft } from '../boards/draft';
import { everyBoard } from '../boards/fixedBoards';
import { Random } from '../boards/random';
import { detour, scatter, tangle } from '../boards/shapes';
import { boardKey, bySize, withoutJump } from '../boards/traits';
import { letOthersRun } from './budget';

const MOST_JUMPS_OUTRIGHT = 5;
const SMALL_SIDE = 8;
/** If shrinking may try at least this many random boards, it also tries every 3×3 board with up to two jumps. */
const MANY_GUESSES = 1500;
/** With more jumps than this, shrinking skips some kinds of proposal, such as merging two jumps into one. */
const FEW_JUMPS = 10;

/** Yields copies of the list with one chunk removed: each half, then each quarter, and so on down to single items. */
export function* withoutChunks<T>(items: readonly T[]): Generator<T[]> {
  for (let size = items.length; size > 1;) {
    size = Math.ceil(size / 2);
    for (let start = 0; start < items.length; start += size) yield items.toSpliced(start, size);
  }
}

function renumbered(jumps: readonly Jump[], move: (cell: number) => number): Jump[] {
  return jumps.map(({ from, to }) => ({ from: move(from), to: move(to) }));
}

/** Functions that renumber cells for a smaller board of `goal` cells, by cutting out a run of cells or by scaling. */
function renumberings(board: Board, goal: number): ((cell: number) => number)[] {
  const surplus = lastCell(board) - goal;
  const ends = board.jumps.length > FEW_JUMPS ? [] : board.jumps.flatMap(({ from, to }) => [from, to]);
  const cutAfter = (kept: number) => (cell: number) =>
    Math.min(goal, cell > kept ? Math.max(kept + 1, cell - surplus) : cell);
  const scale = (goal - FIRST_CELL) / (lastCell(board) - FIRST_CELL);
  return [
    ...[...new Set([goal, FIRST_CELL, ...ends])].map(cutAfter),
    (cell) => FIRST_CELL + Math.round((cell - FIRST_CELL) * scale),
  ];
}

/** Proposes boards to try in place of a failing one. A proposal may be illegal or no smaller: `shrink` filters them. */
class SmallerBoards {
  constructor(
    private readonly problem: Problem,
    private readonly random: Random,
  ) {}

  /** Yields the board with some jumps dropped, or with two merged, as when 3→20 and 22→40 become 3→40. */
  *fewerJumps({ columns: side, jumps }: Board): Generator<Board> {
    const ladders = jumps.filter(isLadder);
    const snakes = jumps.filter((jump) => !isLadder(jump));
    for (const kept of [[], ladders, snakes, ...withoutChunks([...ladders, ...snakes])]) yield this.board(side, kept);
    if (jumps.length > FEW_JUMPS) return;
    for (const first of jumps) {
      for (const second of jumps.filter(({ from }) => from >= first.to && from <= first.to + DIE_FACES)) {
        const rest = jumps.filter((jump) => jump !== first && jump !== second);
        yield this.board(side, [...rest, { from: first.from, to: second.to }]);
      }
    }
  }

  /** Yields boards of each smaller size, with the same jumps renumbered to fit. */
  *smallerSides(board: Board): Generator<Board> {
    for (let side = this.problem.sides.min; side < board.columns; side++) {
      for (const move of renumberings(board, side * side)) {
        yield this.board(side, renumbered(board.jumps, move));
      }
    }
  }

  /**
   * Yields boards made from scratch, starting with empty ones. If the failing board has jumps, it goes on to:
   * - every 2×2 board with one or two jumps, and every such 3×3 board too if `count` is at least `MANY_GUESSES`;
   * - `count` small random boards.
   */
  *outright({ columns: failingSide, jumps }: Board, count: number): Generator<Board> {
    const { min } = this.problem.sides;
    for (let side = min; side <= Math.max(failingSide, SMALL_SIDE); side++) yield this.board(side, []);
    if (jumps.length === 0) return;
    for (let side = min; side <= (count >= MANY_GUESSES ? 3 : 2); side++) yield* everyBoard(side, 2);
    for (let index = 0; index < count; index++) {
      const size = this.random.between(1, Math.min(jumps.length, MOST_JUMPS_OUTRIGHT));
      const largest = size === jumps.length ? Math.min(failingSide - 1, SMALL_SIDE) : SMALL_SIDE;
      const draft = new Draft(this.problem, this.random.between(3, largest), this.random);
      if (size > 2 && this.random.chance(0.3)) detour(draft, size - 2);
      else this.random.pick([tangle, tangle, scatter])(draft, size);
      yield draft.finish();
    }
  }

  /**
   * Yields `count` variations of the board, with one jump fewer or a smaller size, and jumps shifted at random.
   * Yields none if the board has no jumps, or more than `FEW_JUMPS`.
   */
  *nudged(board: Board, count: number): Generator<Board> {
    const oneJumpLess = board.jumps.map((_, index) => withoutJump(board, index));
    const smaller = [...oneJumpLess, ...this.smallerSides(board)];
    if (board.jumps.length === 0 || board.jumps.length > FEW_JUMPS) return;
    const nudge = (cell: number): number =>
      this.random.chance(0.3) ? cell + this.random.between(-DIE_FACES, DIE_FACES) : cell;
    for (let index = 0; index < count; index++) {
      const { columns: side, jumps } = this.random.pick(index % 2 === 0 ? oneJumpLess : smaller);
      yield this.board(side, renumbered(jumps, nudge));
    }
  }

  private board(side: number, jumps: readonly Jump[]): Board {
    return new Draft(this.problem, side, this.random).addAll(jumps).finish();
  }
}

/** Limits on shrinking. They are counts and not seconds, so that the result does not depend on the machine. */
export interface ShrinkBudget {
  /** The maximum number of batches of candidate boards to test. */
  readonly rounds: number;
  /** The maximum number of times that the failing board is replaced by a smaller one. */
  readonly gains: number;
  /** The maximum number of candidate boards to test in total. */
  readonly boards: number;
  /** How many random candidates are proposed at a time. */
  readonly guesses: number;
}

export interface Shrinking extends Target {
  readonly seed: number;
  readonly budget: ShrinkBudget;
  readonly signal: AbortSignal;
  /** Returns the first candidate that fails in the same way as the original board. */
  readonly findFailing: (candidates: readonly Board[]) => Board | undefined | Promise<Board | undefined>;
}

/** The smallest legal board found that still fails. */
export async function shrink(start: Board, shrinking: Shrinking): Promise<Board> {
  const { problem, seed, budget, signal, findFailing } = shrinking;
  const propose = new SmallerBoards(PROBLEMS[problem], new Random(seed, 'shrink'));
  const tried = new Set<string>();
  let best = start;
  let { rounds, gains } = budget;

  const improve = async (...proposals: Iterable<Board>[]): Promise<boolean> => {
    if (rounds === 0 || gains === 0 || tried.size >= budget.boards || signal.aborted) return false;
    const untried = new Map<string, Board>();
    for (const proposal of proposals) {
      for (const board of proposal) {
        if (bySize(board, best) >= 0) continue;
        const key = boardKey(board);
        if (!tried.has(key) && isLegalFor(shrinking, board)) untried.set(key, board);
      }
    }
    const candidates = [...untried.values()].sort(bySize).slice(0, budget.boards - tried.size);
    if (candidates.length === 0) return false;
    rounds--;
    await letOthersRun();
    const failing = await findFailing(candidates);
    for (const board of candidates.slice(0, failing && candidates.indexOf(failing) + 1)) tried.add(boardKey(board));
    if (!failing) return false;
    gains--;
    best = failing;
    return true;
  };

  await improve(propose.outright(best, budget.guesses));
  for (let improved = true; improved;) {
    improved =
      (await improve(propose.fewerJumps(best), propose.smallerSides(best))) ||
      (await improve(propose.nudged(best, budget.guesses), propose.outright(best, budget.guesses / 2)));
  }
  return best;
}
