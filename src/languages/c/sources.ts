// The files from which a solution in C or C++ is compiled.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { dimensionsOf } from '../../core/problem';
import type { Files } from '../../runner/building/buildDirectory';
import { readHarness } from '../../runner/harnessFiles';
import type { Job, Variation } from '../../runner/language';
import type { Command } from '../../runner/processes/command';
import type { EntryCall } from '../../source/entryCall';
import { overwritten, rewrite } from '../../source/rewrite';
import { type ParsedSolution, parseSolution } from '../../source/solution';
import { submissions } from '../../source/submission';
import type { SyntaxNode } from '../../source/tree';
import { type Checks, supportFor } from './checks';
import { inspectedCopy } from './inspection';

export const CATCH_ALL_HEADER = 'bits/stdc++.h';
/** Most files written in Visual Studio start by defining this macro. It has no effect in GCC or Clang. */
const HARMLESS_MACRO = '_CRT_SECURE_NO_WARNINGS';

/** One text to compile, such as the whole file or the code between `@lc code` markers, with the files it needs. */
export interface Sources {
  readonly solution: ParsedSolution;
  readonly files: Files;
  /** The names of the files to compile, and the options that they need. */
  readonly options: Command;
  readonly ownHeaders: readonly string[];
  /** Whether a precompiled <bits/stdc++.h> can be included first without changing the program's meaning. */
  readonly startsWithWholeLibrary: boolean;
  readonly variations?: readonly Variation[];
}

interface Include {
  readonly node: SyntaxNode;
  readonly name: string;
  readonly isQuoted: boolean;
}

export function includesIn({ root }: ParsedSolution): Include[] {
  return root.findAll('preproc_include').map((node) => {
    const written = node.field('path');
    return { node, name: written?.text.slice(1, -1) ?? '', isQuoted: written?.is('string_literal') ?? false };
  });
}

export function includedNames(solution: ParsedSolution): string[] {
  return includesIn(solution).map(({ name }) => name);
}

/** The user's own headers: `#include "queue.h"` if that file is beside the solution, and any with a full path. */
export function ownHeaders(solution: ParsedSolution, file: string): string[] {
  const isBeside = (name: string): boolean =>
    path.isAbsolute(file) && existsSync(path.resolve(path.dirname(file), name));
  const own = includesIn(solution).filter(
    ({ name, isQuoted }) => path.isAbsolute(name) || (isQuoted && isBeside(name)),
  );
  return [...new Set(own.map(({ name }) => name))];
}

/**
 * Returns the texts to try compiling, in order. A solution that is a function is first tried as the judge would get it:
 * only the submitted code, with no `#include "…"` lines. If the user has headers of their own, the unchanged file is
 * tried last.
 */
export async function listSources(job: Job, extension: string, checks?: Checks): Promise<Sources[]> {
  const { solution, call, directory } = job;
  const parts = call ? await Promise.all((await submissions(solution)).map(withoutQuotedIncludes)) : [];
  const whole = !call || ownHeaders(solution, directory.source.path).length > 0 ? [solution] : [];
  return [...parts, ...whole].map((each) => collectSources(each, job, extension, checks));
}

function withoutQuotedIncludes(solution: ParsedSolution): Promise<ParsedSolution> {
  const edits = includesIn(solution).flatMap(({ node, isQuoted }) => (isQuoted ? overwritten(node) : []));
  return parseSolution(rewrite(solution.text, edits).text, solution.syntax);
}

function collectSources(solution: ParsedSolution, job: Job, extension: string, checks?: Checks): Sources {
  const { call, purpose, directory } = job;
  const headers = ownHeaders(solution, directory.source.path);
  const inspected =
    purpose === 'inspecting' ? inspectedCopy(solution, extension === 'cpp' && checks !== 'sanitizers') : undefined;
  const [copy, caller, main] = ['solution', 'call', 'main'].map((name) => `${name}.${extension}`);
  const harness = call && {
    'ladderlens_class.h': declareClass(solution),
    [main]: readHarness('c/main.c'),
    [caller]: readHarness(`${extension}/${caller}`),
  };
  const support = supportFor(checks, extension);
  return {
    solution,
    files: { [copy]: `${(inspected ?? solution).text}\n`, ...harness, ...support },
    options: [
      ...(call ? [...entryMacros(solution, call, extension), main, caller] : [copy]),
      ...Object.keys(support),
      ...(headers.length > 0 ? ['-iquote', path.dirname(directory.source.path)] : []),
    ],
    ownHeaders: headers,
    startsWithWholeLibrary: call !== undefined || (headers.length === 0 && includesWholeLibraryFirst(solution)),
    variations: inspected?.variations,
  };
}

/**
 * Whether the file includes <bits/stdc++.h>, with nothing before it but `#include <…>` lines and `HARMLESS_MACRO`.
 * Another macro or a pragma could change what the header means.
 */
function includesWholeLibraryFirst(solution: ParsedSolution): boolean {
  const includes = includesIn(solution);
  for (const statement of solution.root.parts) {
    const include = includes.find(({ node }) => node === statement);
    if (include?.name === CATCH_ALL_HEADER) return true;
    if (include ? include.isQuoted : statement.field('name')?.text !== HARMLESS_MACRO) return false;
  }
  return false;
}

/** The `-D` options that tell our `main` which function or method to call, and with which arguments. */
function entryMacros(solution: ParsedSolution, { name, parts, definition }: EntryCall, extension: string): string[] {
  const scope = solution.definitionOf(name)?.scope ?? (solution.hasSolutionClass ? ['Solution'] : []);
  const namespaces = solution.root.findAll('namespace_definition').map((node) => node.field('name')?.text);
  const isMethod = scope.length > 0 && !namespaces.includes(scope.at(-1));
  const callee = isMethod
    ? [`-DLADDERLENS_CLASS=${scope.join('::')}`, `-DLADDERLENS_ENTRY=${name}`]
    : [`-DLADDERLENS_ENTRY=${[...scope, name].join('::')}`];
  const args = parts.map((part, index) => {
    // In C++ a list is passed as a vector, unless its parameter is declared as a pointer or an array.
    const isRaw = extension === 'c' || /[*[]/.test(definition?.parameters?.[index]?.text ?? '');
    return `ladderlens_${isRaw ? 'tables' : 'vectors'}[${index}]${'[0]'.repeat(2 - dimensionsOf(part))}`;
  });
  return [...callee, `-DLADDERLENS_ARGUMENTS=${args.join(',')}`];
}

/** Declares `Solution` for code that has only `int Solution::snakeLadder(…) {…}`, as some judges supply the class. */
function declareClass({ root, hasSolutionClass }: ParsedSolution): string {
  const methods = root.findAll('function_definition').flatMap((node) => {
    const header = node.text.slice(0, (node.field('body')?.start ?? node.start) - node.start);
    return /\bSolution\s*::/.test(header) ? `${header.replace(/\bSolution\s*::/, '')}\n;` : [];
  });
  return hasSolutionClass || methods.length === 0 ? '' : `struct Solution { ${methods.join('\n')} };\n`;
}
