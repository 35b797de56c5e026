// Changes to numbers: add or subtract 1, try a different number, or raise a limit that is too low.
import { DIE_FACES, type Size } from '../../../core/board';
import { type Message, message } from '../../../core/message';
import { type TextEdit, replacement } from '../../../core/text';
import type { SyntaxNode } from '../../../source/tree';
import { type Alternative, type Change, Cost, replacements, withCost } from './change';
import { binaryOf, edited, inPlaceOf, namesIn, ungrouped } from './expressions';
import type { Program } from './program';
import type { Types } from './types';

/** A longer list of numbers is taken for test data, and is left alone. */
const LONGEST_LIST = 7;
const INTEGER = /^-?\d+$/;

function literalsIn(program: Program): SyntaxNode[] {
  const isLiteral = (node?: SyntaxNode): boolean =>
    /number|integer|unary|preproc_arg/.test(node?.type ?? '') && INTEGER.test(node?.text.trim() ?? '');
  const isData = ({ parent }: SyntaxNode): boolean => (program.as('list', parent)?.items.length ?? 0) > LONGEST_LIST;
  return program.nodes.filter((node) => isLiteral(node) && !isLiteral(node.parent) && !isData(node));
}

/** The expression's text with 1 added or subtracted. Adding 1 turns `x` into `x + 1`, and `x - 1` into `x`. */
export function shifted(node: SyntaxNode, by: 1 | -1): string {
  const sum = binaryOf(node, '+', '-');
  if (!sum || !/^\d+$/.test(sum.right.text)) return `${node.text} ${by > 0 ? '+' : '-'} 1`;
  const amount = Number(sum.right.text) + (sum.operator.is('+') ? by : -by);
  return amount === 0 ? sum.left.text : edited(node, [replacement(sum.right, String(amount))]);
}

/** Whether a node is used as a value, like `a` in `a + 1`. False for `a` in `a = 1`, `a()`, `&a` or `a.length`. */
export function isRead(program: Program, node: SyntaxNode): boolean {
  const holder = node.ancestors().find((each) => !program.as('list', each));
  const targets = [...(program.as('assignment', holder)?.targets ?? []), program.as('loop', holder)?.target];
  const isWritten = targets.some(
    (target) => target && (target === node || (target.parts.includes(node) && program.as('list', target))),
  );
  const isInput = node
    .ancestors()
    .some(
      (each) => program.as('assignment', each)?.targets.includes(node) ?? program.as('address', each)?.place === node,
    );
  const isPart =
    ['attribute', 'field', 'name', 'function', 'object', 'declarator', 'left'].includes(node.fieldName ?? '') &&
    !binaryOf(node.parent);
  return !isWritten && !isInput && !isPart && !program.declarations.some(({ name }) => name === node);
}

/** The expressions that could lack a `+ 1` or a `- 1`. A sum's terms and a comparison's left side are skipped. */
function quantitiesIn(program: Program, types: Types): SyntaxNode[] {
  return program.nodes.filter((node) => {
    const { parent } = node;
    if (INTEGER.test(node.text) || node.is('parenthesized_expression') || parent?.is('expression_statement'))
      return false;
    const product = binaryOf(parent, '*', '**', '/', '//', '%');
    const isFactor =
      product &&
      (product.right === node ||
        product.operator.is('**') ||
        (product.operator.is('*') && product.left.text === product.right.text));
    const isListSize = product?.left.is('list') ?? false;
    if (
      binaryOf(parent, '+', '-') ||
      (isFactor && !isListSize) ||
      program.as('comparison', parent)?.operands[0] === node
    )
      return false;
    return (
      types.isNumber(node) && isRead(program, node) && !program.as('assignment', node) && !program.as('branch', node)
    );
  });
}

/** For each operator, the ±1 on its right side that acts like adding or dropping `=`: `a < b + 1` means `a <= b`. */
export const SAME_AS_EQUALS_SIGN: Readonly<Record<string, 1 | -1>> = { '<': 1, '>=': 1, '<=': -1, '>': -1 };

function offByOne(program: Program, types: Types, { cells }: Size): Alternative[] {
  // A change towards a usual number is cheaper: 102 is often a slip for 101, but 101 seldom for 102.
  const usualness = (number: number): number =>
    Number(Math.abs(number) <= 1 || [DIE_FACES, DIE_FACES + 1, cells, cells + 1].includes(number));
  const ofLiterals = literalsIn(program).flatMap((node) => {
    const value = Number(node.text);
    const term = binaryOf(node.parent, '+', '-');
    // A small exponent or modulus is nearly always meant to be 2, as in `n ** 2` and `row % 2`, so change it only to 2.
    const isForm =
      binaryOf(node.parent, '**', '%')?.right === node || program.as('call', node.parent?.parent)?.name === 'pow';
    return [value + 1, value - 1].flatMap((other): Alternative | [] => {
      if ((isForm && other !== 2 && value < DIE_FACES) || !fitsFor(node, String(other))) return [];
      if (term?.right === node && other === 0 && node.parent)
        return { node: node.parent, text: term.left.text, cost: Cost.common + 0.1 };
      return {
        node,
        quoted: binaryOf(node.parent) && node.parent,
        text: node.text.replace(/-?\d+/, String(other)),
        cost: Cost.common + (isForm ? 0 : 0.7 * (usualness(value) - usualness(other))),
      };
    });
  });
  const added = quantitiesIn(program, types)
    .filter((node) => !/^\d+$/.test(binaryOf(node, '+', '-')?.right.text ?? ''))
    .flatMap((node) =>
      ([1, -1] as const)
        .filter((by) => by !== SAME_AS_EQUALS_SIGN[binaryOf(node.parent)?.operator.type ?? ''])
        .map((by) => ({ node, text: inPlaceOf(node, shifted(node, by)), cost: Cost.usual })),
    );
  return [...ofLiterals, ...added];
}

/** Whether `text` can replace this number. It must not give `n--1`, or an array size below 2. */
function fitsFor({ fieldName, parent, start }: SyntaxNode, text: string): boolean {
  if (fieldName === 'size') return Number(text) > 1;
  return !text.startsWith('-') || parent?.text[start - parent.start - 1] !== '-';
}

/** Replaces a number by 0, 1, -1, 6, 7, the last cell, the last cell plus 1, infinity or a variable. */
function otherNumbers(program: Program, types: Types, { cells }: Size): Alternative[] {
  return literalsIn(program).flatMap((node) => {
    const value = Number(node.text);
    // The variable that this number initialises, as in `best = 0`, `best = [0] * 101` or `vector<int> best(101, 0)`.
    const started = program.declarations.findLast(({ name }) => name.line === node.line && name.start < node.start);
    const isStart = started && Math.abs(value) <= 1 && !binaryOf(node.parent);
    // Whether that variable keeps a minimum, as in `best = min(best, moves)`. It should then start at infinity.
    const isLeast = program
      .all('call')
      .some(({ name, args }) => name === 'min' && args.some((each) => namesIn(each)[0] === started?.name.text));
    const numbers = [0, 1, -1, DIE_FACES, DIE_FACES + 1, cells, cells + 1].filter(
      (other) => Math.abs(other - value) > 1 && other < cells === (value <= DIE_FACES + 1 || other <= 1),
    );
    return [
      ...numbers.map((other) => ({ node, text: String(other), cost: Cost.odd })),
      ...(isStart ? [{ node, text: program.spelling.infinity, cost: isLeast ? Cost.common - 0.5 : Cost.odd }] : []),
      ...(node.is('preproc_arg') ? [] : types.variablesAt(node, 'number')).map((text) => ({
        node,
        text,
        cost: Cost.wild,
      })),
    ].filter(({ text }) => fitsFor(node, text));
  });
}

/**
 * Raises a number that may be a limit, an array size or a count of passes. A small rise could pass the tests by luck,
 * so it tries `cells + 1`, which no shortest route exceeds, and `10 * cells`, for a queue that holds duplicates.
 */
function liftedLimits(program: Program, { cells, columns }: Size): Alternative[] {
  return literalsIn(program).flatMap((node) => {
    const value = Number(node.text);
    if (
      value < 2 ||
      value + 1 === columns ||
      binaryOf(node.parent, '+', '-', '**') ||
      node.parent?.text.endsWith('% 2')
    )
      return [];
    const limits = [cells + 1, 10 * cells].filter((limit) => value < limit - 1);
    // An array that already has room for every cell is seldom too small, so enlarging it is tried late. A larger array
    // may merely hide the real fault: a roll past the last cell.
    const costOfLargest = value > cells ? Cost.rare : Cost.usual;
    return limits.map((limit) => ({
      node,
      text: node.text.replace(/\d+/, String(limit)),
      cost: limit === cells + 1 ? Cost.common - 0.05 : costOfLargest,
    }));
  });
}

/** Changes for loops over a flat list of jumps, `[from, to, from, to, …]`: double or halve the bound, or step by 2. */
export function pairSlips(program: Program): Change[] {
  const alternatives = program.all('loop').flatMap(({ body, condition, iterable, steps }): Alternative[] => {
    if (!program.all('index', body).some(({ keys }) => binaryOf(keys[0], '+', '*'))) return [];
    const range = program.as('call', iterable);
    const args = range?.name === 'range' ? range.args : [];
    const bound = binaryOf(condition && ungrouped(condition), '<')?.right ?? args.at(Math.min(args.length - 1, 1));
    const update = steps?.at(0);
    const half = program.spelling.hasBraces ? '/' : '//';
    return [
      ...(bound ? [`2 * ${bound.text}`, `${bound.text} ${half} 2`].map((text) => ({ node: bound, text })) : []),
      ...(update?.text.includes('++') ? [{ node: update, text: `${update.text.replace('++', '')} += 2` }] : []),
      ...(range && bound && args.length < 3
        ? [{ node: range.node, text: `range(${args.length > 1 ? args[0].text : 0}, ${bound.text}, 2)` }]
        : []),
    ];
  });
  const why = (line: number, old: string, mended: string): Message =>
    message('Each jump takes two numbers of the list, so line {0} needs `{2}`, not `{1}`.', line, old, mended);
  return withCost(Cost.common - 0.5, replacements(program, alternatives, why));
}

/** The changes that alter a number. `largest` is the size of the problem's largest board. */
export function numberSlips(program: Program, types: Types, largest: Size): Change[] {
  // The 50 of `tail % 50` is never raised alone, since the array that it wraps around would have to grow too.
  const isModulus = ({ start }: TextEdit): boolean => /%\s*$/.test(program.text.slice(Math.max(start - 2, 0), start));
  return [
    ...replacements(program, offByOne(program, types, largest), (line, old, mended) =>
      message('Line {0} is off by one: it needs `{2}`, not `{1}`.', line, old, mended),
    ),
    ...replacements(program, liftedLimits(program, largest), (line, old, mended) =>
      message(
        'The limit of {1} on line {0} is too low for some boards. {2} leaves room for the largest.',
        line,
        old,
        mended,
      ),
    ).filter(({ edits }) => !edits.every(isModulus)),
    ...replacements(program, otherNumbers(program, types, largest)),
  ];
}
