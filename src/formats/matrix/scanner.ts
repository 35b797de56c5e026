// Reads matrices in brackets, as any language writes them. It compares character codes for speed, as files can be huge.
import { MAX_SIDE } from '../limits';
import { lineBefore, matchAt } from '../text/strings';
import { HUGE, ScannedMatrix, entryValue } from './scanned';

/** What may come before a list's bracket: `new int[]`, `vec!`, `[]int`, `new ArrayList<>`, `Arrays.asList`. */
export const CONSTRUCTOR =
  /(?:new +)?[&@#']?(?:(?:\[\d{0,4}\]){1,2}(?=[a-z]))?(?:[A-Za-z][\w.:!]{0,40}(?:<[\w<>:, ]{0,30}>)?(?: ?(?:\[\d{0,4}\]){1,2}(?=\s{0,40}\{)|\(\)(?=\s{0,40}\{))?|\[\](?=\s{0,40}\{))?\s{0,40}(?=[[{(])/y;
/** What may follow a row's bracket: `.to_vec()`. */
const CONVERSION = /(?:\.\w{1,20}\(\)){1,3}| as &\[\w{1,5}\]/y;
const ENTRY = /"[^"\s[\\,]{0,20}"|[\w.+"'…-]{1,400}/y;
const COMMENT = /(?:\/\/|#(?![[(])|--(?!\d)|;;|%)[^\r\n]*|\/\*[^]{0,2000}?\*\//y;
/** The marker that starts each line of a comment, a quotation or a doctest. */
const LINE_PREFIX = /(?:\/\/[/!]?|#+|--(?!\d)|;+|%+|\*(?!\/)|>+|\.\.\.(?= +\[))(?:[ \t]{1,8}[*>](?!\/))?/y;
const WRAPPED_DIGITS = /\r?\n(?:\/\/|#)(\d{1,3})(?=[,\]])/y;
const CLOSED_STRING_OR_COMMENT = /"[^"]*"|\/\*.*?\*\//g;
/** What shows that the matrix goes on after a row: `...`, `+ rest`, a variable, or another row. */
export const MORE_ROWS = /\s{0,200}(?:,\s{0,200})?(?:\.\.|…|[+*] ?[a-z_[]|[a-z_]\w{1,40}\s{0,200}\]|[[{]\s{0,8}-?\d)/y;
/** What may separate rows that have no outer bracket: a comma, comments, or a YAML or Markdown list's dash. */
const BETWEEN_LOOSE_ROWS = /[ \t]*,?[ \t]*(?:(?:\/\/|#) [^\r\n]*)?(?:[\r\n][\s/#*>]{0,200}(?:- )?)?/y;
const BLANK_LINE = /(?:\n|\r(?!\n))[ \t/#*>]*[\r\n]/;

const TAB = 9;
const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;
const SPACE = 32;
const OPEN_PARENTHESIS = 40;
const CLOSE_PARENTHESIS = 41;
const COMMA = 44;
const MINUS = 45;
const ZERO = 48;
const NINE = 57;
const OPEN_BRACKET = 91;
const CLOSE_BRACKET = 93;
const OPEN_BRACE = 123;
const CLOSE_BRACE = 125;

/** How many extra calls may wrap a list: `new ArrayList<>(List.of(-1, 3))` has one. */
export const WRAPPERS = 2;

export function closerFor(code: number): number | undefined {
  if (code === OPEN_BRACKET) return CLOSE_BRACKET;
  if (code === OPEN_BRACE) return CLOSE_BRACE;
  return code === OPEN_PARENTHESIS ? CLOSE_PARENTHESIS : undefined;
}

function isDigit(code: number): boolean {
  return code >= ZERO && code <= NINE;
}

/** Reads a list of lists of integers, from its outer bracket on. */
export class MatrixScanner extends ScannedMatrix {
  /** The most rows, and the most entries in a row, that are read. */
  protected readonly longestSide: number = MAX_SIDE;
  protected sawComma = false;
  private openingLine: string | undefined;

  override scan(start: number): void {
    this.reset(start);
    this.end++;
    const closer = closerFor(this.text.charCodeAt(start));
    let next = this.skipTrivia();
    while (next !== closer) {
      if (!this.scanRow(next)) return;
      next = this.skipTrivia();
      if (next === COMMA) next = this.stepAndSkipTrivia();
    }
    if (!this.sawComma) this.entryWithoutComma = -1;
    this.ending = 'closed';
    this.end++;
  }

  protected override reset(start: number): void {
    super.reset(start);
    this.sawComma = false;
    this.openingLine = undefined;
  }

  protected scanRow(first: number): boolean {
    const wrappers = first === OPEN_BRACE || this.isBareBracket(first) ? 0 : this.skipConstructors();
    const closer = closerFor(this.text.charCodeAt(this.end));
    if (closer === undefined) return false;
    const start = this.end++;
    const before = this.count;
    if (!this.scanEntries(closer)) return false;
    if (this.rowCount === this.longestSide) return this.giveUp();
    this.addRow(this.count - before, start, ++this.end);
    if (wrappers === 0 && this.text.charCodeAt(this.end) === COMMA) return true;
    this.skip(CONVERSION);
    for (let open = wrappers; open > 0; open--) {
      if (this.skipTrivia() !== CLOSE_PARENTHESIS) return false;
      this.end++;
    }
    return true;
  }

  /** Whether the row starts with `[-`, as most do. If so, there is no need to look for a type such as Go's `[]int`. */
  private isBareBracket(code: number): boolean {
    return code === OPEN_BRACKET && this.text.charCodeAt(this.end + 1) === MINUS;
  }

  /**
   * Skips to the bracket that holds the entries, and returns how many outer calls it passed. In `f(List.of(-1, 3))` it
   * stops at the `(` of `List.of`, and returns 1 for `f`.
   */
  private skipConstructors(): number {
    this.skip(CONSTRUCTOR);
    for (let wrappers = 0; ; wrappers++) {
      const bracket = this.end;
      if (wrappers === WRAPPERS || this.text.charCodeAt(bracket) !== OPEN_PARENTHESIS) return wrappers;
      this.end++;
      if (!this.skip(CONSTRUCTOR)) {
        this.end = bracket;
        return wrappers;
      }
    }
  }

  private scanEntries(closer: number): boolean {
    const limit = this.count + this.longestSide;
    for (;;) {
      this.scanPlainEntries(limit);
      if (this.skipTrivia() === closer) return true;
      if (this.count === limit) return this.giveUp();
      if (!this.scanEntry()) return false;
      const next = this.skipTrivia();
      if (next === closer) return true;
      if (next === COMMA) {
        this.sawComma = true;
        this.end++;
      } else if (this.entryWithoutComma < 0) {
        this.entryWithoutComma = this.count;
      }
    }
  }

  /** The fast path, for integers directly followed by a comma. It leaves anything else to `scanEntry`. */
  private scanPlainEntries(limit: number): void {
    const { text, values, entryStarts, entryEnds } = this;
    const room = Math.min(limit, values.length);
    let { count, end: done } = this;
    while (count < room) {
      let at = done;
      let code = text.charCodeAt(at);
      while (code === SPACE) code = text.charCodeAt(++at);
      const start = at;
      const negative = code === MINUS;
      if (negative) code = text.charCodeAt(++at);
      if (!isDigit(code)) break;
      let value = 0;
      for (; isDigit(code) && value < HUGE; code = text.charCodeAt(++at)) value = value * 10 + code - ZERO;
      if (code !== COMMA) break;
      values[count] = negative ? 0 - value : value;
      entryStarts[count] = start;
      entryEnds[count++] = at;
      done = at + 1;
    }
    if (count > this.count) this.sawComma = true;
    this.count = count;
    this.end = done;
  }

  protected scanEntry(): boolean {
    const start = this.end;
    const value = this.scanInteger() ?? this.scanOtherEntry(start);
    if (value === undefined) return false;
    this.addEntry(value, start, this.end);
    return true;
  }

  /** Reads an integer. Line wrapping may have split it after its `-` or, inside a comment, between its digits. */
  private scanInteger(): number | undefined {
    const { text } = this;
    const negative = text.charCodeAt(this.end) === MINUS;
    let code = negative ? this.stepAndSkipTrivia() : text.charCodeAt(this.end);
    if (!isDigit(code)) return undefined;
    let value = 0;
    for (; isDigit(code); code = text.charCodeAt(++this.end)) value = Math.min(value * 10 + code - ZERO, HUGE);
    if (code === LINE_FEED || code === CARRIAGE_RETURN) {
      const lineEnd = this.end;
      if (this.sawComma && this.skip(WRAPPED_DIGITS)) {
        value = Math.min(Number(value + text.slice(lineEnd, this.end).replace(/\D/g, '')), HUGE);
      }
    } else if (code !== CLOSE_BRACKET && this.skip(ENTRY)) {
      return undefined;
    }
    return negative ? 0 - value : value;
  }

  private scanOtherEntry(start: number): number | undefined {
    this.end = start;
    return this.skip(ENTRY) ? entryValue(this.text.slice(start, this.end)) : undefined;
  }

  private giveUp(): false {
    this.ending = 'too large';
    return false;
  }

  protected skip(pattern: RegExp): boolean {
    pattern.lastIndex = this.end;
    const matches = pattern.test(this.text);
    if (matches) this.end = pattern.lastIndex;
    return matches;
  }

  private stepAndSkipTrivia(): number {
    this.end++;
    return this.skipTrivia();
  }

  /** Moves past white space, comments and line prefixes. Returns the code of the character there. */
  protected skipTrivia(): number {
    const { text } = this;
    let atLineStart = false;
    for (;;) {
      const code = text.charCodeAt(this.end);
      if (code === SPACE || code === TAB) {
        this.end++;
      } else if (code === LINE_FEED || code === CARRIAGE_RETURN) {
        this.end++;
        atLineStart = true;
      } else if (!this.mayBeMarker(code)) {
        return code;
      } else if ((atLineStart && this.skipLinePrefix()) || this.skip(COMMENT)) {
        atLineStart = false;
      } else {
        return code;
      }
    }
  }

  private mayBeMarker(code: number): boolean {
    if (code === MINUS) return this.text.charCodeAt(this.end + 1) === MINUS;
    return code < OPEN_BRACKET && code !== COMMA && !isDigit(code);
  }

  /** Skips a line's leading `*`, `>` or `...`. Skips a marker like `//` only if the matrix starts in such a comment. */
  private skipLinePrefix(): boolean {
    const at = this.end;
    if (!this.skip(LINE_PREFIX)) return false;
    const marker = this.text.slice(at, Math.min(at + 2, this.end)).trim();
    this.openingLine ??= lineBefore(this.text, this.start).replace(CLOSED_STRING_OR_COMMENT, '');
    if ('*>.'.includes(marker[0]) || this.openingLine.includes(marker)) return true;
    this.end = at;
    return false;
  }
}

/** Reads rows in brackets that have no outer bracket, such as `[-1, -1], [-1, 3]`, from the first row's bracket on. */
export class LooseRowsScanner extends MatrixScanner {
  override scan(start: number): void {
    const { text } = this;
    this.reset(start);
    let [count, end] = [0, start];
    while (text[this.end] === text[start] && this.scanRow(text.charCodeAt(start))) {
      [count, end] = [this.count, this.rowSpan(this.rowCount - 1).end];
      const between = matchAt(BETWEEN_LOOSE_ROWS, text, end)![0];
      if (this.rowCount >= this.rowLength(0) && BLANK_LINE.test(between)) return this.close(count, end);
      this.end = end + between.length;
    }
    if (this.ending !== 'too large' && !matchAt(MORE_ROWS, text, end)) this.close(count, end);
  }

  /** Marks the matrix as closed at offset `end`, the end of its last complete row, with `count` entries in all. */
  private close(count: number, end: number): void {
    [this.count, this.end, this.ending] = [count, end, 'closed'];
    if (!this.sawComma) this.entryWithoutComma = -1;
  }
}
