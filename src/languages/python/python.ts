import type { Language } from '../../runner/language';
import { IS_WINDOWS } from '../../runner/processes/command';
import { type Syntax, parameterNodes, scopesNamedIn } from '../../source/syntax';
import type { SyntaxNode } from '../../source/tree';
import { COPY, NO_PYTHON, buildPython } from './build';
import { pythonFix } from './fix';
import { pythonRecord } from './record';

function namesDefinedBy(statement: SyntaxNode): string[] {
  const defined = statement.field('definition') ?? statement;
  const target = statement.is('expression_statement') ? statement.parts[0].field('left') : undefined;
  const names = target?.findAll('identifier') ?? defined.fields('name').map((name) => name.field('alias') ?? name);
  return statement.is('expression_statement') && !statement.parts[0].is('assignment')
    ? []
    : names.map(({ text }) => text.split('.')[0]);
}

const syntax: Syntax = {
  grammar: 'python',
  parametersOf(name) {
    const all = parameterNodes(name, 'function_definition')?.filter((node) => !node.type.endsWith('separator'));
    if (!all) return undefined;
    // If a method has several parameters, the first is taken for `self`, whatever its name.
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

export const python: Language = {
  id: 'python',
  name: 'Python',
  extensions: ['py', 'py3'],
  commands: [...(IS_WINDOWS ? [['py', '-3']] : []), ['python3'], ['python'], ['pypy3']],
  missing: NO_PYTHON,
  syntax,
  parameterTypes: ['%: int', '%: List[int]', '%: List[List[int]]'],
  record: pythonRecord,
  fix: pythonFix,
  copy: () => ({ name: COPY }),
  build: buildPython,
  debug: ({ command: [executable, program, ...args] }) => ({
    extensionId: 'ms-python.debugpy',
    configuration: { type: 'debugpy', request: 'launch', python: executable, program, args: ['--debug', ...args] },
  }),
};
