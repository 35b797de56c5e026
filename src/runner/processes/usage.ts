// What a process tree has used so far. Memory is what is resident: runtimes reserve far more than they touch.
import { readFile, readdir } from 'node:fs/promises';
import { windowsProgram } from './command';
import { outputOf } from './systemTool';

interface ProcessUsage {
  readonly pid: number;
  readonly megabytes: number;
  /** Absent where the platform does not tell cheaply. */
  readonly cpuSeconds?: number;
}

const LINUX_TICKS_A_SECOND = 100;

async function linuxUsage(pid: number): Promise<ProcessUsage[]> {
  const read = (name: string): Promise<string> => readFile(`/proc/${pid}/${name}`, 'latin1').catch(() => '');
  const [stat, status, threads] = await Promise.all([
    read('stat'),
    read('status'),
    readdir(`/proc/${pid}/task`).catch(() => []),
  ]);
  if (!stat) return [];
  // After the name, which may hold anything, fields 11 to 14 are its own and its ended children's times.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  const ticks = fields.slice(11, 15).reduce((sum, field) => sum + Number(field), 0);
  const kilobytes = Number(/^VmRSS:\s*(\d+)/m.exec(status)?.[1] ?? 0);
  const lists = await Promise.all(threads.map((thread) => read(`task/${thread}/children`)));
  const children = await Promise.all((lists.join(' ').match(/\d+/g) ?? []).map(Number).map(linuxUsage));
  return [{ pid, megabytes: kilobytes / 1024, cpuSeconds: ticks / LINUX_TICKS_A_SECOND }, ...children.flat()];
}

/** Reads lines of `pid ppid rss time`, keeping the root and its descendants. */
export function readPs(table: string, root: number): ProcessUsage[] {
  const rows = table.split('\n').map((line) => line.trim().split(/\s+/));
  const tree = rows.filter(([pid]) => Number(pid) === root);
  for (const [parent] of tree) tree.push(...rows.filter(([, ppid]) => ppid === parent));
  return tree.map(([pid, , kilobytes, time = '']) => ({
    pid: Number(pid),
    megabytes: Number(kilobytes) / 1024,
    cpuSeconds: time.split(':').reduce((seconds, part) => seconds * 60 + Number(part), 0),
  }));
}

/** Reads tasklist's CSV, whose second column is the id and whose last is kilobytes with the locale's digit grouping. */
export function readTasklist(table: string, pid: number): ProcessUsage[] {
  const kilobytes = new RegExp(`^"[^"]*","${pid}",.*"([^"]*\\d[^"]*)"\\s*$`, 'm').exec(table)?.[1].replace(/\D/g, '');
  return kilobytes ? [{ pid, megabytes: Number(kilobytes) / 1024 }] : [];
}

const TASKLIST_MILLISECONDS = 1000;

/** tasklist is slow, so one listing a second serves every program, and nobody waits for it. */
class TaskListings {
  private latest = { table: '', startedAt: -Infinity };
  private nextAt = -Infinity;

  constructor(private readonly list: () => Promise<string>) {}

  /** Windows soon gives an id to another process, so a listing from before `since` does not count. */
  usageOf(pid: number, since: number, now = performance.now()): ProcessUsage[] {
    if (now >= this.nextAt) {
      this.nextAt = Infinity;
      void this.list().then((table) => {
        this.latest = { table, startedAt: now };
        this.nextAt = now + TASKLIST_MILLISECONDS;
      });
    }
    return this.latest.startedAt >= since ? readTasklist(this.latest.table, pid) : [];
  }
}

const listings = new TaskListings(() => outputOf(windowsProgram('tasklist.exe'), ['/fo', 'csv', '/nh']));

/**
 * The process and its descendants (on Windows, the process alone). Empty when nothing can be learnt.
 * `since` is when it started, by `performance.now()`.
 */
export async function treeUsage(pid: number, since = 0): Promise<ProcessUsage[]> {
  if (process.platform === 'linux') return linuxUsage(pid);
  if (process.platform === 'win32') return listings.usageOf(pid, since);
  return readPs(await outputOf('/bin/ps', ['-Ao', 'pid=,ppid=,rss=,time=']), pid);
}
