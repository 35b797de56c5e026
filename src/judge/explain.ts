// What can be learnt about a failure by running more boards.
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
  /** Absent when the program's answers depend on more than the board, so that no stage can be judged. */
  readonly stages?: readonly StageResult[];
}

async function withStages(examiner: Examiner, shrunk: Counterexample, seed: number): Promise<Explanation> {
  const padding = await findPadding(examiner, shrunk);
  const failure = padding.length > 0 ? { ...shrunk, padding } : shrunk;
  return { failure, stages: await judgeStages(examiner, failure, seed) };
}

/** Naming comes before shrinking, because a named mistake's model can be shrunk without running the program. */
export async function explain(
  finding: FoundFailure,
  examiner: Examiner,
  shrinker: Shrinker,
  seed: number,
  request: CheckRequest,
): Promise<Explanation> {
  const { failure, erratic } = finding;
  if (erratic) return { failure };
  // No known mistake crashes on the simplest board, so after such a crash there is no mistake to name.
  const simplest = await shrinker.toSimplestBoard(failure);
  if (simplest) return { failure: simplest, stages: await judgeStages(examiner, simplest, seed) };
  if (failure.earlierBoards) return { failure: hitLimit(failure) ? failure : await shrinker.byRunning(failure) };
  if (hitLimit(failure)) {
    const explanation = await withStages(examiner, failure, seed);
    // A wrong answer on one of the stages' boards is also reported in preference to a limit.
    const wrong = examiner.firstWrongAnswer && (await examiner.runAfresh(examiner.firstWrongAnswer.board));
    if (!wrong || !isFailure(wrong) || hitLimit(wrong)) return explanation;
    return explain({ ...finding, failure: wrong }, examiner, shrinker, seed, request);
  }

  // Every smaller board of the plan has passed, so the fault is one of size, which no model has.
  if (isHuge(failure.board)) return withStages(examiner, await shrinker.byRunning(failure), seed);

  request.onProgress?.({ stage: 'naming' });
  // Forget the boards that were slow during the search, or too few might be left to name the mistake with.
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
