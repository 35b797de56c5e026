// Names a program's mistake from its answers. A hypothesis is a guess at the mistake, and can predict those answers.
// 1. The leader is the simplest hypothesis that has predicted every answer so far. The others that have are its rivals.
// 2. The program is run on boards that could disprove the leader: those on which a rival predicts another answer, and
//    witnesses. A witness is a board on which the suspected mistake changes the answer.
// 3. If an answer contradicts the leader, the next hypothesis takes its place.
// 4. A leader that survives, with enough witnesses, is reported. Equally simple rivals are reported as alternatives.
import type { Board } from '../../core/board';
import type { Target } from '../../core/target';
import { FAMILIES } from '../boards/families';
import { applicable } from '../boards/features';
import { keptForNextCheck } from '../boards/plan';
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
 * How many boards a fast program runs during diagnosis.
 * - `witnesses`: for each suspected mistake, the number of boards on which that mistake changes the answer.
 * - `unchosen`: the number of boards that run regardless of the suspected mistake, as they may reveal an unknown one.
 */
const CHEAP_BOARDS = { witnesses: 40, unchosen: 150, batchSize: 250, batches: 10 };
/** The smaller counts for a program that is slow, or that needs a new process for each board. */
const COSTLY_BOARDS = { witnesses: 12, unchosen: 6, batchSize: 6, batches: 20 };
/** An unfinished diagnosis is worth nothing, so naming the mistake gets more time than the other parts of a check. */
const NAMING_MILLISECONDS = 2 * BUDGET_MILLISECONDS;
/** A mistake is named only if it changes the answer on this many boards. With fewer, it could fit by chance. */
const FEWEST_WITNESSES = 4;
/** If this many boards cannot tell the leading hypothesis from a rival with more mistakes, the rival is dropped. */
const BOARDS_FOR_A_SECOND_MISTAKE = 500;

/**
 * The boards for testing hypotheses are made in blocks. Every block has random boards, and the first `designedBlocks`
 * also have boards from `FAMILIES`.
 */
const POOL = { blocks: 17, designedBlocks: 5, randomBoardsInABlock: 120, largestSide: 10 };
/** An empty and a full board are tested first, since they often reveal a fault that is none of the known mistakes. */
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

const keptPool = keptForNextCheck((target, seed) => ({
  drawn: [] as Board[],
  undrawn: drawPool(target, new Random(seed, 'probes')),
}));

/** Yields the test boards from the first one on. Each is drawn when it is first needed. */
function* poolFor(target: Target, seed: number): Generator<Board> {
  const { drawn, undrawn } = keptPool(target, seed);
  for (let index = 0, board; (board = drawn.at(index) ?? undrawn.next().value); index++) yield (drawn[index] = board);
}

/** The evidence for a hypothesis that has predicted the program's answer on every board tested. */
interface Evidence {
  /** For each mistake in the hypothesis, the number of boards whose answer it changes, up to `effort.witnesses`. */
  readonly witnesses: readonly number[];
  /** The other hypotheses that predict the same answers on every board tested. */
  readonly rivals: readonly Hypothesis[];
}

/** Tests hypotheses by running the program on boards that could disprove them. All tests share one budget. */
class Prober {
  private readonly asked = new Set<Board>();
  private readonly isOutOfTime: () => boolean;
  private batches = 0;

  constructor(
    private readonly examiner: Examiner,
    private readonly suspects: Suspects,
    private readonly seed: number,
  ) {
    this.isOutOfTime = examiner.pace.deadline(NAMING_MILLISECONDS);
  }

  private get effort(): typeof CHEAP_BOARDS {
    return this.examiner.boardsAreCheap ? CHEAP_BOARDS : COSTLY_BOARDS;
  }

  isSpent(): boolean {
    return this.batches >= this.effort.batches || this.isOutOfTime() || this.examiner.signal.aborted;
  }

  /** Tries to disprove the `leader` hypothesis. Undefined if it is disproved, or if the test was cut short. */
  async test(leader: Hypothesis): Promise<Evidence | undefined> {
    const { effort } = this;
    const { parts, model } = leader;
    const modelsWithoutPart = parts.map((part) => parts.find((other) => other !== part)?.model ?? {});
    const witnesses = parts.map(() => 0);
    const batch: Board[] = [];
    let rivals = this.suspects.rivals(leader);
    let unchosen = parts.length === 0 ? 0 : effort.unchosen;
    let consulted = 0;
    for (const board of poolFor(this.examiner.target, this.seed)) {
      await letOthersRun();
      if (++consulted === BOARDS_FOR_A_SECOND_MISTAKE)
        rivals = rivals.filter((each) => each.parts.length <= parts.length);
      const prediction = this.examiner.slowBoards.avoids(board) ? undefined : predict(board, model);
      // If the model finds no route on this board, it predicts no answer, so the board cannot disprove it.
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

  /**
   * Runs the boards, and returns whether `leader` is still the best hypothesis. Returns false too if the runs are cut
   * short, for example by a time-out.
   */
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

/** Yields diagnoses, each of one or two known mistakes. Ask for another only if later runs disprove the last. */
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
