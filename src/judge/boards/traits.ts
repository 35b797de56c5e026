// Properties of a board that make it easy or hard for a program.
import { UNREACHABLE, expansions, fewestMoves } from '../../core/bfs';
import { type Board, FIRST_CELL, type Size, destinations, lastCell } from '../../core/board';

export function isUnreachable(board: Board): boolean {
  return fewestMoves(board) === UNREACHABLE;
}

/** Whether some jumps form a cycle, such as 5→9 and 9→5. */
export function hasRing(board: Board): boolean {
  const ends = destinations(board);
  const walkThatSaw = new Map<number, number>();
  return board.jumps.some(({ from }, walk) => {
    let cell: number | undefined = from;
    for (; cell !== undefined && !walkThatSaw.has(cell); cell = ends.get(cell)) walkThatSaw.set(cell, walk);
    return cell !== undefined && walkThatSaw.get(cell) === walk;
  });
}

/**
 * Estimates the work of a BFS that may queue a cell more than once. Such a search follows every shortest route to
 * every cell, so this counts those routes, for the cells that take fewer moves than the goal.
 */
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

/** Sorts the simplest board first: fewest jumps, then shortest side, then fewest jumps from a cell to itself. */
export function bySize(a: Board, b: Board): number {
  return a.jumps.length - b.jumps.length || a.columns - b.columns || jumpsInPlace(a) - jumpsInPlace(b);
}

/** Two boards have the same key when they have the same size and the same jumps in the same order. */
export function boardKey({ cells, jumps }: Board): string {
  return `${cells} ${jumps.map(({ from, to }) => `${from}>${to}`).join(' ')}`;
}

/** A board larger than 20×20 counts as huge. The tables in `predict.ts` have room only for boards up to this size. */
export const USUAL_SIDE = 20;

/** A check runs only a few huge boards, since even a right program may need seconds for each. */
export function isHuge({ columns }: Size): boolean {
  return columns > USUAL_SIDE;
}
