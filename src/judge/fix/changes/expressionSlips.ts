// Slips within an expression that any program can have.
import { message } from '../../../core/message';
import { replacement } from '../../../source/fix/edits';
import type { SyntaxNode } from '../../../source/tree';
import { binaryOf, edited, negated, testsIn, ungrouped, withoutOperand } from '../reading/expressions';
import type { Declared, Program } from '../reading/program';
import { ifsIn } from '../reading/statements';
import { type Change, change } from './change';
import { type Alternative, replacements } from './replacements';

const OPERATORS: Readonly<Record<string, readonly string[]>> = {
  '<': ['<=', '>'],
  '<=': ['<', '>='],
  '>': ['>=', '<'],
  '>=': ['>', '<=', '=='],
  '==': ['>='],
  '===': ['>='],
  '+': ['-'],
  '-': ['+'],
  '/': ['%'],
  '//': ['%'],
  '&&': ['||'],
  '||': ['&&'],
  and: ['or'],
  or: ['and'],
};
/** A longer list is a board for a test. */
const LONGEST_LIST = 7;

/** `=` in a condition, and `==` as a statement. */
export function equalsSigns(program: Program): Change[] {
  const tests = ifsIn(program).flatMap(({ condition }) => testsIn(program, condition));
  const assigning = tests.flatMap(({ node }) => node.children.filter((child) => child.is('=')));
  const comparing = program.nodes.flatMap((node) =>
    node.parent?.is('expression_statement') && node.parent.fieldName !== 'condition'
      ? (binaryOf(node, '==', '===')?.operator ?? [])
      : [],
  );
  return [
    ...assigning.flatMap((sign) =>
      change(
        message('Line {0} assigns with `=` where it has to compare.', program.lineOf(sign)),
        replacement(sign, '=='),
      ),
    ),
    ...comparing.flatMap((sign) =>
      change(
        message('Line {0} compares with `==` where it has to assign.', program.lineOf(sign)),
        replacement(sign, '='),
      ),
    ),
  ];
}

function otherOperators(program: Program): Alternative[] {
  const swapped = program.nodes.flatMap((node) => {
    // Python's `1 <= cell <= 100` has two.
    const operators = /^(binary|boolean|comparison)_/.test(node.type)
      ? node.children.filter(({ isNamed }) => !isNamed)
      : [];
    return operators.flatMap((operator) =>
      (OPERATORS[operator.type] ?? []).map((other) => ({ node, text: edited(node, [replacement(operator, other)]) })),
    );
  });
  const opposite = program
    .all('branch')
    .flatMap(({ condition }) => testsIn(program, condition))
    .map(({ node }) =>
      program.as('logic', node.parent)?.operands.length === 1 && node.parent
        ? { node: node.parent, text: node.text }
        : { node, text: negated(program, node) },
    );
  return [...swapped, ...opposite];
}

function shifted(node: SyntaxNode, by: 1 | -1): string {
  if (/^-?\d+$/.test(node.text)) return String(Number(node.text) + by);
  const sum = binaryOf(node, '+', '-');
  if (!sum || !/^\d+$/.test(sum.right.text)) return `${node.text} ${by > 0 ? '+' : '-'} 1`;
  const amount = Number(sum.right.text) + (sum.operator.is('+') ? by : -by);
  return amount === 0 ? sum.left.text : edited(node, [replacement(sum.right, String(amount))]);
}

/** The numbers, and the places where a cell, an index, a bound or a count is used. */
function offByOne(program: Program): Alternative[] {
  const isData = ({ parent }: SyntaxNode): boolean =>
    (program.as('list', parent?.type.startsWith('unary') ? parent.parent : parent)?.items.length ?? 0) > LONGEST_LIST;
  const numbers = program.nodes.filter(
    (node) => /^-?\d+$/.test(node.text) && /number|integer|unary|preproc_arg/.test(node.type) && !isData(node),
  );
  const sizes = program.nodes.flatMap((node) =>
    node.is('dimensions_expr') ? node.parts : node.is('array_declarator') ? node.fields('size') : [],
  );
  const used = [
    ...sizes,
    ...program.all('index').flatMap(({ keys }) => keys),
    ...program.all('comparison').flatMap(({ operands }) => operands.slice(-1)),
    ...program.all('return').flatMap(({ value }) => value ?? []),
    ...program
      .all('assignment')
      .flatMap(({ value }) =>
        value && (binaryOf(value) ?? program.as('index', value) ?? value.is('identifier')) ? value : [],
      ),
    ...program
      .all('branch')
      .flatMap(({ node, then, otherwise }) => (node.type.endsWith('expression') && otherwise ? [then, otherwise] : [])),
    ...program
      .all('call')
      .flatMap(({ name, args }) =>
        /^(range|min|Array)$/.test(name) || program.solution.definitionOf(name) ? args : [],
      ),
    ...program
      .all('operation')
      .flatMap(({ items }) => items.flatMap((item) => program.as('list', item)?.items ?? item)),
    ...program.nodes.flatMap((node) =>
      node.is('argument_list') && node.parent?.is('init_declarator') ? node.parts.slice(0, 1) : [],
    ),
    ...program.nodes.filter((node) => node.is('parenthesized_expression') && binaryOf(node.parent)).map(ungrouped),
  ].filter(
    (node) =>
      !/list|tuple|array$|string|conditional|ternary|true|false|creation|^new_/.test(node.type) &&
      !program.as('logic', node) &&
      !program.as('comparison', node),
  );
  const isTerm = (node: SyntaxNode): boolean =>
    node.fieldName === 'right' && used.some((sum) => sum === node.parent && binaryOf(sum, '+', '-'));
  const places = new Set([
    ...numbers.filter((node) => !isTerm(node) && !numbers.some((each) => each === node.parent)),
    ...used,
  ]);
  const listSizes = program.nodes.flatMap((node) => {
    const { left, right } = binaryOf(node, '*') ?? {};
    return right && left?.is('list') && !right.is('integer', 'parenthesized_expression')
      ? { node: right, text: `(${right.text} + 1)` }
      : [];
  });
  return [
    ...[...places].flatMap((node) => [shifted(node, 1), shifted(node, -1)].map((text) => ({ node, text }))),
    ...listSizes,
  ];
}

/** Each use of a variable, as another that is used in the same way: both are numbers, or both are looked into. */
function otherVariables(program: Program): Alternative[] {
  const collections = new Set([
    ...program.all('index').map(({ object }) => object.text),
    ...program.all('member').map(({ object }) => object.text),
    ...program.all('operation').map(({ container }) => container?.text),
    ...program.all('call').map(({ receiver }) => receiver?.text),
    ...program.all('loop').map(({ iterable }) => iterable?.text),
  ]);
  const called = new Set(['self', '_', ...program.all('call').flatMap(({ name, receiver }) => (receiver ? [] : name))]);
  const kindOf = ({ name, type, dimensions }: Declared): string =>
    program.spelling.hasBraces && collections.has(name.text)
      ? `${type} ${dimensions}`
      : `${collections.has(name.text)} ${/bool|String/.test(type ?? '')}`;
  const declaring = new Set(
    program.declarations
      .filter(
        (each, _, all) => all.find(({ name, scope }) => name.text === each.name.text && scope === each.scope) === each,
      )
      .map(({ name }) => name),
  );
  return program.all('name').flatMap(({ node }) => {
    const visible = program.visibleAt(node).filter(({ name }) => !called.has(name.text));
    const own = visible.findLast(({ name }) => name.text === node.text);
    if (!own || declaring.has(node) || ['attribute', 'field', 'name'].includes(node.fieldName ?? '')) return [];
    const others = visible.filter(
      (each) =>
        kindOf(each) === kindOf(own) &&
        each.name.text !== node.text &&
        (each.name.start < node.start || each.scope !== own.scope),
    );
    return [...new Set(others.map(({ name }) => name.text).reverse())].map((text) => ({ node, text }));
  });
}

function fewerOperands(program: Program): Change[] {
  return program
    .all('logic')
    .flatMap(({ operands }) => (operands.length === 2 ? operands : []))
    .flatMap((operand) =>
      change(
        message('The condition on line {0} is right without `{1}`.', program.lineOf(operand), operand.text),
        withoutOperand(operand),
      ),
    );
}

/** The likelier kinds come first. */
export function expressionSlips(program: Program): Change[][] {
  return [
    [
      ...replacements(program, otherOperators(program), (line, old, mended) =>
        message('Line {0} needs `{2}`, not `{1}`.', line, old, mended),
      ),
      ...replacements(program, offByOne(program), (line, old, mended) =>
        message('Line {0} is off by one: it needs `{2}`, not `{1}`.', line, old, mended),
      ),
      ...fewerOperands(program),
    ],
    replacements(program, otherVariables(program), (line, old, mended) =>
      message('Line {0} uses the wrong variable: it needs `{2}`, not `{1}`.', line, old, mended),
    ),
  ];
}
