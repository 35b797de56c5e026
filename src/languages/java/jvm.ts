// What Java and Kotlin share.
import path from 'node:path';
import { message } from '../../core/message';
import { type BuildError, type CompileFailure, cannotRun } from '../../runner/failure';
import type { Job, Program } from '../../runner/language';
import { type Command, findCommands } from '../../runner/processes/command';
import { isBeside, needsOtherFile } from '../shortcomings';

export const JVM_INPUT_NAMES = /^(?:`?in`?|Scanner|BufferedReader|StreamTokenizer|readLine|readln\w*)$/;
/** Options that make the JVM start quickly, and leave nothing in the temporary folder when it is killed. */
const LEAN_JVM = ['-XX:+UseSerialGC', '-XX:-UsePerfData'];
export const COMPILER_JVM = [...LEAN_JVM, '-XX:TieredStopAtLevel=1', '-Dfile.encoding=UTF-8'];

/** One line of imports. They all end in `*`, so that the user's own names take priority. */
export function importLine(packages: readonly string[]): string {
  return `${packages.map((name) => `import ${name}.*;`).join(' ')}\n`;
}

/** The `java` command in the same folder as `tool` (such as `javac`), so that both are the same version. */
export function javaBeside(tool: string): Command {
  return [path.join(path.dirname(tool), 'java')];
}

export function inJavaHome(name: string): Command[] {
  return process.env.JAVA_HOME ? [[path.join(process.env.JAVA_HOME, 'bin', name)]] : [];
}

export function findJava(...preferred: readonly Command[]): Command | undefined {
  return findCommands([...preferred, ['java']])[0];
}

export function noMainFunction({ judge }: Job): BuildError {
  return cannotRun(message('This file has no main function, where a program for {0} starts.', judge.name));
}

/**
 * Throws if the solution needs a second file, as when `Pair` is unknown and `Pair.java` is in the solution's folder.
 * `unknownName` captures the missing name from the compiler's output.
 */
export function refuseClassBeside(job: Job, { output }: CompileFailure, unknownName: RegExp): void {
  const extension = path.extname(job.directory.copy.name);
  const sibling = [...output.matchAll(unknownName)]
    .map(([, name]) => name + extension)
    .find((file) => isBeside(job, file));
  if (sibling) throw needsOtherFile(sibling);
}

export function jvmProgram(
  { limits, defines, directory, purpose }: Job,
  java: Command,
  classPath: string,
  main: Command,
): Program {
  const options = [
    ...LEAN_JVM,
    // Copies that try fixes or log steps run too briefly to gain from the optimising JIT, which would take up a core.
    ...(purpose === 'copying' ? ['-XX:TieredStopAtLevel=1'] : []),
    // From Java 9 on, the JVM prints warnings to standard output, where they would be mistaken for the answer.
    ...['-XX:+IgnoreUnrecognizedVMOptions', '-Xlog:disable'],
    ...['-Xss64m', `-Xmx${limits.megabytes}m`, '-XX:-OmitStackTraceInFastThrow', '-XX:MaxJavaStackTraceDepth=40'],
    ...['file', 'stdout', 'stderr'].map((name) => `-D${name}.encoding=UTF-8`),
    ...['-Duser.language=en', '-Duser.country=US'],
    ...defines.map((name) => `-D${name}=1`),
  ];
  return {
    command: [...java, ...options, '-cp', directory.pathOf(classPath), ...main],
    outOfMemory: /java\.lang\.OutOfMemoryError/,
    runtimeMegabytes: 256,
  };
}
