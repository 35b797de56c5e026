// Instruments what decides where a program goes: conditions, branches, functions and their returns.
import type { SyntaxNode } from '../tree';
import { notesOf } from './data';
import type { RecordDraft } from './draft';
import { lastToken } from './probes';
import type { Branch, FunctionShape } from './syntax';
import type { SiteId } from './types';

/** Makes a test of each operand of a condition. */
export function visitCondition(draft: RecordDraft, condition: SyntaxNode): void {
  const node = draft.ungrouped(condition);
  const shape = draft.shapeOf(node);
  if (shape?.kind === 'constant' || shape?.kind === 'opaque') return;
  if (shape?.kind === 'logic') return shape.operands.forEach((operand) => visitCondition(draft, operand));
  const { operands = [], operator } = shape?.kind === 'comparison' ? shape : {};
  const site = draft.site('test', node, { keys: operands, value: node, operator });
  if (operands.length === 0) draft.visit(node);
  const keys = draft.slotsOf(operands);
  const probe = draft.probes.on(node, 'truth');
  draft.plan({ site, keys, values: [{ probe }], last: probe });
}

/** Returns the branch's site. */
export function visitDecision(draft: RecordDraft, node: SyntaxNode, condition: SyntaxNode): SiteId {
  const value = draft.ungrouped(condition);
  const site = draft.site('branch', node, { value });
  visitCondition(draft, value);
  if (draft.shapeOf(value)?.kind === 'opaque') return site;
  const probe = draft.probes.on(value, 'truth');
  draft.plan({ site, keys: [], values: [{ probe }], last: probe });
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
      const notes = [draft.noted(site), ...parameters.flatMap((each) => notesOf(draft, each, 'parameter'))];
      draft.visit(body);
      draft.probes.add(placement.atStart(body, notes));
      draft.probes.add(placement.atEnd(shape, draft.noted(draft.site('return', lastToken(body)))));
    });
  }
  draft.function = outer;
}

export function visitReturn(draft: RecordDraft, node: SyntaxNode, value?: SyntaxNode): void {
  const site = draft.site('return', node, { value });
  if (draft.function?.isVoid) draft.visit(value);
  const values = value && !draft.function?.isVoid ? draft.slotsOf([value]) : [];
  if (values.some((slot) => 'probe' in slot)) draft.plan({ site, keys: [], values });
  else draft.probes.add(draft.syntax.placement.before(node, [draft.marked(site, values)]));
}
