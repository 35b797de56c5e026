// Instruments loops and comprehensions.
import type { SyntaxNode } from '../tree';
import { visitCondition, visitDecision } from './control';
import { notesOf, targetsOf, visitOperation } from './data';
import type { RecordDraft } from './draft';
import type { Assignment, Comprehension, Loop, Shape } from './syntax';
import { LoopStep, type SiteId } from './types';

/** The shapes at and below a node, without those in the heads of loops. */
function shapesIn(draft: RecordDraft, node: SyntaxNode): Shape[] {
  const shape = draft.shapeOf(node);
  if (shape?.kind === 'loop') return shapesIn(draft, shape.body);
  return [...(shape ? [shape] : []), ...node.parts.flatMap((part) => shapesIn(draft, part))];
}

/** Whether a loop does nothing but store into a table, whose entries it never reads. */
function onlyFills(draft: RecordDraft, loop: SyntaxNode): boolean {
  const shapes = shapesIn(draft, loop);
  const stores = shapes
    .flatMap((shape) => (shape.kind === 'assignment' && !shape.isInput ? shape.targets : []))
    .flatMap((target) => [...target.walk()].filter((node) => draft.shapeOf(node)?.kind === 'index'));
  const doesMore = shapes.some((shape) =>
    shape.kind === 'call'
      ? draft.functions.has(shape.name)
      : ['operation', 'branch', 'return', 'function'].includes(shape.kind),
  );
  return !doesMore && stores.length > 0 && stores.length === shapes.filter(({ kind }) => kind === 'index').length;
}

/** The assignments to plain names in the head of a counting loop. */
function countersIn(draft: RecordDraft, nodes: readonly SyntaxNode[]): Map<SyntaxNode, Assignment> {
  const found = new Map<SyntaxNode, Assignment>();
  const search = (node: SyntaxNode): void => {
    const shape = draft.shapeOf(node);
    if (!shape) node.parts.forEach(search);
    else if (
      shape.kind === 'assignment' &&
      targetsOf(draft, shape.targets[0]).every(([each]) => draft.shapeOf(each)?.kind === 'name')
    ) {
      found.set(node, shape);
    }
  };
  nodes.forEach(search);
  return found;
}

function loopSite(draft: RecordDraft, node: SyntaxNode, iterable?: SyntaxNode, condition?: SyntaxNode): SiteId {
  draft.visit(iterable);
  const variable = iterable && draft.variables.placeOf(iterable).variable;
  return draft.site('loop', node, { variable, value: iterable ?? (condition && draft.ungrouped(condition)) });
}

export function visitLoop(draft: RecordDraft, node: SyntaxNode, shape: Loop): void {
  const { body, setup = [], condition, steps = [], target, iterable } = shape;
  const { probes, syntax } = draft;
  const wasFilling = probes.isFilling;
  const isNested = draft.within.some(({ site }) => draft.sites[site].kind === 'loop');
  probes.isFilling ||= !isNested && onlyFills(draft, node);

  // A loop's own variables are told as each round starts, so neither their setting up nor their steps are.
  const counters = countersIn(draft, setup);
  const names = [...counters.values()].map(({ targets }) => targets[0].text);
  const counting = [...countersIn(draft, steps)].filter(([, { targets }]) => names.includes(targets[0].text));
  const visitHead = (each: SyntaxNode): void => {
    const counter = counters.get(each) ?? new Map(counting).get(each);
    if (counter) draft.visit(counter.value);
    else if (draft.shapeOf(each)) draft.visit(each);
    else each.parts.forEach(visitHead);
  };
  setup.forEach(visitHead);

  const site = loopSite(draft, node, iterable, condition);
  draft.inside({ site }, () => {
    if (condition) visitCondition(draft, condition);
    steps.forEach(visitHead);
    const notes = [
      draft.marked(site, [{ constant: LoopStep.iterated }]),
      ...(target ? notesOf(draft, target, 'loop', iterable) : []),
      ...[...counters.values()].flatMap(({ targets, value }) => notesOf(draft, targets[0], 'loop', value)),
    ];
    draft.visit(body);
    probes.add(syntax.placement.atStart(body, notes));
  });
  const left = draft.marked(site, [{ constant: LoopStep.left }]);
  probes.isFilling = wasFilling;
  draft.visit(shape.otherwise);
  probes.add(syntax.placement.afterLoop(node, left));
}

export function visitComprehension(draft: RecordDraft, { clauses, element, collects }: Comprehension): void {
  const { within } = draft;
  for (const clause of clauses) {
    if ('condition' in clause) {
      draft.within = [...draft.within, { site: visitDecision(draft, clause.node, clause.condition), arm: true }];
      continue;
    }
    const site = loopSite(draft, clause.node, clause.iterable);
    draft.within = [...draft.within, { site }];
    const round = draft.marked(site, [{ constant: LoopStep.iterated }]);
    const notes = [round, ...notesOf(draft, clause.target, 'loop', clause.iterable)];
    draft.probes.add(draft.syntax.placement.after(clause.node, notes));
  }
  if (collects) visitOperation(draft, element, collects);
  else draft.visit(element);
  draft.within = within;
}
