// What the judge offers to `src/service`. A check finds the verdict in `check.ts`, and the line in `explanation/`.
import { fewestMoves } from '../core/bfs';
import { inputFor } from '../core/target';
import { planOf } from './boards/plan';
import { runOnBoards } from './check';
import { modelOf } from './diagnose/catalogue';
import { exposes } from './diagnose/predict';
import { checkAndLocate, replay } from './explanation/locate';
import type { CheckRequest, NamedMistake, Report } from './report/types';

const BOARDS_A_MISTAKE = 4;

/**
 * If the report names two mistakes, puts first the mistake that is on the first line shown, `places[0]`. To find out
 * which, it runs a copy with only that line fixed, and sees which mistake is gone.
 */
async function withMistakesInLineOrder(report: Report, request: CheckRequest): Promise<Report> {
  const { mistakes, places, experiments, seed } = report;
  const { host, source, problem, signal } = request;
  const steps = experiments?.mend?.steps ?? [];
  const onFirstLine = steps.filter(({ line }) => line === places.at(0)?.line);
  if (mistakes.length !== 2 || onFirstLine.length === 0 || onFirstLine.length === steps.length) return report;

  const edits = onFirstLine.flatMap((step) => step.edits);
  const copies = await host.copies({ source, problem, signal, copies: [edits], isSeparate: true });
  if (!copies) return report;
  const planned = planOf(request, seed).batches().next().value;
  const shareMended = async (mistake: NamedMistake): Promise<number> => {
    const boards = planned
      .map(({ board }) => board)
      .filter((board) => mistakes.every((each) => exposes(board, modelOf(each.id)) === (each === mistake)))
      .slice(0, BOARDS_A_MISTAKE);
    const tasks = boards.map((board) => ({ copy: 0, input: inputFor(request, board), steps: Infinity }));
    const mended = (await copies.run(tasks, signal)).filter(
      (outcome, at) => typeof outcome === 'object' && outcome.answer === String(fewestMoves(boards[at])),
    );
    // If no board exposes only this mistake, we cannot tell whether `edits` fix it. So return the neutral share 1/2.
    return boards.length === 0 ? 1 / 2 : mended.length / boards.length;
  };
  try {
    const isReversed = (await shareMended(mistakes[1])) > (await shareMended(mistakes[0]));
    return isReversed ? { ...report, mistakes: mistakes.toReversed() } : report;
  } finally {
    await copies.dispose();
  }
}

async function check(request: CheckRequest): Promise<Report> {
  return withMistakesInLineOrder(await checkAndLocate(request), request);
}

export const judge = { check, runOnBoards, replay };
