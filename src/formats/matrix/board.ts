import { type Board, FIRST_CELL, type Jump, NO_JUMP } from '../../core/board';
import { message } from '../../core/message';
import { cellAt, positionOf, runsRightward } from '../../core/numbering';
import { PROBLEMS, violations } from '../../core/problems';
import { MAX_FAULTS_PER_BOARD } from '../limits';
import { MatrixScanner, NOT_AN_INTEGER } from './scanner';
import { NO_LAYOUT, errorAt, warningAt } from '../faults';
import { excerpt, spanOf } from '../text/spans';
import type { Entry, Fault, FoundBoard, Layout } from '../types';

const SMALLEST_SIDE = PROBLEMS.leetcode.sides.min;
const NO_FAULTS: readonly Fault[] = [];

function isSquare(matrix: MatrixScanner): boolean {
  const side = matrix.rowCount;
  for (let row = 0; row < side; row++) if (matrix.rowLength(row) !== side) return false;
  return matrix.ending === 'closed' && side >= SMALLEST_SIDE;
}

export function isEntry(value: number, goal: number): boolean {
  return value === NO_JUMP || (value >= FIRST_CELL && value <= goal);
}

function entryIndex(side: number, cell: number): number {
  const { row, column } = positionOf(side, cell);
  return row * side + column;
}

/** The board that the scanned matrix spells, with its jumps in text order; undefined when it is broken. */
export function playableBoard(matrix: MatrixScanner): Board | undefined {
  if (!isSquare(matrix) || matrix.entryWithoutComma >= 0) return undefined;
  const { values, rowCount: side, count: goal } = matrix;
  const jumps: Jump[] = [];
  for (let row = 0, index = 0; row < side; row++) {
    const step = runsRightward(side, row) ? 1 : -1;
    for (let from = cellAt(side, row, 0), end = index + side; index < end; index++, from += step) {
      const to = values[index];
      if (to === NO_JUMP) continue;
      if (to < FIRST_CELL || to > goal) return undefined;
      jumps.push({ from, to });
    }
  }
  return { side, jumps };
}

/** Whether a square matrix has no jump on its first or last cell. */
export function endsAreFree({ values, rowCount: side, count }: MatrixScanner): boolean {
  return values[entryIndex(side, FIRST_CELL)] === NO_JUMP && values[entryIndex(side, count)] === NO_JUMP;
}

function shapeErrors(matrix: MatrixScanner): Fault[] {
  const { rowCount, start, end, text } = matrix;
  if (matrix.ending !== 'closed') {
    const place = matrix.ending !== 'unclosed' && end < text.length ? spanOf(end, end + 1) : spanOf(start, start + 1);
    return [errorAt(place, message('The board breaks off. It needs rows of integers, and a bracket to close each.'))];
  }
  if (matrix.entryWithoutComma >= 0) {
    return [errorAt(matrix.entrySpan(matrix.entryWithoutComma), message('A comma is missing before this entry.'))];
  }
  const rows = Array.from({ length: rowCount }, (_, row) => row);
  const width = matrix.rowLength(0);
  if (rowCount < SMALLEST_SIDE || (width !== rowCount && rows.every((row) => matrix.rowLength(row) === width))) {
    const text = message('This matrix is {0}×{1}, but a board is square and at least 2×2.', rowCount, width);
    return [errorAt(spanOf(start, end), text)];
  }
  return rows
    .filter((row) => matrix.rowLength(row) !== rowCount)
    .map((row) =>
      errorAt(
        matrix.rowSpan(row),
        message('This row has length {0}, but a board of {1} rows needs {1} in each.', matrix.rowLength(row), rowCount),
      ),
    );
}

function entryErrors(matrix: MatrixScanner): Fault[] {
  const { values, count: goal } = matrix;
  const errors: Fault[] = [];
  for (let index = 0; index < goal && errors.length < MAX_FAULTS_PER_BOARD; index++) {
    const value = values[index];
    if (isEntry(value, goal)) continue;
    const span = matrix.entrySpan(index);
    const written = excerpt(matrix.text, span);
    const text =
      value === NOT_AN_INTEGER
        ? message('{0} is not an integer. An entry is -1 or a cell from 1 to {1}.', written, goal)
        : message('{0} is off the board. An entry is -1 or a cell from 1 to {1}.', written, goal);
    errors.push(errorAt(span, text));
  }
  return errors;
}

function warnings(matrix: MatrixScanner, board: Board): readonly Fault[] {
  if (board.side <= PROBLEMS.leetcode.sides.max && endsAreFree(matrix)) return NO_FAULTS;
  return violations('leetcode', board).map(({ message: text, jump }) =>
    warningAt(
      jump
        ? matrix.entrySpan(entryIndex(board.side, board.jumps[jump.index].from))
        : spanOf(matrix.start, matrix.start + 1),
      text,
    ),
  );
}

function matrixLayout(text: string, start: number, { side, jumps }: Board): Layout {
  const matrix = new MatrixScanner(text);
  matrix.scan(start);
  let nextJump = 0;
  const entries = Array.from({ length: matrix.count }, (_, index): Entry => {
    const entry = { cell: cellAt(side, Math.floor(index / side), index % side), span: matrix.entrySpan(index) };
    return matrix.values[index] === NO_JUMP ? entry : { ...entry, jump: jumps[nextJump++] };
  });
  return { entries, rows: Array.from({ length: side }, (_, row) => matrix.rowSpan(row)) };
}

/** The scanned matrix as a found board. `board` is what `playableBoard` made of it. */
export function foundMatrix(matrix: MatrixScanner, board: Board | undefined, named: boolean): FoundBoard {
  const { text, start } = matrix;
  const span = spanOf(start, matrix.end);
  if (board) {
    const faults = warnings(matrix, board);
    return { problem: 'leetcode', span, board, faults, named, layout: () => matrixLayout(text, start, board) };
  }
  const shape = shapeErrors(matrix).slice(0, MAX_FAULTS_PER_BOARD);
  const faults = shape.length > 0 ? shape : entryErrors(matrix);
  return { problem: 'leetcode', span, faults, named, layout: () => NO_LAYOUT };
}
