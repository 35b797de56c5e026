// Works out, without running a file, which problem it solves and where its entry point is.
import {
  ENTRY_NAMES,
  PROBLEMS,
  PROBLEM_IDS,
  type ProblemId,
  problemsInPath,
  problemsInText,
  sizeNear,
} from '../core/problems';
import type { Target } from '../core/target';
import { entryCall } from './entryCall';
import { gameSignsIn } from './gameSigns';
import type { Definition, ParsedSolution } from './solution';
import { submittedPart } from './submission';
import type { SyntaxNode } from './tree';

export interface Outline {
  /** The likeliest problem, which is `targets[0].problem`. */
  readonly problem: ProblemId;
  /** The problems and input layouts that the file may be written for, the likeliest first. */
  readonly targets: readonly Target[];
  /** Whether the file defines a function that a judge calls, such as `snakesAndLadders`. */
  readonly hasEntry?: boolean;
  /** Where the "Check solution" link goes, counted from 1. Absent if the file has nothing to run, or is only a test. */
  readonly entryPoint?: { readonly line: number; readonly column: number };
  /** Whether the function that the judge calls still has an empty body. */
  readonly isStub?: boolean;
  readonly syntaxErrorLines: readonly number[];
}

/** Matches a two-dimensional type: `int[][]`, `int**` or `List<List<Integer>>`. */
const MATRIX_TYPE = /\] ?\[|\* ?\*|\*\s*\w+\[|[<[][\w:]+[<[]|<IntArray/;

/** All problems, likeliest first: those named in the path, then in the text, then `alike`, whose input format fits. */
export function problemsByLikelihood(path: string, text: string, alike: readonly ProblemId[] = []): ProblemId[] {
  return [...new Set([...problemsInPath(path), ...problemsInText(text), ...alike, ...PROBLEM_IDS])];
}

/**
 * If the program reads a number of test cases, returns the problems whose input starts with such a number. Those whose
 * board size (30 or 100 cells) appears in the code come first.
 */
function problemsWithCases(solution: ParsedSolution): ProblemId[] {
  if (!gameSignsIn(solution).countsCases) return [];
  const counting = PROBLEM_IDS.filter((problem) => PROBLEMS[problem].stdin.some(({ countsCases }) => countsCases));
  const hasItsCells = (problem: ProblemId): boolean => {
    const { cells } = sizeNear(PROBLEMS[problem], 0);
    return solution.mentions(String(cells), String(cells + 1));
  };
  return [...counting.filter(hasItsCells), ...counting];
}

/** One target for each stdin format that a whole program for this problem may read. */
export function programTargets(problem: ProblemId): Target[] {
  return PROBLEMS[problem].stdin.map((_, layout) => ({ problem, source: { invocation: 'stdin', layout } }));
}

/** Whether a judge calls this function. A whole program may have a helper that just happens to have the same name. */
function isEntry(
  { parameters, scope }: Definition,
  solution: ParsedSolution,
  problem: ProblemId,
  named?: ProblemId,
): boolean {
  if (!parameters) return true;
  const { readsInput, hasSolutionClass, syntax } = solution;
  const { parts } = entryCall(solution, problem, parameters)!;
  const needed = parameters.filter(({ isOptional }) => !isOptional).length;
  if (parameters.length < parts.length || (needed > parts.length && (!syntax.allowsMissingArguments || readsInput)))
    return false;
  if (named === problem || PROBLEMS[problem].entry?.isCalledByOwnMain) return true;
  if (parts[0] === 'matrix' && (hasSolutionClass || MATRIX_TYPE.test(parameters[0].text))) return true;
  if (!readsInput) return Boolean(scope?.length) || !named || Boolean(PROBLEMS[named].entry);
  // If the function is in class `Solution` and `main` is not, `main` is usually the site's own driver code.
  // The judge then does call the function.
  const isApartFromMain = scope?.at(-1) === 'Solution' && solution.definitionOf('main')?.scope?.at(-1) !== 'Solution';
  return isApartFromMain || !solution.mentions('100', '101');
}

function programStart(solution: ParsedSolution): SyntaxNode | undefined {
  // A file that calls the judge's function without defining it is a test or a driver, even if it has a `main`.
  if (solution.mentions(...ENTRY_NAMES) && !solution.definitionOf(...ENTRY_NAMES)) return undefined;
  const main = solution.definitionsOf('main').at(0)?.name;
  if (!solution.syntax.isScript) return main;
  return solution.readsInput ? (main ?? solution.tokens.find((token) => !token.is('string'))) : undefined;
}

function isEmpty({ name }: Definition): boolean {
  const owner = name.ancestors().find((node) => !/^(?:function_declarator|qualified_identifier)$/.test(node.type));
  const body = owner?.findAll('block', 'compound_statement', 'statement_block').at(0);
  // LeetCode's starter code for Python 2 has only a docstring.
  const doesNothing = ({ text, parts }: SyntaxNode): boolean =>
    ['pass', '...'].includes(text) || (parts[0]?.is('string') && parts[0].text === text);
  return body?.parts.every(doesNothing) ?? false;
}

function position(node: SyntaxNode | undefined, { text }: ParsedSolution): Outline['entryPoint'] {
  return node && { line: node.line, column: node.start - text.slice(0, node.start).lastIndexOf('\n') };
}

/**
 * If the file defines a function that a judge calls, that decides the problem. Otherwise the problem is guessed from
 * the file's path, and then from its text.
 */
export async function outlineSolution(whole: ParsedSolution, path: string): Promise<Outline> {
  const likely = problemsByLikelihood(path, whole.text, problemsWithCases(whole));
  const named = problemsInPath(path).at(0);
  const part = await submittedPart(whole);
  const start = programStart(whole);
  for (const problem of likely) {
    const { names = [], isCalledByOwnMain } = PROBLEMS[problem].entry ?? {};
    const definitions = part.definitionsOf(...names);
    const entry = definitions.find((definition) => isEntry(definition, part, problem, named));
    if (!entry) continue;
    // A misplaced `@lc code=end` marker can cut the body off the submitted part, so `isStub` looks at the whole file.
    const inWhole = whole.definitionsOf(...names);
    const asProgram = isCalledByOwnMain && start && whole.readsInput ? programTargets(problem) : [];
    return {
      problem,
      targets: [...asProgram, { problem, source: { invocation: 'function' } }],
      hasEntry: true,
      entryPoint: position(entry.name, part),
      isStub: definitions.every((each) => isEmpty(inWhole.find(({ name }) => name.line === each.name.line) ?? each)),
      syntaxErrorLines: part.syntaxErrorLines,
    };
  }
  const isProgram = whole.readsInput || (start !== undefined && !whole.hasSolutionClass);
  const targets = isProgram || !named ? likely.flatMap(programTargets) : [{ problem: named }];
  const { syntaxErrorLines } = whole;
  return { problem: targets[0].problem, targets, entryPoint: position(start, whole), syntaxErrorLines };
}
