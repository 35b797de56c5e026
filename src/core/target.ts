// Describes how a solution receives its board: as a function's arguments, or on stdin in one of the site's formats.
import { UNREACHABLE, fewestMoves } from './bfs';
import type { Board } from './board';
import { readCases, writeCases } from './notation';
import type { InputLayout } from './problem';
import { PROBLEMS, type ProblemId, isLegal } from './problems';

/** A solution is a function that is called with the board, or a program that reads it from standard input. */
export type Invocation = 'function' | 'stdin';

/** How a solution takes its input. Default: as a function if the site calls one, else in the first stdin format. */
export interface Form {
  readonly invocation?: Invocation;
  /** Which of the problem's input formats the program reads, as an index into `Problem.stdin`. */
  readonly layout?: number;
}

/** Which problem a solution is judged as, and how it takes its input. */
export interface Target {
  readonly problem: ProblemId;
  readonly source?: Form;
}

export function invocationOf({ problem, source }: Target): Invocation {
  return source?.invocation ?? (PROBLEMS[problem].entry ? 'function' : 'stdin');
}

export function isCalledAsFunction(target: Target): boolean {
  return invocationOf(target) === 'function';
}

export function layoutFor(target: Target): InputLayout {
  const { notation, stdin } = PROBLEMS[target.problem];
  return isCalledAsFunction(target) ? notation : stdin[target.source?.layout ?? 0];
}

/** Like `isLegal`, but also rejects an unreachable goal if the solution's input format has no answer for one. */
export function isLegalFor(target: Target, board: Board): boolean {
  if (!isLegal(target.problem, board)) return false;
  return !layoutFor(target).isSilentOnUnreachable || fewestMoves(board) !== UNREACHABLE;
}

/** The board as input text. A program reads it from stdin, and for a function it is parsed into arguments. */
export function inputFor(target: Target, board: Board): string {
  return writeCases(layoutFor(target), [board]);
}

export function boardsInInput(target: Target, input: string): Board[] {
  return readCases(PROBLEMS[target.problem], layoutFor(target), input);
}
