// A solution, parsed once. It answers the questions that the languages and the judge have about its source.
import { parse } from './parser';
import type { Parameter, Syntax } from './syntax';
import { SyntaxNode, type SyntaxTree } from './tree';

/** A longer file is neither parsed nor checked. */
export const MOST_SOURCE_KILOBYTES = 1024;

export interface Definition {
  readonly name: SyntaxNode;
  /** Absent when the definition is only half typed. */
  readonly parameters?: readonly Parameter[];
  /** The classes, namespaces and the like around it, outermost first. Absent when a syntax error hides them. */
  readonly scope?: readonly string[];
}

export interface StringLiteral {
  /** As written, without its quotes. */
  readonly value: string;
  /** For a string right after a `(`: up to two words before the `(`, such as `ifstream in` in `ifstream in("a")`. */
  readonly callee?: string;
  /** The string's own node. For a string inside a `#define`, it is the macro's whole body. */
  readonly node: SyntaxNode;
  /** Whether it follows a `+`, as in `folder + "a.txt"`, and so may be only the end of a longer string. */
  readonly isAppended: boolean;
}

const STRING = /^(?:(?:\w+_)?string(?:_literal)?|regex)$/;
const QUOTES = /^\w*("""|["'`/])([^]*)\1\w*$/;
const CLASS_WORDS = ['class', 'struct', 'impl', 'object'];
const AFTER_A_NAME = ['(', '=', ':', '<'];
/** Only this many mentions of a name are searched for its definition, so that a file with very many stays quick. */
const MAX_MENTIONS = 1000;

/** The words, numbers, strings and punctuation, without the comments. */
function tokenize(root: SyntaxNode): SyntaxNode[] {
  const tokens: SyntaxNode[] = [];
  for (const node of root.walk()) {
    const isToken = node.children.length === 0 || node.isComment || STRING.test(node.type);
    if (isToken && node.end > node.start && node.start >= (tokens.at(-1)?.end ?? 0)) tokens.push(node);
  }
  return tokens.filter((token) => !token.isComment);
}

export class ParsedSolution {
  readonly root: SyntaxNode;
  readonly tokens: readonly SyntaxNode[];
  private readonly words: ReadonlySet<string>;

  constructor(
    readonly text: string,
    readonly syntax: Syntax,
    readonly tree: SyntaxTree,
    private readonly macroTokens: readonly SyntaxNode[],
  ) {
    this.root = tree.root;
    this.tokens = tokenize(tree.root);
    this.words = new Set([...this.tokens, ...macroTokens].map((token) => token.text));
  }

  /** Whether the code, outside its comments and strings, has any of these words or numbers. */
  mentions(...words: readonly string[]): boolean {
    return words.some((word) => this.words.has(word));
  }

  /** Whether the code has these tokens in a row, such as `class`, `Solution`. */
  hasPhrase(...phrase: readonly string[]): boolean {
    return this.tokens.some((_, start) => phrase.every((word, index) => this.tokens[start + index]?.text === word));
  }

  get readsInput(): boolean {
    return [...this.words].some((word) => this.syntax.inputNames.test(word));
  }

  get hasSolutionClass(): boolean {
    return CLASS_WORDS.some((word) => this.hasPhrase(word, 'Solution'));
  }

  /** The lines where the parser skipped text or assumed a missing token. A macro can cause this in valid code. */
  get syntaxErrorLines(): number[] {
    const isError = (node: SyntaxNode): boolean => node.is('ERROR') || (node.start === node.end && node !== this.root);
    // An error node may start long before the typo, so the last error inside it is the better guess.
    return [...this.root.walk()].filter(isError).map((node) => [...node.walk()].findLast(isError)?.line ?? node.line);
  }

  get strings(): StringLiteral[] {
    return [...this.tokens, ...this.macroTokens].flatMap((token, index, tokens) => {
      if (!STRING.test(token.type)) return [];
      const before = tokens.slice(Math.max(index - 4, 0), index).map(({ text }) => text);
      const words = before.filter((text) => /^\w+$/.test(text));
      const callee = before.at(-1) === '(' ? words.slice(-2).join(' ') : undefined;
      const node = index < this.tokens.length ? token : this.tokens.find(({ text }) => text.includes(token.text));
      const value = QUOTES.exec(token.text)?.[2] ?? token.text;
      return node ? { value, callee, node, isAppended: before.at(-1) === '+' } : [];
    });
  }

  /** The definitions of functions with any of these names, in text order. */
  definitionsOf(...names: readonly string[]): Definition[] {
    return [...this.tokens.entries()]
      .filter(([, token]) => names.includes(token.text))
      .slice(0, MAX_MENTIONS)
      .flatMap(([index, name]): Definition | [] => {
        const parameters = this.syntax.parametersOf(name);
        if (parameters) return { name, parameters, scope: this.scopesAround(name) };
        return this.startsDefinition(index) ? { name } : [];
      });
  }

  /** Finds a function with one of these names. One in class `Solution` is preferred, since LeetCode calls that one. */
  definitionOf(...names: readonly string[]): Definition | undefined {
    const definitions = this.definitionsOf(...names);
    return definitions.find(({ scope }) => scope?.at(-1) === 'Solution') ?? definitions.at(0);
  }

  private scopesAround(name: SyntaxNode): string[] | undefined {
    const around = name.ancestors().reverse();
    if (around.some((node) => node.is('ERROR'))) return undefined;
    return around.flatMap((node) => this.syntax.scopeName(node) ?? []);
  }

  /** Whether the token at `index` names a function too incomplete to parse, as in `def snakesAndLadders(self,`. */
  private startsDefinition(index: number): boolean {
    const { tokens } = this;
    if (!this.syntax.definingWords.includes(tokens[index - 1]?.text)) return false;
    const header = tokens.slice(index + 1, index + 50).map(({ text }) => text);
    const [next, afterNext] = header.slice(header.indexOf(')') + 1);
    // `int f(…);` only declares the function, but `int f(…); {` is a definition with a stray semicolon.
    if (header[0] === '(' && next === ';') return afterNext === '{';
    return this.tree.hasErrors && (header.length === 0 || AFTER_A_NAME.includes(header[0]));
  }
}

/** How many parsed solutions are cached. Checking, recording and fixing all parse the same few texts. */
const MOST_KEPT = 6;
let recent: { text: string; syntax: Syntax; parsed: Promise<ParsedSolution> }[] = [];

/**
 * A stand-in tree for a language with no grammar. It has only the quoted strings, which is enough to find the files
 * that a program opens.
 */
function unparsed(text: string): SyntaxTree {
  const root = new SyntaxNode(text, 'text', true, 0, text.length, 1);
  let line = 1;
  for (const { 0: found, index } of text.matchAll(/\n|(["'])[^"'\n]{1,200}\1/g)) {
    if (found === '\n') line++;
    else root.children.push(new SyntaxNode(text, 'string', true, index, index + found.length, line, root));
  }
  return { root, hasErrors: false };
}

async function parseAnew(text: string, syntax: Syntax): Promise<ParsedSolution> {
  if (!syntax.grammar) return new ParsedSolution(text, syntax, unparsed(text), []);
  const tree = await parse(syntax.grammar, text, syntax.forParser?.(text));
  const macros = syntax.unparsedCode?.(tree.root);
  return new ParsedSolution(text, syntax, tree, macros ? tokenize((await parse(syntax.grammar, macros)).root) : []);
}

export function parseSolution(text: string, syntax: Syntax): Promise<ParsedSolution> {
  const known = recent.find((entry) => entry.text === text && entry.syntax === syntax);
  const entry = known ?? { text, syntax, parsed: parseAnew(text, syntax) };
  recent = [entry, ...recent.filter((other) => other !== entry)].slice(0, MOST_KEPT);
  return entry.parsed;
}

/** The text with LF line ends and no byte order mark. A solution is put in this form before it is parsed. */
export function plainText(text: string): string {
  return text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}
