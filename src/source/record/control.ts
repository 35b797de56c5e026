// Adds the code that records control flow: conditions, branches, functions and loops.
import type { SyntaxNode } from '../tree';
import { noteNames, singleTargets, visitOperation } from './data';
import type { RecordDraft } from './draft';
import { LoopStep, type SiteId } from './events';
import { lastToken } from './probes';
import type { Assignment, Branch, Comprehension, FunctionShape, Loop, Shape } from './syntax';

/** Records each test in a condition separately: `a < b && !seen[x]` has two. */
export function visitCondition(draft: RecordDraft, condition: SyntaxNode): void {
  const node = draft.ungrouped(condition);
  const shape = draft.shapeOf(node);
  if (shape?.kind === 'constant' || shape?.kind === 'opaque') return;
  if (shape?.kind === 'logic') return shape.operands.forEach((operand) => visitCondition(draft, operand));
  const { operands = [], operator } = shape?.kind === 'comparison' ? shape : {};
  const site = draft.site('test', node, { keys: operands, value: node, operator });
  if (operands.length === 0) draft.visit(node);
  draft.probed(site, node, 'truth', draft.valueSlots(operands));
}

/** Instruments the condition of a branch, and returns the id of the new `branch` site. */
function visitDecision(draft: RecordDraft, node: SyntaxNode, condition: SyntaxNode): SiteId {
  const value = draft.ungrouped(condition);
  const site = draft.site('branch', node, { value });
  visitCondition(draft, value);
  if (draft.shapeOf(value)?.kind !== 'opaque') draft.probed(site, value, 'truth');
  return site;
}

export function visitBranch(draft: RecordDraft, node: SyntaxNode, { setup, condition, then, otherwise }: Branch): void {
  draft.visit(setup);
  const site = visitDecision(draft, node, condition);
  draft.inside({ site, arm: true }, () => draft.visit(then));
  draft.inside({ site, arm: false }, () => draft.visit(otherwise));
}

export function visitFunction(draft: RecordDraft, node: SyntaxNode, shape: FunctionShape): void {
  const { name, parameters, body } = shape;
  const { placement } = draft.syntax;
  const outer = draft.function;
  draft.function = shape;
  if (shape.isExpression) draft.visit(body);
  else {
    const site = draft.site('function', node, { name });
    draft.inside({ site }, () => {
      const notes = [draft.marked(site), ...parameters.flatMap((each) => noteNames(draft, each, 'parameter'))];
      draft.visit(body);
      draft.probes.add(placement.atStart(body, notes));
      draft.probes.add(placement.atEnd(shape, draft.marked(draft.site('return', lastToken(body)))));
    });
  }
  draft.function = outer;
}

export function visitReturn(draft: RecordDraft, node: SyntaxNode, value?: SyntaxNode): void {
  const site = draft.site('return', node, { value });
  if (draft.function?.isVoid) draft.visit(value);
  const values = value && !draft.function?.isVoid ? draft.valueSlots([value]) : [];
  if (values.some((slot) => 'probe' in slot)) draft.plan({ site, keys: [], values });
  else draft.probes.add(draft.syntax.placement.before(node, [draft.marked(site, values)]));
}

/** Lists the constructs, such as assignments and calls, in a node. Loop headers are left out. */
function shapesIn(draft: RecordDraft, node: SyntaxNode): Shape[] {
  const shape = draft.shapeOf(node);
  if (shape?.kind === 'loop') return shapesIn(draft, shape.body);
  return [...(shape ? [shape] : []), ...node.parts.flatMap((part) => shapesIn(draft, part))];
}

/** Whether a loop only stores into a table that it never reads, as `for (i = 0; i < n; i++) dist[i] = -1;` does. */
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

/** The assignments to plain variables in a `for` loop's header, such as `i = 0` and `i++`. */
function countersIn(draft: RecordDraft, nodes: readonly SyntaxNode[]): Map<SyntaxNode, Assignment> {
  const found = new Map<SyntaxNode, Assignment>();
  const search = (node: SyntaxNode): void => {
    const shape = draft.shapeOf(node);
    if (!shape) node.parts.forEach(search);
    else if (
      shape.kind === 'assignment' &&
      singleTargets(draft, shape.targets[0]).every(([each]) => draft.shapeOf(each)?.kind === 'name')
    ) {
      found.set(node, shape);
    }
  };
  nodes.forEach(search);
  return found;
}

function loopSite(draft: RecordDraft, node: SyntaxNode, iterable?: SyntaxNode, condition?: SyntaxNode): SiteId {
  draft.visit(iterable);
  const variable = iterable && draft.variables.accessPath(iterable).variable;
  return draft.site('loop', node, { variable, value: iterable ?? (condition && draft.ungrouped(condition)) });
}

export function visitLoop(draft: RecordDraft, node: SyntaxNode, shape: Loop): void {
  const { body, setup = [], condition, steps = [], target, iterable } = shape;
  const { probes, syntax } = draft;
  const wasFilling = probes.isFilling;
  const isNested = draft.within.some(({ site }) => draft.sites[site].kind === 'loop');
  probes.isFilling ||= !isNested && onlyFills(draft, node);

  // A loop's counter is recorded at the start of each iteration, so `i = 0` and `i++` get no sites of their own.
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
      ...(target ? noteNames(draft, target, 'loop', iterable) : []),
      ...[...counters.values()].flatMap(({ targets, value }) => noteNames(draft, targets[0], 'loop', value)),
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
    const notes = [round, ...noteNames(draft, clause.target, 'loop', clause.iterable)];
    draft.probes.add(draft.syntax.placement.after(clause.node, notes));
  }
  if (collects) visitOperation(draft, element, collects);
  else draft.visit(element);
  draft.within = within;
}
