/** A snake or a ladder: landing on `from` ends the move on `to`. */
export interface Jump {
  readonly from: number;
  readonly to: number;
}

/** How many cells a board has, and in how many columns they are drawn. The top row may be short. */
export interface Size {
  readonly cells: number;
  readonly columns: number;
}

/**
 * A board's cells, counted from 1, and its jumps. Every jump starts and ends on the board, and no two share a start.
 * The jumps keep their written order, because a faulty program may mishandle only the last one in the list.
 */
export interface Board extends Size {
  readonly jumps: readonly Jump[];
}

export const FIRST_CELL = 1;
export const DIE_FACES = 6;
/** A matrix entry for a cell without a jump. */
export const NO_JUMP = -1;

export function square(side: number): Size {
  return { cells: side * side, columns: side };
}

export function lastCell({ cells }: Size): number {
  return cells;
}

export function rowCount({ cells, columns }: Size): number {
  return Math.ceil(cells / columns);
}

/** The size as rows by columns, such as `5×6`. */
export function sizeText(size: Size): string {
  return `${rowCount(size)}×${size.columns}`;
}

export function isLadder(jump: Jump): boolean {
  return jump.to > jump.from;
}

export function isSnake(jump: Jump): boolean {
  return jump.to < jump.from;
}

/** A map from each jump's start to its end. */
export function destinations(board: Board): Map<number, number> {
  return new Map(board.jumps.map(({ from, to }) => [from, to]));
}

/** Boards with the same jumps in another order count as different, since order can change a faulty program's answer. */
export function isSameBoard(one: Board, other: Board): boolean {
  return (
    one.cells === other.cells &&
    one.jumps.length === other.jumps.length &&
    one.jumps.every(({ from, to }, index) => from === other.jumps[index].from && to === other.jumps[index].to)
  );
}

/** Indices into the matrix, from 0, with row 0 at the top. */
interface Position {
  readonly row: number;
  readonly column: number;
}

/** Rows alternate direction, and the bottom one runs left to right. */
export function runsRightward(size: Size, row: number): boolean {
  return (rowCount(size) - 1 - row) % 2 === 0;
}

/** The number of the cell at a row and column. If the top row is short, the result may be past the last cell. */
export function cellAt(size: Size, row: number, column: number): number {
  const stepsAlongRow = runsRightward(size, row) ? column : size.columns - 1 - column;
  return (rowCount(size) - 1 - row) * size.columns + stepsAlongRow + 1;
}

export function positionOf(size: Size, cell: number): Position {
  const row = rowCount(size) - 1 - Math.floor((cell - 1) / size.columns);
  const stepsAlongRow = (cell - 1) % size.columns;
  return { row, column: runsRightward(size, row) ? stepsAlongRow : size.columns - 1 - stepsAlongRow };
}

export function toMatrix(board: Board): number[][] {
  const matrix = Array.from({ length: rowCount(board) }, () => new Array<number>(board.columns).fill(NO_JUMP));
  for (const { from, to } of board.jumps) {
    const { row, column } = positionOf(board, from);
    matrix[row][column] = to;
  }
  return matrix;
}
