// What a search holds after a step. A solution's search may break every rule of a BFS, so nothing is assumed.
import type { SearchEvent } from '../../core/searchEvents';
import type { Search } from './search';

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
  /** The latest since that dequeue. */
  readonly attempts: readonly Attempt[];
  /** In the order of queueing. */
  readonly queue: readonly number[];
  /** Every cell that has been queued, counted or taken, with its latest count. */
  readonly visited: ReadonlyMap<number, number | undefined>;
}

/** Six rolls, each tried twice. A program without dequeues would pile them up without end. */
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
  // A program that queues both a landing and its jump's end makes two attempts of one roll.
  if (continued && !continued.outcome) attempts.pop();
  const outcome = event.kind === 'jump' ? undefined : event.kind;
  attempts.push({ landed: origin, ...continued, to: cell, outcome });
}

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
