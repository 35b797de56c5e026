// JSON that does not name the game has only its shape to go by.
import { FIRST_CELL } from '../core/board';
import { message } from '../core/message';
import type { Findings } from './findings';
import { MAX_NESTING } from './limits';
import { textOf, warningAt } from './spans';
import type { FoundBoard } from './types';

/** A slash may start a comment, behind which anything can follow. */
const ROW_WITH_FREE_START = /\[\s*(?:"?-1[\s,/."]|\/)/;
const BOARD_KEY = /"(?:board|input)"\s*(?:\/|:\s*[[/])/i;
const MATRIX_WITHOUT_KEY = /\[\s*[[/](?<![:[]\s*\[\s*.)/;
const JSON_START = /^\s*[[{/]/;
const LADDERS_KEY = /"ladders"/i;
const DEEP_START = new RegExp(String.raw`^(?:\s*[[{](?:\s*"\w*"\s*:)?){${MAX_NESTING}}`);

/** A few searches, each far quicker than following the structure, that rule out most unnamed JSON. */
export function mayHoldExactBoard(plain: string): boolean {
  if (!JSON_START.test(plain)) return false;
  const mayHoldMatrix = ROW_WITH_FREE_START.test(plain) && (MATRIX_WITHOUT_KEY.test(plain) || BOARD_KEY.test(plain));
  return mayHoldMatrix || LADDERS_KEY.test(plain) || DEEP_START.test(plain);
}

function hasOnlyOnes({ board }: FoundBoard): boolean {
  return board!.jumps.every(({ to }) => to === FIRST_CELL);
}

/**
 * Lets a file's matrices speak for one another. A grid of 1 and -1 among other matrices, or written in fractions, is
 * another problem's. A near miss among real boards is a slip, and must not vanish without a word.
 */
export function weighTogether(plain: string, findings: Findings): void {
  const { boards, nearMisses } = findings;
  const isForeign = (): boolean =>
    findings.hasOtherMatrices || boards.some(({ span }) => /1\.0/.test(textOf(plain, span)));
  if (boards.every(hasOnlyOnes) && isForeign()) findings.boards = [];
  if (findings.boards.length === 0) return;
  for (const { span, message: reason } of nearMisses) {
    findings.faults.push(warningAt(span, message('This board was skipped. {0}', reason)));
  }
}
