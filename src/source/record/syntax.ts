// What a language supplies so that it can be recorded: what its nodes mean, and how a probe is written in it.
import type { Span } from '../../core/text';
import type { SyntaxNode } from '../tree';
import type { Site, Value } from './events';

export interface Assignment {
  readonly kind: 'assignment';
  /** Several for `a = b = 0` in Python, or for what one statement reads from the input. */
  readonly targets: readonly SyntaxNode[];
  readonly value?: SyntaxNode;
  readonly operator?: string;
  /** For `x++` and `x--`, which evaluate to the old value: what to add to get the new one. */
  readonly change?: 1 | -1;
  /** For an assignment that is not an expression, as in Python: the node after which its targets can be read. */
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
  /** Arguments that are neither keys nor items, such as the default in `get(key, 0)`. */
  readonly others?: readonly SyntaxNode[];
  readonly side?: Site['side'];
  readonly isNegated?: boolean;
  readonly isOnHeap?: boolean;
  /** For a take that returns nothing, such as `q.pop()` in C++: an expression for its item, such as `q.front()`. */
  readonly item?: string;
}

export interface Loop {
  readonly kind: 'loop';
  readonly body: SyntaxNode;
  readonly setup?: readonly SyntaxNode[];
  readonly condition?: SyntaxNode;
  readonly steps?: readonly SyntaxNode[];
  /** `x` and `items` in `for x in items`. */
  readonly target?: SyntaxNode;
  readonly iterable?: SyntaxNode;
  /** The `else` clause of a Python loop. */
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
  /** How each element is put into the result, when that is a variable: `level = [x for x in cells]`. */
  readonly collects?: Operation;
}

export type Shape =
  /** It is not instrumented, and neither is anything inside it. */
  | { readonly kind: 'opaque' }
  | { readonly kind: 'constant'; readonly value: Value }
  | { readonly kind: 'name' }
  /** `this` or `self`. */
  | { readonly kind: 'self' }
  /** Parentheses, or any other node that stands for the one inside it. */
  | { readonly kind: 'group'; readonly inner: SyntaxNode }
  | { readonly kind: 'member'; readonly object: SyntaxNode; readonly name: string }
  | { readonly kind: 'index'; readonly object: SyntaxNode; readonly keys: readonly SyntaxNode[] }
  /**
   * A tuple or a pattern. A bare one, such as `{a, b}` in C++ or `*a`, is not an expression and cannot be given a
   * probe.
   */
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
  /** The node within which the name is visible. Absent for a global or a member. */
  readonly scope?: SyntaxNode;
  /** The text that shows its type, such as `queue<int>` or `deque`. */
  readonly type?: string;
  /** For a built-in array in C or C++: 2 for `int a[9][9]`, whose row `a[i]` cannot be recorded as a value. */
  readonly dimensions?: number;
}

/** Text to put on both sides of a span. If two wrap the same span, the one added later goes outside. */
export interface Wrap {
  readonly around: Span;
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
  /** The prefix of the support's three functions `value`, `truth` and `note`. */
  readonly prefix: string;
  /** Whether the support also has `copy`, which is like `value` but need not return a reference to its argument. */
  readonly hasCopy?: boolean;
  readonly placement: Placement;
  /** Masks code that the grammar cannot parse. The result must have the same length as `text`. */
  forParser?(text: string): string;
  /**
   * Returns a function that gives each node's meaning in this tree. If a node has none, only its children are visited.
   */
  shapesIn(root: SyntaxNode): (node: SyntaxNode) => Shape | undefined;
  /** What is declared, if this name is being declared. */
  declarationOf(name: SyntaxNode): Declaration | undefined;
  /** Inserts the support's text, and anything that it needs, into `part`, the span that is instrumented. */
  install(support: string, root: SyntaxNode, part: Span): Wrap[];
}

/** What collections' methods do, by name and number of arguments: `pop/0`. A bare name means one argument or more. */
export type Methods = Readonly<Record<string, readonly [Operation['does'], Operation['side']?]>>;

/** Reads the call `container.name(args)` by a language's table of methods. */
export function methodOperation(
  methods: Methods,
  container: SyntaxNode,
  name: string,
  args: readonly SyntaxNode[],
): Operation | undefined {
  const key = [`${name}/${args.length}`, ...(args.length > 0 ? [name] : [])].find((each) =>
    Object.hasOwn(methods, each),
  );
  if (!key) return undefined;
  const [does, side] = methods[key];
  const common = { kind: 'operation', does, container, side, keys: [], items: [] } as const;
  if (does === 'read' || does === 'contains') return { ...common, keys: args.slice(0, 1), others: args.slice(1) };
  if (does === 'store') return { ...common, keys: args.slice(0, 1), items: args.slice(1) };
  // A first argument of 0 means the front, as in `pop(0)` and `insert(0, x)`.
  const position = args[0]?.text === '0' ? 'front' : undefined;
  if (does === 'take' || does === 'peek') return { ...common, side: side ?? position, others: args };
  if (does === 'put' && key.endsWith('/2')) return { ...common, side: position, others: [args[0]], items: [args[1]] };
  return { ...common, items: args };
}
