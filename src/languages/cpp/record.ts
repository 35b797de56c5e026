// Tells the recorder, which logs a solution's steps, what C++ syntax nodes mean. `../c` handles those shared with C.
import { OPAQUE, isCollection } from '../../source/record/braces';
import { type Methods, type RecordSyntax, type Shape, type Wrap, methodOperation } from '../../source/record/syntax';
import type { SyntaxNode } from '../../source/tree';
import {
  type Macros,
  cRecord,
  callParts,
  declaredBy,
  functionName,
  functionShape,
  inputShape,
  macrosIn,
  shapeInC,
} from '../c/record';

const METHODS: Methods = {
  push: ['put'],
  emplace: ['put'],
  enqueue: ['put'],
  push_back: ['put', 'back'],
  emplace_back: ['put', 'back'],
  push_front: ['put', 'front'],
  emplace_front: ['put', 'front'],
  'insert/1': ['add'],
  'pop/0': ['take'],
  'dequeue/0': ['take'],
  'pop_front/0': ['take', 'front'],
  'pop_back/0': ['take', 'back'],
  'front/0': ['peek', 'front'],
  'back/0': ['peek', 'back'],
  'top/0': ['peek'],
  'at/1': ['read'],
  'count/1': ['contains'],
  'contains/1': ['contains'],
};
const UNEVALUATED = ['template_argument_list', 'template_parameter_list', 'decltype', 'static_assert_declaration'];

function callShape(node: SyntaxNode, macros: Macros): Shape | undefined {
  const { name, receiver, args } = callParts(node, macros);
  if (!receiver) return name === 'tie' ? { kind: 'list', items: args } : undefined;
  if (receiver.is('this')) return undefined;
  const container = node.parts[0].field('operator')?.is('->') ? `(*${receiver.text})` : receiver.text;
  if (name === 'erase' && args.length === 1 && args[0].text === `${receiver.text}.begin()`) {
    return {
      kind: 'operation',
      does: 'take',
      side: 'front',
      container: receiver,
      keys: [],
      items: [],
      item: `*${args[0].text}`,
    };
  }
  const operation = methodOperation(METHODS, receiver, name, args);
  if (operation?.does !== 'take' || !node.parent?.is('expression_statement', 'comma_expression', 'for_statement'))
    return operation;
  return {
    ...operation,
    item: operation.side ? `${container}.${operation.side}()` : `ladderlens::next(${container}, 0)`,
  };
}

/** Matches `cin >> a >> b` and `cout << a << b`. */
function streamShape(node: SyntaxNode, macros: Macros): Shape | undefined {
  const operands: SyntaxNode[] = [];
  let stream = node;
  for (; stream.is('binary_expression') && stream.field('operator')?.is('<<', '>>'); stream = stream.parts[0]) {
    operands.unshift(stream.parts[1]);
  }
  const plain = operands.filter(
    ({ text }) => !macros.has(text) && !/^(std::)?(endl|ends|flush|ws)$|^["']\D*$/.test(text),
  );
  if (/^(std::)?cin$/.test(stream.text)) return inputShape(node, plain);
  if (!/^(std::)?[cf]out$/.test(stream.text)) return undefined;
  return plain.length > 0 ? { kind: 'operation', does: 'print', keys: [], items: plain } : OPAQUE;
}

/** Matches `seen.find(x) == seen.end()`, and the same with `std::find`. */
function searchShape(node: SyntaxNode, macros: Macros): Shape | undefined {
  const operator = node.field('operator');
  if (!operator?.is('==', '!=') || !node.parts.every((part) => part.is('call_expression'))) return undefined;
  const [search, end] = node.parts.map((part) => callParts(part, macros));
  if (search.name !== 'find' || end.name !== 'end' || !end.receiver) return undefined;
  const container = search.receiver ?? end.receiver;
  return {
    kind: 'operation',
    does: 'contains',
    container,
    keys: search.args.slice(-1),
    items: [],
    isNegated: operator.is('=='),
  };
}

function ownShape(node: SyntaxNode, macros: Macros): Shape | undefined {
  if (node.is(...UNEVALUATED)) return OPAQUE;
  switch (node.type) {
    case 'call_expression':
      return callShape(node, macros);
    case 'binary_expression':
      return streamShape(node, macros) ?? searchShape(node, macros);
    case 'structured_binding_declarator':
      return { kind: 'list', items: node.parts };
    case 'assignment_expression': {
      const [target, value] = node.parts;
      if (!/^(std::)?tie\b/.test(target.text) || !node.parent?.is('expression_statement')) return undefined;
      return { kind: 'assignment', targets: [target], value, readAfter: node };
    }
    case 'lambda_expression':
      return functionShape(node);
    case 'for_range_loop': {
      const [body, iterable] = [node.field('body'), node.field('right')];
      return body && { kind: 'loop', body, target: declaredBy(node.field('declarator')), iterable };
    }
    case 'field_declaration_list':
      return isCollection(node.findAll('function_definition').map(functionName), METHODS) ? OPAQUE : undefined;
    default:
      return undefined;
  }
}

/** Gives a struct a method that logs each of its fields, since C++ has no reflection to list them. */
function addFieldLister(body: SyntaxNode): Wrap[] {
  const fields = body.parts
    .filter((each) => each.is('field_declaration') && !/\b(static|friend)\b/.test(each.text))
    .flatMap((each) => each.fields('declarator'))
    .filter((each) => each.findAll('function_declarator').length === 0)
    .map((each) => ` ladderlens_line.add(${declaredBy(each)?.text});`);
  if (fields.length === 0 || !body.parent?.is('struct_specifier', 'class_specifier')) return [];
  const open = ` public: void ladderlens_tell(ladderlens::Line &ladderlens_line) const {${fields.join('')} } `;
  return [{ around: body.children[body.children.length - 1], open }];
}

export const cppRecord: RecordSyntax = {
  ...cRecord,
  supportFiles: ['c/record-file.h', 'cpp/record.h'],
  hasCopy: true,
  shapesIn(root) {
    const macros = macrosIn(root);
    return (node) => ownShape(node, macros) ?? shapeInC(node, macros);
  },
  install(support, root, part) {
    const bodies = root.findAll('field_declaration_list');
    return [...bodies.flatMap(addFieldLister), ...cRecord.install(support, root, part)];
  },
};
