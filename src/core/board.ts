/** A snake or a ladder: landing on `from` ends the move on `to`. */
export interface Jump {
  readonly from: number;
  readonly to: number;
}

/**
 * Cells 1..side² and their jumps. Every end is on the board and no two jumps share a start.
 * The jumps keep their written order, because a program can fail on the last pair alone.
 */
export interface Board {
  readonly side: number;
  readonly jumps: readonly Jump[];
}

export const FIRST_CELL = 1;
export const DIE_FACES = 6;
/** A matrix entry for a cell without a jump. */
export const NO_JUMP = -1;

export function lastCell(board: Board): number {
  return board.side * board.side;
}

export function isLadder(jump: Jump): boolean {
  return jump.to > jump.from;
}

export function isSnake(jump: Jump): boolean {
  return jump.to < jump.from;
}

/** Each jump's destination by its start. */
export function destinations(board: Board): Map<number, number> {
  return new Map(board.jumps.map(({ from, to }) => [from, to]));
}

/** The order of the jumps counts, as it does for a program that reads them. */
export function isSameBoard(one: Board, other: Board): boolean {
  return (
    one.side === other.side &&
    one.jumps.length === other.jumps.length &&
    one.jumps.every(({ from, to }, index) => from === other.jumps[index].from && to === other.jumps[index].to)
  );
}
