// What C and C++ share: GCC or Clang, and one harness.
import type { CompileAttempt } from '../../runner/building/buildDirectory';
import { readHarness, readHarnesses } from '../../runner/harnessFiles';
import { type Command, EXECUTABLE, stackOptions, withLargeStack } from '../../runner/processes/command';
import type { Job, Program } from '../../runner/language';
import { SANITIZER_ENVIRONMENT, SANITIZER_OPTIONS } from './sanitizers';
import { overwritten, rewrite } from '../../source/rewrite';
import type { ParsedSolution } from '../../source/solution';
import { submissions } from '../../source/submission';

export interface Dialect {
  readonly extension: 'c' | 'cpp';
  /** The options for each try at a BOJ program: the judge lets its author choose the standard. */
  readonly bojOptions: readonly Command[];
  readonly leetcodeOptions: readonly Command[];
  /** Harness files that go beside the solution, by their path under `native`. */
  readonly headers: readonly string[];
}

/** A header of the user's own, beside their file, is no part of what LeetCode gets. */
function withoutLocalIncludes({ text, root }: ParsedSolution): string {
  const local = root.findAll('preproc_include').filter((include) => include.field('path')?.is('string_literal'));
  return rewrite(
    text,
    local.map((include) => overwritten(include)),
  ).text;
}

/** Tells the harness what to call: a free function, or a method of whichever class has it. */
function entryMacros(solution: ParsedSolution): string[] {
  const name = solution.entryName();
  const scope = solution.definitionOf(name)?.scope ?? (solution.hasSolutionClass ? ['Solution'] : []);
  const namespaces = solution.root.findAll('namespace_definition').map((node) => node.field('name')?.text);
  const isMethod = scope.length > 0 && !namespaces.includes(scope.at(-1));
  return isMethod
    ? [`-DLADDERLENS_CLASS=${scope.join('::')}`, `-DLADDERLENS_ENTRY=${name}`]
    : [`-DLADDERLENS_ENTRY=${[...scope, name].join('::')}`];
}

export async function prepareCFamily(job: Job, dialect: Dialect): Promise<Program> {
  const { solution, invocation, toolchains, directory, withRunTimeChecks } = job;
  const [compiler] = toolchains;
  const { extension } = dialect;
  const copy = { name: `solution.${extension}` };
  const attempt = (files: CompileAttempt['files'], options: Command): CompileAttempt => ({
    files,
    command: [
      ...compiler,
      // A standard that the user's setting names stands.
      ...options.filter((option) => !option.startsWith('-std=') || !compiler.some((own) => own.startsWith('-std='))),
      ...(withRunTimeChecks ? SANITIZER_OPTIONS : ['-O2']),
      ...['-w', '-idirafter', 'include', '-o', EXECUTABLE, '-lm', ...stackOptions(process.platform)],
      // MinGW's libraries are otherwise sought on PATH, where another program's may come first.
      ...(process.platform === 'win32' ? ['-static'] : []),
    ],
    // MinGW fails on a temporary folder with Korean in its path.
    environment: { TMP: '.', TEMP: '.' },
  });
  // A compiler without the checks fails only when it links, so an empty program finds that out soonest.
  if (withRunTimeChecks) await directory.compile(copy, [attempt({ [copy.name]: 'int main() {}' }, [copy.name])]);
  const headers = await readHarnesses(extension, dialect.headers);
  if (invocation === 'stdin') {
    const files = { ...headers, [copy.name]: solution.text };
    const common = ['-DONLINE_JUDGE', '-DBOJ', copy.name];
    await directory.compile(
      copy,
      dialect.bojOptions.map((options) => attempt(files, [...options, ...common])),
    );
  } else {
    const caller = `call.${extension}`;
    const main = `main.${extension}`;
    const harness = {
      ...headers,
      ...(await readHarnesses(extension, [caller])),
      [main]: await readHarness('c/main.c'),
    };
    const attempts = (await submissions(solution)).flatMap((part) => {
      const common = [...entryMacros(part), main, caller];
      const files = { ...harness, [copy.name]: `${withoutLocalIncludes(part)}\n` };
      return dialect.leetcodeOptions.map((options) => attempt(files, [...options, ...common]));
    });
    await directory.compile(copy, attempts);
  }
  return {
    command: withLargeStack([directory.pathOf(EXECUTABLE)]),
    environment: withRunTimeChecks ? SANITIZER_ENVIRONMENT : {},
    copy,
    outOfMemory: /std::bad_alloc/,
  };
}
