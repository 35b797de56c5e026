// A list of pairs in brackets, in a problem's description, JSON or code: `[3, 22, 5, 8]` or `{{3, 22}, {5, 8}}`.
import chunk from 'lodash/chunk';
import range from 'lodash/range';
import { type Span, textIn } from '../../core/text';
import { errorAt } from '../faults';
import { NOT_AN_INTEGER, entryValue } from '../matrix/scanned';
import { CONSTRUCTOR, MatrixScanner, WRAPPERS, closerFor } from '../matrix/scanner';
import { matchAt } from '../text/strings';
import type { Token } from '../types';
import { type CheckedList, NOT_A_PAIR, toPair } from './board';

export interface ListLiteral extends CheckedList {
  /** The entries that do not even start like a number, such as `null` or a variable. */
  readonly words: readonly string[];
}

/** One item of a list, which should be a pair. Its span includes any constructor and brackets: `Pair(3, 22)`. */
interface Item extends Span {
  readonly tokens: readonly Token[];
}

export function tokenIn(text: string, span: Span): Token {
  const value = entryValue(textIn(text, span));
  return { ...span, value: value === NOT_AN_INTEGER ? NaN : value };
}

/** A nested list is a matrix of two columns, and a flat one is a single row, so the matrix scanner reads both. */
export class ListScanner extends MatrixScanner {
  protected override readonly longestSide = Infinity;

  /** Reads the list that begins at `start`. Afterwards, `ending` tells whether its closing bracket was there. */
  listAt(start: number, kind: 'nested' | 'flat'): ListLiteral | undefined {
    this.reset(start);
    this.ending = 'closed';
    const items = kind === 'flat' ? this.scanFlat() : this.scanNested(0);
    if (!items) return undefined;
    const mistyped = items.flatMap(({ tokens }) => tokens).filter(({ value }) => Number.isNaN(value));
    return {
      anchor: { start, end: this.end },
      items: kind,
      pairs: items.flatMap(({ tokens, ...span }) => (tokens.length === 2 ? { ...toPair(tokens), ...span } : [])),
      faults: items.flatMap((item) => (item.tokens.length === 2 ? [] : errorAt(item, NOT_A_PAIR))),
      words: mistyped.map((token) => textIn(this.text, token)).filter((word) => !/^(?:[+-]?\d|,)/.test(word)),
    };
  }

  /** Skips white space, comments and commas from `offset`, inside the bracket at `opening`. Returns the new offset. */
  afterGap(opening: number, offset: number): number {
    this.reset(opening);
    this.end = offset;
    this.skipSeparator();
    return this.end;
  }

  /** A comma that stands where a number should, as in `[3, , 5, 8]`, is taken for a mistyped entry. */
  protected override scanEntry(): boolean {
    if (this.text[this.end] !== ',') return super.scanEntry();
    this.addEntry(NOT_AN_INTEGER, this.end, this.end + 1);
    return true;
  }

  private skipSeparator(): void {
    do this.skipTrivia();
    while (this.skip(/,/y));
  }

  private scanItem(): Item | undefined {
    const { end: start, count: first } = this;
    if (!this.scanRow(this.text.charCodeAt(start))) return undefined;
    const tokens = range(first, this.count).map((index) => ({
      ...this.entrySpan(index),
      value: this.values[index] === NOT_AN_INTEGER ? NaN : this.values[index],
    }));
    return { start, end: this.end, tokens };
  }

  private scanFlat(): Item[] | undefined {
    const row = this.scanItem();
    return row && chunk(row.tokens, 2).map((tokens) => ({ start: tokens[0].start, end: tokens.at(-1)!.end, tokens }));
  }

  /** The list may be wrapped in calls, as in `np.array([[3, 22], [5, 8]])`. */
  private scanNested(wrappers: number): Item[] | undefined {
    if (!this.skip(CONSTRUCTOR)) return undefined;
    const bracket = this.end;
    const items = this.scanItems();
    if (items || this.text[bracket] !== '(' || wrappers === WRAPPERS) return items;
    this.end = bracket + 1;
    const wrapped = this.scanNested(wrappers + 1);
    return this.skip(/\s{0,80}\)/y) ? wrapped : undefined;
  }

  private scanItems(): Item[] | undefined {
    const closer = closerFor(this.text.charCodeAt(this.end++));
    const items: Item[] = [];
    for (this.skipTrivia(); this.text.charCodeAt(this.end) !== closer; this.skipSeparator()) {
      const next = this.text.charAt(this.end);
      const item = this.scanItem();
      if (!item) return this.endWithoutBracket(items, next);
      items.push(item);
    }
    this.end++;
    return items;
  }

  /**
   * Accepts a list that lacks its closing bracket, as InterviewBit's example does. The list must clearly be over: its
   * last item ends a line, and what comes `next` is a word, a backtick or the end of the text.
   */
  private endWithoutBracket(items: Item[], next: string): Item[] | undefined {
    const end = items.at(-1)?.end;
    if (end === undefined || !matchAt(/[ \t]*(?![^\r\n])/y, this.text, end) || /[^\p{L}`]/u.test(next))
      return undefined;
    [this.end, this.ending] = [end, 'broken off'];
    return items;
  }
}
