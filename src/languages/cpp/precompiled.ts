// Reading the C++ library's headers takes most of a build, so they are compiled once and cached.
//
// 1. A build that finds no header for its options takes a lock, starts `precompile.js` and goes on without waiting.
// 2. That process makes the header, tries it, writes `outcome.json` and releases the lock.
// 3. Later builds use the header, as long as its files are unchanged.
//
// An error in any step only makes a build slower.
import { spawn } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { mkdir, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import type { CompilerShortcut } from '../../runner/building/buildDirectory';
import { DAY, MINUTE, cacheFolder, cacheKey, evict, touch } from '../../runner/building/cache';
import { harnessPath, readHarness } from '../../runner/harnessFiles';
import type { Job } from '../../runner/language';
import { AS_NODE, type Command, cleanEnvironment, pathFor } from '../../runner/processes/command';
import { temporaryRoot } from '../../runner/processes/scratch';
import type { Compiler } from '../c/compiler';
import { CATCH_ALL_HEADER } from '../c/sources';

/** The content of `outcome.json`. If it has no `files`, the compiler could not make or use the header. */
interface HeaderManifest {
  readonly files?: readonly { readonly name: string; readonly size: number; readonly ctimeMs: number }[];
  readonly time: number;
}

/** The most precompiled headers that are kept. One check uses at most two, of about 120 MB each (30 with Clang). */
const MOST_HEADERS = 3;
/** Before a new header is made, the headers that have been unused for this long are deleted. */
const IN_USE_MILLISECONDS = 15 * MINUTE;
const KEPT_MILLISECONDS = 2 * DAY;
const MAKER_MILLISECONDS = 5 * MINUTE;
const RETRY_MILLISECONDS = DAY;
/**
 * The header to precompile. It defines the include guards of <filesystem> and <future>, so that those are left out.
 * They cause a third of the template instantiation that GCC repeats in every build, even with a precompiled header.
 */
const HEADER_TEXT = `#define _GLIBCXX_FILESYSTEM 1\n#define _GLIBCXX_FUTURE 1\n#include <${CATCH_ALL_HEADER}>\n`;
/** Names from <filesystem> and <future>. A solution that mentions one is built without the precompiled header. */
const LEFT_OUT_NAMES = /filesystem|future|promise|async|launch|packaged_task/;
const HEADER = 'library.h';
const OUTCOME = 'outcome.json';

/** Takes the lock by creating a folder. A stale lock is removed, so that the next build can take it. */
async function takeLock(lock: string): Promise<boolean> {
  try {
    await mkdir(lock);
    return true;
  } catch {
    if (Math.abs(Date.now() - (await stat(lock)).mtimeMs) > 2 * MAKER_MILLISECONDS) await rm(lock, { recursive: true });
    return false;
  }
}

function readOutcome(entry: string): HeaderManifest | undefined {
  try {
    return JSON.parse(readFileSync(path.join(entry, OUTCOME), 'utf8')) as HeaderManifest;
  } catch {
    return undefined;
  }
}

/** Whether the header's files are unchanged. It compares sizes and `ctime`s, since hashing them would be too slow. */
function isIntact(entry: string, files: NonNullable<HeaderManifest['files']>): boolean {
  return files.every(({ name, size, ctimeMs }) => {
    const found = statSync(path.join(entry, name), { throwIfNoEntry: false });
    return found?.size === size && found.ctimeMs === ctimeMs;
  });
}

/** Starts precompiling in a detached process, since a command-line check exits long before the header is ready. */
async function startMaker(entry: string, command: Command, { family }: Compiler): Promise<void> {
  const folder = path.dirname(entry);
  const lock = `${folder}.lock`;
  if (!(await takeLock(lock))) return;
  const release = (): Promise<void> => rm(lock, { recursive: true }).catch(() => undefined);
  try {
    await rm(entry, { recursive: true, force: true });
    if ((await evict(folder, { milliseconds: IN_USE_MILLISECONDS })) >= MOST_HEADERS) return await release();
    const task = {
      command,
      header: path.join(entry, HEADER),
      text: HEADER_TEXT,
      compiled: path.join(entry, `${HEADER}.${family === 'Clang' ? 'pch' : 'gch'}`),
      outcome: path.join(entry, OUTCOME),
      lock,
      temporaryRoot: temporaryRoot(),
      milliseconds: MAKER_MILLISECONDS,
    };
    spawn(process.execPath, [harnessPath('cpp/precompile.js'), JSON.stringify(task)], {
      cwd: folder,
      env: cleanEnvironment({ ...AS_NODE, ...pathFor(command) }),
      stdio: 'ignore',
      detached: true,
      windowsHide: true,
    })
      .on('error', () => void release())
      .unref();
  } catch {
    await release();
  }
}

/** Deletes unused precompiled headers. A check in any language calls this, in case the user has stopped using C++. */
export async function removeUnusedHeaders(): Promise<void> {
  try {
    await evict(cacheFolder('headers'), { milliseconds: KEPT_MILLISECONDS });
  } catch {
    // The cache folder is unusable, so there is nothing to delete.
  }
}

/**
 * The options that load the precompiled header. `-include` applies to every source file, so it would also load the
 * header for our `main.cpp`, which is slow and needless. So with GCC, we pass the header's path in a macro instead,
 * and only `call.cpp` includes that path.
 */
function optionsToUse(header: string, { family }: Compiler, { call }: Job): Command {
  return family === 'GCC' && call ? [`-DLADDERLENS_LIBRARY="${header}"`] : ['-include', header];
}

/** Finds the precompiled header for these options. If there is none, returns undefined, and may start making one. */
export async function precompiledLibrary(
  compiler: Compiler,
  options: Command,
  job: Job,
): Promise<CompilerShortcut | undefined> {
  if (LEFT_OUT_NAMES.test(job.solution.text)) return undefined;
  try {
    const key = cacheKey([compiler.identity, options, HEADER_TEXT, readHarness(`cpp/include/${CATCH_ALL_HEADER}`)]);
    const entry = path.join(cacheFolder('headers'), key);
    const outcome = readOutcome(entry);
    if (outcome?.files && isIntact(entry, outcome.files)) {
      touch(entry);
      return {
        options: optionsToUse(path.join(entry, HEADER), compiler, job),
        troubles: /internal compiler error|precompiled|\bPCH\b|\bAST file\b/,
        discard: () => rm(path.join(entry, OUTCOME), { force: true }).catch(() => undefined),
      };
    }
    const hasFailed = outcome && !outcome.files && Date.now() - outcome.time < RETRY_MILLISECONDS;
    // A build without run-time checks has other options, so it would need its own header. Such builds are too rare to
    // be worth a header.
    if (!hasFailed && job.purpose !== 'unchecked') await startMaker(entry, [...compiler.command, ...options], compiler);
  } catch {
    // The cache folder is unusable, so build without a precompiled header.
  }
  return undefined;
}
