// A search to step through, and what it holds after each step: our BFS by dequeues, or a solution's own by events.
import type { Board } from '../../core/board';
import { type SearchEvent, ourSearch } from '../../core/searchEvents';
import type { GridView, ReplayView } from '../../protocol';

export type Stride = 'event' | 'dequeue' | 'level';

export interface Search {
  /** The board that was searched. It differs from the view's if the solution misread the board. */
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

/** The index of the event before each dequeue that `counts` accepts, and then the index of the last event. */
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

/** The step sizes that suit the search, the smallest first. A program may have no queue, or keep no count of moves. */
export function offeredStrides({ events, replay }: Search): Stride[] {
  const takes = events.filter((event) => event.kind === 'take');
  const strides: Record<Stride, boolean> = {
    event: replay !== undefined,
    dequeue: takes.length > 0,
    level: takes.some(({ moves }) => moves !== undefined),
  };
  return (['event', 'dequeue', 'level'] as const).filter((stride) => strides[stride]);
}

/** The steps, in order, at which stepping stops: after each event, each dequeue or each BFS level, as `stride` says. */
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

/** A cell that the search tried from the one that it is expanding. */
export interface Attempt {
  /** Absent when no roll was seen, as for a jump that is taken on leaving the queue. */
  readonly roll?: number;
  readonly landed: number;
  readonly to: number;
  /** Absent until the search has decided. */
  readonly outcome?: 'queue' | 'count' | 'drop';
}

export interface Snapshot {
  /** The step's last event. */
  readonly event: SearchEvent;
  /** The last dequeue, and how many there have been; absent before the first. */
  readonly current?: { readonly cell: number; readonly moves?: number; readonly number: number };
  /** The latest attempts since that dequeue. */
  readonly attempts: readonly Attempt[];
  /** The waiting cells, oldest first. */
  readonly queue: readonly number[];
  /** Every cell that has been queued, counted or taken, with its latest count. */
  readonly visited: ReadonlyMap<number, number | undefined>;
}

/** Enough for six rolls that are each tried twice. Without a limit, a program with no queue would list them all. */
const MAX_ATTEMPTS = 12;

type CellEvent = Exclude<SearchEvent, { kind: 'take' | 'answer' }>;

/** Adds an event to the attempt that it continues, or begins another. */
function addTo(attempts: Attempt[], event: CellEvent): void {
  const { cell } = event;
  if (event.kind === 'roll') {
    attempts.push({ roll: cell - event.from, landed: cell, to: cell });
    return;
  }
  const last = attempts.at(-1);
  const origin = event.kind === 'jump' ? event.from : cell;
  const continued = last && (last.to === origin || last.landed === origin) ? last : undefined;
  // Update the last attempt, unless it is decided: a program may queue both the cell landed on and its jump's end.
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
      // What comes before the first dequeue or roll only sets the search up.
      addTo(attempts, event);
    }
  }
  return { event: events[steps[step]], current, attempts: attempts.slice(-MAX_ATTEMPTS), queue, visited };
}
