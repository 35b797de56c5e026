// Decides which results of a warm process count. Only a right answer does, and only once real processes have agreed.
import { setMaxListeners } from 'node:events';
import type { Run } from '../../../judge/host';
import type { Batch } from '../runner';
import type { WarmProcesses } from './warmProcesses';

/** Whether an answer is the right one for an input. */
export type IsRight = (input: string, answer: string) => boolean;

/** Runs one of the batch's inputs in a process of its own. Undefined when it was cancelled. */
type RunFresh = (index: number) => Promise<Run | undefined>;

const AGREEMENTS_NEEDED = 2;
const FEWEST_BOARDS = 8;
/** A warm process gets this share of the whole time limit, so that a blow-up does not cost the limit twice. */
const SHARE_OF_LIMIT = 1 / 20;

interface PendingRun {
  readonly promise: Promise<Run | undefined>;
  readonly resolve: (run?: Run) => void;
}

function pending(): PendingRun {
  let resolve: PendingRun['resolve'] = () => undefined;
  return { promise: new Promise((settle) => (resolve = settle)), resolve };
}

export class Shortcut {
  private agreements = 0;
  private hasDiffered = false;
  private leastOverhead?: number;

  constructor(
    private readonly warm: Pick<WarmProcesses, 'serve'>,
    private readonly timeLimitSeconds: number,
    private readonly isRight: IsRight,
  ) {}

  isWorthwhile({ inputs }: Batch): boolean {
    return !this.hasDiffered && inputs.length >= FEWEST_BOARDS;
  }

  /** Boards that ran both ways tell how long the runtime takes to start. */
  withoutStart(run: Run): Run {
    const { milliseconds } = run;
    return milliseconds ? { ...run, milliseconds: Math.max(milliseconds - (this.leastOverhead ?? 0), 0) } : run;
  }

  async serve(batch: Batch, runFresh: RunFresh): Promise<void> {
    // Under a shortened limit a time-out is no verdict, so it need not be confirmed.
    const isShortened = batch.seconds < this.timeLimitSeconds;
    const warmRuns = batch.inputs.map(pending);
    const ending = new AbortController();
    const end = (): void => ending.abort();
    const signal = AbortSignal.any([batch.signal, ending.signal]);
    // Each warm process listens, and on a machine with many cores Node would warn of a leak.
    setMaxListeners(0, signal);
    const served = this.warm
      .serve({
        inputs: batch.inputs,
        seconds: isShortened ? batch.seconds : batch.seconds * SHARE_OF_LIMIT,
        signal,
        report: (index, run) => warmRuns[index].resolve(run),
      })
      .finally(() => warmRuns.forEach(({ resolve }) => resolve()));

    const confirmed = async (index: number): Promise<Run | undefined> => {
      const [real, warm] = await Promise.all([runFresh(index), warmRuns[index].promise]);
      if (!real) return undefined;
      const isCutShort = isShortened && [real.status, warm?.status].includes('time-limit');
      const isTimed = warm && !isCutShort && this.compare(real, warm);
      if (this.hasDiffered) end();
      return isTimed ? { ...real, milliseconds: warm.milliseconds } : this.withoutStart(real);
    };
    const first = Array.from({ length: AGREEMENTS_NEEDED - this.agreements }, (_, index) => confirmed(index));
    const tried = Promise.allSettled(first).then(() => this.isTrusted || end());
    const later = async (index: number): Promise<Run | undefined> => {
      const [warm] = await Promise.all([warmRuns[index].promise, tried]);
      const isPass = warm?.status === 'answered' && this.isRight(batch.inputs[index], warm.answer);
      const counts = isPass || (isShortened && warm?.status === 'time-limit');
      return counts && this.isTrusted ? warm : confirmed(index);
    };
    const reports = batch.inputs.map(async (_, index) => {
      const run = await (first[index] ?? later(index));
      if (run) batch.report(index, run);
    });
    await Promise.allSettled([served, ...reports]);
    await Promise.all(reports);
  }

  private get isTrusted(): boolean {
    return this.agreements === AGREEMENTS_NEEDED && !this.hasDiffered;
  }

  /** Whether both gave the same answer. */
  private compare(real: Run, warm: Run): boolean {
    const isSame = real.status === warm.status && real.answer === warm.answer;
    this.hasDiffered ||= !isSame;
    if (!isSame || real.status !== 'answered') return false;
    this.agreements = Math.min(this.agreements + 1, AGREEMENTS_NEEDED);
    const overhead = Math.max((real.milliseconds ?? 0) - (warm.milliseconds ?? 0), 0);
    this.leastOverhead = Math.min(this.leastOverhead ?? Infinity, overhead);
    return true;
  }
}
