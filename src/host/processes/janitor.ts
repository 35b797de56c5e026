// Cleans up after an exit that no handler can see, such as a crash or SIGKILL of the editor.
import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { harnessPath } from '../harnessFiles';
import { OWN_NODE, cleanEnvironment } from './command';

/** A process tree by its leader's id, or a folder by its path. */
type Charge = number | string;

const IDLE_MILLISECONDS = 30_000;

let janitor: Socket | undefined;
let charges = 0;
let dismissal: NodeJS.Timeout | undefined;

function hire(): Socket {
  const child = spawn(process.execPath, [harnessPath('janitor.js')], {
    cwd: tmpdir(),
    env: cleanEnvironment(OWN_NODE.environment),
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
    windowsHide: true,
  });
  // Without a janitor every orderly ending still cleans up.
  child.on('error', () => undefined).unref();
  return (child.stdin as Socket).on('error', () => undefined).unref();
}

function dismiss(): void {
  janitor?.end();
  janitor = undefined;
}

/** Has a separate process end or remove the charge if this one dies before calling the returned function. */
export function entrust(charge: Charge): () => void {
  clearTimeout(dismissal);
  const pipe = (janitor ??= hire());
  charges++;
  pipe.write(`+${JSON.stringify(charge)}\n`);
  return () => {
    pipe.write(`-${JSON.stringify(charge)}\n`);
    if (--charges === 0) dismissal = setTimeout(dismiss, IDLE_MILLISECONDS).unref();
  };
}
