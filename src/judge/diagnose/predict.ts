import { UNREACHABLE, fewestMoves } from '../../core/bfs';
import type { Board } from '../../core/board';
import { hasRing } from '../boards/traits';
import { Game, type Step, misread } from './game';
import type { MistakeModel } from './mistakeModel';
import { SEARCHES } from './searches';

/** The last step of the route that a program with these habits finds. */
export function finalStep(game: Game, habits: MistakeModel): Step | undefined {
  return SEARCHES[habits.search ?? 'queue'](game, habits);
}

/** Programs that follow chains leave a ring of jumps in too many ways to model, if they leave it at all. */
function isBeyondModel(board: Board, habits: MistakeModel): boolean {
  return habits.chains === 'all' && hasRing(misread(board, habits) ?? board);
}

/** What a program with these habits answers; undefined where it finds no route, and so might do anything. */
export function predict(board: Board, habits: MistakeModel): number | undefined {
  const step = isBeyondModel(board, habits) ? undefined : finalStep(new Game(board, habits), habits);
  return step && step.count + (habits.countOffset ?? 0);
}

/** Whether these habits are sure to go wrong on the board. */
export function exposes(board: Board, habits: MistakeModel): boolean {
  return (predict(board, habits) ?? UNREACHABLE) !== fewestMoves(board) && !isBeyondModel(board, habits);
}
