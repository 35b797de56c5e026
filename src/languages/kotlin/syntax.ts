import { type Syntax, scopesNamedIn } from '../../source/syntax';
import { JVM_INPUT_NAMES } from '../java/syntax';

export const syntax: Syntax = {
  grammar: 'kotlin',
  // The grammar knows no Korean names, and wants a separator after a class's last member.
  forParser: (text) =>
    text
      .replace(/[가-힣]/g, 'Q')
      .replace(/(?<=[^\s;,]) \}(?!")/g, ';}')
      .replaceAll('} }', '};}'),
  parametersOf(name) {
    if (name.fieldName !== 'name' || !name.parent?.is('function_declaration')) return undefined;
    const { parts } = name.parent;
    if (!parts.some((part) => part.is('function_body'))) return undefined;
    const list = parts.find((part) => part.is('function_value_parameters'))?.children ?? [];
    return list.flatMap((node, index) =>
      node.is('parameter') ? { text: node.text, isOptional: list[index + 1]?.type === '=' } : [],
    );
  },
  scopeName: scopesNamedIn('class_declaration', 'object_declaration'),
  definingWords: ['fun'],
  inputNames: JVM_INPUT_NAMES,
};
