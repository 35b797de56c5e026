import type { Findings } from '../findings';
import { endOf } from '../text/spans';
import { lineStartAt, matchAt } from '../text/strings';
import { titleEnd } from '../text/title';
import type { FoundBoard } from '../types';
import { BareRowsScanner, bareRowAt } from './bareRows';
import { matrixAsBoard } from './evidence';
import { MatrixReader } from './reader';

const OPENER = /[[{(]/g;
const FIRST_ROWS = /\[\s{0,200}\[/;
const LABEL = /^\s*(?:(?:input|입력|输入) ?:\s*)?(?:board\s*[=:]\s*)?$/i;
const NOTHING = /^[;,]?\s*$/;
/** What is left of a matrix that broke off: no word, no markup and no further matrix. */
const REST_OF_MATRIX = /^(?![^]*(?:\p{L}{2}|\[\s*\[|\.\.|[…\\<&]))[^]*\]\s*$/u;
const HEAD = 2000;
/** How many times over the text may be scanned in vain, before the search stops looking inside what it has scanned. */
const RESCANS = 4;
/** Every board has a -1, and a matrix with none this near its opening bracket is not worth scanning. */
const REACH = 4000;
const FREE_CELL = /-[1\s]/g;
const BARE_FREE_CELL = /-1(?:[ \t,;|]{1,40}\S{0,2}\d|(?<=\d\S?[ \t,;|]{1,40}-1)(?![\]})]))/g;
const LINE_END = /[\r\n]/g;

/** The matrix of a text that holds nothing else but a title and `board =`. */
export function loneMatrix(view: string, findings: Findings): FoundBoard | undefined {
  const start = view.slice(0, HEAD).search(FIRST_ROWS);
  if (start < 0 || !LABEL.test(view.slice(titleEnd(view, start), start))) return undefined;
  const found = new MatrixReader(view, findings).boardAt(start, 'alone');
  if (!found) return undefined;
  const rest = view.slice(endOf(found.span));
  return NOTHING.test(rest) || (!found.board && rest.length < REACH && REST_OF_MATRIX.test(rest)) ? found : undefined;
}

function search(pattern: RegExp, view: string, from: number): number {
  return matchAt(pattern, view, from)?.index ?? Infinity;
}

/** Every matrix with brackets in a named text that is meant as a board. */
export function matricesInText(view: string, findings: Findings): FoundBoard[] {
  const boards: FoundBoard[] = [];
  const reader = new MatrixReader(view, findings);
  const { matrix } = reader;
  let allowance = RESCANS * view.length + HEAD * HEAD;
  let freeCell = -1;
  for (let at = 0; boards.length < findings.wanted;) {
    if (freeCell < at) freeCell = search(FREE_CELL, view, at);
    if (freeCell === Infinity) break;
    const start = search(OPENER, view, Math.max(at, freeCell - REACH));
    if (start === Infinity) break;
    const found = reader.boardAt(start, 'prose');
    // What was skipped as a comment may hold a board of its own.
    allowance -= matrix.end - start;
    if (found) boards.push(found);
    at = found ? endOf(found.span) : allowance < 0 || matrix.ending === 'too large' ? matrix.end : start + 1;
  }
  return boards;
}

/** Scans from a line with a -1. A slip may have taken the top row's, so the line above joins rows that lack one. */
function scanAround(rows: BareRowsScanner, lineStart: number, earliest: number): void {
  rows.scan(lineStart);
  if (rows.rowCount === 0 || rows.rowCount >= rows.rowLength(rows.rowCount - 1) || lineStart <= earliest) return;
  const above = lineStartAt(rows.text, lineStart - (rows.text.startsWith('\r\n', lineStart - 2) ? 2 : 1));
  const entries = above < earliest ? [] : (bareRowAt(rows.text, above)?.entries ?? []);
  const isSize = entries.length <= 2 && entries.every(({ value }) => value === rows.rowLength(0));
  if (entries.length > 1 && !isSize) rows.scan(above);
}

/** Every block of rows of bare numbers in a named text that is meant as a board. */
export function bareMatricesInText(view: string, findings: Findings): FoundBoard[] {
  const boards: FoundBoard[] = [];
  const rows = new BareRowsScanner(view);
  for (let at = 0; boards.length < findings.wanted;) {
    const freeCell = search(BARE_FREE_CELL, view, at);
    if (freeCell === Infinity) break;
    scanAround(rows, lineStartAt(view, freeCell), at);
    if (rows.rowCount > 1) {
      const isAlone = rows.start < HEAD && view.length - rows.end < HEAD && isOnlyNumbers(view, rows);
      const found = matrixAsBoard(rows, isAlone ? 'alone' : 'prose', findings);
      if (found) boards.push(found);
    }
    at = search(LINE_END, view, Math.max(freeCell, rows.end));
    if (at === Infinity) break;
  }
  return boards;
}

/** Whether the text around the rows is at most a title and the side. */
function isOnlyNumbers(view: string, { start, end }: BareRowsScanner): boolean {
  return /^[\d\s]*$/.test(view.slice(titleEnd(view, start), start) + view.slice(end));
}
