// All that the editor knows of one solution. Every view is drawn from this, and from nothing else.
import type { Board } from '../../../core/board';
import type { ProblemId } from '../../../core/problems';
import type { BuildFailure } from '../../../judge/host';
import { type RevealStep, revealed } from '../../../judge/report/reveal';
import type { Counterexample, Progress, Report } from '../../../judge/report/types';
import type { Abilities } from '../../../service/tasks';

export interface CheckOptions {
  /**
   * Who started the check. Only a `user` check opens its result. A `quiet` one is part of Run All, of the Testing
   * view's continuous run or of the search for a fix. `keep` is the mode Keep checking, which checks after edits.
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

/** One check of one text. */
export interface Check extends CheckOptions {
  readonly text: string;
  readonly reading?: Reading;
  readonly progress: Progress;
  /** The smallest failure so far. */
  readonly counterexample?: Counterexample;
  /** How much of a failure is shown. */
  readonly step: RevealStep;
  readonly fix?: Fix;
}

export interface Result extends Check {
  readonly report: Report;
}

/** What the mode Keep checking is waiting for before it checks the current text. */
export type Waiting = { readonly for: 'pause' | 'save' } | { readonly for: 'syntax'; readonly line: number };

export interface SolutionState {
  /** It changes with a first save, Save As and a rename. */
  readonly uri: string;
  /** The editor's text, or the file's while it is closed. Absent when the file is gone. */
  readonly text?: string;
  /** A check that waits for its turn. */
  readonly queued?: CheckOptions;
  /** The check under way. It is always a check of the present text. */
  readonly running?: Check;
  /** The results of the last few texts, newest first, so that an undo brings a result back. */
  readonly results: readonly Result[];
  /** Present while Keep checking is on. */
  readonly keep?: { readonly waiting?: Waiting };
  /** How many checks the user has asked for. */
  readonly requests: number;
  /** The boards of the latest failure, even if the text has changed since. The next check runs them first. */
  readonly failedBoards?: readonly Board[];
  /** The board that the user has saved as a case since the last check began. */
  readonly savedBoard?: Board;
  /** What running the present text on one board has shown. */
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
