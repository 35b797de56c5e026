// How a program remembers the cells that it has visited, as patterns that can be written for any cell.
import { replacement } from '../../../source/fix/edits';
import type { NewSet } from '../../../source/fix/syntax';
import type { SyntaxNode } from '../../../source/tree';
import { type Test, edited, negated, not, testsIn, ungrouped } from './expressions';
import type { Program, Shaped } from './program';
import type { Search } from './search';
import { ifsIn, onlyLeaves } from './statements';

/** A place where a collection is read or written for one cell. */
export interface Access {
  readonly node: SyntaxNode;
  readonly name: string;
  readonly key: SyntaxNode;
}

export interface VisitedTest extends Access, Test {
  readonly branch: Shaped<'branch'>;
}

export interface VisitedSet extends Omit<NewSet, 'declaration'> {
  readonly name: string;
  /** For a set that the program does not have yet. */
  readonly declaration?: string;
  readonly tests: readonly VisitedTest[];
  readonly marks: readonly Access[];
}

function lookupAt(program: Program, node: SyntaxNode): Omit<Access, 'node'> | undefined {
  const [index, operation] = [program.as('index', node), program.as('operation', node)];
  const [container, key] = index ? [index.object, index.keys[0]] : [operation?.container, operation?.keys[0]];
  return container && key && !program.as('index', container) ? { name: container.text, key } : undefined;
}

function testsOf(program: Program, { loop }: Search): VisitedTest[] {
  return ifsIn(program, loop.node).flatMap((branch) =>
    testsIn(program, branch.condition).flatMap((test) =>
      (program.as('comparison', test.node)?.operands ?? [test.node])
        .flatMap((operand) => lookupAt(program, ungrouped(operand)) ?? [])
        .map((lookup) => ({ ...lookup, ...test, branch })),
    ),
  );
}

function marksOf(program: Program, { loop, puts }: Search): Access[] {
  const stored = program.all('assignment', loop.node).flatMap(({ node, targets }) => {
    const lookup = lookupAt(program, targets[0]);
    return lookup ? { ...lookup, node } : [];
  });
  const added = program.all('operation', loop.node).flatMap(({ node, does, container, keys, items }) => {
    const key = keys.at(0) ?? items.at(0);
    return ['add', 'put', 'store'].includes(does) && container && key ? { node, name: container.text, key } : [];
  });
  return [...stored, ...added].filter(({ node }) => !puts.some((put) => put.node === node));
}

/** An `if` that only leaves is true of a visited cell, and any other of a new one. */
function patternOf(program: Program, { node, key, isNegated, branch }: VisitedTest): Pick<NewSet, 'has' | 'lacks'> {
  const same = (cell: string): string => edited(node, [replacement(key, cell)]);
  const opposite = (cell: string): string => negated(program, node, [replacement(key, cell)]);
  return onlyLeaves(branch) === isNegated ? { has: opposite, lacks: same } : { has: same, lacks: opposite };
}

/** Those that are marked in the search, and those that are declared like one but never marked. */
export function visitedSetsOf(program: Program, search: Search): VisitedSet[] {
  const { spelling } = program;
  const [allTests, allMarks] = [testsOf(program, search), marksOf(program, search)];
  const unused = program
    .visibleAt(search.loop.node)
    .filter(({ type, value }) => /bool|set\b/i.test(type ?? '') || /\bfalse\b/i.test(value?.text ?? ''));
  return [...new Set([...allMarks.map(({ name }) => name), ...unused.map(({ name }) => name.text)])].map((name) => {
    const [tests, marks] = [
      allTests.filter((test) => test.name === name),
      allMarks.filter((mark) => mark.name === name),
    ];
    const model = marks.at(-1);
    const isSet = model
      ? !program.as('assignment', model.node)
      : unused.some((each) => each.name.text === name && /set\b/i.test(each.type ?? ''));
    const has = (cell: string): string => (isSet ? spelling.contains(name, cell) : `${name}[${cell}]`);
    const add = (cell: string): string => {
      if (model) return edited(model.node, [replacement(model.key, cell)]);
      return isSet ? `${name}.add(${cell})` : `${name}[${cell}] = ${spelling.truth}`;
    };
    const test = tests.at(-1);
    const pattern = test ? patternOf(program, test) : { has, lacks: (cell: string) => not(program, has(cell)) };
    return { name, tests, marks, add, ...pattern };
  });
}
