// The goal is reached but not reported, or reported too early.
import { message } from '../../../core/message';
import type { Entry, Search } from '../follow/search';
import { historyOf, sliceOf } from '../trace/dataFlow';
import { type Step, is, maxBy, numberOf } from '../trace/trace';
import { overwritten } from './counts';
import { type Finding, blame, finding, moves } from './finding';
import { nameOf } from './jumps';
import { outOfOrder } from './order';

function saysGoal({ roles }: Search, step: Step): boolean {
  return roles.goalTests.includes(step.site) && Boolean(step.values[0]) !== (step.site.operator === '!=');
}

/** The steps that hand the answer on, from the one that gives it back to the one that made it. */
function answerHistory({ trace }: Search): Step[] {
  const { answerStep } = trace;
  return answerStep ? historyOf(trace, answerStep, (value) => numberOf(value) === numberOf(answerStep.values[0])) : [];
}

/** A search that sees the goal coming answers without keeping it. This stands in for the entry that it spares. */
function foreseenArrival(search: Search): Entry[] {
  const { routes, trace } = search;
  const history = answerHistory(search);
  const isGiven = (step: Step): boolean =>
    history.includes(step) &&
    !is(step, 'read', 'store', 'take', 'peek') &&
    step.site.form !== 'update' &&
    trace.guardOf(step) !== undefined;
  const answers = history.filter(isGiven);
  const parent =
    search.visits.find(({ steps }) => answers.some((step) => steps.includes(step))) ?? search.visits.at(-1);
  if (!parent || parent.cell === routes.goal) return [];
  const roll = parent.rolls.at(-1);
  const test = (roll ?? parent).steps.findLast((step) => saysGoal(search, step));
  const answer = parent.steps.find((step) => answers.includes(step));
  const arrival = { cell: routes.goal, awaitsJump: false, parent, visits: [] };
  if (test && !roll && routes.endOf(parent.cell) === routes.goal)
    return [{ ...arrival, step: test, moves: parent.moves }];
  const isFinal =
    answer !== undefined || (parent === search.visits.at(-1) && history.some((step) => is(step, 'assign', 'read')));
  if (test && roll && isFinal && roll.landed <= routes.goal)
    return [{ ...arrival, step: test, moves: parent.moves + 1, roll }];
  return answer && routes.toGoal[parent.from] === 1 && !routes.hasJump(parent.from)
    ? [{ ...arrival, step: answer, moves: parent.moves + 1 }]
    : [];
}

/** The entry with the fewest moves by which the search came to the goal. */
export function arrivalOf(search: Search): Entry | undefined {
  const kept = search.entries.filter(({ cell }) => cell >= search.routes.goal);
  return maxBy([...kept, ...foreseenArrival(search)], (entry) => -entry.moves);
}

/** The program gave its answer in the midst of the search, from a cell that does not bear it out. */
export function earlyAnswer(search: Search): Finding | undefined {
  const { trace, routes } = search;
  const visit = search.visits.at(-1);
  const history = answerHistory(search);
  const exit =
    visit?.steps.findLast((step) => history.includes(step) && trace.guardOf(step)) ??
    visit?.steps.findLast((step) => is(step, 'break'));
  const guard = exit && trace.guardOf(exit);
  if (!visit || !guard || visit.cell === routes.goal || guard.index < visit.steps[0].index) return undefined;
  const answer = String(history.at(0)?.values[0]);
  const text = message(
    'Line {0} ends the search at cell {1}, after {2}, with the answer {3}. The right answer is {4}.',
    guard.site.line,
    visit.cell,
    moves(visit.moves),
    answer,
    routes.answer,
  );
  return Number.isNaN(visit.moves)
    ? undefined
    : finding('answered-early', exit, blame(guard, text), blame(exit, message('The answer is given here.')));
}

/** The search did its part, and the answer says something else. */
export function wrongResult(search: Search): Finding | undefined {
  const { trace, routes } = search;
  const history = answerHistory(search).filter((step) => !is(step, 'call'));
  const [given] = history;
  if (history.length === 0 || Number.isNaN(numberOf(given.values[0]))) return undefined;
  const start = search.visits[0].steps[0].index;
  const counter = search.roles.count?.kind === 'level' ? search.roles.count.variable : undefined;
  const isOfSearch = (step: Step): boolean =>
    is(step, 'take', 'peek', 'store', 'read') || (is(step, 'assign') && step.site.variable === counter);
  const ofSearch = history.findIndex(isOfSearch);
  const handed = history.slice(0, ofSearch < 0 ? undefined : Math.max(1, ofSearch));
  const maker = handed.findLast(({ index }) => index > start) ?? given;
  const text =
    routes.answer < 0
      ? message(
          'The search never reaches the goal, but line {0} answers {1}.',
          maker.site.line,
          String(given.values[0]),
        )
      : message(
          'The search reaches the goal in {0}, but line {1} answers {2}.',
          moves(routes.answer),
          maker.site.line,
          String(given.values[0]),
        );
  // A count that is off by the same amount all along was started wrongly, if it is not ended wrongly.
  const seed = search.entries.at(0)?.step;
  const startOfCount = trace.steps.slice(0, start).findLast((step) => {
    return (
      !Number.isNaN(search.storedMoves(step)) ||
      (is(step, 'assign') && counter !== undefined && step.site.variable === counter)
    );
  });
  const first = sliceOf(trace, [maker]).find((step) => history.includes(step) && step.index < start);
  const begun = first ?? startOfCount ?? (search.roles.count?.kind === 'item' ? seed : undefined);
  return finding(
    'wrong-result',
    given,
    blame(maker, text),
    blame(begun, message('The count starts here.')),
    blame(given, message('The answer is given here.')),
  );
}

/** The search came to the goal in the fewest moves, and still the answer is wrong. */
export function goalNotReported(search: Search, entry: Entry): Finding | undefined {
  const { routes, roles } = search;
  const { roll } = entry;
  if (!search.entries.includes(entry)) return wrongResult(search);
  const spoiled = overwritten(search, entry);
  if (spoiled) return spoiled;
  const taken = entry.visits.at(0)?.steps ?? [];
  const tests = [...(roll?.steps ?? []), ...taken].filter(({ site }) => roles.goalTests.includes(site));
  const isFromTable = answerHistory(search).some((step) => is(step, 'read') && search.markedCell(step) === routes.goal);
  if (isFromTable || tests.some((step) => saysGoal(search, step))) return wrongResult(search);

  const blind = tests.find(({ keys }) => numberOf(keys[0]) === numberOf(keys[1]));
  if (blind) {
    const text = message(
      'The search comes to the goal, cell {0}, but line {1} finds {2} and {2} unequal.',
      routes.goal,
      blind.site.line,
      String(blind.keys[0]),
    );
    return finding('goal-not-noticed', blind, blame(blind, text));
  }
  const order = outOfOrder(search, entry, search.visits.at(-1));
  if (order) return order;
  const [early] = tests;
  if (tests.length > 0 && roll && roll.landed < routes.goal && early.index < entry.step.index) {
    const text = message(
      'The move reaches the goal by {0}, but line {1} tests for the goal before the jump.',
      nameOf({ from: roll.landed, to: routes.goal }),
      early.site.line,
    );
    const jump = search.sightOf(
      routes.goal,
      roll.steps.filter((step) => is(step, 'assign')),
    );
    return finding('goal-before-jump', entry.step, blame(early, text), blame(jump, message('The jump is taken here.')));
  }
  return earlyAnswer(search) ?? wrongResult(search);
}
