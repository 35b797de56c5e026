// How a copy in C is instrumented.
import { bracesPlacement } from '../../../source/record/braces';
import type { RecordSyntax } from '../../../source/record/syntax';
import { declarationOf } from './declarations';
import { macrosIn, shapeInC } from './shapes';

export const cRecord: RecordSyntax = {
  supportFiles: ['c/record-file.h', 'c/record.h'],
  prefix: 'ladderlens_',
  placement: bracesPlacement,
  shapesIn(root) {
    const macros = macrosIn(root);
    return (node) => shapeInC(node, macros);
  },
  declarationOf,
  // After the first includes, so that a precompiled header still serves, and before any macro of the solution's.
  install(support, root, part) {
    const first = root.parts.find(
      (node) => node.start >= part.start && !(node.is('preproc_include') && node.text.includes('<')),
    );
    return [{ around: { start: first?.start ?? part.start, end: part.end }, open: `\n${support}` }];
  },
};
