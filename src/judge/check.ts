// The course of one check: build, look for a failure, name it, shrink it.
import { type Message, message } from '../core/message';
import type { JudgedProblemId } from '../core/problems';
import { Examiner } from './search/examiner';
import type { Runner } from './host';
import { type Finding, FailureSearch } from './search/failureSearch';
import { inspected } from './diagnose/inspect';
import { type Diagnosis, diagnoses } from './diagnose/diagnose';
import { mistakenPlay } from './diagnose/play';
import { planOf } from './boards/plan';
import { type CheckRequest, type Counterexample, DEFAULT_SEED, type Report } from './report/types';
import { Shrinker } from './shrink/counterexample';
import { hitLimit, verdictOf } from './search/trial';
import { unbuiltReport } from './report/unbuilt';
import { userCasesOf } from './boards/userCases';
import { failureNotes, failureSummary, passSummary } from './report/wording';

/** Checking again after an edit meets the same boards, while each stress test meets new ones. */
function defaultSeed(stress: boolean): number {
  return stress ? Math.floor(Math.random() * 1e9) : DEFAULT_SEED;
}

/** Naming comes before shrinking, because a named mistake's model can be shrunk without running the program. */
async function explain(
  { failure, erratic }: Finding,
  examiner: Examiner,
  shrinker: Shrinker,
  seed: number,
  request: CheckRequest,
): Promise<{ failure: Counterexample; diagnosis?: Diagnosis; note?: Message }> {
  if (hitLimit(failure)) return { failure };
  if (erratic) return inspected(request, examiner.problem, failure);
  if (failure.earlierBoards) return { failure: await shrinker.byRunning(failure) };
  request.onProgress?.({ stage: 'naming' });
  for await (const diagnosis of diagnoses(examiner, seed)) {
    const modelled = await shrinker.byModel(failure, diagnosis.habits);
    if (await diagnosis.stillHolds()) return { failure: modelled, diagnosis };
  }
  return inspected(request, examiner.problem, await shrinker.byRunning(failure));
}

async function examine(request: CheckRequest, problem: JudgedProblemId, seed: number, runner: Runner): Promise<Report> {
  const { signal, stress = false, onProgress = () => undefined } = request;
  const userCases = await userCasesOf(request, problem);
  const examiner = new Examiner(problem, runner, signal);
  const shrinker = new Shrinker(examiner, seed, (counterexample) => onProgress({ stage: 'shrinking', counterexample }));
  const search = new FailureSearch(examiner, shrinker, planOf(problem, seed, userCases), stress, onProgress);
  await search.run();

  const { finding, cases, passes, flakes } = search;
  const explained = finding && (await explain(finding, examiner, shrinker, seed, request));
  const remarks = [...userCases.notes, ...runner.notes()];
  if (flakes > 0)
    remarks.push(message('Runs that crashed or hit a limit once, but passed when repeated: {0}.', flakes));
  const stopped = signal.aborted;
  const common = {
    problem,
    seed,
    cases,
    stopped,
    families: search.families(),
    mistakes: [],
    alternatives: [],
    places: [],
  };
  if (!explained) return { ...common, verdict: 'passed', summary: passSummary(cases, stopped), notes: remarks };

  const { failure, diagnosis, note } = explained;
  const circumstances = {
    problem,
    passes,
    isNamed: diagnosis !== undefined,
    finishedNone: !stopped && examiner.seen.length === 0,
    timeLimitSeconds: runner.timeLimitSeconds,
  };
  const verdict = verdictOf(failure);
  return {
    ...common,
    verdict,
    summary: failureSummary({ ...failure, verdict }, passes),
    counterexample: failure,
    notes: [...(note ? [note] : []), ...failureNotes({ ...finding, failure }, circumstances), ...remarks],
    ...(diagnosis && {
      mistakes: diagnosis.mistakes,
      alternatives: diagnosis.alternatives,
      mistakenPlay: mistakenPlay(failure.board, diagnosis.habits),
    }),
  };
}

export async function check(request: CheckRequest): Promise<Report> {
  const { source, problem, host, signal, stress = false, seed = defaultSeed(stress) } = request;
  request.onProgress?.({ stage: 'building' });
  const build = await host.build(source, problem, signal);
  if (build.kind !== 'ready') return { ...unbuiltReport(build, problem, seed), stopped: signal.aborted };
  try {
    return await examine(request, problem, seed, build.runner);
  } finally {
    await build.runner.dispose();
  }
}
