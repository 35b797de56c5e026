import { type Message, message } from '../../core/message';
import type { JudgedProblemId } from '../../core/problems';
import type { BuildFailure } from '../host';
import { DEFAULT_SEED, type Report } from './types';

function summaryOf(failure: BuildFailure): Message {
  if (failure.kind === 'cannot-run') return failure.reason;
  const [first] = failure.errors;
  return failure.errors.length === 0
    ? message('Compile error.')
    : message('Compile error on line {0}: {1}', first.line, first.text);
}

/** The report on a solution that never ran. */
export function unbuiltReport(failure: BuildFailure, problem: JudgedProblemId, seed = DEFAULT_SEED): Report {
  const nothingRan = { stopped: false, cases: 0, families: [], mistakes: [], alternatives: [], places: [], notes: [] };
  return { problem, seed, verdict: failure.kind, summary: summaryOf(failure), buildFailure: failure, ...nothingRan };
}
