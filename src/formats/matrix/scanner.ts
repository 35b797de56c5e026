import { MAX_SIDE } from '../limits';
import { lineBefore } from '../text/strings';
import { HUGE, ScannedMatrix, entryValue } from './scanned';
import {
  CLOSED_STRING_OR_COMMENT,
  COMMENT,
  CONSTRUCTOR,
  CONVERSION,
  ENTRY,
  LINE_PREFIX,
  WRAPPED_DIGITS,
} from './syntax';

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

/** How many calls may be open around a row's bracket. */
const WRAPPERS = 2;

function closerOf(code: number): number | undefined {
  if (code === OPEN_BRACKET) return CLOSE_BRACKET;
  if (code === OPEN_BRACE) return CLOSE_BRACE;
  return code === OPEN_PARENTHESIS ? CLOSE_PARENTHESIS : undefined;
}

function isDigit(code: number): boolean {
  return code >= ZERO && code <= NINE;
}

/** Reads a list of lists of integers, as any language writes it. It scans from the outer bracket. */
export class MatrixScanner extends ScannedMatrix {
  protected sawComma = false;
  private openingLine: string | undefined;

  override scan(start: number): void {
    this.reset(start);
    this.end++;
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

  protected override reset(start: number): void {
    super.reset(start);
    this.sawComma = false;
    this.openingLine = undefined;
  }

  protected scanRow(first: number): boolean {
    const wrappers = first === OPEN_BRACE || this.isBareBracket(first) ? 0 : this.skipConstructors();
    const closer = closerOf(this.text.charCodeAt(this.end));
    if (closer === undefined) return false;
    const start = this.end++;
    const before = this.count;
    if (!this.scanEntries(closer)) return false;
    if (this.rowCount === MAX_SIDE) return this.giveUp();
    this.addRow(this.count - before, start, ++this.end);
    if (wrappers === 0 && this.text.charCodeAt(this.end) === COMMA) return true;
    this.skip(CONVERSION);
    for (let open = wrappers; open > 0; open--) {
      if (this.skipTrivia() !== CLOSE_PARENTHESIS) return false;
      this.end++;
    }
    return true;
  }

  /** Whether the bracket opens a row at once. That of a Go type, as in `[]int{…}`, does not. */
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
    this.addEntry(value, start, this.end);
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
    return this.skip(ENTRY) ? entryValue(this.text.slice(start, this.end)) : undefined;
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

  /** If the whole matrix is in a comment, a line's marker is skipped. Otherwise the marker comments out that row. */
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
