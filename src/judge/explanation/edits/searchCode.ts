// Finds the code of the search: its main loop, the statements that queue a cell, and the loops over the die. A recorded
// run has already shown which variable is the queue, which is the current cell, and so on.
import { type Span, contains } from '../../../core/text';
import type { Site, SiteTable } from '../../../source/record/events';
import type { SyntaxNode } from '../../../source/tree';
import type { Roles } from '../roles/roles';
import { canonical } from '../trace';
import { binaryOf, namesIn, ungrouped } from './expressions';
import type { Program, Shaped } from './program';

/** A place where a cell is queued, or is passed to a recursive call. */
export interface Put {
  readonly node: SyntaxNode;
  readonly queue: string;
  readonly cell: SyntaxNode;
}

/** A loop over the faces of the die. */
export interface Rolls {
  readonly loop: Shaped<'loop'>;
  /** The loop's own variable, which holds either the roll or the cell landed on. */
  readonly counter: SyntaxNode;
  /** The cell that the die is rolled from. */
  readonly from: SyntaxNode;
  /** The cell that a roll lands on, as the code writes it: a variable such as `to`, or a sum such as `at + pips`. */
  readonly landing: SyntaxNode;
}

export interface SearchCode {
  /** The loop that goes on while there are cells to expand, or the function that calls itself. */
  readonly loop: { readonly node: SyntaxNode; readonly body: SyntaxNode };
  readonly puts: readonly Put[];
  readonly rolls: readonly Rolls[];
  /** The names of the collections in which the search records cells, such as the visited set or the table of counts. */
  readonly marks: readonly string[];
}

/** The fields of a queued pair or struct, such as `{to, moves + 1}` or `new Step(to, 0)`. Otherwise just the item. */
export function itemParts(program: Program, item: SyntaxNode): SyntaxNode[] {
  const node = ungrouped(item);
  const holder = node.field('arguments') ?? node.field('value');
  if (node.is('object')) return node.parts.map((part) => part.field('value') ?? part);
  const isMade =
    /creation|^new_|compound_literal/.test(node.type) ||
    /^(std::)?(make_|pair\b|pii\b)|^(\w+\.of|Arrays\.asList|[A-Z]\w*)\(/.test(node.text);
  return isMade && holder ? holder.parts : [...(program.as('list', node)?.items ?? [node])];
}

/**
 * Matches a loop over the die: `for to in range(at + 1, …)`, `for to in [at + 1, …]`, or `for pips in …` with
 * `at + pips` in its body.
 */
export function dieLoop(program: Program, loop: Shaped<'loop'>): Rolls | [] {
  const start = loop.setup?.flatMap((setup) => program.all('assignment', setup)).at(0);
  const counter = loop.target ?? start?.targets[0];
  if (!counter?.is('identifier')) return [];
  const { iterable } = loop;
  const listed = program.as('comprehension', iterable)?.element ?? program.as('list', iterable)?.items[0];
  const first = binaryOf(start?.value ?? listed ?? iterable?.field('arguments')?.parts[0], '+');
  if (first && !program.as('constant', first.left)) return { loop, counter, from: first.left, landing: counter };
  for (const node of loop.body.walk()) {
    const sum = binaryOf(node, '+');
    const [from, ...others] = [sum?.left, sum?.right].filter((each) => each && !namesIn(each).includes(counter.text));
    if (!from || others.length > 0 || program.as('constant', from)) continue;
    const variable = program.as('assignment', node.parent)?.targets.find((target) => target.is('identifier'));
    return { loop, counter, from, landing: variable ?? node };
  }
  return [];
}

function nodeAt(program: Program, { start, end }: Span): SyntaxNode | undefined {
  return program.nodes.find((node) => node.start === start && node.end === end && program.shapeOf(node));
}

/** Treats each call such as `visit(to)` as queueing a cell. `parameter` is the parameter that receives the cell. */
function callsGiving(program: Program, definition: Shaped<'function'>, parameter: string, within: SyntaxNode): Put[] {
  const index = definition.parameters.filter(({ text }) => text !== 'self').findIndex(({ text }) => text === parameter);
  return program
    .all('call', within)
    .filter(({ name, args }) => name === definition.name && index in args)
    .map(({ node, name, args }) => ({ node, queue: name, cell: args[index] }));
}

function putsAt(program: Program, site: Site, position: number, loop: SyntaxNode): Put[] {
  const node = nodeAt(program, site);
  const [operation, store] = [program.as('operation', node), program.as('assignment', node)];
  const items = operation?.items ?? (store?.value ? [store.value] : []);
  const cell = items.flatMap((item) => itemParts(program, item)).at(position);
  if (!node || !cell) return [];
  const queue = (operation?.container ?? store?.targets[0].findAll('identifier')[0])?.text ?? '';
  if (contains(loop, node)) return [{ node, queue, cell }];
  // The cell may be queued inside a helper function, as in `void push(int cell) { line[tail++] = cell; }`.
  const helper = program.around('function', node).at(0);
  return helper && !contains(helper.node, loop) ? callsGiving(program, helper, cell.text, loop) : [];
}

export function findSearchCode(program: Program, table: SiteTable, roles: Roles): SearchCode | undefined {
  const { sites, variables } = table;
  const cell = roles.cell.at(-1)?.site;
  const around = cell?.within.map(({ site }) => sites[site]) ?? [];
  const own = around.slice(
    Math.max(
      around.findLastIndex(({ kind }) => kind === 'function'),
      0,
    ),
  );
  const outer = own.find(({ kind }) => kind === (roles.style === 'recursion' ? 'function' : 'loop'));
  const node = outer && nodeAt(program, outer);
  const [loop, recursive] = [program.as('loop', node), program.as('function', node)];
  const whole = loop ?? recursive;
  if (!cell || !whole) return undefined;

  const queued = roles.queues
    .filter(({ numbering }) => numbering.width === 1)
    .flatMap(({ variable, position }) =>
      sites
        .filter((site) => ['put', 'add', 'store'].includes(site.kind) && canonical(table, site.variable) === variable)
        .flatMap((site) => putsAt(program, site, position, whole.node)),
    );
  const dice = program.all('loop', whole.body).filter(({ node: each }) => !contains(each, cell));
  return {
    loop: whole,
    puts: recursive ? callsGiving(program, recursive, cell.text, recursive.body) : queued,
    rolls: dice.flatMap((each) => dieLoop(program, each)),
    marks: variables
      .filter((_, id) => roles.marks.some(({ variable }) => variable === canonical(table, id)))
      .map(({ name }) => name),
  };
}
