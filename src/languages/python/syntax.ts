import { type Syntax, parameterNodes, scopesNamedIn } from '../../source/syntax';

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
  keptOutsideMarkers: ['import_statement', 'import_from_statement'],
};
