// What each language tells us about its grammar, with helpers for the usual cases.
import type { SyntaxNode } from './tree';

export interface Parameter {
  /** The parameter as written, with its type if it has one. */
  readonly text: string;
  readonly isOptional: boolean;
}

/** How to find functions, scopes and input in one language's syntax tree. `ParsedSolution` uses it. */
export interface Syntax {
  /** The `NAME` in `dist/grammars/tree-sitter-NAME.wasm`, such as `cpp`. Without one, the text is not parsed. */
  readonly grammar?: string;
  /** Works around a grammar's gaps. The text must keep its length and its lines. */
  readonly forParser?: (text: string) => string;
  /**
   * Returns code that the grammar leaves as plain text, such as the bodies of macros, so that it can be parsed apart.
   */
  readonly unparsedCode?: (root: SyntaxNode) => string;
  /**
   * If `name` is the name in a function's definition, that function's parameters, without a receiver such as `self`.
   */
  parametersOf(name: SyntaxNode): readonly Parameter[] | undefined;
  /** The name of the class, namespace or the like that this node defines. Undefined for any other node. */
  scopeName(node: SyntaxNode): string | undefined;
  /** Words that can come just before a function's name, such as `def`. They identify a half-typed definition. */
  readonly definingWords: readonly string[];
  /** The names through which a program reads its input. */
  readonly inputNames: RegExp;
  /** Whether the language's programs run from the top, and need no `main`. */
  readonly isScript?: boolean;
  /** A call may leave out any argument. */
  readonly allowsMissingArguments?: boolean;
  /** For notebooks: the names that a top-level statement defines, if it does nothing else. */
  readonly namesDefinedBy?: (statement: SyntaxNode) => readonly string[];
  /**
   * The node types of top-level statements, such as imports, that are kept even outside the `@lc code=start` markers.
   */
  readonly keptOutsideMarkers?: readonly string[];
}

/** The parameters of the function that `name` defines, in a grammar with the fields `name`, `parameters` and `body`. */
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
