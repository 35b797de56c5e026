import { fewestMoves } from '../../core/bfs';
import type { Board } from '../../core/board';
import { type JudgedProblemId, PROBLEMS } from '../../core/problems';
import { judgeInput } from '../../formats/write/judgeInput';
import { hasRing, isUnreachable } from '../boards/traits';
import type { Runner } from '../host';
import type { Trial } from '../report/types';
import { hitLimit, isFailure, trialOf } from './trial';

/** Right answers past this many are forgotten, so that a stress test needs no more memory as it goes on. */
const REMEMBERED_PASSES = 3000;
/** After this many slow boards, every board is avoided. */
const MAX_SLOW_BOARDS = 4;
const SMALL_SIDE = 10;

/** A test for boards that are likely to be slow as well. */
function likeSlowBoard(problem: JudgedProblemId, slow: Board): (board: Board) => boolean {
  const traps = [hasRing, isUnreachable].filter((has) => has(slow));
  const sharesTrap = (board: Board): boolean => traps.some((has) => has(board));
  if (traps.length > 0 && slow.side <= SMALL_SIDE) return sharesTrap;
  const { min, max } = PROBLEMS[problem].sides;
  const weight = min === max ? fewestMoves : (board: Board): number => board.side;
  const heaviest = weight(slow) / 2;
  return (board) => weight(board) > heaviest || sharesTrap(board);
}

/** Puts boards to one program, and remembers what it did. */
export class Examiner {
  /** The runs that ended within the limits, in order. */
  readonly seen: Trial[] = [];
  private readonly slowKinds: ((board: Board) => boolean)[] = [];

  constructor(
    readonly problem: JudgedProblemId,
    readonly runner: Runner,
    readonly signal: AbortSignal,
  ) {}

  /** Starts from a fresh process, and ends early only when the signal aborts. */
  async *run(boards: readonly Board[]): AsyncGenerator<{ trial: Trial; index: number; earlierCalls: number }> {
    const inputs: string[] = [];
    for (const board of boards) {
      inputs.push(judgeInput(this.problem, board));
    }
    if (inputs.length === 0 || this.signal.aborted) return;
    let index = 0;
    for await (const run of this.runner.run(inputs, this.signal)) {
      // A process that the abort ended has not failed.
      if (this.signal.aborted) return;
      const trial = trialOf(boards[index], inputs[index], run);
      this.remember(trial);
      yield { trial, index: index++, earlierCalls: run.earlierCalls };
    }
    if (index < inputs.length && !this.signal.aborted) throw new Error('The runner left boards unanswered.');
  }

  /** Runs the board in a fresh process, after the earlier ones. Undefined when that process did not get so far. */
  async runAfresh(board: Board, earlier: readonly Board[] = []): Promise<Trial | undefined> {
    for await (const { trial, index } of this.run([...earlier, board])) {
      if (index === earlier.length) return trial;
      if (trial.actual === undefined) break;
    }
    return undefined;
  }

  /** From now on, boards like this one are avoided. */
  learnSlow(board: Board): void {
    this.slowKinds.push(likeSlowBoard(this.problem, board));
  }

  avoids(board: Board): boolean {
    return this.slowKinds.length >= MAX_SLOW_BOARDS || this.slowKinds.some((isAlike) => isAlike(board));
  }

  private remember(trial: Trial): void {
    if (hitLimit(trial)) return;
    if (isFailure(trial)) this.seen.push(trial);
    else if (this.seen.length < REMEMBERED_PASSES) this.seen.push({ ...trial, output: '' });
  }
}
