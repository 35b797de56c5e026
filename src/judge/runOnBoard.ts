import type { Board } from '../core/board';
import { message } from '../core/message';
import { PROBLEMS, violations } from '../core/problems';
import { judgeInput } from '../formats/write/judgeInput';
import { inferProblem } from './entryPoint';
import type { BuildFailure } from './host';
import type { CheckRequest, Trial } from './report/types';
import { trialOf } from './search/trial';

export async function runOnBoard(request: CheckRequest, board: Board): Promise<Trial | BuildFailure | undefined> {
  const { source, host, signal, problem = inferProblem(source.text) } = request;
  const { name, sides } = PROBLEMS[problem];
  if (sides.min === sides.max && board.side !== sides.min) {
    const reason = message('A solution for {0} cannot be given a {1}×{1} board.', name, board.side);
    return { kind: 'cannot-run', reason };
  }
  const build = await host.build(source, problem, signal);
  if (build.kind !== 'ready') return signal.aborted ? undefined : build;
  try {
    const input = judgeInput(problem, board);
    for await (const run of build.runner.run([input], signal)) {
      return { ...trialOf(board, input, run), caveat: violations(problem, board).at(0)?.message };
    }
    return undefined;
  } finally {
    await build.runner.dispose();
  }
}
