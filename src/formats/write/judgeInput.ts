import { type Board, isLadder } from '../../core/board';
import { toMatrix } from '../../core/numbering';
import type { JudgedProblemId } from '../../core/problems';

const SPELLINGS: Readonly<Record<JudgedProblemId, (board: Board) => string>> = {
  leetcode: (board) => JSON.stringify(toMatrix(board)),
  boj({ jumps }) {
    const ladders = jumps.filter(isLadder);
    const snakes = jumps.filter((jump) => !isLadder(jump));
    const pairs = [...ladders, ...snakes].map(({ from, to }) => `${from} ${to}\n`);
    return `${ladders.length} ${snakes.length}\n${pairs.join('')}`;
  },
};

/** The board as the problem's online judge gives it to a program. */
export function judgeInput(problem: JudgedProblemId, board: Board): string {
  return SPELLINGS[problem](board);
}
