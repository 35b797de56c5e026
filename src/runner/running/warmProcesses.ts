// Starting Python, Node or Java takes far longer than solving a board. So a "warm" process starts the runtime once,
// and reruns the program inside it for each input. That only imitates a fresh process, so a program is never failed on
// a warm run alone:
//
// 1. The first two inputs also run in fresh processes, which must give the same answers as the warm ones.
// 2. After that, a right answer from a warm process is accepted. So is a time-out under a shortened time limit, which
//    decides no verdict. On any other result, a fresh process reruns the input.
// 3. Once a fresh process has confirmed a wrong answer, the program has failed. Later wrong answers are then accepted
//    too. The board that the user is shown is still rerun alone, and a lone input always gets a fresh process.
// 4. Once a warm run and a fresh run of one input differ, warm processes are no longer used.
//
// The rules are looser for candidate fixes, which get no verdict: wrong answers are accepted from the start, and a
// crash seldom counts as a difference.
import type { Run } from '../../judge/host';
import type { Build } from '../building/prepare';
import type { Command } from '../processes/command';
import { type Batch, type Report, type Serve, reportAll, startBatch } from './batch';
import { serveByHarness } from './harness';

const AGREEMENTS_NEEDED = 2;
/** The fewest inputs for which a warm process is worth starting. A smaller batch is quicker in fresh processes. */
const FEWEST_INPUTS = 4;
/** One reusable ("warm") process is started per this many inputs. More would cost more to start than they save. */
const INPUTS_PER_PROCESS = 50;
/** A warm process gets only this share of the time limit. If it times out, a fresh process gets the full limit. */
const SHARE_OF_LIMIT = 1 / 20;

export function warmProcesses(build: Build, command: Command, mostAtOnce: number): Serve {
  const { seconds, megabytes, outputBytes } = build.processLimits;
  // A warm process gets half the memory and output, so a program that comes near a limit is judged in a fresh process.
  const processLimits = { seconds, megabytes: megabytes / 2, outputBytes: outputBytes / 2 };
  const warmBuild = { ...build, processLimits, program: { ...build.program, command } };
  return async (batch, report) => {
    const count = Math.min(Math.ceil(batch.inputs.length / INPUTS_PER_PROCESS), mostAtOnce);
    // Deal the inputs round-robin to the processes, so that the earliest inputs are answered first.
    const processes = Array.from({ length: count }, (_, turn) => {
      const inputs = batch.inputs.filter((_, index) => index % count === turn);
      return serveByHarness(warmBuild, { ...batch, inputs }, (index, run) => report(index * count + turn, run));
    });
    await Promise.allSettled(processes);
  };
}

/** Runs inputs in warm (reused) processes, and reruns an input in a fresh process when its result is in doubt. */
export class Shortcut {
  private agreements = 0;
  private hasDiffered = false;
  private hasFailed = false;
  private startMilliseconds?: number;

  constructor(
    private readonly serveWarm: Serve,
    private readonly timeLimitSeconds: number,
    /** Whether an answer is right for an input. Absent for candidate fixes, whose answers are all accepted. */
    private readonly isRight?: (input: string, answer: string) => boolean,
  ) {}

  isWorthwhile({ inputs }: Batch): boolean {
    return !this.hasDiffered && inputs.length >= FEWEST_INPUTS;
  }

  /** Subtracts the runtime's start-up from a fresh run's time. Start-up is estimated as fresh time minus warm time. */
  withoutStart(run: Run): Run {
    const { milliseconds } = run;
    return milliseconds ? { ...run, milliseconds: Math.max(milliseconds - (this.startMilliseconds ?? 0), 0) } : run;
  }

  /** Runs a batch in warm processes. `runFresh` reruns an input in a fresh one, and gives undefined if cancelled. */
  async serve(batch: Batch, report: Report, runFresh: (index: number) => Promise<Run | undefined>): Promise<void> {
    // A shortened limit means a quick first pass. Its time-outs decide no verdict, so they need no fresh rerun.
    const isShortened = batch.seconds < this.timeLimitSeconds;
    const isCutShort = (run?: Run): boolean => isShortened && run?.status === 'time-limit';
    const seconds = isShortened ? batch.seconds : batch.seconds * SHARE_OF_LIMIT;
    const { runs: warmRuns, end } = startBatch(this.serveWarm, { ...batch, seconds });

    const confirm = async (index: number): Promise<Run | undefined> => {
      const [fresh, warm] = await Promise.all([runFresh(index), warmRuns[index]]);
      if (!fresh) return undefined;
      const agrees = warm && !isCutShort(fresh) && !isCutShort(warm) && this.compare(fresh, warm);
      if (this.hasDiffered) void end();
      if (agrees && this.isRight?.(batch.inputs[index], fresh.answer) === false) this.hasFailed = true;
      return agrees ? { ...fresh, milliseconds: warm.milliseconds } : this.withoutStart(fresh);
    };
    const trials = Array.from({ length: AGREEMENTS_NEEDED - this.agreements }, (_, index) => confirm(index));
    const tried = Promise.allSettled(trials).then(() => (this.isTrusted ? undefined : end()));
    const acceptOrConfirm = async (input: string, index: number): Promise<Run | undefined> => {
      const [warm] = await Promise.all([warmRuns[index], tried]);
      const isAccepted =
        warm?.status === 'answered' && (this.hasFailed || (this.isRight?.(input, warm.answer) ?? true));
      return this.isTrusted && (isAccepted || isCutShort(warm)) ? warm : confirm(index);
    };
    const runs = batch.inputs.map((input, index) => trials[index] ?? acceptOrConfirm(input, index));
    await reportAll(runs, report).finally(end);
  }

  private get isTrusted(): boolean {
    return !this.hasDiffered && (this.agreements === AGREEMENTS_NEEDED || !this.isRight);
  }

  /** Records whether one input's fresh and warm runs differ. Returns true if both gave the same answer. */
  private compare(fresh: Run, warm: Run): boolean {
    const isSame = fresh.status === warm.status && fresh.answer === warm.answer;
    // Without `isRight` we are running candidate fixes, which often crash because they are wrong. So a failed warm run
    // is normally not blamed on the warm process. It is blamed only if the fresh run gave an answer, and no warm run
    // has agreed with a fresh run so far.
    const isForgiven = !this.isRight && warm.status !== 'answered' && (this.agreements > 0 || !fresh.answer);
    this.hasDiffered ||= !isSame && !isForgiven;
    if (!isSame || fresh.status !== 'answered') return false;
    this.agreements = Math.min(this.agreements + 1, AGREEMENTS_NEEDED);
    const overhead = Math.max((fresh.milliseconds ?? 0) - (warm.milliseconds ?? 0), 0);
    this.startMilliseconds = Math.min(this.startMilliseconds ?? Infinity, overhead);
    return true;
  }
}
