// Starting javac takes several times as long as compiling a solution. Finding the faulty line needs at least two
// builds, so they share one running javac, which stays alive for a while in case the user checks again.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { createInterface } from 'node:readline';
import pLimit from 'p-limit';
import type { ToolResult } from '../../runner/building/buildDirectory';
import { harnessPath } from '../../runner/harnessFiles';
import { type Command, cleanEnvironment } from '../../runner/processes/command';

const IDLE_MILLISECONDS = 120_000;

interface Resident {
  readonly key: string;
  readonly child: ChildProcess;
  readonly replies: AsyncIterator<string, undefined>;
  readonly ended: Promise<unknown>;
}

const inTurn = pLimit(1);
/** The Java commands that could not start the compiler. They are not tried again. */
const unable = new Set<string>();
let resident: Resident | undefined;
let idleTimer: NodeJS.Timeout | undefined;

/** The compiler exits when its input closes, so it cannot outlive this process. */
function start(java: Command, key: string): Resident {
  const [file, ...options] = java;
  const child = spawn(file, [...options, '-Xmx512m', harnessPath('java/LadderLensCompiler.java')], {
    cwd: tmpdir(),
    env: cleanEnvironment(),
    stdio: ['pipe', 'pipe', 'ignore'],
    windowsHide: true,
  });
  // An idle compiler must not keep Node alive. During a build, the time-out timer keeps Node from exiting.
  for (const handle of [child, child.stdin as Socket, child.stdout as Socket]) handle.unref();
  child.stdin.on('error', () => undefined);
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return { key, child, replies, ended: once(child, 'close').catch(() => undefined) };
}

async function stop(): Promise<void> {
  const stopped = resident;
  resident = undefined;
  stopped?.child.kill('SIGKILL');
  await stopped?.ended;
}

/**
 * Runs javac with these arguments, whose paths must be absolute. Returns undefined if the compiler did not reply, as
 * under Java 8, which cannot launch our `LadderLensCompiler.java` from source.
 */
export function compileInResident(
  java: Command,
  args: Command,
  signal: AbortSignal,
  seconds: number,
): Promise<ToolResult | undefined> {
  const key = java.join('\0');
  return inTurn(async () => {
    if (signal.aborted || unable.has(key)) return undefined;
    clearTimeout(idleTimer);
    const limit = setTimeout(() => void stop(), seconds * 1000);
    if (resident?.key !== key) await stop();
    const isNew = resident === undefined;
    const { child, replies } = (resident ??= start(java, key));
    // Stop the compiler on cancellation. Otherwise it would go on writing into a folder that has been removed.
    const cancel = (): void => void stop();
    signal.addEventListener('abort', cancel);
    child.stdin?.write(`${args.join('\0')}\n`);
    const [, exit, output] = /^([01]) (\S*)$/.exec((await replies.next()).value ?? '') ?? [];
    signal.removeEventListener('abort', cancel);
    if (!exit && isNew && !child.killed) unable.add(key);
    if (!exit) await stop();
    clearTimeout(limit);
    idleTimer = setTimeout(() => void stop(), IDLE_MILLISECONDS).unref();
    return exit ? { exit: Number(exit), output: Buffer.from(output, 'base64').toString() } : undefined;
  });
}
