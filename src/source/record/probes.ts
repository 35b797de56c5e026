// A probe is a call that the copy makes to its run-time support: `a[i]` becomes `value(7, (a[i]))`.
import { type TextEdit, insertion } from '../../core/text';
import { SyntaxNode } from '../tree';
import type { RecordSyntax, Wrap } from './syntax';
import type { SiteId, Value } from './events';

/**
 * A probe's number, which is its first argument. It is negative in a loop that only fills a table, which tells the
 * run-time support to record only the first iterations.
 */
export type ProbeId = number;

/** What turns a probe's value into the event's: adding `change` for `x++`, or negating for `x not in seen`. */
export interface Correction {
  readonly change?: number;
  readonly isNegated?: boolean;
}

/** Where a key or a value of an event comes from. */
export type Slot = { readonly constant: Value } | ({ readonly probe: ProbeId } & Correction);

/** How to put one site's event together. */
export interface EventPlan {
  readonly site: SiteId;
  readonly keys: readonly Slot[];
  readonly values: readonly Slot[];
  /**
   * The probe whose report completes the event. Without one, the event is complete once all its probes have reported.
   */
  readonly last?: ProbeId;
  /** The site is in a lambda, so its events say nothing about which loops are running. */
  readonly isDetached?: boolean;
}

/**
 * The support function that a probe calls. `value` and `copy` record a value and return it, and `truth` does so for a
 * condition. Unlike `value`, `copy` need not return a reference to the original.
 */
export type ProbeKind = 'value' | 'copy' | 'truth';

/**
 * A node's last token, skipping any trailing comment, which the grammar may put inside a statement with no semicolon.
 */
export function lastToken(node: SyntaxNode): SyntaxNode {
  const last = node.children.findLast((child) => !child.isComment && child.end > child.start);
  return last && (last.end === node.end || node.children.at(-1)?.isComment) ? lastToken(last) : node;
}

export class Probes {
  /** Whether the walk is in a loop that only fills a table. */
  isFilling = false;
  private count = 0;
  private readonly wraps: Wrap[] = [];
  private readonly onValues = new Map<SyntaxNode, ProbeId>();
  private readonly onTruths = new Map<SyntaxNode, ProbeId>();

  constructor(
    private readonly text: string,
    private readonly syntax: RecordSyntax,
  ) {}

  /** Wraps an expression in a probe, or returns the probe that it already has. Call it for inner expressions first. */
  on(node: SyntaxNode, kind: ProbeKind): ProbeId {
    const known = kind === 'truth' ? this.onTruths : this.onValues;
    let probe = known.get(node);
    if (probe !== undefined) return probe;
    known.set(node, (probe = this.next()));
    const name = this.syntax.prefix + (kind === 'copy' && !this.syntax.hasCopy ? 'value' : kind);
    const gap = /\w/.test(this.text[node.start - 1] ?? '') ? ' ' : '';
    this.add({ around: node, open: `${gap}${name}(${probe}, (`, close: '))' });
    return probe;
  }

  /** A separate call that records an expression's value, or only that it was reached. The caller inserts it. */
  note(expression = '0'): { probe: ProbeId; call: string } {
    const probe = this.next();
    return { probe, call: `${this.syntax.prefix}note(${probe}, (${expression}))` };
  }

  add(wrap: Wrap | undefined): void {
    if (!wrap) return;
    const { start, end } = wrap.around;
    this.wraps.push({
      ...wrap,
      around: { start, end: wrap.around instanceof SyntaxNode ? lastToken(wrap.around).end : end },
    });
  }

  /**
   * The wraps as insertions. At one offset, closing texts come first, inner to outer, then opening texts, outer to
   * inner.
   */
  edits(): TextEdit[] {
    const length = ({ around }: Wrap): number => around.end - around.start;
    const innerFirst = this.wraps.toSorted((a, b) => length(a) - length(b));
    return [
      ...innerFirst.map(({ around, close = '' }) => insertion(around.end, close)),
      ...innerFirst.toReversed().map(({ around, open = '' }) => insertion(around.start, open)),
    ].filter(({ text }) => text !== '');
  }

  private next(): ProbeId {
    return ++this.count * (this.isFilling ? -1 : 1);
  }
}
