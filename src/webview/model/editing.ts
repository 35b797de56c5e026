// Turns a drag or a key press on the grid into an edit of the board, or into the reason for refusing it.
import { FIRST_CELL, lastCell } from '../../core/board';
import { t } from '../../core/message';
import type { FromWebview, GridView } from '../../protocol';
import { analyse } from './analysis';

/** An unfinished edit of a jump, such as a drag: the first cell is chosen, and the second is not yet. */
export interface Gesture {
  /** With `to`, the user is choosing where the jump from `cell` leads. With `from`, the user is moving its start. */
  readonly end: 'from' | 'to';
  readonly cell: number;
  /** The document's version when the gesture began. The editor refuses the edit if the text has changed since. */
  readonly version: number;
}

export type Edit = Extract<FromWebview, { type: 'edit' }>;
export interface Refusal {
  readonly refusal: string;
}

/** Why the board cannot be edited right now, or undefined if it can. */
export function obstacleToEditing(view: GridView): string | undefined {
  return view.readOnly ?? (view.stale === undefined ? undefined : t('A stale board cannot be edited. {0}', view.stale));
}

function obstacleToStart({ board }: GridView, cell: number): string | undefined {
  const isCorner = cell === FIRST_CELL || cell === lastCell(board);
  return isCorner ? t('No jump can start on the first or the last cell.') : undefined;
}

function obstacleToTaking({ board }: GridView, cell: number): string | undefined {
  return analyse(board).destinations.has(cell) ? undefined : t('No jump starts on cell {0}.', cell);
}

export function begin(view: GridView, cell: number, end: Gesture['end']): { gesture: Gesture } | Refusal {
  const refusal = obstacleToEditing(view) ?? (end === 'to' ? obstacleToStart : obstacleToTaking)(view, cell);
  return refusal === undefined ? { gesture: { end, cell, version: view.version } } : { refusal };
}

/** Ends a gesture on `target`. Returns the edit, a refusal, or undefined if nothing would change. */
export function finish(view: GridView, { end, cell, version }: Gesture, target: number): Edit | Refusal | undefined {
  const { destinations } = analyse(view.board);
  const to = destinations.get(cell);
  if (target === cell) return undefined;
  if (end === 'to') return target === to ? undefined : { type: 'edit', version, changes: [{ from: cell, to: target }] };
  // Dropping a jump's start on its own end would leave a jump that goes nowhere.
  if (target === to) return undefined;
  const refusal = destinations.has(target)
    ? t('A jump already starts on cell {0}.', target)
    : obstacleToStart(view, target);
  return refusal === undefined
    ? { type: 'edit', version, changes: [{ from: cell }, { from: target, to }] }
    : { refusal };
}

export function remove(view: GridView, cell: number): Edit | Refusal {
  const refusal = obstacleToEditing(view) ?? obstacleToTaking(view, cell);
  return refusal === undefined ? { type: 'edit', version: view.version, changes: [{ from: cell }] } : { refusal };
}
