// The state of one solution in the editor. Its lens, underlines, grid and test row are all drawn from this state.
import type { Board } from '../../../core/board';
import type { ProblemId } from '../../../core/problems';
import type { BuildFailure } from '../../../judge/host';
import { type RevealStep, revealed } from '../../../judge/report/reveal';
import type { Counterexample, Progress, Report } from '../../../judge/report/types';
import type { Abilities } from '../../../service/tasks';

export interface CheckOptions {
  /**
   * Who started the check.
   * - `user`: the user, on this one file. A failure is opened at once.
   * - `quiet`: the Testing view, when it checks several files or checks on save, or the search for a fix.
   * - `keep`: the Keep checking mode.
   */
  readonly origin: 'user' | 'quiet' | 'keep';
  readonly stress?: boolean;
}

/** What is known from parsing the text, before it runs. */
export interface Reading extends Abilities {
  readonly problem: ProblemId;
  readonly syntaxErrors: number;
}

export type Fix = { readonly kind: 'seeking' } | { readonly kind: 'found' | 'none'; readonly why: string };

/** A running or finished check of one version of a solution's text. */
export interface Check extends CheckOptions {
  readonly text: string;
  readonly reading?: Reading;
  readonly progress: Progress;
  /** The smallest failing board found so far. */
  readonly counterexample?: Counterexample;
  /** How much of a failure the user has asked to see: only the `board`, a `hint` too, or also the faulty `line`. */
  readonly step: RevealStep;
  readonly fix?: Fix;
}

export interface Result extends Check {
  readonly report: Report;
}

/** What the Keep checking mode is waiting for: a pause in typing, a save, or the repair of a syntax error. */
export type Waiting = { readonly for: 'pause' | 'save' } | { readonly for: 'syntax'; readonly line: number };

export interface SolutionState {
  /** The solution's URI. It changes on a first save, a Save As or a rename. */
  readonly uri: string;
  /** The solution's text: from the editor, or from disk while the file is closed. Absent if the file was deleted. */
  readonly text?: string;
  /** The options of a check that is queued and has not started. */
  readonly queued?: CheckOptions;
  /** The check under way. It is always a check of the present text. */
  readonly running?: Check;
  /** The results for the last few versions of the text, newest first, so that an undo brings a result back. */
  readonly results: readonly Result[];
  /** Present while the Keep checking mode, which checks again after each edit, is on. */
  readonly keep?: { readonly waiting?: Waiting };
  /** How many checks the user has asked for. */
  readonly requests: number;
  /** The latest failing board, preceded by any boards needed to reproduce it. The next check runs these first. */
  readonly failedBoards?: readonly Board[];
  /** The board that the user has saved as a case since the last check began. */
  readonly savedBoard?: Board;
  /**
   * What is known of the current text without a full check: a board that it answers correctly (`rightOn`), or why it
   * could not be built for a run on one board (`buildFailure`).
   */
  readonly trial?: { readonly rightOn?: Board; readonly buildFailure?: BuildFailure };
}

export type Status =
  | { readonly kind: 'unchecked' | 'outdated' | 'queued' }
  | { readonly kind: 'waiting'; readonly waiting: Waiting }
  | { readonly kind: 'running'; readonly check: Check }
  /** `report` holds only as much of the check's report as the user has asked to see. */
  | { readonly kind: 'done'; readonly check: Result; readonly report: Report };

export function unchecked(uri: string): SolutionState {
  return { uri, results: [], requests: 0 };
}

export function solutionName({ uri }: SolutionState): string {
  return decodeURIComponent(/([^/:#?]*)(?:[#?].*)?$/.exec(uri)?.[1] ?? uri);
}

export function currentResult({ results, text }: SolutionState): Result | undefined {
  return results.find((result) => result.text === text);
}

export function currentStatus(state: SolutionState): Status {
  const { running, queued, keep, results } = state;
  if (running) return { kind: 'running', check: running };
  if (queued) return { kind: 'queued' };
  const result = currentResult(state);
  if (keep?.waiting && (!result || result.report.stopped)) return { kind: 'waiting', waiting: keep.waiting };
  if (result) return { kind: 'done', check: result, report: revealed(result.report, result.step) };
  return { kind: results.length > 0 ? 'outdated' : 'unchecked' };
}
