import { type Board, NO_JUMP } from '../core/board';
import type { Findings } from './findings';
import { TOO_WIDE } from './limits';
import { endsAreFree, foundMatrix, playableBoard, startIsFree } from './matrixBoard';
import { type MatrixScanner, NOT_AN_INTEGER } from './matrixScanner';
import { errorAt, spanOf, textOf } from './spans';
import type { FoundBoard } from './types';

/** `data`: the matrix is all that a file or a JSON case holds. `prose`: it stands among code or words. */
export type Setting = 'data' | 'prose';

const LOOK_BACK = 120;
const VARIABLE = /([a-z_]\w{0,40})["']?(?:\[\w{0,9}\]){0,2} ?(?:: ?[\w<>[\]&:; ]{1,40})?(?::=|=|:)[^=;]{0,60}$/i;
const OTHER_TABLE = /^_?(?:dp|memo|cache|dist|vis|seen|dirs?(?![a-z])|direction|delta|offset|kernel|d[xyrc])/i;
const BOARD_WORD = /(?:board|input|ladders?|输入|입력)[^;\n]{0,60}$/i;

function occurrences({ values, count }: MatrixScanner, value: number): number {
  let found = 0;
  for (let index = 0; index < count; index++) if (values[index] === value) found++;
  return found;
}

function introduction({ text, start }: MatrixScanner): string {
  const before = text.slice(Math.max(0, start - LOOK_BACK), start).trimEnd();
  return before.slice(before.lastIndexOf('\n') + 1);
}

/** A table of -1 and 1 alone may be directions or a fresh memo, and then its name says so. */
function isOtherTable(matrix: MatrixScanner, board: Board): boolean {
  if (board.jumps.some(({ to }) => to > 1) && board.side === 2) return false;
  return OTHER_TABLE.test(VARIABLE.exec(introduction(matrix))?.[1] ?? '');
}

function isPlayableAsMeant(matrix: MatrixScanner, board: Board): boolean {
  // Pairs of coordinates or steps are 2×2 matrices too.
  const free = board.side === 2 ? endsAreFree(matrix) : startIsFree(matrix, board.side);
  return free && !isOtherTable(matrix, board);
}

function isElided(matrix: MatrixScanner): boolean {
  return matrix.values
    .subarray(0, matrix.count)
    .some((value, index) => value === NOT_AN_INTEGER && /\.\.|…/.test(textOf(matrix.text, matrix.entrySpan(index))));
}

/** Whether a broken matrix in prose is so like a board that its author would want to know. */
function isClearlyMeant(matrix: MatrixScanner): boolean {
  const { rowCount, count } = matrix;
  if (matrix.ending !== 'closed' || rowCount < 2 || !startIsFree(matrix, matrix.rowLength(rowCount - 1))) return false;
  const nearlySquare = Math.abs(count - rowCount * rowCount) <= rowCount + 1;
  if (!nearlySquare || occurrences(matrix, NO_JUMP) * 2 < count || isElided(matrix)) return false;
  const before = introduction(matrix);
  if (OTHER_TABLE.test(VARIABLE.exec(before)?.[1] ?? '')) return false;
  return BOARD_WORD.test(before) || (count >= 8 && rowCount > 2 && occurrences(matrix, 0) === 0);
}

function isMeant(matrix: MatrixScanner, board: Board | undefined, setting: Setting, named: boolean): boolean {
  if (!named) return board !== undefined && endsAreFree(matrix);
  if (setting === 'data') return board !== undefined || (matrix.rowCount > 0 && occurrences(matrix, NO_JUMP) > 0);
  return board ? isPlayableAsMeant(matrix, board) : isClearlyMeant(matrix);
}

/** The matrix just scanned, if it is meant as a board. One that is too large is reported to `findings`. */
export function matrixAsBoard(matrix: MatrixScanner, setting: Setting, findings: Findings): FoundBoard | undefined {
  if (matrix.ending === 'too large') {
    const mostlyFree = occurrences(matrix, NO_JUMP) * 2 > matrix.count;
    if (mostlyFree) findings.faults.push(errorAt(spanOf(matrix.start, matrix.start + 1), TOO_WIDE));
    return undefined;
  }
  const board = playableBoard(matrix);
  return isMeant(matrix, board, setting, findings.named) ? foundMatrix(matrix, board, findings.named) : undefined;
}
