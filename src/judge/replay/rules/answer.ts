// An answer that the search does not bear out.
import { message } from '../../../core/message';
import type { Search } from '../follow/search';
import { historyOf, sliceOf } from '../trace/dataFlow';
import { type Step, is, numberOf } from '../trace/trace';
import { type Finding, blame, finding } from './finding';
import { moves } from './wording';

/** The steps that hand the answer on, from the one that gives it back to the one that made it. */
export function answerHistory({ trace }: Search): Step[] {
  const { answerStep } = trace;
  return answerStep ? historyOf(trace, answerStep, (value) => numberOf(value) === numberOf(answerStep.values[0])) : [];
}

/** The program gave its answer in the midst of the search, from a cell that does not bear it out. */
export function earlyAnswer(search: Search): Finding | undefined {
  const { trace, routes } = search;
  const visit = search.visits.at(-1);
  const history = answerHistory(search);
  const exit =
    visit?.steps.findLast((step) => history.includes(step) && trace.guardOf(step)) ??
    visit?.steps.findLast((step) => is(step, 'break'));
  const branch = exit && trace.guardOf(exit);
  if (!visit || !branch || visit.cell === routes.goal || branch.index < visit.steps[0].index) return undefined;
  const answer = String(history.at(0)?.values[0]);
  const text = message(
    'Line {0} ends the search at cell {1}, after {2}, with the answer {3}. The right answer is {4}.',
    branch.site.line,
    visit.cell,
    moves(visit.moves),
    answer,
    routes.answer,
  );
  return Number.isNaN(visit.moves)
    ? undefined
    : finding('answered-early', exit, blame(branch, text), blame(exit, message('The answer is given here.')));
}

/** A shortcut answered, on a board where the search never started. */
export function answerWithoutSearch({ trace, routes }: Search): Finding | undefined {
  const { answerStep } = trace;
  const branch = answerStep && trace.guardOf(answerStep);
  if (!answerStep || !branch) return undefined;
  const text = message(
    'Line {0} decides on the answer {1} before any search. The right answer is {2}.',
    branch.site.line,
    String(answerStep.values[0]),
    routes.answer,
  );
  return finding(
    'answered-early',
    answerStep,
    blame(branch, text),
    blame(answerStep, message('The answer is given here.')),
  );
}

function startOfCount(search: Search): Step | undefined {
  const { count } = search.roles;
  if (count?.kind === 'item') return search.entries.at(0)?.step;
  const isCounter = (step: Step): boolean =>
    count?.kind === 'level' && is(step, 'assign') && step.site.variable === count.variable;
  const before = search.trace.steps.slice(0, search.visits[0].steps[0].index);
  return before.findLast((step) => !Number.isNaN(search.storedMoves(step)) || isCounter(step));
}

/** An answer that is the search's own count, unchanged, is off by what the count started with. */
function causeOfCount(search: Search, history: readonly Step[]): Step | undefined {
  const { count } = search.roles;
  const [answer, right] = [numberOf(history[0].values[0]), search.routes.answer];
  return right >= 0 && count?.kind !== 'level' && count?.offset === answer - right ? startOfCount(search) : undefined;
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
  // What only unpacks a queue's item runs for every cell, while the answer is chosen under a condition.
  const isChosen = (step: Step): boolean => ofSearch < 0 || trace.guardOf(step) !== undefined;
  const maker = handed.findLast((step) => step.index > start && isChosen(step)) ?? given;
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
  const first = sliceOf(trace, [maker]).find((step) => history.includes(step) && step.index < start);
  const begun = first ?? startOfCount(search);
  const cause = ofSearch > 0 ? causeOfCount(search, history) : undefined;
  return finding(
    'wrong-result',
    given,
    cause && cause.site.line !== maker.site.line
      ? blame(cause, message('{0} That count comes from line {1}.', text, cause.site.line))
      : blame(maker, text),
    blame(begun, message('The count starts here.')),
    blame(given, message('The answer is given here.')),
  );
}
