// Explains a failure by running more boards: names the mistake, shrinks the board, and finds which stages work.
import { isHuge } from './boards/traits';
import { type Diagnosis, diagnoses } from './diagnose/diagnose';
import { type Patterns, findPadding, patternsOf } from './diagnose/patterns';
import { judgeStages } from './diagnose/stages';
import type { CheckRequest, Counterexample, StageResult } from './report/types';
import type { Examiner } from './search/examiner';
import type { FoundFailure } from './search/failureSearch';
import type { Shrinker } from './search/shrinker';
import { hitLimit, isFailure } from './search/trial';

export interface Explanation {
  readonly failure: Counterexample;
  readonly diagnosis?: Diagnosis;
  readonly patterns?: Patterns;
  /**
   * Which stages (plain boards, ladders…) work. Absent if the failure is not repeatable, or shows only after other
   * boards have run in the same process.
   */
  readonly stages?: readonly StageResult[];
}

async function withStages(examiner: Examiner, shrunk: Counterexample, seed: number): Promise<Explanation> {
  const padding = await findPadding(examiner, shrunk);
  const failure = padding.length > 0 ? { ...shrunk, padding } : shrunk;
  return { failure, stages: await judgeStages(examiner, failure, seed) };
}

/**
 * Names the mistake, then shrinks the board. Naming comes first so that shrinking can simulate the mistake, which is
 * faster than running the program.
 */
export async function explain(
  finding: FoundFailure,
  examiner: Examiner,
  shrinker: Shrinker,
  seed: number,
  request: CheckRequest,
): Promise<Explanation> {
  const { failure, erratic } = finding;
  if (erratic) return { failure };
  // If the program crashes even on the simplest board, report that board, and do not look for a named mistake.
  const simplest = await shrinker.toSimplestBoard(failure);
  if (simplest) return { failure: simplest, stages: await judgeStages(examiner, simplest, seed) };
  if (failure.earlierBoards) return { failure: hitLimit(failure) ? failure : await shrinker.byRunning(failure) };
  if (hitLimit(failure)) {
    const explanation = await withStages(examiner, failure, seed);
    // If those extra runs turned up a wrong answer, report it instead of the exceeded limit.
    const wrong = examiner.firstWrongAnswer && (await examiner.runAfresh(examiner.firstWrongAnswer.board));
    if (!wrong || !isFailure(wrong) || hitLimit(wrong)) return explanation;
    return explain({ ...finding, failure: wrong }, examiner, shrinker, seed, request);
  }

  // The smaller boards ran first and passed, so size is the likely cause. No known mistake depends on size.
  if (isHuge(failure.board)) return withStages(examiner, await shrinker.byRunning(failure), seed);

  request.onProgress?.({ stage: 'naming' });
  // Stop skipping boards that resemble earlier slow ones, or too few boards may be left to identify the mistake.
  examiner.slowBoards.clear();
  for await (const diagnosis of diagnoses(examiner, seed)) {
    const explanation = await withStages(examiner, await shrinker.byModel(failure, diagnosis.model), seed);
    if (diagnosis.stillHolds()) return { ...explanation, diagnosis };
  }
  examiner.slowBoards.clear();
  const explanation = await withStages(examiner, await shrinker.byRunning(failure), seed);
  const patterns = await patternsOf(examiner, seed);
  return { ...explanation, patterns };
}
