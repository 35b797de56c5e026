// Decides by shape alone whether JSON that does not name the game holds boards.
import { FIRST_CELL } from '../../core/board';
import { textIn } from '../../core/text';
import { skipped } from '../faults';
import type { Findings } from '../findings';
import { MAX_NESTING } from '../limits';
import { endsAreFree, playableBoard } from '../matrix/board';
import { MatrixScanner } from '../matrix/scanner';
import { matchAt } from '../text/strings';
import type { FoundBoard } from '../types';

const JSON_START = /^\s*[[{/]/;
const LADDERS_KEY = /"lad(?:ders)?"/i;
/** Matches JSON that starts with `MAX_NESTING` opening brackets. It is never skipped, so deep nesting is reported. */
const DEEP_START = new RegExp(String.raw`^(?:\s*[[{](?:\s*"\w*"\s*:)?){${MAX_NESTING}}`);
const FREE = String.raw`-1(?:\.0*)?"?`;
const NO_ZERO = String.raw`(?![^[\]/]*(?<![\d.])0)`;
/**
 * Finds where a board may start: at a matrix whose top row has no 0, and starts or ends with -1 (the goal has no jump).
 * A matrix with a comment in or before that row may match too, since this pattern cannot read past a comment.
 */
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

/** A quick test that rules out most JSON without a board, so that it need not be read token by token. */
export function mayHoldExactBoard(plain: string): boolean {
  return JSON_START.test(plain) && (DEEP_START.test(plain) || mayHoldExactMatrix(plain) || LADDERS_KEY.test(plain));
}

/**
 * Decides whether to keep the boards of JSON that never mentions the game. Matrices of only 1 and -1 are common in
 * other data, so they are dropped if the file has other matrices or they are written like `1.0`. If boards are kept,
 * the flawed ones that were skipped get a warning.
 */
export function settleUnnamed(plain: string, boards: FoundBoard[], findings: Findings): FoundBoard[] {
  const haveOnlyOnes = boards.every(({ board }) => board!.jumps.every(({ to }) => to === FIRST_CELL));
  const writesDecimals = ({ span }: FoundBoard): boolean => textIn(plain, span).includes('1.0');
  if (boards.length === 0 || (haveOnlyOnes && (findings.hasOtherMatrices || boards.some(writesDecimals)))) return [];
  findings.faults.push(...findings.nearMisses.map(skipped));
  return boards;
}
