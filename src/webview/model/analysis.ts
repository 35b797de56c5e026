import { type Move, type ShortestPaths, UNREACHABLE, solve } from '../../core/bfs';
import { type Board, DIE_FACES, destinations } from '../../core/board';
import { movesToReach } from '../../core/distances';
import { MAX_DRAWN_SIDE } from '../../protocol';

/** All that the page works out about a board. */
export interface BoardAnalysis {
  readonly board: Board;
  readonly solution: ShortestPaths;
  /** Empty for a board that is not drawn. */
  readonly destinations: ReadonlyMap<number, number>;
}

export function isDrawn(board: Board): boolean {
  return board.side <= MAX_DRAWN_SIDE;
}

const analyses = new WeakMap<Board, BoardAnalysis>();

export function analysisOf(board: Board): BoardAnalysis {
  const analysis = analyses.get(board) ?? {
    board,
    solution: solve(board),
    destinations: isDrawn(board) ? destinations(board) : new Map<number, number>(),
  };
  analyses.set(board, analysis);
  return analysis;
}

/** Whether a move can end on a cell, only land on it and be carried off by its jump, or never touch it. */
export type Reach = 'reached' | 'passed-through' | 'unreachable';

export function reachOf({ solution }: BoardAnalysis, cell: number): Reach {
  if (solution.distances[cell] !== UNREACHABLE) return 'reached';
  return movesToReach(solution, cell) === UNREACHABLE ? 'unreachable' : 'passed-through';
}

/** A best route to a cell. Where moves only pass through it, the last one lands there and takes its jump. */
export function routeOnto(analysis: BoardAnalysis, cell: number): Move[] {
  const { solution, destinations } = analysis;
  if (reachOf(analysis, cell) !== 'passed-through') return solution.routeTo(cell);
  const from = solution.distances.indexOf(movesToReach(solution, cell) - 1, Math.max(0, cell - DIE_FACES));
  return [...solution.routeTo(from), { from, roll: cell - from, landed: cell, to: destinations.get(cell) ?? cell }];
}
