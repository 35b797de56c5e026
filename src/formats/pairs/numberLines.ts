import type { Token } from './board';
import { matchAt } from '../text/strings';

/** A line that holds numbers and little else. */
export interface NumberLine {
  readonly tokens: readonly Token[];
  /** Whether an empty line stands between it and the number line before. */
  readonly afterGap: boolean;
}

const WORD = String.raw`[\w.+-]{1,40}`;
const NUMBER = String.raw`[+-]?\d[\w.]{0,40}`;
const SEPARATOR = String.raw`(?:[ \t]{1,40}|,[ \t]?)`;
const COMMENT_PREFIX = String.raw`(?:(?:\/\/[/!]?|\/\*{1,2}|#|--|\*|>|;{1,2}|%)[ \t]{0,80})?`;
const NUMBERS = String.raw`${NUMBER}(?:${SEPARATOR}${NUMBER}){0,80}`;
/** A pair with a slip of the keyboard, such as `4 x` or `l2 30`, still belongs to its list. */
const MISTYPED = String.raw`\d{1,3}${SEPARATOR}[a-zA-Z]\w{0,7}|[a-zA-Z]\d{0,2}${SEPARATOR}\d{1,3}`;
const REMARK = String.raw`(?:\/\/|#|<-|←|\([^\d\r\n])[^\r\n]{0,200}`;
const LINE_END = String.raw`[ \t]{0,200}(?:${REMARK})?(?=[\r\n]|$)`;
/** A string, a comment or a sentence may end right after the last pair. */
const CLOSER = String.raw`[ \t]{0,8}(?:["'\x60]|\*\/|[-=]{1,2}>|→)`;

/** A run starts at the start of a line or a string, or after a label. */
const FIRST = new RegExp(
  String.raw`(?=\d)(?<=(?:^|[\r\n])[ \t]{0,200}${COMMENT_PREFIX}|(?:["'\x60]\(?|\/\*|(?:input|입력|输入) ?\d? ?[:)])[ \t]{0,8})(${NUMBERS})(?:${LINE_END}|(?=${CLOSER}))`,
  'gi',
);
const NEXT = new RegExp(
  String.raw`[ \t]{0,200}${COMMENT_PREFIX}(?:(${NUMBERS}|${MISTYPED})(?:${LINE_END}|(?=${CLOSER}))|(?=[\r\n]))`,
  'y',
);
const LINE_BREAK = /\r?\r?\n|\r/y;
const TOKEN = new RegExp(WORD, 'g');
const INTEGER = /^[+-]?\d+$/;

function tokensOf(numbers: string, offset: number): Token[] {
  const tokens: Token[] = [];
  TOKEN.lastIndex = 0;
  for (let word = TOKEN.exec(numbers); word; word = TOKEN.exec(numbers)) {
    tokens.push({
      offset: offset + word.index,
      length: word[0].length,
      value: INTEGER.test(word[0]) ? Number(word[0]) : NaN,
    });
  }
  return tokens;
}

/** Number lines that follow one another, with only empty lines between. They are read as they are asked for. */
export class NumberRun {
  /** Where the reading has got to. */
  end: number;
  private lines: NumberLine[];
  private ended = false;

  private constructor(
    private readonly view: string,
    first: RegExpExecArray,
  ) {
    this.lines = [{ tokens: tokensOf(first[1], first.index), afterGap: true }];
    this.end = first.index + first[0].length;
  }

  static after(view: string, at: number): NumberRun | undefined {
    const first = matchAt(FIRST, view, at);
    return first ? new NumberRun(view, first) : undefined;
  }

  /** Counted from the first line that has not been dropped. */
  line(index: number): NumberLine | undefined {
    while (index >= this.lines.length && !this.ended) this.readLine();
    return this.lines[index];
  }

  drop(count: number): void {
    this.line(count);
    this.lines.splice(0, count);
  }

  private readLine(): void {
    for (let afterGap = false; ; afterGap = true) {
      const lineBreak = matchAt(LINE_BREAK, this.view, this.end);
      const line = lineBreak && matchAt(NEXT, this.view, LINE_BREAK.lastIndex);
      if (!line) break;
      this.end = NEXT.lastIndex;
      if (line[1] === undefined) continue;
      this.lines.push({ tokens: tokensOf(line[1], line.index + line[0].indexOf(line[1])), afterGap });
      return;
    }
    this.ended = true;
  }
}
