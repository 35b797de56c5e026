// Finds a working Python, and remembers it: asking costs many times what a check's first board does.
import { readFile } from 'node:fs/promises';
import { message } from '../../core/message';
import { cannotRun } from '../../runner/building/failure';
import { harnessPath } from '../../runner/harnessFiles';
import type { Job } from '../../runner/language';

/** What describe.py reports. */
export interface Interpreter {
  /** The interpreter itself, which starts much sooner than a launcher or a version manager's shim. */
  readonly executable: string;
  readonly version: string;
  readonly importPath: readonly string[];
  readonly builtins: readonly string[];
  /** The names that LeetCode supplies, each with the statement that imports it. */
  readonly supplied: readonly (readonly [string, string])[];
}

export const ENVIRONMENT = {
  PYTHONUTF8: '1',
  PYTHONIOENCODING: 'utf-8',
  PYTHONHASHSEED: '0',
  PYTHONDONTWRITEBYTECODE: '1',
};
export const NO_PYTHON = message(
  'Python 3.8 or later was not found. Install it from python.org, or set its path in ladderlens.toolchains.',
);

/** Nothing shows when a version manager is switched to another Python. */
const REMEMBERED_MILLISECONDS = 300_000;

let last: { readonly key: string; readonly until: number; readonly interpreter: Interpreter } | undefined;

function keyOf({ toolchains }: Job): string {
  return JSON.stringify([toolchains, process.env]);
}

export function rememberedInterpreter(job: Job): Interpreter | undefined {
  return last?.key === keyOf(job) && Date.now() < last.until ? last.interpreter : undefined;
}

/** Tries each candidate in turn, which passes over Python 2, a dead shim and the Windows Store's stub. */
export async function findInterpreter(job: Job): Promise<Interpreter> {
  const { toolchains, directory } = job;
  await directory.write({});
  for (const toolchain of toolchains) {
    const { exit } = await directory.runTool([...toolchain, harnessPath('python/describe.py')], ENVIRONMENT);
    const report = await readFile(directory.pathOf('interpreter.json'), 'utf8').catch(() => undefined);
    if (exit !== 0 || !report) continue;
    const interpreter = JSON.parse(report) as Interpreter;
    last = { key: keyOf(job), until: Date.now() + REMEMBERED_MILLISECONDS, interpreter };
    return interpreter;
  }
  throw cannotRun(NO_PYTHON);
}
