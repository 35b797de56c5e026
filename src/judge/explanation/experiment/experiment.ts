// Finds the change that makes a program pass, by running changed copies.
//
// 1. Record a run, find the rule of a correct search that it breaks, and list the lines that could have caused that.
// 2. Build the proposed changes in batches, likeliest first, and test each batch.
// 3. The likeliest change that passes every board is the fix, or "mend". One that only improves answers is a "lead".
// 4. Apply a lead and repeat from step 1, so that two or three faults are fixed in turn.
// 5. If the fix has several changes, try leaving out each one, and keep only those that are needed.
import sortBy from 'lodash/sortBy';
import sumBy from 'lodash/sumBy';
import type { TextEdit } from '../../../core/text';
import { rewrite } from '../../../source/rewrite';
import { parseSolution } from '../../../source/solution';
import type { Copies, CopiesRequest } from '../../host';
import type { CheckRequest } from '../../report/types';
import { Cost } from '../edits/change';
import { Program } from '../edits/program';
import { type RankedChange, propose } from '../edits/propose';
import { findSearchCode } from '../edits/searchCode';
import { maxBy } from '../groups';
import type { Observed, Observer } from '../observe';
import { sliceFrom } from '../slice';
import { type Candidate, type Experiments, type Mend, UNCHANGED, allEdits, extended, textWith } from './candidate';
import type { CopyTester } from './copyTester';

/** How many changes each batch has. The first is small, since the right change is usually among the first tried. */
const BATCH_SIZES = [120, 500, 1200, 1500];
/** How many changes each batch has when every changed copy of the solution must be built separately. */
const SEPARATE_BATCH_SIZE = 4;
const BATCHES_AFTER_A_LEAD = 2;
const MOST_STEPS = 3;
/**
 * A lead is a promising change that is not yet a full fix. To find leads, we make several shortlists of a batch's
 * changes, and score this many changes from each shortlist.
 */
const MOST_SCORED = 8;
const MOST_LEADS = 3;
/** We stop trying changes once this many have passed the first few boards but then failed a fuller test. */
const MOST_REFUTED = 6;
/** A bonus used in ranking changes that help only partly. It goes to a change on the line where the run went wrong. */
const AT_BROKEN_LAW = 2;
/** Another change that passes is mentioned only if its `rarity` score exceeds the chosen fix's by at most this. */
const LIKE_RARITY = 2.5;

export interface Effort {
  /** The most batches of single changes to try. */
  readonly batches: number;
  /** The most leads to follow up with further changes. A lead is a change that seems to help, but is not yet a fix. */
  readonly leads: number;
  /** The `performance.now()` time after which no new batch starts, except the first batch of a `searchFrom` call. */
  readonly deadline: number;
}

export interface Setup {
  readonly request: CheckRequest;
  readonly program: Program;
  readonly tester: CopyTester;
  /** Calls `work` with an `Observer` that records runs of `text`, or with undefined if the text does not build. */
  readonly observing: <Result>(text: string, work: (observer?: Observer) => Promise<Result>) => Promise<Result>;
  /** The final test of a fix that has passed all of `tester`'s boards. It may add a failing board to `tester`. */
  readonly accepts: (mend: Mend, isSeparate: boolean) => Promise<boolean>;
}

/** A change to try, and the `candidate` that ends with it. `edits` apply to the text after any earlier changes. */
interface Proposal extends RankedChange {
  readonly candidate: Candidate;
}

interface Lead {
  readonly candidate: Candidate;
  /** How much better the candidate scores on the test boards than it does without its last change. */
  readonly gain: number;
}

/** The copy numbers of these changes: 1, 2, 3 and so on. Number 0 is the copy without any of them. */
export function copyNumbers(changes: readonly unknown[]): number[] {
  return changes.map((_, index) => index + 1);
}

function lineOf({ candidate }: Proposal): number {
  return candidate.steps[0].line;
}

/** Makes the first proposal the fix. For a one-change fix, proposals that are nearly as likely fill `otherLines`. */
function mendFrom([{ candidate, rarity }, ...others]: readonly Proposal[]): Mend {
  const alike = candidate.steps.length === 1 ? others.filter((other) => other.rarity <= rarity + LIKE_RARITY) : [];
  const lines = new Set(alike.map(lineOf));
  return { ...candidate, otherLines: [...lines].filter((line) => line !== candidate.steps[0].line) };
}

export class Experiment {
  private tried: number;
  private singles: number;
  private leads: Lead[];
  private partLine?: number;
  private refuted = 0;
  /** The last change that passed the fuller test. It need not repeat that test when it is compared with its rivals. */
  private lastPassed?: Proposal;
  /** The time that one change takes, as measured on the last batch. */
  private millisecondsAChange = 1;
  /** The lines blamed for what went wrong in a run of the unchanged program. The first is where it went wrong. */
  private brokenLines: readonly number[] = [];
  /** Whether all the copies go into one build. Each gets its own if the shared build fails or behaves differently. */
  private builds: 'untested' | 'shared' | 'separate' = 'untested';
  private hasSharedBuild = false;

  constructor(
    private readonly setup: Setup,
    private readonly effort: Effort,
    earlier?: Experiments,
  ) {
    this.tried = earlier?.tried ?? 0;
    this.singles = earlier?.singles ?? 0;
    this.partLine = earlier?.partLine;
    this.leads = earlier?.leads.map((candidate, index) => ({ candidate, gain: MOST_LEADS - index })) ?? [];
  }

  async run(failure: Observed): Promise<Experiments> {
    let mend = await this.searchFrom(UNCHANGED, failure);
    for (let followed = 0; !mend && followed < this.effort.leads && !this.isOver; followed++) {
      const lead = this.bestLeads().at(0);
      if (!lead) break;
      mend = await this.follow(lead);
    }
    // A fix made of three changes may have a shorter form, so search again from each of those changes alone.
    for (const step of mend?.steps.length === MOST_STEPS ? mend.steps.toReversed() : []) {
      const shorter = await this.follow({ steps: [step], cost: 0 });
      mend = shorter ?? mend;
      if (shorter) break;
    }
    return { mend, partLine: this.partLine, leads: this.bestLeads(), tried: this.tried, singles: this.singles };
  }

  private get isOver(): boolean {
    return this.setup.tester.hasStopped || this.refuted >= MOST_REFUTED || performance.now() > this.effort.deadline;
  }

  private bestLeads(): Candidate[] {
    const promise = ({ candidate: { steps, cost }, gain }: Lead): number =>
      gain - cost + (steps[0].line === this.brokenLines[0] ? AT_BROKEN_LAW : 0);
    const best = this.leads.toSorted((a, b) => promise(b) - promise(a)).slice(0, MOST_LEADS);
    return best.map(({ candidate }) => candidate);
  }

  /** A fault that was seen, such as a stray print, must be mended whatever else is wrong, so its lead does not wait. */
  private async followProven(): Promise<Mend | undefined> {
    const proven = this.leads.find(({ candidate, gain }) => candidate.cost < 0 && gain > 0);
    return proven && this.follow(proven.candidate);
  }

  private async follow(lead: Candidate): Promise<Mend | undefined> {
    this.leads = this.leads.filter(({ candidate }) => candidate !== lead);
    const remaining = await this.withCopies(lead, [], (copies) => this.setup.tester.runBaseline(copies));
    return remaining && this.searchFrom(lead, remaining);
  }

  /** Looks for a fix that adds further changes to `base`. `failure` is a run in which `base` still fails. */
  private async searchFrom(base: Candidate, failure: Observed): Promise<Mend | undefined> {
    const proposed = await this.proposalsFor(base, failure);
    const all = this.builds === 'separate' ? await this.worthABuildFirst(base, proposed) : proposed;
    const first = base === UNCHANGED ? this.singles : 0;
    const rounds = base === UNCHANGED ? this.effort.batches : BATCHES_AFTER_A_LEAD;
    let done = first;
    for (let round = 0; round < rounds && done < all.length && !(this.isOver && done > first); round++) {
      const start = performance.now();
      const wasSeparate = this.builds === 'separate';
      const batch = all.slice(done, done + this.batchSize(done > 0 ? Math.max(round, 1) : 0));
      this.setup.request.onProgress?.({ stage: 'fixing', tried: this.tried, isChecking: false });
      const edits = batch.map((each) => each.edits);
      const { mend, passed = [] } =
        (await this.withCopies(base, edits, async (copies) => {
          const result = await this.test(batch, copies);
          if (!result.mend && base.steps.length + 1 < MOST_STEPS && !wasSeparate)
            await this.noteLeads(batch, copies, result.passed, done === first);
          return result;
        })) ?? {};
      // The program behaved differently when the copies shared a build. Redo this batch, building each copy separately.
      if (!wasSeparate && this.builds === 'separate') return this.searchFrom(base, failure);
      // A batch that was cut short does not count, so that a resumed search tries it again.
      if (!mend && this.setup.tester.hasStopped) return undefined;
      this.millisecondsAChange = (performance.now() - start) / batch.length;
      done += batch.length;
      this.tried += batch.length;
      if (base === UNCHANGED) this.singles = done;
      if (!mend) {
        const further = base === UNCHANGED && !this.isOver && (await this.followProven());
        if (further) return further;
        continue;
      }
      const passing = passed.map((copy) => batch[copy - 1]);
      return (base === UNCHANGED && (await this.amongRivals(passing, all.slice(done)))) || mend;
    }
    return undefined;
  }

  /**
   * Looks for a better fix than the `passed` changes, since a change can pass by making up for a fault elsewhere.
   * Retests `passed` together with the `untried` changes that are about as likely to undo the real fault, or likelier.
   * A compiled language needs a slow second build for this, so it is retested only if the fix is of an unusual kind.
   */
  private async amongRivals(passed: readonly Proposal[], untried: readonly Proposal[]): Promise<Mend | undefined> {
    const { isTyped } = this.setup.program;
    const [{ rarity, isInformed }] = passed;
    if (this.isOver || (isTyped && rarity <= (isInformed ? Cost.rare : Cost.usual))) return undefined;
    // A less likely change can only add its line to the report, so it is not worth a run if that line is known.
    const lines = passed.map(lineOf);
    const rivals = untried.filter((other) => other.rarity < rarity + (lines.includes(lineOf(other)) ? 0 : LIKE_RARITY));
    if (rivals.length === 0) return undefined;
    const batch = [...passed, ...sortBy(rivals, 'rarity').slice(0, this.batchSize(1))];
    const edits = batch.map((each) => each.edits);
    const result = await this.withCopies(UNCHANGED, edits, (copies) => this.test(batch, copies));
    return result?.mend && batch[result.passed[0] - 1].rarity <= rarity ? result.mend : undefined;
  }

  /**
   * Few changes can be built one by one, so this puts the likeliest first. A program that behaves differently in a
   * shared build reads unset memory or goes out of bounds. With run-time checks, that build shows what stops the latter.
   */
  private async worthABuildFirst(base: Candidate, proposed: readonly Proposal[]): Promise<Proposal[]> {
    const { tester } = this.setup;
    const batch = proposed.slice(0, BATCH_SIZES[1]);
    const passingIn = async (copies: Copies): Promise<readonly number[]> =>
      (await tester.runBaseline(copies)) ? tester.quickTest(copies, copyNumbers(batch)) : [];
    const edits = batch.map((each) => each.edits);
    const checked = { isSeparate: false, hasChecks: true };
    const passed = (this.hasSharedBuild && (await this.withCopies(base, edits, passingIn, checked))) || [];
    const helpful = passed.map((copy) => batch[copy - 1]);
    return sortBy(proposed, [
      ({ setsMemory }) => !setsMemory,
      (each) => (helpful.includes(each) ? each.rarity : Infinity),
    ]);
  }

  private batchSize(round: number): number {
    if (this.builds === 'separate') return SEPARATE_BATCH_SIZE;
    // Shrink the batch to fit the time left. Where each copy needs a process, as on Windows, a full one takes too long.
    const fitting = Math.floor((this.effort.deadline - performance.now()) / this.millisecondsAChange);
    return Math.min(BATCH_SIZES[round], Math.max(fitting, BATCH_SIZES[0]));
  }

  private async proposalsFor(base: Candidate, failure: Observed): Promise<Proposal[]> {
    const { program: original, request, tester, observing } = this.setup;
    const copy = rewrite(original.copy, allEdits(base));
    const program =
      base === UNCHANGED
        ? original
        : new Program(await parseSolution(copy.text, original.solution.syntax), original.syntax, copy);
    const changes = await observing(copy.text, async (observer) => {
      const [roles, observation] = await Promise.all([observer?.roles, observer?.observe(failure)]);
      tester.isQueue = roles?.style === 'queue';
      const search = observer && roles && findSearchCode(program, observer.siteTable, roles);
      // An out-of-bounds access may crash the program but not its instrumented copy. Then there is no violation, so
      // look for causes from the line of the crash.
      const stops = observer?.siteTable.sites.filter(({ line }) => line === failure.place?.line) ?? [];
      const origin = observation?.violation ?? (stops.length > 0 ? { sites: stops } : undefined);
      if (base === UNCHANGED) this.brokenLines = origin?.sites.map(({ line }) => line) ?? [];
      const slice = observer && origin && sliceFrom(observer.siteTable, origin);
      return propose(program, request, search, slice, await observer?.neverTrueConditions(observation?.trace));
    });
    return changes.flatMap((change) => {
      const candidate = extended(base, change);
      return candidate ? { ...change, candidate } : [];
    });
  }

  /**
   * Builds `base`, plus one copy of it for each change, and returns `work(copies)`. Undefined if the build fails.
   * The first call also tests whether the copies can share one build, and returns undefined if they cannot.
   */
  private async withCopies<Result>(
    base: Candidate,
    changes: readonly (readonly TextEdit[])[],
    work: (copies: Copies) => Promise<Result>,
    kind: Pick<CopiesRequest, 'isSeparate' | 'hasChecks'> = { isSeparate: this.builds === 'separate' },
  ): Promise<Result | undefined> {
    const { request, program, tester } = this.setup;
    const source = { ...request.source, text: textWith(program, base) };
    const copies = await request.host.copies({ ...request, source, copies: [[], ...changes], ...kind });
    try {
      if (base === UNCHANGED && this.builds === 'untested') {
        this.hasSharedBuild = copies !== undefined;
        this.builds = copies && (await tester.reproducesFailure(copies, copyNumbers(changes))) ? 'shared' : 'separate';
        if (this.builds === 'separate') {
          await this.withCopies(base, [], (alone) => tester.reproducesFailure(alone));
          return undefined;
        }
      }
      return copies && (await work(copies));
    } finally {
      await copies?.dispose();
    }
  }

  /** Tests a batch. If it finds a fix (`mend`), `passed` has the fix's copy, then the others in order of `rarity`. */
  private async test(batch: readonly Proposal[], copies: Copies): Promise<{ mend?: Mend; passed: readonly number[] }> {
    const { tester, accepts } = this.setup;
    const informed = copyNumbers(batch).filter((copy) => batch[copy - 1].isInformed);
    const quick = await tester.quickTest(copies, copyNumbers(batch), informed);
    for (let passed = quick; passed.length > 0 && this.refuted < MOST_REFUTED; this.refuted++) {
      passed = sortBy(passed, (copy) => batch[copy - 1].rarity);
      const best = batch[passed[0] - 1];
      if (best === this.lastPassed || (await tester.passesMore(copies, passed[0]))) {
        this.lastPassed = best;
        const mend = await this.withoutNeedlessSteps(mendFrom(passed.map((copy) => batch[copy - 1])));
        if (!tester.hasStopped && (await accepts(mend, this.builds === 'separate'))) return { mend, passed };
      }
      passed = await tester.quickTest(copies, passed.slice(1));
    }
    return { passed: quick };
  }

  private async noteLeads(
    batch: readonly Proposal[],
    copies: Copies,
    passed: readonly number[],
    isFirst: boolean,
  ): Promise<void> {
    const { tester } = this.setup;
    if (isFirst) await tester.runOnMiddlingBoards(copies, copyNumbers(batch));
    const better = copyNumbers(batch).filter((copy) => tester.gainSoFar(copies, copy) > 0);
    const best = sortBy(better, (copy) => -tester.gainSoFar(copies, copy));
    // The program may have two faults that both make it fail the first board, so fixing only one shows no gain there.
    // That is why the first batch's cheapest changes are scored even if they showed no gain.
    const cheapest = [...new Set([...better, ...(isFirst ? copyNumbers(batch) : [])])];
    // The shrunk counterexample often exposes only one of the program's faults. So also score the changes that pass it.
    const mending = isFirst ? await tester.passingShown(copies, copyNumbers(batch)) : [];
    const scored = [...new Set([passed, mending, best, cheapest].flatMap((each) => each.slice(0, MOST_SCORED)))];
    const gains = await tester.gains(copies, scored);
    const leads = scored
      .map((copy, at) => ({ candidate: batch[copy - 1].candidate, copy, gain: gains[at] }))
      .filter(({ copy, gain }) => gain > 0 || passed.includes(copy));
    this.leads.push(...leads);
    if (batch[0].candidate.steps.length > 1) return;

    // Keep a deletion on the line where the run went wrong as a lead: a change to follow up with further changes.
    // Do so even if the deletion scores no better, since a second fault may remain.
    const deletion = maxBy(
      batch
        .map(({ candidate }) => candidate)
        .filter(({ steps: [step] }) => step.isDeletion && step.line === this.brokenLines[0]),
      (candidate) => sumBy(allEdits(candidate), ({ start, end, text }) => end - start - text.length),
    );
    if (isFirst && deletion && !this.leads.some(({ candidate }) => candidate === deletion))
      this.leads.push({ candidate: deletion, gain: 0 });

    // A program may have several faults. Look for `partLine`, a line whose change fixes the counterexample and breaks
    // no other board.
    const isAtLaw = ({ candidate }: Lead): boolean => this.brokenLines.includes(candidate.steps[0].line);
    const helpful = leads.filter((lead) => lead.gain > 0 && (isAtLaw(lead) || mending.includes(lead.copy)));
    const ranked = sortBy(helpful, [(lead) => !isAtLaw(lead), ({ candidate, gain }) => candidate.cost - gain]);
    for (const lead of ranked.slice(0, MOST_LEADS)) {
      if (!this.partLine && (await tester.onlyHelps(copies, lead.copy, isAtLaw(lead))))
        this.partLine = lead.candidate.steps[0].line;
    }
  }

  private async withoutNeedlessSteps(mend: Mend): Promise<Mend> {
    if (mend.steps.length === 1) return mend;
    const { tester } = this.setup;
    const fewer = mend.steps.map((_, index) => ({ ...mend, steps: mend.steps.toSpliced(index, 1) }));
    const enough = await this.withCopies(UNCHANGED, fewer.map(allEdits), async (copies) => {
      const passed = await tester.quickTest(copies, copyNumbers(fewer));
      return passed.length > 0 && (await tester.passesMore(copies, passed[0])) ? fewer[passed[0] - 1] : undefined;
    });
    return enough ? this.withoutNeedlessSteps(enough) : mend;
  }
}
