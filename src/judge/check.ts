// The steps of one check.
// 1. Build the solution, and generate the boards meanwhile.
// 2. Run boards until one fails: first those that failed before, then the planned ones.
// 3. Name the mistake, shrink the board, and find which stages (plain boards, ladders, snakes…) already work.
// 4. Cross-check with run-time checks or another version of the language, and write the report.
import { type Board, sizeText, square } from '../core/board';
import { message } from '../core/message';
import { PROBLEMS, hasAnySide, sizeNear, violations } from '../core/problems';
import { inputFor } from '../core/target';
import { boardsToRetry, planDuring, planOf } from './boards/plan';
import { crossCheck, prepareCrossChecks } from './crossChecks';
import { explain } from './explain';
import type { BuildFailure, Runner } from './host';
import { checkedReport } from './report/checked';
import { type CheckRequest, DEFAULT_SEED, type Report, type Trial } from './report/types';
import { stoppedReport, unbuiltReport } from './report/unbuilt';
import { Examiner } from './search/examiner';
import { FailureSearch } from './search/failureSearch';
import { Shrinker } from './search/shrinker';
import { judgeRun } from './search/trial';
import { UserCases } from './userCases';

/** A check uses a fixed seed, so that it runs the same boards after an edit. A stress test gets a new seed. */
export function seedOf({ seed, stress }: CheckRequest): number {
  return seed ?? (stress ? Math.floor(Math.random() * 1e9) : DEFAULT_SEED);
}

/** The steps of a check after the build: runs the boards, explains any failure, and writes the report. */
export async function examine(
  request: CheckRequest,
  seed: number,
  runner: Runner,
  onSighting?: () => void,
): Promise<Report> {
  const { problem, signal, firstBoards = [], stress = false, onProgress = () => undefined } = request;
  const examiner = new Examiner(request, runner, signal);
  const shrinker = new Shrinker(examiner, seed, (counterexample) => onProgress({ stage: 'shrinking', counterexample }));
  const search = new FailureSearch(examiner, shrinker, onProgress, onSighting);

  const prepared = prepareCrossChecks(request);
  const userCases = new UserCases(request);
  // Boards that failed before are run even before the other case files are read, since the user is waiting for them.
  const saved = await userCases.saved();
  await search.retry(boardsToRetry(problem, firstBoards, saved));
  await search.run(planOf(request, seed, await userCases.others()), stress);
  const explanation = search.finding && (await explain(search.finding, examiner, shrinker, seed, request));
  await prepared;
  const crossChecks = await crossCheck(request, examiner, explanation);
  return checkedReport({
    ...crossChecks,
    request,
    seed,
    examiner,
    search,
    explanation,
    saved,
    notesOnCases: userCases.notes,
  });
}

/** `onSighting` is called as soon as a wrong answer or a crash is seen, before another run has confirmed it. */
export async function check(request: CheckRequest, onSighting?: () => void): Promise<Report> {
  const { source, problem, host, signal } = request;
  const seed = seedOf(request);
  request.onProgress?.({ stage: 'building' });
  const build = await planDuring(host.build(source, problem, signal), request, seed);
  if (build.kind !== 'ready')
    return signal.aborted ? stoppedReport(problem, seed) : unbuiltReport(build, problem, seed);
  try {
    return await examine(request, seed, build.runner, onSighting);
  } finally {
    await build.runner.dispose();
  }
}

/** Builds the solution and runs it on the boards. Returns the failure if it cannot run, or undefined if aborted. */
export async function runOnBoards(
  request: CheckRequest,
  boards: readonly Board[],
): Promise<Trial[] | BuildFailure | undefined> {
  const { source, host, signal, problem } = request;
  const { name } = PROBLEMS[problem];
  // If the problem's board size varies, any square board can be run, even one over the problem's size limit.
  const fits = (board: Board): boolean =>
    board.cells === (hasAnySide(problem) ? square(board.columns) : sizeNear(PROBLEMS[problem], 0)).cells;
  const misfit = boards.find((board) => !fits(board));
  if (misfit) {
    const reason = message('A solution for {0} cannot be given a {1} board.', name, sizeText(misfit));
    return { kind: 'cannot-run', reason };
  }
  const build = await host.build(source, problem, signal);
  if (build.kind !== 'ready') return signal.aborted ? undefined : build;
  try {
    const inputs = boards.map((board) => inputFor(request, board));
    const trials: Trial[] = [];
    for await (const run of build.runner.run(inputs, signal)) {
      const board = boards[trials.length];
      trials.push({
        ...judgeRun(board, inputs[trials.length], run),
        caveat: violations(problem, board).at(0)?.message,
      });
    }
    return trials.length === boards.length ? trials : undefined;
  } finally {
    await build.runner.dispose();
  }
}

export async function runOnBoard(request: CheckRequest, board: Board): Promise<Trial | BuildFailure | undefined> {
  const result = await runOnBoards(request, [board]);
  return Array.isArray(result) ? result[0] : result;
}
