// What a change must pass before it is offered: the ordinary check, and then another with a fresh seed.
import type { Board } from '../../../core/board';
import { check } from '../../check';
import type { Progress } from '../../report/types';
import type { FixRequest } from '../types';

export type Confirmation =
  { readonly kind: 'passed'; readonly boards: number } | { readonly kind: 'failed'; readonly board?: Board };

async function checkOnce(
  request: FixRequest,
  text: string,
  seed: number,
  firstBoards: readonly Board[],
): Promise<Confirmation> {
  const { source, location, problem, host, files } = request;
  // The first failure says all that is needed, so it is neither shrunk nor explained.
  const failed = new AbortController();
  let board: Board | undefined;
  const onProgress = (progress: Progress): void => {
    if (progress.stage !== 'shrinking') return;
    board = progress.counterexample.board;
    failed.abort();
  };
  const signal = AbortSignal.any([request.signal, failed.signal]);
  const report = await check({
    source: { ...source, text },
    location,
    problem,
    host,
    files,
    seed,
    firstBoards,
    signal,
    onProgress,
  });
  return report.verdict === 'passed'
    ? { kind: 'passed', boards: report.cases }
    : { kind: 'failed', board: board ?? report.counterexample?.board };
}

export async function confirm(
  request: FixRequest,
  text: string,
  failedBoards: readonly Board[],
): Promise<Confirmation> {
  const { source, problem, host, report, signal } = request;
  const first = await checkOnce(request, text, report.seed, failedBoards);
  if (first.kind === 'failed') return first;
  const second = await checkOnce(request, text, report.seed + 1 + Math.floor(Math.random() * 1e9), []);
  if (second.kind === 'failed') return second;
  // Any change can hide a stray read or write by moving things in memory.
  const stray =
    report.counterexample && (await host.inspect({ ...source, text }, problem, [report.counterexample.input], signal));
  return stray ? { kind: 'failed' } : { kind: 'passed', boards: first.boards + second.boards };
}
