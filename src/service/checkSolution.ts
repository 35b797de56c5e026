import { message } from '../core/message';
import type { JudgedProblemId } from '../core/problems';
import { judge } from '../judge';
import type { CheckRequest, Report } from '../judge/report/types';
import type { Outline } from '../source/outline';
import { outline } from './outline';

const TAKEN_FOR_BOJ = message(
  'This file was checked as a BOJ program, because it defines no snakesAndLadders that takes a board. If it is for LeetCode, check the name of the function.',
);

const RETURNS_NOTHING = message('It returns nothing yet.');
const NO_BODY = message('The function is empty, so it returns nothing yet.');

/** A LeetCode solution whose function is misspelt fails as a BOJ program, in ways that do not point at the name. */
function mayBeMisspelt({ doubt }: Outline, { verdict, stopped }: Report): boolean {
  if (!doubt || verdict === 'passed' || stopped) return false;
  // Most refusals are about the language or its tools, but a class without `main` is refused too.
  return verdict !== 'cannot-run' || doubt === 'has-solution-class';
}

/** A check whose problem, unless it is given, is worked out from the source. */
export async function checkSolution(
  request: Omit<CheckRequest, 'problem'> & { readonly problem?: JudgedProblemId },
): Promise<Report> {
  const inferred = await outline(request.source, {});
  const report = await judge.check({ ...request, problem: request.problem ?? inferred.problem });
  // An empty function does not compile in some languages and crashes in others, which says little.
  if (inferred.isStub && ['compile-error', 'runtime-error', 'wrong-answer'].includes(report.verdict)) {
    return { ...report, summary: RETURNS_NOTHING, notes: [NO_BODY], places: [], mistakes: [], alternatives: [] };
  }
  const isInDoubt = request.problem === undefined && mayBeMisspelt(inferred, report);
  return isInDoubt ? { ...report, notes: [TAKEN_FOR_BOJ, ...report.notes] } : report;
}
