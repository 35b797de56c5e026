// Turns what tools say about the scratch copy into words about the user's own file.
import type { CompileError, SolutionSource, SourcePlace } from '../../judge/host';
import { unchanged, userLine } from '../../source/rewrite';

/** The scratch copy of a solution. */
export interface Copy {
  /** A plain file name. */
  readonly name: string;
  /** How many supplied lines come before the user's first. */
  readonly linesBefore?: number;
}

const NOT_AN_ERROR = /^(warning|note|info|required (from|by)|in (constexpr )?expansion)\b/i;

export class Places {
  private readonly mention: RegExp;
  private readonly lines: readonly number[];

  constructor(
    private readonly copy: Copy,
    private readonly original: SolutionSource,
    buildFolder: string,
  ) {
    const literal = (text: string): string => text.replace(/[.*+?^${}()|[\]]/g, '\\$&');
    const folder = buildFolder.split(/[\\/]/).map(literal).join('[\\\\/]');
    const file = `(?:(?:file:/+)?${folder}[\\\\/]|\\.[\\\\/]|(?<![\\w./\\\\-]))${literal(copy.name)}\\b`;
    this.mention = new RegExp(`${file}(?:(:|", line |\\()(\\d+)(?:([:,])(\\d+))?)?`, 'g');
    this.lines = original.lines ?? unchanged(original.text).lines;
  }

  /** The same text, naming the user's file and lines. */
  rewrite(output: string): string {
    return output.replace(this.mention, (_, before?: string, line?: string, between = '', column = '') =>
      line ? `${this.original.path}${before}${this.lineOf(line)}${between}${column}` : this.original.path,
    );
  }

  /** The innermost frame in the user's file. Python prints that last, and every other runtime first. */
  ofTrace(trace: string): SourcePlace | undefined {
    const frames = [...trace.matchAll(this.mention)].filter((frame) => frame[2]);
    const frame = frames[0]?.[1] === '", line ' ? frames.at(-1) : frames[0];
    return frame && { line: this.lineOf(frame[2]), column: Number(frame[4] ?? 1) };
  }

  /** Reads lines of the form `file:line[:column]: [error:] text`, where a caret below may give the column. */
  compileErrors(output: string): CompileError[] {
    const lines = output.split('\n');
    return lines.flatMap((line, index) => {
      const [found] = line.matchAll(this.mention);
      if (!found?.[2] || found.index > 0) return [];
      const text = line.slice(found[0].length).replace(/^\)?[:,]?\s*/, '');
      if (!text || NOT_AN_ERROR.test(text)) return [];
      const caret = /^\s*\^/.exec(lines[index + 2] ?? '')?.[0].length;
      const column = Number(found[4] ?? caret ?? 1);
      return [
        { line: this.lineOf(found[2]), column, text: this.rewrite(text.replace(/^(fatal )?error(\[\w+\])?: /, '')) },
      ];
    });
  }

  private lineOf(printed: string): number {
    return userLine({ lines: this.lines }, Number(printed) - (this.copy.linesBefore ?? 0));
  }
}
