// How a copy in Python is instrumented.
import type { Declaration, Placement, RecordSyntax } from '../../../source/record/syntax';
import type { SyntaxNode } from '../../../source/tree';
import { COMPREHENSIONS, PATTERNS, shapeOf } from './shapes';

const FUNCTIONS = ['function_definition', 'lambda'];

/** The blanks before a statement, unless it follows a colon or a semicolon. */
function indentOf(statement: SyntaxNode): string | undefined {
  const root = statement.ancestors().at(-1) ?? statement;
  const before = root.text.slice(0, statement.start - root.start);
  const indent = before.slice(before.lastIndexOf('\n') + 1);
  return indent.trim() === '' ? indent : undefined;
}

/** What goes between a statement and one that is put beside it. */
function separatorAt(statement: SyntaxNode): string {
  const indent = indentOf(statement);
  return indent === undefined ? '; ' : `\n${indent}`;
}

const placement: Placement = {
  before: (statement, notes) => ({ around: statement, open: notes.join('; ') + separatorAt(statement) }),
  // A note gives True, so in a comprehension it can be a condition.
  after: (node, notes) => ({
    around: node,
    close: notes.map((note) => `${node.is('for_in_clause') ? ' if' : ';'} ${note}`).join(''),
  }),
  atStart: (body, notes) => placement.before(body.parts[0], notes),
  atEnd: ({ body }, note) => ({ around: body, close: separatorAt(body.parts[0]) + note }),
  afterLoop: (loop, note) => ({ around: loop, close: separatorAt(loop) + note }),
};

function declarationOf(name: SyntaxNode): Declaration | undefined {
  let target = name;
  while (target.parent?.is(...PATTERNS)) target = target.parent;
  const holder = target.parent;
  if (holder?.is('for_in_clause') && target.fieldName === 'left') return { scope: holder.enclosing(...COMPREHENSIONS) };
  const scope = name.enclosing(...FUNCTIONS);
  const isFirst = holder?.parts[0] === target;
  if (holder?.is('parameters', 'lambda_parameters') || (isFirst && holder.type.endsWith('_parameter')))
    return { scope };
  if (!isFirst || !holder.is('assignment', 'augmented_assignment', 'for_statement', 'named_expression'))
    return undefined;
  const isOuter = scope
    ?.findAll('global_statement', 'nonlocal_statement')
    .some((each) => each.enclosing(...FUNCTIONS) === scope && each.parts.some(({ text }) => text === name.text));
  const value = target === name && holder.is('assignment') ? holder.field('right') : undefined;
  return isOuter
    ? undefined
    : {
        scope,
        type: (value?.field('function')?.text ?? value?.type)
          ?.replace('dictionary', 'dict')
          .replace(/_comprehension$/, ''),
      };
}

export const pythonRecord: RecordSyntax = {
  supportFiles: ['python/record.py'],
  prefix: 'ladderlens_',
  placement,
  shapesIn: () => shapeOf,
  declarationOf,
  // In a text of its own, the support's names and imports stay apart from the solution's.
  install(support, root, part) {
    const future = root.findAll('future_import_statement').at(-1);
    const load = `exec(${JSON.stringify(support)}, {})`;
    return [future ? { around: future, close: `\n${load}` } : { around: part, open: `${load}\n` }];
  },
};
