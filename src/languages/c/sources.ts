// The files from which a solution is compiled.
import path from 'node:path';
import { readHarness } from '../../runner/harnessFiles';
import type { Job, Variation } from '../../runner/language';
import type { Command } from '../../runner/processes/command';
import { type ParsedSolution, parseSolution } from '../../source/solution';
import { submissions } from '../../source/submission';
import { ownHeaders, startsWithWholeLibrary, withoutQuotedIncludes } from './includes';
import { withFilledLocals } from './uninitialised';

/** One reading of what the user's file means, ready for any standard. */
export interface Sources {
  readonly solution: ParsedSolution;
  readonly files: Readonly<Record<string, string>>;
  /** The files to compile, and the options that belong to them. */
  readonly options: Command;
  readonly ownHeaders: readonly string[];
  readonly startsWithWholeLibrary: boolean;
  readonly variations: readonly Variation[];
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

async function sourcesOf(solution: ParsedSolution, job: Job, extension: string): Promise<Sources> {
  const file = job.directory.source.path;
  const headers = ownHeaders(solution, file);
  const { text, variations } =
    job.purpose === 'inspecting' ? withFilledLocals(solution) : { text: solution.text, variations: [] };
  const isCalled = job.invocation === 'function';
  const [copy, caller, main] = ['solution', 'call', 'main'].map((name) => `${name}.${extension}`);
  const files: Record<string, string> = { [copy]: `${text}\n` };
  const options = isCalled ? [...entryMacros(solution), main, caller] : [copy];
  if (isCalled) {
    files[main] = await readHarness('c/main.c');
    files[caller] = await readHarness(`${extension}/${caller}`);
  }
  if (variations.length > 0) {
    files['ladderlens_fill.h'] = await readHarness('c/fill.h');
    options.push('-include', 'ladderlens_fill.h');
  }
  if (headers.length > 0) options.push('-iquote', path.dirname(file));
  const isWhole = isCalled || (headers.length === 0 && startsWithWholeLibrary(solution));
  return { solution, files, options, ownHeaders: headers, startsWithWholeLibrary: isWhole, variations };
}

/**
 * In the order to try them. LeetCode gets neither the text outside a plug-in's markers nor the user's own headers,
 * so these come in only when the solution does not compile without them.
 */
export async function readingsOf(job: Job, extension: string): Promise<Sources[]> {
  const { solution, invocation, directory } = job;
  if (invocation === 'stdin') return [await sourcesOf(solution, job, extension)];
  const parts = await submissions(solution);
  const alone = await Promise.all(parts.map((part) => parseSolution(withoutQuotedIncludes(part), solution.syntax)));
  const withHeaders = ownHeaders(solution, directory.source.path).length > 0 ? [solution] : [];
  return Promise.all([...alone, ...withHeaders].map((each) => sourcesOf(each, job, extension)));
}
