import { type Message, message } from '../../core/message';
import type { JudgedProblemId } from '../../core/problems';
import type { CheckRequest, Counterexample } from '../report/types';
import { hitLimit } from '../search/trial';

/** Looks for the line behind a failure that nothing else explains. It adds to a verdict, and never changes one. */
export async function inspected(
  { host, source, signal, onProgress }: CheckRequest,
  problem: JudgedProblemId,
  failure: Counterexample,
): Promise<{ failure: Counterexample; note?: Message }> {
  if (hitLimit(failure) || failure.place || failure.earlierBoards || signal.aborted) return { failure };
  onProgress?.({ stage: 'naming' });
  const fault = await host.inspect(source, problem, failure.input, signal);
  if (!fault) return { failure };
  const { place, cause } = fault;
  return {
    failure: failure.verdict === 'runtime-error' ? { ...failure, place } : failure,
    note: message("With the compiler's run-time checks on, this board stops on line {0}: {1}", place.line, cause),
  };
}
