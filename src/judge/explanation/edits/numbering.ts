// Changes to how a cell's number becomes a row and a column.
import { type Message, message } from '../../../core/message';
import { type TextEdit, replacement } from '../../../core/text';
import type { SyntaxNode } from '../../../source/tree';
import { type Alternative, type Change, Cost, change, replacements, withCost } from './change';
import { asTerm, binaryOf, edited, namesIn, ungrouped } from './expressions';
import type { CodeLayout } from './layout';
import { isRead } from './numbers';
import type { Program } from './program';
import { assignedIn, statementOf } from './statements';
import type { Types } from './types';

const LENGTH = /^len\([\w.]+(\[0\])?\)$|^(\(int\) ?)?[\w.]+(\[0\])?\.(size\(\)|length)$|^boardSize$/;

/** The expressions that may be the board's width: variables that are set to a length, and then divisors. */
function sidesIn(program: Program): SyntaxNode[] {
  const variables = program
    .all('assignment')
    .flatMap(({ targets, value }) => (value && LENGTH.test(value.text) ? targets[0] : []));
  const divisors = program
    .all('function')
    .flatMap(({ body }) => [...body.walk()].flatMap((each) => binaryOf(each, '%')?.right ?? []));
  return [...variables, ...divisors];
}

/** The program's expression for the board's width, such as `n` or `len(board)`. Prefers one in scope at `node`. */
function sideAt(program: Program, node: SyntaxNode): string | undefined {
  const visible = program.visibleAt(node).map(({ name }) => name.text);
  const named = sidesIn(program).find(({ text }) => visible.includes(text) || /^(self|this)\./.test(text));
  return (named ?? program.nodes.find(({ text }) => LENGTH.test(text)))?.text;
}

/** Turns `x` into `side - 1 - x`, and `side - 1 - x` back into `x`. */
function mirrored(node: SyntaxNode, side: string): string {
  const outer = binaryOf(ungrouped(node), '-');
  const inner = binaryOf(outer && ungrouped(outer.left), '-');
  if (outer && inner?.left.text === side && inner.right.text === '1') return outer.right.text;
  if (outer && inner?.left.text === side && outer.right.text === '1') return inner.right.text;
  return `${side} - 1 - ${asTerm(node)}`;
}

function grouped(text: string): string {
  return /^\w+$/.test(text) ? text : `(${text})`;
}

/** Alternatives to a `row % 2` test for a row's direction: count rows from the other edge, or invert the test. */
function directions(node: SyntaxNode, side: string): Alternative[] {
  const parity = binaryOf(node, '%', '&');
  if (!parity || parity.right.text !== (parity.operator.is('%') ? '2' : '1')) return [];
  const withRow = (row: string): TextEdit => replacement(parity.left, grouped(row));
  const row = mirrored(parity.left, side);
  const same = { node, text: edited(node, [withRow(row)]) };
  // In a test like `row % 2 == 0`, the right side may also be wrong, so try swapping 0 and 1 there.
  const test = binaryOf(node.parent, '==', '!=', '===', '!==');
  if (!node.parent || !test || !/^[01]$/.test(test.right.text))
    return [same, { node, text: edited(node, [withRow(`${side} - ${asTerm(parity.left)}`)]) }];
  const other = replacement(test.right, test.right.text === '0' ? '1' : '0');
  return [
    { node: node.parent, text: edited(node.parent, [other]), cost: Cost.common - 0.1 },
    same,
    { node: node.parent, text: edited(node.parent, [withRow(row), other]) },
  ];
}

/** The `cell` of `cell / n`, `cell % n` or `divmod(cell, n)`. */
function dividendOf(program: Program, node: SyntaxNode, side: string): SyntaxNode[] {
  const [division, call] = [binaryOf(node, '/', '//', '%'), program.as('call', node)];
  const [dividend, divisor] = call?.name === 'divmod' ? call.args : [division?.left, division?.right];
  return dividend && divisor?.text === side ? [dividend] : [];
}

/**
 * The expressions that may compute a row or a column, such as the indices in `board[r][c]`, the value assigned to `r`,
 * or the items of `return r, c`.
 */
function coordinatesIn(program: Program): SyntaxNode[] {
  const keys = program.all('index').flatMap(({ object, keys }) => {
    const row = program.as('index', object);
    return row ? [...row.keys, ...keys] : [];
  });
  const divided = program.all('assignment').filter(({ node }) => /%|\/|divmod/.test(node.text));
  const names = [...keys, ...divided.flatMap(({ targets }) => targets)].flatMap(namesIn);
  const values = program
    .all('assignment')
    .flatMap(({ targets, value }) =>
      value && names.includes(targets[0].text) && !LENGTH.test(value.text) ? value : [],
    );
  const returned = program
    .all('return')
    .flatMap(({ value }) => program.as('list', value?.field('value') ?? value)?.items ?? []);
  return [...keys, ...values, ...returned].flatMap((node) => {
    const choice = program.as('branch', ungrouped(node));
    return choice?.otherwise ? [choice.then, choice.otherwise] : program.as('constant', node) ? [] : node;
  });
}

function leavesOutZigzag(line: number): Message {
  return message('Every other row runs from right to left, which line {0} leaves out.', line);
}

/**
 * Mirrors the column in every other row, right after the column is computed. It fixes this:
 *     row, column = divmod(cell - 1, n)
 *     return n - 1 - row, column
 */
function mirroredColumns(program: Program, layout: CodeLayout, types: Types): Change[] {
  const computedBy = (operator: RegExp): SyntaxNode[] =>
    program
      .all('assignment')
      .filter(({ value }) => value && !program.as('function', value) && operator.test(value.text))
      .flatMap(({ node }) => assignedIn(program, node));
  const [columns, rows] = [/%|divmod/, /\/|divmod/].map(computedBy);
  return columns.flatMap((column) =>
    rows.flatMap((row) => {
      const [first, last] = [row, column].map(statementOf).sort((a, b) => a.start - b.start);
      const side = sideAt(program, last);
      if (!side || row === column || first.parent !== last.parent || types.isConstant(column.text, last)) return [];
      return [row.text, `(${mirrored(row, side)})`].flatMap((fromBottom) => {
        const lines = layout.shortIf(`${fromBottom} % 2 == 1`, `${column.text} = ${mirrored(column, side)}`);
        return withCost(Cost.likely, change(leavesOutZigzag(program.lineOf(last)), layout.after(last, lines)));
      });
    }),
  );
}

/**
 * Reverses a list of columns after each row, in Python and JavaScript. It fixes this:
 *     for row in reversed(range(n)):
 *         for column in columns: cells.append(board[row][column])
 */
function reversedColumns(program: Program, layout: CodeLayout): Change[] {
  return program.all('loop').flatMap(({ node, iterable }) => {
    if (program.isTyped || !iterable?.is('identifier') || program.around('loop', node).length === 0) return [];
    const edits = layout.after(node, [layout.statement(`${iterable.text}.reverse()`)]);
    return withCost(Cost.likely, change(leavesOutZigzag(program.lastLineOf(node)), edits));
  });
}

/** Mirrors the column in every other row, where the board is read. */
function zigzags(program: Program): Alternative[] {
  const entries = program.all('index').flatMap(({ node, object, keys: [column] }) => {
    const [row, side] = [program.as('index', object)?.keys[0], sideAt(program, node)];
    if (!row || !column || !side) return [];
    return [grouped(mirrored(row, side)), asTerm(row)].map((fromBottom) => {
      const choice = program.spelling.choose(`${fromBottom} % 2 == 0`, column.text, mirrored(column, side));
      return { node, text: edited(node, [replacement(column, choice)]) };
    });
  });
  // Also handle rows that are appended whole, as in `for i, row in enumerate(board[::-1]): cells += row`.
  const rows = program.all('loop').flatMap(({ target, body }) => {
    const [count, row] = target?.parts.length === 2 && !program.spelling.hasBraces ? target.parts : [];
    const uses = program.all('name', body).filter(({ node }) => node.text === row?.text);
    return uses.map(({ node }) => ({ node, text: `${node.text} if ${count.text} % 2 == 0 else ${node.text}[::-1]` }));
  });
  return [...entries, ...rows];
}

/** Reverses a loop that may be over rows or columns, giving `for (int r = n - 1; r >= 0; r--)` or `reversed(board)`. */
function reversals(program: Program): Alternative[] {
  return program.all('loop').flatMap(({ node, body, iterable, condition, setup, steps }): Alternative[] => {
    if (iterable && !program.spelling.hasBraces) {
      const call = program.as('call', iterable);
      const rows = call?.name === 'enumerate' ? call.args[0] : iterable;
      const turned = rows.text.endsWith('[::-1]') ? rows.text.slice(0, -'[::-1]'.length) : `reversed(${rows.text})`;
      return [{ node: rows, text: turned }];
    }
    const start = setup?.flatMap((each) => program.all('assignment', each)).at(0);
    const [update, side] = [steps?.at(0), sideAt(program, body)];
    if (!start?.value || !condition || !update || !side || !/^(\w+(\+\+|--)|(\+\+|--)\w+)$/.test(update.text))
      return [];
    const name = start.targets[0].text;
    if (!start.value.text.includes(side) && !condition.text.includes(side)) return [];
    const [first, test, step] = update.text.includes('++') ? [`${side} - 1`, '>= 0', '--'] : ['0', `< ${side}`, '++'];
    if (first === start.value.text) return [];
    const header = { start: start.value.start, end: update.end };
    return [
      {
        node: { ...header, line: node.line, text: program.text.slice(header.start, header.end) },
        text: `${first}; ${name} ${test}; ${name}${step}`,
      },
    ];
  });
}

/** Puts the number of cells where a bound or a size has only the board's side: `n + 1` becomes `n * n + 1`. */
function squaredSides(program: Program): Alternative[] {
  // `sideAt` walks the whole program, so it is asked only about names that may be a side.
  const sides = new Set(sidesIn(program).map(({ text }) => text));
  return program.all('name').flatMap(({ node }) => {
    const { parent, text: side } = node;
    if (!(sides.has(side) || LENGTH.test(side)) || sideAt(program, node) !== side) return [];
    const isListSize = parent?.parts[0].is('list');
    const isFactor = binaryOf(parent, '*', '**', '/', '//', '%', '-') && !isListSize;
    if (isFactor || !isRead(program, node) || program.as('assignment', parent)) return [];
    const text = isListSize ? `(${side} * ${side})` : `${side} * ${side}`;
    return { node, text, cost: Cost.usual, likeness: parent?.text.replace(/\s/g, '') };
  });
}

export function numberingChanges(program: Program, layout: CodeLayout, types: Types): Change[] {
  const withSide = <Item>(nodes: readonly SyntaxNode[], make: (node: SyntaxNode, side: string) => Item[]): Item[] =>
    nodes.flatMap((node) => {
      const side = sideAt(program, node);
      return side ? make(node, side) : [];
    });
  const arithmetic = program.nodes.filter(
    (node) => binaryOf(node, '%', '&', '/', '//') ?? program.as('call', node)?.name === 'divmod',
  );
  const dividends = withSide(arithmetic, (node, side) => dividendOf(program, node, side));
  const fromZero = dividends.map((node) => ({
    node,
    text: node.parent?.is('argument_list') ? `${node.text} - 1` : `(${ungrouped(node).text} - 1)`,
    cost: Cost.common - 0.5,
  }));
  const mirrors = withSide(coordinatesIn(program), (node, side) => [
    { node, text: mirrored(node, side), cost: Cost.rare },
  ]);
  return [
    ...replacements(program, withSide(arithmetic, directions), (line, old, mended) =>
      message(
        'A row’s direction depends on how far it is from the bottom, so line {0} needs `{2}`, not `{1}`.',
        line,
        old,
        mended,
      ),
    ),
    ...replacements(program, fromZero, (line, old, mended) =>
      message('Cells count from 1 but rows and columns from 0, so line {0} needs `{2}`, not `{1}`.', line, old, mended),
    ),
    ...replacements(program, [...mirrors, ...reversals(program)], (line, old, mended) =>
      message('Line {0} counts from the wrong edge of the board: it needs `{2}`, not `{1}`.', line, old, mended),
    ),
    ...replacements(program, squaredSides(program), (line, old, mended) =>
      message('Line {0} needs the number of cells, `{2}`, not the board’s side, `{1}`.', line, old, mended),
    ),
    // A program with no `% 2` may read all rows in one direction.
    ...(program.nodes.some((node) => directions(node, '').length > 0)
      ? []
      : [
          ...mirroredColumns(program, layout, types),
          ...reversedColumns(program, layout),
          ...replacements(program, zigzags(program), leavesOutZigzag),
        ]),
  ];
}
