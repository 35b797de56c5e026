// Finds a smaller board on which a program fails. The method depends on the kind of failure and the program's speed.
import { type Board, type Jump, isSameBoard } from '../../core/board';
import { PROBLEMS, isLegal } from '../../core/problems';
import { Draft } from '../boards/draft';
import { Random } from '../boards/random';
import { drawBoard, plain } from '../boards/recipes';
import { USUAL_SIDE, bySize, isHuge } from '../boards/traits';
import type { MistakeModel } from '../diagnose/mistakeModel';
import { exposes, predict } from '../diagnose/predict';
import type { Counterexample } from '../report/types';
import { BUDGET_MILLISECONDS, suggestsEndlessLoop } from './budget';
import type { Examiner } from './examiner';
import { type ShrinkBudget, type Shrinking, shrink } from './shrink';
import { failsAs, hitLimit, isFailure } from './trial';

const BUDGETS = {
  model: { rounds: 60, gains: 60, boards: 30_000, guesses: 2000 },
  cheapBoards: { rounds: 24, gains: 24, boards: 6000, guesses: 1500 },
  costlyBoards: { rounds: 24, gains: 24, boards: 160, guesses: 14 },
  replayEach: { rounds: 6, gains: 6, boards: 20, guesses: 0 },
  limit: { rounds: 4, gains: 2, boards: 30, guesses: 0 },
} satisfies Record<string, ShrinkBudget>;

export class Shrinker {
  constructor(
    private readonly examiner: Examiner,
    private readonly seed: number,
    private readonly onSmaller: (failure: Counterexample) => void,
  ) {}

  /** A program that has only crashed so far probably crashes on every board, so the simplest one is tried at once. */
  async toSimplestBoard(start: Counterexample): Promise<Counterexample | undefined> {
    const { examiner } = this;
    if (start.verdict !== 'runtime-error' || examiner.hasAnswered) return undefined;
    const board = drawBoard(examiner.target, plain(0), new Random(this.seed));
    if (isSameBoard(board, start.board)) return start;
    const trial = bySize(board, start.board) < 0 ? await examiner.runAfresh(board) : undefined;
    if (!failsAs(trial, start)) return undefined;
    this.onSmaller(trial);
    return trial;
  }

  /**
   * Shrinks a wrong answer or a crash by running the program. Unless the check is stopped, the result has been seen to
   * fail in a fresh process.
   */
  async byRunning(start: Counterexample): Promise<Counterexample> {
    const { examiner } = this;
    if (isHuge(start.board)) return this.bySide(start);
    if (start.earlierBoards) return this.oneProcessEach(start);
    const { boardsAreCheap } = examiner;
    const smallest = await this.inBatches(start, boardsAreCheap ? BUDGETS.cheapBoards : BUDGETS.costlyBoards);
    const again = smallest === start ? start : await examiner.runAfresh(smallest.board);
    if (failsAs(again, start)) return again;
    if (examiner.signal.aborted) return smallest;
    // In a fresh process the smallest board did not fail in the same way, so state left by other boards in its batch
    // probably caused that failure. If the program is fast enough, shrink again with a fresh process for each board.
    return boardsAreCheap ? this.oneProcessEach(start) : start;
  }

  /** Shrinks by simulating the diagnosed mistake on each candidate board. The real program runs only on the result. */
  async byModel(first: Counterexample, model: MistakeModel): Promise<Counterexample> {
    const explained = this.examiner.seen.filter(isFailure).filter(({ board }) => exposes(board, model));
    const alike = explained.filter((trial) => failsAs(trial, first));
    const [start] = (alike.length > 0 ? alike : explained).sort((a, b) => bySize(a.board, b.board));
    const isExposed = (board: Board): boolean => exposes(board, model) && !this.examiner.slowBoards.avoids(board);
    // Where the model finds no route, the real program may fail in another way, such as by crashing. So if the first
    // shrunken board does not fail as `start` did, shrink again, using only boards on which the model finds a route.
    for (const fails of [isExposed, (board: Board) => isExposed(board) && predict(board, model) !== undefined]) {
      const board = await this.search(start.board, BUDGETS.model, (candidates) => candidates.find(fails));
      const trial = (await this.examiner.runUntilSlow([board])).at(0);
      if (failsAs(trial, start)) return trial;
    }
    return first;
  }

  /** Shrinks a board that timed out, keeping only boards that are just as likely to exceed the full time limit. */
  atLimit(start: Board): Promise<Board> {
    const { pace, runner, seen, slowBoards } = this.examiner;
    const isOutOfTime = pace.deadline(pace.shortLimitSeconds * 1000);
    // If the time-out suggests an endless loop, try only smaller boards on which a time-out would suggest one too.
    // Otherwise the program may just be slow, and would finish a smaller board, so keep the size and remove the jumps.
    const isAsSure = suggestsEndlessLoop(start)
      ? suggestsEndlessLoop
      : ({ columns, jumps }: Board): boolean => columns === start.columns && jumps.length === 0;
    return this.search(start, BUDGETS.limit, async (candidates) => {
      if (isOutOfTime() || pace.shortLimitSeconds === runner.timeLimitSeconds) return undefined;
      for await (const { trial } of this.examiner.run(candidates.filter(isAsSure))) {
        // If the program has never finished any board, mark each candidate as slow, so that similar boards are skipped.
        if (seen.length === 0) slowBoards.add(trial.board);
        if (hitLimit(trial)) return trial.board;
        if (isOutOfTime()) break;
      }
      return undefined;
    });
  }

  /** Shrinks a huge board by binary search on its side length. The jumps are dropped if the empty board fails too. */
  private async bySide(start: Counterexample): Promise<Counterexample> {
    const { examiner } = this;
    const deadline = performance.now() + BUDGET_MILLISECONDS;
    const random = new Random(this.seed, 'side');
    let smallest = start;
    const fails = async (side: number, jumps: readonly Jump[]): Promise<boolean> => {
      const board = new Draft(PROBLEMS[examiner.problem], side, random).addAll(jumps).finish();
      const trial = isLegal(examiner.problem, board) ? await examiner.runAfresh(board) : undefined;
      if (failsAs(trial, start)) this.onSmaller((smallest = trial));
      return smallest === trial;
    };
    const jumps = (await fails(start.board.columns, [])) ? [] : start.board.jumps;
    for (let passing = USUAL_SIDE; smallest.board.columns - passing > 1 && performance.now() < deadline;) {
      const side = Math.floor((passing + smallest.board.columns) / 2);
      if (!(await fails(side, jumps))) passing = side;
    }
    return smallest;
  }

  private async inBatches(start: Counterexample, budget: ShrinkBudget): Promise<Counterexample> {
    const { examiner } = this;
    const isOutOfTime = examiner.pace.deadline();
    let smallest = start;
    const findFailing = async (candidates: readonly Board[]): Promise<Board | undefined> => {
      const boards = isOutOfTime() ? [] : candidates.filter((board) => !examiner.slowBoards.avoids(board));
      for await (const { trial, index } of examiner.run(boards)) {
        if (failsAs(trial, start)) {
          this.onSmaller((smallest = trial));
          return trial.board;
        }
        if (isOutOfTime()) break;
        if (!hitLimit(trial)) continue;
        await examiner.suspectSlow(trial.board);
        return findFailing(boards.slice(index + 1));
      }
      return undefined;
    };
    await this.search(start.board, budget, findFailing);
    return smallest;
  }

  /** Shrinks by running each candidate board in a fresh process, after any earlier calls that the failure needs. */
  private async oneProcessEach(start: Counterexample): Promise<Counterexample> {
    const { examiner } = this;
    const { earlierBoards } = start;
    let smallest = start;
    await this.search(start.board, BUDGETS.replayEach, async (candidates) => {
      for (const board of candidates) {
        const trial = examiner.slowBoards.avoids(board) ? undefined : await examiner.runAfresh(board, earlierBoards);
        if (trial && hitLimit(trial)) examiner.slowBoards.add(board);
        if (!failsAs(trial, start)) continue;
        if (earlierBoards && (await examiner.runAfresh(board))?.verdict !== 'passed') continue;
        this.onSmaller((smallest = { ...trial, earlierBoards }));
        return board;
      }
      return undefined;
    });
    return smallest;
  }

  private search(start: Board, budget: ShrinkBudget, findFailing: Shrinking['findFailing']): Promise<Board> {
    const { problem, target, signal } = this.examiner;
    return shrink(start, { problem, source: target.source, seed: this.seed, budget, signal, findFailing });
  }
}
