// Where a program searches, as far as its text shows. Every guess is tested by running, so a wrong one costs only time.
import type { SyntaxNode } from '../../../source/tree';
import { binaryOf, namesIn, ungrouped } from './expressions';
import { type Program, type Shaped, holds } from './program';

/** A place where something is queued. */
export interface Put {
  readonly node: SyntaxNode;
  readonly queue: string;
  /** The parts of a pair or a struct, or the one item. */
  readonly parts: readonly SyntaxNode[];
}

/** A loop over the faces of the die. */
export interface Rolls {
  readonly loop: Shaped<'loop'>;
  /** The cell that the die is rolled from. */
  readonly from: SyntaxNode;
  /** The variable or the sum that is the cell landed on. */
  readonly landing: SyntaxNode;
}

/** A loop that goes on while there are cells to expand. */
export interface SearchLoop {
  readonly loop: Shaped<'loop'>;
  readonly puts: readonly Put[];
  readonly rolls: readonly Rolls[];
}

function partsOf(program: Program, item: SyntaxNode): SyntaxNode[] {
  const node = ungrouped(item);
  const holder = node.field('arguments') ?? node.field('value');
  if (node.is('object')) return node.parts.map((part) => part.field('value') ?? part);
  const isMade =
    /creation|^new_|compound_literal/.test(node.type) ||
    /^(std::)?(make_|pair\b|pii\b)|^(\w+\.of|Arrays\.asList|[A-Z]\w*)\(/.test(node.text);
  return isMade && holder ? holder.parts : [...(program.as('list', node)?.items ?? [node])];
}

/** The collections that the loop waits on, takes from, goes through, or hands to another variable. */
function queuesIn(program: Program, { node: loop, condition }: Shaped<'loop'>): Set<string> {
  const taken = program.all('operation', loop).filter(({ does }) => does === 'take' || does === 'peek');
  const sources = [
    ...(condition?.findAll('identifier') ?? []),
    ...taken.map(({ container }) => container),
    ...program.all('loop', loop).map(({ iterable }) => iterable),
    ...program.all('assignment', loop).flatMap(({ value }) => program.as('list', value)?.items ?? value),
    ...program
      .all('call', loop)
      .flatMap(({ name, args }) => (/^(swap|extend|addAll|list|deque)$/.test(name) ? args : [])),
  ];
  return new Set(sources.flatMap((source) => source?.text.replace(/\[:\]$|\.copy\(\)$/, '') ?? []));
}

function putsIn(program: Program, search: Shaped<'loop'>): Put[] {
  const [queues, loop] = [queuesIn(program, search), search.node];
  const called = program.all('operation', loop).flatMap(({ node, does, container, items }) => {
    const isPut = (does === 'put' || does === 'add') && container && queues.has(container.text);
    return isPut ? { node, queue: container.text, parts: items.flatMap((item) => partsOf(program, item)) } : [];
  });
  // As in `queue[tail++] = cell`.
  const stored = program.all('assignment', loop).flatMap(({ node, targets, value }) => {
    const place = program.as('index', targets[0]);
    const isRead = program
      .all('index', loop)
      .some((other) => other.node.fieldName !== 'left' && other.object.text === place?.object.text);
    const isPut = value && place && isRead && program.as('assignment', place.keys[0])?.operator === '+';
    return isPut ? { node, queue: place.object.text, parts: partsOf(program, value) } : [];
  });
  const handWritten = program
    .all('call', loop)
    .flatMap(({ node, name, receiver, args }) =>
      !receiver && /^(push|enqueue)$/i.test(name)
        ? { node, queue: name, parts: args.flatMap((arg) => partsOf(program, arg)) }
        : [],
    );
  return [...called, ...stored, ...handWritten];
}

function rollsOf(program: Program, loop: Shaped<'loop'>): Rolls | [] {
  const start = loop.setup?.flatMap((setup) => program.all('assignment', setup)).at(0);
  const counter = loop.target ?? start?.targets[0];
  if (!counter?.is('identifier')) return [];
  const first = binaryOf(start?.value ?? loop.iterable?.field('arguments')?.parts[0], '+');
  if (first && !program.as('constant', first.left)) return { loop, from: first.left, landing: counter };
  for (const node of loop.body.walk()) {
    const sum = binaryOf(node, '+');
    const [from, ...others] = [sum?.left, sum?.right].filter((each) => each && !namesIn(each).includes(counter.text));
    if (!from || others.length > 0 || program.as('constant', from)) continue;
    const variable = program.as('assignment', node.parent)?.targets.find((target) => target.is('identifier'));
    return { loop, from, landing: variable ?? node };
  }
  return [];
}

export function rollsIn(program: Program, within: SyntaxNode): Rolls[] {
  return program.all('loop', within).flatMap((loop) => rollsOf(program, loop));
}

export function searchesIn(program: Program): SearchLoop[] {
  const searches = program.all('loop').flatMap((loop): SearchLoop | [] => {
    const puts = putsIn(program, loop);
    const isOpenEnded = !loop.iterable || puts.some(({ queue }) => queue === loop.iterable?.text);
    return puts.length > 0 && isOpenEnded ? { loop, puts, rolls: rollsIn(program, loop.body) } : [];
  });
  return searches.filter(
    (search) => !searches.some((outer) => outer !== search && holds(outer.loop.node, search.loop.node)),
  );
}

/** For each guess at which part of a queued item is the cell: that part of each of these puts. A count has `+ 1`. */
export function cellsOf(program: Program, puts: readonly Put[]): SyntaxNode[][] {
  const isCount = (part: SyntaxNode | undefined): boolean =>
    !part || program.as('constant', part) !== undefined || binaryOf(part, '+')?.right.text === '1';
  return puts[0].parts.map((_, index) => puts.map(({ parts }) => parts[index])).filter((cells) => !cells.some(isCount));
}
