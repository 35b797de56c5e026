// The interface through which each language describes its grammar, and helpers for implementing it.
import type { SyntaxNode } from './tree';

export interface Parameter {
  /** The parameter as written, with its type if it has one. */
  readonly text: string;
  readonly isOptional: boolean;
}

/** How to find functions, scopes and input in one language's syntax tree. `ParsedSolution` uses it. */
export interface Syntax {
  /** The language's id, which also names `dist/grammars/tree-sitter-ID.wasm`. Without one, the text is not parsed. */
  readonly grammar?: string;
  /** Masks code that the grammar cannot parse. The result must keep the text's length and line breaks. */
  readonly forParser?: (text: string) => string;
  /** Returns code that the grammar leaves as plain text, such as macro bodies, to be parsed separately. */
  readonly unparsedCode?: (root: SyntaxNode) => string;
  /** The parameters, without `self`, of the function that `name` defines. Undefined if it defines none. */
  parametersOf(name: SyntaxNode): readonly Parameter[] | undefined;
  /** The name of the class, namespace or the like that this node defines. Undefined for any other node. */
  scopeName(node: SyntaxNode): string | undefined;
  /** Words that can come just before a function's name, such as `def`. They identify a half-typed definition. */
  readonly definingWords: readonly string[];
  /** Matches the names that show a program reads input, such as `cin` or `stdin`. */
  readonly inputNames: RegExp;
  /** Whether the language's programs run from the top, and need no `main`. */
  readonly isScript?: boolean;
  /** Whether a call may pass fewer arguments than the function declares, as in JavaScript. */
  readonly allowsMissingArguments?: boolean;
  /** The names that a top-level statement defines. It lets a notebook cell use the definitions in earlier cells. */
  readonly namesDefinedBy?: (statement: SyntaxNode) => readonly string[];
  /**
   * A LeetCode plug-in submits only the code between its `@lc code=…` comments. One-line top-level nodes of these
   * types, such as imports, are kept even if they are outside those comments.
   */
  readonly keptOutsideMarkers?: readonly string[];
}

/**
 * The parameters of the function that `name` defines, or undefined if it defines none. `types` are the grammar's node
 * types for functions, which need the fields `name`, `parameters` and `body`.
 */
export function parameterNodes(name: SyntaxNode, ...types: readonly string[]): SyntaxNode[] | undefined {
  const { parent } = name;
  const isDefined = name.fieldName === 'name' && parent?.is(...types) && parent.field('body');
  return isDefined ? parent?.field('parameters')?.parts : undefined;
}

export function required({ text }: SyntaxNode): Parameter {
  return { text, isOptional: false };
}

/** Makes a `scopeName` for a grammar whose scopes are nodes of these types with a `name` field. */
export function scopesNamedIn(...types: readonly string[]): Syntax['scopeName'] {
  return (node) => (node.is(...types) ? node.field('name')?.text : undefined);
}
