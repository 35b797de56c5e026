// Tells the recorder what each Java syntax node means, so that it can add probes: calls that log values at run time.
import {
  OPAQUE,
  bracesPlacement,
  hasLoop,
  isCollection,
  returnsNothing,
  sharedShapeOf,
} from '../../source/record/braces';
import {
  type Declaration,
  type Methods,
  type Placement,
  type RecordSyntax,
  type Shape,
  methodOperation,
} from '../../source/record/syntax';
import type { SyntaxNode } from '../../source/tree';

const METHODS: Methods = {
  'add/1': ['put'],
  'add/2': ['put'],
  'offer/1': ['put'],
  'enqueue/1': ['put'],
  'push/1': ['put', 'front'],
  'addLast/1': ['put', 'back'],
  'offerLast/1': ['put', 'back'],
  'addFirst/1': ['put', 'front'],
  'offerFirst/1': ['put', 'front'],
  'poll/0': ['take', 'front'],
  'remove/0': ['take', 'front'],
  'remove/1': ['take'],
  'pop/0': ['take', 'front'],
  'dequeue/0': ['take'],
  'pollFirst/0': ['take', 'front'],
  'removeFirst/0': ['take', 'front'],
  'pollLast/0': ['take', 'back'],
  'removeLast/0': ['take', 'back'],
  'peek/0': ['peek', 'front'],
  'element/0': ['peek', 'front'],
  'peekFirst/0': ['peek', 'front'],
  'getFirst/0': ['peek', 'front'],
  'get/1': ['read'],
  'getOrDefault/2': ['read'],
  'computeIfAbsent/2': ['read'],
  'put/2': ['store'],
  'set/2': ['store'],
  'set/1': ['add'],
  'contains/1': ['contains'],
  'containsKey/1': ['contains'],
};
const FUNCTIONS = ['method_declaration', 'constructor_declaration', 'lambda_expression'];
const UNEVALUATED = ['switch_label', 'annotation', 'field_declaration', 'constant_declaration', 'enum_declaration'];
/** Methods that collections call on their items. They are not recorded, since they are not steps of the search. */
const OF_AN_ITEM = /^(compare|compareTo|equals|hashCode|toString)$/;

/** Whether this is a field declared outside any class, as newer Java allows. The parser takes it for a local. */
function isCompactField(node: SyntaxNode): boolean {
  return node.is('local_variable_declaration') && node.parent?.is('program') === true;
}

/** Finds `item instanceof Token token`. A logging call around it would put `token` out of scope. */
function bindsPattern(node: SyntaxNode): boolean {
  if (node.is('instanceof_expression')) return node.parts.length > 2 || node.parts[1].is('record_pattern');
  return node.is('binary_expression', 'unary_expression', 'parenthesized_expression') && node.parts.some(bindsPattern);
}

function methodNames(node: SyntaxNode, isWanted: (method: SyntaxNode) => boolean = () => true): (string | undefined)[] {
  return node
    .findAll('method_declaration')
    .filter(isWanted)
    .map((each) => each.field('name')?.text);
}

function callShape(node: SyntaxNode, voidMethods: readonly (string | undefined)[]): Shape {
  const [receiver, name = '', args = []] = [
    node.field('object'),
    node.field('name')?.text,
    node.field('arguments')?.parts,
  ];
  const call: Shape = { kind: 'call', name, receiver, args };
  if (!receiver || receiver.is('this')) return call;
  if (/^(print|println|printf|write)$/.test(name) && receiver.text !== 'System.err' && args.length > 0) {
    return { kind: 'operation', does: 'print', keys: [], items: name === 'printf' ? args.slice(1) : args };
  }
  const operation = methodOperation(METHODS, receiver, name, args);
  if (operation?.does !== 'take') return operation ?? call;
  // `list.remove(0)` and `list.remove(list.size() - 1)` take from an end of a queue. `seen.remove(cell)` does not.
  const isAtAnEnd = args.length === 0 || /^0$|\.size\(\)/.test(args[0].text);
  return isAtAnEnd && !voidMethods.includes(name) ? operation : call;
}

function functionShape(node: SyntaxNode): Shape {
  const [name, body, list] = [node.field('name')?.text, node.field('body'), node.field('parameters')];
  const taker = node.is('lambda_expression') && node.parent?.is('argument_list') ? node.parent.parent : undefined;
  const isOrder = taker?.is('object_creation_expression') || /sort|compar/i.test(taker?.field('name')?.text ?? '');
  if (!body || isOrder || OF_AN_ITEM.test(name ?? '')) return OPAQUE;
  const isConstructor = node.is('constructor_declaration');
  if (isConstructor && (!hasLoop(body) || body.parts[0].is('explicit_constructor_invocation'))) return OPAQUE;
  const parameters = list?.is('identifier') ? [list] : (list?.parts ?? []).map((each) => each.field('name') ?? each);
  const isExpression = !body.is('block', 'constructor_body');
  const isVoid = node.field('type')?.is('void_type') ?? returnsNothing(node, FUNCTIONS);
  return { kind: 'function', name, parameters, body, isExpression, isVoid };
}

function shapesIn(root: SyntaxNode): (node: SyntaxNode) => Shape | undefined {
  const voidMethods = methodNames(root, (each) => each.field('type')?.is('void_type') ?? false);
  return (node) => {
    const { parts, parent } = node;
    if (node.is(...UNEVALUATED) || isCompactField(node)) return OPAQUE;
    if (node.is('binary_expression', 'unary_expression') && bindsPattern(node)) return OPAQUE;
    if (node.is(...FUNCTIONS)) return functionShape(node);
    switch (node.type) {
      case 'variable_declarator': {
        const value = node.field('value');
        return value && { kind: 'assignment', targets: [parts[0]], value, readAfter: parent };
      }
      case 'array_access':
        return { kind: 'index', object: parts[0], keys: parts.slice(1) };
      case 'field_access': {
        const name = parts[parts.length - 1].text;
        return name === 'length' ? { kind: 'address', place: parts[0] } : { kind: 'member', object: parts[0], name };
      }
      case 'method_invocation':
        return callShape(node, voidMethods);
      case 'method_reference':
      case 'instanceof_expression':
        return OPAQUE;
      case 'enhanced_for_statement': {
        const body = node.field('body');
        return body && { kind: 'loop', body, target: node.field('name'), iterable: node.field('value') };
      }
      case 'class_body':
        return isCollection(methodNames(node), METHODS) ? OPAQUE : undefined;
      default:
        return sharedShapeOf(node);
    }
  };
}

const SCOPES = [...FUNCTIONS, 'block', 'for_statement', 'enhanced_for_statement'];

/** Places logging calls as in C, except where javac would reject them as unreachable, as after `while (true)`. */
const placement: Placement = {
  ...bracesPlacement,
  atEnd({ body, isVoid }, note) {
    const around = { start: body.start + 1, end: body.end - 1 };
    return isVoid && body.parts.length > 0 ? { around, open: ' if (true) {', close: `} ${note}; ` } : undefined;
  },
  afterLoop(loop, note) {
    const mayEnd = loop.is('enhanced_for_statement') || loop.field('condition')?.findAll('identifier').length;
    return mayEnd && !loop.is('do_statement') ? bracesPlacement.afterLoop(loop, note) : undefined;
  },
};

function declarationOf(name: SyntaxNode): Declaration | undefined {
  const { parent, fieldName } = name;
  if (fieldName === 'parameters' || parent?.is('inferred_parameters')) return { scope: name.enclosing(...FUNCTIONS) };
  if (fieldName !== 'name' || !parent?.is('variable_declarator', 'formal_parameter', 'enhanced_for_statement'))
    return undefined;
  const type = parent.field('value')?.field('type') ?? parent.field('type');
  const declared = parent.is('variable_declarator') ? parent.parent?.field('type') : undefined;
  return { scope: name.enclosing(...SCOPES), type: [declared, type].flatMap((each) => each?.text ?? []).join(' ') };
}

export const javaRecord: RecordSyntax = {
  supportFiles: ['java/LadderLensRecord.java'],
  prefix: 'LadderLensRecord.',
  placement,
  shapesIn,
  declarationOf,
  install: (support, _, part) => [{ around: part, close: `\n${support}` }],
};
