// Builds a solution in Python.
//
// 1. `describe.py` is run to find a working interpreter, with its version and importable names. The result is cached.
// 2. `prepare.py` compiles the solution without running it, translates Python 2, and checks that its imports exist.
// 3. The compiled code is later run by `call.py` for a function, or by `program.py` for a whole program.
import path from 'node:path';
import { message } from '../../core/message';
import type { Caveat } from '../../judge/host';
import { Cache, MINUTE } from '../../runner/building/cache';
import { asFailure, cannotRun, wouldFail } from '../../runner/failure';
import { harnessPath } from '../../runner/harnessFiles';
import type { Job, Program } from '../../runner/language';
import { type Environment, IS_WINDOWS, withLargeStack } from '../../runner/processes/command';
import type { ParsedSolution } from '../../source/solution';
import { submittedPart } from '../../source/submission';
import { isBeside, needsOtherFile, refuseIfOutdated } from '../shortcomings';
import { type KnownNames, certainImports, neededImports, suppliedImports } from './imports';
import { additionsBeyond, refusePython2 } from './otherVersions';

/** Facts about an installed Python, as reported by the script `describe.py`. */
interface Interpreter extends KnownNames {
  /** The real interpreter's path. It starts much faster than the `py` launcher or a version manager's shim. */
  readonly executable: string;
  readonly version: string;
  readonly importPath: readonly string[];
}

export const COPY = 'solution.py';
export const NO_PYTHON = message(
  'Python 3.8 or later was not found. Install it from python.org, or set its path in ladderlens.toolchains.',
);
const AS_PYTHON2 = message(
  'The file is written for Python 2, so it was run on Python 3 with the older division and lists. Rarer differences between the two are not imitated.',
);
const ENVIRONMENT = { PYTHONUTF8: '1', PYTHONIOENCODING: 'utf-8', PYTHONHASHSEED: '0', PYTHONDONTWRITEBYTECODE: '1' };

/** Cached facts about the installed Python. They expire soon, since a version manager can switch Pythons unnoticed. */
const interpreters = new Cache<Interpreter>('interpreters', { milliseconds: 5 * MINUTE });

export async function buildPython(job: Job): Promise<Program> {
  const key = [job.toolchains, { ...process.env }];
  const known = interpreters.get(key);
  try {
    if (known) return await buildWith(job, known);
  } catch (error) {
    // The cached description may be stale, as after an update or a new package, so fall through and ask Python again.
    if (asFailure(error).kind !== 'cannot-run') throw error;
  }
  const interpreter = await findInterpreter(job);
  await interpreters.set(key, interpreter);
  return buildWith(job, interpreter);
}

/** Finds the first command that runs Python 3.8 or later, skipping Python 2, broken shims and Windows' Store stub. */
async function findInterpreter({ toolchains, directory }: Job): Promise<Interpreter> {
  for (const toolchain of toolchains) {
    const { output } = await directory.runTool([...toolchain, harnessPath('python/describe.py')], ENVIRONMENT);
    const [description] = linesAfter('interpreter', output);
    if (description) return JSON.parse(description) as Interpreter;
  }
  throw cannotRun(NO_PYTHON);
}

async function buildWith(job: Job, interpreter: Interpreter): Promise<Program> {
  const { call, directory, purpose } = job;
  const solution = call ? await submittedPart(job.solution) : job.solution;
  const environment = {
    ...ENVIRONMENT,
    PYTHONPATH: interpreter.importPath.join(path.delimiter),
    // If the judge accepts Python 2, `copies.py` may have to translate the changed copies of a whole program.
    ...(job.judge.hasPython2 && { LADDERLENS_PYTHON2: '1' }),
  };
  const compiled = await compile(job, solution, interpreter, environment);
  const harness = [
    interpreter.executable,
    // -S skips Python's slow search for installed packages. PYTHONPATH already lists their folders.
    ...(purpose === 'debugging' ? [] : ['-S']),
    ...(call ? [harnessPath('python/call.py'), call.name] : [harnessPath('python/program.py')]),
  ];
  const code = directory.pathOf('solution.marshal');
  const isJudgedProgram = !call && purpose !== 'debugging';
  return {
    ...compiled,
    command: isJudgedProgram ? withLargeStack([...harness, code]) : [...harness, code],
    // `--warm` runs each input in a fork of one Python process, and Windows cannot fork.
    warmCommand: isJudgedProgram && !IS_WINDOWS ? withLargeStack([...harness, '--warm', code]) : undefined,
    environment,
    outOfMemory: /^MemoryError\b/m,
    refuseIfOutdated: (crash) => refuseOldPython(interpreter, solution, crash),
  };
}

function refuseOldPython(
  interpreter: Interpreter,
  solution: ParsedSolution,
  error: { line: number; text: string },
): void {
  const toolchain = { name: 'Python', version: interpreter.version, needed: '3.14' };
  refuseIfOutdated(toolchain, additionsBeyond(interpreter), solution, error);
}

async function compile(
  job: Job,
  solution: ParsedSolution,
  interpreter: Interpreter,
  environment: Environment,
): Promise<Pick<Program, 'notes' | 'otherReading'>> {
  const { call, judge, directory, purpose } = job;
  const { executable } = interpreter;
  directory.write({ [COPY]: solution.text, 'supplied.py': suppliedImports(solution, interpreter) });
  const imports = call
    ? neededImports(solution, interpreter).filter(({ name, module }) => name !== '*' || findFileBeside(job, module))
    : certainImports(solution.root);
  const form = call?.name ?? (judge.hasPython2 ? '-2' : '-');
  const nameInTraces = purpose === 'debugging' ? directory.source.path : directory.pathOf(COPY);
  const modules = new Set(imports.map(({ module }) => module));
  const command = [executable, '-S', harnessPath('python/prepare.py'), form, nameInTraces, ...modules];
  const { exit, output } = await directory.runTool(command, environment);
  if (exit !== 0) throw cannotRun(message('{0} does not work: {1}', executable, output || exit));

  const [syntaxError] = /^solution\.py:[^]*/m.exec(output) ?? [];
  const isTranslated = /^python2$/m.test(output);
  refusePython2(solution, { isFunction: call !== undefined, hasSyntaxError: Boolean(syntaxError), isTranslated });
  if (syntaxError) {
    const [error] = directory.places.compileErrors(syntaxError);
    if (error) refuseOldPython(interpreter, solution, error);
    throw directory.errorFrom(executable, { exit: 1, output: syntaxError });
  }
  for (const module of linesAfter('missing', output)) {
    const file = findFileBeside(job, module);
    if (file) throw needsOtherFile(file);
    // If the judge calls a function, refuse to run. A whole program is left to crash, as it would on its judge.
    if (call)
      throw cannotRun(message('The solution needs the module {0}, which {1} does not have.', module, executable));
  }
  const packages = call ? [] : imports.filter(({ module }) => linesAfter('package', output).includes(module));
  const caveats = packages.map(({ module, line }) => {
    const note = message("{0} is installed here, but {1} has only Python's standard library.", module, judge.name);
    return wouldFail(judge, message('it imports {0}', module), note, line);
  });
  const [division] = linesAfter('divides', output);
  return {
    notes: [...caveats, ...(isTranslated ? [AS_PYTHON2] : [])],
    otherReading: division
      ? { environment: { LADDERLENS_READING: '.other' }, caveat: divisionCaveat(isTranslated, Number(division)) }
      : undefined,
  };
}

/** For each output line that starts with `word`, returns the rest: 'missing numpy' gives 'numpy'. */
function linesAfter(word: string, output: string): string[] {
  return [...output.matchAll(new RegExp(`^${word} (.*)`, 'gm'))].map(([, rest]) => rest);
}

/** The module's file or folder, if that lies beside the solution. */
function findFileBeside(job: Job, module: string): string | undefined {
  const [name] = module.replace(/^\./, '').split('.');
  return name ? [`${name}.py`, name].find((file) => isBeside(job, file)) : undefined;
}

function divisionCaveat(isTranslated: boolean, line: number): Caveat {
  const [run, other] = isTranslated ? [2, 3] : [3, 2];
  const note = message(
    'It was run as Python {0}, and answers otherwise as Python {1}: between whole numbers, / drops the fraction only in Python 2. Choose Python {0} on the judge, or divide in a way that means the same in both.',
    run,
    other,
  );
  return { ...note, headline: message('Run as Python {0}. As Python {1} its answers differ.', run, other), line };
}
