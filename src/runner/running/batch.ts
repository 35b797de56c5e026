// Types and helpers for running a batch: a list of inputs goes in, and a `Run` comes out for each.
import { setMaxListeners } from 'node:events';
import type { Run } from '../../judge/host';
import type { Build } from '../building/prepare';
import { type Ending, notStarted } from '../processes/supervised';

export interface Batch {
  readonly inputs: readonly string[];
  /** The time limit for each input. */
  readonly seconds: number;
  readonly signal: AbortSignal;
}

export type Report = (index: number, run: Run) => void;

/** Runs a batch, reporting each input's run in any order, until the signal aborts. Settles when its processes exit. */
export type Serve = (batch: Batch, report: Report) => Promise<void>;

export interface StartedBatch {
  /** One promise for each input. It resolves to undefined if the batch ends before that input has run. */
  readonly runs: readonly Promise<Run | undefined>[];
  /** Settles when the batch is over. Rejects on an error of ours, such as a process that could not be started. */
  readonly served: Promise<void>;
  /** Ends the processes, and resolves once they are gone. */
  readonly end: () => Promise<void>;
}

/** Where other systems end a crashed program with a signal, Windows gives it one of these exit codes. */
const WINDOWS_CRASHES: Readonly<Record<number, string>> = {
  0x80000003: 'breakpoint',
  0xc0000005: 'access violation',
  0xc0000017: 'out of memory',
  0xc000001d: 'illegal instruction',
  0xc0000094: 'integer division by zero',
  0xc0000095: 'integer overflow',
  0xc00000fd: 'stack overflow',
  0xc0000135: 'a DLL is missing',
  0xc0000139: 'a DLL is of the wrong version',
  0xc0000374: 'heap corruption',
  0xc0000409: 'abort or stack buffer overrun',
};

export function startBatch(serve: Serve, batch: Batch): StartedBatch {
  const controller = new AbortController();
  const signal = AbortSignal.any([batch.signal, controller.signal]);
  // Every process listens to the signal, and on a machine with many cores Node would warn of a leak.
  setMaxListeners(0, signal);
  const resolvers: ((run?: Run) => void)[] = [];
  const runs = batch.inputs.map(() => new Promise<Run | undefined>((resolve) => resolvers.push(resolve)));
  const served = serve({ ...batch, signal }, (index, run) => resolvers[index](run));
  const settled = Promise.allSettled([served]).then(() => resolvers.forEach((resolve) => resolve()));
  return { runs, served, end: () => (controller.abort(), settled) };
}

/** Reports each run as it arrives. If any rejects, waits for the rest before throwing, so that no process lives on. */
export async function reportAll(runs: readonly Promise<Run | undefined>[], report: Report): Promise<void> {
  const reports = runs.map((pending, index) => pending.then((run) => run && report(index, run)));
  await Promise.allSettled(reports);
  await Promise.all(reports);
}

export function answeredRun(build: Build, answer: string, ...printed: readonly string[]): Run {
  return { status: 'answered', answer: answer.trim(), output: readableOutput(build, printed), earlierCalls: 0 };
}

/** The run of a process that ended without an answer. Undefined if it was cancelled. Throws if it never started. */
export function failedRun(build: Build, ending: Ending, stdout: string, stderr: string): Run | undefined {
  const { stopped, exit, isUnstarted } = ending;
  if (stopped === 'cancelled') return undefined;
  if (isUnstarted) throw notStarted(exit);
  const status = stopped ?? (build.program.outOfMemory?.test(stderr) ? 'memory-limit' : 'runtime-error');
  const place = status === 'runtime-error' ? build.places.crashPlace(stderr) : undefined;
  const cause = status === 'runtime-error' && !place ? `[${describeExit(exit)}]` : '';
  const output = readableOutput(build, [stdout, stderr, cause]);
  return { status, answer: '', output, earlierCalls: 0, ...(place && { place }) };
}

function readableOutput({ places }: Build, parts: readonly string[]): string {
  const trimmed = parts.map((part) => part.trimEnd());
  return places.rewrite(trimmed.filter(Boolean).join('\n'));
}

function describeExit(exit: Ending['exit']): string {
  if (typeof exit !== 'number') return exit;
  const crash = WINDOWS_CRASHES[exit >>> 0];
  return crash ? `${crash}, exit ${exit}` : `exit ${exit}`;
}
