// Maps places in compiler output and stack traces from our temporary copy of the solution to the user's file.
import countBy from 'lodash/countBy';
import escapeRegExp from 'lodash/escapeRegExp';
import maxBy from 'lodash/maxBy';
import type { CompileError, SolutionSource, SourcePlace } from '../../judge/host';
import { unchanged, userLine } from '../../source/rewrite';

export interface ScratchCopy {
  /** The file's name, without a folder. */
  readonly name: string;
  /** How many lines the copy adds above the user's first line, such as imports that the judge would supply. */
  readonly linesBefore?: number;
  /** A prefix that the copy adds to the user's names, such as `ladderlens_solution::`. We strip it from errors. */
  readonly qualifier?: string;
}

const NOT_AN_ERROR = /^(warning|note|info|(recursively )?required (from|by)|in (.?constexpr.? )?expansion)\b/i;
const ERROR_IN_ANY_FILE = /^\S.*?:\d+:\d+: (?:fatal )?error: (.+)/;
/** Matches GCC's note on the line that used a template. It comes before the errors inside that template. */
const USE_BEFORE = /^required from here/;
/** Matches Clang's note on the line that used a template. It comes after each error inside that template. */
const USE_AFTER = /^note: in instantiation of .* requested here/;
const STACK_OVERFLOW = /stack[- ]overflow|StackOverflowError|RecursionError|Maximum call stack/;

export class Places {
  /** Matches the copy's name in output: `solution.c`, `solution.c:3:7`, `solution.py", line 3`, `solution.ts(3,7`. */
  private readonly mention: RegExp;
  private readonly lines: readonly number[];

  constructor(
    private readonly copy: ScratchCopy,
    private readonly original: SolutionSource,
    buildFolder: string,
  ) {
    const folder = buildFolder.split(/[\\/]/).map(escapeRegExp).join('[\\\\/]');
    const file = `(?:(?:file:/+)?${folder}[\\\\/]|\\.[\\\\/]|(?<![\\w./\\\\-]))${escapeRegExp(copy.name)}\\b`;
    this.mention = new RegExp(`${file}(?:(:|", line |\\()(\\d+)(?:([:,])(\\d+))?)?`, 'g');
    this.lines = original.lines ?? unchanged(original.text).lines;
  }

  /** Replaces the temporary copy's path and line numbers in `output` with the user's path and line numbers. */
  rewrite(output: string): string {
    const { qualifier } = this.copy;
    return (qualifier ? output.replaceAll(qualifier, '') : output).replace(
      this.mention,
      (_, before?: string, line?: string, between = '', column = '') =>
        line ? `${this.original.path}${before}${this.lineOf(line)}${between}${column}` : this.original.path,
    );
  }

  /**
   * The innermost frame of a stack trace that is in the user's file. Python prints it last, and other runtimes first.
   * A stack overflow can strike on any line, so in that case this returns the line that the trace repeats most.
   */
  crashPlace(trace: string): SourcePlace | undefined {
    const frames = [...trace.matchAll(this.mention)].filter((frame) => frame[2]);
    if (frames[0]?.[1] === '", line ') frames.reverse();
    const repeats = countBy(frames, 2);
    const frame = STACK_OVERFLOW.test(trace) ? maxBy(frames, (each) => repeats[each[2]]) : frames.at(0);
    return frame && { line: this.lineOf(frame[2]), column: Number(frame[4] ?? 1) };
  }

  /**
   * Every error, warning and note on a line of the user's file. Where the compiler prints no column number, the column
   * is read from the `^` that it prints under the code.
   */
  remarks(output: string): CompileError[] {
    return output.split('\n').flatMap((_, index, lines) => this.remarkAt(lines, index) ?? []);
  }

  /** The errors, without warnings or notes. An error inside a library template is put on the user's calling line. */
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
