// Collects the recording calls to insert into a solution, and the places that they watch, while its tree is walked.
import { contains } from '../../core/text';
import type { SyntaxNode } from '../tree';
import { type Correction, type EventPlan, type ProbeKind, Probes, type Slot } from './probes';
import type { FunctionShape, RecordSyntax, Shape } from './syntax';
import type { Enclosure, Expression, SiteTable, Site, SiteId, SiteKind, SourceSpan } from './events';
import { type Mutable, Variables } from './variables';

type SiteDetails = Partial<Pick<Site, 'variable' | 'form' | 'operator' | 'side' | 'name'>> & {
  readonly keys?: readonly SyntaxNode[];
  readonly value?: SyntaxNode;
};

interface DraftSite extends SiteDetails {
  readonly kind: SiteKind;
  readonly node: SyntaxNode;
  readonly within: readonly Enclosure[];
}

const STATEMENT = /(?<!parameter)_(statement|declaration|definition|loop)$|^declaration$/;

function toSpan({ start, end, line, text }: SyntaxNode): SourceSpan {
  return { start, end, line, text };
}

export class RecordDraft {
  readonly shapeOf: (node: SyntaxNode) => Shape | undefined;
  readonly variables: Variables;
  readonly probes: Probes;
  readonly sites: DraftSite[] = [];
  readonly plans: EventPlan[] = [];
  /** The program's own functions, by name. */
  readonly functions = new Map<string, FunctionShape>();
  within: readonly Enclosure[] = [];
  /** The innermost function around the node being visited. */
  function?: FunctionShape;

  constructor(
    text: string,
    root: SyntaxNode,
    readonly syntax: RecordSyntax,
    /** Instruments a node and all below it. */
    readonly visit: (node: SyntaxNode | undefined) => void,
  ) {
    const shapeOf = syntax.shapesIn(root);
    const shapes = new Map([...root.walk()].map((node) => [node, node.isNamed ? shapeOf(node) : undefined]));
    this.shapeOf = (node) => shapes.get(node);
    for (const shape of shapes.values()) {
      if (shape?.kind === 'function' && shape.name && !shape.isExpression) this.functions.set(shape.name, shape);
    }
    this.variables = new Variables(root, syntax, this.shapeOf);
    this.probes = new Probes(text, syntax);
  }

  site(kind: SiteKind, node: SyntaxNode, details: SiteDetails = {}): SiteId {
    return this.sites.push({ kind, node, within: this.within, ...details }) - 1;
  }

  plan(plan: EventPlan): void {
    this.plans.push({ ...plan, isDetached: this.function?.isExpression });
  }

  /** Wraps `node` in a call that logs its value. Each logged value becomes one event at the watched place `site`. */
  probed(
    site: SiteId,
    node: SyntaxNode,
    kind: ProbeKind,
    keys: readonly Slot[] = [],
    correction: Correction = {},
  ): void {
    const probe = this.probes.on(node, kind);
    this.plan({ site, keys, values: [{ probe, ...correction }], last: probe });
  }

  /** Returns the code of a call that logs `expression` at the watched place `site`. The caller must insert it. */
  noted(site: SiteId, expression: string, keys: readonly Slot[] = []): string {
    const { probe, call } = this.probes.note(expression);
    this.plan({ site, keys, values: [{ probe }], last: probe });
    return call;
  }

  /** Returns the code of a call that only logs that `site` was reached, as for a `break`. The caller must insert it. */
  marked(site: SiteId, values: readonly Slot[] = [], keys: readonly Slot[] = []): string {
    const { probe, call } = this.probes.note();
    this.plan({ site, keys, values, last: probe });
    return call;
  }

  inside(enclosure: Enclosure, work: () => void): void {
    const { within } = this;
    this.within = [...within, enclosure];
    work();
    this.within = within;
  }

  ungrouped(node: SyntaxNode): SyntaxNode {
    const shape = this.shapeOf(node);
    return shape?.kind === 'group' && node.type.startsWith('paren') ? this.ungrouped(shape.inner) : node;
  }

  /** Makes the program log each expression's value. A literal such as `6` is already known, so it is not logged. */
  valueSlots(nodes: readonly SyntaxNode[]): Slot[] {
    nodes.forEach(this.visit);
    const slots = (node: SyntaxNode): Slot[] => {
      const shape = this.shapeOf(this.ungrouped(node));
      if (shape?.kind === 'constant') return [{ constant: shape.value }];
      if (shape?.kind === 'list' && shape.isBare) return shape.items.flatMap(slots);
      if (shape?.kind === 'function' || shape?.kind === 'opaque') return [{ constant: null }];
      return [{ probe: this.probes.on(node, 'copy') }];
    };
    return nodes.flatMap(slots);
  }

  siteTable(): SiteTable {
    const outerFirst = [...this.sites.entries()]
      .filter(([, { kind }]) => kind !== 'return')
      .sort(([, a], [, b]) => a.node.start - b.node.start || b.node.end - a.node.end);
    const expression = (node: SyntaxNode): Expression => ({
      ...toSpan(node),
      variables: this.variables.mentionedIn(node),
      sites: outerFirst.filter(([, site]) => contains(node, site.node)).map(([id]) => id),
    });
    const sites = this.sites.map(({ node, keys = [], value, ...rest }, id): Mutable<Site> => {
      const { start, end } = [node, ...node.ancestors()].find(({ type }) => STATEMENT.test(type)) ?? node;
      const statement = { start, end };
      const mentions = rest.kind === 'loop' ? this.variables.mentionedIn(node) : undefined;
      const expressions = { keys: keys.map(expression), value: value && expression(value) };
      return { id, ...rest, ...toSpan(node), statement, mentions, ...expressions };
    });
    const functions = sites.filter(({ kind }) => kind === 'function');
    for (const [id, scope] of this.variables.scopes) {
      this.variables.all[id].function = functions.findLast((each) => contains(each, scope))?.id;
    }
    for (const site of sites) {
      if (site.kind === 'call') site.callee = functions.findLast(({ name }) => name === site.name)?.id;
    }
    for (const each of functions) this.linkParameters(each.id, sites);
    return { sites, variables: this.variables.all };
  }

  /** Sets `sameAs` of each parameter for which every call passes the same variable. */
  private linkParameters(owner: SiteId, sites: readonly Site[]): void {
    const calls = sites.filter(({ callee }) => callee === owner);
    const parameters = sites.filter(({ form, within }) => form === 'parameter' && within.at(-1)?.site === owner);
    parameters.forEach(({ variable }, index) => {
      const given = new Set(
        calls.map(({ keys }) =>
          /^&?[\w.]+$/.test(keys[index]?.text ?? '') ? keys[index].variables.at(-1) : undefined,
        ),
      );
      given.delete(variable ?? -1);
      if (variable !== undefined && given.size === 1) [this.variables.all[variable].sameAs] = given;
    });
  }
}
