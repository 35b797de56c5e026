// A search as a list of events. Both our BFS and a user's recorded search are replayed from such a list.
import { expansions, fewestMoves } from './bfs';
import { type Board, FIRST_CELL } from './board';
import type { Message } from './message';

/** One step of a search. Cells count from 1 and moves from 0. `moves` is absent if the program keeps no count. */
export type SearchStep =
  /** The search starts to try the rolls from `cell`. In a BFS, this is when the cell leaves the queue. */
  | { readonly kind: 'take'; readonly cell: number; readonly moves?: number }
  /** A roll from the cell `from` lands on `cell`. */
  | { readonly kind: 'roll'; readonly from: number; readonly cell: number }
  /** A snake or ladder is followed from `from` to `cell`. */
  | { readonly kind: 'jump'; readonly from: number; readonly cell: number }
  | { readonly kind: 'queue'; readonly cell: number; readonly moves?: number }
  /** A program without a queue, such as a DP, stores a number of moves for `cell`. */
  | { readonly kind: 'count'; readonly cell: number; readonly moves: number }
  /** The search does not go on from `cell`, usually because it has been visited already. */
  | { readonly kind: 'drop'; readonly cell: number }
  | { readonly kind: 'answer'; readonly answer: string };

/** `line` is the line of the user's file that made the step, counted from 1. Steps of our own BFS have none. */
export type SearchEvent = SearchStep & { readonly line?: number };

export interface Replay {
  readonly board: Board;
  readonly events: readonly SearchEvent[];
  /** The event at which the search goes wrong, by its index in `events`, and a sentence that says how. */
  readonly wrongStep?: { readonly index: number; readonly sentence: Message };
  /** If the program numbers the cells wrongly: the board as it sees it. The events then refer to this board. */
  readonly boardAsRead?: Board;
  /** Whether the program went on after the last event, because the recording or this list reached its size limit. */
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
