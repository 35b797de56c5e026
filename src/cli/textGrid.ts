import { type Board, cellAt, destinations, rowCount } from '../core/board';

/** Draws the board as text, one string for each row. A cell shows its number and any jump's end, as in `2→15`. */
export function textGrid(board: Board): string[] {
  const ends = destinations(board);
  const indices = Array.from({ length: board.columns }, (_, index) => index);
  const rows = Array.from({ length: rowCount(board) }, (_, row) => indices.map((column) => cellAt(board, row, column)));
  const jumpOf = (cell: number): string => (ends.has(cell) ? `→${ends.get(cell)}` : '');
  const numberWidth = String(board.cells).length;
  const jumpWidths = indices.map((column) => Math.max(...rows.map((cells) => jumpOf(cells[column]).length)));
  return rows.map((cells) =>
    cells
      .map((cell, column) => String(cell).padStart(numberWidth) + jumpOf(cell).padEnd(jumpWidths[column]))
      .join('  ')
      .trimEnd(),
  );
}
