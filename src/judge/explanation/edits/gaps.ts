// The places where a statement could be missing, and the values that it could use there.
import { message } from '../../../core/message';
import { type TextEdit, contains, replacement } from '../../../core/text';
import { SyntaxNode } from '../../../source/tree';
import { type Change, change, withCost } from './change';
import { binaryOf, isLookup } from './expressions';
import type { CodeLayout } from './layout';
import { isRead } from './numbers';
import type { Program } from './program';
import { counterOf, isBlock, isExit } from './statements';
import type { Types } from './types';

/** Guesses use only this many of the nearest variables and expressions, since a farther one is seldom needed. */
const MOST_NEAR = 6;
const MOST_GUESSES = 60;
/**
 * Adjustments to the cost of a guessed statement. Each guess costs `aGuess` more than the one before it, and any guess
 * for an empty body costs `blank` less.
 */
const COST = { aGuess: 0.05, blank: 1.2 };

export interface Gap {
  /** A zero-length node at the gap, used to look up what is in scope there. It has a neighbouring statement's line. */
  readonly at: SyntaxNode;
  readonly body: SyntaxNode;
  readonly previous?: SyntaxNode;
  readonly next?: SyntaxNode;
  /** Whether the author left a visible hole here: an empty `{}`, or a `pass`, which `fill` replaces. */
  readonly isBlank: boolean;
  fill(code: string): TextEdit[];
}

/** Every way to pick one text from each list. Picks from the fronts of the lists come first. */
export function combinations(options: readonly (readonly string[])[]): string[][] {
  return options
    .reduce<{ picks: string[]; rank: number }[]>(
      (all, next) =>
        all.flatMap(({ picks, rank }) => next.map((each, at) => ({ picks: [...picks, each], rank: rank + at }))),
      [{ picks: [], rank: 0 }],
    )
    .sort((a, b) => a.rank - b.rank)
    .map(({ picks }) => picks);
}

function gapsOf(body: SyntaxNode, program: Program, layout: CodeLayout): Gap[] {
  const gap = (offset: number, line: number, rest: Omit<Gap, 'at' | 'body'>): Gap => ({
    at: new SyntaxNode('', 'gap', true, offset, offset, line, body),
    body,
    ...rest,
  });
  const { parts } = body;
  if (parts.length === 0)
    return [gap(body.start + 1, body.line, { isBlank: true, fill: (code) => layout.intoEmpty(body, code) })];
  const isPass = (node?: SyntaxNode): boolean => node?.is('pass_statement') ?? false;
  return [...parts, undefined].flatMap((next, index) => {
    const previous = index > 0 ? parts[index - 1] : undefined;
    if (next && isPass(next)) {
      const fill = (code: string): TextEdit[] => [replacement(next, code)];
      return gap(next.start, next.line, { previous, next: parts.at(index + 1), isBlank: true, fill });
    }
    if (isPass(previous) || isExit(previous)) return [];
    const isAfter = previous && (!next || !previous.text.includes('\n'));
    const neighbour = isAfter ? previous : (next ?? body);
    const fill = (code: string): TextEdit[] =>
      layout[isAfter ? 'after' : 'before'](neighbour, [layout.statement(code)]);
    const offset = isAfter ? neighbour.end : neighbour.start;
    return gap(offset, program.lineAt(offset), { previous, next, isBlank: false, fill });
  });
}

export class Gaps {
  /** In the order of the text. */
  readonly all: readonly Gap[];

  constructor(
    private readonly program: Program,
    layout: CodeLayout,
    private readonly types: Types,
  ) {
    const holdsCode = (node: SyntaxNode): boolean =>
      isBlock(node) && (node.parent ? !node.parent.is('class_definition', 'switch_statement') : !program.isTyped);
    this.all = program.nodes
      .filter(holdsCode)
      .flatMap((body) => gapsOf(body, program, layout))
      .sort((a, b) => a.at.start - b.at.start);
  }

  /**
   * Makes one change for each of the first `MOST_GUESSES` statements in `codes`, which inserts that statement at `gap`.
   * `codes` must be sorted likeliest first. `about` is the existing code that suggests that a statement is missing.
   */
  guesses(gap: Gap, codes: readonly string[], cost: number, about = gap.at): Change[] {
    const line = this.program.lineOf(gap.at);
    return [...new Set(codes)].slice(0, MOST_GUESSES).flatMap((code, index) => {
      const changes = change(message('A statement is missing at line {0}: `{1}`.', line, code), gap.fill(code));
      return withCost(cost + index * COST.aGuess - (gap.isBlank ? COST.blank : 0), changes, { about: [about] });
    });
  }

  /** Expressions that may be the count of moves here: each nearby value, and that value plus 1. */
  countsAt(gap: Gap): string[] {
    return this.valuesAt(gap).flatMap((each) => [each, `${each} + 1`]);
  }

  isInLoop({ at }: Gap): boolean {
    return this.program.around('loop', at).length > 0;
  }

  /** Whether the gap ends its body, or stands right before a final `continue`, `break` or `return`. */
  isLast({ next }: Gap): boolean {
    return !next || isExit(next);
  }

  /** The places to insert a statement just before each statement that contains `node`, the innermost first. */
  before(node: SyntaxNode): Gap[] {
    return this.all.filter(({ next }) => next && contains(next, node)).reverse();
  }

  /** Up to `MOST_NEAR` numeric variables in scope at the gap, the most recently mentioned first. */
  numbersAt({ at }: Gap): string[] {
    const mentions = this.program.all('name').filter(({ node }) => node.end <= at.start);
    const lastMention = (name: string): number => mentions.findLastIndex(({ node }) => node.text === name);
    return this.types
      .variablesAt(at, 'number')
      .sort((a, b) => lastMention(b) - lastMention(a))
      .slice(0, MOST_NEAR);
  }

  /** The numeric variables nearest to `gap`, interleaved with the nearest numeric expressions, such as `jump[to]`. */
  valuesAt(gap: Gap): string[] {
    const { program, types } = this;
    const { at, body } = gap;
    const numbers = this.numbersAt(gap);
    const around = program.around('loop', at).at(-1)?.node ?? body;
    const known = new Set(program.visibleAt(at).map(({ name }) => name.text));
    const isUnknown = ({ text, fieldName }: SyntaxNode): boolean =>
      fieldName !== 'field' && !known.has(text) && program.declarations.some(({ name }) => name.text === text);
    const distance = ({ start }: SyntaxNode): number => Math.abs(start - at.start);
    const written = [...around.walk()]
      .filter((node) => isLookup(program, node) || (program.as('member', node) ?? binaryOf(node, '+')) !== undefined)
      .filter((node) => types.isNumber(node) && isRead(program, node) && !node.findAll('identifier').some(isUnknown))
      .sort((a, b) => distance(a) - distance(b))
      .map(({ text }) => text);
    // Inside two nested loops, offer `board[i][j]` even if the code never mentions it. The missing statement may have
    // been the only one that read the board.
    const counters = program.around('loop', at).flatMap((loop) => counterOf(loop) ?? []);
    const entries =
      counters.length > 1 ? types.tablesAt(at, 2).map((name) => `${name}[${counters[1]}][${counters[0]}]`) : [];
    const others = [...new Set([...entries, ...written])].slice(0, MOST_NEAR);
    return Array.from({ length: MOST_NEAR }, (_, index) => [numbers.at(index) ?? [], others.at(index) ?? []]).flat(2);
  }
}
