import type { Board } from '../core/board';
import { message } from '../core/message';
import { PROBLEMS, violations } from '../core/problems';
import { judgeInput } from '../formats/write/judgeInput';
import type { BuildFailure } from './host';
import type { CheckRequest, Trial } from './report/types';
import { trialOf } from './search/trial';

export async function runOnBoards(
  request: CheckRequest,
  boards: readonly Board[],
): Promise<Trial[] | BuildFailure | undefined> {
  const { source, host, signal, problem } = request;
  const { name, sides } = PROBLEMS[problem];
  const misfit = sides.min === sides.max && boards.find(({ side }) => side !== sides.min);
  if (misfit) {
    const reason = message('A solution for {0} cannot be given a {1}×{1} board.', name, misfit.side);
    return { kind: 'cannot-run', reason };
  }
  const build = await host.build(source, problem, signal);
  if (build.kind !== 'ready') return signal.aborted ? undefined : build;
  try {
    const inputs = boards.map((board) => judgeInput(problem, board));
    const trials: Trial[] = [];
    for await (const run of build.runner.run(inputs, signal)) {
      const board = boards[trials.length];
      trials.push({ ...trialOf(board, inputs[trials.length], run), caveat: violations(problem, board).at(0)?.message });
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
