// Confirms that a changed program is right before it is offered as a fix, by full checks with several seeds.
import type { Board } from '../../../core/board';
import { inputFor } from '../../../core/target';
import { plainText } from '../../../source/solution';
import { examine } from '../../check';
import type { Runner } from '../../host';
import type { CheckRequest, Counterexample, Progress, Report } from '../../report/types';

export type Confirmation =
  { readonly kind: 'passed'; readonly boards: number } | { readonly kind: 'failed'; readonly failure?: Counterexample };

const FEWEST_CHECKS = 2;
/** One check may run only a few boards. So we check again until this many have passed, up to `MOST_CHECKS` checks. */
const ENOUGH_BOARDS = 400;
const MOST_CHECKS = 4;
/** Added to the seed for each further check, so that each one draws different random boards. */
const SEED_STRIDE = 1_000_003;

async function checkOnce(request: CheckRequest, seed: number, runner: Runner): Promise<Confirmation> {
  // Stop at the first failure, without shrinking it. Skip the out-of-bounds checks, which run once at the end.
  const failed = new AbortController();
  let failure: Counterexample | undefined;
  const onProgress = (progress: Progress): void => {
    if (progress.stage !== 'shrinking') return;
    failure ??= progress.counterexample;
    failed.abort();
  };
  const signal = AbortSignal.any([request.signal, failed.signal]);
  const host = { ...request.host, inspect: () => Promise.resolve(undefined) };
  const report = await examine({ ...request, host, signal, onProgress }, seed, runner);
  return report.verdict === 'passed' && !report.stopped
    ? { kind: 'passed', boards: report.cases }
    : { kind: 'failed', failure };
}

/**
 * Whether run-time checks find a fault, such as an out-of-bounds access, in the changed `text`. If so, the fix may pass
 * only because it moved data in memory. Only a fault on a changed line counts, since many programs go out of bounds
 * harmlessly. Set `isSuspect` if a bad access may have caused the original failure: then a fault on any line counts.
 */
export async function mayHideFault(
  request: CheckRequest,
  text: string,
  boards: readonly Board[],
  isSuspect: boolean,
): Promise<boolean> {
  const { source, problem, host, signal } = request;
  const stray = await host.inspect(
    { ...source, text },
    problem,
    boards.map((board) => inputFor(request, board)),
    signal,
  );
  const [before, after] = [plainText(source.text), text].map((each) => each.split('\n').map((line) => line.trim()));
  return stray !== undefined && (isSuspect || !before.includes(after[stray.place.line - 1]));
}

/** Builds and checks the changed `text`. The first check starts with `failedBoards`, which broke earlier versions. */
export async function confirm(
  request: CheckRequest,
  { seed, verdict }: Pick<Report, 'seed' | 'verdict'>,
  text: string,
  failedBoards: readonly Board[],
): Promise<Confirmation> {
  const { problem, host, signal } = request;
  const source = { ...request.source, text };
  const build = await host.build(source, problem, signal);
  if (build.kind !== 'ready') return { kind: 'failed' };
  try {
    let boards = 0;
    for (let checks = 0; checks < FEWEST_CHECKS || (boards < ENOUGH_BOARDS && checks < MOST_CHECKS); checks++) {
      const firstBoards = checks === 0 ? failedBoards : [];
      const result = await checkOnce({ ...request, source, firstBoards }, seed + checks * SEED_STRIDE, build.runner);
      if (result.kind === 'failed') return result;
      boards += result.boards;
    }
    return (await mayHideFault(request, text, failedBoards, verdict === 'runtime-error'))
      ? { kind: 'failed' }
      : { kind: 'passed', boards };
  } finally {
    await build.runner.dispose();
  }
}
