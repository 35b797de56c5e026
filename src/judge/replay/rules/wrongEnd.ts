// A move that goes on to a cell which the board does not send it to.
import { message } from '../../../core/message';
import type { Value } from '../../../source/record/types';
import { type Entry, type Search, stepsAround } from '../follow/search';
import { maxBy } from '../lists';
import { historyOf, keySourcesOf } from '../trace/dataFlow';
import { type Step, is } from '../trace/trace';
import { usesJumpTable } from './decisions';
import { type Finding, blame, finding } from './finding';
import { unfilledEntry } from './jumpTable';
import { nameOf, origin } from './wording';

/** The steps that handed an entry its cell, from the one that keeps it back to the one that made it. */
function historyOfCell({ trace, roles }: Search, { step }: Entry): Step[] {
  const position = roles.queues.at(0)?.position ?? 0;
  const isKey = is(step, 'test') || (is(step, 'store') && roles.style !== 'queue');
  const number = isKey ? step.keys[0] : step.values[position];
  const isIt = (value: Value): boolean => value === number;
  if (!isKey) return historyOf(trace, step, isIt);
  const source = keySourcesOf(trace, step).find(({ values }) => values.some(isIt));
  return [step, ...(source ? historyOf(trace, source, isIt) : [])];
}

/** The cell, and those to which one jump after another leads from it. */
function chainFrom({ routes }: Search, cell: number): number[] {
  const chain = new Set([cell]);
  for (const link of chain) chain.add(routes.endOf(link));
  return [...chain];
}

/** The entry is on the jump's start, but only because further jumps led back there. */
export function cameBack(search: Search, entry: Entry): boolean {
  const { routes } = search;
  const end = routes.endOf(entry.cell);
  const sight = entry.roll && chainFrom(search, end).includes(entry.cell) && search.sightOf(end, entry.roll.steps);
  if (!sight) return false;
  const lookups = stepsAround(entry).filter((step) => step.index > sight.index && usesJumpTable(search, step));
  const again = search.sightOf(entry.cell, lookups);
  return again !== undefined && again.index < entry.step.index;
}

/** A roll landed on one cell, and the entry is neither that cell nor the end of its jump. */
export function wrongEnd(search: Search, entry: Entry, landed: number): Finding {
  const { trace, routes } = search;
  const { step, cell } = entry;
  const end = routes.endOf(landed);
  const history = historyOfCell(search, entry);
  const unfilled = unfilledEntry(search, history[history.length - 1], landed);
  if (unfilled) return unfilled;

  const { index: since, frame } = (entry.roll ?? entry.parent)?.steps[0] ?? step;
  const maker = history.findLast((link) => link.index >= since && link.frame === frame && is(link, 'assign')) ?? step;
  const kept = blame(step, message('The search goes on from cell {0} here.', cell));
  if (end !== landed && chainFrom(search, end).includes(cell)) {
    const text = message(
      'The move ends on cell {0}, after {1}. Line {2} takes another jump from there, to cell {3}.',
      end,
      nameOf({ from: landed, to: end }),
      maker.site.line,
      cell,
    );
    const around = maxBy(
      [...trace.enclosing(maker.site, 'branch'), ...trace.enclosing(maker.site, 'loop')],
      ({ start }) => start,
    );
    return finding(
      'jump-chained',
      step,
      blame(maker, text),
      blame(around, message('This condition decides whether line {0} runs.', maker.site.line)),
      kept,
    );
  }
  const stored = history.findLast((link) => is(link, 'store', 'put') && link.index < since);
  const text = message(
    'A roll lands on cell {0}, so the move ends on cell {1}. Line {2} makes it cell {3}.',
    landed,
    end,
    maker.site.line,
    cell,
  );
  return finding('wrong-end', step, blame(maker, text), origin(trace, stored), kept);
}
