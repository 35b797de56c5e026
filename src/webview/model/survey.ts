import { type Expansion, type Solution, UNREACHABLE, expansions, solve } from '../../core/bfs';
import { type Board, DIE_FACES, FIRST_CELL, destinations } from '../../core/board';

/** A larger board is told in words. */
export const MAX_DRAWN_SIDE = 50;

/** All that the page works out about a board. */
export interface Survey {
  readonly board: Board;
  readonly solution: Solution;
  /** This and `dequeues` are empty for a board that is not drawn. */
  readonly destinations: ReadonlyMap<number, number>;
  readonly dequeues: readonly Expansion[];
}

export function isDrawn(board: Board): boolean {
  return board.side <= MAX_DRAWN_SIDE;
}

const surveys = new WeakMap<Board, Survey>();

export function surveyOf(board: Board): Survey {
  const survey = surveys.get(board) ?? {
    board,
    solution: solve(board),
    destinations: isDrawn(board) ? destinations(board) : new Map<number, number>(),
    dequeues: isDrawn(board) ? expansions(board) : [],
  };
  surveys.set(board, survey);
  return survey;
}

/** Whether a move can end on a cell, only land on it and be carried off by its jump, or never touch it. */
export type Reach = 'reached' | 'passed-through' | 'unreachable';

export function reachOf({ solution: { distances } }: Survey, cell: number): Reach {
  if (distances[cell] !== UNREACHABLE) return 'reached';
  const oneRollBack = distances.subarray(Math.max(FIRST_CELL, cell - DIE_FACES), cell);
  return oneRollBack.some((distance) => distance !== UNREACHABLE) ? 'passed-through' : 'unreachable';
}
