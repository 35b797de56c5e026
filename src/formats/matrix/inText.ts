import type { Findings } from '../findings';
import { matrixAsBoard } from './evidence';
import { MatrixScanner } from './scanner';
import { matchAt } from '../text/strings';
import { titleEnd } from '../text/title';
import type { FoundBoard } from '../types';

const OPENER = /[[{(]/g;
const FIRST_ROWS = /\[\s{0,200}\[/;
const LABEL = /^\s*(?:(?:input|입력|输入) ?:\s*)?(?:board\s*[=:]\s*)?$/i;
const HEAD = 2000;
/** How many times over the text may be scanned in vain, before the search stops looking inside what it has scanned. */
const RESCANS = 4;
/** Every board has a -1, and a matrix with none this near its opening bracket is not worth scanning. */
const REACH = 4000;
const FREE_CELL = /-[1\s]/g;

/** The matrix of a text that holds nothing else but a title and `board =`. */
export function loneMatrix(view: string, findings: Findings): FoundBoard | undefined {
  const start = view.slice(0, HEAD).search(FIRST_ROWS);
  if (start < 0 || !LABEL.test(view.slice(titleEnd(view, start), start))) return undefined;
  const matrix = new MatrixScanner(view);
  matrix.scan(start);
  const isAlone = matrix.ending === 'too large' || /^[;,]?\s*$/.test(view.slice(matrix.end));
  return isAlone ? matrixAsBoard(matrix, 'alone', findings) : undefined;
}

function search(pattern: RegExp, view: string, from: number): number {
  return matchAt(pattern, view, from)?.index ?? Infinity;
}

/** Every matrix in a named text that is meant as a board. */
export function matricesInText(view: string, findings: Findings): FoundBoard[] {
  const boards: FoundBoard[] = [];
  const matrix = new MatrixScanner(view);
  let allowance = RESCANS * view.length + HEAD * HEAD;
  let freeCell = -1;
  for (let at = 0; boards.length < findings.wanted;) {
    if (freeCell < at) freeCell = search(FREE_CELL, view, at);
    if (freeCell === Infinity) break;
    const start = search(OPENER, view, Math.max(at, freeCell - REACH));
    if (start === Infinity) break;
    matrix.scan(start);
    // What was skipped as a comment may hold a board of its own.
    allowance -= matrix.end - start;
    if (allowance >= 0) matrix.endIfUnclosed();
    const found = matrix.count > 0 ? matrixAsBoard(matrix, 'prose', findings) : undefined;
    if (found) boards.push(found);
    at = found || allowance < 0 || matrix.ending === 'too large' ? matrix.end : start + 1;
  }
  return boards;
}
