// Turns what tools say about the scratch copy into words about the user's own file.
import type { CompileError, SolutionSource, SourcePlace } from '../../judge/host';
import { unchanged, userLine } from '../../source/rewrite';

/** The scratch copy of a solution. */
export interface ScratchCopy {
  /** A plain file name. */
  readonly name: string;
  /** How many supplied lines come before the user's first. */
  readonly linesBefore?: number;
  /** What the harness adds to the user's names, such as a namespace. Messages leave it out. */
  readonly qualifier?: string;
}

const NOT_AN_ERROR = /^(warning|note|info|(recursively )?required (from|by)|in (.?constexpr.? )?expansion)\b/i;
const ERROR_IN_ANY_FILE = /^\S.*?:\d+:\d+: (?:fatal )?error: (.+)/;
/** GCC tells which line used a template before the errors within it, and Clang after each. */
const USE_BEFORE = /^required from here/;
const USE_AFTER = /^note: in instantiation of .* requested here/;

export class Places {
  private readonly mention: RegExp;
  private readonly lines: readonly number[];

  constructor(
    private readonly copy: ScratchCopy,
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
    const { qualifier } = this.copy;
    return (qualifier ? output.replaceAll(qualifier, '') : output).replace(
      this.mention,
      (_, before?: string, line?: string, between = '', column = '') =>
        line ? `${this.original.path}${before}${this.lineOf(line)}${between}${column}` : this.original.path,
    );
  }

  /** The innermost frame in the user's file. Python prints that last, and every other runtime first. */
  ofTrace(trace: string): SourcePlace | undefined {
    const frames = [...trace.matchAll(this.mention)].filter((frame) => frame[2]);
    const frame = frames[0]?.[1] === '", line ' ? frames.at(-1) : frames[0];
    return frame && { line: this.lineOf(frame[2]), column: Number(frame[4] ?? 1) };
  }

  /** Each line of the form `file:line[:column]: text`, where a caret below may give the column. */
  remarks(output: string): CompileError[] {
    return output.split('\n').flatMap((_, index, lines) => this.remarkAt(lines, index) ?? []);
  }

  /** The remarks that are errors. The first error within a library's template is put on the line that used it. */
  compileErrors(output: string): CompileError[] {
    const errors: CompileError[] = [];
    let use: CompileError | undefined;
    let inLibrary: string | undefined;
    const lines = output.split('\n');
    for (const [index, line] of lines.entries()) {
      const remark = this.remarkAt(lines, index);
      if (!remark) inLibrary = ERROR_IN_ANY_FILE.exec(line)?.[1] ?? inLibrary;
      else if (USE_BEFORE.test(remark.text)) [use, inLibrary] = [remark, undefined];
      else if (USE_AFTER.test(remark.text)) use = inLibrary ? remark : undefined;
      else if (!NOT_AN_ERROR.test(remark.text)) {
        errors.push({ ...remark, text: remark.text.replace(/^(fatal )?error(\[\w+\])?: /, '') });
        [use, inLibrary] = [undefined, undefined];
      }
      if (!use || !inLibrary) continue;
      if (!errors.some((error) => error.line === use?.line)) errors.push({ ...use, text: this.rewrite(inLibrary) });
      [use, inLibrary] = [undefined, undefined];
    }
    return errors;
  }

  private remarkAt(lines: readonly string[], index: number): CompileError | undefined {
    const [found] = lines[index].matchAll(this.mention);
    if (!found?.[2] || found.index > 0) return undefined;
    const text = lines[index].slice(found[0].length).replace(/^\)?[:,]?\s*/, '');
    const caret = /^\s*\^/.exec(lines[index + 2] ?? '')?.[0].length;
    const column = Number(found[4] ?? caret ?? 1);
    return text ? { line: this.lineOf(found[2]), column, text: this.rewrite(text) } : undefined;
  }

  private lineOf(printed: string): number {
    return userLine({ lines: this.lines }, Number(printed) - (this.copy.linesBefore ?? 0));
  }
}
