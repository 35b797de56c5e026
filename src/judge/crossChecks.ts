// Reruns the program in two more ways: with run-time checks such as sanitizers, and under another version of its
// language, such as Python 2. Neither rerun can change the verdict.
import { PROBLEMS } from '../core/problems';
import { inputFor } from '../core/target';
import { storedBoards } from './boards/fixedBoards';
import type { Explanation } from './explain';
import type { Caveat, LocatedFault } from './host';
import type { CheckRequest, Trial } from './report/types';
import type { Examiner } from './search/examiner';
import { hitLimit, isFailure, judgeRun } from './search/trial';

export interface CrossChecks {
  /** The fault that the toolchain's run-time checks found, such as an index out of range. */
  readonly fault?: LocatedFault;
  /** Set if the program gives another answer under, say, Python 2. `isRight` says whether that answer is correct. */
  readonly otherReading?: { readonly caveat: Caveat; readonly isRight: boolean };
}

/**
 * Roughly this many ordinary boards are rerun with run-time checks, as well as the hardest stored boards. A few
 * suffice, since most undefined behaviour shows on any board.
 */
const BOARDS_TO_INSPECT = 6;
const BOARDS_FOR_OTHER_READING = 200;

function spreadOver(trials: readonly Trial[], count: number): Trial[] {
  const step = Math.ceil(trials.length / count);
  return trials.filter((_, index) => index % step === 0);
}

/**
 * The inputs to rerun with run-time checks, such as sanitizers. If the online judge uses sanitizers, we have already
 * run every board with them. Then only a failure that is still unexplained is run again.
 */
function inputsToInspect({ problem, target, seen }: Examiner, explanation?: Explanation): string[] {
  const { hasSanitizers } = PROBLEMS[problem].judge;
  if (explanation) {
    const { failure, diagnosis } = explanation;
    const isExplained = failure.place || (diagnosis && hasSanitizers);
    return isExplained || hitLimit(failure) || failure.earlierBoards ? [] : [failure.input];
  }
  if (hasSanitizers) return [];
  const { records, ties } = storedBoards(target);
  const ordinary = spreadOver(seen, BOARDS_TO_INSPECT).map(({ board }) => board);
  return [...ordinary, ...records, ...ties].map((board) => inputFor(target, board));
}

/** Reruns the program under its language's other version, to see if an answer changes: `7 / 2` is 3 in Python 2. */
async function tryOtherReading(examiner: Examiner, failure?: Trial): Promise<CrossChecks['otherReading']> {
  const { runner, seen, signal, pace } = examiner;
  if (!runner.otherReading) return undefined;
  const { runner: other, caveat } = runner.otherReading;
  const trials = failure ? [failure] : spreadOver(seen, BOARDS_FOR_OTHER_READING);
  const inputs = trials.map(({ input }) => input);
  let index = 0;
  for await (const run of other.run(inputs, signal, pace.shortLimitSeconds)) {
    const { board, input, actual } = trials[index++];
    const trial = judgeRun(board, input, run);
    // These runs get only a fraction of the time limit, so a time-out does not prove that the two versions differ.
    if (trial.verdict === 'time-limit') break;
    if (trial.actual !== actual) return { caveat, isRight: !isFailure(trial) };
  }
  return undefined;
}

/**
 * Prepares the build with run-time checks, so that `crossCheck` can reuse it. Calling `inspect` with no inputs only
 * builds. Nothing is prepared if the site has sanitizers, since that build is then rarely needed.
 */
export async function prepareCrossChecks({ host, source, problem, signal }: CheckRequest): Promise<void> {
  if (!PROBLEMS[problem].judge.hasSanitizers) await host.inspect(source, problem, [], signal);
}

export async function crossCheck(
  request: CheckRequest,
  examiner: Examiner,
  explanation?: Explanation,
): Promise<CrossChecks> {
  const { host, source, problem, signal } = request;
  const { place, cause } = explanation?.failure ?? {};
  const otherReading = await tryOtherReading(examiner, explanation?.failure);
  if (place && cause) return { otherReading, fault: { place, cause } };
  const inputs = signal.aborted ? [] : inputsToInspect(examiner, explanation);
  return { otherReading, fault: inputs.length > 0 ? await host.inspect(source, problem, inputs, signal) : undefined };
}
