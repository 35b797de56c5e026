import path from 'node:path';
import { message } from '../../core/message';
import type { CompileAttempt, Files } from '../../runner/building/buildDirectory';
import { cannotRun, compileFailureIn } from '../../runner/failure';
import { readHarnesses } from '../../runner/harnessFiles';
import type { Job, Language, Program } from '../../runner/language';
import { type Command, commandFrom } from '../../runner/processes/command';
import { overwritten, rewrite } from '../../source/rewrite';
import type { ParsedSolution } from '../../source/solution';
import { submissions } from '../../source/submission';
import { type Syntax, scopesNamedIn } from '../../source/syntax';
import * as jvm from '../java/jvm';

const COPY = 'Solution.kt';
const JAR = 'program.jar';
const SUPPLIED = ['java.util', 'kotlin.math'];
const JAVA_DEQUE_WORDS = 'poll pollFirst pollLast offer offerLast peek push pop Queue Deque'.split(' ');

const syntax: Syntax = {
  grammar: 'kotlin',
  // The parser rejects Korean names and needs a `;` after a class's last member, so it is given a patched text.
  forParser: (text) =>
    text
      .replace(/[가-힣]/g, 'Q')
      .replace(/(?<=[^\s;,]) \}(?!")/g, ';}')
      .replaceAll('} }', '};}'),
  parametersOf(name) {
    if (name.fieldName !== 'name' || !name.parent?.is('function_declaration')) return undefined;
    const { parts } = name.parent;
    if (!parts.some((part) => part.is('function_body'))) return undefined;
    const list = parts.find((part) => part.is('function_value_parameters'))?.children ?? [];
    return list.flatMap((node, index) =>
      node.is('parameter') ? { text: node.text, isOptional: list[index + 1]?.type === '=' } : [],
    );
  },
  scopeName: scopesNamedIn('class_declaration', 'object_declaration'),
  definingWords: ['fun'],
  inputNames: jvm.JVM_INPUT_NAMES,
};

export const kotlin: Language = {
  id: 'kotlin',
  name: 'Kotlin',
  extensions: ['kt'],
  commands: [['kotlinc'], ['kotlinc-jvm']],
  missing: message(
    'kotlinc was not found. Install the Kotlin command-line compiler, or set its path in ladderlens.toolchains.',
  ),
  syntax,
  callsOnlyWithMatrix: true,
  copy: (isFunction) => ({ name: COPY, linesBefore: isFunction ? 1 : 0 }),
  build,
};

async function build(job: Job): Promise<Program> {
  const { solution, call, toolchains, directory } = job;
  const java = findRuntime(job);
  const owner = findOwner(solution, call?.name ?? 'main');
  if (!call && !owner) throw jvm.noMainFunction(job);
  const texts = call ? (await submissions(solution)).flatMap(withSupplies) : [solution.text];
  const harness = call && readHarnesses('kotlin', 'LadderLens.kt');
  try {
    await directory.compile(texts.map((text) => attempt(toolchains[0], java, { [COPY]: text, ...harness })));
  } catch (error) {
    const failure = compileFailureIn(error);
    if (failure) jvm.refuseClassBeside(job, failure, /unresolved reference:? '?(\w+)/gi);
    throw error;
  }
  if (call)
    return jvm.jvmProgram(job, java, JAR, ['ladderlens.LadderLensKt', call.name, 'Solution', owner ?? 'Solution']);
  // Drop the backticks that quote a package segment with a leading digit or a space, as in boj.`16928`.
  const packageName = solution.root.findAll('package_header').at(0)?.parts[0]?.text.replaceAll('`', '');
  return jvm.jvmProgram(job, java, JAR, [[packageName, owner].filter(Boolean).join('.')]);
}

function findRuntime({ toolchains: [[kotlinc]], settings }: Job): Command {
  const chosenJdk = commandFrom(settings.toolchains?.java)?.[0];
  // Homebrew keeps its JDK off PATH. Try that JDK before PATH's `java`, which on macOS may only offer to install Java.
  const homebrew = /^(.*)\/(?:Cellar|opt)\/kotlin\//.exec(kotlinc)?.[1] ?? path.dirname(path.dirname(kotlinc));
  const java = jvm.findJava(...(chosenJdk ? [jvm.javaBeside(chosenJdk)] : []), ...jvm.inJavaHome('java'), [
    path.join(homebrew, 'opt/openjdk/bin/java'),
  ]);
  if (!java) throw cannotRun(message('Kotlin needs Java, which was not found. Install a JDK, such as Temurin.'));
  return java;
}

function attempt(kotlinc: Command, java: Command, files: Files): CompileAttempt {
  return {
    files,
    command: [...kotlinc, '-nowarn', '-include-runtime', '-no-reflect', '-d', JAR, ...Object.keys(files)],
    environment: {
      JAVA_OPTS: `-Xmx1g ${jvm.COMPILER_JVM.join(' ')}`,
      // Compile with the JVM that will run the program, so that both see the same class library.
      JAVACMD: java[0],
      // Conda's launcher finds the compiler through this variable, which only an activated environment sets.
      CONDA_PREFIX: path.dirname(path.dirname(kotlinc[0])),
    },
  };
}

/** The class that holds the function: its top-level class or object, or else the file's class, such as `SolutionKt`. */
function findOwner(solution: ParsedSolution, name: string): string | undefined {
  const definition = solution.definitionOf(name);
  const renaming = solution.root.findAll('file_annotation').find(({ text }) => text.includes('JvmName'));
  return definition && (definition.scope?.[0] ?? renaming?.findAll('string_content').at(0)?.text ?? 'SolutionKt');
}

/**
 * Adds LeetCode's imports, and returns the texts to try compiling. If `ArrayDeque` could mean either Java's class or
 * Kotlin's, there is a text for each, with the likelier first.
 */
function withSupplies(solution: ParsedSolution): string[] {
  const { root, text } = solution;
  // A file's annotations must come before its imports.
  const annotations = root.findAll('file_annotation');
  const opening = annotations.map((annotation) => annotation.text.replace(/\/\/.*|\n/g, '')).join(' ');
  const removals = [...annotations, ...root.findAll('package_header')].map((node) => overwritten(node));
  const body = jvm.importLine(SUPPLIED) + rewrite(text, removals).text;
  const javas = `${opening} ${body}`;
  const isImported = root.findAll('import').some((line) => /ArrayDeque|java\.util\.\*/.test(line.text));
  if (!solution.mentions('ArrayDeque') || isImported) return [javas];
  const kotlins = `${opening} import kotlin.collections.ArrayDeque; ${body}`;
  return solution.mentions(...JAVA_DEQUE_WORDS) ? [javas, kotlins] : [kotlins, javas];
}
