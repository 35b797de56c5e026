// Statements and the blocks that hold them.
import type { SyntaxNode } from '../../../source/tree';
import type { Program, Shaped } from './program';

export function isBlock(node: SyntaxNode | undefined): boolean {
  return node?.is('block', 'compound_statement', 'statement_block', 'constructor_body', 'module', 'program') ?? false;
}

export function isStatement(node: SyntaxNode): boolean {
  if (isBlock(node) || node.isComment || !node.isNamed) return false;
  const isBody =
    ['body', 'consequence', 'alternative'].includes(node.fieldName ?? '') || node.parent?.is('else_clause');
  return isBlock(node.parent) || (isBody === true && /_statement$|_loop$/.test(node.type));
}

/** The assignments, calls and other expressions that stand as statements. */
export function simpleStatementsIn(program: Program): SyntaxNode[] {
  return program.nodes.filter((node) => isStatement(node) && node.is('expression_statement'));
}

export function statementOf(node: SyntaxNode): SyntaxNode {
  return isStatement(node) || !node.parent ? node : statementOf(node.parent);
}

/** The statements of a body, with or without braces. */
export function statementsIn(body: SyntaxNode): SyntaxNode[] {
  return isBlock(body) ? body.parts : [body];
}

/** All the statements of a statement's block, including itself. */
export function siblingsOf(statement: SyntaxNode): SyntaxNode[] {
  return statement.parent && isBlock(statement.parent) ? statement.parent.parts : [statement];
}

/** The `if`s and `elif`s, but not ternaries. */
export function ifsIn(program: Program, within?: SyntaxNode): Shaped<'branch'>[] {
  return program.all('branch', within).filter(({ node }) => node.is('if_statement', 'elif_clause'));
}

export function isExit(statement: SyntaxNode | undefined): boolean {
  return statement?.is('continue_statement', 'break_statement', 'return_statement') ?? false;
}

/** Whether the `if` does nothing but `break`, `continue` or `return`. */
export function onlyLeaves({ then }: Shaped<'branch'>): boolean {
  return isExit(statementsIn(then).at(0));
}

/** The variables that are given a value within a node. */
export function assignedIn(program: Program, node: SyntaxNode): SyntaxNode[] {
  return program
    .all('assignment', node)
    .flatMap(({ targets }) => targets)
    .flatMap((target) => program.as('list', target)?.items ?? target)
    .filter((target) => target.is('identifier'));
}

/** The name that a `for` loop counts with: `i` in `for i in …` or `for (int i = 0; …)`. */
export function counterOf({ target, setup }: Shaped<'loop'>): string | undefined {
  return (target ?? setup?.at(0))?.findAll('identifier').at(0)?.text;
}

/** The `if` or `elif` that continues a chain. */
export function nextInChain(program: Program, { otherwise }: Shaped<'branch'>): Shaped<'branch'> | undefined {
  return program.as(
    'branch',
    otherwise?.is('else_clause') && program.spelling.hasBraces ? otherwise.parts[0] : otherwise,
  );
}

/** The body of the branch's `else`. For an `else if` or `elif`, it is that next branch. */
export function elseBodyOf({ otherwise }: Shaped<'branch'>): SyntaxNode | undefined {
  return otherwise?.is('else_clause') ? (otherwise.field('body') ?? otherwise.parts[0]) : otherwise;
}

/** The word `else` itself. */
export function elseOf({ node, otherwise }: Shaped<'branch'>): SyntaxNode | undefined {
  return (otherwise?.is('else_clause') ? otherwise : node).children.find((child) => child.is('else'));
}
