// Adds the code that records data flow: assignments, reads, the methods of collections, and calls.
import type { SyntaxNode } from '../tree';
import type { RecordDraft } from './draft';
import type { Slot } from './probes';
import type { Assignment, Operation, Shape } from './syntax';
import type { AssignmentForm, SiteId } from './events';
import type { AccessPath } from './variables';

/** Records the inner expressions of an access, such as `f()` and `i` in `f()[i]`, but not the access itself. */
export function visitPlace(draft: RecordDraft, node: SyntaxNode): void {
  const { keys, others } = draft.variables.accessPath(node);
  [...others, ...keys].forEach(draft.visit);
}

function keySlots(draft: RecordDraft, { keys, others }: AccessPath): Slot[] {
  others.forEach(draft.visit);
  return draft.valueSlots(keys);
}

export function visitRead(draft: RecordDraft, node: SyntaxNode): void {
  const place = draft.variables.accessPath(node);
  const { variable, keys, others } = place;
  if (keys.length === 0 || draft.variables.isRow(place)) return [...others, ...keys].forEach(draft.visit);
  const site = draft.site('read', node, { variable, keys });
  draft.probed(site, node, 'value', keySlots(draft, place));
}

/** Whether the expression can be evaluated a second time without side effects. */
function isPure(draft: RecordDraft, node: SyntaxNode): boolean {
  return ![...node.walk()].some((each) =>
    ['call', 'operation', 'assignment'].includes(draft.shapeOf(each)?.kind ?? ''),
  );
}

/** Splits `a, b = x, y` into `a = x` and `b = y`. For `a, b = f()`, each target gets the whole right side. */
export function singleTargets(
  draft: RecordDraft,
  target: SyntaxNode,
  value?: SyntaxNode,
): [SyntaxNode, SyntaxNode | undefined][] {
  const pattern = draft.shapeOf(draft.ungrouped(target));
  if (pattern?.kind !== 'list') return [[target, value]];
  const tuple = value && draft.shapeOf(value);
  const parts = tuple?.kind === 'list' && tuple.items.length === pattern.items.length ? tuple.items : undefined;
  return pattern.items.flatMap((item, index) => singleTargets(draft, item, parts?.[index] ?? value));
}

function visitTarget(
  draft: RecordDraft,
  node: SyntaxNode,
  target: SyntaxNode,
  details: { form: AssignmentForm; value?: SyntaxNode; operator?: string },
): { site: SiteId; keys: Slot[] } {
  const place = draft.variables.accessPath(target);
  const { variable, keys } = place;
  const site = draft.site(keys.length > 0 ? 'store' : 'assign', node, { variable, keys, ...details });
  return { site, keys: keySlots(draft, place) };
}

/** Returns the calls to insert that record the values of a loop's variables or a function's parameters. */
export function noteNames(draft: RecordDraft, pattern: SyntaxNode, form: AssignmentForm, value?: SyntaxNode): string[] {
  return singleTargets(draft, pattern)
    .filter(([target]) => draft.shapeOf(target)?.kind === 'name')
    .map(([target]) => draft.noted(visitTarget(draft, target, target, { form, value }).site, target.text));
}

export function visitAssignment(draft: RecordDraft, node: SyntaxNode, shape: Assignment): void {
  const { value, operator, change, readAfter, isInput } = shape;
  const form = isInput ? 'input' : operator ? 'update' : 'plain';
  draft.visit(value);
  const notes: string[] = [];
  for (const whole of shape.targets) {
    for (const [target, part] of singleTargets(draft, whole, value)) {
      const { site, keys } = visitTarget(draft, node, target, { form, value: part, operator });
      if (!readAfter) {
        if (target === whole) draft.probed(site, node, 'value', keys, { change });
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

/** Records a call such as `q.push(x)` or `print(x)` by logging its arguments, since it may have no result to log. */
function planFromArguments(
  draft: RecordDraft,
  node: SyntaxNode,
  site: SiteId,
  keys: Slot[],
  items: readonly SyntaxNode[],
): void {
  const values = draft.valueSlots(items);
  if ([...keys, ...values].some((slot) => 'probe' in slot)) return draft.plan({ site, keys, values });
  // Constants are not normally logged, so nothing would show that `q.push(1)` ran. Log one of them anyway.
  const plain = items.find((item) => /^\d+$/.test(item.text));
  if (plain) return draft.plan({ site, keys, values, last: draft.probes.on(plain, 'copy') });
  if (!isUnused(node) || !node.parent) return;
  draft.probes.add(draft.syntax.placement.before(node.parent, [draft.marked(site, values, keys)]));
}

export function visitOperation(draft: RecordDraft, node: SyntaxNode, shape: Operation): void {
  const { container, items, side, isNegated, item } = shape;
  if (shape.does === 'read') return visitRead(draft, node);
  const outer: AccessPath = container ? draft.variables.accessPath(container) : { keys: [], others: [] };
  const place = { keys: [...outer.keys, ...shape.keys], others: [...outer.others, ...(shape.others ?? [])] };
  const variable = outer.variable === undefined ? undefined : draft.variables.all[outer.variable];
  if (variable && shape.isOnHeap) variable.collection = 'heap';
  const isKeyed = variable?.collection === 'set' || (variable?.collection === 'map' && outer.keys.length === 0);
  const does = shape.does === 'put' && isKeyed ? 'add' : shape.does;
  // With several items, as in `emplace(a, b)`, the argument list is the only node that covers them all.
  const value = items.length > 1 ? items[items.length - 1].parent : items.at(0);
  const site = draft.site(does, node, { variable: outer.variable, keys: place.keys, value, side });
  const keys = keySlots(draft, place);
  if (does !== 'contains' && does !== 'take' && does !== 'peek')
    return planFromArguments(draft, node, site, keys, items);
  if (item === undefined) draft.probed(site, node, does === 'contains' ? 'truth' : 'value', keys, { isNegated });
  else if (container && isPure(draft, container)) {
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
  if (!callee.isVoid && !isUnused(node)) draft.probed(site, node, 'value');
}
