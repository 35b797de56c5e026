// Decides whether a text that never mentions the game is surely a board with one typo, and so should get an error.
import { FIRST_CELL } from '../core/board';
import { givesMatrix } from '../core/notation';
import { applyEdits, replacement, textIn } from '../core/text';
import { SMALL_NUMBER } from './pairs/board';
import { isOneSlipFrom } from './pairs/slips';
import { textBefore } from './text/strings';
import type { Fault, FoundBoard } from './types';

/** Longer texts are not searched for a single typo, since each possible correction means reading the text again. */
export const LONGEST_SLIPPED_TEXT = 10_000;
const LONGEST_TOKEN = 8;
const FEWEST_PAIRS = 5;
/** Unless `board =` comes before it, a corrected matrix needs at least this many columns to count as a board. */
const SMALLEST_UNCALLED_SIDE = 4;
const CALLED_BOARD = /(?<![\w.])board"?\s*[=:]\W*$/i;

/** Possible corrections of a token: each has one character removed, changed or added. */
function* mendedTokens(token: string): Generator<string> {
  for (let at = 0; at <= token.length; at++) {
    const [before, after] = [token.slice(0, at), token.slice(at)];
    for (const character of ['', ...'0123456789 -']) yield before + character + after.slice(1);
    for (const character of '19 -') yield before + character + after;
  }
}

/** Possible corrections of counts such as `3 7`: the first or the last number, plus or minus one. */
function mendedCounts(counts: string): string[] {
  return [/^\d+/, /\d+$/].flatMap((count) =>
    [-1, 1].map((step) => counts.replace(count, (digits) => String(Number(digits) + step))),
  );
}

/** Possible corrections of a row: a -1 added, or an entry removed, at either end. */
function mendedRows(row: string): string[] {
  const comma = row.includes(',') ? ',' : ' ';
  return [
    row.replace(/-?\d+/, `-1${comma}$&`),
    row.replace(/\d(?=\D*$)/, `$&${comma}-1`),
    row.replace(/-?\d+[\s,]+/, ''),
    row.replace(/[\s,]+-?\d+(?=\D*$)/, ''),
  ];
}

function* mendedTexts(text: string, { span, fix }: Fault): Generator<string> {
  const written = textIn(text, span);
  const mended = (mend: string): string => applyEdits(text, [replacement(span, mend)]);
  yield* mendedCounts(written).map(mended);
  // In a header `N M`, try only counts that are off by 1. Bolder changes would turn other problems' inputs into boards.
  if (/^\d+\s+\d+$/.test(written)) return;
  const fixed = fix && applyEdits(text, fix.edits);
  if (fixed && isOneSlipFrom(text, fixed)) yield fixed;
  const mends = written[0] === '[' ? mendedRows(written) : written.length <= LONGEST_TOKEN ? mendedTokens(written) : [];
  for (const mend of new Set(mends)) yield mended(mend);
}

/**
 * Whether the corrected text is surely a board. Being valid is not enough, since many unrelated texts are one typo away
 * from a valid board.
 */
function isUnmistakable(text: string, { problem, span, board, faults }: FoundBoard, slip: string): boolean {
  if (!board || faults.length > 0) return false;
  const { jumps, columns, cells } = board;
  if (!givesMatrix(problem)) {
    return jumps.length >= FEWEST_PAIRS && jumps.some(({ from, to }) => Math.max(from, to) > SMALL_NUMBER);
  }
  // A jump to cell 1 does not count, since correcting the typo may itself have produced that 1.
  const realJumps = jumps.filter(({ to }) => to > FIRST_CELL).length;
  if (CALLED_BOARD.test(textBefore(text, span.start, 40))) return realJumps > 0;
  // A matrix whose only wrong entry is a 0 is more likely a table of distances.
  return columns >= SMALLEST_UNCALLED_SIDE && realJumps > 1 && jumps.length <= cells / 2 && slip !== '0';
}

/**
 * Whether `boards` have just one fault between them, and that fault is a typo in what is clearly a board. To tell, this
 * tries likely corrections of the text, and reads each with `readUnnamed`. That reader accepts only flawless boards,
 * since it treats the text as one that never mentions Snakes and Ladders.
 */
export function isOneSlipFromBoards(
  text: string,
  boards: readonly FoundBoard[],
  readUnnamed: (text: string) => readonly FoundBoard[],
): boolean {
  const faults = boards.flatMap((found) => found.faults);
  if (faults.length !== 1) return false;
  const index = boards.findIndex((found) => found.faults.length > 0);
  const slip = textIn(text, faults[0].span);
  for (const mended of mendedTexts(text, faults[0])) {
    const exact = readUnnamed(mended);
    if (exact.length === boards.length && isUnmistakable(mended, exact[index], slip)) return true;
  }
  return false;
}
