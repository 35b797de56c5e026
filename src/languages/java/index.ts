import { readFile, readdir } from 'node:fs/promises';
import path from 'node:path';
import { message } from '../../core/message';
import { cannotRun } from '../../runner/building/failure';
import type { CompileAttempt } from '../../runner/building/buildDirectory';
import { readHarnesses } from '../../runner/harnessFiles';
import type { Command } from '../../runner/processes/command';
import { LEAN_JVM, besideTool, findJava, inJavaHome, importLine, jvmProgram } from './jvm';
import type { Job, Language, Program } from '../../runner/language';
import { syntax } from './syntax';
import { type SourceEdit, overwritten, rewrite } from '../../source/rewrite';
import type { ParsedSolution } from '../../source/solution';
import { submissions } from '../../source/submission';

const SUPPLIED = [
  'java.util',
  'java.util.function',
  'java.util.stream',
  'java.util.concurrent',
  'java.util.concurrent.atomic',
  'java.math',
  'java.io',
  'javafx.util',
];
const HARNESS = ['LadderLens.java', 'javafx/util/Pair.java'];
const WARM_HARNESS = ['ladderlens/Warm.java', 'ladderlens/OwnIo.java'];
const missing = message(
  'No Java compiler was found. Install a JDK, such as Temurin, or set the path of javac in ladderlens.toolchains.',
);

/** A public class must be in a file of its name, and the copy's name is fixed. */
function withoutPublicTypes({ root }: ParsedSolution): SourceEdit[] {
  const types = root.parts.filter((node) => /^(class|interface|enum|record)_declaration$/.test(node.type));
  const modifiers = types.flatMap(({ parts }) => (parts[0].is('modifiers') ? parts[0].children : []));
  return modifiers.filter((modifier) => modifier.is('public')).map((modifier) => overwritten(modifier));
}

function withSupplies(solution: ParsedSolution): string {
  const withoutPackage = solution.root.findAll('package_declaration').map((line) => overwritten(line));
  return importLine(SUPPLIED) + rewrite(solution.text, [...withoutPackage, ...withoutPublicTypes(solution)]).text;
}

/** The setting may name `java` as well as `javac`. */
function compilerOf([tool, ...options]: Command): Command {
  return [tool.replace(/\bjava(?=(\.exe)?$)/i, 'javac'), ...options];
}

function attempt(javac: Command, files: CompileAttempt['files']): CompileAttempt {
  const quickStart = [...LEAN_JVM, '-XX:TieredStopAtLevel=1', '-Duser.language=en', '-Dfile.encoding=UTF-8'];
  const options = [...quickStart.map((option) => `-J${option}`), '-encoding', 'UTF-8', '-proc:none', '-nowarn'];
  // With no source path, a missing class named like the copy is not sought in the copy itself.
  return { files, command: [...javac, ...options, '-sourcepath', 'none', '-d', '.', ...Object.keys(files)] };
}

/** The compiled classes that have or call a method, the usual class and then top-level ones first. */
async function classesWith(folder: string, method: string, usual: string): Promise<string[]> {
  // A class file spells each name out after its length.
  const constant = Buffer.from([1, 0, method.length, ...Buffer.from(method)]);
  const files = (await readdir(folder, { recursive: true })).filter((file) => file.endsWith('.class')).sort();
  const contents = await Promise.all(files.map((file) => readFile(path.join(folder, file))));
  const rank = (name: string): number => (name.split('.').at(-1) === usual ? 0 : name.includes('$') ? 2 : 1);
  return files
    .filter((_, index) => contents[index].includes(constant))
    .map((file) => file.slice(0, -'.class'.length).replaceAll(path.sep, '.'))
    .sort((a, b) => rank(a) - rank(b));
}

async function forBoj(job: Job, javac: Command, runtime: Command): Promise<Program> {
  const copy = { name: 'Main.java' };
  const { text } = rewrite(job.solution.text, withoutPublicTypes(job.solution));
  await job.directory.compile(copy, [
    attempt(javac, { [copy.name]: text, ...(await readHarnesses('java', WARM_HARNESS)) }),
  ]);
  const mains = await classesWith(job.directory.folder, 'main', 'Main');
  const main = mains.find((name) => !name.startsWith('ladderlens.'));
  if (!main) throw cannotRun(message('This file has no main function, where a program for BOJ starts.'));
  const note = message('The main class is {0}. BOJ needs it to be Main, with no package line.', main);
  const warmCommand = jvmProgram(job, runtime, copy, '.', ['ladderlens.Warm', job.directory.folder, main]).command;
  return { ...jvmProgram(job, runtime, copy, '.', [main]), warmCommand, notes: main === 'Main' ? [] : [note] };
}

async function forLeetCode(job: Job, javac: Command, runtime: Command): Promise<Program> {
  const copy = { name: 'Solution.java', linesBefore: 1 };
  const harness = await readHarnesses('java', HARNESS);
  const attempts = (await submissions(job.solution)).map((part) =>
    attempt(javac, { [copy.name]: withSupplies(part), ...harness }),
  );
  await job.directory.compile(copy, attempts);
  const method = job.solution.entryName();
  const classes = await classesWith(job.directory.folder, method, 'Solution');
  return jvmProgram(job, runtime, copy, '.', ['LadderLens', method, ...classes]);
}

export const java: Language = {
  id: 'java',
  name: 'Java',
  extensions: ['java'],
  syntax,
  pace: 'managed',
  commands: [['javac'], ...inJavaHome('javac')],
  missing,
  async prepare(job) {
    const javac = compilerOf(job.toolchains[0]);
    const runtime = await findJava([besideTool(javac[0], 'java')]);
    if (!runtime) throw cannotRun(missing);
    return job.invocation === 'stdin' ? forBoj(job, javac, runtime) : forLeetCode(job, javac, runtime);
  },
};
