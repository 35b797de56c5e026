// What a change must pass before it is offered: the ordinary check, and then another with a fresh seed.
import type { Board } from '../../../core/board';
import { judgeInput } from '../../../formats/write/judgeInput';
import { examine } from '../../check';
import type { Runner } from '../../host';
import type { CheckRequest, Progress } from '../../report/types';
import type { Candidate } from '../candidates';
import { Kind } from '../changes';
import type { FixRequest } from '../types';

export type Confirmation =
  { readonly kind: 'passed'; readonly boards: number } | { readonly kind: 'failed'; readonly board?: Board };

async function checkOnce(request: CheckRequest, seed: number, runner: Runner): Promise<Confirmation> {
  // The first failure says all that is needed, so it is neither shrunk nor explained. Inspecting comes last, once.
  const failed = new AbortController();
  let board: Board | undefined;
  const onProgress = (progress: Progress): void => {
    if (progress.stage !== 'shrinking') return;
    board ??= progress.counterexample.board;
    failed.abort();
  };
  const signal = AbortSignal.any([request.signal, failed.signal]);
  const host = { ...request.host, inspect: () => Promise.resolve(undefined) };
  const report = await examine({ ...request, host, signal, onProgress }, seed, runner);
  return report.verdict === 'passed' && !report.stopped
    ? { kind: 'passed', boards: report.cases }
    : { kind: 'failed', board };
}

/**
 * Any change can hide a stray read or write by moving things in memory. But many programs have a harmless one beside
 * their fault, which is no reason to refuse an informed change to another line.
 */
async function mayHideFault(
  request: FixRequest,
  { program, kind }: Candidate,
  boards: readonly Board[],
): Promise<boolean> {
  const { source, problem, host, report, signal } = request;
  const inputs = boards.map((board) => judgeInput(problem, board));
  const stray = await host.inspect({ ...source, text: program.text }, problem, inputs, signal);
  if (!stray) return false;
  const isOldLine = source.text.includes(program.text.split('\n')[stray.place.line - 1].trim());
  return !isOldLine || kind >= Kind.slip || report.verdict === 'runtime-error';
}

/** `failedBoards` run first. */
export async function confirm(
  request: FixRequest,
  candidate: Candidate,
  failedBoards: readonly Board[],
): Promise<Confirmation> {
  const { problem, host, report, signal } = request;
  const source = { ...request.source, text: candidate.program.text };
  const build = await host.build(source, problem, signal);
  if (build.kind !== 'ready') return { kind: 'failed' };
  try {
    const first = await checkOnce({ ...request, source, firstBoards: failedBoards }, report.seed, build.runner);
    if (first.kind === 'failed') return first;
    const freshSeed = report.seed + 1 + Math.floor(Math.random() * 1e9);
    const second = await checkOnce({ ...request, source }, freshSeed, build.runner);
    if (second.kind === 'failed') return second;
    if (await mayHideFault(request, candidate, failedBoards)) return { kind: 'failed' };
    return { kind: 'passed', boards: first.boards + second.boards };
  } finally {
    await build.runner.dispose();
  }
}
