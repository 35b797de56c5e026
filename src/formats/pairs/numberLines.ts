// Finds the blocks ("runs") of lines of numbers in a text. A judge's input, such as BOJ's, is such a block.
import type { Span } from '../../core/text';
import { lineBefore, matchAt, searchFrom } from '../text/strings';
import { CELL_BORDER } from '../text/views';
import type { Token } from '../types';

/** A line that holds numbers and little else. The span runs from its first token to its last. */
export interface NumberLine extends Span {
  readonly tokens: readonly Token[];
  /** Whether an empty line or a comment separates this line from the previous line of numbers. True for the first. */
  readonly afterGap: boolean;
  /** Whether any token on the line is not an integer. */
  readonly isMistyped: boolean;
}

export function isPair({ tokens, isMistyped }: NumberLine): boolean {
  return tokens.length === 2 && !isMistyped;
}

export const NOT_NUMBERS = /[^\d\s.,+-][\w가-힣:]{0,20}/g;
const NUMBER = String.raw`[+-]?\d[\w.]{0,40}`;
const SEPARATOR = String.raw`(?:[ \t]{1,40}|,[ \t]?)`;
const COMMENT_PREFIX = String.raw`(?:(?:\/\/[/!]?|\/\*{1,2}|#|--|\*|>|;{1,2}|%)[ \t]{0,80})?`;
const NUMBERS = String.raw`${NUMBER}(?:${SEPARATOR}${NUMBER}){0,80}`;
/** A pair with one stray character, as in `12-98`. Korean or Chinese is no typo: `답 14` means "answer 14". */
const ONE_SLIP = String.raw`(?=\S[^\r\n]{1,14}\S)(?=[^\r\n]?[ \t]?\d)[\d \t]{0,8}[^\s\d가-힣\u4e00-\u9fff${CELL_BORDER}](?:[\d \t]{0,7}\d)?`;
/** A pair with a slip of the keyboard, such as `4 x`, `l2 30` or `12-98`, still belongs to its list. */
const MISTYPED = String.raw`\d{1,3}${SEPARATOR}[a-zA-Z]\w{0,7}|${ONE_SLIP}`;
const REMARK = String.raw`(?:\/\/|#(?!(?<=\d#)\d{1,3} \d)|<-|←|\([^\d\r\n])[^\r\n]{0,200}`;
const LINE_END = String.raw`[ \t]{0,200}(?:${REMARK})?(?=[\r\n]|$)`;
/** What may end a line of numbers: `->`, the end of a comment or table cell, or a quote with no pairs after it. */
const CLOSER = String.raw`[ \t]{0,8}(?:["'\x60](?! ?\d|[ \t]{0,8}[\r\n]{1,2}[ \t/#*]{0,80}\d{1,3} \d)|\*\/|[-=]{1,2}>|→|${CELL_BORDER})`;

/** The first line of numbers. It starts a line, a string or a table cell, or follows a label such as `Input:`. */
const FIRST = new RegExp(
  String.raw`(?=\d)(?<=(?:^|[\r\n])[ \t]{0,200}${COMMENT_PREFIX}|(?:["'\x60]\(?|\/\*|${CELL_BORDER}|(?:input|입력|输入) ?\d? ?[:)])[ \t]{0,8})(${NUMBERS})(?:${LINE_END}|(?=${CLOSER}))`,
  'gi',
);
const NEXT = new RegExp(
  String.raw`[ \t]{0,200}${COMMENT_PREFIX}(?:(${NUMBERS}|${MISTYPED})(?:${LINE_END}|(?=${CLOSER}))|(?=[\r\n]))`,
  'y',
);
const LINE_BREAK = /\r?\r?\n|\r/y;
/** A comment line such as `# snakes`. It does not end a list of pairs, unless that list is itself inside a comment. */
const COMMENT_LINE = /[ \t]{0,200}(?:\/\/|#)[^\r\n]{0,200}(?=[\r\n])/y;
const TOKEN = /[^\s,]+/g;

function numberLine(numbers: string, offset: number, afterGap: boolean): NumberLine {
  const tokens: Token[] = [];
  for (let word = matchAt(TOKEN, numbers, 0); word; word = TOKEN.exec(numbers)) {
    const start = offset + word.index;
    tokens.push({ start, end: start + word[0].length, value: /^[+-]?\d+$/.test(word[0]) ? Number(word[0]) : NaN });
  }
  const isMistyped = tokens.some(({ value }) => Number.isNaN(value));
  return { start: tokens[0].start, end: tokens.at(-1)!.end, tokens, afterGap, isMistyped };
}

/** A block of consecutive lines of numbers, perhaps with blank lines between. Lines are read lazily. */
export class NumberRun {
  readonly start: number;
  /** The last line that `drop` removed. It comes just before `line(0)`. */
  previous: NumberLine | undefined;
  /** The offset up to which the text has been read. */
  end: number;
  private readonly lines: NumberLine[];
  private ended = false;
  private readonly isCommentedOut: boolean;

  private constructor(
    private readonly view: string,
    first: RegExpExecArray,
  ) {
    this.lines = [numberLine(first[1], first.index, true)];
    this.start = first.index;
    this.isCommentedOut = /^\s*(?:\/\/|#)/.test(lineBefore(view, first.index));
    this.end = first.index + first[0].length;
  }

  static after(view: string, at: number): NumberRun | undefined {
    const first = matchAt(FIRST, view, at);
    return first ? new NumberRun(view, first) : undefined;
  }

  /** The line at `index`, where 0 is the first line that `drop` has not removed. */
  line(index: number): NumberLine | undefined {
    while (index >= this.lines.length && !this.ended) this.readLine();
    return this.lines[index];
  }

  drop(count: number): void {
    this.line(count);
    this.previous = this.lines.splice(0, count).at(-1);
  }

  /** Moves `end` past all the numbers that follow, without reading them as lines. */
  skipRest(): void {
    this.end = searchFrom(NOT_NUMBERS, this.view, this.end);
  }

  private readLine(): void {
    for (let afterGap = false; ; afterGap = true) {
      if (!matchAt(LINE_BREAK, this.view, this.end)) break;
      const at = LINE_BREAK.lastIndex;
      const line = matchAt(NEXT, this.view, at) ?? (this.isCommentedOut ? null : matchAt(COMMENT_LINE, this.view, at));
      if (!line) break;
      this.end = at + line[0].length;
      if (line[1] === undefined) continue;
      this.lines.push(numberLine(line[1], at + line[0].indexOf(line[1]), afterGap));
      return;
    }
    this.ended = true;
  }
}
