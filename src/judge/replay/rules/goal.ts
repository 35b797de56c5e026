// How the search came to the goal, and why that was not reported.
import { message } from '../../../core/message';
import type { Entry, Search } from '../follow/search';
import { maxBy } from '../lists';
import { type Step, is, numberOf } from '../trace/trace';
import { answerHistory, earlyAnswer, wrongResult } from './answer';
import { overwritten } from './counts';
import { type Finding, blame, finding } from './finding';
import { outOfOrder } from './order';
import { nameOf } from './wording';

function saysGoal({ roles }: Search, step: Step): boolean {
  return roles.goalTests.includes(step.site) && Boolean(step.values[0]) !== (step.site.operator === '!=');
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

/** The search came to the goal in the fewest moves, and still the answer is wrong. */
export function goalNotReported(search: Search, entry: Entry): Finding | undefined {
  const { routes, roles } = search;
  const { roll } = entry;
  const isFromTable = answerHistory(search).some((step) => is(step, 'read') && search.markedCell(step) === routes.goal);
  const last = search.visits[search.visits.length - 1];
  const stopsShort = last.rolls.length === 0 && routes.endOf(last.cell) !== routes.goal;
  const stop = stopsShort ? earlyAnswer(search) : undefined;
  if (!search.entries.includes(entry)) return stop ?? wrongResult(search);
  const spoiled = overwritten(search, entry);
  if (spoiled) return spoiled;
  const taken = entry.visits.at(0)?.steps ?? [];
  const tests = [...(roll?.steps ?? []), ...taken].filter(({ site }) => roles.goalTests.includes(site));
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
  const order = outOfOrder(search, entry, last);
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
