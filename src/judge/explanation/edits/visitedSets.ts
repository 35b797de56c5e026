// Finds a program's visited sets, and how to write a test or a mark for any cell in the program's own style.
import { replacement } from '../../../core/text';
import type { NewSet } from '../../../source/fix/syntax';
import type { SyntaxNode } from '../../../source/tree';
import {
  type Access,
  type Test,
  accessAt,
  binaryOf,
  edited,
  isSame,
  negated,
  not,
  testsIn,
  ungrouped,
} from './expressions';
import type { Program, Shaped } from './program';
import type { SearchCode } from './searchCode';
import { ifsIn, onlyLeaves } from './statements';
import { Types } from './types';

export interface VisitedTest extends Access, Test {
  readonly branch: Shaped<'branch'>;
}

export interface VisitedSet extends Omit<NewSet, 'declaration'> {
  readonly name: string;
  /** The code that declares the set, if the program does not have it yet. */
  readonly declaration?: string;
  readonly tests: readonly VisitedTest[];
  readonly marks: readonly Access[];
}

type Pattern = Pick<NewSet, 'has' | 'lacks'>;

/** Like `accessAt`, but allows for a table that counts from 0: `visited[cell - 1]` is taken to be about `cell`. */
function cellAccessAt(program: Program, { puts, rolls }: SearchCode, node: SyntaxNode): Access | undefined {
  const access = accessAt(program, node);
  const shifted = binaryOf(access?.key, '-');
  const isCell = (key: SyntaxNode): boolean => puts.some(({ cell }) => isSame(cell, key));
  if (!access || shifted?.right.text !== '1' || isCell(access.key)) return access;
  const isShifted =
    isCell(shifted.left) ||
    rolls.some(({ from, landing }) => isSame(from, shifted.left) || isSame(landing, shifted.left));
  return isShifted ? { ...access, key: shifted.left } : access;
}

function testsOf(program: Program, search: SearchCode): VisitedTest[] {
  return ifsIn(program, search.loop.node).flatMap((branch) =>
    testsIn(program, branch.condition).flatMap((test) =>
      (program.as('comparison', test.node)?.operands ?? [test.node])
        .flatMap((operand) => cellAccessAt(program, search, ungrouped(operand)) ?? [])
        .map((lookup) => ({ ...lookup, ...test, branch })),
    ),
  );
}

function marksOf(program: Program, search: SearchCode): Access[] {
  const { loop, puts } = search;
  const stored = program.all('assignment', loop.node).flatMap(({ node, targets }) => {
    const lookup = cellAccessAt(program, search, targets[0]);
    return lookup ? { ...lookup, node } : [];
  });
  const added = program.all('operation', loop.node).flatMap(({ node, does, container, keys, items }) => {
    const key = keys.at(0) ?? items.at(0);
    return ['add', 'put', 'store'].includes(does) && container && key ? { node, name: container.text, key } : [];
  });
  return [...stored, ...added].filter(({ node }) => !puts.some((put) => put.node === node));
}

/**
 * Uses the program's own visited test as a template, to write "is visited" and "is not visited" for any cell. In an
 * `if` that only exits, such as `if (…) continue;`, the condition is taken to mean "visited". In any other `if`, it is
 * taken to mean "not visited".
 */
function patternOf(program: Program, { node, key, isNegated, branch }: VisitedTest): Pattern {
  const same = (cell: string): string => edited(node, [replacement(key, cell)]);
  const opposite = (cell: string): string => negated(program, node, [replacement(key, cell)]);
  return onlyLeaves(branch) === isNegated ? { has: opposite, lacks: same } : { has: same, lacks: opposite };
}

/**
 * Guesses how to ask whether a cell is visited, for a set or table that the program never tests. In a table of counts,
 * an unvisited cell may hold 0, -1, or more than `count`, the value that the search stores.
 */
function guessedPatterns(program: Program, name: string, isSet: boolean, count?: SyntaxNode): Pattern[] {
  const plain = (has: Pattern['has']): Pattern => ({ has, lacks: (cell) => not(program, has(cell)) });
  const compared = (whenSet: string, whenUnset: string, value: string): Pattern => ({
    has: (cell) => `${name}[${cell}] ${whenSet} ${value}`,
    lacks: (cell) => `${name}[${cell}] ${whenUnset} ${value}`,
  });
  if (isSet) return [plain((cell) => program.spelling.contains(name, cell))];
  if (!count) return [plain((cell) => `${name}[${cell}]`)];
  return [compared('!=', '==', '0'), compared('!=', '==', '-1'), compared('<=', '>', count.text)];
}

/** Finds the visited sets. A variable that only looks like one, such as an unused `bool seen[101]`, counts too. */
export function findVisitedSets(program: Program, search: SearchCode): VisitedSet[] {
  const [allTests, allMarks] = [testsOf(program, search), marksOf(program, search)];
  const [visible, types] = [program.visibleAt(search.loop.node), new Types(program)];
  const unused = visible.filter(
    (each) =>
      types.kindOf(each) !== 'truth' &&
      types.depthOf(each) < 2 &&
      (/bool|set\b/i.test(each.type ?? '') || /\bfalse\b/i.test(each.value?.text ?? '')),
  );
  const marked = allMarks
    .map(({ name }) => name)
    .filter((name) => search.marks.includes(name.replace(/^(self|this)(\.|->)/, '')));
  const names = new Set([...marked, ...unused.map(({ name }) => name.text)]);
  return [...names].flatMap((name) => {
    const tests = allTests.filter((test) => test.name === name);
    const marks = allMarks.filter((mark) => mark.name === name);
    const [test, mark] = [tests.at(-1), marks.at(-1)];
    const stored = program.as('assignment', mark?.node)?.value;
    const isSet =
      (mark && !stored) || visible.some((each) => each.name.text === name && /(set|dict)\b/i.test(each.type ?? ''));
    const add = (cell: string): string => {
      if (mark) return edited(mark.node, [replacement(mark.key, cell)]);
      return isSet ? `${name}.add(${cell})` : `${name}[${cell}] = ${program.spelling.truth}`;
    };
    const count = stored && !/^true$/i.test(stored.text) ? stored : undefined;
    const patterns = test ? [patternOf(program, test)] : guessedPatterns(program, name, isSet, count);
    // A test such as `if (best[to] > moves + 1)` also shows what a mark should store.
    const bound = binaryOf(test?.node, '<', '>', '<=', '>=')?.right;
    const lower = (cell: string): string => `${name}[${cell}] = ${bound?.text}`;
    const adders = count && binaryOf(bound, '+') ? [lower, add] : [add];
    return adders.flatMap((add) => patterns.map((pattern) => ({ name, tests, marks, add, ...pattern })));
  });
}
