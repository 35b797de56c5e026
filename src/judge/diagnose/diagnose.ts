// Names a program's mistake from its answers. A hypothesis is a guess at its mistakes, with a model that plays them.
// 1. The leader is the simplest hypothesis that predicts every answer so far. Others that do so are its rivals.
// 2. The models play boards from a pool, without the program. The program then runs a board if the leader and a rival
//    disagree on it, or if it is a witness: a board on which one of the leader's mistakes changes the answer.
// 3. If an answer refutes the leader, the next hypothesis takes its place.
// 4. A leader that survives, with enough witnesses, is named. The rivals that remain are its alternatives.
import type { Board } from '../../core/board';
import type { Target } from '../../core/target';
import { FAMILIES } from '../boards/families';
import { applicable } from '../boards/features';
import { Random } from '../boards/random';
import { RANDOM_RECIPES, type Recipe, drawBoard } from '../boards/recipes';
import { fill } from '../boards/shapes';
import { hasRing } from '../boards/traits';
import type { NamedMistake } from '../report/types';
import { BUDGET_MILLISECONDS, letOthersRun } from '../search/budget';
import type { Examiner } from '../search/examiner';
import { hitLimit } from '../search/trial';
import { type Hypothesis, Suspects, hypotheses } from './hypotheses';
import type { MistakeModel } from './mistakeModel';
import { predict } from './predict';

export interface Diagnosis {
  readonly mistakes: readonly NamedMistake[];
  readonly alternatives: readonly NamedMistake[];
  readonly model: MistakeModel;
  /** Whether the model also predicts the answers that were seen after the diagnosis was made. */
  stillHolds(): boolean;
}

/**
 * How many boards to run when runs are cheap. The first `unchosen` boards of the pool are run even if the models
 * agree on them, since they may show a fault that no model has.
 */
const CHEAP_BOARDS = { witnesses: 40, unchosen: 150, batchSize: 250, batches: 10 };
/** The same counts for a program that is slow, or that needs a new process for each board. */
const COSTLY_BOARDS = { witnesses: 12, unchosen: 6, batchSize: 6, batches: 20 };
/** An unfinished diagnosis is worth nothing, so naming the mistake gets more time than the other parts of a check. */
const NAMING_MILLISECONDS = 2 * BUDGET_MILLISECONDS;
/** A mistake is named only if it changes the answer on this many boards. With fewer, it could fit by chance. */
const FEWEST_WITNESSES = 4;
/** If adding a second mistake to the best guess changes no answer on this many boards, the addition is dropped. */
const BOARDS_FOR_A_SECOND_MISTAKE = 500;

/** The pool of test boards is made in blocks. The first `designedBlocks` include the recipes of `FAMILIES`. */
const POOL = { blocks: 17, designedBlocks: 5, randomBoardsInABlock: 120, largestSide: 10 };
/** An empty and a full board come first in the pool, since they often show a fault that the catalogue lacks. */
const EXTREMES: readonly Recipe[] = [
  { sides: [6, 7], draw: () => undefined },
  { sides: [6, 7], draw: fill },
];

function* drawPool(target: Target, random: Random): Generator<Board, undefined> {
  const gentle = applicable(target, FAMILIES).flatMap(({ recipes, punishing }) => (punishing ? [] : recipes));
  const small = applicable(target, RANDOM_RECIPES).filter(({ sides }) => Math.max(...sides) <= POOL.largestSide);
  for (let block = 0; block < POOL.blocks; block++) {
    const designed = block < POOL.designedBlocks ? gentle : [];
    const others = Array.from({ length: designed.length || POOL.randomBoardsInABlock }, () => random.pick(small));
    for (const recipe of [...(block === 0 ? EXTREMES : []), ...random.shuffled([...designed, ...others])]) {
      const board = drawBoard(target, recipe, random);
      if (!hasRing(board)) yield board;
    }
  }
}

/** The support for the leading hypothesis, once no board has refuted it. */
interface Evidence {
  /** For each of its mistakes, the number of boards on which that mistake changes the answer. */
  readonly witnesses: readonly number[];
  /** The rivals that no board of the pool distinguishes from the leader. */
  readonly rivals: readonly Hypothesis[];
}

/** Runs boards to refute each leading hypothesis in turn. All of them share one budget of batches and time. */
class Prober {
  private readonly pool: Board[] = [];
  private readonly undrawn: Generator<Board, undefined>;
  private readonly asked = new Set<Board>();
  private readonly isOutOfTime: () => boolean;
  private batches = 0;

  constructor(
    private readonly examiner: Examiner,
    private readonly suspects: Suspects,
    seed: number,
  ) {
    this.undrawn = drawPool(examiner.target, new Random(seed, 'probes'));
    this.isOutOfTime = examiner.pace.deadline(NAMING_MILLISECONDS);
  }

  private get effort(): typeof CHEAP_BOARDS {
    return this.examiner.boardsAreCheap ? CHEAP_BOARDS : COSTLY_BOARDS;
  }

  isSpent(): boolean {
    return this.batches >= this.effort.batches || this.isOutOfTime() || this.examiner.signal.aborted;
  }

  /** Returns undefined when the leader was refuted, or when the test was interrupted and has to start again. */
  async test(leader: Hypothesis): Promise<Evidence | undefined> {
    const { effort } = this;
    const { parts, model } = leader;
    const modelsWithoutPart = parts.map((part) => parts.find((other) => other !== part)?.model ?? {});
    const witnesses = parts.map(() => 0);
    const batch: Board[] = [];
    let rivals = this.suspects.rivals(leader);
    let unchosen = parts.length === 0 ? 0 : effort.unchosen;
    let consulted = 0;
    for (const board of this.boards()) {
      await letOthersRun();
      if (++consulted === BOARDS_FOR_A_SECOND_MISTAKE)
        rivals = rivals.filter((each) => each.parts.length <= parts.length);
      const prediction = this.examiner.slowBoards.avoids(board) ? undefined : predict(board, model);
      // Where the leader finds no route it predicts nothing, so such a board cannot refute it.
      if (prediction === undefined) continue;

      const agreeing = rivals.filter((rival) => predict(board, rival.model) === prediction);
      let isTelling = agreeing.length < rivals.length;
      rivals = agreeing;
      for (const [part, rest] of modelsWithoutPart.entries()) {
        if (witnesses[part] >= effort.witnesses || predict(board, rest) === prediction) continue;
        witnesses[part]++;
        isTelling = true;
      }
      if ((unchosen-- > 0 || isTelling) && !this.asked.has(board)) batch.push(board);
      if (batch.length === effort.batchSize) {
        if (!(await this.survives(leader, batch.splice(0))) || this.isSpent()) return undefined;
      }
      if (unchosen <= 0 && rivals.length === 0 && witnesses.every((count) => count >= effort.witnesses)) break;
    }
    return (await this.survives(leader, batch)) ? { witnesses, rivals } : undefined;
  }

  /** The pool from its start. Drawing is slow, so each board is drawn only when it is first needed. */
  private *boards(): Generator<Board> {
    yield* this.pool;
    for (let board; (board = this.undrawn.next().value);) {
      this.pool.push(board);
      yield board;
    }
  }

  /** Runs the boards, and returns whether `leader` still leads. False too if the program proves slow. */
  private async survives(leader: Hypothesis, boards: readonly Board[]): Promise<boolean> {
    const { effort, examiner } = this;
    let timedOut: Board | undefined;
    for await (const { trial } of examiner.run(boards)) {
      this.asked.add(trial.board);
      if (hitLimit(trial)) timedOut = trial.board;
      if (timedOut) break;
      if (this.effort !== effort || this.isOutOfTime()) return false;
    }
    if (timedOut) {
      await examiner.suspectSlow(timedOut);
      return false;
    }
    this.batches++;
    return !examiner.signal.aborted && this.suspects.leader() === leader;
  }
}

function mistakesIn(...guesses: readonly Hypothesis[]): NamedMistake[] {
  const mistakes = new Set(guesses.flatMap(({ parts }) => parts.map(({ mistake }) => mistake)));
  return [...mistakes].map(({ id, title, explanation }) => ({ id, title, explanation }));
}

/** Yields the known mistake, or pair of them, that explains the answers. Ask for another only if it no longer holds. */
export async function* diagnoses(examiner: Examiner, seed: number): AsyncGenerator<Diagnosis> {
  const suspects = new Suspects(hypotheses(examiner.target), examiner.seen);
  const prober = new Prober(examiner, suspects, seed);
  while (!prober.isSpent()) {
    const leader = suspects.leader();
    if (!leader) return;
    const evidence = await prober.test(leader);
    if (!evidence) continue;
    if (leader.parts.length === 0 || Math.min(...evidence.witnesses) < FEWEST_WITNESSES) return;
    const mistakes = mistakesIn(leader);
    const equals = evidence.rivals.filter(({ parts }) => parts.length === mistakes.length);
    const alternatives = mistakesIn(leader, ...equals).slice(mistakes.length);
    yield { mistakes, alternatives, model: leader.model, stillHolds: () => suspects.leader() === leader };
  }
}
