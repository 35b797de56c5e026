// Cleans up after an exit that no handler can see, such as a crash or SIGKILL of the editor.
import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { harnessPath } from '../harnessFiles';
import { OWN_NODE, cleanEnvironment } from './command';

/** A process tree by its leader's id, or a folder by its path. */
type Resource = number | string;

const IDLE_MILLISECONDS = 30_000;

let cleaner: Socket | undefined;
let resources = 0;
let idleTimer: NodeJS.Timeout | undefined;

/** Without a cleaner every orderly ending still cleans up, so a failure to start one is ignored. */
function startCleaner(): Socket | undefined {
  try {
    const child = spawn(process.execPath, [harnessPath('runner/cleaner.js')], {
      cwd: tmpdir(),
      env: cleanEnvironment(OWN_NODE.environment),
      stdio: ['pipe', 'ignore', 'ignore'],
      detached: true,
      windowsHide: true,
    });
    child.on('error', () => undefined).unref();
    return (child.stdin as Socket).on('error', () => undefined).unref();
  } catch {
    return undefined;
  }
}

function stopCleaner(): void {
  cleaner?.end();
  cleaner = undefined;
}

/** Has a separate process end or remove the resource if this one dies before calling the returned function. */
export function registerForCleanup(resource: Resource): () => void {
  clearTimeout(idleTimer);
  const pipe = (cleaner ??= startCleaner());
  resources++;
  pipe?.write(`+${JSON.stringify(resource)}\n`);
  return () => {
    pipe?.write(`-${JSON.stringify(resource)}\n`);
    if (--resources === 0) idleTimer = setTimeout(stopCleaner, IDLE_MILLISECONDS).unref();
  };
}
