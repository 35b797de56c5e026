// Turns a scanned matrix into a board, or into the errors that keep it from being one.
import {
  type Board,
  FIRST_CELL,
  type Jump,
  NO_JUMP,
  cellAt,
  positionOf,
  runsRightward,
  square,
} from '../../core/board';
import { type Message, message } from '../../core/message';
import { PROBLEMS, type ProblemId, violations } from '../../core/problems';
import { brokenBoard, errorAt, warningAt, withChange } from '../faults';
import type { Findings } from '../findings';
import { MAX_FAULTS_PER_BOARD } from '../limits';
import { excerpt } from '../text/strings';
import type { Entry, Fault, FoundBoard, Layout } from '../types';
import { NOT_AN_INTEGER, type ScannedMatrix } from './scanned';

const SMALLEST_SIDE = 2;
const NO_FAULTS: readonly Fault[] = [];

export const MISSING_COMMA: Message = message('A comma is missing before this entry.');

export function notAnEntry(written: string, goal: number): Message {
  return message('{0} is not an integer. An entry is -1 or a cell from 1 to {1}.', written, goal);
}

export function isSquare(matrix: ScannedMatrix): boolean {
  const side = matrix.rowCount;
  for (let row = 0; row < side; row++) if (matrix.rowLength(row) !== side) return false;
  return matrix.ending === 'closed' && side >= SMALLEST_SIDE;
}

export function isEntry(value: number, goal: number): boolean {
  return value === NO_JUMP || (value >= FIRST_CELL && value <= goal);
}

function entryIndex(side: number, cell: number): number {
  const { row, column } = positionOf(square(side), cell);
  return row * side + column;
}

/** Whether cell 1 holds the entry 1. Nobody means a jump from 1 to 1, so it is a -1 that has lost its minus. */
function lacksFirstMinus({ values, rowCount: side }: ScannedMatrix): boolean {
  return values[entryIndex(side, FIRST_CELL)] === -NO_JUMP;
}

/** Converts a scanned matrix to a board, with its jumps in text order. Undefined if the matrix has an error. */
export function playableBoard(matrix: ScannedMatrix): Board | undefined {
  if (!isSquare(matrix) || matrix.entryWithoutComma >= 0 || lacksFirstMinus(matrix)) return undefined;
  const { values, rowCount: side, count: goal } = matrix;
  const size = square(side);
  const jumps: Jump[] = [];
  for (let row = 0, index = 0; row < side; row++) {
    const step = runsRightward(size, row) ? 1 : -1;
    for (let from = cellAt(size, row, 0), end = index + side; index < end; index++, from += step) {
      const to = values[index];
      if (to === NO_JUMP) continue;
      if (to < FIRST_CELL || to > goal) return undefined;
      jumps.push({ from, to });
    }
  }
  return { cells: goal, columns: side, jumps };
}

/** Whether no jump starts on the first or last cell of a square matrix. */
export function endsAreFree({ values, rowCount: side, count }: ScannedMatrix): boolean {
  return values[entryIndex(side, FIRST_CELL)] === NO_JUMP && values[entryIndex(side, count)] === NO_JUMP;
}

function findErrors(matrix: ScannedMatrix): Fault[] {
  const { rowCount, start, end, text } = matrix;
  if (matrix.ending !== 'closed') {
    const place = end < text.length ? end : start;
    const reason = message('The board breaks off. It needs rows of integers, and a bracket to close each.');
    return [errorAt({ start: place, end: place + 1 }, reason)];
  }
  if (matrix.entryWithoutComma >= 0) {
    return [errorAt(matrix.entrySpan(matrix.entryWithoutComma), MISSING_COMMA)];
  }
  if (isSquare(matrix)) return entryErrors(matrix);
  // An entry such as `-1-1` also shortens its row, so the entry is reported instead of the row's length.
  const garbled = matrix.entries.indexOf(NOT_AN_INTEGER);
  if (garbled < 0 || rowCount < SMALLEST_SIDE) return rowErrors(matrix);
  const span = matrix.entrySpan(garbled);
  return [errorAt(span, notAnEntry(excerpt(text, span), rowCount * rowCount))];
}

function rowErrors(matrix: ScannedMatrix): Fault[] {
  const { rowCount } = matrix;
  const lengths = Array.from({ length: rowCount }, (_, row) => matrix.rowLength(row));
  const usual = lengths.toSorted((a, b) => a - b)[rowCount >> 1] ?? 0;
  if (lengths.every((length) => length === usual)) {
    const text = message('This matrix is {0}×{1}, but a board is square and at least 2×2.', rowCount, usual);
    return [errorAt(matrix, text)];
  }
  const width = lengths.includes(rowCount) && rowCount <= 2 ? rowCount : usual;
  return lengths.flatMap((length, row) => {
    if (length === width) return [];
    const text =
      width === rowCount
        ? message('This row has length {0}, but a board of {1} rows needs {1} in each.', length, rowCount)
        : message('This row has length {0}, but most of the others have {1}.', length, width);
    return errorAt(matrix.rowSpan(row), text);
  });
}

function entryErrors(matrix: ScannedMatrix): Fault[] {
  const { values, count: goal } = matrix;
  const errors: Fault[] = [];
  for (let index = 0; index < goal && errors.length < MAX_FAULTS_PER_BOARD; index++) {
    const value = values[index];
    if (isEntry(value, goal)) continue;
    const span = matrix.entrySpan(index);
    const written = excerpt(matrix.text, span);
    const text =
      value === NOT_AN_INTEGER
        ? notAnEntry(written, goal)
        : message('{0} is off the board. An entry is -1 or a cell from 1 to {1}.', written, goal);
    errors.push(errorAt(span, text));
  }
  if (!lacksFirstMinus(matrix)) return errors;
  const span = matrix.entrySpan(entryIndex(matrix.rowCount, FIRST_CELL));
  const fault = errorAt(span, message('The minus is missing. No jump starts on cell 1, so its entry is -1.'));
  return [...errors, withChange(fault, String(NO_JUMP))];
}

function warnings(matrix: ScannedMatrix, board: Board, problem: ProblemId): readonly Fault[] {
  if (board.columns <= PROBLEMS[problem].sides.max && endsAreFree(matrix)) return NO_FAULTS;
  const firstBracket = { start: matrix.start, end: matrix.start + 1 };
  return violations(problem, board).map(({ message: text, jump }) => {
    const entry = jump && matrix.entrySpan(entryIndex(board.columns, board.jumps[jump.index].from));
    return warningAt(entry ?? firstBracket, text);
  });
}

function matrixLayout(matrix: ScannedMatrix, start: number, board: Board): Layout {
  const { columns: side, jumps } = board;
  matrix.scan(start);
  let nextJump = 0;
  const entries = Array.from({ length: matrix.count }, (_, index): Entry => {
    const entry = { cell: cellAt(board, Math.floor(index / side), index % side), span: matrix.entrySpan(index) };
    return matrix.values[index] === NO_JUMP ? entry : { ...entry, jump: jumps[nextJump++] };
  });
  return { entries, rows: Array.from({ length: side }, (_, row) => matrix.rowSpan(row)) };
}

/** Builds the reader's result for a scanned matrix. Without a valid `board`, the result holds the matrix's errors. */
export function foundMatrix(matrix: ScannedMatrix, board: Board | undefined, findings: Findings): FoundBoard {
  const { named, matrixProblem: problem } = findings;
  const { text, start, end } = matrix;
  const span = { start, end };
  if (!board) return brokenBoard(problem, span, findErrors(matrix).slice(0, MAX_FAULTS_PER_BOARD), named);
  // `matrix` is a scanner, and will have moved on by the time that `layout` is called. So `layout` makes a new one.
  const Scanner = matrix.constructor as new (text: string) => ScannedMatrix;
  const layout = (): Layout => matrixLayout(new Scanner(text), start, board);
  return { problem, span, board, faults: warnings(matrix, board, problem), named, layout };
}
