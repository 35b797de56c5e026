// A probe is a call inserted into the user's code to record a value: `a[i]` becomes `value(7, (a[i]))`, for probe 7.
import { type TextEdit, insertion } from '../../core/text';
import { SyntaxNode } from '../tree';
import type { RecordSyntax, Wrap } from './syntax';
import type { SiteId, Value } from './events';

/**
 * The number of an inserted call: the 7 in `value(7, (a[i]))`. A negative number tells the call to log only its first
 * 1,000 runs. That keeps a loop that only fills a table from using up the limit on events.
 */
export type ProbeId = number;

/**
 * How to adjust an expression's value before it is recorded. `x++` evaluates to the old x, so `change` is 1, which is
 * added. `x not in seen` is recorded as `x in seen`, so `isNegated` is true.
 */
export interface Correction {
  readonly change?: number;
  readonly isNegated?: boolean;
}

/** Where one value of an event comes from: a constant in the source, or what a probe reports at run time. */
export type Slot = { readonly constant: Value } | ({ readonly probe: ProbeId } & Correction);

/** How to build the event for one watched place (`site`) from the values that its probes report. */
export interface EventPlan {
  readonly site: SiteId;
  readonly keys: readonly Slot[];
  readonly values: readonly Slot[];
  /** The event is complete when this inserted call has run. If absent, the event waits for all of its calls. */
  readonly last?: ProbeId;
  /**
   * Whether the event is in a lambda such as `x => x + 1`. The decoder works out which loops are running from where
   * each event's code is. It must not do so for these events, since a lambda can be called from any loop.
   */
  readonly isDetached?: boolean;
}

/**
 * Which logging function wraps an expression. `value` logs the value and returns it, and `truth` logs a condition as 1
 * or 0. `copy` is like `value`, but in C++ it also accepts what cannot be passed by reference.
 */
export type ProbeKind = 'value' | 'copy' | 'truth';

/** A node's last token, ignoring a trailing comment, which the grammar may count as part of a statement. */
export function lastToken(node: SyntaxNode): SyntaxNode {
  const last = node.children.findLast((child) => !child.isComment && child.end > child.start);
  return last && (last.end === node.end || node.children.at(-1)?.isComment) ? lastToken(last) : node;
}

export class Probes {
  /** Whether the code being visited is in a loop that only fills a table, such as `for (…) dist[i] = -1`. */
  isFilling = false;
  private count = 0;
  private readonly wraps: Wrap[] = [];
  private readonly onValues = new Map<SyntaxNode, ProbeId>();
  private readonly onTruths = new Map<SyntaxNode, ProbeId>();

  constructor(
    private readonly text: string,
    private readonly syntax: RecordSyntax,
  ) {}

  /**
   * Wraps an expression in a recording call, and returns the call's id. A node is wrapped at most once to log its
   * value, and once to log whether it is true. Wrap inner expressions first.
   */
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

  /** Makes a stand-alone call that records `expression`, or just that the call ran. The caller must insert it. */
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

  /** The edits that insert all the added code. Those at one offset are ordered so that the brackets nest properly. */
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
