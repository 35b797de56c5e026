// Makes runners of a finished build.
import { fewestMoves } from '../core/bfs';
import { type JudgedProblemId, isCalledAsFunction } from '../core/problems';
import { findBoards } from '../formats';
import type { Runner } from '../judge/host';
import type { Prepared } from '../runner/building/prepare';
import type { Environment } from '../runner/processes/command';
import { WorkingFolders } from '../runner/running/folders';
import { functionCalls } from '../runner/running/functionCalls';
import { OrderedRunner } from '../runner/running/runner';
import { inputQuirksOf } from '../runner/running/stdin/inputQuirks';
import { WholePrograms } from '../runner/running/stdin/wholePrograms';

/** A runner of one build, with more variables in its environment. */
export type RunnerWith = (variables: Environment) => Runner;

export function isRight(input: string, answer: string): boolean {
  const board = findBoards(input, { path: '', forced: true }).boards.at(0)?.board;
  return board !== undefined && answer === String(fewestMoves(board));
}

/** `isTrusted` says which answers of a warm process need no run in a fresh one. */
export function runnersOf(
  { runnable: usual, scratch, solution }: Prepared,
  problem: JudgedProblemId,
  { isTrusted = isRight, folders = new WorkingFolders(scratch.folder) } = {},
): RunnerWith {
  return (variables) => {
    const runnable = { ...usual, environment: { ...usual.environment, ...variables } };
    const method = isCalledAsFunction(problem)
      ? functionCalls(runnable, folders)
      : new WholePrograms(runnable, folders, inputQuirksOf(solution), isTrusted);
    return new OrderedRunner(method, runnable, scratch);
  };
}
