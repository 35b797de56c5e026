// Guesses at a missing statement, from clues such as a counter that never changes, a function that is never called, or
// an empty body.
import intersection from 'lodash/intersection';
import { PROBLEMS, sizeNear } from '../../../core/problems';
import { type Target, isCalledAsFunction } from '../../../core/target';
import { type TextEdit, contains, replacement } from '../../../core/text';
import type { SyntaxNode } from '../../../source/tree';
import { type Change, Cost, change, needs, withCost } from './change';
import { accessAt, binaryOf, edited, namesIn } from './expressions';
import { type Gap, Gaps, combinations } from './gaps';
import type { CodeLayout } from './layout';
import { missingReads } from './missingReads';
import { missingWrites, writesIn } from './missingWrites';
import type { Declared, Program } from './program';
import { assignedIn, counterOf, siblingsOf, simpleStatementsIn, statementOf } from './statements';
import type { Types } from './types';
import { firstUseOf, unsetVariables } from './variables';

/** Matches `n * n` or `n ** 2`, with or without a final `- 1`. */
const LAST_CELL = /^(\w+) ?\*(\* ?2| ?\1)( ?- ?1)?$/;

function isVaried(node: SyntaxNode | undefined): boolean {
  return node !== undefined && namesIn(node).length > 0;
}

const tokenCache = new WeakMap<SyntaxNode, SyntaxNode[]>();

/** Cached, since every statement is compared with every other. */
function tokensOf(node: SyntaxNode): SyntaxNode[] {
  const tokens =
    tokenCache.get(node) ?? [...node.walk()].filter((each) => each.children.length === 0 && !each.isComment);
  tokenCache.set(node, tokens);
  return tokens;
}

/** Maps `ladder` to `snake`, given `ladder[a]` and `snake[a]`. Undefined if more than names and constants differ. */
function renaming(model: SyntaxNode | undefined, own: SyntaxNode | undefined): Map<string, string> | undefined {
  const [from, to] = [model, own].map((node) => (node ? tokensOf(node) : []));
  const isAlike = from.length > 0 && from.length === to.length && from.every(({ type }, at) => type === to[at].type);
  return isAlike ? new Map(from.map(({ text }, at) => [text, to[at].text] as const).reverse()) : undefined;
}

function renamed(node: SyntaxNode, names: ReadonlyMap<string, string>): TextEdit[] {
  return tokensOf(node).map((token) => replacement(token, names.get(token.text) ?? token.text));
}

class MissingStatements {
  constructor(
    private readonly program: Program,
    private readonly types: Types,
    private readonly gaps: Gaps,
  ) {}

  /** Adds a missing update of a variable: `moves += 1`, `isOdd = not isOdd` or `best = min(best, moves)`. */
  updates(): Change[] {
    const { program, types, gaps } = this;
    const { hasBraces } = program.spelling;
    return this.unchanged().flatMap((declared) => {
      const { name, value } = declared;
      const [text, isTruth] = [name.text, types.kindOf(declared) === 'truth'];
      const isSmall = /^-?[01]$/.test(value?.text ?? '0');
      const isStart = isSmall || /^-?\d{3,}$|inf|max|1e\d/i.test(value?.text ?? '');
      const steers = ({ at }: Gap): boolean =>
        program
          .around('loop', at)
          .flatMap(({ condition, body }) =>
            [condition ?? [], program.all('index', body).map(({ node }) => node)].flat(),
          )
          .some((each) => namesIn(each).includes(text));
      return gaps.all
        .filter((gap) => gap.at.start > name.start && program.visibleAt(gap.at).includes(declared))
        .filter((gap) => gaps.isInLoop(gap) && (gap.isBlank || gaps.isLast(gap) || !gap.previous))
        .flatMap((gap) => {
          const late = gaps.isLast(gap) ? 0 : 0.1;
          if (isTruth)
            return gaps.guesses(gap, [`${text} = ${hasBraces ? '!' : 'not '}${text}`], Cost.likely + late, name);
          const values = isStart && !program.as('loop', gap.body.parent) && gaps.isLast(gap) ? gaps.valuesAt(gap) : [];
          const kept = values
            .filter((each) => each !== text)
            .flatMap((each) => [program.spelling.smaller(text, each), each, `${each} + 1`].slice(Number(isSmall)));
          // A 0 or 1 may also be a flag for the row's direction, and a 1 or -1 the step from one column to the next.
          const turns = isSmall ? [`${text} = -${text}`, `${text} = 1 - ${text}`] : [];
          const steps = isSmall || steers(gap) ? [`${text} += 1`, `${text} -= 1`, ...turns] : [];
          // If the loop tests only this variable, as in `while (size > 0)`, a missing update is very likely.
          const loop = gap.body.parent?.is('while_statement') ? program.as('loop', gap.body.parent) : undefined;
          const cost =
            namesIn(loop?.condition ?? gap.at).join() === text ? Cost.likely : isSmall ? Cost.common : Cost.rare;
          return [
            ...gaps.guesses(gap, steps, cost + late, name),
            ...gaps.guesses(
              gap,
              kept.map((each) => `${text} = ${each}`),
              Cost.usual,
              name,
            ),
          ];
        });
    });
  }

  /**
   * Gives a variable a first value, from the input or by an assignment. It applies to an `int to;` that is used before
   * it is set, and to an `int to = 0;` that is never set again.
   */
  firstValues(): Change[] {
    const { program, gaps, types } = this;
    const zeros = this.unchanged().filter(({ value }) => (value?.text ?? '0') === '0');
    const unset = intersection(this.variables(), [...zeros, ...unsetVariables(program)]);
    return unset.flatMap((declared) => {
      const { name, scope } = declared;
      // A variable declared as `int to = 0;` may be meant to stay 0, so changes that set it are tried later.
      const doubt = declared.value ? 1 : 0;
      const together = unset.filter((other) => other.name.parent === name.parent).map((other) => other.name.text);
      const reading = program.spelling.read?.(together, program.solution) ?? [];
      const peeks = program.all('operation').flatMap(({ node, does, item, container }) => {
        const code = `${name.text} = ${container?.text}.${program.solution.mentions('top') ? 'top' : 'front'}()`;
        const gap = does === 'take' && item && node.start > name.start ? gaps.before(node).at(0) : undefined;
        return gap && program.visibleAt(gap.at).includes(declared)
          ? gaps.guesses(gap, [code], Cost.likely - 0.5 + doubt, name)
          : [];
      });
      const inMain = gaps.all.filter(
        ({ body, at }) =>
          program.as('function', body.parent)?.name === 'main' &&
          !program.all('loop', body).some(({ node }) => node.start < at.start),
      );
      // A field or global may first appear in a helper that runs later, so take its first use in each function.
      const bodies = scope ? [scope] : program.all('function').map(({ body }) => body);
      const uses = bodies.map((body) => firstUseOf(program, declared, body));
      const before = uses.map((each) => (each ? gaps.before(each).filter(({ at }) => at.start > name.start) : []));
      const near = before.flatMap((each) => each.slice(0, 2));
      return [
        ...peeks,
        ...(doubt ? [] : before.flatMap((each) => each.slice(-1))).flatMap((gap) =>
          gaps.guesses(gap, [`${name.text} = 1`, `${name.text} = 0`], Cost.likely, name),
        ),
        ...[...(scope ? [] : inMain.reverse()), ...near].flatMap((gap) =>
          gaps.guesses(gap, [reading].flat(), Cost.likely + doubt, name),
        ),
        ...near.flatMap((gap) => {
          const [numbers, values] = [gaps.numbersAt(gap), gaps.valuesAt(gap)];
          const sums = numbers.flatMap((one, at) => numbers.slice(0, at).map((other) => `${one} + ${other}`));
          const sides = types.tablesAt(gap.at, 2).map((table) => program.spelling.length(table));
          const codes = [...sides, ...values, ...sums].flatMap((each) =>
            each.split(/\W/).includes(name.text) ? [] : `${name.text} = ${each}`,
          );
          return gaps.guesses(gap, codes, Cost.usual + doubt, name);
        }),
      ];
    });
  }

  /** Fills an empty body, as in `if (jump[to] != 0) {}`. */
  blanks(): Change[] {
    const { program, gaps } = this;
    return gaps.all
      .filter(({ isBlank, body }) => isBlank && !program.as('function', body.parent))
      .flatMap((gap) => {
        const [numbers, values] = [gaps.numbersAt(gap), gaps.valuesAt(gap)];
        const branch = program.around('branch', gap.at).at(0);
        const lookups = (branch ? program.all('operation', branch.condition) : []).flatMap(({ node, does }) => {
          const access = does === 'contains' ? accessAt(program, node) : undefined;
          return access ? program.spelling.lookUp(access.name, access.key.text) : [];
        });
        const exits = gaps.isInLoop(gap) && !gap.next ? ['continue', 'break'] : [];
        const answers = (gap.next ? [] : program.around('function', gap.at).slice(0, 1)).flatMap(({ isVoid }) =>
          isVoid ? ['return'] : gaps.countsAt(gap).map((each) => `return ${each}`),
        );
        const variables = numbers.filter((name) => !this.types.isConstant(name, gap.at));
        const steps = variables.flatMap((name) => [`${name} += 1`, `${name} -= 1`]);
        const assignments = combinations([variables, [...lookups, ...values]]).flatMap(([name, value]) =>
          name === value ? [] : `${name} = ${value}`,
        );
        const mirrors = combinations([variables, numbers]).flatMap(([name, side]) =>
          name === side ? [] : `${name} = ${side} - 1 - ${name}`,
        );
        const copies = simpleStatementsIn(program).map(({ text }) => text.replace(/;$/, ''));
        const loop = program.as('loop', gap.body.parent);
        const counter = loop && counterOf(loop);
        const starts = counter ? [...this.types.macrosAt(gap.at), ...numbers, '-1', program.spelling.infinity] : [];
        const tables = this.types.tablesAt(gap.at, 1);
        const fills = starts.flatMap((each) => tables.map((table) => `${table}[${counter}] = ${each}`));
        return [
          exits,
          fills,
          branch ? this.turnedRows(branch.node) : [],
          steps,
          assignments,
          mirrors,
          answers,
          copies,
        ].flatMap((codes) => gaps.guesses(gap, codes, Cost.rare, branch?.node ?? gap.at));
      });
  }

  /**
   * Copies a statement to a place with similar neighbours. If `cin >> a >> b;` comes before `ladder[a] = b;`, it is
   * also tried before `snake[a] = b;`.
   */
  twinStatements(): Change[] {
    const { program, gaps, types } = this;
    const headerOf = ({ parent }: SyntaxNode): SyntaxNode | undefined => {
      const owner = parent?.is('else_clause') ? parent.parent : parent;
      const loop = program.as('loop', owner);
      return program.as('branch', owner)?.condition ?? loop?.condition ?? loop?.iterable;
    };
    const models = simpleStatementsIn(program);
    return gaps.all.flatMap((gap) =>
      models.flatMap((model) => {
        const { parts = [] } = model.parent ?? {};
        const [previous, next] = [-1, 1].map((step): SyntaxNode | undefined => parts[parts.indexOf(model) + step]);
        if (model.parent === gap.body || gap.body.parts.some((each) => renaming(model, each))) return [];
        const header = model.parent && renaming(headerOf(model.parent), headerOf(gap.body));
        const likenesses = [
          previous || gap.previous ? renaming(previous, gap.previous) : header,
          next || gap.next ? renaming(next, gap.next) : header,
        ].filter((each) => each !== undefined);
        if (likenesses.length === 0) return [];
        const names = new Map([header ?? [], ...likenesses].flatMap((each) => [...each]));
        const keepsKinds = namesIn(model).every(
          (name) => types.kindOfName(name, model) === types.kindOfName(names.get(name) ?? name, gap.at),
        );
        if (program.isTyped && !keepsKinds) return [];
        const codes = [edited(model, renamed(model, names)), model.text].map((code) => code.replace(/;$/, ''));
        return gaps.guesses(gap, codes, likenesses.length > 1 ? Cost.usual : Cost.rare);
      }),
    );
  }

  /** Adds `queue.pop()` after `queue.front()`, where nothing removes from the queue. */
  takes(): Change[] {
    const { program, gaps } = this;
    const operations = program.all('operation');
    const peek = operations.findLast(
      ({ does, container }) =>
        does === 'peek' &&
        !operations.some((other) => other.does === 'take' && other.container?.text === container?.text),
    );
    const gap = peek && gaps.all.find(({ previous }) => previous === statementOf(peek.node));
    const { type = '' } = program.declarations.find(({ name }) => name.text === peek?.container?.text) ?? {};
    const method = /^(std::)?deque/.test(type) ? 'pop_front' : /^[A-Z]/.test(type) ? 'poll' : 'pop';
    return gap && !/^(std::)?vector/.test(type)
      ? gaps.guesses(gap, [`${peek.container?.text}.${method}()`], Cost.likely, peek.node)
      : [];
  }

  /** Adds a call to an unused function. Later places come first, as the call must usually follow reading the input. */
  calls(target: Target): Change[] {
    const { program, gaps } = this;
    const starts = ['main', ...(PROBLEMS[target.problem].entry?.names ?? [])];
    const isUnused = (name = ''): boolean =>
      !starts.includes(name) &&
      /^[a-zA-Z]/.test(name) &&
      !program.solution.tokens.some(
        (token) =>
          token.text === name &&
          !program.around('function', token).some((each) => each.name === name) &&
          !program.declarations.some((each) => each.name === token),
      );
    const isOutermost = ({ body }: Gap): boolean =>
      body.parent ? starts.includes(program.as('function', body.parent)?.name ?? '') : !isCalledAsFunction(target);
    const places = gaps.all.filter((gap) => gap.isBlank || isOutermost(gap)).reverse();
    return program.all('function').flatMap(({ node, name, parameters }) => {
      if (!isUnused(name) || parameters.length > 4) return [];
      const own = parameters.map(({ text }) => text).filter((text) => text !== 'self');
      const callee = `${own.length < parameters.length ? 'self.' : ''}${name}`;
      return places.flatMap((gap, index) => {
        const known = program.visibleAt(gap.at).map((each) => each.name.text);
        const lists = combinations(own.map((each) => (known.includes(each) ? [each] : ['1', '0'])));
        const codes = contains(node, gap.at) ? [] : lists.map((list) => `${callee}(${list.join(', ')})`);
        return gaps.guesses(gap, codes, Cost.likely + index / 50, node);
      });
    });
  }

  /** Adds a print of the answer to a program that prints nothing, or only constants. */
  prints(target: Target): Change[] {
    const { program, gaps, types } = this;
    if (program.prints().some(({ items }) => items.some(isVaried))) return [];
    const { cells } = sizeNear(PROBLEMS[target.problem], Infinity);
    const print = (value: string): string => program.spelling.print(value, program.solution);
    const answering = program
      .all('function')
      .filter(({ body }) => program.all('return', body).some(({ value }) => isVaried(value)));
    // Print the result of a bare call such as `bfs(1)`, where `print(bfs(1))` was meant.
    const unprinted = program.all('call').flatMap(({ node, name }) => {
      if (!node.parent?.is('expression_statement') || !answering.some((each) => each.name === name)) return [];
      const why = needs(program.lineOf(node), node.text, print(node.text));
      return withCost(Cost.likely - 0.5, change(why, replacement(node, print(node.text))));
    });
    const results = answering.flatMap(({ name, parameters }) =>
      name === 'main' || parameters.length > 1 ? [] : `${name}(${parameters.length > 0 ? 1 : ''})`,
    );
    const added = gaps.all
      .filter((gap) => gap.isBlank || (gaps.isLast(gap) && (gap.next ?? !gaps.isInLoop(gap))))
      .reverse()
      .flatMap((gap) => {
        const ofGoal = types.tablesAt(gap.at, 1).map((name) => `${name}[${cells}]`);
        const values = gaps.isInLoop(gap)
          ? [...gaps.countsAt(gap), ...ofGoal]
          : [...ofGoal, ...gaps.countsAt(gap), ...results];
        return gaps.guesses(gap, values.map(print), Cost.likely);
      });
    return [...unprinted, ...added];
  }

  /** Adds `if (cell == n * n) return moves;` to a solution function that returns only constants, such as -1. */
  goalTests(target: Target): Change[] {
    const { program, gaps, types } = this;
    const names = PROBLEMS[target.problem].entry?.names ?? [];
    const entry = program
      .all('function')
      .find(({ name = '', node }) => names.includes(name) || names.includes(node.parent?.parts[0].text ?? ''));
    const own = program.all('return', entry?.node).filter(({ node }) => program.around('function', node)[0] === entry);
    if (!entry || own.some(({ value }) => isVaried(value))) return [];
    const squares = program.nodes.filter((node) => binaryOf(node) && LAST_CELL.test(node.text));
    const goals = new Set(squares.map((node) => (program.as('assignment', node.parent)?.targets[0] ?? node).text));
    const isBarePop = ({ parts }: SyntaxNode): boolean => program.as('operation', parts.at(0))?.does === 'take';
    return gaps.all.flatMap((gap) => {
      if (!gaps.isInLoop(gap) || !contains(entry.node, gap.at) || !gap.next || !gap.previous) return [];
      // In C++ the test comes after both `cell = queue.front();` and `queue.pop();`.
      if (isBarePop(gap.next)) return [];
      const taking = isBarePop(gap.previous)
        ? siblingsOf(gap.previous).filter(({ end }) => end < gap.at.start)
        : [gap.previous];
      const tests = taking
        .flatMap((each) => assignedIn(program, each))
        .filter(({ text }) => types.kindOfName(text, gap.at) === 'number')
        .flatMap(({ text }) => [...goals].map((goal) => `${text} == ${goal}`))
        .map((test) => (program.spelling.hasBraces ? `if (${test})` : `if ${test}:`));
      const codes = gaps.countsAt(gap).flatMap((value) => tests.map((test) => `${test} return ${value}`));
      return gaps.guesses(gap, codes, Cost.common, entry.node);
    });
  }

  /** Copies the Python statements in `code` with their row turned round: `cells += row` gives `cells += row[::-1]`. */
  private turnedRows(code: SyntaxNode): string[] {
    const { program } = this;
    return (program.spelling.hasBraces ? [] : code.findAll('expression_statement')).flatMap((statement) => {
      const [expression] = statement.parts;
      const row = expression.field('right') ?? expression.field('arguments')?.parts.at(0);
      const plain = row?.text.replace(/^reversed\((.*)\)$|^(.*)\[::-1]$/, '$1$2');
      return row ? edited(statement, [replacement(row, plain === row.text ? `${plain}[::-1]` : `${plain}`)]) : [];
    });
  }

  /** The numeric and boolean variables, other than constants, parameters and loop variables. */
  private variables(): Declared[] {
    const { program, types } = this;
    return program.declarations.filter((declared) => {
      const { name } = declared;
      const isOfLoop = program.around('loop', name).some(({ target }) => target && contains(target, name));
      const isGiven =
        isOfLoop || /param|pattern|binding|for/.test(name.parent?.type ?? '') || types.isConstant(name.text, name);
      return !isGiven && ['number', 'truth'].includes(types.kindOf(declared));
    });
  }

  /** The variables that keep their first value for the whole run. */
  private unchanged(): Declared[] {
    const { program } = this;
    const targets = [...assignedIn(program, program.root), ...program.all('address').map(({ place }) => place)];
    const keeps = (target: SyntaxNode, { name, value }: Declared): boolean => {
      const assigned = program.as('assignment', target.parent);
      const isFlagAgain = /^(true|false)$/i.test(value?.text ?? '') && assigned?.value?.text === value?.text;
      return isFlagAgain || (target === name && value !== undefined);
    };
    return this.variables().filter((declared) =>
      targets.every((target) => target.text !== declared.name.text || keeps(target, declared)),
    );
  }
}

export function missingStatements(program: Program, layout: CodeLayout, types: Types, target: Target): Change[] {
  const gaps = new Gaps(program, layout, types);
  const writes = writesIn(program);
  const missing = new MissingStatements(program, types, gaps);
  return [
    ...missing.takes(),
    ...missing.twinStatements(),
    ...missing.blanks(),
    ...missing.updates(),
    ...missing.firstValues(),
    ...missing.calls(target),
    ...(isCalledAsFunction(target) ? missing.goalTests(target) : missing.prints(target)),
    ...missingWrites(program, types, gaps, writes),
    ...missingReads(program, layout, types, writes),
  ];
}
