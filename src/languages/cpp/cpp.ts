// C++ is built like C. This file also decides whether a compile error is the solution's fault or the local compiler's.
import { message } from '../../core/message';
import type { CompileError } from '../../judge/host';
import { cannotRun, compileFailureIn, withNotes } from '../../runner/failure';
import type { Job, Language, Program } from '../../runner/language';
import { rewrite } from '../../source/rewrite';
import { type ParsedSolution, parseSolution } from '../../source/solution';
import { type Dialect, buildWithDialect } from '../c/build';
import { c } from '../c/c';
import { type Compiler, has, identify } from '../c/compiler';
import { CATCH_ALL_HEADER, includedNames } from '../c/sources';
import { refuseIfOutdated } from '../shortcomings';
import { cppFix } from './fix';
import { precompiledLibrary } from './precompiled';
import { cppRecord } from './record';
import { STANDARDS, variants } from './standards';

const dialect: Dialect = {
  extension: 'cpp',
  headers: [`include/${CATCH_ALL_HEADER}`],
  variants,
  precompiled: precompiledLibrary,
};

/** Clang's errors for code that GCC accepts, such as `int seen[n] = {0};` or `main()` without a type. */
const GCC_ONLY =
  /^variable-sized object may not be initialized|requires a type specifier for all declarations|^a type specifier is required for all declarations/;
const IN_GCC_LIBRARY = /^'(bits|ext|tr1)\/.*' file not found|['‘](__(gcd|lg|gnu_\w+)|_Find_\w+)'/;
const NOT_IN_LIBRARY = /^no (?:member named '\w+' in namespace 'std|template named)/;
const CLASH = /^(?:redefinition of '(\w+)' as different kind of symbol|reference to '(\w+)' is ambiguous)/;

/**
 * Names that Clang's library declares in almost any header, while GCC's declares them only in the listed `headers`. So
 * a global `int index[101];` clashes under Clang, but compiles on the judge unless the file includes, say, <cstring>.
 */
const LEAKED_NAMES: readonly (readonly [names: RegExp, headers: RegExp])[] = [
  [/^r?index$/, /^(cstring|strings?\.h|memory\.h)$/],
  [/^([jy][01n]|log|exp|round|gamma)$/, /^(cmath|math\.h|complex|random|valarray)$/],
  [/^(count|find|search|reverse|sort|rotate|unique|merge|replace)$/, /^(algorithm|functional|regex)$/],
  [/^array$/, /^(array|functional|regex)$/],
  [/^(wait|signal)$/, /^(csignal|signal\.h)$/],
  [/^(link|read|write|pause|sleep|access|pipe)$/, /^unistd\.h$/],
];

export const cpp: Language = {
  id: 'cpp',
  name: 'C++',
  extensions: ['cpp', 'cc', 'cxx', 'c++', 'hpp'],
  isNative: true,
  commands: [['g++'], ['clang++'], ['c++']],
  missing: message(
    'No C++ compiler was found. Install g++ (MinGW-w64 on Windows, the Command Line Tools on macOS), or set its path in ladderlens.toolchains.',
  ),
  syntax: { ...c.syntax, grammar: 'cpp' },
  parameterTypes: ['int %', 'vector<int>& %', 'vector<vector<int>>& %'],
  record: cppRecord,
  fix: cppFix,
  copy: () => ({ name: 'solution.cpp', qualifier: 'ladderlens_solution::' }),
  build,
  readFault: c.readFault,
};

async function build(job: Job): Promise<Program> {
  const { solution, judge } = job;
  const compiler = await identify(job, dialect.extension);
  try {
    return await buildWithDialect(job, dialect, compiler);
  } catch (error) {
    const errors = compileFailureIn(error)?.errors ?? [];
    if (errors.length === 0) throw error;
    const standsInForGcc = judge.cpp.compiler === 'GCC' && compiler.family === 'Clang';
    const leaked = standsInForGcc ? findLeakedNames(errors, solution) : [];
    if (leaked.length > 0) return buildRenamed(job, compiler, leaked);
    refuseWhatIsNotHere(job, compiler, errors[0], standsInForGcc);
    // Suggest an upgrade if the compiler is too old for C++17 and our own parser finds no syntax error.
    if (has(compiler, { GCC: 8, Clang: 7 }) || solution.syntaxErrorLines.length > 0) throw error;
    throw withNotes(error, [
      message(
        "This compiler is {0} {1}, far older than the judge's. If the line is right in newer C++, install a newer compiler.",
        compiler.family,
        compiler.version,
      ),
    ]);
  }
}

function refuseWhatIsNotHere(job: Job, compiler: Compiler, error: CompileError, standsInForGcc: boolean): void {
  const { line, text } = error;
  const { family, version, library } = compiler;
  // Standard libraries other than GCC's lack parts of C++23. If the solution includes every header, an unknown C++23
  // name is therefore the library's fault, and not a forgotten `#include`.
  const includesAll = job.call !== undefined || includedNames(job.solution).includes(CATCH_ALL_HEADER);
  const lacksAddition = includesAll && NOT_IN_LIBRARY.test(text) && STANDARDS[0].names.test(text);
  if (library !== 'GCC' && (lacksAddition || IN_GCC_LIBRARY.test(text))) {
    throw cannotRun(
      message(
        "Line {0} uses a part of GCC's library, which the judge has and this compiler has not: {1}. Install GCC, and set its path in ladderlens.toolchains.",
        line,
        text,
      ),
    );
  }
  for (const standard of STANDARDS) {
    const toolchain = { name: family, version: String(version), needed: String(standard.completeSince[family]) };
    refuseIfOutdated(toolchain, standard, job.solution, error);
  }
  if (!standsInForGcc || !GCC_ONLY.test(text)) return;
  throw cannotRun(
    message(
      "The judge's GCC accepts line {0}, but this compiler is Clang, which does not: {1}. Install GCC, and set its path in ladderlens.toolchains.",
      line,
      text,
    ),
  );
}

/** The solution's globals, such as `int index[101];`, that clash with Clang's library but would not with GCC's. */
function findLeakedNames(errors: readonly CompileError[], solution: ParsedSolution): string[] {
  const included = includedNames(solution);
  if (included.includes(CATCH_ALL_HEADER)) return [];
  const clashing = new Set(errors.flatMap(({ text }) => CLASH.exec(text)?.slice(1).find(Boolean) ?? []));
  return [...clashing].filter((name) =>
    LEAKED_NAMES.some(([names, headers]) => names.test(name) && !included.some((header) => headers.test(header))),
  );
}

async function buildRenamed(job: Job, compiler: Compiler, names: readonly string[]): Promise<Program> {
  const { text, tokens, syntax } = job.solution;
  const uses = tokens.filter((token) => token.is('identifier') && names.includes(token.text));
  const edits = uses.map(({ start, end, text: name }) => ({ start, end, text: `${name}_` }));
  const solution = await parseSolution(rewrite(text, edits).text, syntax);
  const program = await buildWithDialect({ ...job, solution }, dialect, compiler);
  const note = message(
    "Clang's library already has the name {0}, which the judge's GCC leaves free. It was changed in the copy that was checked.",
    names.join(', '),
  );
  return { ...program, notes: [...(program.notes ?? []), note] };
}
