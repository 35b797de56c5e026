import { readFile, readdir } from 'node:fs/promises';
import path from 'node:path';
import { message } from '../../core/message';
import { dimensionsOf } from '../../core/problem';
import { type TextEdit, insertion } from '../../core/text';
import type { Caveat } from '../../judge/host';
import type { CompileAttempt, Files, ToolResult } from '../../runner/building/buildDirectory';
import { type CompileFailure, asFailure, cannotRun, compileFailureIn, wouldFail } from '../../runner/failure';
import { readHarnesses } from '../../runner/harnessFiles';
import type { Job, Language, Program } from '../../runner/language';
import type { Command } from '../../runner/processes/command';
import type { EntryCall } from '../../source/entryCall';
import { overwritten, rewrite } from '../../source/rewrite';
import type { ParsedSolution } from '../../source/solution';
import { submissions } from '../../source/submission';
import { parameterNodes, required, scopesNamedIn } from '../../source/syntax';
import { type Additions, refuseIfOutdated } from '../shortcomings';
import { javaFix } from './fix';
import { javaRecord } from './record';
import { compileInResident } from './residentJavac';
import * as jvm from './jvm';

interface Jdk {
  readonly javac: Command;
  readonly java: Command;
  /** A text that identifies the JDK, such as `openjdk full version "17.0.15+6"`. */
  readonly identity: string;
}

const SUPPLIED = [
  ...['java.util', 'java.util.function', 'java.util.stream', 'java.util.concurrent', 'java.util.concurrent.atomic'],
  ...['java.math', 'java.io', 'javafx.util', 'static java.util.stream.Collectors'],
];
const COMPILER_JVM = [...jvm.COMPILER_JVM, '-Duser.language=en'];
const COMPILER_OPTIONS = [
  ...['-encoding', 'UTF-8', '-proc:none', '-nowarn'],
  // These options make javac report every error. The second is Java 8's name for the first.
  ...['-XDshould-stop.ifError=FLOW', '-XDshouldStopPolicyIfError=FLOW', '-Xmaxerrs', '1000'],
  // Stop javac from searching our source files for a class that the user's code lacks, such as `Solution` or `Main`.
  ...['-sourcepath', 'none'],
];

/**
 * Methods added after Java 8, each with the classes that have it. The class matters: an error about `List.getFirst()`
 * means that the JDK is too old, but one about `Queue.getFirst()` is the user's mistake.
 */
const NEWER_METHODS = [
  /(of|ofEntries|entry|copyOf|compare|mismatch|ceilDiv|ceilMod|clamp)\(.*\) in \w+ (List|Set|Map|Arrays|Math)$/,
  /(isBlank|strip\w*|repeat|lines|formatted|isEmpty)\(.*\) in [^<]*\bString(Builder)?$/,
  /(takeWhile|dropWhile|readAllBytes)\(.*\) in [^<]*Stream\b.*|(toList|mapMulti)\(.*\) in [^<]*\bStream<.*/,
  /((get|add|remove)(First|Last)|reversed)\(.*\) in [^<]*\b(\w*List|Stack|Vector|(Tree|LinkedHash)Set|\w*Deque)<.*/,
  /(\w*([fF]irst|[lL]ast)Entry|putFirst|putLast)\(.*\) in [^<]*\bLinkedHashMap<.*/,
];
const ADDITIONS: Additions = {
  names: new RegExp(
    `cannot find (class (var|record)\\b|method (${NEWER_METHODS.map(({ source }) => source).join('|')}))`,
  ),
  syntax: {
    errors: /expected|illegal start|unclosed string|not supported in|preview feature|invalid method declaration/,
    nodes: [
      'switch_rule',
      'yield_statement',
      '"""',
      'record_declaration',
      'instanceof_expression',
      'type_pattern',
      'sealed',
    ],
  },
};

export const java: Language = {
  id: 'java',
  name: 'Java',
  extensions: ['java'],
  commands: [['javac'], ...jvm.inJavaHome('javac')],
  missing: message(
    'No Java compiler was found. Install a JDK, such as Temurin, or set the path of javac in ladderlens.toolchains.',
  ),
  syntax: {
    grammar: 'java',
    parametersOf: (name) => parameterNodes(name, 'method_declaration')?.map(required),
    scopeName: scopesNamedIn('class_declaration', 'interface_declaration', 'enum_declaration', 'record_declaration'),
    definingWords: ['int', 'void', 'long', 'Integer'],
    inputNames: jvm.JVM_INPUT_NAMES,
  },
  parameterTypes: ['int %', 'int[] %', 'int[][] %'],
  record: javaRecord,
  fix: javaFix,
  copy: (isFunction) => (isFunction ? { name: 'Solution.java', linesBefore: 1 } : { name: 'Main.java' }),
  async build(job) {
    const jdk = await findJdk(job);
    try {
      return await (job.call ? buildFunction(job, job.call, jdk) : buildProgram(job, jdk));
    } catch (error) {
      const failure = compileFailureIn(error);
      if (failure) refuseWhatIsNotHere(job, jdk, failure);
      throw error;
    }
  },
};

async function findJdk({ toolchains: [[tool, ...options]], directory }: Job): Promise<Jdk> {
  // The `ladderlens.toolchains` setting may give the path of `java` instead of `javac`.
  const javac = [tool.replace(/\bjava(?=(\.exe)?$)/i, 'javac'), ...options];
  const runtime = jvm.findJava(jvm.javaBeside(tool));
  if (!runtime) throw cannotRun(java.missing);
  // Identify the JDK by its version, since on macOS `java` and `javac` are stubs that never change. `-fullversion` is
  // quick, as it starts no JVM.
  return { javac, java: runtime, identity: (await directory.runTool([...runtime, '-fullversion'])).output };
}

function refuseWhatIsNotHere(job: Job, { identity }: Jdk, failure: CompileFailure): void {
  jvm.refuseClassBeside(job, failure, /symbol:\s+(?:class|variable) (\S+)/g);
  const [error] = failure.errors;
  const version = /version "(?:1\.)?(\d+)/.exec(identity)?.[1];
  if (!error || !version) return;
  // For "cannot find symbol", javac prints the symbol's name and location on the lines after the error.
  const [, symbol, location] = /symbol:\s+(.*)(?:\n\s*location: (.*))?/.exec(failure.output) ?? [];
  const text = error.text === 'cannot find symbol' ? `cannot find ${symbol} in ${location}` : error.text;
  refuseIfOutdated({ name: 'Java', version, needed: '21' }, ADDITIONS, job.solution, { ...error, text });
}

function attempt({ purpose, directory }: Job, jdk: Jdk, files: Files, options: Command = []): CompileAttempt {
  const [tool, ...usersOptions] = jdk.javac;
  const argumentsWith = (pathOf: (name: string) => string): Command => [
    ...[...usersOptions, ...options, ...COMPILER_OPTIONS],
    ...['-d', pathOf('.'), ...Object.keys(files).map(pathOf)],
  ];
  const inResident = (seconds: number): Promise<ToolResult | undefined> => {
    const args = ['-cp', directory.folder, ...argumentsWith((name) => directory.pathOf(name))];
    return compileInResident([...jdk.java, ...COMPILER_JVM], args, directory.signal, seconds);
  };
  return {
    files,
    identity: jdk.identity,
    command: [tool, ...COMPILER_JVM.map((option) => `-J${option}`), ...argumentsWith((name) => name)],
    runInstead: purpose === 'copying' ? inResident : undefined,
  };
}

async function buildFunction(job: Job, call: EntryCall, jdk: Jdk): Promise<Program> {
  const { solution, directory } = job;
  const harness = readHarnesses('java', 'LadderLens.java', 'javafx/util/Pair.java');
  const texts = (await submissions(solution)).map((part) => withSupplies(part, call));
  await directory.compile(texts.map((text) => attempt(job, jdk, { [directory.copy.name]: text, ...harness })));
  const classes = await findClasses(directory.folder, call.name, 'Solution');
  return jvm.jvmProgram(job, jdk.java, '.', [
    'LadderLens',
    call.name,
    call.parts.map(dimensionsOf).join(''),
    ...classes,
  ]);
}

async function buildProgram(job: Job, jdk: Jdk): Promise<Program> {
  const { judge, solution, directory } = job;
  const notes = await compileProgram(job, jdk);
  const main = (await findClasses(directory.folder, 'main', 'Main')).find((name) => !name.startsWith('ladderlens.'));
  if (!main) throw jvm.noMainFunction(job);
  if (judge.java && main !== judge.java.mainClass) {
    const note = message(
      'The main class is {0}. {1} needs it to be {2}, with no package line.',
      main,
      judge.name,
      judge.java.mainClass,
    );
    const place =
      solution.root.findAll('package_declaration').at(0) ??
      solution.root.findAll('identifier').find(({ text, fieldName }) => text === main && fieldName === 'name');
    notes.push(wouldFail(judge, message('its class is {0}', main), note, place?.line));
  }
  const warmCommand = jvm.jvmProgram(job, jdk.java, '.', ['ladderlens.Warm', directory.folder, main]).command;
  return { ...jvm.jvmProgram(job, jdk.java, '.', [main]), warmCommand, notes };
}

/** Compiles for the judge's Java version. If only the installed version accepts the code, returns a caveat. */
async function compileProgram(job: Job, jdk: Jdk): Promise<Caveat[]> {
  const { solution, judge, directory, purpose } = job;
  const { text } = rewrite(solution.text, withoutPublicTypes(solution));
  const harness = readHarnesses('java', 'ladderlens/Warm.java', 'ladderlens/OwnIo.java');
  const compile = (...options: Command): Promise<unknown> =>
    directory.compile([attempt(job, jdk, { [directory.copy.name]: text, ...harness }, options)]);
  const release = judge.java?.release;
  const hasOwnRelease = jdk.javac.some((option) => /^--?(release|source|enable-preview)/.test(option));
  if (!release || hasOwnRelease || purpose === 'copying') return compile().then(() => []);
  const failure = await compile('--release', String(release)).then(() => undefined, asFailure);
  if (!failure) return [];
  await compile();
  // An error with no line number is not the program's fault. For example, Java 8 rejects the option `--release`.
  const line = failure.kind === 'compile-error' ? failure.errors.at(0)?.line : undefined;
  if (!line) return [];
  const note = message('Line {0} does not compile as Java {1}, which is what {2} has.', line, release, judge.name);
  return [wouldFail(judge, message('it needs a newer Java than {0}', release), note, line)];
}

/** Removes `public` from top-level types. A public class must match its file's name, but our file's name is fixed. */
function withoutPublicTypes({ root }: ParsedSolution): TextEdit[] {
  const types = root.parts.filter((node) => /^(class|interface|enum|record)_declaration$/.test(node.type));
  const modifiers = types.flatMap(({ parts }) => (parts[0].is('modifiers') ? parts[0].children : []));
  return modifiers.filter((modifier) => modifier.is('public')).map((modifier) => overwritten(modifier));
}

function withSupplies(solution: ParsedSolution, { definition }: EntryCall): string {
  const { root, text } = solution;
  const edits = [
    ...root.findAll('package_declaration').map((line) => overwritten(line)),
    ...withoutPublicTypes(solution),
  ];
  const first = root.parts.find((node) => !node.is('package_declaration', 'import_declaration'));
  // Some people save the method alone, without the class around it.
  if (first && definition?.scope?.length === 0) {
    edits.push(insertion(first.start, 'class Solution { '), insertion(text.length, '\n}'));
  }
  return jvm.importLine(SUPPLIED) + rewrite(text, edits).text;
}

/** Finds the compiled classes that mention `method`. The class named `usual` comes first, and nested classes last. */
async function findClasses(folder: string, method: string, usual: string): Promise<string[]> {
  // A class file stores a name as the byte 1, two bytes of length, and the letters.
  const constant = Buffer.from([1, 0, method.length, ...Buffer.from(method)]);
  const files = (await readdir(folder, { recursive: true })).filter((file) => file.endsWith('.class')).sort();
  const contents = await Promise.all(files.map((file) => readFile(path.join(folder, file))));
  const rank = (name: string): number => (name.split('.').at(-1) === usual ? 0 : name.includes('$') ? 2 : 1);
  return files
    .filter((_, index) => contents[index].includes(constant))
    .map((file) => file.slice(0, -'.class'.length).replaceAll(path.sep, '.'))
    .sort((a, b) => rank(a) - rank(b));
}
