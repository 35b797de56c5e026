import { type Syntax, parameterNodes, scopesNamedIn } from '../../source/syntax';
import type { SyntaxNode } from '../../source/tree';

function namesDefinedBy(statement: SyntaxNode): string[] {
  const defined = statement.field('definition') ?? statement;
  const target = statement.is('expression_statement') ? statement.parts[0].field('left') : undefined;
  const names = target?.findAll('identifier') ?? defined.fields('name').map((name) => name.field('alias') ?? name);
  return statement.is('expression_statement') && !statement.parts[0].is('assignment')
    ? []
    : names.map(({ text }) => text.split('.')[0]);
}

export const syntax: Syntax = {
  grammar: 'python',
  parametersOf(name) {
    const all = parameterNodes(name, 'function_definition')?.filter((node) => !node.type.endsWith('separator'));
    if (!all) return undefined;
    // A method may call its receiver anything.
    const isMethod = name.parent?.enclosing('class_definition', 'function_definition')?.is('class_definition');
    const hasReceiver = (isMethod && all.length > 1) || all[0]?.text === 'self';
    return all
      .slice(hasReceiver ? 1 : 0)
      .map(({ text, type }) => ({ text, isOptional: type.includes('default') || text.startsWith('*') }));
  },
  scopeName: scopesNamedIn('class_definition'),
  definingWords: ['def'],
  inputNames: /^(?:(?:raw_|file)?input|open|stdin)$/,
  isScript: true,
  namesDefinedBy,
  keptOutsideMarkers: ['import_statement', 'import_from_statement'],
};
