// How a copy in C is instrumented.
import { bracesPlacement } from '../../../source/record/braces';
import type { RecordSyntax } from '../../../source/record/syntax';
import { declarationOf } from './declarations';
import { macrosIn, shapeInC } from './shapes';

const LOOP_MACRO = /^[ \t]*#[ \t]*define[ \t]+(\w+)\(.*?\)[ \t]*for\b.*\)[ \t]*$/gm;
const EMPTY_HEAD = 'for(;;)';

/** Shows the parser a loop where a macro such as `rep(i, n)` heads one. */
function withLoopHeads(text: string): string {
  const names = [...text.matchAll(LOOP_MACRO)].map(([, name]) => name);
  if (names.length === 0) return text;
  const uses = new RegExp(`(?<!#.*)\\b(?:${names.join('|')}) *\\((?:[^()\\n]|\\([^()\\n]*\\))*\\)`, 'g');
  return text.replace(uses, (use) => (use.length < EMPTY_HEAD.length ? use : EMPTY_HEAD.padEnd(use.length)));
}

export const cRecord: RecordSyntax = {
  supportFiles: ['c/record-file.h', 'c/record.h'],
  prefix: 'ladderlens_',
  placement: bracesPlacement,
  forParser: withLoopHeads,
  shapesIn(root) {
    const macros = macrosIn(root);
    return (node) => shapeInC(node, macros);
  },
  declarationOf,
  // After the first includes, so that a precompiled header still serves, and before any macro of the solution's.
  install(support, root, part) {
    const first = root.parts.find((node) => !(node.is('preproc_include') && node.text.includes('<')));
    return [{ around: { start: first?.start ?? part.start, end: part.end }, open: `\n${support}` }];
  },
};
