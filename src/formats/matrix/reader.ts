// Finds the boards that are written as matrices in brackets.
import { brokenBoard } from '../faults';
import type { Findings } from '../findings';
import { betweenTitleAnd, searchFrom, textBefore } from '../text/strings';
import type { FoundBoard } from '../types';
import { isSquare } from './board';
import { type Setting, isMeantDespiteSlip, matrixAsBoard } from './evidence';
import { LooseRowsScanner, MatrixScanner } from './scanner';
import { findSlip, slipError } from './slips';

const AFTER_A_ROW = /[\]}.…]\s*,[\s/#*>]*$/;
/** Matches the character before a `[` that indexes something, as in `board[-1][-1]`, and so opens no row. */
const INDEXED = /[\w\])]/;
const LABEL = /^\s*(?:(?:input|입력|输入) ?:\s*)?(?:board\s*[=:]\s*)?$/i;
/** Matches text that looks like the rest of a matrix, such as `3], [-1, -1]]`, left unread after a typo. */
const REST_OF_MATRIX = /^(?![^]*(?:\p{L}{2}|\[\s*\[|\.\.|[…\\<&]))[^]*\]\s*$/u;
/** Among words or code, a bracket is scanned only if a -1 seems to follow within this many characters. */
const REACH = 4000;
/** A rejected matrix is rescanned for boards inside it. Rescanning stops after about this many passes of the text. */
const MOST_RESCANS = 4;

/**
 * Reads the board that starts at a bracket.
 * 1. It scans a matrix. It stops there if that is a well-formed square, or if the text does not name the game.
 * 2. Otherwise it looks for one typo that would explain the broken matrix.
 * 3. Failing that, the bracket may open the first of several rows that have no outer bracket.
 */
export class MatrixReader {
  /** The scanner, which holds the matrix from the latest call of `boardAt`. */
  readonly matrix: MatrixScanner;
  private looseRows: LooseRowsScanner | undefined;
  /** Where the last scanned matrix ends, so that one of its rows is not mistaken for the start of another matrix. */
  private rowsEnd = 0;

  constructor(
    private readonly text: string,
    private readonly findings: Findings,
  ) {
    this.matrix = new MatrixScanner(text);
  }

  /** The board that starts at this bracket, if any. Calls must come in text order. */
  boardAt(start: number, setting: Setting): FoundBoard | undefined {
    const { matrix, findings, text } = this;
    matrix.scan(start);
    const mayBeRow = matrix.count === 0;
    const found = mayBeRow ? undefined : matrixAsBoard(matrix, setting, findings);
    if (!findings.named || matrix.ending === 'too large' || (mayBeRow && start < this.rowsEnd)) return found;
    const isClosed = matrix.ending === 'closed';
    if (matrix.rowCount > 0 && (isClosed || text[matrix.rowSpan(0).start] === text[start])) this.rowsEnd = matrix.end;
    const hasAllCommas = matrix.entryWithoutComma < 0;
    if (isSquare(matrix) && hasAllCommas) return found;
    if (mayBeRow && AFTER_A_ROW.test(textBefore(text, start, 80))) return undefined;

    const slip = findSlip(text, start);
    if (!slip || !isMeantDespiteSlip(slip, setting, findings)) {
      return mayBeRow ? this.looseRowsAt(start, setting) : found;
    }
    const error = slipError(slip);
    // The scanner and `findSlip` both found an error here. Keep the scanner's, unless `findSlip`'s has a quick fix.
    if (found && isClosed && hasAllCommas && matrix.end === slip.end && !error.fix) return found;
    return brokenBoard(findings.matrixProblem, { start, end: slip.end }, [error], true);
  }

  private looseRowsAt(start: number, setting: Setting): FoundBoard | undefined {
    if (this.text[start] === '(' || INDEXED.test(this.text.charAt(start - 1))) return undefined;
    const rows = (this.looseRows ??= new LooseRowsScanner(this.text));
    rows.scan(start);
    if (rows.rowCount < 2 || rows.rowLength(0) < 2) return undefined;
    this.rowsEnd = rows.end;
    // If the rows make no square they may be unrelated lists, so apply the stricter `prose` test for a board.
    return matrixAsBoard(rows, isSquare(rows) ? setting : 'prose', this.findings);
  }
}

/** Reads a text that is a single matrix, with at most a title and `board =` before it. Undefined for other texts. */
export function loneMatrix(view: string, findings: Findings): FoundBoard | undefined {
  const start = view.slice(0, REACH / 2).search(/\[\s{0,200}\[/);
  if (start < 0 || !LABEL.test(betweenTitleAnd(view, start))) return undefined;
  const found = new MatrixReader(view, findings).boardAt(start, 'alone');
  if (!found) return undefined;
  const rest = view.slice(found.span.end);
  const isRestOfMatrix = !found.board && rest.length < REACH && REST_OF_MATRIX.test(rest);
  return isRestOfMatrix || /^[;,]?\s*$/.test(rest) ? found : undefined;
}

/** Finds the boards written as matrices in brackets. It assumes that the text is about Snakes and Ladders. */
export function matricesInText(view: string, findings: Findings): FoundBoard[] {
  const boards: FoundBoard[] = [];
  const reader = new MatrixReader(view, findings);
  const { matrix } = reader;
  let allowance = MOST_RESCANS * Math.max(view.length, 1_000_000);
  for (let at = 0, freeCell = -1; boards.length < findings.wanted;) {
    if (freeCell < at) freeCell = searchFrom(/-[1\s]/g, view, at);
    const start = searchFrom(/[[{(]/g, view, Math.max(at, freeCell - REACH));
    if (freeCell === view.length || start === view.length) break;
    const found = reader.boardAt(start, 'prose');
    if (found) boards.push(found);
    allowance -= matrix.end - start;
    // A rejected matrix may have a board inside it, so the search resumes just after its first bracket.
    at = found?.span.end ?? (allowance < 0 || matrix.ending === 'too large' ? matrix.end : start + 1);
  }
  return boards;
}
