import type { Board } from '../../core/board';
import { writeCases } from '../../core/notation';
import type { ProblemId } from '../../core/problems';
import { type Target, layoutFor } from '../../core/target';
import { keptInput } from '../boards/plan';
import { isHuge } from '../boards/traits';
import type { Runner } from '../host';
import type { Trial } from '../report/types';
import { Pace, SlowBoards } from './budget';
import { hitLimit, isFailure, judgeRun } from './trial';

/** A stress test keeps only this many passed runs, so that its memory does not grow as it goes on. */
const REMEMBERED_PASSES = 5000;
/** A program that has crashed this often, and never answered, is taken to crash on every board. */
const TELLING_CRASHES = 4;

/** Runs one built program on boards, and remembers what it did. */
export class Examiner {
  /** The runs that ended within the limits, in order. Runs on huge boards are left out. */
  readonly seen: Trial[] = [];
  readonly problem: ProblemId;
  readonly slowBoards: SlowBoards;
  readonly pace: Pace;

  constructor(
    readonly target: Target,
    readonly runner: Runner,
    readonly signal: AbortSignal,
  ) {
    this.problem = target.problem;
    this.slowBoards = new SlowBoards(this.problem);
    this.pace = new Pace(runner.timeLimitSeconds);
  }

  /** Whether thousands of boards can be run quickly. They cannot if every run crashes and needs a new process. */
  get boardsAreCheap(): boolean {
    const alwaysCrashes = this.seen.length >= TELLING_CRASHES && !this.hasAnswered;
    return this.runner.sharesProcess && !this.pace.isCostly && !alwaysCrashes;
  }

  get hasAnswered(): boolean {
    return this.seen.some(({ actual }) => actual !== undefined);
  }

  get firstWrongAnswer(): Trial | undefined {
    return this.seen.find(({ verdict }) => verdict === 'wrong-answer');
  }

  /**
   * Runs the boards in order, starting from a fresh process, and ends early only when the signal aborts.
   * `seconds` defaults to a fraction of the real time limit, so a time-out here still has to be confirmed.
   */
  async *run(
    boards: readonly Board[],
    seconds = this.pace.shortLimitSeconds,
  ): AsyncGenerator<{ trial: Trial; index: number; earlierCalls: number }> {
    let index = 0;
    while (index < boards.length && !this.signal.aborted) {
      // A huge board gets a process of its own, and the full time limit.
      const firstHuge = boards.findIndex((board, at) => at >= index && isHuge(board));
      const isAlone = firstHuge === index;
      const end = isAlone ? index + 1 : firstHuge < 0 ? boards.length : firstHuge;
      const inputs = boards.slice(index, end).map((board) => keptInput(this.target, board));
      const first = index;
      for await (const run of this.runner.run(inputs, this.signal, isAlone ? this.runner.timeLimitSeconds : seconds)) {
        // Stopping the check kills the process, so this run must not count as a failure.
        if (this.signal.aborted) return;
        const trial = judgeRun(boards[index], inputs[index - first], run);
        if (!hitLimit(trial) && !isAlone) {
          this.pace.record(run);
          this.seen.push(isFailure(trial) ? trial : { ...trial, output: '' });
        }
        yield { trial, index: index++, earlierCalls: run.earlierCalls };
      }
      if (index < end && !this.signal.aborted) throw new Error('The runner left boards unanswered.');
    }
  }

  /** Runs the boards until one hits a time, memory or output limit, and returns the trials before that one. */
  async runUntilSlow(boards: readonly Board[]): Promise<Trial[]> {
    const trials: Trial[] = [];
    for await (const { trial } of this.run(boards)) {
      if (hitLimit(trial)) break;
      trials.push(trial);
    }
    return trials;
  }

  /**
   * Reruns a board that hit a limit, and marks it as slow if it does so again. One time-out is not enough, since a
   * busy machine may have caused it, and all boards that resemble a slow one are skipped.
   */
  async suspectSlow(board: Board): Promise<void> {
    if ((await this.runUntilSlow([board])).length === 0) this.slowBoards.add(board);
  }

  /**
   * Runs the `earlier` boards and then `board` in one fresh process, under the full time limit. Returns the last trial,
   * or undefined if the check was stopped or the process ended on an earlier board.
   */
  async runAfresh(board: Board, earlier: readonly Board[] = []): Promise<Trial | undefined> {
    const boards = [...earlier, board];
    const layout = layoutFor(this.target);
    for await (const { trial, index } of this.run(boards, this.runner.timeLimitSeconds)) {
      // If one input can hold several cases, put the earlier boards in the reported input. The failure may need them.
      if (index === earlier.length) return layout.countsCases ? { ...trial, input: writeCases(layout, boards) } : trial;
      if (trial.actual === undefined) break;
    }
    return undefined;
  }

  /** Trims `seen` to save memory. Call it only before the program has failed, or it could drop the failing run. */
  forgetSurplusPasses(): void {
    this.seen.splice(REMEMBERED_PASSES);
  }
}
