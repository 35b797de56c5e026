import { endOf } from '../text/spans';
import { lineBefore } from '../text/strings';
import type { Expected, Span } from '../types';

/**
 * A token of any language. `text` is `\n` for a line break, `¤` for a board, `№` for an integer (even in quotes),
 * `""` for a string that is more than one word, `//` for a comment after code, and `✂` where text was left out.
 */
interface CodeToken {
  readonly text: string;
  readonly offset: number;
  readonly end: number;
  /** The value of `№`. */
  readonly number?: Expected;
}

const AFTER_BOARD = 1500;
const BEFORE_BOARD = 500;
const MARKER = String.raw`(?:\/\/+|#+(?![[\w]{4})|--(?= ))`;
const COMMENTED_LINE = new RegExp(String.raw`^\s*${MARKER}`);
/** The groups have no names, which would make it several times slower. `tokenOf` lists them. */
const TOKEN = new RegExp(
  [
    String.raw`(\r\n?|\n)[ \t]*(?:(${MARKER})|\*(?= ))?`,
    String.raw`((?:\/\/|#(?!\[)|--(?= ))[^\r\n]*|\/\*[^\r\n*]{0,80}\*\/)`,
    String.raw`(("""|["'\x60])\s{0,8})(-?\d{1,7})\s{0,8}\5`,
    String.raw`["'](\w{1,30})["']`,
    String.raw`("[^"\r\n{]{0,200}"|'[^'\r\n{]{0,200}')`,
    String.raw`(-?\d{1,7})(?:L|_?i32)?(?!\w|\.\d)`,
    String.raw`[\p{L}\w$]+|[=!]==?|[:<>]=|[-=]>|::|\S`,
  ].join('|'),
  'gu',
);
/** The quotes around a board that is written in a string belong to the board. */
const OPENING_QUOTE = /[rR]?#?["'`]{1,3}\(?\s{0,200}(?:board ?= ?)?$/;
const CLOSING_QUOTE = /^\s{0,200}(?:["'`]{1,3}#?|\)")/;

/** Tokens, and how their brackets nest. */
export class Code {
  readonly tokens: CodeToken[] = [];
  /** By token: the innermost bracket that is open around it, or -1. */
  readonly parents: number[] = [];
  /** By opening bracket: its closing one. */
  readonly closers = new Map<number, number>();
  private open: number[] = [];

  add(token: CodeToken): void {
    const index = this.tokens.push(token) - 1;
    if (token.text === '✂') this.open = [];
    if (')]}'.includes(token.text) && this.open.length > 0) this.closers.set(this.open.pop()!, index);
    this.parents.push(this.open.at(-1) ?? -1);
    if ('([{'.includes(token.text)) this.open.push(index);
  }

  text(index: number): string {
    return this.tokens[index]?.text ?? '✂';
  }
}

function tokenOf(match: RegExpExecArray, base: number): CodeToken {
  const [, lineBreak, , comment, quote = '', , quoted, key, string, integer] = match as (string | undefined)[];
  const offset = base + match.index;
  const end = offset + match[0].length;
  const digits = quoted ?? integer;
  if (digits !== undefined) {
    const number = { moves: Number(digits), span: { offset: offset + quote.length, length: digits.length } };
    return { text: '№', offset, end, number };
  }
  const text = lineBreak ? '\n' : comment ? '//' : key ? `"${key}"` : string ? '""' : match[0];
  return { text, offset, end };
}

/** Each board's token. Commented-out code is kept apart from live code, since they share no variables. */
export function placesInCode(view: string, stretch: Span, boards: readonly Span[]): { code: Code; index: number }[] {
  const live = new Code();
  const commented = new Code();
  let current = COMMENTED_LINE.test(lineBefore(view, stretch.offset) + view.slice(stretch.offset, stretch.offset + 80))
    ? commented
    : live;
  const mark = (code: Code, text: string, offset: number, end = offset): void => code.add({ text, offset, end });
  const read = (start: number, end: number): void => {
    const part = view.slice(start, end);
    TOKEN.lastIndex = 0;
    for (let match = TOKEN.exec(part); match; match = TOKEN.exec(part)) {
      const token = tokenOf(match, start);
      current.add(token);
      if (token.text === '\n') current = match[2] ? commented : live;
    }
  };
  const readGap = (start: number, end: number): void => {
    if (end - start <= AFTER_BOARD + BEFORE_BOARD) return read(start, end);
    // The cut is at a line's end, so that it splits no number.
    read(start, start + AFTER_BOARD - lineBefore(view, start + AFTER_BOARD).length);
    for (const code of [live, commented]) mark(code, '✂', start + AFTER_BOARD);
    return read(end - BEFORE_BOARD, end);
  };

  let done = stretch.offset;
  const places = boards.map((span) => {
    const before = view.slice(Math.max(done, span.offset - 220), span.offset);
    const closing = CLOSING_QUOTE.exec(view.slice(endOf(span), endOf(span) + 210));
    const opening = closing && OPENING_QUOTE.exec(before);
    readGap(done, span.offset - (opening?.[0].length ?? 0));
    done = endOf(span) + (opening ? closing[0].length : 0);
    mark(current, '¤', span.offset, done);
    return { code: current, index: current.tokens.length - 1 };
  });
  readGap(done, endOf(stretch));
  return places;
}
