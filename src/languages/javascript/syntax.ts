import { type Syntax, scopesNamedIn } from '../../source/syntax';
import type { SyntaxNode } from '../../source/tree';

const DECLARED = ['function_declaration', 'function_expression', 'method_definition'];
const WRAPPERS = ['parenthesized_expression', 'as_expression', 'satisfies_expression'];

/** What a name is given: in `name = …`, `name: …` or `exports.name = …`. */
function valueOf(name: SyntaxNode): SyntaxNode | undefined {
  const target = name.parent?.is('member_expression') && name.fieldName === 'property' ? name.parent : name;
  const isTarget = ['name', 'key', 'property', 'left'].includes(target.fieldName ?? '');
  let value = isTarget ? (target.parent?.field('value') ?? target.parent?.field('right')) : undefined;
  while (value?.is(...WRAPPERS)) value = value.parts[0];
  return value;
}

/** TypeScript's grammar extends this one. */
export const syntax: Syntax = {
  grammar: 'javascript',
  parametersOf(name) {
    const defined = name.fieldName === 'name' && name.parent?.is(...DECLARED) ? name.parent : valueOf(name);
    if (!defined?.is(...DECLARED, 'arrow_function')) return undefined;
    return (defined.field('parameters')?.parts ?? defined.fields('parameter')).map((node) => ({
      text: node.text,
      isOptional: node.is('assignment_pattern', 'rest_pattern', 'optional_parameter') || Boolean(node.field('value')),
    }));
  },
  scopeName: scopesNamedIn('class_declaration', 'class'),
  definingWords: ['function', 'var', 'let', 'const'],
  inputNames: /^(?:stdin|readFile(?:Sync)?|readSync|createInterface|createReadStream|read[lL]ine)$/,
  isScript: true,
  namesDefinedBy: (statement) =>
    [statement, ...statement.parts.filter((part) => part.is('variable_declarator'))].flatMap(
      (node) => node.field('name')?.text ?? [],
    ),
  allowsMissingArguments: true,
};
