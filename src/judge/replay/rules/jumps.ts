// A move that does not end where the board says.
import { type Jump, isLadder } from '../../../core/board';
import { type Message, message } from '../../../core/message';
import { PROBLEMS } from '../../../core/problems';
import { LoopStep, type Value } from '../../../source/record/types';
import { type Entry, type Search, stepsAround } from '../follow/search';
import { historyOf, keySourcesOf, writerOf } from '../trace/dataFlow';
import { type Step, groupBy, is, maxBy, numberOf } from '../trace/trace';
import { branchAvoiding, exitOf, groundsOf, stopperOf, usesJumpTable } from './decisions';
import { type Finding, blame, finding } from './finding';

export function nameOf(jump: Jump): Message {
  const { from, to } = jump;
  return isLadder(jump) ? message('the ladder {0}→{1}', from, to) : message('the snake {0}→{1}', from, to);
}

/** For a board given as pairs: what became of a jump between the input and the search. */
function lostOnTheWayIn({ trace, visits, board }: Search, jump: Jump, at: Step): Finding | undefined {
  const reading = trace.steps.slice(0, visits[0].steps[0].index).filter(({ site }) => site.form !== 'loop');
  const holds = (step: Step, cell: number): boolean =>
    [...step.keys, ...step.values].some((value) => [cell, cell - 1].includes(numberOf(value)));
  const storesOf = ({ from, to }: Jump): Step[] =>
    reading.filter((step) => is(step, 'store', 'put') && holds(step, from) && holds(step, to) && !isFill(step));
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
    return finding('table-incomplete', at, blame(store, text), blame(parsed, message('The value comes from here.')));
  }
  if (reading.some((step) => holds(step, jump.to) && !isFill(step) && !is(step, 'test'))) return undefined;
  const other = maxBy(board.jumps.flatMap(storesOf), ({ index }) => index);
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

/** As in `next[i] = i`. */
function isFill({ keys, values }: Step): boolean {
  return keys.length === 1 && keys[0] === values[0];
}

/** The steps came to a jump's start, and did not go on to its end. `stay` keeps the start, if any does. */
export function jumpNotTaken(search: Search, from: number, steps: readonly Step[], stay?: Step): Finding | undefined {
  const { trace, roles, routes } = search;
  const jump = { from, to: routes.endOf(from) };
  const at = stay ?? steps[steps.length - 1];
  const sight = search.sightOf(jump.to, steps);
  const isPairs = PROBLEMS[trace.problem].notation === 'pairs';
  const lost = !sight && isPairs ? lostOnTheWayIn(search, jump, at) : undefined;
  if (lost) return lost;

  const following = roles.ends.map(({ site }) => site).filter(({ kind }) => !['read', 'test'].includes(kind));
  const before = steps.filter(({ index }) => index <= at.index);
  const hasNoticed = (step: Step): boolean =>
    is(step, 'branch') &&
    groundsOf(search, step, steps[0]).some(
      (ground) => ground === sight || (is(ground, 'contains') && ground.values[0] === 1),
    );
  const exit = stay ? undefined : exitOf(search, steps);
  const decider =
    (exit && trace.guardOf(exit)) ??
    branchAvoiding(before.filter(hasNoticed), following) ??
    branchAvoiding(before, following) ??
    (stay ? undefined : stopperOf(search, steps));
  const kept = blame(stay, message('The search goes on from cell {0} here.', from));
  if (decider) {
    const text = message(
      'A roll lands on cell {0}, but line {1} does not take {2}.',
      from,
      decider.site.line,
      nameOf(jump),
    );
    const flag = groundsOf(search, decider, steps[0]).findLast((step) => is(step, 'assign') && step !== steps[0]);
    return finding(
      'jump-not-taken',
      at,
      blame(decider, text),
      kept,
      blame(flag, message('The value comes from here.')),
    );
  }
  if (!stay) return undefined;
  const text = message(
    'Line {0} goes on from cell {1}, but {2} starts there, so no move can end on it.',
    stay.site.line,
    from,
    nameOf(jump),
  );
  return finding('jump-not-taken', at, blame(stay, text), blame(sight, message('The jump is looked up here.')));
}

/** The loop that fills most of a table, when it has left out the entry that is read. */
function unfilledEntry({ trace, routes }: Search, read: Step, landed: number): Finding | undefined {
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

/** The cell, and those to which one jump after another leads from it. */
function chainFrom({ routes }: Search, cell: number): number[] {
  const chain = new Set([cell]);
  for (const link of chain) chain.add(routes.endOf(link));
  return [...chain];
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
    const guard = maxBy(
      [...trace.enclosing(maker.site, 'branch'), ...trace.enclosing(maker.site, 'loop')],
      ({ start }) => start,
    );
    return finding('jump-chained', step, blame(maker, text), blame(guard, message('This decides it.')), kept);
  }
  const origin = history.findLast((link) => is(link, 'store', 'put') && link.index < since);
  const text = message(
    'A roll lands on cell {0}, so the move ends on cell {1}. Line {2} makes it cell {3}.',
    landed,
    end,
    maker.site.line,
    cell,
  );
  return finding('wrong-end', step, blame(maker, text), blame(origin, message('The value comes from here.')), kept);
}
