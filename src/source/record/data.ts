// Instruments what moves values: assignments, reads, the methods of collections, and calls.
import type { SyntaxNode } from '../tree';
import type { RecordDraft } from './draft';
import type { Slot } from './probes';
import type { Assignment, Operation, Shape } from './syntax';
import type { AssignmentForm, SiteId } from './types';
import type { AccessPath } from './variables';

/** Visits what is evaluated on the way to a place, without reading the place itself. */
export function visitPlace(draft: RecordDraft, node: SyntaxNode): void {
  const { keys, others } = draft.variables.placeOf(node);
  [...others, ...keys].forEach(draft.visit);
}

function keySlots(draft: RecordDraft, { keys, others }: AccessPath): Slot[] {
  others.forEach(draft.visit);
  return draft.slotsOf(keys);
}

export function visitRead(draft: RecordDraft, node: SyntaxNode): void {
  const place = draft.variables.placeOf(node);
  const { variable, keys, others } = place;
  if (keys.length === 0 || draft.variables.isRow(place)) return [...others, ...keys].forEach(draft.visit);
  const site = draft.site('read', node, { variable, keys });
  const slots = keySlots(draft, place);
  const probe = draft.probes.on(node, 'value');
  draft.plan({ site, keys: slots, values: [{ probe }], last: probe });
}

/** Whether evaluating it once more changes nothing. */
function isPure(draft: RecordDraft, node: SyntaxNode): boolean {
  return ![...node.walk()].some((each) =>
    ['call', 'operation', 'assignment'].includes(draft.shapeOf(each)?.kind ?? ''),
  );
}

/** The single targets of a pattern, each with its own part of the value where the text shows that. */
export function targetsOf(
  draft: RecordDraft,
  target: SyntaxNode,
  value?: SyntaxNode,
): [SyntaxNode, SyntaxNode | undefined][] {
  const pattern = draft.shapeOf(draft.ungrouped(target));
  if (pattern?.kind !== 'list') return [[target, value]];
  const tuple = value && draft.shapeOf(value);
  const parts = tuple?.kind === 'list' && tuple.items.length === pattern.items.length ? tuple.items : undefined;
  return pattern.items.flatMap((item, index) => targetsOf(draft, item, parts?.[index] ?? value));
}

interface Target {
  readonly site: SiteId;
  readonly keys: Slot[];
}

function visitTarget(
  draft: RecordDraft,
  node: SyntaxNode,
  target: SyntaxNode,
  details: { form: AssignmentForm; value?: SyntaxNode; operator?: string },
): Target {
  const place = draft.variables.placeOf(target);
  const { variable, keys } = place;
  const site = draft.site(keys.length > 0 ? 'store' : 'assign', node, { variable, keys, ...details });
  return { site, keys: keySlots(draft, place) };
}

/** Notes that tell what the names of a pattern hold, for a loop's variables or a function's parameters. */
export function notesOf(draft: RecordDraft, pattern: SyntaxNode, form: AssignmentForm, value?: SyntaxNode): string[] {
  return targetsOf(draft, pattern)
    .filter(([target]) => draft.shapeOf(target)?.kind === 'name')
    .map(([target]) => draft.noted(visitTarget(draft, target, target, { form, value }).site, target.text));
}

export function visitAssignment(draft: RecordDraft, node: SyntaxNode, shape: Assignment): void {
  const { value, operator, change, readAfter, isInput } = shape;
  const form = isInput ? 'input' : operator ? 'update' : 'plain';
  draft.visit(value);
  const notes: string[] = [];
  for (const whole of shape.targets) {
    for (const [target, part] of targetsOf(draft, whole, value)) {
      const { site, keys } = visitTarget(draft, node, target, { form, value: part, operator });
      if (!readAfter) {
        const probe = target === whole ? draft.probes.on(node, 'value') : undefined;
        if (probe) draft.plan({ site, keys, values: [{ probe, change }], last: probe });
      } else if (keys.length > 0 && target === whole && value && !operator) {
        draft.plan({ site, keys, values: [{ probe: draft.probes.on(value, 'value') }] });
      } else if (isPure(draft, target)) {
        notes.push(draft.noted(site, target.text, keys));
      } else draft.plan({ site, keys, values: [] });
    }
  }
  if (readAfter && notes.length > 0) draft.probes.add(draft.syntax.placement.after(readAfter, notes));
}

function isUnused(node: SyntaxNode): boolean {
  return node.parent?.is('expression_statement') ?? false;
}

/** A put, an add, a store or a print, which is told as its arguments are evaluated. */
function planGiving(
  draft: RecordDraft,
  node: SyntaxNode,
  site: SiteId,
  keys: Slot[],
  items: readonly SyntaxNode[],
): void {
  const values = draft.slotsOf(items);
  if ([...keys, ...values].some((slot) => 'probe' in slot)) return draft.plan({ site, keys, values });
  const plain = items.find((item) => /^\d+$/.test(item.text));
  if (plain) return draft.plan({ site, keys, values, last: draft.probes.on(plain, 'copy') });
  if (!isUnused(node) || !node.parent) return;
  const { probe, call } = draft.probes.note();
  draft.plan({ site, keys, values, last: probe });
  draft.probes.add(draft.syntax.placement.before(node.parent, [call]));
}

export function visitOperation(draft: RecordDraft, node: SyntaxNode, shape: Operation): void {
  const { container, items, side, isNegated, item } = shape;
  if (shape.does === 'read') return visitRead(draft, node);
  const outer: AccessPath = container ? draft.variables.placeOf(container) : { keys: [], others: [] };
  const place = { keys: [...outer.keys, ...shape.keys], others: [...outer.others, ...(shape.others ?? [])] };
  const variable = outer.variable === undefined ? undefined : draft.variables.all[outer.variable];
  if (variable && shape.isOnHeap) variable.collection = 'heap';
  const isKeyed = variable?.collection === 'set' || (variable?.collection === 'map' && outer.keys.length === 0);
  const does = shape.does === 'put' && isKeyed ? 'add' : shape.does;
  // Several items, as in `emplace(a, b)`, have no node but the list of arguments.
  const value = items.length > 1 ? items[items.length - 1].parent : items.at(0);
  const site = draft.site(does, node, { variable: outer.variable, keys: place.keys, value, side });
  const keys = keySlots(draft, place);
  if (does !== 'contains' && does !== 'take' && does !== 'peek') return planGiving(draft, node, site, keys, items);
  if (item === undefined) {
    const probe = draft.probes.on(node, does === 'contains' ? 'truth' : 'value');
    draft.plan({ site, keys, values: [{ probe, isNegated }], last: probe });
  } else if (container && isPure(draft, container)) {
    const { probe, call } = draft.probes.note(item);
    draft.plan({ site, keys, values: [{ probe }] });
    draft.probes.add({ around: node, open: `(${call}, `, close: ')' });
  }
}

export function visitCall(
  draft: RecordDraft,
  node: SyntaxNode,
  { name, receiver, args }: Shape & { kind: 'call' },
): void {
  if (receiver) visitPlace(draft, receiver);
  args.forEach(draft.visit);
  const callee = draft.functions.get(name);
  if (!callee) return;
  const site = draft.site('call', node, { name, keys: args });
  if (callee.isVoid || isUnused(node)) return;
  const probe = draft.probes.on(node, 'value');
  draft.plan({ site, keys: [], values: [{ probe }], last: probe });
}
