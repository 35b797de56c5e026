// The BFS as it stands after a number of dequeues, which is called a step.
import type { Expansion } from '../../core/bfs';
import { FIRST_CELL } from '../../core/board';

export type Stride = 'dequeue' | 'level';

export interface Snapshot {
  /** The last dequeue; absent at step 0. */
  readonly current?: Expansion;
  /** Front first. */
  readonly queue: readonly number[];
  /** Every cell that has been queued. */
  readonly visited: ReadonlySet<number>;
}

export function snapshotAt(dequeues: readonly Expansion[], step: number): Snapshot {
  const done = dequeues.slice(0, step);
  const queued = [FIRST_CELL, ...done.flatMap(({ rolls }) => rolls.filter((roll) => roll.queued).map(({ to }) => to))];
  return { current: done.at(-1), queue: queued.slice(step), visited: new Set(queued) };
}

/** The steps at which a stride stops, in order. After a level, the queue holds exactly the next one. */
export function stopsOf(dequeues: readonly Expansion[], stride: Stride): number[] {
  const stopsAfter = (index: number): boolean =>
    stride === 'dequeue' || dequeues[index].distance !== dequeues.at(index + 1)?.distance;
  return [0, ...dequeues.flatMap((_, index) => (stopsAfter(index) ? [index + 1] : []))];
}
