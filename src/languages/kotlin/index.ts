import path from 'node:path';
import { message } from '../../core/message';
import { cannotRun } from '../../runner/building/failure';
import { commandFrom } from '../../runner/building/toolchain';
import type { CompileAttempt } from '../../runner/building/buildDirectory';
import { readHarnesses } from '../../runner/harnessFiles';
import type { Command } from '../../runner/processes/command';
import { LEAN_JVM, besideTool, findJava, inJavaHome, jvmProgram, packagePrefix, withImports } from '../java/jvm';
import type { Job, Language, Program } from '../../runner/language';
import { codeOnly, entryPointOf, scopeOf, submissions } from '../sourceText';

const JAR = 'program.jar';
const SUPPLIED = ['java.util', 'kotlin.math'];
const FILE_ANNOTATION = /^[ \t]*@file:.*/gm;

/** The top-level class or object around a function, or else the class that Kotlin makes of the file. */
function ownerOf(text: string, name: string): string | undefined {
  const scope = scopeOf(text, new RegExp(`\\bfun\\s+${name}\\s*\\(`, 'g'));
  return scope && (scope[0] ?? /^[ \t]*@file:JvmName\("(\w+)"/m.exec(text)?.[1] ?? 'SolutionKt');
}

/** With java.util imported, `ArrayDeque` is Java's, unless Kotlin's is asked for by name. */
function withEitherDeque(text: string): string[] {
  const code = codeOnly(text);
  // A file's annotations must come before its imports.
  const annotations = (text.match(FILE_ANNOTATION) ?? []).map((line) => line.replace(/\/\/.*/, '')).join(' ');
  const body = withImports(text.replace(FILE_ANNOTATION, ''), SUPPLIED);
  const javas = `${annotations} ${body}`;
  if (!/\bArrayDeque\b/.test(code) || /^import .*(ArrayDeque|java\.util\.\*)/m.test(code)) return [javas];
  const kotlins = `${annotations} import kotlin.collections.ArrayDeque; ${body}`;
  return /\.(poll|offer|peek|push|pop)|\b(Queue|Deque)</.test(code) ? [javas, kotlins] : [kotlins, javas];
}

function attempt(kotlinc: Command, java: Command, files: CompileAttempt['files']): CompileAttempt {
  const options = [...LEAN_JVM, '-XX:TieredStopAtLevel=1', '-Dfile.encoding=UTF-8'];
  return {
    files,
    command: [...kotlinc, '-nowarn', '-include-runtime', '-no-reflect', '-d', JAR, ...Object.keys(files)],
    environment: {
      JAVA_OPTS: `-Xmx1g ${options.join(' ')}`,
      // The compiler must see the class library that will run its output.
      JAVACMD: java[0],
      // Conda's launcher finds the compiler by this, which only an activated environment sets.
      CONDA_PREFIX: path.dirname(path.dirname(kotlinc[0])),
    },
  };
}

async function prepare(job: Job): Promise<Program> {
  const { text, problem, toolchains, settings, directory } = job;
  const chosenJdk = commandFrom(settings.toolchains?.java)?.[0];
  const java = await findJava([...(chosenJdk ? [besideTool(chosenJdk, 'java')] : []), ...inJavaHome('java')]);
  if (!java) throw cannotRun(message('Kotlin needs Java, which was not found. Install a JDK, such as Temurin.'));
  const copy = { name: 'Solution.kt', linesBefore: problem === 'boj' ? 0 : 1 };
  if (problem === 'boj') {
    const main = ownerOf(text, 'main');
    if (!main) throw cannotRun(message('This file has no main function, where a program for BOJ starts.'));
    await directory.compile(copy, [attempt(toolchains[0], java, { [copy.name]: text })]);
    return jvmProgram(job, java, copy, JAR, [packagePrefix(text) + main]);
  }
  const harness = await readHarnesses('kotlin', ['LadderLens.kt']);
  const texts = submissions(text).flatMap(withEitherDeque);
  await directory.compile(
    copy,
    texts.map((each) => attempt(toolchains[0], java, { [copy.name]: each, ...harness })),
  );
  const method = entryPointOf(text, 'snakesAndLadders');
  const owner = ownerOf(text, method) ?? 'Solution';
  return jvmProgram(job, java, copy, JAR, ['ladderlens.LadderLensKt', method, 'Solution', owner]);
}

export const kotlin: Language = {
  id: 'kotlin',
  name: 'Kotlin',
  extensions: ['kt'],
  pace: 'managed',
  commands: [['kotlinc'], ['kotlinc-jvm']],
  missing: message(
    'kotlinc was not found. Install the Kotlin command-line compiler, or set its path in ladderlens.toolchains.',
  ),
  prepare,
};
