import path from 'node:path';
import { message } from '../../core/message';
import { BuildError, cannotRun } from '../../runner/building/failure';
import { harnessPath } from '../../runner/harnessFiles';
import { withLargeStack } from '../../runner/processes/command';
import type { Job, Language, Program } from '../../runner/language';
import { syntax } from './syntax';
import { submittedPart } from '../../source/submission';

/** What prepare.py reports. */
interface Preparation {
  readonly executable: string;
  readonly importPath: readonly string[];
  readonly error?: string;
  readonly missingModule?: string;
  readonly asPython2?: boolean;
}

const copy = { name: 'solution.py' };
const HARNESS = { function: 'leetcode.py', stdin: 'boj.py' };
const environment = { PYTHONUTF8: '1', PYTHONIOENCODING: 'utf-8', PYTHONHASHSEED: '0', PYTHONDONTWRITEBYTECODE: '1' };
const missing = message(
  'Python 3.8 or later was not found. Install it from python.org, or set its path in ladderlens.toolchains.',
);

/** Tries each candidate in turn, which passes over Python 2, a dead shim and the Windows Store's stub. */
async function compile({ toolchains, directory, invocation, debuggedFile }: Job): Promise<Preparation> {
  const args = [harnessPath('python/prepare.py'), invocation, debuggedFile ?? directory.pathOf(copy.name)];
  for (const toolchain of toolchains) {
    const { exit, output } = await directory.runTool([...toolchain, ...args], environment);
    const report = /^\{"executable".*/m.exec(output)?.[0];
    if (exit === 0 && report) return JSON.parse(report) as Preparation;
  }
  throw cannotRun(missing);
}

async function prepare(job: Job): Promise<Program> {
  const { solution, invocation, directory, debuggedFile } = job;
  const { text } = invocation === 'function' ? await submittedPart(solution) : solution;
  await directory.write({ [copy.name]: text });
  const { executable, importPath, error, missingModule, asPython2 } = await compile(job);
  if (error) throw new BuildError(directory.failureOf([executable], { exit: 1, output: error }, copy));
  if (missingModule) {
    throw cannotRun(message('The solution needs the module {0}, which {1} does not have.', missingModule, executable));
  }
  // The interpreter itself starts much sooner than a launcher or a version manager's shim.
  // With -S it does not search for packages again, which can take longer than all the rest.
  const interpreter = debuggedFile ? [executable] : [executable, '-S'];
  const harness = [...interpreter, harnessPath(`python/${HARNESS[invocation]}`)];
  const code = directory.pathOf('solution.marshal');
  const isJudgedProgram = invocation === 'stdin' && !debuggedFile;
  const canFork = process.platform !== 'win32';
  return {
    command: isJudgedProgram ? withLargeStack([...harness, code]) : [...harness, code],
    warmCommand: isJudgedProgram && canFork ? withLargeStack([...harness, '--warm', code]) : undefined,
    environment: { ...environment, PYTHONPATH: importPath.join(path.delimiter) },
    copy,
    outOfMemory: /^MemoryError\b/m,
    notes: asPython2
      ? [message('The file is written for Python 2, so it was run with that version’s division and lists.')]
      : [],
  };
}

export const python: Language = {
  id: 'python',
  name: 'Python',
  extensions: ['py', 'py3'],
  syntax,
  pace: 'managed',
  commands: [...(process.platform === 'win32' ? [['py', '-3']] : []), ['python3'], ['python'], ['pypy3']],
  missing,
  prepare,
  debug: ({ command: [executable, program, ...args] }) => ({
    extensionId: 'ms-python.debugpy',
    configuration: { type: 'debugpy', request: 'launch', python: executable, program, args: ['--debug', ...args] },
  }),
};
