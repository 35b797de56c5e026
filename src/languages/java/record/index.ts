// How a copy in Java is instrumented.
import { bracesPlacement } from '../../../source/record/braces';
import type { Declaration, Placement, RecordSyntax } from '../../../source/record/syntax';
import type { SyntaxNode } from '../../../source/tree';
import { FUNCTIONS, shapesIn } from './shapes';

const SCOPES = [...FUNCTIONS, 'block', 'for_statement', 'enhanced_for_statement'];

/** Java refuses a statement that cannot be reached, so notes go only where it cannot tell. */
const placement: Placement = {
  ...bracesPlacement,
  atEnd({ body, isVoid }, note) {
    const around = { start: body.start + 1, end: body.end - 1 };
    return isVoid && body.parts.length > 0 ? { around, open: ' if (true) {', close: `} ${note}; ` } : undefined;
  },
  afterLoop(loop, note) {
    const mayEnd = loop.is('enhanced_for_statement') || loop.field('condition')?.findAll('identifier').length;
    return mayEnd && !loop.is('do_statement') ? bracesPlacement.afterLoop(loop, note) : undefined;
  },
};

function declarationOf(name: SyntaxNode): Declaration | undefined {
  const { parent, fieldName } = name;
  if (fieldName === 'parameters' || parent?.is('inferred_parameters')) return { scope: name.enclosing(...FUNCTIONS) };
  if (fieldName !== 'name' || !parent?.is('variable_declarator', 'formal_parameter', 'enhanced_for_statement'))
    return undefined;
  const type = parent.field('value')?.field('type') ?? parent.field('type');
  const declared = parent.is('variable_declarator') ? parent.parent?.field('type') : undefined;
  return { scope: name.enclosing(...SCOPES), type: [declared, type].map((each) => each?.text).join(' ') };
}

export const javaRecord: RecordSyntax = {
  supportFiles: ['java/LadderLensRecord.java'],
  prefix: 'LadderLensRecord.',
  placement,
  shapesIn,
  declarationOf,
  install: (support, _, part) => [{ around: part, close: `\n${support}` }],
};
