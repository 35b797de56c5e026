// Resolves each name in a program to its variable, and tracks where each variable is mentioned.
import type { SyntaxNode } from '../tree';
import type { Declaration, RecordSyntax, Shape } from './syntax';
import type { Collection, Variable, VariableId } from './events';

export type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };

/** A variable with the indices that lead into it, as in `board[r][c]` or `cells[i].dist`. */
export interface AccessPath {
  readonly variable?: VariableId;
  readonly keys: readonly SyntaxNode[];
  /** Other expressions that are evaluated on the way: `f()` in `f()[i]`, or the default in `get(key, 0)`. */
  readonly others: readonly SyntaxNode[];
}

const COLLECTIONS: readonly (readonly [Collection, RegExp])[] = [
  ['heap', /priority|heap/i],
  ['queue', /queue|deque/i],
  ['stack', /stack/i],
  ['set', /(?<!bit)set\b/i],
  ['map', /(?:Map|_map|dict)\b|\bmap</],
];

function collectionKind(type = ''): Collection | undefined {
  const outermost = type.replace(/<[^>]*>+/g, '<');
  return COLLECTIONS.find(([, pattern]) => pattern.test(outermost))?.[0];
}

export class Variables {
  readonly all: Mutable<Variable>[] = [];
  /** The scope of each local variable. */
  readonly scopes = new Map<VariableId, SyntaxNode>();
  private readonly dimensions = new Map<VariableId, number>();
  private readonly byScope = new Map<SyntaxNode | VariableId | undefined, Map<string, VariableId>>();
  private readonly mentions: { readonly offset: number; readonly variable: VariableId }[] = [];

  constructor(
    root: SyntaxNode,
    syntax: RecordSyntax,
    private readonly shapeOf: (node: SyntaxNode) => Shape | undefined,
  ) {
    for (const node of root.walk()) {
      const declaration = node.type.includes('identifier') && syntax.declarationOf(node);
      if (declaration) this.declare(node.text, declaration);
    }
  }

  /** Splits `a[i][j]` into its variable and indices. Also remembers that the variable is mentioned at this offset. */
  accessPath(node: SyntaxNode): AccessPath {
    const place = this.resolve(node);
    if (place.variable !== undefined) this.mentions.push({ offset: node.start, variable: place.variable });
    return place;
  }

  /** Whether the access gives a whole row of a C or C++ array, as `a[i]` does for `int a[9][9]`. */
  isRow({ variable, keys }: AccessPath): boolean {
    return variable !== undefined && keys.length < (this.dimensions.get(variable) ?? 0);
  }

  mentionedIn({ start, end }: SyntaxNode): VariableId[] {
    const within = this.mentions.filter(({ offset }) => offset >= start && offset < end);
    return [...new Set(within.map(({ variable }) => variable))];
  }

  private resolve(node: SyntaxNode): AccessPath {
    const shape = this.shapeOf(node);
    const deeper = (
      object: SyntaxNode,
      keys: readonly SyntaxNode[],
      others: readonly SyntaxNode[] = [],
    ): AccessPath => {
      const outer = this.accessPath(object);
      return { ...outer, keys: [...outer.keys, ...keys], others: [...outer.others, ...others] };
    };
    if (shape?.kind === 'name') return { variable: this.named(node), keys: [], others: [] };
    if (shape?.kind === 'group') return this.resolve(shape.inner);
    if (shape?.kind === 'index') return deeper(shape.object, shape.keys);
    if (shape?.kind === 'operation' && shape.does === 'read' && shape.container) {
      return deeper(shape.container, shape.keys, shape.others);
    }
    if (shape?.kind !== 'member') return { keys: [], others: [node] };
    if (this.shapeOf(shape.object)?.kind === 'self')
      return { variable: this.in(undefined, shape.name), keys: [], others: [] };
    const { variable: owner, ...rest } = this.accessPath(shape.object);
    return owner === undefined ? rest : { ...rest, variable: this.member(owner, shape.name) };
  }

  private named(node: SyntaxNode): VariableId {
    const scope = node.ancestors().find((each) => this.byScope.get(each)?.has(node.text));
    return this.in(scope, node.text);
  }

  private member(owner: VariableId, name: string): VariableId {
    const member = this.in(owner, `${this.all[owner].name}.${name}`);
    const scope = this.scopes.get(owner);
    if (scope) this.scopes.set(member, scope);
    return member;
  }

  /**
   * Finds or creates the variable `name`. `scope` is the block or function that declares it, or undefined for a global
   * or a field of `this`. For a field such as `cell.dist`, `scope` is the variable `cell`.
   */
  private in(scope: SyntaxNode | VariableId | undefined, name: string): VariableId {
    const names = this.byScope.get(scope) ?? new Map<string, VariableId>();
    const id = names.get(name) ?? this.all.push({ name }) - 1;
    this.byScope.set(scope, names.set(name, id));
    return id;
  }

  private declare(name: string, { scope, type, dimensions }: Declaration): void {
    const id = this.in(scope, name);
    this.all[id].collection ??= collectionKind(type);
    if (scope) this.scopes.set(id, scope);
    if (dimensions) this.dimensions.set(id, dimensions);
  }
}
