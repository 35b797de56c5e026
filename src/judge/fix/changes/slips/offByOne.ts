// A number, an index, a bound or a count that is one too large or too small.
import { message } from '../../../../core/message';
import { replacement } from '../../../../source/fix/edits';
import type { SyntaxNode } from '../../../../source/tree';
import { binaryOf, edited } from '../../reading/expressions';
import type { Program } from '../../reading/program';
import type { Change } from '../change';
import { type Alternative, replacements } from '../replacements';

/** A longer list is a board for a test. */
const LONGEST_LIST = 7;
const NO_NUMBER = /list|tuple|array$|string|conditional|ternary|true|false|creation|^new_/;

function shifted(node: SyntaxNode, by: 1 | -1): string {
  if (/^-?\d+$/.test(node.text)) return String(Number(node.text) + by);
  const sum = binaryOf(node, '+', '-');
  if (!sum || !/^\d+$/.test(sum.right.text)) return `${node.text} ${by > 0 ? '+' : '-'} 1`;
  const amount = Number(sum.right.text) + (sum.operator.is('+') ? by : -by);
  return amount === 0 ? sum.left.text : edited(node, [replacement(sum.right, String(amount))]);
}

function numbersIn(program: Program): SyntaxNode[] {
  const isNumber = (node?: SyntaxNode): boolean =>
    /number|integer|unary|preproc_arg/.test(node?.type ?? '') && /^-?\d+$/.test(node?.text ?? '');
  const isData = ({ parent }: SyntaxNode): boolean => (program.as('list', parent)?.items.length ?? 0) > LONGEST_LIST;
  return program.nodes.filter((node) => isNumber(node) && !isNumber(node.parent) && !isData(node));
}

/** What a node uses as an index, a size, a bound, a cell or a count. */
function quantitiesOf(program: Program, node: SyntaxNode): readonly (SyntaxNode | undefined)[] {
  if (node.is('dimensions_expr') || (node.is('argument_list') && node.parent?.is('init_declarator')))
    return [node.parts[0]];
  if (node.is('array_declarator')) return [node.field('size')];
  const shape = program.shapeOf(node);
  switch (shape?.kind) {
    case 'index':
      return shape.keys;
    case 'comparison':
      return shape.operands.slice(-1);
    case 'return':
      return [shape.value];
    case 'assignment':
      return (binaryOf(shape.value) ?? program.as('index', shape.value) ?? program.as('name', shape.value))
        ? [shape.value]
        : [];
    case 'branch':
      return node.type.endsWith('expression') ? [shape.then, shape.otherwise] : [];
    case 'call':
      return /^(range|min|Array)$/.test(shape.name) || program.solution.definitionOf(shape.name) ? shape.args : [];
    case 'operation':
      return shape.items.flatMap((item) => program.as('list', item)?.items ?? item);
    case 'group':
      return binaryOf(node.parent) ? [shape.inner] : [];
    default:
      return [];
  }
}

/** Python's `[0] * size`. */
function longerLists(program: Program): Alternative[] {
  return program.nodes.flatMap((node) => {
    const { left, right } = binaryOf(node, '*') ?? {};
    const needsGroup = right && left?.is('list') && !right.is('integer', 'parenthesized_expression');
    return needsGroup ? { node: right, text: `(${right.text} + 1)` } : [];
  });
}

export function offByOneSlips(program: Program): Change[] {
  const quantities = program.nodes
    .flatMap((node) => quantitiesOf(program, node))
    .filter((node) => node !== undefined)
    .filter((node) => !NO_NUMBER.test(node.type) && !program.as('logic', node) && !program.as('comparison', node));
  // The 1 of `n - 1` changes with its sum, so that it can also go.
  const isTerm = (node: SyntaxNode): boolean => quantities.some((sum) => binaryOf(sum, '+', '-')?.right === node);
  const places = [...new Set([...numbersIn(program).filter((node) => !isTerm(node)), ...quantities])];
  const alternatives = places.flatMap((node) => [shifted(node, 1), shifted(node, -1)].map((text) => ({ node, text })));
  return replacements(program, [...alternatives, ...longerLists(program)], (line, old, mended) =>
    message('Line {0} is off by one: it needs `{2}`, not `{1}`.', line, old, mended),
  );
}
