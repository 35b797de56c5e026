// What the lens, the hover and the grid each say about a number of moves.
import { type ShortestPaths, UNREACHABLE } from './bfs';
import { DIE_FACES, FIRST_CELL } from './board';
import { type Message, message } from './message';

export function describeAnswer(moves: number): Message {
  if (moves === UNREACHABLE) return message('Unreachable (-1)');
  return moves === 1 ? message('1 move') : message('{0} moves', moves);
}

/** No move ends on a jump's start, so for a reader the roll that lands there counts as reaching it. */
export function movesToReach({ distances }: ShortestPaths, cell: number): number {
  const before = Array.from(distances.subarray(Math.max(FIRST_CELL, cell - DIE_FACES), cell));
  const ways = [distances[cell], ...before.map((moves) => (moves === UNREACHABLE ? moves : moves + 1))];
  const possible = ways.filter((moves) => moves !== UNREACHABLE);
  return possible.length > 0 ? Math.min(...possible) : UNREACHABLE;
}

export function describeDistance(moves: number): Message {
  if (moves === UNREACHABLE) return message('It cannot be reached from the start.');
  return moves === 1 ? message('1 move from the start.') : message('{0} moves from the start.', moves);
}
