// Steps through a search. A step is one dequeue (`take` event) of our reference BFS, or one event of a recording.
import type { Board } from '../../core/board';
import { type SearchEvent, ourSearch } from '../../core/searchEvents';
import type { GridView, ReplayView } from '../../protocol';

export type Stride = 'event' | 'dequeue' | 'level';

export interface Search {
  /** The board that was searched. It differs from the view's if the solution misread the board. */
  readonly board: Board;
  readonly events: readonly SearchEvent[];
  /** `steps[i]` is the index in `events` of the last event of step `i`. */
  readonly steps: readonly number[];
  /** The recording of the solution's search. Absent for our reference BFS. */
  readonly replay?: ReplayView;
}

const searches = new WeakMap<Board | ReplayView, Search>();

function remembered(key: Board | ReplayView, create: () => Search): Search {
  const search = searches.get(key) ?? create();
  searches.set(key, search);
  return search;
}

/**
 * Splits `events` into groups, and returns the index of each group's last event. A new group starts at each dequeue
 * for which `counts(moves)` is true.
 */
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

/** The solution's recorded search if `isOwnSearch` is set and the view has one. Otherwise our reference BFS. */
export function shownSearch({
  view: { board, replay },
  isOwnSearch,
}: {
  view: GridView;
  isOwnSearch?: boolean;
}): Search {
  if (!isOwnSearch || !replay) return bfsOn(board);
  const { events, boardAsRead } = replay;
  return remembered(replay, () => ({ board: boardAsRead ?? board, events, steps: [...events.keys()], replay }));
}

/** The step sizes that suit this search, smallest first. For example, `dequeue` needs a search with a queue. */
export function offeredStrides({ events, replay }: Search): Stride[] {
  const takes = events.filter((event) => event.kind === 'take');
  const strides: Record<Stride, boolean> = {
    event: replay !== undefined,
    dequeue: takes.length > 0,
    level: takes.some(({ moves }) => moves !== undefined),
  };
  return (['event', 'dequeue', 'level'] as const).filter((stride) => strides[stride]);
}

/** The steps at which the Step buttons stop. With `level`, for example, they are 0 and the end of each BFS level. */
export function strideStops({ events, steps }: Search, stride: Stride): number[] {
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

/** If this step is the first wrong one, the sentence that says why. */
export function wrongAt({ replay }: Search, step: number): string | undefined {
  return replay?.wrongStep?.index === step ? replay.wrongStep.sentence : undefined;
}

/** One move that the search tried from the cell it is expanding: the roll, the cell landed on, and any jump's end. */
export interface Attempt {
  /** The die's value. Absent if there was no roll, as when a program follows a jump right after a dequeue. */
  readonly roll?: number;
  readonly landed: number;
  readonly to: number;
  /** Whether the search queued the cell, only gave it a distance (`count`) or dropped it. Absent until it decides. */
  readonly outcome?: 'queue' | 'count' | 'drop';
}

export interface Snapshot {
  /** The step's last event. */
  readonly event: SearchEvent;
  /** The cell dequeued last, its distance, and the number of dequeues so far. Absent before the first dequeue. */
  readonly current?: { readonly cell: number; readonly moves?: number; readonly number: number };
  /** The moves tried since the last dequeue. Only the last `MAX_ATTEMPTS` are kept. */
  readonly attempts: readonly Attempt[];
  /** The waiting cells, oldest first. */
  readonly queue: readonly number[];
  /** Maps each cell that was queued, dequeued or given a distance to its latest distance, if it has one. */
  readonly visited: ReadonlyMap<number, number | undefined>;
}

/** The most attempts that are shown for one dequeue: two for each of the six rolls. */
const MAX_ATTEMPTS = 12;

type CellEvent = Exclude<SearchEvent, { kind: 'take' | 'answer' }>;

/**
 * Adds an event to `attempts`. An event on a cell of the last attempt continues that attempt: "roll to 5", "jump from 5
 * to 14" and "queue 14" make one attempt. A roll, or an event on an unrelated cell, starts a new attempt.
 */
function addTo(attempts: Attempt[], event: CellEvent): void {
  const { cell } = event;
  if (event.kind === 'roll') {
    attempts.push({ roll: cell - event.from, landed: cell, to: cell });
    return;
  }
  const last = attempts.at(-1);
  const origin = event.kind === 'jump' ? event.from : cell;
  const continued = last && (last.to === origin || last.landed === origin) ? last : undefined;
  // Replace the last attempt with its continuation, unless it already has an outcome. So a program that queues a jump's
  // start and then its end is shown as making two attempts.
  if (continued && !continued.outcome) attempts.pop();
  const outcome = event.kind === 'jump' ? undefined : event.kind;
  attempts.push({ landed: origin, ...continued, to: cell, outcome });
}

/** The search's state after `step`. It assumes no BFS rule, such as queue order, since a solution may break any. */
export function snapshotAt({ events, steps }: Search, step: number): Snapshot {
  const queue: number[] = [];
  const visited = new Map<number, number | undefined>();
  let current: Snapshot['current'];
  let attempts: Attempt[] = [];
  for (const event of events.slice(0, steps[step] + 1)) {
    if (event.kind === 'answer') continue;
    const { cell } = event;
    if (event.kind === 'take' || event.kind === 'queue' || event.kind === 'count') {
      visited.set(cell, event.moves ?? visited.get(cell));
    }
    if (event.kind === 'queue') queue.push(cell);
    if (event.kind === 'take') {
      if (queue.includes(cell)) queue.splice(queue.indexOf(cell), 1);
      current = { cell, moves: event.moves, number: (current?.number ?? 0) + 1 };
      attempts = [];
    } else if (current || event.kind === 'roll' || attempts.length > 0) {
      // Add the event to `attempts`, unless it is setup before the first dequeue or roll, such as queueing cell 1.
      addTo(attempts, event);
    }
  }
  return { event: events[steps[step]], current, attempts: attempts.slice(-MAX_ATTEMPTS), queue, visited };
}
