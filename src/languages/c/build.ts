// Builds C or C++ with GCC or Clang.
//
// 1. If run-time checks such as sanitizers are needed, choose the best kind that works on this machine (`checks.ts`).
// 2. List the texts to try, such as the submitted part and the whole file (`sources.ts`), and the standards for each.
// 3. Compile until one combination works, and collect its warnings (`warnings.ts`).
import uniqBy from 'lodash/uniqBy';
import { type Message, message } from '../../core/message';
import type { Note } from '../../judge/host';
import type { CompileAttempt, CompilerShortcut } from '../../runner/building/buildDirectory';
import { withNotes, wouldFail } from '../../runner/failure';
import { readHarnesses } from '../../runner/harnessFiles';
import type { Job, Program } from '../../runner/language';
import { type Command, withLargeStack } from '../../runner/processes/command';
import type { ParsedSolution } from '../../source/solution';
import {
  CHECKED_ENVIRONMENT,
  type Checks,
  TERSE_ENVIRONMENT,
  assertionOptions,
  bestChecks,
  checkOptions,
} from './checks';
import { type Compiler, linkOptions, quickLinker } from './compiler';
import { type Sources, includesIn, listSources, ownHeaders } from './sources';
import { WARNING_OPTIONS, compilerWarnings, operatorWarnings } from './warnings';

/** One set of compiler options to try, such as those for one language standard. */
export interface Variant {
  readonly options: Command;
  readonly mayHelp?: CompileAttempt['mayHelp'];
}

/** What differs between C and C++. */
export interface Dialect {
  readonly extension: 'c' | 'cpp';
  /** Our own header files, which are copied into every build folder. */
  readonly headers: readonly string[];
  /** Returns the sets of compiler options to try, in order. */
  variants(compiler: Compiler, job: Job, solution: ParsedSolution): Variant[];
  /** Finds a precompiled header of the whole standard library that was built with these options. */
  precompiled?(compiler: Compiler, options: Command, job: Job): Promise<CompilerShortcut | undefined>;
}

export async function buildWithDialect(job: Job, dialect: Dialect, compiler: Compiler): Promise<Program> {
  const { judge, directory, purpose } = job;
  const { extension } = dialect;
  const judgeHasChecks = judge.hasSanitizers && (purpose === 'judging' || purpose === 'copying');
  const checks =
    judgeHasChecks || purpose === 'inspecting' ? await bestChecks(compiler, extension, directory) : undefined;
  const candidates = (await listSources(job, extension, checks)).flatMap((sources, index) =>
    listAttempts(job, dialect, compiler, checks, sources).map((attempt) => ({
      sources,
      // An attempt is skipped if its `mayHelp` says that it cannot cure the first attempt's errors. Only the first
      // version of the source keeps `mayHelp`, since the other versions may have different errors.
      attempt: index === 0 ? attempt : { ...attempt, mayHelp: undefined },
    })),
  );
  // Attempts can be identical, as when the user has set `-std=` or an old compiler lacks the newer standards.
  const choices = uniqBy(candidates, ({ attempt }) => JSON.stringify(attempt));
  const compiled = await directory.compile(choices.map(({ attempt }) => attempt)).catch((error: unknown) => {
    throw withNotes(error, missingHeaderNotes(job));
  });
  const { sources } = choices[compiled.attempt];
  const notes = ownHeaderNotes(job, sources);
  if (judgeHasChecks && checks !== 'sanitizers') {
    notes.push(
      message(
        '{0} runs C and C++ under sanitizers, but this compiler has none that work. Simpler checks stood in, which miss a fault through a pointer.',
        judge.name,
      ),
    );
  }
  return {
    command: withLargeStack([directory.executable()]),
    environment: checks && CHECKED_ENVIRONMENT,
    terseEnvironment: checks && TERSE_ENVIRONMENT,
    outOfMemory: /std::bad_alloc/,
    variations: sources.variations,
    warnings: [...compilerWarnings(directory.places.remarks(compiled.output)), ...operatorWarnings(sources.solution)],
    notes,
  };
}

function listAttempts(
  job: Job,
  dialect: Dialect,
  compiler: Compiler,
  checks: Checks | undefined,
  sources: Sources,
): CompileAttempt[] {
  const { purpose, defines, solution } = job;
  const usersOptions = compiler.command.slice(1);
  const hasOwnStandard = usersOptions.some((option) => option.startsWith('-std='));
  const hasOwnPaths = usersOptions.some((option) => /^-[IiL]/.test(option)) || Boolean(process.env.CPATH);
  // The C++ library's assertions reject an index into a vector's reserved capacity, which the judge accepts. So when
  // judging, they are on only if the sanitizers do not work and the solution never calls `reserve`.
  const hasAssertions =
    purpose === 'inspecting' || (!!checks && checks !== 'sanitizers' && !solution.mentions('reserve'));
  const files = { ...readHarnesses(dialect.extension, ...dialect.headers), ...sources.files };
  return dialect.variants(compiler, job, sources.solution).map((variant, index) => {
    const isPrecompiled = dialect.precompiled && index === 0 && sources.startsWithWholeLibrary && !hasOwnPaths;
    const options = [
      ...variant.options.filter((option) => !(hasOwnStandard && option.startsWith('-std='))),
      ...(checks ? checkOptions(checks, compiler) : ['-O2']),
      ...assertionOptions(compiler, hasAssertions),
      // Copies that try fixes or log steps skip optimisation and warnings, to build faster. A copy that uses a
      // precompiled header cannot skip them, since its options must match the header's.
      ...(purpose === 'copying' && !isPrecompiled ? ['-O0', '-w'] : []),
      ...defines.map((name) => `-D${name}`),
      ...WARNING_OPTIONS,
      ...['-idirafter', 'include'],
    ];
    return {
      files,
      // With -pipe, the assembler works while the compiler is still running.
      command: [...compiler.command, '-pipe', ...options, ...sources.options, ...linkOptions(compiler)],
      identity: compiler.identity,
      readsOtherFiles: hasOwnPaths || sources.ownHeaders.length > 0,
      mayHelp: variant.mayHelp,
      quickOptions: quickLinker(compiler),
      findShortcut: isPrecompiled ? async () => dialect.precompiled?.(compiler, options, job) : undefined,
    };
  });
}

function ownHeaderNotes({ judge }: Job, { ownHeaders: headers, solution }: Sources): Note[] {
  if (headers.length === 0) return [];
  const note = message(
    'The solution was built with your {0}. The judge takes one file, and would not have it.',
    headers.join(', '),
  );
  const line = includesIn(solution).find(({ name }) => name === headers[0])?.node.line;
  return [wouldFail(judge, message('it includes your {0}', headers[0]), note, line)];
}

/**
 * Warns of `#include "…"` files that are missing. The compiler cannot report them, since we drop those lines when we
 * build a solution that the judge calls as a function.
 */
function missingHeaderNotes({ solution, call, directory }: Job): Message[] {
  const found = ownHeaders(solution, directory.source.path);
  const quoted = includesIn(solution).flatMap(({ name, isQuoted }) => (isQuoted ? name : []));
  const missing = quoted.filter((name) => !found.includes(name) && !name.startsWith('bits/'));
  if (!call || missing.length === 0) return [];
  return [message('{0} is not beside the solution, which was built without it.', missing.join(', '))];
}
