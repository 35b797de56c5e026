// What a mend must pass before it is offered as a fix: the ordinary check, and then more with other seeds.
import type { Board } from '../../../core/board';
import { inputFor } from '../../../core/target';
import { examine } from '../../check';
import type { Runner } from '../../host';
import type { CheckRequest, Counterexample, Progress, Report } from '../../report/types';

export type Confirmation =
  { readonly kind: 'passed'; readonly boards: number } | { readonly kind: 'failed'; readonly failure?: Counterexample };

const FEWEST_CHECKS = 2;
/** A check of a whole program may have few boards, so checks are repeated until this many have passed. */
const ENOUGH_BOARDS = 400;
const MOST_CHECKS = 4;
/** Added to the seed for each further check. It is large, so that a user who rechecks the fix meets other boards. */
const SEED_STRIDE = 1_000_003;

async function checkOnce(request: CheckRequest, seed: number, runner: Runner): Promise<Confirmation> {
  // Any failure refutes the mend, so the check stops there. The build with run-time checks is left to `mayHideFault`.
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
 * Whether the run-time checks still find a stray read or write, which a change can hide by moving things in memory.
 * Many programs have a harmless one. So one on an unchanged line counts only if `isSuspect`, which says that the
 * original failure looked like a stray access.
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
  return stray !== undefined && (isSuspect || !source.text.includes(text.split('\n')[stray.place.line - 1].trim()));
}

/** `failedBoards` run first. */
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
