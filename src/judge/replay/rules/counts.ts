// A count that is not the number of moves that the search really made.
import { FIRST_CELL } from '../../../core/board';
import { message } from '../../../core/message';
import { type Entry, type Search, routeTo, stepsAround } from '../follow/search';
import { historyOf, lastAssignment } from '../trace/dataFlow';
import { type Step, is, isWithin, numberOf } from '../trace/trace';
import { type Finding, blame, finding } from './finding';
import { overtaking } from './order';
import { guard, moves } from './wording';

/** The program's own count for an entry, and the step that writes it. */
export function countOf(search: Search, entry: Entry): { step: Step; moves: number } | undefined {
  const { count } = search.roles;
  if (count?.kind === 'item')
    return { step: entry.step, moves: numberOf(entry.step.values[count.position]) - count.offset };
  if (count?.kind !== 'table' || count.isToGoal) return undefined;
  const isIt = (step: Step): boolean =>
    !Number.isNaN(search.storedMoves(step)) && search.markedCell(step) === entry.cell;
  const step = isIt(entry.step) ? entry.step : stepsAround(entry).findLast(isIt);
  return step && { step, moves: numberOf(step.values[0]) - count.offset };
}

/** A later step that replaces the entry's count in the table with a higher one, for good or until `before`. */
export function overwritten(search: Search, entry: Entry, before = Infinity): Finding | undefined {
  const { count } = search.roles;
  if (count?.kind !== 'table' || count.isToGoal) return undefined;
  const stores = search.trace.byVariable.get(count.table.variable)?.filter((step) => {
    return (
      is(step, 'store') &&
      step.index > entry.step.index &&
      step.index < before &&
      search.markedCell(step) === entry.cell
    );
  });
  const isWorse = (step: Step | undefined): boolean => step !== undefined && search.storedMoves(step) > entry.moves;
  const step = isWorse(stores?.at(-1)) ? stores?.find(isWorse) : undefined;
  if (!step) return undefined;
  const text = message(
    'Cell {0} had the count {1}. Line {2} overwrites it with {3}.',
    entry.cell,
    entry.moves + count.offset,
    step.site.line,
    String(step.values[0]),
  );
  return finding('count-overwritten', step, blame(step, text), guard(search.trace, step));
}

function wrongLevel(search: Search, route: readonly Entry[]): Finding | undefined {
  const { trace, roles } = search;
  const { count } = roles;
  if (count?.kind !== 'level') return undefined;
  const levelAt = (step: Step): number =>
    numberOf(lastAssignment(trace, count.variable, step)?.values[0]) - count.offset;
  const visits = route.flatMap((entry) => entry.visits.slice(0, 1));
  const errorOf = ({ rolls, steps, moves: made }: (typeof visits)[number]): number =>
    levelAt(rolls.at(0)?.steps[0] ?? steps[steps.length - 1]) - made;
  const last = visits.at(-1);
  const visit = last && errorOf(last) ? visits.find(errorOf) : undefined;
  const raise = trace.byVariable.get(count.variable)?.findLast((step) => is(step, 'assign'));
  if (!visit || !raise) return undefined;
  const order = overtaking(search, visit);
  if (order) return order;
  const [take] = visit.steps;
  const level = trace.enclosing(take.site, 'loop').find((loop) => !isWithin(raise.site, loop));
  const text = message(
    'Cell {0} is reached in {1}, but when line {2} takes it, the count stands for {3}.',
    visit.cell,
    moves(visit.moves),
    take.site.line,
    moves(visit.moves + errorOf(visit)),
  );
  const raised = message('The count goes up here.');
  return level
    ? finding(
        'wrong-level',
        take,
        blame(level, text),
        blame(raise, raised),
        blame(take, message('Cells are taken here.')),
      )
    : finding('wrong-count', take, blame(raise, text), blame(take, message('Cells are taken here.')));
}

/** Where the program's count parts from the moves of the route to `last`, if it has parted by the end. */
export function wrongCount(search: Search, last: Entry | undefined): Finding | undefined {
  const { routes, roles, trace } = search;
  const isKept = (entry: Entry): boolean => search.entries.includes(entry);
  const route = routeTo(last).filter(
    (entry) => isKept(entry) && (entry.parent !== undefined || entry.cell !== FIRST_CELL),
  );
  if (roles.count?.kind === 'level') return wrongLevel(search, route);
  const madeBy = ({ parent, roll, cell, moves: made }: Entry): number => {
    if (roles.style !== 'sweep' || !parent) return made;
    return parent.moves + (!roll && routes.hasJump(parent.cell) && cell === routes.endOf(parent.cell) ? 0 : 1);
  };
  const counts = route.flatMap((entry) => {
    const count = countOf(search, entry);
    return count && !Number.isNaN(count.moves - madeBy(entry)) ? { entry, ...count } : [];
  });
  const isWrong = (count: (typeof counts)[number]): boolean => count.moves !== madeBy(count.entry);
  const wrong = roles.style === 'sweep' || counts.slice(-1).some(isWrong) ? counts.find(isWrong) : undefined;
  if (!wrong) return undefined;
  const { entry, step } = wrong;
  const spoiled = entry.parent?.entry && overwritten(search, entry.parent.entry, step.index);
  if (spoiled) return spoiled;
  const number = wrong.moves + (roles.count?.offset ?? 0);
  const maker = historyOf(trace, step, (value) => value === number).findLast((link) => is(link, 'assign', 'call'));
  const cause = maker && stepsAround(entry).some(({ index }) => index === maker.index) ? maker : step;
  const text = message(
    'Cell {0} gets {1} at line {2}. The way there took {3}.',
    entry.cell,
    moves(wrong.moves),
    cause.site.line,
    moves(madeBy(entry)),
  );
  return finding('wrong-count', step, blame(cause, text), blame(step, message('The count is written here.')));
}
