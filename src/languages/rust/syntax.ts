import { type Syntax, parameterNodes, required } from '../../source/syntax';

export const syntax: Syntax = {
  grammar: 'rust',
  parametersOf: (name) =>
    parameterNodes(name, 'function_item')
      ?.filter((node) => node.is('parameter'))
      .map(required),
  scopeName: (node) =>
    node.is('mod_item', 'impl_item') ? (node.field('name') ?? node.field('type'))?.text : undefined,
  definingWords: ['fn'],
  inputNames: /^stdin$/,
};
