import { MAX_SIDE } from '../limits';
import { spanOf } from '../text/spans';
import { lineBefore, matchAt } from '../text/strings';
import type { Span } from '../types';

/** The value of an entry such as `2.5` or `null`. */
export const NOT_AN_INTEGER = -(2 ** 30);
/** Larger numbers are off every board, so they need not be exact. */
const HUGE = 10 ** 8;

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

/** What stands before a row's bracket: `new int[]`, `vec!`, `[]int`, `new ArrayList<>(Arrays.asList`, `Vec::from(`. */
const CONSTRUCTOR =
  /(?:new +)?[&@#']?(?:\[\d{0,4}\](?=[a-z]))?(?:[A-Za-z][\w.:!]{0,40}(?:<[\w<>:, ]{0,30}>)?(?: ?\[\d{0,4}\](?=\s{0,40}\{)|\(\)(?=\s{0,40}\{))?|\[\](?=\s{0,40}\{))?\s{0,40}(?=[[{(])/y;
/** What may follow a row's bracket: `.to_vec()`. */
const CONVERSION = /(?:\.\w{1,20}\(\)){1,3}| as &\[\w{1,5}\]/y;
const WRAPPERS = 2;
const ENTRY = /"[^"\s[\\,]{0,20}"|[\w.+"'…-]{1,400}/y;
/** `4i32`, `4L`, and what an export makes of an integer: `4.0`, `"4"`. */
const TYPED_INTEGER = /^(["']?)([+-]?\d+)(?:\.0*|_?i(?:16|32|64|size)|[lL]{1,2})?\1$/;
const COMMENT = /(?:\/\/|#(?![[(])|--(?!\d)|;;|%)[^\r\n]*|\/\*[^]{0,2000}?\*\//y;
const LINE_PREFIX = /(?:\/\/[/!]?|#+|--(?!\d)|;+|%+|\*(?!\/)|>+|\.\.\.(?= +\[))(?:[ \t]{1,8}[*>](?!\/))?/y;
const WRAPPED_DIGITS = /\r?\n(?:\/\/|#)(\d{1,3})(?=[,\]])/y;
/** What may follow a last row. A comma, an operator or dots would lead on to more. */
const NOTHING_MORE = /(?!\s{0,200}(?:,|\.\.|…))[ \t]{0,200}(?:[\r\n`"');.]|$)/y;

function closerOf(code: number): number | undefined {
  if (code === OPEN_BRACKET) return CLOSE_BRACKET;
  if (code === OPEN_BRACE) return CLOSE_BRACE;
  return code === OPEN_PARENTHESIS ? CLOSE_PARENTHESIS : undefined;
}

function isDigit(code: number): boolean {
  return code >= ZERO && code <= NINE;
}

function grown(array: Int32Array): Int32Array {
  const larger = new Int32Array(array.length * 4);
  larger.set(array);
  return larger;
}

/**
 * Reads a list of lists of integers, as any language writes it. It keeps only the last one read, in arrays that it
 * uses again, because a file can hold millions of entries.
 */
export class MatrixScanner {
  /** The entries of all rows, in text order; `count` of them are in use. */
  values: Int32Array = new Int32Array(16);
  count = 0;
  rowCount = 0;
  start = 0;
  /** Just after the matrix, or where the reading broke off. */
  end = 0;
  ending: 'closed' | 'unclosed' | 'broken off' | 'too large' = 'closed';
  /** An entry that has no comma before it although others do, or -1. */
  entryWithoutComma = -1;

  private entryStarts: Int32Array = new Int32Array(16);
  private entryEnds: Int32Array = new Int32Array(16);
  private readonly rowStarts: number[] = [];
  private readonly rowEnds: number[] = [];
  private readonly rowLengths: number[] = [];
  private sawComma = false;
  private openingLine: string | undefined;

  constructor(readonly text: string) {}

  entrySpan(index: number): Span {
    return spanOf(this.entryStarts[index], this.entryEnds[index]);
  }

  rowSpan(row: number): Span {
    return spanOf(this.rowStarts[row], this.rowEnds[row]);
  }

  rowLength(row: number): number {
    return this.rowLengths[row];
  }

  /** Reads from the bracket at `start` as far as the text is a matrix. */
  scan(start: number): void {
    this.start = start;
    this.end = start + 1;
    this.count = this.rowCount = 0;
    this.ending = 'broken off';
    this.entryWithoutComma = -1;
    this.sawComma = false;
    this.openingLine = undefined;
    const closer = closerOf(this.text.charCodeAt(start));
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

  /** Ends a matrix that broke off after its last row, if it lacks only its closing bracket to be a square. */
  endIfUnclosed(): void {
    const side = this.rowCount;
    if (this.ending !== 'broken off' || side < 2) return;
    if (this.rowLengths.slice(0, side).some((length) => length !== side)) return;
    if (!matchAt(NOTHING_MORE, this.text, this.rowEnds[side - 1])) return;
    this.ending = 'unclosed';
    this.end = this.rowEnds[side - 1];
    this.count = side * side;
  }

  private scanRow(first: number): boolean {
    const wrappers = first === OPEN_BRACE || this.isBareBracket(first) ? 0 : this.skipConstructors();
    const closer = closerOf(this.text.charCodeAt(this.end));
    if (closer === undefined) return false;
    const start = this.end++;
    const before = this.count;
    if (!this.scanEntries(closer)) return false;
    if (this.rowCount === MAX_SIDE) return this.giveUp();
    this.rowStarts[this.rowCount] = start;
    this.rowEnds[this.rowCount] = ++this.end;
    this.rowLengths[this.rowCount++] = this.count - before;
    if (wrappers === 0 && this.text.charCodeAt(this.end) === COMMA) return true;
    this.skip(CONVERSION);
    for (let open = wrappers; open > 0; open--) {
      if (this.skipTrivia() !== CLOSE_PARENTHESIS) return false;
      this.end++;
    }
    return true;
  }

  /** As opposed to the bracket of a Go type, as in `[]int{…}`. */
  private isBareBracket(code: number): boolean {
    return code === OPEN_BRACKET && this.text.charCodeAt(this.end + 1) === MINUS;
  }

  /** Moves to the bracket that holds the entries. Returns how many calls are open around it. */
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
    const limit = this.count + MAX_SIDE;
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

  /** The hot loop: integers that a comma follows at once. It leaves anything else to `scanEntry`. */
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

  private scanEntry(): boolean {
    const start = this.end;
    const value = this.scanInteger() ?? this.scanOtherEntry(start);
    if (value === undefined) return false;
    if (this.count === this.values.length) {
      this.values = grown(this.values);
      this.entryStarts = grown(this.entryStarts);
      this.entryEnds = grown(this.entryEnds);
    }
    this.values[this.count] = value;
    this.entryStarts[this.count] = start;
    this.entryEnds[this.count++] = this.end;
    return true;
  }

  /** A line may be wrapped after the minus sign and, by tools that copy the statement into comments, between digits. */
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
    if (!this.skip(ENTRY)) return undefined;
    const digits = TYPED_INTEGER.exec(this.text.slice(start, this.end))?.[2];
    return digits === undefined ? NOT_AN_INTEGER : Math.max(-HUGE, Math.min(Number(digits), HUGE));
  }

  private giveUp(): false {
    this.ending = 'too large';
    return false;
  }

  private skip(pattern: RegExp): boolean {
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
  private skipTrivia(): number {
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

  /** In a matrix that is itself commented out, a marker only carries the comment on. In any other it hides a row. */
  private skipLinePrefix(): boolean {
    const at = this.end;
    if (!this.skip(LINE_PREFIX)) return false;
    const marker = this.text.slice(at, Math.min(at + 2, this.end)).trim();
    this.openingLine ??= lineBefore(this.text, this.start);
    if ('*>.'.includes(marker[0]) || this.openingLine.includes(marker)) return true;
    this.end = at;
    return false;
  }
}
