import { type Board, NO_JUMP } from './board';

/** Indices into the matrix, from 0, with row 0 at the top. */
interface Position {
  readonly row: number;
  readonly column: number;
}

/** Rows alternate direction, and the bottom one runs left to right. */
export function runsRightward(side: number, row: number): boolean {
  return (side - 1 - row) % 2 === 0;
}

export function cellAt(side: number, row: number, column: number): number {
  const stepsAlongRow = runsRightward(side, row) ? column : side - 1 - column;
  return (side - 1 - row) * side + stepsAlongRow + 1;
}

export function positionOf(side: number, cell: number): Position {
  const row = side - 1 - Math.floor((cell - 1) / side);
  const stepsAlongRow = (cell - 1) % side;
  return { row, column: runsRightward(side, row) ? stepsAlongRow : side - 1 - stepsAlongRow };
}

export function toMatrix({ side, jumps }: Board): number[][] {
  const matrix = Array.from({ length: side }, () => new Array<number>(side).fill(NO_JUMP));
  for (const { from, to } of jumps) {
    const { row, column } = positionOf(side, from);
    matrix[row][column] = to;
  }
  return matrix;
}
