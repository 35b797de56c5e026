// A cell that is taken while one with fewer moves still waits.
import { message } from '../../../core/message';
import { type Entry, type Search, type Visit, routeTo } from '../follow/search';
import { type Finding, blame, finding } from './finding';
import { moves } from './wording';

function waitsDuring(entry: Entry, { steps: [take], moves: count }: Visit): boolean {
  const taken = entry.visits.at(0)?.steps[0].index ?? Infinity;
  return entry.step.index < take.index && take.index < taken && entry.moves < count;
}

/** Taking cells out of order is no fault in itself. It is one when the route to `needed` was kept waiting by `early`. */
export function outOfOrder(search: Search, needed: Entry, early: Visit | undefined): Finding | undefined {
  if (search.roles.style !== 'queue' || !early) return undefined;
  if (!routeTo(needed).some((entry) => waitsDuring(entry, early))) return undefined;
  // One cell out of place puts others out of place, so the first is the one to show.
  const first = search.visits.find((visit) => search.entries.some((entry) => waitsDuring(entry, visit))) ?? early;
  const waiting = search.entries.find((entry) => waitsDuring(entry, first)) ?? needed;
  const [take] = first.steps;
  const [taken, waits] = [moves(first.moves), moves(waiting.moves)];
  if (first.entry && first.entry.step.index < waiting.step.index && waiting.moves === waiting.parent?.moves) {
    const text = message(
      'Line {0} queues cell {1} ({2}) behind cell {3} ({4}), which is then taken first.',
      waiting.step.site.line,
      waiting.cell,
      waits,
      first.cell,
      taken,
    );
    return finding(
      'queued-out-of-order',
      waiting.step,
      blame(waiting.step, text),
      blame(take, message('Cells are taken here.')),
    );
  }
  const text = message(
    'Cell {0} ({1}) is taken at line {2} while cell {3} ({4}) still waits.',
    first.cell,
    taken,
    take.site.line,
    waiting.cell,
    waits,
  );
  return finding('taken-out-of-order', take, blame(take, text), blame(waiting.step, message('Cells are queued here.')));
}

/** A count of levels holds only while cells are taken in order, so there any cell that `early` kept waiting matters. */
export function overtaking(search: Search, early: Visit): Finding | undefined {
  const waiting = search.entries.find((entry) => waitsDuring(entry, early));
  return waiting && outOfOrder(search, waiting, early);
}
