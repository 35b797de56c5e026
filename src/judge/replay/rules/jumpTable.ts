// A program's own table of jumps, when it lacks what the board has.
import { type Jump, lastCell } from '../../../core/board';
import { message } from '../../../core/message';
import { LoopStep } from '../../../source/record/types';
import type { Search } from '../follow/search';
import { groupBy, maxBy } from '../lists';
import { historyOf, writerOf } from '../trace/dataFlow';
import { type Step, is, numberOf } from '../trace/trace';
import { type Finding, blame, finding } from './finding';
import { nameOf, origin } from './wording';

/** Whether the step has these cells, all counted from 1 or all from 0. */
function holds({ keys, values }: Step, ...cells: number[]): boolean {
  const numbers = [...keys, ...values].map(numberOf);
  return [0, 1].some((less) => cells.every((cell) => numbers.includes(cell - less)));
}

/** Pairs that a library call reads leave no trace, and then the search may never have been given the jump. */
export function isKnownToProgram({ trace }: Search, { from, to }: Jump, at: Step): boolean {
  return trace.steps.some((step) => step.index <= at.index && !is(step, 'test') && holds(step, from, to));
}

/** For a board given as pairs: what became of a jump between the input and the search. */
export function lostOnTheWayIn({ trace, visits, board }: Search, jump: Jump, at: Step): Finding | undefined {
  // A site that runs for every cell fills a table, and meets any number without having read it.
  const mostSteps = Math.max(lastCell(board) / 2, 2 * board.jumps.length + 2);
  const reading = trace.steps
    .slice(0, visits[0].steps[0].index)
    .filter(({ site }) => site.form !== 'loop' && (trace.bySite.get(site)?.length ?? 0) <= mostSteps);
  const storesOf = ({ from, to }: Jump): Step[] =>
    reading.filter((step) => is(step, 'store', 'put') && holds(step, from, to));
  const store = storesOf(jump).at(-1);
  if (store) {
    const later = trace.byVariable.get(trace.variableOf(store.site))?.find((step) => {
      return is(step, 'store') && step.index > store.index && step.index < at.index && step.keys[0] === store.keys[0];
    });
    if (later) {
      const text = message(
        'Line {0} overwrites {1}, which line {2} had stored.',
        later.site.line,
        nameOf(jump),
        store.site.line,
      );
      return finding('table-incomplete', at, blame(later, text), blame(store, message('The jump is stored here.')));
    }
    const asText = [...store.keys, ...store.values].find((value) => typeof value === 'string');
    if (asText === undefined) return undefined;
    const text = message(
      'Line {0} stores {1} as text, so the number {2} does not find it.',
      store.site.line,
      nameOf(jump),
      jump.from,
    );
    const parsed = historyOf(trace, store, (value) => typeof value === 'string').at(1);
    return finding('table-incomplete', at, blame(store, text), origin(trace, parsed));
  }
  if (reading.some((step) => holds(step, jump.to) && !is(step, 'test'))) return undefined;
  const arrivals = board.jumps.flatMap((each) => storesOf(each).slice(0, 1));
  const other = maxBy(arrivals, ({ index }) => index);
  const loop = other && trace.enclosing(other.site, 'loop').at(0);
  if (!loop) return undefined;
  const rounds = trace.bySite.get(loop)?.filter(({ values }) => values[0] === LoopStep.iterated).length ?? 0;
  const text = message(
    'The program never reads {0}. The loop at line {1} ends after {2} of the pairs.',
    nameOf(jump),
    loop.line,
    rounds,
  );
  return finding('table-incomplete', at, blame(loop, text));
}

/** The loop that fills most of a table, when it has left out the entry that is read. */
export function unfilledEntry({ trace, routes }: Search, read: Step, landed: number): Finding | undefined {
  if (!is(read, 'read') || writerOf(trace, read)) return undefined;
  const stores = trace.byVariable.get(trace.variableOf(read.site))?.filter((step) => is(step, 'store')) ?? [];
  const [site, steps] =
    maxBy(
      groupBy(stores, (step) => step.site),
      ([, group]) => group.length,
    ) ?? [];
  const loop = site && steps && steps.length > routes.goal / 2 && trace.enclosing(site, 'loop').at(0);
  if (!loop) return undefined;
  const text = message(
    'The loop at line {0} never fills the entry of cell {1}, so line {2} reads {3} there.',
    loop.line,
    landed,
    read.site.line,
    String(read.values[0]),
  );
  return finding('table-incomplete', read, blame(loop, text), blame(read, message('The jump is looked up here.')));
}
