// Guesses at a missing write to a table, a set or a queue. The clue is that the collection is never filled, lacks its
// first entry, or has an entry that is tested but never set.
import { message } from '../../../core/message';
import { contains, replacement } from '../../../core/text';
import type { SyntaxNode } from '../../../source/tree';
import { type Change, Cost } from './change';
import {
  accessAt,
  accessesIn,
  edited,
  isLookup,
  isSame,
  namesIn,
  substitutions,
  testsIn,
  ungrouped,
} from './expressions';
import { type Gap, type Gaps, combinations } from './gaps';
import { isRead } from './numbers';
import type { Declared, Program } from './program';
import { itemParts } from './searchCode';
import { assignedIn, ifsIn, onlyLeaves, statementOf } from './statements';
import type { Types } from './types';

/** Matches an initial value that already holds data, such as `line.split()` or `board[row]`. */
const MADE_FROM_DATA = /\b(for|map|split|board)\b|[\w\])]\[/;
/** Matches an initial value that holds no data yet, such as `[0] * len(board)`. */
const BLANK_START = /^\W*(\[[^a-z]*\]|0|-1|new|False)/;
const OPPOSITE_FLAGS = [
  ['True', 'False'],
  ['true', 'false'],
  ['1', '0'],
];

/** A write to a collection. Both `dist[to] = moves` and `queue.append((to, moves))` have the parts `to` and `moves`. */
export interface Write {
  readonly node: SyntaxNode;
  readonly name: string;
  readonly parts: readonly SyntaxNode[];
  readonly isInLoop: boolean;
}

function withParts(node: SyntaxNode, parts: readonly SyntaxNode[], texts: readonly string[]): string {
  return edited(
    node,
    parts.map((part, index) => replacement(part, texts[index])),
  );
}

function tableOf(program: Program, node: SyntaxNode): string {
  const index = program.as('index', node);
  return index ? tableOf(program, index.object) : node.text;
}

export function writesIn(program: Program): Write[] {
  const calls = program.all('operation').flatMap(({ node, does, container, keys, items }) => {
    const parts = [...keys, ...items.flatMap((item) => itemParts(program, item))];
    return ['put', 'add', 'store'].includes(does) && container
      ? { node, name: tableOf(program, container), parts }
      : [];
  });
  const stores = program.all('assignment').flatMap(({ node, targets, value }) => {
    const index = program.as('index', targets[0]);
    return index && value ? { node, name: tableOf(program, index.object), parts: [...index.keys, value] } : [];
  });
  return [...calls, ...stores].map((each) => ({ ...each, isInLoop: program.around('loop', each.node).length > 0 }));
}

class MissingWrites {
  constructor(
    private readonly program: Program,
    private readonly types: Types,
    private readonly gaps: Gaps,
    private readonly writes: readonly Write[],
  ) {}

  /**
   * Sets the entry that a branch tests but never sets, such as `seen[to]` in:
   *     if (!seen[to]) { queue.push(to); }
   */
  afterTests(): Change[] {
    const { program, gaps, writes } = this;
    return ifsIn(program).flatMap((branch) =>
      testsIn(program, branch.condition).flatMap((test) => {
        const operands = program.as('comparison', test.node)?.operands.map(ungrouped) ?? [test.node];
        const entry = operands.find((each) => program.as('index', each));
        const gap = gaps.all.find(({ previous, body }) =>
          onlyLeaves(branch) ? previous === branch.node : body === branch.then,
        );
        const own = entry ? writes.filter(({ name }) => name === tableOf(program, entry)) : [];
        if (!entry || !gap || own.some(({ node }) => contains(gap.body, node))) return [];
        const counts = program
          .all('index', program.around('loop', entry).at(-1)?.node ?? entry)
          .flatMap(({ node }) =>
            tableOf(program, node) === tableOf(program, entry) && !isSame(node, entry) ? `${node.text} + 1` : [],
          );
        const bounds = operands.flatMap((each) => (each === entry || program.as('constant', each) ? [] : each.text));
        const isFlag = entry === test.node || operands.some(({ text }) => /^(true|false)$/i.test(text));
        const first = own.at(0)?.parts.at(-1)?.text ?? (isFlag ? program.spelling.truth : '1');
        const fromOwn = gaps.numbersAt(gap).map((each) => `${tableOf(program, entry)}[${each}] + 1`);
        const counted = [...bounds, ...counts, first, ...fromOwn, ...gaps.countsAt(gap)];
        // A flag may mean "visited" or "not yet visited", and a table that is tested like a flag may hold counts.
        const either = OPPOSITE_FLAGS.find((pair) => pair.includes(first)) ?? [first];
        const flags = /^(true|false)$/i.test(first) ? either : [...either, ...counted];
        const values = isFlag ? flags : own.length > 0 ? counted : bounds;
        const cost = own.some(({ isInLoop }) => isInLoop) ? Cost.rare : Cost.common;
        const codes = values.map((value) => `${entry.text} = ${value}`);
        const why = message('Line {0} tests `{1}`, but does not go on to set it.', program.lineOf(entry), entry.text);
        const holes = gaps.all.filter(
          ({ isBlank, body, at }) => isBlank && contains(body, entry) && at.start > entry.end,
        );
        return [
          ...gaps.guesses(gap, codes, cost, entry).map((each) => ({ ...each, why })),
          ...holes.flatMap((hole) => (hole === gap ? [] : gaps.guesses(hole, codes, cost, entry))),
        ];
      }),
    );
  }

  /**
   * Copies a write from elsewhere in the loop into a branch that lacks it, changed to use that branch's cell. For
   * example, `queue.push(to)` is copied as `queue.push(end)` into a branch that tests `visited[end]`.
   */
  forOtherCells(): Change[] {
    const { program, gaps, writes, types } = this;
    return gaps.all
      .filter((gap) => gaps.isInLoop(gap) && (gap.isBlank || gaps.isLast(gap)))
      .flatMap((gap) => {
        const own = this.writesBeside(gap);
        const condition = program.around('branch', gap.at).at(0)?.condition;
        const tested = condition ? accessesIn(program, condition).map(({ key }) => key) : [];
        const entries = program.as('comparison', condition)?.operands.filter((each) => isLookup(program, each)) ?? [];
        const cells = new Set(
          [...own.flatMap(({ parts }) => parts.slice(0, 1)), ...tested, ...entries].flatMap((each) =>
            types.isNumber(each) ? each.text : [],
          ),
        );
        const loop = program.around('loop', gap.at).at(-1)?.node ?? gap.body;
        return writes
          .filter(({ node, name }) => contains(loop, node) && !own.some((each) => each.name === name))
          .flatMap(({ node, parts }) => {
            const models = parts.filter((part) => !program.as('constant', part) && types.isNumber(part)).slice(0, 2);
            const codes = models.flatMap((part) =>
              [...cells].map((cell) => edited(node, substitutions(node, part, cell))),
            );
            return gaps.guesses(gap, codes, own.length > 0 ? Cost.usual + 0.3 : Cost.rare, node);
          });
      });
  }

  /**
   * Adds `jumps[from] = to` to a loop that reads a pair and never uses it, such as:
   *     for (int i = 0; i < n; i++) { cin >> from >> to; }
   */
  ofPairs(): Change[] {
    const { program, gaps, types } = this;
    return gaps.all.flatMap((gap) => {
      const isOfLoop = program.as('loop', gap.body.parent) && gaps.isLast(gap);
      const isUsed = (name: string): boolean =>
        program
          .all('name', gap.body)
          .some(({ node }) => node.text === name && (isRead(program, node) || !types.isNumber(node)));
      const names = isOfLoop ? assignedIn(program, gap.body).flatMap(({ text }) => (isUsed(text) ? [] : text)) : [];
      if (names.length !== 2) return [];
      const tables = program.visibleAt(gap.at).filter(({ name }) => types.isLookedInto(name.text));
      const codes = tables
        .filter(
          (each) => !names.includes(each.name.text) && types.takesNumbers(each) && !/queue|List/i.test(each.type ?? ''),
        )
        .map(({ name, type = '', value }) =>
          program.spelling.store(name.text, names[0], names[1], `${type} ${value?.text}`),
        );
      return gaps.guesses(gap, codes, Cost.likely);
    });
  }

  /** Fills an array with -1 if it is tested as in `if (dist[to] == -1)`, but no statement writes -1 to it. */
  ofStartValues(): Change[] {
    const { program, gaps, writes } = this;
    return program.all('comparison').flatMap(({ operands: [entry, value] }) => {
      const declared = program.declarations.find(({ name }) => name.text === accessAt(program, entry)?.name);
      const isFilled = writes.some(({ name, parts }) => name === declared?.name.text && parts.at(-1)?.text === '-1');
      const code = declared && program.spelling.fill?.(declared.name.text, '-1');
      if (!code || value?.text !== '-1' || isFilled || program.text.includes(code)) return [];
      const gap = gaps.all.find(({ previous, body }) =>
        declared.scope
          ? previous && contains(previous, declared.name)
          : program.as('function', body.parent)?.name === 'main',
      );
      return gap && !/vector|map|list/i.test(declared.type ?? '') ? gaps.guesses(gap, [code], Cost.likely, entry) : [];
    });
  }

  /**
   * Proposes a missing write to a collection, such as a queue or a visited set. If no loop writes to the collection,
   * a write is added inside a loop. If only loops write to it, the starting cell is added before the loop.
   */
  ofCollections(): Change[] {
    const { program, types } = this;
    const isCollection = (declared: Declared): boolean =>
      !['number', 'truth'].includes(types.kindOf(declared)) &&
      !/param/.test(declared.name.parent?.type ?? '') &&
      types.isLookedInto(declared.name.text);
    return program.declarations.filter(isCollection).flatMap((declared) => {
      const own = this.writes.filter(({ name }) => name.replace(/^(self|this)(\.|->)/, '') === declared.name.text);
      const looped = own.filter(({ isInLoop }) => isInLoop);
      const inLoop = looped.findLast(({ parts }) => !program.as('constant', parts.at(-1))) ?? looped.at(-1);
      const seed = own.findLast(({ isInLoop }) => !isInLoop);
      const isPlain = (part: SyntaxNode): boolean => types.isNumber(part) || this.isFixed(part);
      if (program.isTyped && (inLoop ?? seed)?.parts.every(isPlain) === false) return [];
      if (inLoop) return seed ? [] : this.seeds(declared, inLoop);
      if (!seed && !types.takesNumbers(declared)) return [];
      const start = declared.value?.text ?? '';
      const isMadeWhole = !seed && MADE_FROM_DATA.test(start) && !BLANK_START.test(start);
      return this.fillings(declared, seed, isMadeWhole ? Cost.wild : Cost.common);
    });
  }

  private writesBeside({ body }: Gap): Write[] {
    return this.writes.filter(({ node }) => statementOf(node).parent === body);
  }

  /** Whether every write has this part as it stands: a constant, or the `tail++` of `queue[tail++] = to`. */
  private isFixed(part: SyntaxNode): boolean {
    return (this.program.as('constant', part) ?? this.program.as('assignment', part)) !== undefined;
  }

  private isQueue({ name, type = '' }: Declared): boolean {
    const taken = this.program.all('operation').filter(({ does }) => ['take', 'peek'].includes(does));
    // A search may read its queue with `for cell in queue:` and never pop. So a collection also counts as a queue if a
    // loop iterates over it, and that loop has another loop inside.
    const searching = this.program.all('loop').filter(({ body }) => this.program.all('loop', body).length > 0);
    const sources = [...taken.map(({ container }) => container), ...searching.map(({ iterable }) => iterable)];
    return !/dict|map/i.test(type) && sources.some((each) => each?.text === name.text);
  }

  /** Adds the starting cell to a collection before a loop, as in `queue.push(1)` if the loop has `queue.push(to)`. */
  private seeds(declared: Declared, { node, parts }: Write): Change[] {
    const { program, gaps } = this;
    const isQueue = this.isQueue(declared);
    const loop = program.around('loop', node).at(-1)?.node;
    const { value } = declared;
    const startsFilled =
      value && (/\d/.test(value.text) || program.all('list', value).some(({ items }) => items.length > 0));
    if (!loop || parts.length > 3 || (isQueue && startsFilled)) return [];
    const others = this.writes.filter(({ isInLoop }) => !isInLoop);
    // A queue needs a first entry before the loop can get started. So does a table whose entries are computed from
    // earlier entries, as in `moves[to] = moves[cell] + 1`.
    const isNeeded = isQueue || parts.some((part) => namesIn(part).includes(declared.name.text));
    // Try the usual places to queue or mark the first cell: after another write or the declaration, or before the loop.
    const places = gaps.all.filter(
      ({ previous, at, body }) =>
        previous &&
        body === loop.parent &&
        at.start > declared.name.start &&
        at.start <= loop.start &&
        (contains(previous, declared.name) || others.some((each) => contains(previous, each.node))),
    );
    return [
      ...gaps.all.filter(({ isBlank }) => isBlank),
      ...gaps.before(loop).slice(0, 1),
      ...places.reverse(),
    ].flatMap((gap, index) => {
      const starts = [
        '1',
        '0',
        ...others.flatMap((each) => each.parts[0]?.text ?? []),
        ...gaps.numbersAt(gap).slice(0, 2),
      ];
      const options = parts.map((part) => (this.isFixed(part) ? [part.text] : [...new Set(starts)]));
      const codes = combinations(options).map((texts) => withParts(node, parts, texts));
      return gaps.guesses(gap, codes, (isNeeded ? Cost.likely : Cost.rare) + index / 20, node);
    });
  }

  /** Guesses at a write that a loop lacks. It imitates `seed`, a write outside any loop, such as `queue.push(1)`. */
  private fillings(declared: Declared, seed: Write | undefined, cost: number): Change[] {
    const { program, gaps, types } = this;
    const { spelling } = program;
    const { name, value } = declared;
    const [isQueue, type] = [this.isQueue(declared), `${declared.type ?? ''} ${value?.text ?? ''}`];
    // An initial value such as `deque([(1, 0)])` also shows what an item looks like.
    const item = isQueue ? [...(value?.walk() ?? [])].findLast((each) => program.as('list', each)) : undefined;
    const partsOfItem = item ? itemParts(program, item) : [];
    const isGrown = isQueue || (/vector|List|[sS]et|\[\]$/.test(type) && !/\w\(\w/.test(name.parent?.text ?? ''));
    const length = seed?.parts.length ?? (isGrown ? Math.max(partsOfItem.length, 1) : 2);
    const spell = (texts: readonly string[]): string => {
      if (seed) return withParts(seed.node, seed.parts, texts);
      if (!isGrown) return spelling.store(name.text, texts[0], texts[1], type);
      return spelling.put(name.text, item && length > 1 ? withParts(item, partsOfItem, texts) : texts[0], type);
    };
    const isWritten = ({ previous }: Gap): boolean => this.writes.some(({ node }) => statementOf(node) === previous);
    const isSearched = ({ at }: Gap): boolean =>
      program.around('loop', at).some(({ node }) => node.findAll('identifier').some(({ text }) => text === name.text));
    const isInnermost = ({ at }: Gap): boolean => program.all('loop', program.around('loop', at)[0].body).length === 0;
    return gaps.all
      .filter((gap) => gaps.isInLoop(gap) && program.visibleAt(gap.at).includes(declared) && gap.at.start > name.start)
      .filter((gap) => gap.isBlank || isWritten(gap) || (isInnermost(gap) && gaps.isLast(gap)))
      .filter((gap) => length <= 3 && (!isQueue || isSearched(gap)))
      .flatMap((gap) => {
        const cells = this.writesBeside(gap).flatMap(({ parts: [key] }) =>
          isQueue && types.isNumber(key) ? key.text : [],
        );
        const values = [...new Set([...cells.slice(0, 1), ...gaps.valuesAt(gap)])];
        const counts = isQueue
          ? values.filter((each) => !each.includes('+')).map((each) => `${each} + 1`)
          : gaps.numbersAt(gap).flatMap((each) => (isSearched(gap) ? `${name.text}[${each}] + 1` : []));
        const mixed = values.flatMap((each, at) => [each, ...counts.slice(at, at + 1)]);
        const varying = assignedIn(program, program.around('loop', gap.at)[0].node).map(({ text }) => text);
        const options = Array.from({ length }, (_, index) => {
          const own = seed?.parts[index].text ?? '';
          if (/^(true|false)$/i.test(own)) return [own];
          // If the queue starts with an item such as `(1, 0)`, the 0 is probably the move count. In its place, first
          // try values such as `moves + 1`, built from a variable that the innermost loop does not change.
          if (isQueue && length > 1 && (own || partsOfItem.at(index)?.text) === '0')
            return [...counts.filter((each) => !varying.some((name) => each.split(/\W/).includes(name))), ...values];
          return index > 0 || (isQueue && length > 1) ? [...mixed, ...(isQueue ? [] : ['-1'])] : values;
        });
        // A missing write most likely belongs beside another write, and least likely at the very start of a body.
        const oddness = gap.isBlank || isWritten(gap) ? 0 : gap.previous ? 0.2 : 0.5;
        return gaps.guesses(gap, combinations(options).map(spell), cost + oddness, name);
      });
  }
}

export function missingWrites(program: Program, types: Types, gaps: Gaps, writes: readonly Write[]): Change[] {
  const missing = new MissingWrites(program, types, gaps, writes);
  return [
    ...missing.afterTests(),
    ...missing.forOtherCells(),
    ...missing.ofPairs(),
    ...missing.ofStartValues(),
    ...missing.ofCollections(),
  ];
}
