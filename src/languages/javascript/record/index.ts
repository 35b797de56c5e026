// How a copy in JavaScript or TypeScript is instrumented.
import { bracesPlacement } from '../../../source/record/braces';
import type { Declaration, RecordSyntax } from '../../../source/record/syntax';
import type { SyntaxNode } from '../../../source/tree';
import { FUNCTIONS, shapeOf } from './shapes';

const SCOPES = [...FUNCTIONS, 'statement_block', 'for_statement', 'for_in_statement'];

function declarationOf(name: SyntaxNode): Declaration | undefined {
  if (name.is('property_identifier', 'type_identifier')) return undefined;
  let target = name;
  while (target.parent?.type.endsWith('_pattern') && target.fieldName !== 'right') target = target.parent;
  const { parent: holder, fieldName } = target;
  if (fieldName === 'parameter' || fieldName === 'pattern' || holder?.is('formal_parameters')) {
    return { scope: name.enclosing(...FUNCTIONS) };
  }
  if (fieldName === 'left' && holder?.is('for_in_statement') && holder.field('kind')) return { scope: holder };
  if (fieldName !== 'name' || !holder?.is('variable_declarator')) return undefined;
  const scope = name.enclosing(...(holder.parent?.is('variable_declaration') ? FUNCTIONS : SCOPES));
  return { scope, type: holder.field('value')?.field('constructor')?.text };
}

export const javascriptRecord: RecordSyntax = {
  supportFiles: ['javascript/record.js'],
  prefix: 'ladderlens_',
  placement: bracesPlacement,
  shapesIn: () => shapeOf,
  declarationOf,
  // In a function of its own, the support is safe from the solution's names. It goes after any "use strict".
  install(support, root, part) {
    const first = root.parts.find((node) => !/^(#!|["']use strict)/.test(node.text));
    const around = { start: first?.start ?? part.start, end: part.end };
    return [{ around, open: `;new Function('require', ${JSON.stringify(support)})(require);` }];
  },
};
