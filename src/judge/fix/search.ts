// The course of the search: try single changes in batches, then second changes after the most promising ones.
import type { Counterexample } from '../report/types';
import { type Candidate, Candidates, byPreference } from './candidates';
import { Kind } from './changes';
import type { Program } from './reading/program';
import { Budget } from './trying/budget';
import { confirm } from './trying/confirm';
import { type Copies, bundled, separate } from './trying/copies';
import { Sieve } from './trying/sieve';
import type { FixRequest } from './types';

interface Found {
  readonly candidate: Candidate;
  readonly boards: number;
}

const SHARE_FOR_ONE_CHANGE = 0.6;
/** The first batch is small, since it usually has the fix. Builds are not charged, so their number is what bounds them. */
const BATCHES = { first: [60, 140, 200, 200], second: [150] };
const SEPARATE_BATCH = 6;
/** Well within the longest text that is built. */
const MOST_BATCH_CHARACTERS = 700_000;
const MOST_SCORED = 10;
const MOST_FIRST_CHANGES = 3;
const MOST_FAILED_CHECKS = 8;

async function take<Item>(items: AsyncIterator<Item>, count: number): Promise<Item[]> {
  const taken: Item[] = [];
  while (taken.length < count) {
    const next = await items.next();
    if (next.done) break;
    taken.push(next.value);
  }
  return taken;
}

export class FixSearch {
  private readonly budget: Budget;
  private readonly sieve: Sieve;
  private readonly candidates: Candidates;
  /** Changes that may have removed one of two faults. */
  private readonly partial: { candidate: Candidate; gain: number }[] = [];
  /** Unknown until the first bundle has been tried. */
  private canBundle?: boolean;
  private failedChecks = 0;

  constructor(
    private readonly request: FixRequest,
    private readonly original: Program,
    counterexample: Counterexample,
  ) {
    const { problem, report, seconds } = request;
    const pointedAt = [...report.places, counterexample.place].flatMap((place) => place?.line ?? []);
    this.budget = new Budget(seconds);
    this.sieve = new Sieve(request, counterexample);
    this.candidates = new Candidates(original, problem, pointedAt);
  }

  get tried(): number {
    return this.budget.tried;
  }

  async run(): Promise<Found | undefined> {
    let found = await this.tryAfter(undefined, SHARE_FOR_ONE_CHANGE);
    const best = this.partial.toSorted((a, b) => b.gain - a.gain || byPreference(a.candidate, b.candidate));
    for (const [index, { candidate }] of best.slice(0, MOST_FIRST_CHANGES).entries()) {
      if (index === 0 || !this.budget.hasSpent(1)) found ??= await this.tryAfter(candidate, 1);
    }
    return found;
  }

  private get mustStop(): boolean {
    return this.request.signal.aborted || this.failedChecks >= MOST_FAILED_CHECKS;
  }

  /** One batch is tried however little time is left. */
  private async tryAfter(first: Candidate | undefined, share: number): Promise<Found | undefined> {
    const waiting = this.candidates.after(first);
    const fitting = Math.floor(MOST_BATCH_CHARACTERS / this.original.text.length);
    for (const size of first ? BATCHES.second : BATCHES.first) {
      if (this.mustStop) break;
      const batch = await this.budget.charge(() => take(waiting, Math.min(size, fitting)));
      const copies = batch.length > 0 ? await this.bundle(batch) : undefined;
      const found = copies
        ? await this.tryBatch(batch, copies, !first)
        : await this.trySeparately(batch, share, !first);
      if (found || this.budget.hasSpent(share)) return found;
    }
    return undefined;
  }

  private async bundle(batch: readonly Candidate[]): Promise<Copies | undefined> {
    if (this.canBundle === false) return undefined;
    const copies = await bundled([this.original, ...batch.map(({ program }) => program)], this.request);
    if (copies && (this.canBundle ??= await this.sieve.isFaithful(copies, this.original))) return copies;
    await copies?.dispose();
    return undefined;
  }

  private async trySeparately(
    batch: readonly Candidate[],
    share: number,
    isFirst: boolean,
  ): Promise<Found | undefined> {
    for (let start = 0; start < batch.length && !this.mustStop; start += SEPARATE_BATCH) {
      const found = await this.tryBatch(batch.slice(start, start + SEPARATE_BATCH), separate(this.request), isFirst);
      if (found || this.budget.hasSpent(share)) return found;
    }
    return undefined;
  }

  private async tryBatch(batch: readonly Candidate[], copies: Copies, isFirst: boolean): Promise<Found | undefined> {
    const { budget, sieve } = this;
    try {
      this.tell(false);
      await budget.charge(() => sieve.calibrate(copies, this.original));
      const { passed, better } = await budget.charge(() => sieve.sift(copies, batch));
      budget.tried += batch.length;
      const found = await this.checkInFull(passed.toSorted(byPreference), copies);
      if (!found && isFirst) await this.keepPartial([...passed, ...better], batch, copies);
      return found;
    } finally {
      await copies.dispose();
    }
  }

  /** The board that fails one change sorts out the others like it. */
  private async checkInFull([candidate, ...others]: readonly Candidate[], copies: Copies): Promise<Found | undefined> {
    if (!candidate || this.mustStop) return undefined;
    this.tell(true);
    const result = await confirm(this.request, candidate, this.sieve.failedBoards);
    if (result.kind === 'passed') return { candidate, boards: result.boards };
    this.failedChecks++;
    if (!result.board) return this.checkInFull(others, copies);
    this.sieve.add(result.board);
    return this.checkInFull((await this.budget.charge(() => this.sieve.sift(copies, others))).passed, copies);
  }

  /** Where both faults show on the counterexample, mending one does not help there, so informed changes count too. */
  private async keepPartial(better: readonly Candidate[], batch: readonly Candidate[], copies: Copies): Promise<void> {
    const scored = [...new Set([...better, ...batch.filter(({ kind }) => kind === Kind.informed)])].slice(
      0,
      MOST_SCORED,
    );
    const gains = await this.budget.charge(() => this.sieve.gains(copies, scored));
    for (const [index, candidate] of scored.entries()) {
      const gain = gains[index];
      if (gain > 0 || (gain === 0 && better.includes(candidate))) this.partial.push({ candidate, gain });
    }
  }

  private tell(isChecking: boolean): void {
    this.request.onProgress?.({ stage: 'fixing', tried: this.budget.tried, isChecking });
  }
}
