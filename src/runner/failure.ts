// How the runner says that a solution cannot be built or run, or that it would fail on its judge.
import { type Message, inWords, message } from '../core/message';
import type { Judge } from '../core/problem';
import type { BuildFailure, Caveat } from '../judge/host';

export type CompileFailure = Extract<BuildFailure, { kind: 'compile-error' }>;

/** Thrown when a solution cannot be built or run. `failure` holds what to tell the user. */
export class BuildError extends Error {
  constructor(readonly failure: BuildFailure) {
    super(failure.kind === 'cannot-run' ? inWords(failure.reason) : failure.kind);
  }
}

export function cannotRun(reason: Message): BuildError {
  return new BuildError({ kind: 'cannot-run', reason });
}

export function cancelled(): BuildError {
  return cannotRun(message('The build was cancelled.'));
}

/** The compile failure inside `error`, or undefined if `error` is not a compile error. */
export function compileFailureIn(error: unknown): CompileFailure | undefined {
  return error instanceof BuildError && error.failure.kind === 'compile-error' ? error.failure : undefined;
}

/** Adds notes to a compile error. Any other error is returned as it is. */
export function withNotes(error: unknown, notes: readonly Message[]): unknown {
  const failure = compileFailureIn(error);
  return failure && notes.length > 0
    ? new BuildError({ ...failure, notes: [...notes, ...(failure.notes ?? [])] })
    : error;
}

/** Returns the failure inside a `BuildError`, such as "no process could be started". Rethrows any other error. */
export function failureOfMachine(error: unknown): BuildFailure {
  if (error instanceof BuildError) return error.failure;
  throw error;
}

export function asFailure(error: unknown): BuildFailure {
  if (error instanceof BuildError) return error.failure;
  const cause = error instanceof Error ? error.message : String(error);
  return { kind: 'cannot-run', reason: message('The solution could not be prepared: {0}', cause) };
}

/** Makes a warning about code that works here but not on the judge. `why` is a few words: "it opens input.txt". */
export function wouldFail({ name }: Judge, why: Message, note: Message, line?: number): Caveat {
  return { ...note, headline: message('Would fail on {0}: {1}.', name, why), line };
}
