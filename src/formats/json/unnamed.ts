// JSON that does not name the game has only its shape to go by.
import { FIRST_CELL } from '../../core/board';
import type { Findings } from '../findings';
import { endsAreFree, playableBoard } from '../matrix/board';
import { MatrixScanner } from '../matrix/scanner';
import { DEEP_START, LADDERS_KEY } from '../signs';
import { textOf } from '../text/spans';
import { skipped } from '../faults';
import { matchAt } from '../text/strings';
import type { FoundBoard } from '../types';

const JSON_START = /^\s*[[{/]/;
const FREE = String.raw`-1(?:\.0*)?"?`;
const NO_ZERO = String.raw`(?![^[\]/]*(?<![\d.])0)`;
/** The last cell is at either end of the top row. A slash may start a comment, behind which anything can follow. */
const FREE_TOP_CORNER = new RegExp(
  String.raw`\[\s*(?:\/[/*]|\[${NO_ZERO}(?:\s*"?${FREE}[\s,]|[^[\]]*(?:\/[/*]|${FREE}[\s,]*\])))`,
  'g',
);

function mayHoldExactMatrix(plain: string): boolean {
  const matrix = new MatrixScanner(plain);
  for (let at = 0; ; at = matrix.end) {
    const start = matchAt(FREE_TOP_CORNER, plain, at)?.index;
    if (start === undefined) return false;
    matrix.scan(start);
    if (matrix.ending !== 'closed' || (playableBoard(matrix) && endsAreFree(matrix))) return true;
  }
}

/** A few searches, each far quicker than following the structure, that rule out most unnamed JSON. */
export function mayHoldExactBoard(plain: string): boolean {
  return JSON_START.test(plain) && (DEEP_START.test(plain) || mayHoldExactMatrix(plain) || LADDERS_KEY.test(plain));
}

function hasOnlyOnes({ board }: FoundBoard): boolean {
  return board!.jumps.every(({ to }) => to === FIRST_CELL);
}

/**
 * Matrices of only 1 and -1 are dropped if the file has other matrices too, or writes 1.0: they are another problem's.
 * Near misses get a warning only if the file also has a valid board.
 */
export function settleUnnamed(plain: string, findings: Findings): void {
  const { boards, nearMisses } = findings;
  const isForeign = (): boolean =>
    findings.hasOtherMatrices || boards.some(({ span }) => /1\.0/.test(textOf(plain, span)));
  if (boards.every(hasOnlyOnes) && isForeign()) findings.boards = [];
  if (findings.boards.length === 0) return;
  findings.faults.push(...nearMisses.map(skipped));
}
