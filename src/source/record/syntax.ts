// What a language must supply for its programs to be recorded: what its nodes mean, and how to insert recording calls.
import type { Span } from '../../core/text';
import type { SyntaxNode } from '../tree';
import type { Site, Value } from './events';

export interface Assignment {
  readonly kind: 'assignment';
  /** Usually one. There are several in Python's `a = b = 0`, or when reading input as in `cin >> a >> b`. */
  readonly targets: readonly SyntaxNode[];
  readonly value?: SyntaxNode;
  readonly operator?: string;
  /** For `x++` and `x--`, which evaluate to the old value: what to add to get the new one. */
  readonly change?: 1 | -1;
  /** For an assignment that no logging call can wrap, such as Python's `x = 1`: the node after which to log `x`. */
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
  /** For a pop that returns nothing, such as `q.pop()` in C++: code that gives the item, such as `q.front()`. */
  readonly item?: string;
}

export interface Loop {
  readonly kind: 'loop';
  readonly body: SyntaxNode;
  readonly setup?: readonly SyntaxNode[];
  readonly condition?: SyntaxNode;
  readonly steps?: readonly SyntaxNode[];
  /** The `x` in `for x in items`, where `items` is the `iterable`. */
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
  /** Whether the body is one expression, as in `x => x + 1`, so that no statement can be inserted in it. */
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
  /** What to record for each element: `level = [x for …]` is recorded as pushing each `x` onto `level`. */
  readonly collects?: Operation;
}

export type Shape =
  /** A node to leave alone: nothing in it is recorded. */
  | { readonly kind: 'opaque' }
  | { readonly kind: 'constant'; readonly value: Value }
  | { readonly kind: 'name' }
  /** `this` or `self`. */
  | { readonly kind: 'self' }
  /** A wrapper that is looked through, such as parentheses or the `*` in C's `*p`. */
  | { readonly kind: 'group'; readonly inner: SyntaxNode }
  | { readonly kind: 'member'; readonly object: SyntaxNode; readonly name: string }
  | { readonly kind: 'index'; readonly object: SyntaxNode; readonly keys: readonly SyntaxNode[] }
  /** A tuple or a destructuring pattern. `isBare` means that it cannot be logged whole, like C++'s `{a, b}`. */
  | { readonly kind: 'list'; readonly items: readonly SyntaxNode[]; readonly isBare?: boolean }
  /** An expression such as `&a[i]` or `a[i].length`. Its `place` is `a[i]`, which is not recorded as a read. */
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
  /** The number of dimensions of a built-in C or C++ array: 2 for `int a[9][9]`. */
  readonly dimensions?: number;
}

/** Text to put on both sides of a span. If two wrap the same span, the one added later goes outside. */
export interface Wrap {
  readonly around: Span;
  readonly open?: string;
  readonly close?: string;
}

/** How a language inserts extra statements. Each "note" is the code of one logging call, such as `note(7, (x))`. */
export interface Placement {
  before(statement: SyntaxNode, notes: readonly string[]): Wrap;
  after(node: SyntaxNode, notes: readonly string[]): Wrap;
  atStart(body: SyntaxNode, notes: readonly string[]): Wrap;
  atEnd(definition: FunctionShape, note: string): Wrap | undefined;
  afterLoop(loop: SyntaxNode, note: string): Wrap | undefined;
}

export interface RecordSyntax {
  /** The files that define the recording functions, by their paths under `dist/harness`. */
  readonly supportFiles: readonly string[];
  /** The prefix of the names of the recording functions `value`, `truth` and `note`. */
  readonly prefix: string;
  /** Whether `supportFiles` also define `copy`. C++ needs it to log values that cannot be passed by reference. */
  readonly hasCopy?: boolean;
  readonly placement: Placement;
  /** Masks code that the grammar cannot parse. The result must have the same length as `text`. */
  forParser?(text: string): string;
  /** Returns a function that gives a node's `Shape`, such as a loop or a call, or undefined if the node has none. */
  shapesIn(root: SyntaxNode): (node: SyntaxNode) => Shape | undefined;
  /** The scope and type of the variable that the node `name` declares. Undefined if it declares none. */
  declarationOf(name: SyntaxNode): Declaration | undefined;
  /** Inserts `support`, the source of the recording functions, into `part`, the span of code being recorded. */
  install(support: string, root: SyntaxNode, part: Span): Wrap[];
}

/** What each collection method does. The key `pop/0` is for `pop` with 0 arguments, and `pop` is for 1 or more. */
export type Methods = Readonly<Record<string, readonly [Operation['does'], Operation['side']?]>>;

/** Looks up the call `container.name(args)` in `methods`, and says what it does, such as putting an item. */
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
