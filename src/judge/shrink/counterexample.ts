// Shrinks a program's failure, in the way that suits what each run costs.
import type { Board } from '../../core/board';
import { bySize } from '../boards/traits';
import type { Examiner } from '../search/examiner';
import type { MistakeModel } from '../diagnose/mistakeModel';
import { exposes, predict } from '../diagnose/predict';
import type { Counterexample } from '../report/types';
import { failsAs, hitLimit, isFailure } from '../search/trial';
import { type Budget, shrink } from './shrink';

const BUDGETS = {
  model: { rounds: 60, gains: 60, boards: 30_000, guesses: 2000 },
  sharedProcess: { rounds: 24, gains: 24, boards: 6000, guesses: 1500 },
  processEach: { rounds: 24, gains: 24, boards: 160, guesses: 14 },
  replayEach: { rounds: 6, gains: 6, boards: 20, guesses: 0 },
  limit: { rounds: 4, gains: 2, boards: 30, guesses: 0 },
} satisfies Record<string, Budget>;

/** Sides between these run just under or over a time limit, which is slow and comes out differently each time. */
const SIDES_FOR_LIMITS = [2, 3, 5, 10];

export class Shrinker {
  constructor(
    private readonly examiner: Examiner,
    private readonly seed: number,
    private readonly onSmaller: (failure: Counterexample) => void,
  ) {}

  /** For a wrong answer or a crash. The result fails in a fresh process, as `start` does. */
  async byRunning(start: Counterexample): Promise<Counterexample> {
    const { examiner } = this;
    const earlier = start.earlierBoards;
    if (earlier || !examiner.runner.sharesProcess) {
      return earlier
        ? this.oneProcessEach(start)
        : this.confirmed(await this.inBatches(start, BUDGETS.processEach), start);
    }
    const smallest = await this.confirmed(await this.inBatches(start, BUDGETS.sharedProcess), undefined);
    // What failed only in the company of other boards misled the search.
    return smallest ?? this.oneProcessEach(start);
  }

  /** A model that predicts the program stands in for it, so that thousands of candidates cost one run. */
  async byModel(first: Counterexample, habits: MistakeModel): Promise<Counterexample> {
    const explained = this.examiner.seen.filter(isFailure).filter(({ board }) => exposes(board, habits));
    const alike = explained.filter((trial) => failsAs(trial, first));
    const [start] = (alike.length > 0 ? alike : explained).sort((a, b) => bySize(a.board, b.board));
    const isExposed = (board: Board): boolean => exposes(board, habits) && !this.examiner.avoids(board);
    // Where the model finds no route, the program may fail in another way.
    for (const fails of [isExposed, (board: Board) => isExposed(board) && predict(board, habits) !== undefined]) {
      const board = await this.search(start.board, BUDGETS.model, async (candidates) => {
        for (const [index, candidate] of candidates.entries()) {
          if (fails(candidate)) return index;
        }
        return -1;
      });
      const trial = await this.examiner.runAfresh(board);
      if (failsAs(trial, start)) return trial;
    }
    return first;
  }

  /** For a limit that was hit once. The result hit it twice; undefined when no board did. */
  async atLimit(start: Counterexample): Promise<Counterexample | undefined> {
    let smallest = start;
    const isWorthTrying = ({ side }: Board): boolean => side === start.board.side || SIDES_FOR_LIMITS.includes(side);
    await this.search(start.board, BUDGETS.limit, async (candidates) => {
      for await (const { trial } of this.examiner.run(candidates.filter(isWorthTrying))) {
        if (!hitLimit(trial) || !isFailure(trial)) continue;
        smallest = trial;
        return candidates.indexOf(trial.board);
      }
      return -1;
    });
    for (const { board } of new Set([smallest, start])) {
      const trial = await this.examiner.runAfresh(board);
      if (trial && isFailure(trial)) return trial;
    }
    return undefined;
  }

  private async inBatches(start: Counterexample, budget: Budget): Promise<Counterexample> {
    const { examiner } = this;
    let smallest = start;
    const findFailing = async (candidates: readonly Board[]): Promise<number> => {
      for await (const { trial } of examiner.run(candidates.filter((board) => !examiner.avoids(board)))) {
        const index = (): number => candidates.indexOf(trial.board);
        if (failsAs(trial, start)) {
          this.onSmaller((smallest = trial));
          return index();
        }
        if (hitLimit(trial)) {
          examiner.learnSlow(trial.board);
          const skipped = index() + 1;
          const found = await findFailing(candidates.slice(skipped));
          return found < 0 ? found : skipped + found;
        }
      }
      return -1;
    };
    await this.search(start.board, budget, findFailing);
    return smallest;
  }

  private async oneProcessEach(start: Counterexample): Promise<Counterexample> {
    const { examiner } = this;
    const { earlierBoards } = start;
    let smallest = start;
    await this.search(start.board, BUDGETS.replayEach, async (candidates) => {
      for (const [index, board] of candidates.entries()) {
        const trial = examiner.avoids(board) ? undefined : await examiner.runAfresh(board, earlierBoards);
        if (trial && hitLimit(trial)) examiner.learnSlow(board);
        if (!failsAs(trial, start)) continue;
        if (earlierBoards && (await examiner.runAfresh(board))?.verdict !== 'passed') continue;
        this.onSmaller((smallest = { ...trial, earlierBoards }));
        return index;
      }
      return -1;
    });
    return smallest;
  }

  private async confirmed<T>(failure: Counterexample, otherwise: T): Promise<Counterexample | T> {
    const trial = await this.examiner.runAfresh(failure.board);
    if (failsAs(trial, failure)) return trial;
    return this.examiner.signal.aborted ? failure : otherwise;
  }

  private search(
    start: Board,
    budget: Budget,
    findFailing: (boards: readonly Board[]) => Promise<number>,
  ): Promise<Board> {
    const { problem, signal } = this.examiner;
    return shrink(start, { problem, seed: this.seed, budget, signal, findFailing });
  }
}
