// How a solution receives its board, since some problems allow both a function and a program, or several layouts.
import { UNREACHABLE, fewestMoves } from './bfs';
import type { Board } from './board';
import { readCases, writeCases } from './notation';
import type { InputLayout } from './problem';
import { PROBLEMS, type ProblemId, isLegal } from './problems';

/** A solution is a function that is called with the board, or a program that reads it from standard input. */
export type Invocation = 'function' | 'stdin';

/** How a solution takes its input. By default the problem's function is called, or else `stdin[0]` is the layout. */
export interface Form {
  readonly invocation?: Invocation;
  /** An index into the problem's `stdin`. */
  readonly layout?: number;
}

/** A problem, and the form of the solution to it. Every request about a solution includes these fields. */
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

/** Whether the judge could give this board in the solution's layout. */
export function isLegalFor(target: Target, board: Board): boolean {
  if (!isLegal(target.problem, board)) return false;
  return !layoutFor(target).isSilentOnUnreachable || fewestMoves(board) !== UNREACHABLE;
}

/** The board as a runner takes it. A program reads this text, and a function gets the arguments written in it. */
export function inputFor(target: Target, board: Board): string {
  return writeCases(layoutFor(target), [board]);
}

export function boardsInInput(target: Target, input: string): Board[] {
  return readCases(PROBLEMS[target.problem], layoutFor(target), input);
}
