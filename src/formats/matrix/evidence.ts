// Decides whether a matrix is meant as a board, or is something else: directions, a memo, another problem's grid.
import { type Board, FIRST_CELL, NO_JUMP } from '../../core/board';
import { textIn } from '../../core/text';
import type { Findings } from '../findings';
import { MAX_SIDE, TOO_WIDE } from '../limits';
import { namesTheGame } from '../text/naming';
import { textBefore } from '../text/strings';
import type { FoundBoard } from '../types';
import { endsAreFree, foundMatrix, isEntry, isSquare, playableBoard } from './board';
import { NOT_AN_INTEGER, type ScannedMatrix } from './scanned';
import type { Slip } from './slips';

/** Where a matrix stands: alone in its file, as the input of a JSON case, or among code or words. */
export type Setting = 'alone' | 'case' | 'prose';

type Place = Pick<ScannedMatrix, 'text' | 'start'>;

const LOOK_BACK = 120;
/** A text longer than this may cover many problems, so a doubtful matrix counts only near a mention of the game. */
const LONG_TEXT = 50_000;
const BLOCK = 3000;
/** The name of a table that is not a board, just before a matrix: `int memo[2][2] = ` or `dirs = `. */
const OTHER_TABLE =
  /\b_?(?:dp|memo|cache|dist|vis|seen|dirs?\b|direction|delta|offset|kernel)\w{0,20}["']?(?:\[\w{0,9}\]){0,2} ?[:=][^;,]{0,60}$/i;
/** Matches an input that is not called `board`, as in `Input: grid =`. Such a matrix belongs to another problem. */
const OTHER_INPUT = /(?:input|输入)\W{1,20}(?!board)[a-z]\w{0,20} ?=\s*$/i;
const BOARD_WORD = /(?:board|input|ladders?|输入|입력)[^;]{0,60}$/i;

function occurrences({ values, count }: ScannedMatrix, value: number): number {
  let found = 0;
  for (let index = 0; index < count; index++) if (values[index] === value) found++;
  return found;
}

function isMostlyFree(matrix: ScannedMatrix): boolean {
  return occurrences(matrix, NO_JUMP) * 2 >= matrix.count;
}

/** Whether the bottom left entry is -1, as on every board that a judge gives. */
function startIsFree(matrix: ScannedMatrix): boolean {
  const length = matrix.rowCount > 1 ? matrix.rowLength(matrix.rowCount - 1) : 0;
  return length > 0 && matrix.ending === 'closed' && matrix.values[matrix.count - length] === NO_JUMP;
}

function hasOneWrongEntry({ entries, count, rowCount }: ScannedMatrix): boolean {
  return count === rowCount * rowCount && entries.filter((value) => !isEntry(value, count)).length === 1;
}

/** The text before the matrix on its own line or, if that is blank, the nearest line of text above. */
function introduction({ text, start }: Place): string {
  const before = textBefore(text, start, LOOK_BACK).trimEnd();
  return before.slice(before.lastIndexOf('\n') + 1);
}

function isOtherInput({ text, start }: Place): boolean {
  return OTHER_INPUT.test(textBefore(text, start, LOOK_BACK));
}

/** Whether a long text gives no sign of the game near the matrix. */
function isFarFromTheGame({ text, start }: Place, { namesGameNearBlock }: Findings): boolean {
  if (text.length < LONG_TEXT) return false;
  const block = Math.floor(start / BLOCK);
  if (!namesGameNearBlock.has(block)) {
    namesGameNearBlock.set(block, namesTheGame(textBefore(text, (block + 2) * BLOCK, 3 * BLOCK), ''));
  }
  return !namesGameNearBlock.get(block);
}

/** Whether to report errors in a broken matrix in code or prose. False if its context suggests it is not a board. */
function mayReportError(place: Place, findings: Findings): boolean {
  return !OTHER_TABLE.test(introduction(place)) && !isOtherInput(place) && !isFarFromTheGame(place, findings);
}

/** Whether a square matrix looks like a board whose only wrong entry is the one on cell 1. */
function hasSlipOnFirstCell(matrix: ScannedMatrix): boolean {
  const { entries, count, rowCount } = matrix;
  const first = count - rowCount;
  const others = entries.filter((_, index) => index !== first);
  if (!others.every((value) => isEntry(value, count)) || !others.some((value) => value > FIRST_CELL)) return false;
  if (BOARD_WORD.test(introduction(matrix)) && others.includes(NO_JUMP)) return true;
  // A 0 on cell 1 suggests a table of distances, not a typo.
  return rowCount > 2 && isMostlyFree(matrix) && textIn(matrix.text, matrix.entrySpan(first)) !== '0';
}

/** Whether a broken matrix looks enough like a board for its error to be reported. */
function resemblesBoard(matrix: ScannedMatrix): boolean {
  const { text, rowCount, count } = matrix;
  const isNearlySquare = Math.abs(count - rowCount * rowCount) <= rowCount + 1;
  const isEllipsis = (value: number, index: number): boolean =>
    value === NOT_AN_INTEGER && /\.\.|…/.test(textIn(text, matrix.entrySpan(index)));
  if (!isNearlySquare || matrix.entries.some(isEllipsis)) return false;
  const hasNoZero = occurrences(matrix, 0) === 0;
  return BOARD_WORD.test(introduction(matrix))
    ? isMostlyFree(matrix) || hasOneWrongEntry(matrix) || (rowCount > 2 && hasNoZero)
    : isMostlyFree(matrix) && rowCount > 2 && count >= 8 && (hasNoZero || (rowCount > 3 && hasOneWrongEntry(matrix)));
}

function isPlayableInProse(matrix: ScannedMatrix, { jumps, columns }: Board, findings: Findings): boolean {
  if (jumps.some(({ to }) => to > FIRST_CELL)) return columns !== 3 || !OTHER_TABLE.test(introduction(matrix));
  // From here on, every entry is -1 or 1. Direction lists, empty memo tables and other problems' grids look like that.
  const before = introduction(matrix);
  if (OTHER_TABLE.test(before) || (columns === 2 && !endsAreFree(matrix))) return false;
  return jumps.length === 0 || /board/i.test(before) || !isFarFromTheGame(matrix, findings);
}

function isMeantInProse(matrix: ScannedMatrix, board: Board | undefined, findings: Findings): boolean {
  if (matrix.ending !== 'closed' || matrix.rowCount < 2) return false;
  if (!startIsFree(matrix)) {
    if (isSquare(matrix)) return hasSlipOnFirstCell(matrix) && mayReportError(matrix, findings);
    // The last row does not start with -1. If its length differs from the first row's, the -1 may have been left out.
    const isLastRowOdd = matrix.rowLength(matrix.rowCount - 1) !== matrix.rowLength(0);
    if (!isLastRowOdd || !isMostlyFree(matrix)) return false;
  }
  if (board) return isPlayableInProse(matrix, board, findings) && !isOtherInput(matrix);
  return resemblesBoard(matrix) && mayReportError(matrix, findings);
}

function isMeant(matrix: ScannedMatrix, board: Board | undefined, setting: Setting, findings: Findings): boolean {
  if (!findings.named) return board !== undefined && endsAreFree(matrix);
  if (setting === 'prose') return isMeantInProse(matrix, board, findings);
  if (board) return (setting === 'alone' && !findings.onlyHeldBoard) || board.jumps.length < matrix.count;
  const isJustBegun = matrix.rowCount === 0 && matrix.count < 2 && matrix.text[matrix.end] !== ',';
  if (isJustBegun || occurrences(matrix, NO_JUMP) === 0) return false;
  return setting === 'alone' || startIsFree(matrix) || isMostlyFree(matrix) || hasOneWrongEntry(matrix);
}

/** Whether a matrix with one typo, such as a missing bracket, is meant as a board. */
export function isMeantDespiteSlip({ tokens, side, values }: Slip, setting: Setting, findings: Findings): boolean {
  const wrongEntries = values.filter((value) => !isEntry(value, side * side)).length;
  if (wrongEntries > 1 || !values.includes(NO_JUMP)) return false;
  if (setting !== 'prose') return true;
  const hasJump = values.some((value) => value > FIRST_CELL) && (side > 3 || !values.includes(0));
  return (hasJump || BOARD_WORD.test(introduction(tokens))) && mayReportError(tokens, findings);
}

/**
 * Whether a matrix that was too large to scan is meant as a board: its first row is too long, and mostly -1. Unless the
 * game is mentioned, the rest of the text must also be long enough to hold a board of the largest allowed size.
 */
function isOversizedBoard(matrix: ScannedMatrix, { named }: Findings): boolean {
  const hasRoom = matrix.text.length - matrix.start > 2 * MAX_SIDE * MAX_SIDE;
  return matrix.rowCount === 0 && isMostlyFree(matrix) && (named || hasRoom);
}

/** Returns the scanned matrix as a board, if it is meant as one. An oversized board gets an error in `findings`. */
export function matrixAsBoard(matrix: ScannedMatrix, setting: Setting, findings: Findings): FoundBoard | undefined {
  if (matrix.ending === 'too large') {
    if (isOversizedBoard(matrix, findings)) findings.refuse(matrix.start, TOO_WIDE);
    return undefined;
  }
  const board = playableBoard(matrix);
  if (isMeant(matrix, board, setting, findings)) return foundMatrix(matrix, board, findings);
  if (!findings.named && matrix.rowCount > 0) {
    findings.hasOtherMatrices = true;
    if (isMostlyFree(matrix)) findings.noteNearMiss(() => foundMatrix(matrix, board, findings));
  }
  return undefined;
}
