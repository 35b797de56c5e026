// Works out which arguments a judge passes to a solution's function, and finds that function if its name is misspelt.
import { diffChars } from 'diff';
import minBy from 'lodash/minBy';
import type { EntryPoint, Part, Signature } from '../core/problem';
import { PROBLEMS, type ProblemId } from '../core/problems';
import type { Definition, ParsedSolution } from './solution';
import type { Parameter } from './syntax';

/** The most letters that a misspelt name may lack or add. For `snakesAndLadders`, `snakeAndLadder` lacks two. */
const MOST_TYPOS = 4;

export interface EntryCall {
  /** The function's name. If the site accepts several, this is the one that the solution uses. */
  readonly name: string;
  /** The solution's definition of the function. Absent when it has none. */
  readonly definition?: Definition;
  /** What the judge passes for each of the function's parameters, in order, such as the matrix. */
  readonly parts: readonly Part[];
}

export function signatureIn({ signature, signatureIn: others }: EntryPoint, language = ''): Signature {
  return others?.[language] ?? signature;
}

/** Whether each parameter has the name that the signature gives at its position. */
function hasNames(parameters: readonly Parameter[], signature: Signature): boolean {
  const names = Object.keys(signature);
  return (
    names.length === parameters.length &&
    names.every((name, index) => new RegExp(`\\b${name}\\b`, 'i').test(parameters[index].text))
  );
}

/**
 * Picks the signature that fits the solution's parameters. It may be one that the judge uses for another language.
 */
function signatureFor(entry: EntryPoint, { syntax }: ParsedSolution, parameters: readonly Parameter[] = []): Signature {
  const all = [signatureIn(entry, syntax.grammar), entry.signature, ...Object.values(entry.signatureIn ?? {})];
  const count = parameters.filter(({ isOptional }) => !isOptional).length;
  const alike = all.filter((signature) => Object.keys(signature).length === count);
  return (
    alike.find((signature) => hasNames(parameters, signature)) ??
    (count < Object.keys(all[0]).length ? alike.at(0) : undefined) ??
    all[0]
  );
}

/**
 * How the judge calls this solution. Undefined if the problem takes only whole programs. Without `parameters`, the
 * parameters of the solution's own definition are used.
 */
export function entryCall(
  solution: ParsedSolution,
  problem: ProblemId,
  parameters?: readonly Parameter[],
): EntryCall | undefined {
  const { entry } = PROBLEMS[problem];
  if (!entry) return undefined;
  const definition = solution.definitionOf(...entry.names);
  const name = definition?.name.text ?? entry.names.find((each) => solution.mentions(each)) ?? entry.names[0];
  const signature = signatureFor(entry, solution, parameters ?? definition?.parameters);
  return { name, definition, parts: Object.values(signature) };
}

function countTypos(written: string, wanted: string): number {
  const plain = (name: string): string => name.replaceAll('_', '').toLowerCase();
  const changes = diffChars(plain(written), plain(wanted)).filter(({ added, removed }) => added || removed);
  return changes.reduce((sum, { count }) => sum + count, 0);
}

/**
 * Finds a function that was probably meant to be the one a judge calls: it has as many parameters and nearly the same
 * name. With `anyName`, its name may be quite different, if its parameters have the judge's names or it is a method of
 * `Solution`.
 */
export function misspeltEntry(
  { tokens, syntax }: ParsedSolution,
  likely: readonly ProblemId[],
  anyName: boolean,
): { site: string; wanted: string; written: string } | undefined {
  const candidates = tokens.flatMap((name) => {
    const parameters = /^\w+$/.test(name.text) && name.text !== 'main' && syntax.parametersOf(name);
    if (!parameters) return [];
    const isMethod = name.ancestors().some((node) => syntax.scopeName(node) === 'Solution');
    return likely.flatMap((problem) => {
      const { entry, judge } = PROBLEMS[problem];
      const signature = entry && signatureIn(entry, syntax.grammar);
      if (!signature || Object.keys(signature).length !== parameters.length) return [];
      const found = { site: judge.name, wanted: entry.names[0], written: name.text };
      const typos = countTypos(found.written, found.wanted);
      if (typos <= MOST_TYPOS) return { ...found, rank: typos };
      if (anyName && hasNames(parameters, signature)) return { ...found, rank: MOST_TYPOS + 1 };
      return anyName && isMethod ? { ...found, rank: MOST_TYPOS + 2 } : [];
    });
  });
  return minBy(candidates, 'rank');
}
