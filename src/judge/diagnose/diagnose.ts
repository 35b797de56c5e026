// Names a mistake only when a model of it predicts every answer, on boards chosen to refute it.
import type { Board } from '../../core/board';
import type { Examiner } from '../search/examiner';
import type { NamedMistake } from '../report/types';
import { hitLimit } from '../search/trial';
import type { MistakeModel } from './mistakeModel';
import { type Hypothesis, hypotheses } from './hypotheses';
import { Challenge, Pool, type Thoroughness } from './probes';
import { Suspects } from './suspects';

export interface Diagnosis {
  readonly mistakes: readonly NamedMistake[];
  readonly alternatives: readonly NamedMistake[];
  readonly habits: MistakeModel;
  /** Whether it also predicts the answers seen since it was made. */
  stillHolds(): Promise<boolean>;
}

interface Effort extends Thoroughness {
  readonly batchSize: number;
  readonly batches: number;
}

const SHARED_PROCESS: Effort = { witnesses: 40, unchosen: 150, batchSize: 250, batches: 10 };
const PROCESS_EACH: Effort = { witnesses: 12, unchosen: 6, batchSize: 6, batches: 20 };
/** With fewer wrong answers predicted exactly, a fit could be chance. */
const FEWEST_WITNESSES = 4;

function mistakesOf(...guesses: readonly Hypothesis[]): NamedMistake[] {
  const mistakes = new Set(guesses.flatMap(({ parts }) => parts.map(({ mistake }) => mistake)));
  return [...mistakes].map(({ id, title, explanation }) => ({ id, title, explanation }));
}

/** Runs probes in batches, each board once, until the batches allowed are spent. */
class Prober {
  private readonly asked = new Set<Board>();
  private batches = 0;

  constructor(
    private readonly examiner: Examiner,
    private readonly effort: Effort,
  ) {}

  get isSpent(): boolean {
    return this.batches >= this.effort.batches || this.examiner.signal.aborted;
  }

  /** `all` when the probes ran out and each was answered; `slow` when one hit a limit. */
  async runBatch(probes: AsyncIterator<Board>): Promise<'all' | 'some' | 'slow'> {
    const boards: Board[] = [];
    let isLast = false;
    while (!isLast && boards.length < this.effort.batchSize) {
      const next = await probes.next();
      if (next.done) isLast = true;
      else if (!this.asked.has(next.value)) boards.push(next.value);
    }
    this.batches++;
    for await (const { trial } of this.examiner.run(boards)) {
      this.asked.add(trial.board);
      if (hitLimit(trial)) {
        this.examiner.learnSlow(trial.board);
        return 'slow';
      }
    }
    return isLast && !this.examiner.signal.aborted ? 'all' : 'some';
  }
}

/**
 * The best explanation of the program, if a known mistake or a pair of them gives one.
 * Ask for the next only once later answers have refuted the last.
 */
export async function* diagnoses(examiner: Examiner, seed: number): AsyncGenerator<Diagnosis> {
  const effort = examiner.runner.sharesProcess ? SHARED_PROCESS : PROCESS_EACH;
  const suspects = new Suspects(hypotheses(examiner.problem), examiner.seen);
  const pool = new Pool(examiner.problem, seed);
  const prober = new Prober(examiner, effort);

  for (let leader; (leader = await suspects.leader()) && !prober.isSpent;) {
    const challenge = new Challenge(leader, suspects.rivals());
    const probes = challenge.probes(pool, effort, (board) => examiner.avoids(board));
    const tested = leader;
    const stillHolds = async (): Promise<boolean> => (await suspects.leader()) === tested;
    let ran = await prober.runBatch(probes);
    while (ran === 'some' && !prober.isSpent && (await stillHolds())) ran = await prober.runBatch(probes);
    if (ran !== 'all' || !(await stillHolds())) continue;

    if (leader.parts.length === 0 || Math.min(...challenge.witnesses) < FEWEST_WITNESSES) return;
    const mistakes = mistakesOf(leader);
    const equals = challenge.rivals.filter(({ parts }) => parts.length === mistakes.length);
    const alternatives = mistakesOf(leader, ...equals).slice(mistakes.length);
    yield { mistakes, alternatives, habits: leader.habits, stillHolds };
  }
}
