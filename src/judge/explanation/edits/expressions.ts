// Helpers to take expressions apart and to write changed versions of them.
import { type TextEdit, applyEdits, replacement } from '../../../core/text';
import type { SyntaxNode } from '../../../source/tree';
import type { Program } from './program';

interface Binary {
  readonly left: SyntaxNode;
  readonly operator: SyntaxNode;
  readonly right: SyntaxNode;
}

const OPPOSITES = [
  ['==', '!='],
  ['===', '!=='],
  ['<', '>='],
  ['>', '<='],
  ['in', 'not in'],
  ['is', 'is not'],
];

/** The parts of a binary expression. If `operators` are given, it must have one of them. */
export function binaryOf(node: SyntaxNode | undefined, ...operators: readonly string[]): Binary | undefined {
  if (!node || !/^(binary|boolean|comparison)_/.test(node.type) || node.parts.length !== 2) return undefined;
  const [left, right] = node.parts;
  const operator = node.children.find(({ isNamed }) => !isNamed);
  return operator && (operators.length === 0 || operator.is(...operators)) ? { left, operator, right } : undefined;
}

export function ungrouped(node: SyntaxNode): SyntaxNode {
  return node.is('parenthesized_expression') && node.parts.length === 1 ? ungrouped(node.parts[0]) : node;
}

/** The node's text, made safe to subtract: `a + b` gives `(a + b)`, and `a * b` stays as it is. */
export function asTerm(node: SyntaxNode): string {
  const isLoose = /binary|conditional|ternary/.test(node.type) && !binaryOf(node, '*', '/', '//', '%', '**');
  return isLoose ? `(${node.text})` : node.text;
}

export function isSame(one: SyntaxNode, other: SyntaxNode): boolean {
  const [first, second] = [one, other].map((node) => ungrouped(node).text.replace(/\s/g, ''));
  return first === second;
}

export function namesIn(node: SyntaxNode): string[] {
  return node.findAll('identifier').map(({ text }) => text);
}

/** The node's text after edits within it. */
export function edited({ start, text }: SyntaxNode, edits: readonly TextEdit[]): string {
  const moved = edits.map((edit) => ({ ...edit, start: edit.start - start, end: edit.end - start }));
  return applyEdits(text, moved);
}

/** The edits that put `text` wherever `within` has the expression `old`. */
export function substitutions(within: SyntaxNode, old: SyntaxNode, text: string): TextEdit[] {
  const found = within.findAll(ungrouped(old).type).filter((node) => isSame(node, old));
  return found.map((node) => replacement(node, text));
}

export function not({ spelling }: Program, text: string): string {
  if (spelling.hasBraces) return `!${text}`;
  return / in /.test(text) && !/ for /.test(text) ? text.replace(' in ', ' not in ') : `not ${text}`;
}

/** Applies `edits` to `test` and negates the result: `a < b` gives `a >= b`. `test` must have no `and` or `or`. */
export function negated(program: Program, test: SyntaxNode, edits: readonly TextEdit[] = []): string {
  const operator = binaryOf(test)?.operator;
  const pair = OPPOSITES.find((each) => operator?.is(...each));
  if (operator && program.spelling.hasBraces && (!pair || operator.is('in'))) return `!(${edited(test, edits)})`;
  if (!operator || !pair) return not(program, edited(test, edits));
  return edited(test, [...edits, replacement(operator, pair[operator.is(pair[0]) ? 1 : 0])]);
}

/** The code for the opposite of a test: `a < b` gives `a >= b`, and the negated test `not a < b` gives `a < b`. */
export function opposite(program: Program, { node, isNegated }: Test): string {
  return isNegated ? node.text : negated(program, node);
}

export interface Test {
  readonly node: SyntaxNode;
  /** Whether the test is inside an odd number of `not`s. */
  readonly isNegated: boolean;
}

/** Splits a condition into its single tests: `a and not (b or c)` gives `a`, a negated `b` and a negated `c`. */
export function testsIn(program: Program, condition: SyntaxNode, isNegated = false): Test[] {
  const node = ungrouped(condition);
  const operands = program.as('logic', node)?.operands;
  if (!operands) return [{ node, isNegated }];
  return operands.flatMap((operand) => testsIn(program, operand, isNegated !== (operands.length === 1)));
}

/** Widens `test` to include the parentheses and `not`s around it: from `seen[x]` to `!(seen[x])`. */
export function withNegations(program: Program, test: SyntaxNode): SyntaxNode {
  const { parent } = test;
  const isGroup = parent?.is('parenthesized_expression') && parent.fieldName !== 'condition';
  return parent && (isGroup || program.as('logic', parent)?.operands.length === 1)
    ? withNegations(program, parent)
    : test;
}

/** The edit that removes `operand` and its operator: without `b`, `a + b` becomes `a`. */
export function withoutOperand(operand: SyntaxNode): TextEdit | undefined {
  const binary = binaryOf(operand.parent);
  if (!binary) return undefined;
  const { left, right } = binary;
  return replacement(
    operand === left ? { start: left.start, end: right.start } : { start: left.end, end: right.end },
    '',
  );
}

/** A place where a collection is read or written for one cell. */
export interface Access {
  readonly node: SyntaxNode;
  readonly name: string;
  readonly key: SyntaxNode;
}

/** Matches `seen[cell]`, `cell in seen` and `seen.get(cell)`, but not `board[row][column]`. */
export function accessAt(program: Program, node: SyntaxNode): Access | undefined {
  const [index, operation] = [program.as('index', node), program.as('operation', node)];
  const [container, key] = index ? [index.object, index.keys[0]] : [operation?.container, operation?.keys[0]];
  const isMatrix = program.as('index', container) !== undefined || program.as('index', node.parent)?.object === node;
  return container && key && !isMatrix ? { node, name: container.text, key } : undefined;
}

export function accessesIn(program: Program, code: SyntaxNode): Access[] {
  return [...code.walk()].flatMap((node) => accessAt(program, node) ?? []);
}

/** Whether the node reads from a table, a matrix or a map, or calls one of the program's own functions. */
export function isLookup(program: Program, node: SyntaxNode): boolean {
  const call = program.as('call', node);
  if (call) return program.all('function').some(({ name }) => name === call.name);
  return program.as('index', node) !== undefined || program.as('operation', node)?.does === 'read';
}

/** If `expression` is `to`, and `to = at + 1` comes earlier in `within`, returns `at + 1`. Otherwise `expression`. */
export function valueWithin(program: Program, within: SyntaxNode, expression: SyntaxNode): SyntaxNode {
  const assignment = program
    .all('assignment', within)
    .findLast(({ node, targets }) => node.end <= expression.start && isSame(targets[0], expression));
  return ungrouped(assignment?.value ?? expression);
}

/** Adds parentheses to `text` if it needs them to replace `node`, as `a + 1` does to replace `a` in `a * 2`. */
export function inPlaceOf(node: SyntaxNode, text: string): string {
  const outer = binaryOf(node.parent);
  const isTight = outer
    ? outer.operator.is('*', '/', '//', '%', '**', '&') || (outer.operator.is('-') && outer.right === node)
    : /unary|cast/.test(node.parent?.type ?? '');
  return isTight && /^[^([]*[^([]\s*[-+?]|[)\]]\s*[-+?]/.test(text) ? `(${text})` : text;
}

/** `and` or `or`, as the program's language writes it. */
export function logicWord({ spelling }: Program, word: 'and' | 'or'): string {
  return spelling.hasBraces ? { and: '&&', or: '||' }[word] : word;
}

/** The edit that adds a test to a condition. */
export function joined(
  program: Program,
  condition: SyntaxNode,
  word: 'and' | 'or',
  test: string,
  side: 'before' | 'after' = 'after',
): TextEdit {
  const own = word === 'and' && binaryOf(condition, '||', 'or') ? `(${condition.text})` : condition.text;
  return replacement(condition, (side === 'after' ? [own, test] : [test, own]).join(` ${logicWord(program, word)} `));
}
