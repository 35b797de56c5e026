// How each event changes a solution's state. Nothing here imports VS Code, so it can be tested with a fake editor.
// 1. `check` queues solutions, and runs them one after another. While a check runs, its progress updates the state.
// 2. A finished check becomes a result, which is stored with the text that was checked.
// 3. A change of the text abandons the running check. A result is shown only while the file has that result's text.
// 4. With Keep checking on, the change also leads to a new check: after a pause or a save, and once the text parses.
// 5. A rename gives the state a new URI. Closing the tab ends Keep checking, and `forget` drops the whole state.
import { type Board, isSameBoard } from '../../../core/board';
import type { RevealStep } from '../../../judge/report/reveal';
import type { Counterexample, Progress, Report } from '../../../judge/report/types';
import { type CheckOptions, type Reading, type Result, type SolutionState, unchecked } from './solution';

export interface CheckRun extends CheckOptions {
  readonly firstBoards?: readonly Board[];
  readonly signal: AbortSignal;
  readonly onReading: (reading: Reading) => void;
  readonly onProgress: (progress: Progress) => void;
}

export interface Environment {
  /** Reads a solution's current text. Undefined if the file no longer exists. */
  read(uri: string): Promise<string | undefined>;
  syntaxErrorLines(uri: string): Promise<readonly number[]>;
  /** Runs the user's code. Resolves to undefined when nothing ran. */
  check(uri: string, run: CheckRun): Promise<Report | undefined>;
  /** Resolves after the time that counts as a pause in the typing. */
  pause(): Promise<void>;
  settings(uri: string): { readonly keepCheckingOn: 'pause' | 'save'; readonly reveal: RevealStep };
}

/** Holds one solution's latest state. Async code refers to a solution by this object, as a rename changes its URI. */
interface Solution {
  state: SolutionState;
  /** Aborts the running check. */
  controller?: AbortController;
}

type Listener = (state: SolutionState, before: SolutionState) => void;

const MOST_RESULTS = 5;

function failingBoards({ earlierBoards = [], board }: Counterexample): Board[] {
  return [...earlierBoards, board];
}

function fileEnding(uri: string): string | undefined {
  return /\.\w+$/.exec(uri)?.[0];
}

/** The state of each solution. This class runs the user's code only in `check`, or while Keep checking is on. */
export class SolutionStates {
  private readonly solutions = new Map<string, Solution>();
  private readonly listeners: Listener[] = [];

  constructor(private readonly environment: Environment) {}

  get all(): SolutionState[] {
    return [...this.solutions.values()].map(({ state }) => state);
  }

  has(uri: string): boolean {
    return this.solutions.has(uri);
  }

  get(uri: string): SolutionState {
    return this.solutions.get(uri)?.state ?? unchecked(uri);
  }

  onDidChange(listener: Listener): void {
    this.listeners.push(listener);
  }

  /** The boards to run to repeat a failure on `board`: any earlier boards that the failure needs, then `board`. */
  boardsToReproduce(uri: string, board: Board): readonly Board[] {
    const { failedBoards } = this.get(uri);
    return failedBoards && isSameBoard(failedBoards[failedBoards.length - 1], board) ? failedBoards : [board];
  }

  async check(uris: readonly string[], options: CheckOptions): Promise<void> {
    const queued = { ...options };
    const solutions = uris.map((uri) => this.getOrCreate(uri));
    for (const solution of solutions) this.set(solution, { queued });
    for (const solution of solutions) {
      if (solution.state.queued === queued) await this.reread(solution);
      if (solution.state.queued !== queued) continue;
      try {
        await this.run(solution, queued);
      } catch (error) {
        for (const other of solutions) if (other.state.queued === queued) this.set(other, { queued: undefined });
        throw error;
      }
    }
  }

  /** Stops the running and queued checks of one solution, or of all. Keep checking, if on, resumes at the next edit. */
  stop(uri?: string): void {
    for (const solution of this.at(uri)) {
      const { keep } = solution.state;
      solution.controller?.abort();
      this.set(solution, { queued: undefined, keep: keep && { ...keep } });
    }
  }

  async keepChecking(uri: string): Promise<void> {
    const solution = this.getOrCreate(uri);
    if (solution.state.keep) return;
    this.set(solution, { keep: {} });
    await this.reread(solution);
    // The user has just turned the mode on, so check now, however many syntax errors the text has.
    await this.checkIfDue(solution, Infinity);
  }

  stopKeepChecking(uri?: string): void {
    for (const solution of this.at(uri).filter(({ state }) => state.keep))
      this.set(solution, { keep: undefined, ...(solution.state.running?.origin === 'keep' && this.abandon(solution)) });
  }

  /** Records a solution's new text, after an edit, an undo or a reload from disk. */
  edited(uri: string, text: string): void {
    for (const solution of this.at(uri)) this.setText(solution, text);
  }

  async saved(uri: string): Promise<void> {
    for (const solution of this.at(uri)) {
      await this.reread(solution);
      await this.checkIfDue(solution);
    }
  }

  /** Reads the text again, since it may have changed without our seeing an edit. */
  async refresh(uri?: string): Promise<void> {
    await Promise.all(this.at(uri).map((solution) => this.reread(solution)));
  }

  /** Call this when a solution's last tab closes. A `quiet` check, such as Run All, needs no tab and so goes on. */
  closed(uri: string): void {
    for (const solution of this.at(uri))
      this.set(solution, {
        keep: undefined,
        ...(solution.state.running?.origin !== 'quiet' && this.abandon(solution)),
      });
  }

  async moved(from: string, to: string): Promise<void> {
    const solution = this.solutions.get(from);
    if (from === to) return;
    this.forget(to);
    if (!solution) return;
    this.solutions.delete(from);
    this.solutions.set(to, solution);
    this.set(solution, { uri: to });
    // A new file extension can mean a new language, so the old results no longer apply.
    if (fileEnding(from) !== undefined && fileEnding(from) !== fileEnding(to)) await this.discardResults(to);
    await this.reread(solution);
  }

  async discardResults(uri: string): Promise<void> {
    for (const solution of this.at(uri)) {
      this.set(solution, { ...this.abandon(solution), results: [], failedBoards: undefined, trial: undefined });
      await this.checkIfDue(solution);
    }
  }

  forget(uri: string): void {
    for (const solution of this.at(uri)) {
      this.solutions.delete(uri);
      this.abandon(solution);
      this.publish(solution, unchecked(uri));
    }
  }

  /** Applies `change` to the stored result of checking `text`, if that result is still kept. */
  amend(uri: string, text: string, change: (result: Result) => Partial<Result>): void {
    for (const solution of this.at(uri)) {
      const results = solution.state.results.map((each) => (each.text === text ? { ...each, ...change(each) } : each));
      this.set(solution, { results });
    }
  }

  /** Records the outcome of running or saving one board. Does nothing if the solution's text is no longer `text`. */
  note(uri: string, text: string, learnt: Pick<SolutionState, 'trial' | 'savedBoard'>): void {
    const solution = this.getOrCreate(uri);
    if (text === (solution.state.text ?? text)) this.set(solution, { text, ...learnt });
  }

  /** The solution at `uri` as a list of one or none, for callers to loop over. Without a URI, it lists them all. */
  private at(uri: string | undefined): Solution[] {
    if (uri === undefined) return [...this.solutions.values()];
    const solution = this.solutions.get(uri);
    return solution ? [solution] : [];
  }

  private getOrCreate(uri: string): Solution {
    const solution = this.solutions.get(uri) ?? { state: unchecked(uri) };
    this.solutions.set(uri, solution);
    return solution;
  }

  private set(solution: Solution, change: Partial<SolutionState>): void {
    // Ignore late updates for a solution that was forgotten, since a new solution may now have its URI.
    if (this.solutions.get(change.uri ?? solution.state.uri) === solution)
      this.publish(solution, { ...solution.state, ...change });
  }

  private publish(solution: Solution, state: SolutionState): void {
    const before = solution.state;
    solution.state = state;
    for (const listener of this.listeners) listener(state, before);
  }

  /** Aborts the running check, and ignores its later reports. Returns the state change for the caller to apply. */
  private abandon(solution: Solution): { running: undefined } {
    solution.controller?.abort();
    solution.controller = undefined;
    return { running: undefined };
  }

  private async reread(solution: Solution): Promise<void> {
    const { uri, text: before } = solution.state;
    const text = await this.environment.read(uri);
    if (solution.state.uri !== uri || solution.state.text !== before) return this.reread(solution);
    this.setText(solution, text);
  }

  private setText(solution: Solution, text: string | undefined): void {
    const { state } = solution;
    if (text === state.text) return;
    const keep = state.keep && { waiting: { for: this.environment.settings(state.uri).keepCheckingOn } };
    this.set(solution, { ...this.abandon(solution), text, keep, trial: undefined });
    if (keep?.waiting.for !== 'pause') return;
    void this.environment.pause().then(() => (solution.state.keep === keep ? this.checkIfDue(solution) : undefined));
  }

  /**
   * Starts the Keep checking mode's next check, if one is needed. No check starts while the text has more syntax errors
   * than the last text that ran. The limit is not simply zero, since our parser can mistake a macro for an error.
   */
  private async checkIfDue(solution: Solution, errorsAllowed?: number): Promise<void> {
    if (!solution.state.keep) return;
    // An edit or Stop replaces `state.keep`. Store a fresh copy, to tell after the `await` whether either has happened.
    const keep = { ...solution.state.keep };
    this.set(solution, { keep });
    const errors = await this.environment.syntaxErrorLines(solution.state.uri);
    const { results, running, queued, text } = solution.state;
    if (solution.state.keep !== keep) return;
    const isSettled = results.at(0)?.text === text && results.at(0)?.report.stopped === false;
    const isKnown =
      isSettled || queued !== undefined || (running !== undefined && !solution.controller?.signal.aborted);
    const allowed = errorsAllowed ?? results.find(({ report }) => report.cases > 0)?.reading?.syntaxErrors ?? 0;
    if (isKnown) this.set(solution, { keep: {} });
    else if (errors.length > allowed) this.set(solution, { keep: { waiting: { for: 'syntax', line: errors[0] } } });
    else await this.run(solution, { origin: 'keep' });
  }

  private async run(solution: Solution, options: CheckOptions): Promise<void> {
    const { uri, text, keep, requests, failedBoards } = solution.state;
    if (text === undefined) return this.set(solution, { queued: undefined });
    this.abandon(solution);
    const controller = (solution.controller = new AbortController());
    const running = (): SolutionState['running'] =>
      solution.controller === controller ? solution.state.running : undefined;
    this.set(solution, {
      running: { ...options, text, progress: { stage: 'building' }, step: this.environment.settings(uri).reveal },
      queued: undefined,
      keep: keep && {},
      savedBoard: undefined,
      requests: requests + Number(options.origin === 'user'),
    });
    let report: Report | undefined;
    try {
      report = await this.environment.check(uri, {
        ...options,
        firstBoards: failedBoards,
        signal: controller.signal,
        onReading: (reading) => {
          const check = running();
          if (check) this.set(solution, { running: { ...check, reading } });
        },
        onProgress: (progress) => running() && this.advance(solution, progress),
      });
    } finally {
      if (running()) this.finish(solution, report);
    }
  }

  private advance(solution: Solution, progress: Progress): void {
    const { running, failedBoards } = solution.state;
    const seen = 'counterexample' in progress ? progress.counterexample : undefined;
    this.set(solution, {
      running: running && { ...running, progress, counterexample: seen ?? running.counterexample },
      // Some failures occur only if other boards ran first. Take `failedBoards` from the `shrinking` stage, since only
      // its counterexample is sure to list those earlier boards.
      ...(progress.stage === 'shrinking' && { failedBoards: failingBoards(progress.counterexample) }),
      ...(progress.stage === 'retried' && !seen && { trial: { rightOn: failedBoards?.at(-1) } }),
    });
  }

  private finish(solution: Solution, report: Report | undefined): void {
    const { running, results, failedBoards } = solution.state;
    solution.controller = undefined;
    if (!running || !report) return this.set(solution, { running: undefined });
    const { counterexample } = report;
    const earlier = results.filter(({ text }) => text !== running.text);
    this.set(solution, {
      running: undefined,
      results: [{ ...running, counterexample, report }, ...earlier].slice(0, MOST_RESULTS),
      failedBoards: counterexample ? failingBoards(counterexample) : failedBoards,
    });
  }
}
