import { type Board, FIRST_CELL, NO_JUMP } from '../../core/board';
import type { Findings } from '../findings';
import { MAX_SIDE, TOO_WIDE } from '../limits';
import { endsAreFree, foundMatrix, isEntry, playableBoard } from './board';
import { type MatrixScanner, NOT_AN_INTEGER } from './scanner';
import { namesTheGame } from '../text/naming';
import { errorAt } from '../faults';
import { spanOf, textOf } from '../text/spans';
import type { FoundBoard } from '../types';

/** Where a matrix stands: as all that a file holds, as the input of a JSON case, or among code or words. */
export type Setting = 'alone' | 'case' | 'prose';

const LOOK_BACK = 120;
/** A text longer than this may hold many problems, and then what is near a matrix says more than the file's name. */
const LONG_TEXT = 50_000;
const NEIGHBOURHOOD = 3000;
const OTHER_TABLE =
  /\b_?(?:dp|memo|cache|dist|vis|seen|dirs?\b|direction|delta|offset|kernel)\w{0,20}["']?(?:\[\w{0,9}\]){0,2} ?[:=][^;,]{0,60}$/i;
const BOARD_WORD = /(?:board|input|ladders?|输入|입력)[^;]{0,60}$/i;

function occurrences({ values, count }: MatrixScanner, value: number): number {
  let found = 0;
  for (let index = 0; index < count; index++) if (values[index] === value) found++;
  return found;
}

function isMostlyFree(matrix: MatrixScanner): boolean {
  return occurrences(matrix, NO_JUMP) * 2 >= matrix.count;
}

/** Whether the bottom left entry is -1, as on every board that a judge gives. */
function startIsFree(matrix: MatrixScanner): boolean {
  const length = matrix.rowCount > 1 ? matrix.rowLength(matrix.rowCount - 1) : 0;
  const hasLastRow = matrix.ending === 'closed' || matrix.ending === 'unclosed';
  return length > 0 && hasLastRow && matrix.values[matrix.count - length] === NO_JUMP;
}

/** The last line of text before the matrix. */
function introduction({ text, start }: MatrixScanner): string {
  const before = text.slice(Math.max(0, start - LOOK_BACK), start).trimEnd();
  return before.slice(before.lastIndexOf('\n') + 1);
}

/** Whether a long text gives no sign of the game near the matrix. */
function isFarFromTheGame({ text, start }: MatrixScanner, findings: Findings): boolean {
  if (text.length < LONG_TEXT) return false;
  const block = Math.floor(start / NEIGHBOURHOOD);
  if (!findings.namesGameInBlock.has(block)) {
    const around = text.slice(Math.max(0, block - 1) * NEIGHBOURHOOD, (block + 2) * NEIGHBOURHOOD);
    findings.namesGameInBlock.set(block, namesTheGame(around, ''));
  }
  return !findings.namesGameInBlock.get(block);
}

function isPlayableInProse(matrix: MatrixScanner, board: Board, findings: Findings): boolean {
  if (!startIsFree(matrix)) return false;
  if (board.jumps.some(({ to }) => to > FIRST_CELL)) return board.side !== 3 || !OTHER_TABLE.test(introduction(matrix));
  // Of -1 and 1 alone are directions, fresh memo tables and the grids of other problems.
  const before = introduction(matrix);
  if (OTHER_TABLE.test(before) || (board.side === 2 && !endsAreFree(matrix))) return false;
  return board.jumps.length === 0 || /board/i.test(before) || !isFarFromTheGame(matrix, findings);
}

function isAbridged(matrix: MatrixScanner): boolean {
  return matrix.values
    .subarray(0, matrix.count)
    .some((value, index) => value === NOT_AN_INTEGER && /\.\.|…/.test(textOf(matrix.text, matrix.entrySpan(index))));
}

/** Whether a broken matrix in prose is so like a board that its author would want to know. */
function isBrokenInProse(matrix: MatrixScanner, findings: Findings): boolean {
  const { rowCount, count } = matrix;
  const nearlySquare = Math.abs(count - rowCount * rowCount) <= rowCount + 1;
  if (!startIsFree(matrix) || !nearlySquare || !isMostlyFree(matrix) || isAbridged(matrix)) return false;
  const before = introduction(matrix);
  const looksLikeOne = BOARD_WORD.test(before) || (rowCount > 2 && count >= 8 && occurrences(matrix, 0) === 0);
  return looksLikeOne && !OTHER_TABLE.test(before) && !isFarFromTheGame(matrix, findings);
}

function hasOneSlip({ values, count, rowCount }: MatrixScanner): boolean {
  return (
    count === rowCount * rowCount && values.subarray(0, count).filter((value) => !isEntry(value, count)).length === 1
  );
}

function isMeant(matrix: MatrixScanner, board: Board | undefined, setting: Setting, findings: Findings): boolean {
  if (!findings.named) return board !== undefined && endsAreFree(matrix);
  if (setting === 'prose')
    return board ? isPlayableInProse(matrix, board, findings) : isBrokenInProse(matrix, findings);
  if (board) return setting === 'alone' || board.jumps.length < matrix.count;
  if (matrix.rowCount === 0 && matrix.count < 2) return false;
  if (occurrences(matrix, NO_JUMP) === 0) return false;
  return setting === 'alone' || startIsFree(matrix) || isMostlyFree(matrix) || hasOneSlip(matrix);
}

/** As opposed to a long list of short rows or, in an unnamed text, a few long rows. */
function isOversizedBoard(matrix: MatrixScanner, { named }: Findings): boolean {
  const hasRoom = matrix.text.length - matrix.start > 2 * MAX_SIDE * MAX_SIDE;
  return matrix.rowCount === 0 && isMostlyFree(matrix) && (named || hasRoom);
}

/** The matrix just scanned, if it is meant as a board. One that is too large is reported to `findings`. */
export function matrixAsBoard(matrix: MatrixScanner, setting: Setting, findings: Findings): FoundBoard | undefined {
  if (matrix.ending === 'too large') {
    if (isOversizedBoard(matrix, findings)) findings.refuse(errorAt(spanOf(matrix.start, matrix.start + 1), TOO_WIDE));
    return undefined;
  }
  const board = playableBoard(matrix);
  if (isMeant(matrix, board, setting, findings)) return foundMatrix(matrix, board, findings.named);
  if (!findings.named && matrix.rowCount > 0) {
    findings.hasOtherMatrices = true;
    if (isMostlyFree(matrix)) findings.noteNearMiss(() => foundMatrix(matrix, board, false));
  }
  return undefined;
}
