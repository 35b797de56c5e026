// Facts about a board that decide how hard it is on a program.
import { UNREACHABLE, expansions, fewestMoves } from '../../core/bfs';
import { type Board, FIRST_CELL, type Size, destinations, lastCell } from '../../core/board';

export function isUnreachable(board: Board): boolean {
  return fewestMoves(board) === UNREACHABLE;
}

/** Whether following jump after jump from some cell would never end. */
export function hasRing(board: Board): boolean {
  const ends = destinations(board);
  const walkThatSaw = new Map<number, number>();
  return board.jumps.some(({ from }, walk) => {
    let cell: number | undefined = from;
    for (; cell !== undefined && !walkThatSaw.has(cell); cell = ends.get(cell)) walkThatSaw.set(cell, walk);
    return cell !== undefined && walkThatSaw.get(cell) === walk;
  });
}

/** Counts the shortest routes to all cells nearer than the goal. A search that queues duplicates walks every one. */
export function tiedRoutes(board: Board): number {
  const moves = fewestMoves(board);
  const routes = new Float64Array(lastCell(board) + 1);
  const distances = new Int32Array(lastCell(board) + 1);
  routes[FIRST_CELL] = 1;
  let total = 0;
  for (const { cell, distance, rolls } of expansions(board)) {
    if (distance >= moves) break;
    total += routes[cell];
    for (const { to, queued } of rolls) {
      if (queued) distances[to] = distance + 1;
      if (distances[to] === distance + 1) routes[to] += routes[cell];
    }
  }
  return total;
}

export function withoutJump(board: Board, index: number): Board {
  return { ...board, jumps: board.jumps.filter((_, other) => other !== index) };
}

/** Whether the answer changes when the jump at `index` is left out. */
export function jumpMatters(board: Board, index: number): boolean {
  return fewestMoves(withoutJump(board, index)) !== fewestMoves(board);
}

function jumpsInPlace({ jumps }: Board): number {
  return jumps.filter(({ from, to }) => from === to).length;
}

/** Orders boards by how easily a person follows them: the fewest jumps, the smallest side, then no jump to itself. */
export function bySize(a: Board, b: Board): number {
  return a.jumps.length - b.jumps.length || a.columns - b.columns || jumpsInPlace(a) - jumpsInPlace(b);
}

/** Two boards have the same key when they have the same size and the same jumps in the same order. */
export function boardKey({ cells, jumps }: Board): string {
  return `${cells} ${jumps.map(({ from, to }) => `${from}>${to}`).join(' ')}`;
}

/** Any board with a longer side counts as huge. The tables in `predict.ts` are sized for boards up to this side. */
export const USUAL_SIDE = 20;

/** A check can afford only a few such boards, since a right program may need seconds for each. */
export function isHuge({ columns }: Size): boolean {
  return columns > USUAL_SIDE;
}
