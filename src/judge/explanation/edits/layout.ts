// Adds, removes and moves statements with the program's own indentation and braces.
import { type TextEdit, contains, insertion, replacement } from '../../../core/text';
import type { SyntaxNode } from '../../../source/tree';
import { edited } from './expressions';
import type { Program, Shaped } from './program';
import {
  elseBodyOf,
  elseOf,
  ifsIn,
  isBlock,
  isStatement,
  nextInChain,
  onlyLeaves,
  siblingsOf,
  statementsIn,
} from './statements';

interface Surroundings {
  readonly before?: readonly string[];
  readonly after?: readonly string[];
  /** Whether the surrounded statements are indented one more level. */
  readonly isIndented?: boolean;
}

export class CodeLayout {
  /** One level of indentation. */
  readonly unit: string;
  private readonly text: string;
  private readonly hasBraces: boolean;
  private readonly bracesHaveOwnLine: boolean;

  constructor(private readonly program: Program) {
    this.text = program.text;
    this.hasBraces = program.spelling.hasBraces;
    const loop = program
      .all('loop')
      .findLast(({ body }) => isBlock(body) && body.parts.some((part) => this.startsLine(part)));
    this.unit = (loop && this.indentOf(loop.body.parts[0]).slice(this.indentOf(loop.node).length)) || '    ';
    this.bracesHaveOwnLine = loop !== undefined && this.startsLine(loop.body);
  }

  statement(code: string): string {
    return this.hasBraces ? `${code};` : code;
  }

  skipIf(condition: string): string[] {
    return this.shortIf(condition, 'continue');
  }

  /** The lines of an `if` with one statement. It takes one line or two, as the program's own short `if`s do. */
  shortIf(condition: string, code: string): string[] {
    const body = this.statement(code);
    const models = ifsIn(this.program).filter((each) => onlyLeaves(each) && !isBlock(each.then) === this.hasBraces);
    const model = models.find(({ then }) => then.text.startsWith('continue')) ?? models.at(0);
    const isOnOneLine = model ? !this.startsLine(statementsIn(model.then)[0]) : this.hasBraces;
    return isOnOneLine ? [`${this.header(condition)} ${body}`] : [this.header(condition), this.unit + body];
  }

  /** The lines that wrap statements in an `if`. The lines in `first` go at the start of its body. */
  onlyIf(condition: string, first: readonly string[]): Surroundings {
    return this.block(this.header(condition), first);
  }

  /** The lines that open and close a block under a `header` such as `while (…)`. The `first` lines begin the body. */
  block(header: string, first: readonly string[] = []): Required<Surroundings> {
    const opening = !this.hasBraces ? [header] : this.bracesHaveOwnLine ? [header, '{'] : [`${header} {`];
    const before = [...opening, ...first.map((line) => this.unit + line)];
    return { before, after: this.hasBraces ? ['}'] : [], isIndented: true };
  }

  /** Puts lines around the statements `first` to `last`. A body without braces, as in `if (a) f();`, gets braces. */
  surround(first: SyntaxNode, last: SyntaxNode, { before = [], after = [], isIndented }: Surroundings): TextEdit[] {
    const needsBraces = this.hasBraces && !isBlock(first.parent) && first.parent !== this.program.root;
    const startsLine = this.startsLine(first);
    if (this.hasBraces && !startsLine) {
      // The lines are joined into one, except that a `//` comment would swallow the code after it.
      const ended = (line: string, gap: string): string =>
        line.trim() + (line.includes('//') ? `\n${this.indentOf(first)}` : gap);
      const open = [...(needsBraces ? ['{'] : []), ...before].map((line) => ended(line, ' '));
      const close = [...after, ...(needsBraces ? ['}'] : [])].map((line) => ` ${ended(line, '')}`);
      return [insertion(first.start, open.join('')), insertion(last.end, close.join(''))];
    }
    const indent = this.indentOf(first) + (startsLine ? '' : this.unit);
    const outer = this.indentOf(first.parent ?? first);
    const header = this.program.solution.tokens.findLast(({ end }) => end <= first.start);
    const gap = { start: header?.end ?? 0, end: first.start };
    const breaks = [...this.text.slice(first.start, last.end).matchAll(/\n(?=.*\S)/g)];
    const rest = this.restOfLine(last);
    return [
      ...(needsBraces ? [insertion(gap.start, this.bracesHaveOwnLine ? `\n${outer}{` : ' {')] : []),
      replacement(
        startsLine ? { ...gap, start: first.start } : gap,
        (startsLine ? '' : `\n${indent}`) +
          before.map((line) => `${line}\n${indent}`).join('') +
          (isIndented ? this.unit : ''),
      ),
      ...(isIndented ? breaks.map(({ index }) => insertion(first.start + index + 1, this.unit)) : []),
      insertion(
        last.end + (rest?.length ?? 0),
        after.map((line) => `\n${indent}${line}`).join('') + (needsBraces ? `\n${outer}}` : ''),
      ),
    ].filter(({ text }) => text !== '');
  }

  before(statement: SyntaxNode, lines: readonly string[]): TextEdit[] {
    return this.surround(statement, statement, { before: lines });
  }

  after(statement: SyntaxNode, lines: readonly string[]): TextEdit[] {
    return this.surround(statement, statement, { after: lines });
  }

  /** Puts a statement into an empty `{}`. */
  intoEmpty(body: SyntaxNode, code: string): TextEdit[] {
    const line = body.text.includes('\n') ? `\n${this.indentOf(body)}${this.unit}` : ' ';
    return [insertion(body.start + 1, line + this.statement(code))];
  }

  /** Puts lines in the place of a statement. */
  replace(statement: SyntaxNode, lines: readonly string[]): TextEdit {
    return replacement(statement, lines.join(`\n${this.indentOf(statement)}`));
  }

  /** Turns the first line of an `if` into that of an `else if`. */
  asElse(line: string): string {
    return (this.hasBraces ? 'else ' : 'el') + line;
  }

  /** Gives a plain `else` a condition. */
  elseIf(branch: Shaped<'branch'>, condition: string): TextEdit | undefined {
    const keyword = elseOf(branch);
    return keyword && replacement(keyword, this.asElse(this.header(condition).replace(/:$/, '')));
  }

  /** The edit that removes a statement. Undefined if it is the only statement of its body. */
  remove(statement: SyntaxNode): TextEdit | undefined {
    if (!isStatement(statement) || siblingsOf(statement).length === 1) return undefined;
    const rest = this.restOfLine(statement);
    if (rest === undefined || !this.startsLine(statement)) return replacement(statement, '');
    const end = statement.end + rest.length;
    const blank = /^\n[ \t]*(?=\n)/.exec(this.text.slice(end))?.[0] ?? '';
    const followsBlank = /\n[ \t]*\n[ \t]*$/.test(this.text.slice(0, statement.start));
    const start = Math.max(statement.start - this.indentOf(statement).length - 1, 0);
    return replacement({ start, end: end + (followsBlank ? blank.length : 0) }, '');
  }

  /** Removes the branches `head` through `last` of an `if … else if` chain, and keeps the rest of the chain. */
  removeBranches(head: Shaped<'branch'>, last = head): TextEdit[] | undefined {
    const { node } = head;
    const [next, body] = [nextInChain(this.program, last), elseBodyOf(last)];
    const earlier = ifsIn(this.program).find((each) => nextInChain(this.program, each)?.node === node);
    if (earlier) return [replacement({ start: earlier.then.end, end: last.then.end }, '')];
    if (next) return [replacement({ start: node.start, end: next.node.children[0].end }, 'if')];
    const removal = body ? this.unwrap(node, body) : this.remove(node);
    return removal && [removal].flat();
  }

  /** Removes the `if (…)` or `else` that starts at `header`, with its braces. The body and its comments stay. */
  unwrap(header: SyntaxNode, body: SyntaxNode): TextEdit[] | undefined {
    const comments = body.children.filter((each) => isBlock(body) && each.isComment && this.startsLine(each));
    const kept = [...statementsIn(body), ...comments].sort((a, b) => a.start - b.start);
    const [first, last] = [kept.at(0), kept.at(-1)];
    if (!first || !last || (header.is('if_statement') && !isBlock(header.parent))) return undefined;
    const extra = Math.max(this.indentOf(first).length - this.indentOf(header).length, 0);
    const indents = [...this.text.slice(first.start, last.end).matchAll(new RegExp(`(?<=\\n)[ \\t]{${extra}}`, 'g'))];
    const start = this.text.slice(0, header.start).trimEnd().length;
    return [
      this.startsLine(header)
        ? replacement({ start: header.start, end: first.start }, '')
        : replacement({ start, end: first.start }, `\n${this.indentOf(header)}`),
      ...indents.map(({ index }) => replacement({ start: first.start + index, end: first.start + index + extra }, '')),
      replacement({ start: Math.min(last.end + (this.restOfLine(last)?.length ?? 0), body.end), end: body.end }, ''),
    ];
  }

  /** Unindents by one level the code that `edits` insert into `bodies`, whose `if`s are being removed. */
  outdented(edits: readonly TextEdit[], bodies: readonly SyntaxNode[]): TextEdit[] {
    return edits.map((edit) =>
      bodies.some((body) => contains(body, edit))
        ? { ...edit, text: edit.text.replaceAll(`\n${this.unit}`, '\n') }
        : edit,
    );
  }

  /** Applies `edits` to a statement and returns its lines, unindented so that they can be inserted elsewhere. */
  linesOf(statement: SyntaxNode, edits: readonly TextEdit[] = []): string[] {
    const indent = this.indentOf(statement);
    const lines = (edited(statement, edits) + (this.restOfLine(statement) ?? '').trimEnd()).split('\n');
    return lines.map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line));
  }

  private header(condition: string): string {
    const isTight = ifsIn(this.program).at(-1)?.node.text.startsWith('if(');
    return this.hasBraces ? `if${isTight ? '' : ' '}(${condition})` : `if ${condition}:`;
  }

  private lineBefore({ start }: SyntaxNode): string {
    return start === 0 ? '' : this.text.slice(this.text.lastIndexOf('\n', start - 1) + 1, start);
  }

  private startsLine(node: SyntaxNode): boolean {
    return this.lineBefore(node).trim() === '';
  }

  private indentOf(node: SyntaxNode): string {
    return /^[ \t]*/.exec(this.lineBefore(node))?.[0] ?? '';
  }

  /** The spaces and any comment after the node, to the end of its line. Undefined if more code follows on that line. */
  private restOfLine({ end }: SyntaxNode): string | undefined {
    return /^[ \t]*((\/\/|#).*)?(?=\n|$)/.exec(this.text.slice(end))?.[0];
  }
}
