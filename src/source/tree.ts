/** A node of a syntax tree, as a plain object: unlike tree-sitter's own, it is quick to walk and needs no freeing. */
export class SyntaxNode {
  /** Every child in order, with punctuation, keywords and comments. */
  readonly children: SyntaxNode[] = [];

  constructor(
    private readonly source: string,
    /** The grammar's name for it, such as `if_statement` or `(`. */
    readonly type: string,
    /** False for punctuation and keywords. */
    readonly isNamed: boolean,
    /** The node's start and end, as offsets into the source text. */
    readonly start: number,
    readonly end: number,
    /** Counted from 1. */
    readonly line: number,
    readonly parent?: SyntaxNode,
    /** Its role in the parent, such as `condition`. */
    readonly fieldName?: string,
  ) {}

  get text(): string {
    return this.source.slice(this.start, this.end);
  }

  get isComment(): boolean {
    return this.type.endsWith('comment');
  }

  /** The children, without punctuation, keywords and comments. */
  get parts(): SyntaxNode[] {
    return this.children.filter((child) => child.isNamed && !child.isComment);
  }

  is(...types: readonly string[]): boolean {
    return types.includes(this.type);
  }

  field(name: string): SyntaxNode | undefined {
    return this.children.find((child) => child.fieldName === name);
  }

  fields(name: string): SyntaxNode[] {
    return this.children.filter((child) => child.fieldName === name);
  }

  /** This node and all below it, in the order of the text. It uses a loop, so a deep tree cannot overflow the stack. */
  *walk(): Generator<SyntaxNode> {
    const waiting: SyntaxNode[] = [this];
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      yield node;
      for (let index = node.children.length - 1; index >= 0; index--) waiting.push(node.children[index]);
    }
  }

  /** The nodes of these types at or below this node, in the order of the text. */
  findAll(...types: readonly string[]): SyntaxNode[] {
    const found: SyntaxNode[] = [];
    for (const node of this.walk()) if (types.includes(node.type)) found.push(node);
    return found;
  }

  /** The nodes around this one, innermost first. */
  ancestors(): SyntaxNode[] {
    const found: SyntaxNode[] = [];
    for (let node = this.parent; node; node = node.parent) found.push(node);
    return found;
  }

  /** The innermost node of these types around this one. */
  enclosing(...types: readonly string[]): SyntaxNode | undefined {
    let node = this.parent;
    while (node && !types.includes(node.type)) node = node.parent;
    return node;
  }
}

export interface SyntaxTree {
  readonly root: SyntaxNode;
  /** Whether the parser skipped text or assumed a missing token. A macro can cause this in valid code. */
  readonly hasErrors: boolean;
}
