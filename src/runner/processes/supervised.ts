// Runs a process tree under limits of time and memory.
//
// 1. The process starts, in its own process group except on Windows. If resources are short, the start is retried.
// 2. While it runs, the tree is measured at intervals, and stopped if it breaks a limit.
// 3. When the process exits, the rest of its tree is killed. On Windows, the tree is killed only by `stop`.
import { type ChildProcess, spawn } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';
import spawnThroughCmd from 'cross-spawn';
import { message } from '../../core/message';
import type { RunStatus } from '../../judge/host';
import { cannotRun } from '../failure';
import { type Command, type Environment, IS_WINDOWS, cleanEnvironment } from './command';
import { registerForCleanup } from './scratch';
import { runSystemTool, treeUsage } from './usage';

type Stream = 'stdout' | 'stderr';
type StopReason = Exclude<RunStatus, 'answered' | 'runtime-error'> | 'cancelled';

interface Launch {
  readonly command: Command;
  readonly folder: string;
  /** Variables to add to the user's environment. */
  readonly environment?: Environment;
  /** The descriptor of an open file to use as standard input. Without one, standard input is empty. */
  readonly stdin?: number;
  readonly seconds: number;
  readonly megabytes: number;
  readonly signal: AbortSignal;
  readonly onOutput: (stream: Stream, text: string) => void;
}

export interface Ending {
  readonly stopped?: StopReason;
  /** The exit code, the signal's name, or why the process could not start. */
  readonly exit: number | string;
  readonly isUnstarted?: boolean;
}

/** How often time and memory are measured. It is less often on macOS, where each measurement starts `ps`. */
const POLL_MILLISECONDS = process.platform === 'darwin' ? 200 : 50;
/** How long to keep reading output after the program exits, since a surviving child may hold the pipes open. */
const DRAIN_MILLISECONDS = 1000;

/** Error codes for a lack of processes, memory or file handles. Such a lack is often brief, so we retry the start. */
const SHORTAGES = ['EAGAIN', 'ENOMEM', 'EMFILE', 'ENFILE'];
/** Windows can give these while another process, such as a virus scanner, has a new program open. We retry them too. */
const IN_USE = ['EBUSY', 'UNKNOWN'];
const RETRY_MILLISECONDS = [50, 250, 1000];

/** However busy the machine is, a program is stopped once the wall clock reaches this many times its time limit. */
const MOST_STRETCH = 4;
/** After this long without using processor time, a program counts as asleep, not as waiting for a processor. */
const IDLE_SECONDS = 0.5;

export function notStarted(cause: Ending['exit']): Error {
  return cannotRun(message('This machine could not start a process, which is no fault of the solution: {0}', cause));
}

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // The process has already exited.
  }
}

/** Decides when time is up, without charging a program for the time that a busy machine kept it waiting. */
export class Clock {
  /** How many seconds the program has spent waiting for a processor. */
  waited = 0;
  private lastProgress?: { readonly elapsed: number; readonly cpu: number };

  constructor(private readonly limit: number) {}

  /** `elapsed` is the seconds since the clock started. `cpu` is the process tree's processor seconds, if known. */
  isUp(elapsed: number, cpu: number | undefined): boolean {
    if (cpu === undefined) return elapsed - this.waited >= this.limit;
    const last = (this.lastProgress ??= { elapsed, cpu });
    const pause = elapsed - last.elapsed;
    if (cpu > last.cpu) {
      if (pause < IDLE_SECONDS) this.waited = Math.max(this.waited + pause - (cpu - last.cpu), 0);
      this.lastProgress = { elapsed, cpu };
    }
    // A program that has only just stopped using the CPU may be waiting for its turn, so do not count this pause yet.
    const undecided = cpu <= last.cpu && pause < IDLE_SECONDS ? pause : 0;
    return elapsed - this.waited - undecided >= this.limit || elapsed >= this.limit * MOST_STRETCH;
  }
}

export class Supervised {
  /** Resolves once the process has ended and its output is read. Rejects if the machine lacks resources to start it. */
  readonly ended: Promise<Ending>;
  private child?: ChildProcess;
  private running = false;
  private stopped?: StopReason;
  /** The pids of the process's descendants, each with the function that undoes its `registerForCleanup`. */
  private readonly descendants = new Map<number, () => void>();
  private timing: { readonly clock: Clock; since: number };
  private startedAt = 0;
  private timer?: NodeJS.Timeout;

  constructor(private readonly launch: Launch) {
    this.timing = { clock: new Clock(launch.seconds), since: performance.now() };
    const cancel = (): void => this.stop('cancelled');
    launch.signal.addEventListener('abort', cancel);
    this.ended = this.runWithRetries(RETRY_MILLISECONDS).finally(() =>
      launch.signal.removeEventListener('abort', cancel),
    );
    if (launch.signal.aborted) cancel();
  }

  /** How long the process has waited for a processor since the clock was last started. */
  get waitedMilliseconds(): number {
    return this.timing.clock.waited * 1000;
  }

  restartClock(seconds: number): void {
    this.timing = { clock: new Clock(seconds), since: performance.now() };
  }

  stop(reason: StopReason): void {
    if (this.stopped) return;
    this.stopped = reason;
    const pid = this.child?.pid;
    if (!this.running || pid === undefined) return;
    if (!IS_WINDOWS) kill(-pid);
    else void runSystemTool('taskkill.exe', '/pid', String(pid), '/t', '/f').then(() => this.child?.kill());
  }

  private async runWithRetries(delays: readonly number[]): Promise<Ending> {
    try {
      return { exit: await this.run(), stopped: this.stopped };
    } catch (error) {
      const { code = '', message: exit } = error as NodeJS.ErrnoException;
      const mayBeBrief = SHORTAGES.includes(code) || (IN_USE.includes(code) && delays.length > 0);
      if (!mayBeBrief) return { exit, stopped: this.stopped, isUnstarted: true };
      if (delays.length === 0) throw notStarted(exit);
      await pause(delays[0]);
      if (this.stopped) return { exit, stopped: this.stopped };
      this.restartClock(this.launch.seconds);
      return this.runWithRetries(delays.slice(1));
    }
  }

  private run(): Promise<Ending['exit']> {
    return new Promise((resolve, reject) => {
      const { command, folder, environment, stdin, onOutput } = this.launch;
      const [file, ...args] = command;
      // Windows runs a batch file, such as kotlinc.bat, only through cmd.exe, which has its own rules of quoting.
      const start = /\.(bat|cmd)$/i.test(file) ? spawnThroughCmd : spawn;
      const child = start(file, args, {
        cwd: folder,
        env: cleanEnvironment(environment),
        stdio: [stdin ?? 'ignore', 'pipe', 'pipe'],
        detached: !IS_WINDOWS,
        windowsHide: true,
      }).on('error', reject);
      if (child.pid === undefined) return;
      for (const stream of ['stdout', 'stderr'] as const) {
        child[stream]?.setEncoding('utf8').on('data', (text: string) => onOutput(stream, text));
      }
      this.watch(child, child.pid);
      child.on('close', (code, signal) => {
        clearTimeout(this.timer);
        resolve(code ?? String(signal));
      });
    });
  }

  private watch(child: ChildProcess, pid: number): void {
    const release = registerForCleanup(pid);
    this.child = child;
    this.running = true;
    this.startedAt = performance.now();
    this.schedulePoll(pid);
    child.on('exit', () => {
      this.running = false;
      if (!IS_WINDOWS) [-pid, ...this.descendants.keys()].forEach(kill);
      this.setDescendants([]);
      release();
      clearTimeout(this.timer);
      const abandonOutput = (): void => [child.stdout, child.stderr].forEach((pipe) => pipe?.destroy());
      this.timer = setTimeout(() => setImmediate(abandonOutput), DRAIN_MILLISECONDS);
    });
  }

  /** Registers each descendant for clean-up, since killing the process group misses any that have left the group. */
  private setDescendants(pids: readonly number[]): void {
    for (const [pid, release] of this.descendants) {
      if (pids.includes(pid)) continue;
      release();
      this.descendants.delete(pid);
    }
    for (const pid of pids) if (!this.descendants.has(pid)) this.descendants.set(pid, registerForCleanup(pid));
  }

  private schedulePoll(pid: number): void {
    const due = performance.now() + POLL_MILLISECONDS;
    this.timer = setTimeout(() => {
      // If this timer is late, our thread was busy and may have kept the program waiting. Do not count that time.
      const now = performance.now();
      if (now - due > POLL_MILLISECONDS) this.timing.since += now - Math.max(due, this.timing.since);
      void this.poll(pid);
    }, POLL_MILLISECONDS);
  }

  private async poll(pid: number): Promise<void> {
    const { timing } = this;
    const elapsed = (performance.now() - timing.since) / 1000;
    const tree = await treeUsage(pid, this.startedAt, [...this.descendants.keys()]).catch(() => []);
    if (!this.running) return;
    if (tree.length > 0) this.setDescendants(tree.map((member) => member.pid).filter((each) => each !== pid));
    const megabytes = tree.reduce((sum, member) => sum + member.megabytes, 0);
    const cpu = tree[0]?.cpuSeconds === undefined ? undefined : tree.reduce((sum, m) => sum + (m.cpuSeconds ?? 0), 0);
    if (megabytes > this.launch.megabytes) this.stop('memory-limit');
    else if (timing === this.timing && timing.clock.isUp(elapsed, cpu)) this.stop('time-limit');
    else this.schedulePoll(pid);
  }
}
