import { lineBefore, matchAt } from '../text/strings';
import type { Span } from '../types';
import { NOT_AN_INTEGER, entryValue } from './scanned';

/** `[` and `]` stand for the matrix's own kind of bracket, `n` for an integer, and `?` for anything else. */
type TokenKind = '[' | ']' | ',' | 'n' | '?';

export interface MatrixToken extends Span {
  readonly kind: TokenKind;
  readonly value: number;
}

export const CLOSERS: Readonly<Record<string, string>> = { '[': ']', '{': '}', '(': ')' };

/** A remark's marker counts only with space around it and no row after it, since a slip may be `#` too. */
const SPACE_OR_REMARK = String.raw`\s|(?<=\s)(?:\/\/|#) (?![ \t]*[[{] ?-?\d)[^\r\n]*|\/\*[^]{0,200}?\*\/`;
const LINE_MARKER = String.raw`[ \t]*(?:\/\/+|#+|\*|>|-(?= ))`;
const TRIVIA = new RegExp(`(?:${SPACE_OR_REMARK}){0,400}`, 'y');
const TRIVIA_WITH_MARKERS = new RegExp(String.raw`(?:[\r\n]${LINE_MARKER}|${SPACE_OR_REMARK}){0,400}`, 'y');
const MARKED_LINE = new RegExp(`^${LINE_MARKER}`);
const TOKEN = /(?:new ?\w{0,9}\[\] ?|\[\]int|[A-Za-z][\w.!]{2,20})?([[{(])|[\]}),]|[^\s[\]{}(),]{1,20}/y;

/** The tokens from an opening bracket on, whatever their order. They are read as they are asked for. */
export class MatrixTokens {
  private readonly tokens: MatrixToken[] = [];
  private readonly trivia: RegExp;
  private end: number;

  constructor(
    readonly text: string,
    readonly start: number,
  ) {
    this.end = start;
    this.trivia = MARKED_LINE.test(lineBefore(text, start)) ? TRIVIA_WITH_MARKERS : TRIVIA;
  }

  at(index: number): MatrixToken {
    while (index >= this.tokens.length) this.tokens.push(this.next());
    return this.tokens[index];
  }

  slice(first: number, end: number): MatrixToken[] {
    this.at(end);
    return this.tokens.slice(first, end);
  }

  /** At the end of the text it is an empty `?`. */
  private next(): MatrixToken {
    const { text, start } = this;
    const offset = this.end + matchAt(this.trivia, text, this.end)![0].length;
    const [written, opener] = matchAt(TOKEN, text, offset) ?? [''];
    this.end = offset + written.length;
    const value = entryValue(written);
    let kind: TokenKind = value === NOT_AN_INTEGER ? '?' : 'n';
    if (opener === text[start]) kind = '[';
    else if (written === CLOSERS[text[start]]) kind = ']';
    else if (written === ',') kind = ',';
    return { kind, value, offset, length: written.length };
  }
}
