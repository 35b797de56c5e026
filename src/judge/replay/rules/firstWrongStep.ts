// Chooses the rule by what went wrong in the end, so that only a step that did harm is blamed.
import { UNREACHABLE } from '../../../core/bfs';
import type { Search } from '../follow/search';
import { answerWithoutSearch, earlyAnswer, wrongResult } from './answer';
import { repeatedWork } from './blowUp';
import { wrongCount } from './counts';
import type { Finding } from './finding';
import { arrivalOf, goalNotReported } from './goal';
import { wrongChoice } from './greedy';
import { illegalRoute } from './illegalMove';
import { missedMove } from './missedMove';
import { wrongTableEntry } from './table';

export function whyEndless(search: Search): Finding | undefined {
  const { style } = search.roles;
  if (style === 'greedy') return wrongChoice(search);
  return style === 'queue' || style === 'recursion' ? repeatedWork(search) : undefined;
}

function whyRouteIsWrong(search: Search, isTooLow: boolean): Finding | undefined {
  const { routes, visits } = search;
  const arrival = arrivalOf(search);
  const last = visits[visits.length - 1];
  if (arrival?.moves === routes.answer) return wrongCount(search, arrival) ?? goalNotReported(search, arrival);
  if (arrival && (arrival.moves < routes.answer || routes.answer === UNREACHABLE)) {
    return illegalRoute(search, arrival) ?? wrongCount(search, arrival);
  }
  if (isTooLow) {
    const early = earlyAnswer(search);
    const cause = early && (illegalRoute(search, last.entry) ?? wrongCount(search, last.entry) ?? early);
    if (cause) return cause;
  }
  return routes.answer === UNREACHABLE ? wrongResult(search) : missedMove(search);
}

/** `answer` is the program's, and is not the right one. */
export function whyWrong(search: Search, answer: number): Finding | undefined {
  const { roles, routes, visits } = search;
  const isTooLow = answer >= 0 && (answer < routes.answer || routes.answer === UNREACHABLE);
  const isToGoal = roles.count?.kind === 'table' && roles.count.isToGoal;
  if (roles.style === 'table' || isToGoal) return wrongTableEntry(search, isTooLow);
  if (visits.length === 0) return answerWithoutSearch(search);
  if (roles.style === 'greedy') return wrongChoice(search) ?? earlyAnswer(search);
  const found = whyRouteIsWrong(search, isTooLow);
  return found ?? (roles.style === 'sweep' ? wrongTableEntry(search, isTooLow) : undefined);
}
