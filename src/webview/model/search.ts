// A search to step through: our BFS, a dequeue at a time, or a solution's own, an event at a time.
import type { Board } from '../../core/board';
import { type SearchEvent, ourSearch } from '../../core/searchEvents';
import type { GridView, ReplayView } from '../../protocol';

export type Stride = 'event' | 'dequeue' | 'level';

export interface Search {
  /** The board that the events are on, which for a numbering fault is not the view's. */
  readonly board: Board;
  readonly events: readonly SearchEvent[];
  /** For each step, from 0, the index of its last event. */
  readonly steps: readonly number[];
  /** Absent for our BFS. */
  readonly replay?: ReplayView;
}

const searches = new WeakMap<Board | ReplayView, Search>();

function remembered(key: Board | ReplayView, create: () => Search): Search {
  const search = searches.get(key) ?? create();
  searches.set(key, search);
  return search;
}

/** The index of the last event before each dequeue that `counts`, and of the very last. */
function endsBefore(events: readonly SearchEvent[], counts: (moves?: number) => boolean): number[] {
  const ends = events.flatMap((event, index) => (event.kind === 'take' && counts(event.moves) ? [index - 1] : []));
  return [...ends, events.length - 1];
}

export function bfsOn(board: Board): Search {
  return remembered(board, () => {
    const { events } = ourSearch(board);
    return { board, events, steps: endsBefore(events, () => true) };
  });
}

/** The solution's search if that is wanted and the view has it, else our BFS. */
export function searchOf({ view: { board, replay }, isOwnSearch }: { view: GridView; isOwnSearch?: boolean }): Search {
  if (!isOwnSearch || !replay) return bfsOn(board);
  const { events, boardAsRead } = replay;
  return remembered(replay, () => ({ board: boardAsRead ?? board, events, steps: [...events.keys()], replay }));
}

/** Finest first. A program without a queue has no dequeues, and one that keeps no count has no levels. */
export function stridesOf({ events, replay }: Search): Stride[] {
  const takes = events.filter((event) => event.kind === 'take');
  const strides: Record<Stride, boolean> = {
    event: replay !== undefined,
    dequeue: takes.length > 0,
    level: takes.some(({ moves }) => moves !== undefined),
  };
  return (['event', 'dequeue', 'level'] as const).filter((stride) => strides[stride]);
}

/** The steps at which a stride stops, in order. After a level of a right BFS, the queue holds exactly the next one. */
export function stopsOf({ events, steps }: Search, stride: Stride): number[] {
  if (stride === 'event') return [...steps.keys()];
  let level: number | undefined;
  const ends = new Set(
    endsBefore(events, (moves) => {
      const isNewLevel = moves !== level;
      level = moves;
      return stride === 'dequeue' || isNewLevel;
    }),
  );
  return [...steps.keys()].filter((step) => step === 0 || ends.has(steps[step]));
}

/** The sentence on the wrong step, when this is it. */
export function wrongAt({ replay }: Search, step: number): string | undefined {
  return replay?.wrongStep?.index === step ? replay.wrongStep.sentence : undefined;
}
