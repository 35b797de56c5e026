// What a language tells the walker: what its nodes mean, and how a probe is written in it.
import type { SyntaxNode } from '../tree';
import type { Site, Value } from './types';

export interface Assignment {
  readonly kind: 'assignment';
  /** Several for `a = b = 0` in Python, or for what one statement reads from the input. */
  readonly targets: readonly SyntaxNode[];
  readonly value?: SyntaxNode;
  readonly operator?: string;
  /** For `x++` and `x--`, which give the value from before. */
  readonly change?: 1 | -1;
  /** Where it gives no value of its own: the node after which the targets can be read back. */
  readonly readAfter?: SyntaxNode;
  readonly isInput?: boolean;
}

/** What a collection's method, or a function such as `heappush` or `printf`, does. */
export interface Operation {
  readonly kind: 'operation';
  readonly does: 'read' | 'store' | 'contains' | 'add' | 'put' | 'take' | 'peek' | 'print';
  readonly container?: SyntaxNode;
  readonly keys: readonly SyntaxNode[];
  readonly items: readonly SyntaxNode[];
  /** Arguments that are neither, such as a default. */
  readonly others?: readonly SyntaxNode[];
  readonly side?: Site['side'];
  readonly isNegated?: boolean;
  readonly isOnHeap?: boolean;
  /** For a take that gives nothing: an expression that gives its item just before. */
  readonly item?: string;
}

export interface Loop {
  readonly kind: 'loop';
  readonly body: SyntaxNode;
  readonly setup?: readonly SyntaxNode[];
  readonly condition?: SyntaxNode;
  readonly steps?: readonly SyntaxNode[];
  /** Of a for-each loop. */
  readonly target?: SyntaxNode;
  readonly iterable?: SyntaxNode;
  /** Python's `else`. */
  readonly otherwise?: SyntaxNode;
}

export interface Branch {
  readonly kind: 'branch';
  readonly setup?: SyntaxNode;
  readonly condition: SyntaxNode;
  readonly then: SyntaxNode;
  readonly otherwise?: SyntaxNode;
}

export interface FunctionShape {
  readonly kind: 'function';
  readonly name?: string;
  readonly parameters: readonly SyntaxNode[];
  readonly body: SyntaxNode;
  /** Its body is one expression, which has no room for statements. */
  readonly isExpression?: boolean;
  readonly isVoid?: boolean;
}

export interface Comprehension {
  readonly kind: 'comprehension';
  readonly clauses: readonly (
    | { readonly node: SyntaxNode; readonly target: SyntaxNode; readonly iterable: SyntaxNode }
    | { readonly node: SyntaxNode; readonly condition: SyntaxNode }
  )[];
  readonly element: SyntaxNode;
  /** What becomes of each element, where the text shows which variable gets it. */
  readonly collects?: Operation;
}

export type Shape =
  /** Left as it is, with all below it. */
  | { readonly kind: 'opaque' }
  | { readonly kind: 'constant'; readonly value: Value }
  | { readonly kind: 'name' }
  /** `this` or `self`. */
  | { readonly kind: 'self' }
  /** Parentheses, and whatever else stands for the thing within. */
  | { readonly kind: 'group'; readonly inner: SyntaxNode }
  | { readonly kind: 'member'; readonly object: SyntaxNode; readonly name: string }
  | { readonly kind: 'index'; readonly object: SyntaxNode; readonly keys: readonly SyntaxNode[] }
  /** A tuple or a pattern. A bare one, such as `{a, b}` in C++ or `*a`, is no expression. */
  | { readonly kind: 'list'; readonly items: readonly SyntaxNode[]; readonly isBare?: boolean }
  /** Names a place without reading it, as `&a[i]` does. */
  | { readonly kind: 'address'; readonly place: SyntaxNode }
  | { readonly kind: 'logic'; readonly operands: readonly SyntaxNode[] }
  | { readonly kind: 'comparison'; readonly operands: readonly SyntaxNode[]; readonly operator?: string }
  | {
      readonly kind: 'call';
      readonly name: string;
      readonly receiver?: SyntaxNode;
      readonly args: readonly SyntaxNode[];
    }
  | { readonly kind: 'return'; readonly value?: SyntaxNode }
  | { readonly kind: 'break' | 'continue' }
  | Assignment
  | Operation
  | Loop
  | Branch
  | FunctionShape
  | Comprehension;

export interface Declaration {
  /** The node within which the name is known. None for a global or a member. */
  readonly scope?: SyntaxNode;
  /** The text that shows its type, such as `queue<int>` or `deque`. */
  readonly type?: string;
  /** Of a built-in array in C or C++, whose rows are no values. */
  readonly dimensions?: number;
}

export type Stretch = Pick<SyntaxNode, 'start' | 'end'>;

/** Text to put on both sides of a stretch. Of two around the same stretch, the later is the outer. */
export interface Wrap {
  readonly around: Stretch;
  readonly open?: string;
  readonly close?: string;
}

/** Where to put notes, which are calls of the run-time support, so that they run at the given moment. */
export interface Placement {
  before(statement: SyntaxNode, notes: readonly string[]): Wrap;
  after(node: SyntaxNode, notes: readonly string[]): Wrap;
  atStart(body: SyntaxNode, notes: readonly string[]): Wrap;
  atEnd(definition: FunctionShape, note: string): Wrap | undefined;
  afterLoop(loop: SyntaxNode, note: string): Wrap | undefined;
}

export interface RecordSyntax {
  /** The files of run-time support, by their paths under `dist/harness`. */
  readonly supportFiles: readonly string[];
  /** What comes before `value`, `truth` and `note`, the support's three calls. */
  readonly prefix: string;
  /** Whether the support also has `copy`, for a value that need not stay a reference. */
  readonly hasCopy?: boolean;
  readonly placement: Placement;
  /** A text of the same length, in which what the grammar cannot read is overwritten. */
  forParser?(text: string): string;
  /** Gives the meaning of each node of one tree. A node without one is searched for nodes that have. */
  shapesIn(root: SyntaxNode): (node: SyntaxNode) => Shape | undefined;
  /** What is declared, if this name is being declared. */
  declarationOf(name: SyntaxNode): Declaration | undefined;
  /** Puts the support's text into `part`, the stretch that is instrumented, with whatever else it needs there. */
  install(support: string, root: SyntaxNode, part: Stretch): Wrap[];
}
