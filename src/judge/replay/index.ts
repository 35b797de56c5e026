// Watches a solution's own search: after a check that fails, or on a board that the user chooses.
import type { Board } from '../../core/board';
import { message } from '../../core/message';
import { userLine } from '../../source/rewrite';
import { check } from '../check';
import type { RecorderBuild } from '../host';
import type { CheckRequest, Progress, ReplayResult, Report } from '../report/types';
import { runOnBoard } from '../runOnBoard';
import { type Analyse, analyser } from './analyse';
import { fitsMistake } from './names';
import { placesOf, withPlaces } from './places';
import type { Finding } from './rules/finding';

const NO_REPLAY = message('A search can be replayed only in Python, C++, C, Java, JavaScript and TypeScript.');

/** A text that was itself put together, as from a notebook's cells, has its sites moved to the user's lines. */
async function buildRecorder({ host, source, problem }: CheckRequest, signal: AbortSignal): Promise<RecorderBuild> {
  const build = await host.record(source, problem, signal);
  const { lines } = source;
  if (build.kind !== 'ready' || !lines) return build;
  const { recorder } = build;
  const sites = recorder.siteTable.sites.map((site) => ({ ...site, line: userLine({ lines }, site.line) }));
  return { kind: 'ready', recorder: { ...recorder, siteTable: { ...recorder.siteTable, sites } } };
}

interface Copy {
  readonly build: RecorderBuild;
  /** Absent when the copy was not built. */
  readonly analyse?: Analyse;
}

/** Lends `work` the instrumented copy, which is built when it is first asked for. */
async function withCopy<Result>(
  request: CheckRequest,
  work: (copy: () => Promise<Copy>) => Promise<Result>,
): Promise<Result> {
  const done = new AbortController();
  const signal = AbortSignal.any([request.signal, done.signal]);
  const makeCopy = async (): Promise<Copy> => {
    const build = await buildRecorder(request, signal);
    return { build, analyse: build.kind === 'ready' ? analyser(build.recorder, request.problem, signal) : undefined };
  };
  let making: Promise<Copy> | undefined;
  try {
    return await work(() => (making ??= makeCopy()));
  } finally {
    done.abort();
    const build = (await making)?.build;
    if (build?.kind === 'ready') await build.recorder.dispose();
  }
}

/** The counterexample shows one of two named mistakes. The other is looked for on a board that it fails alone. */
async function secondFinding(
  analyse: Analyse,
  { separateFailures = [] }: Report,
  first: Finding,
): Promise<Finding | undefined> {
  const unseen = separateFailures.filter(({ id }) => !fitsMistake(id, [first.kind]));
  if (unseen.length !== 1) return undefined;
  const [{ id, trial }] = unseen;
  const { finding } = (await analyse(trial)) ?? {};
  return finding && fitsMistake(id, [finding.kind]) ? finding : undefined;
}

/** The copy is built while the failure is confirmed, shrunk and named. Whatever becomes of it, the verdict stays. */
export function checkAndLocate(request: CheckRequest): Promise<Report> {
  const { signal } = request;
  return withCopy(request, async (copy) => {
    const onProgress = (progress: Progress): void => {
      request.onProgress?.(progress);
      if ('counterexample' in progress && progress.counterexample) void copy();
    };
    const report = await check({ ...request, onProgress }, () => void copy());
    const { counterexample } = report;
    // A board that fails only after others passes in the copy's fresh process.
    if (!counterexample || counterexample.earlierBoards || signal.aborted) return withPlaces(report, undefined);
    const { build, analyse } = await copy();
    const analysis = await analyse?.(counterexample);
    const second = analyse && analysis?.finding && (await secondFinding(analyse, report, analysis.finding));
    const located = withPlaces(report, analysis, second);
    return build.kind === 'unsupported' ? { ...located, notes: [...located.notes, NO_REPLAY] } : located;
  });
}

export function replay(request: CheckRequest, board: Board): Promise<ReplayResult | undefined> {
  const { signal } = request;
  return withCopy(request, async (copy): Promise<ReplayResult | undefined> => {
    const [{ build, analyse }, trial] = await Promise.all([copy(), runOnBoard(request, board)]);
    if (!trial || 'kind' in trial) return trial;
    if (build.kind === 'unsupported') return { kind: 'no-replay', reason: NO_REPLAY };
    const analysis = await analyse?.(trial);
    if (signal.aborted) return undefined;
    if (!analysis) return { kind: 'no-replay', reason: message('This program could not be recorded.') };
    return analysis.replay
      ? { kind: 'replayed', replay: analysis.replay, places: placesOf(analysis.finding) }
      : { kind: 'no-replay', reason: message('No search was recognised in this program.') };
  });
}
