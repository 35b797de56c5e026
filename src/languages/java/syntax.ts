import { type Syntax, parameterNodes, required, scopesNamedIn } from '../../source/syntax';

export const JVM_INPUT_NAMES = /^(?:`?in`?|Scanner|BufferedReader|StreamTokenizer|readLine|readln\w*)$/;

export const syntax: Syntax = {
  grammar: 'java',
  parametersOf: (name) => parameterNodes(name, 'method_declaration')?.map(required),
  scopeName: scopesNamedIn('class_declaration', 'interface_declaration', 'enum_declaration', 'record_declaration'),
  definingWords: ['int', 'void', 'long', 'Integer'],
  inputNames: JVM_INPUT_NAMES,
};
