// Turns a change that was made in the grid into edits of the board's text.
import { type Board, FIRST_CELL, NO_JUMP, destinations, lastCell, positionOf, square } from '../../core/board';
import { type Message, message } from '../../core/message';
import { givesMatrix } from '../../core/notation';
import { type TextEdit, applyEdits, joinEdits, replacement } from '../../core/text';
import { findBoards } from '..';
import { whyNotPairs } from '../spellings';
import { lineBefore } from '../text/strings';
import type { Attempt, FoundBoard, JumpChange, Layout } from '../types';
import { pairEdits } from './pairs';
import { whyReadOnly } from './readOnly';

/** A map from each jump's start to its end, or to undefined if the jump is to be removed. */
type Destinations = Map<number, number | undefined>;

/** Whether each row has a line of its own, and the entries of `column` are right-aligned. */
function isAligned(text: string, { entries, rows }: Layout, column: number): boolean {
  const indents = rows.map((row, index) => {
    const { end } = entries[index * rows.length + column].span;
    const startsLine = index === 0 || /[\r\n]/.test(text.slice(rows[index - 1].end, row.start));
    return startsLine && !/[\r\n]/.test(text.slice(row.start, end)) ? end - row.start : NaN;
  });
  return indents.every((indent) => indent === indents[0]);
}

/** The edit of one matrix entry. It keeps aligned columns aligned, by padding or by using up the spaces before. */
function entryEdit(text: string, layout: Layout, { from, to = NO_JUMP }: JumpChange): TextEdit {
  const side = layout.rows.length;
  const { row, column } = positionOf(square(side), from);
  const { start, end } = layout.entries[row * side + column].span;
  if (!isAligned(text, layout, column)) return replacement({ start, end }, to);
  const spaces = / {0,8}$/.exec(lineBefore(text, start))![0].length;
  // A longer number may use up the spaces before it, but leaves one if the matrix is spaced like `-1, -1`.
  const kept = column > 0 && /^,? /.test(text.slice(layout.entries[0].span.end)) ? 1 : 0;
  const entry = String(to).padStart(end - start);
  return replacement({ start: Math.min(start, Math.max(end - entry.length, start - spaces + kept)), end }, entry);
}

function whyNotJumps(found: FoundBoard, board: Board, changes: readonly JumpChange[]): Message | undefined {
  const stray = changes
    .flatMap(({ from, to = from }) => [from, to])
    .find((cell) => !Number.isInteger(cell) || cell < FIRST_CELL || cell > lastCell(board));
  if (stray !== undefined) return message('{0} is off the board. A cell is from 1 to {1}.', stray, lastCell(board));
  const jumps = changes.flatMap(({ from, to }) => (to === undefined ? [] : [{ from, to }]));
  return givesMatrix(found.problem) ? undefined : whyNotPairs(jumps);
}

function readsAs(edited: string, { span, named }: FoundBoard, wanted: Destinations): boolean {
  const { boards } = findBoards(edited, { path: '', forced: named });
  const jumps = boards.find((found) => found.span.start === span.start)?.board?.jumps;
  const count = [...wanted.values()].filter((to) => to !== undefined).length;
  return jumps?.length === count && jumps.every(({ from, to }) => wanted.get(from) === to);
}

/** The edits that make the changes. It refuses if, for example, the edited text would be read as a different board. */
export function editJumps(text: string, found: FoundBoard, changes: readonly JumpChange[]): Attempt<TextEdit[]> {
  const refusal = whyReadOnly(text, found) ?? whyNotJumps(found, found.board!, changes);
  if (refusal) return { refusal };
  const present = destinations(found.board!);
  const wanted: Destinations = new Map(present);
  for (const { from, to } of changes) wanted.set(from, to);
  const effective = [...wanted].filter(([from, to]) => present.get(from) !== to).map(([from, to]) => ({ from, to }));
  const layout = found.layout();
  const edits = layout.lists
    ? pairEdits(text, layout.lists, effective)
    : effective.map((change) => entryEdit(text, layout, change));
  if (readsAs(applyEdits(text, edits), found, wanted)) return { value: joinEdits(edits) };
  return {
    refusal: found.named
      ? message('After this change the text would no longer be read as this board.')
      : message('This file does not name the game, so after this change it would no longer be read as a board.'),
  };
}
