// Measures a process tree. Memory means resident memory, since runtimes reserve far more than they use.
import { execFile } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import attempt from 'lodash/attempt';
import isError from 'lodash/isError';

interface ProcessUsage {
  readonly pid: number;
  readonly megabytes: number;
  /** The processor time used so far. Absent on Windows, which has no cheap way to ask for it. */
  readonly cpuSeconds?: number;
}

const LINUX_TICKS_A_SECOND = 100;
const TASKLIST_MILLISECONDS = 1000;

/** Runs a system tool, such as `ps`, and returns its output. The result is empty if it fails or takes too long. */
export async function runSystemTool(name: string, ...args: readonly string[]): Promise<string> {
  // With a full path, no file in the working folder can pose as the program.
  const folder = process.platform === 'win32' ? path.join(process.env.SystemRoot ?? 'C:\\Windows', 'System32') : '/bin';
  try {
    const options = { windowsHide: true, timeout: 3000, killSignal: 'SIGKILL' } as const;
    return (await promisify(execFile)(path.join(folder, name), args, options)).stdout;
  } catch {
    return '';
  }
}

/** Measures processes and their descendants from /proc. Those files are in memory, so synchronous reads are cheapest. */
function linuxUsage(roots: readonly number[]): ProcessUsage[] {
  const pids = new Set(roots);
  const tree: ProcessUsage[] = [];
  for (const pid of pids) {
    const read = (name: string): string => {
      const text = attempt(() => readFileSync(`/proc/${pid}/${name}`, 'latin1'));
      return isError(text) ? '' : text;
    };
    const stat = read('stat');
    const threads = attempt(() => readdirSync(`/proc/${pid}/task`));
    if (!stat || isError(threads)) continue;
    // After the process's name, fields 11 to 14 (from 0) are its processor times and those of its finished children.
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    const ticks = fields.slice(11, 15).reduce((sum, field) => sum + Number(field), 0);
    const kilobytes = Number(/^VmRSS:\s*(\d+)/m.exec(read('status'))?.[1] ?? 0);
    tree.push({ pid, megabytes: kilobytes / 1024, cpuSeconds: ticks / LINUX_TICKS_A_SECOND });
    const children = threads.flatMap((thread) => read(`task/${thread}/children`).match(/\d+/g) ?? []);
    for (const child of children) pids.add(Number(child));
  }
  return tree;
}

/** Parses the output of `ps`, whose lines are `pid ppid rss time`. Keeps the pids in `roots` and their descendants. */
export function readPs(table: string, roots: readonly number[]): ProcessUsage[] {
  const rows = table.split('\n').map((line) => line.trim().split(/\s+/));
  const tree = new Set(roots.flatMap((root) => rows.filter(([pid]) => Number(pid) === root)));
  for (const [parent] of tree) rows.filter(([, ppid]) => ppid === parent).forEach((row) => tree.add(row));
  return [...tree].map(([pid, , kilobytes, time = '']) => ({
    pid: Number(pid),
    megabytes: Number(kilobytes) / 1024,
    cpuSeconds: time.split(':').reduce((seconds, part) => seconds * 60 + Number(part), 0),
  }));
}

/** Reads lines such as `"program.exe","4312","Console","1","1,024 K"`. The digit separator depends on the locale. */
export function readTasklist(table: string, pid: number): ProcessUsage[] {
  const kilobytes = new RegExp(`^"[^"]*","${pid}",.*"([^"]*\\d[^"]*)"\\s*$`, 'm').exec(table)?.[1].replace(/\D/g, '');
  return kilobytes ? [{ pid, megabytes: Number(kilobytes) / 1024 }] : [];
}

let listing = { table: '', startedAt: -Infinity };
let nextListingAt = -Infinity;

/** Measures a process from the latest output of `tasklist`, which is slow and so is rerun at most once a second. */
function windowsUsage(pid: number, since: number): ProcessUsage[] {
  const now = performance.now();
  if (now >= nextListingAt) {
    nextListingAt = Infinity;
    void runSystemTool('tasklist.exe', '/fo', 'csv', '/nh').then((table) => {
      listing = { table, startedAt: now };
      nextListingAt = now + TASKLIST_MILLISECONDS;
    });
  }
  // Windows soon reuses a pid, so a listing from before the process started may describe another process.
  return listing.startedAt >= since ? readTasklist(listing.table, pid) : [];
}

/**
 * Measures the process and its descendants, or on Windows the process alone. The result is empty if that fails.
 * `since` is the value of `performance.now()` when the process started. `known` lists descendants found earlier. They
 * are needed because a descendant whose parent has exited can no longer be reached from `pid`.
 */
export async function treeUsage(pid: number, since = 0, known: readonly number[] = []): Promise<ProcessUsage[]> {
  if (process.platform === 'linux') return linuxUsage([pid, ...known]);
  if (process.platform === 'win32') return windowsUsage(pid, since);
  return readPs(await runSystemTool('ps', '-Ao', 'pid=,ppid=,rss=,time='), [pid, ...known]);
}
