import { UNREACHABLE, fewestMoves } from '../../core/bfs';
import type { Board } from '../../core/board';
import { hasRing } from '../boards/traits';
import { Game, type RouteStep, misread } from './game';
import type { MistakeModel } from './mistakeModel';
import { SEARCHES } from './searches';

/** The last step of the route that the model finds. */
export function finalStep(game: Game, model: MistakeModel): RouteStep | undefined {
  return SEARCHES[model.search ?? 'queue'](game, model);
}

/** Programs that follow chains leave a ring of jumps in too many ways to model, if they leave it at all. */
function isBeyondModel(board: Board, model: MistakeModel): boolean {
  return model.chains === 'all' && hasRing(misread(board, model) ?? board);
}

/** What the model answers; undefined where it finds no route, and so might do anything. */
export function predict(board: Board, model: MistakeModel): number | undefined {
  const step = isBeyondModel(board, model) ? undefined : finalStep(new Game(board, model), model);
  return step && step.count + (model.countOffset ?? 0);
}

/** Whether the model is sure to go wrong on the board. */
export function exposes(board: Board, model: MistakeModel): boolean {
  return (predict(board, model) ?? UNREACHABLE) !== fewestMoves(board) && !isBeyondModel(board, model);
}
