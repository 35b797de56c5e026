// Makes the copy of a solution that records what it does. It only inserts text, so the user's code stays in order.
import type { Span } from '../../core/text';
import { parse } from '../parser';
import { type Rewritten, rewrite } from '../rewrite';
import type { SyntaxNode } from '../tree';
import { visitBranch, visitComprehension, visitCondition, visitFunction, visitLoop, visitReturn } from './control';
import { visitAssignment, visitCall, visitOperation, visitPlace, visitRead } from './data';
import { RecordDraft } from './draft';
import type { EventPlan } from './probes';
import type { RecordSyntax } from './syntax';
import type { SiteTable } from './events';

export interface Instrumented {
  readonly copy: Rewritten;
  readonly siteTable: SiteTable;
  readonly plans: readonly EventPlan[];
}

function visit(draft: RecordDraft, node: SyntaxNode): void {
  const shape = draft.shapeOf(node);
  switch (shape?.kind) {
    case 'opaque':
    case 'constant':
    case 'self':
      return;
    case 'name':
    case 'member':
    case 'index':
      return visitRead(draft, node);
    case 'address':
      return visitPlace(draft, shape.place);
    case 'assignment':
      return visitAssignment(draft, node, shape);
    case 'operation':
      return visitOperation(draft, node, shape);
    case 'call':
      return visitCall(draft, node, shape);
    case 'logic':
    case 'comparison':
      return visitCondition(draft, node);
    case 'branch':
      return visitBranch(draft, node, shape);
    case 'loop':
      return visitLoop(draft, node, shape);
    case 'comprehension':
      return visitComprehension(draft, shape);
    case 'function':
      return visitFunction(draft, node, shape);
    case 'return':
      return visitReturn(draft, node, shape.value);
    case 'break':
    case 'continue':
      return draft.probes.add(draft.syntax.placement.before(node, [draft.marked(draft.site(shape.kind, node))]));
    default:
      return node.parts.forEach(draft.visit);
  }
}

/**
 * Adds logging calls to `part` of the text. The rest is not parsed, since a LeetCode plug-in may have put prose
 * there. `support` is the source code of the logging functions.
 */
export async function instrument(
  text: string,
  grammar: string,
  syntax: RecordSyntax,
  support: string,
  part: Span = { start: 0, end: text.length },
): Promise<Instrumented> {
  const submitted = text.slice(0, part.start).replace(/[^\n]/g, ' ') + text.slice(part.start, part.end);
  const { root } = await parse(grammar, text, syntax.forParser?.(submitted) ?? submitted);
  const draft: RecordDraft = new RecordDraft(text, root, syntax, (node) => node && visit(draft, node));
  draft.visit(root);
  for (const wrap of syntax.install(support, root, part)) draft.probes.add(wrap);
  return { copy: rewrite(text, draft.probes.edits()), siteTable: draft.siteTable(), plans: draft.plans };
}
