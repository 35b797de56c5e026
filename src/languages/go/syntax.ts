import { type Syntax, parameterNodes, required } from '../../source/syntax';

export const syntax: Syntax = {
  grammar: 'go',
  // `a, b int` is one node, but two parameters.
  parametersOf: (name) =>
    parameterNodes(name, 'function_declaration', 'method_declaration')?.flatMap((node) =>
      node.fields('name').length > 1 ? node.fields('name').map(required) : required(node),
    ),
  scopeName: () => undefined,
  definingWords: ['func'],
  inputNames: /^(?:Stdin|(?:Fs|S)can\w*)$/,
};
