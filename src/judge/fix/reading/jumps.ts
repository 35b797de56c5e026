// Where a program deals with a snake or a ladder, as far as its text shows.
import type { SyntaxNode } from '../../../source/tree';
import { accessAt, isLookup } from './accesses';
import { isSame, testsIn, ungrouped, withNegations } from './expressions';
import { type Program, type Shaped, holds } from './program';
import { type SearchLoop, cellsOf } from './search';

/** An `if` that queues a jump's end. */
export interface JumpBranch {
  readonly branch: Shaped<'branch'>;
  /** The part of its condition that asks whether a jump starts here. */
  readonly test: SyntaxNode;
  /** As in `ladders[cell]`. */
  readonly end: SyntaxNode;
}

/** What a variable is last given within a node, or the expression itself. */
export function valueWithin(program: Program, within: SyntaxNode, expression: SyntaxNode): SyntaxNode {
  const assignment = program
    .all('assignment', within)
    .findLast(({ node, targets }) => node.end <= expression.start && isSame(targets[0], expression));
  return ungrouped(assignment?.value ?? expression);
}

export function jumpBranchOf(program: Program, { puts }: SearchLoop, branch: Shaped<'branch'>): JumpBranch | undefined {
  const own = puts.filter(({ node }) => holds(branch.then, node));
  if (own.length !== 1) return undefined;
  const ends = cellsOf(program, own).map(([cell]) => valueWithin(program, branch.then, cell));
  for (const end of ends) {
    const table = isLookup(program, end) ? accessAt(program, end)?.name : undefined;
    const test = testsIn(program, branch.condition).find(({ node }) => {
      const operands = (program.as('comparison', node)?.operands ?? [node]).map(ungrouped);
      const isJump = (operand: SyntaxNode): boolean => isLookup(program, valueWithin(program, program.root, operand));
      return operands.some(
        (each) => (isSame(each, end) && isJump(each)) || (table && accessAt(program, each)?.name === table),
      );
    });
    if (test) return { branch, test: withNegations(program, test.node), end };
  }
  return undefined;
}
