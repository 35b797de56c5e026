// A parsed solution, whose loops, branches, calls and other nodes can be queried the same way in every language.
import sortedIndex from 'lodash/sortedIndex';
import { type Span, contains } from '../../../core/text';
import type { CodeSpelling, FixSyntax } from '../../../source/fix/syntax';
import type { Declaration, Shape } from '../../../source/record/syntax';
import { type Rewritten, userLine } from '../../../source/rewrite';
import type { ParsedSolution } from '../../../source/solution';
import type { SyntaxNode } from '../../../source/tree';

export type Shaped<Kind extends Shape['kind']> = Shape & { readonly kind: Kind; readonly node: SyntaxNode };

export interface Declared extends Declaration {
  readonly name: SyntaxNode;
  readonly value?: SyntaxNode;
  /** If this declares a member of a class or struct, the body of that class or struct. */
  readonly owner?: SyntaxNode;
}

export class Program {
  readonly text: string;
  readonly root: SyntaxNode;
  readonly spelling: CodeSpelling;
  readonly nodes: readonly SyntaxNode[];
  readonly declarations: readonly Declared[];
  /** Whether the language's compiler refuses a value of the wrong type. */
  readonly isTyped: boolean;
  private readonly lineBreaks: readonly number[];
  private readonly byKind = new Map<Shape['kind'], Shaped<Shape['kind']>[]>();
  private readonly shapes = new Map<SyntaxNode, Shaped<Shape['kind']>>();

  constructor(
    readonly solution: ParsedSolution,
    readonly syntax: FixSyntax,
    /** Maps each line of this text, which may already have changes, back to its line in the user's file. */
    readonly copy: Rewritten,
  ) {
    this.text = solution.text;
    this.root = solution.root;
    this.lineBreaks = [...this.text.matchAll(/\n/g)].map(({ index }) => index);
    this.spelling = syntax.spelling;
    this.isTyped = syntax.isTyped;
    this.nodes = [...this.root.walk()].filter((node) => node.isNamed && !node.isComment);
    const shapeOf = syntax.meaning.shapesIn(this.root);
    for (const node of this.nodes) {
      const shape = shapeOf(node);
      if (shape) this.shapes.set(node, { ...shape, node });
    }
    this.declarations = this.nodes.flatMap((name) => {
      const declaration =
        /^(field_|property_|shorthand_\w+_)?identifier/.test(name.type) && syntax.meaning.declarationOf(name);
      const value =
        name.parent?.field('value') ?? (name.parent?.is('assignment') ? name.parent.field('right') : undefined);
      const owner =
        declaration && !declaration.scope ? name.enclosing('field_declaration_list', 'class_body') : undefined;
      return declaration ? { ...declaration, name, value, owner } : [];
    });
  }

  shapeOf(node: SyntaxNode): Shape | undefined {
    return this.shapes.get(node);
  }

  as<Kind extends Shape['kind']>(kind: Kind, node: SyntaxNode | undefined): Shaped<Kind> | undefined {
    const shape = node && this.shapes.get(node);
    return shape?.kind === kind ? (shape as Shaped<Kind>) : undefined;
  }

  /** The nodes of a kind in `within`, itself included, in the order of the text. */
  all<Kind extends Shape['kind']>(kind: Kind, within = this.root): Shaped<Kind>[] {
    const all = this.byKind.get(kind) ?? [...this.shapes.values()].filter((shape) => shape.kind === kind);
    this.byKind.set(kind, all);
    return (within === this.root ? all : all.filter(({ node }) => contains(within, node))) as Shaped<Kind>[];
  }

  prints(within = this.root): Shaped<'operation'>[] {
    return this.all('operation', within).filter(({ does }) => does === 'print');
  }

  /** The nodes of a kind that enclose a node, innermost first. */
  around<Kind extends Shape['kind']>(kind: Kind, node: SyntaxNode): Shaped<Kind>[] {
    return node.ancestors().flatMap((each) => this.as(kind, each) ?? []);
  }

  /** A node's line in the user's own text. */
  lineOf(node: Pick<SyntaxNode, 'line'>): number {
    return userLine(this.copy, node.line);
  }

  /** The line on which a node ends, in the user's own text. */
  lastLineOf({ end }: Span): number {
    return userLine(this.copy, this.lineAt(end));
  }

  /** The 1-based line number of an offset into the program's text. */
  lineAt(offset: number): number {
    return sortedIndex(this.lineBreaks, offset) + 1;
  }

  /** The declarations that are in scope at a node, in the order of the text. */
  visibleAt(node: Span): Declared[] {
    return this.declarations.filter(({ scope, owner, name }) => {
      // C++ can define a method outside its class. So if the text contains `Solution::`, treat the members of
      // `Solution` as visible everywhere. The same goes for any other class.
      if (owner) return contains(owner, node) || this.text.includes(`${owner.parent?.field('name')?.text}::`);
      const isDeclared = name.start <= node.start;
      if (!scope) return isDeclared || !this.isTyped;
      return contains(scope, node) && (!this.spelling.hasBraces || (isDeclared && node.start < scope.end));
    });
  }

  /** The first of these names that the program does not use. */
  freeName(...names: readonly string[]): string | undefined {
    return names.find((name) => !this.solution.mentions(name));
  }
}
