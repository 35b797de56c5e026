// Temporary folders, and the "cleaner": a helper process that removes them if we die suddenly, as in an editor crash.
import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import type { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { harnessPath } from '../harnessFiles';
import { AS_NODE, IS_WINDOWS, cleanEnvironment } from './command';

const PREFIX = 'ladderlens-';
const CLEANER_IDLE_MILLISECONDS = 30_000;
/** How many folders deep a program's working folder is nested, so that it can safely open `../../input.txt`. */
export const WORKING_DEPTH = 3;

let cleaner: Socket | undefined;
let registered = 0;
let idleTimer: NodeJS.Timeout | undefined;

/** Starts the clean-up process and returns its stdin. A failed start is ignored: a normal exit cleans up anyway. */
function startCleaner(): Socket | undefined {
  try {
    const child = spawn(process.execPath, [harnessPath('runner/cleaner.js')], {
      cwd: tmpdir(),
      env: cleanEnvironment(AS_NODE),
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

/**
 * Asks the cleaner, a separate process, to kill this process tree or delete this folder if our own process dies.
 * Call the returned function to cancel the request.
 */
export function registerForCleanup(pidOrFolder: number | string): () => void {
  clearTimeout(idleTimer);
  const pipe = (cleaner ??= startCleaner());
  registered++;
  pipe?.write(`+${JSON.stringify(pidOrFolder)}\n`);
  return () => {
    pipe?.write(`-${JSON.stringify(pidOrFolder)}\n`);
    if (--registered === 0) idleTimer = setTimeout(stopCleaner, CLEANER_IDLE_MILLISECONDS).unref();
  };
}

/** The temporary folder. On Windows it prefers an ASCII path, since MinGW cannot open one with, say, Korean letters. */
export function temporaryRoot(): string {
  const isAscii = (text: string): boolean => /^[ -~]*$/.test(text);
  const usual = realpathSync.native(tmpdir());
  if (!IS_WINDOWS || isAscii(usual)) return usual;
  const { SystemRoot = 'C:\\Windows', ProgramData = 'C:\\ProgramData' } = process.env;
  for (const folder of [path.join(SystemRoot, 'Temp'), ProgramData].filter(isAscii)) {
    try {
      rmdirSync(mkdtempSync(path.join(folder, PREFIX)));
      return folder;
    } catch {
      // Try the next folder. On Windows, the only way to learn that a folder is not writable is to write to it.
    }
  }
  return usual;
}

export interface Scratch {
  readonly folder: string;
  readonly remove: () => Promise<void>;
}

export function createScratch(): Scratch {
  // Resolve symbolic links, since compilers print the real path and we must recognise it in their messages.
  const folder = realpathSync.native(mkdtempSync(path.join(temporaryRoot(), PREFIX)));
  const release = registerForCleanup(folder);
  let removal: Promise<void> | undefined;
  // If removal fails, as when a virus scanner holds a file, the cleaner process removes the folder later.
  const remove = (): Promise<void> =>
    (removal ??= rm(folder, { recursive: true, force: true, maxRetries: 5 }).then(release, () => undefined));
  return { folder, remove };
}

/** Gives each running process a working folder of its own. Folders are reused, to make starting a process cheap. */
export class WorkingFolders {
  private readonly free: string[] = [];
  private made = 0;

  constructor(private readonly root: string) {}

  async use<T>(work: (folder: string) => Promise<T> | T): Promise<T> {
    const folder = this.free.pop() ?? this.create();
    try {
      return await work(folder);
    } finally {
      this.free.push(folder);
    }
  }

  private create(): string {
    const folder = path.join(this.root, `run${this.made++}`, ...Array<string>(WORKING_DEPTH).fill('in'));
    mkdirSync(folder, { recursive: true });
    return folder;
  }
}
