// A search as a list of events. Both our BFS and a user's recorded search are replayed from such a list.
import { expansions, fewestMoves } from './bfs';
import { type Board, FIRST_CELL } from './board';
import type { Message } from './message';

/** Cells count from 1 and moves from 0, however the program counts. `moves` is absent if it keeps no count. */
export type SearchStep =
  /** The search starts to expand `cell`, which leaves the queue. A DP or greedy program does this without a queue. */
  | { readonly kind: 'take'; readonly cell: number; readonly moves?: number }
  /** A roll from the taken cell lands on `cell`. */
  | { readonly kind: 'roll'; readonly from: number; readonly cell: number }
  /** A snake or ladder is followed from `from` to `cell`. */
  | { readonly kind: 'jump'; readonly from: number; readonly cell: number }
  | { readonly kind: 'queue'; readonly cell: number; readonly moves?: number }
  /** A program without a queue notes a count for the cell. */
  | { readonly kind: 'count'; readonly cell: number; readonly moves: number }
  /** The roll or jump that led to the cell goes no further, usually because the cell was visited. */
  | { readonly kind: 'drop'; readonly cell: number }
  | { readonly kind: 'answer'; readonly answer: string };

/** `line` counts from 1 in the user's file. Our own search has none. */
export type SearchEvent = SearchStep & { readonly line?: number };

export interface Replay {
  readonly board: Board;
  readonly events: readonly SearchEvent[];
  /** The event at which the search goes wrong, by its index in `events`, and a sentence that says how. */
  readonly wrongStep?: { readonly index: number; readonly sentence: Message };
  /** For a numbering fault: the board as this program reads it. The events are then on this board. */
  readonly boardAsRead?: Board;
  /** The program went on after the last event. */
  readonly isCutShort: boolean;
}

export function ourSearch(board: Board): Replay {
  const events: SearchEvent[] = [{ kind: 'queue', cell: FIRST_CELL, moves: 0 }];
  for (const { cell, distance, rolls } of expansions(board)) {
    events.push({ kind: 'take', cell, moves: distance });
    for (const { landed, to, queued } of rolls) {
      events.push({ kind: 'roll', from: cell, cell: landed });
      if (to !== landed) events.push({ kind: 'jump', from: landed, cell: to });
      events.push(queued ? { kind: 'queue', cell: to, moves: distance + 1 } : { kind: 'drop', cell: to });
    }
  }
  events.push({ kind: 'answer', answer: String(fewestMoves(board)) });
  return { board, events, isCutShort: false };
}
