// Tells the recorder, which logs a solution's steps, what each JavaScript or TypeScript syntax node means.
import groupBy from 'lodash/groupBy';
import { OPAQUE, bracesPlacement, hasLoop, isCollection, sharedShapeOf } from '../../source/record/braces';
import {
  type Declaration,
  type Methods,
  type RecordSyntax,
  type Shape,
  methodOperation,
} from '../../source/record/syntax';
import type { SyntaxNode } from '../../source/tree';

const METHODS: Methods = {
  'push/1': ['put', 'back'],
  'pushBack/1': ['put', 'back'],
  'unshift/1': ['put', 'front'],
  'pushFront/1': ['put', 'front'],
  'enqueue/1': ['put'],
  'insert/1': ['put'],
  'add/1': ['add'],
  'shift/0': ['take', 'front'],
  'popFront/0': ['take', 'front'],
  'pop/0': ['take'],
  'popBack/0': ['take', 'back'],
  'dequeue/0': ['take'],
  'poll/0': ['take'],
  'front/0': ['peek', 'front'],
  'peek/0': ['peek'],
  'get/1': ['read'],
  'at/1': ['read'],
  'set/2': ['store'],
  'has/1': ['contains'],
  'includes/1': ['contains'],
  'hasOwnProperty/1': ['contains'],
};
const FUNCTIONS = [
  'function_declaration',
  'function_expression',
  'generator_function_declaration',
  'generator_function',
  'arrow_function',
  'method_definition',
];
const UNEVALUATED = [
  'type_annotation',
  'type_arguments',
  'type_alias_declaration',
  'interface_declaration',
  'enum_declaration',
  'ambient_declaration',
  'import_statement',
  'export_clause',
];

function callShape(node: SyntaxNode): Shape | undefined {
  const [callee, list] = [node.parts[0], node.field('arguments')];
  if (!callee.is('identifier', 'member_expression') || !list?.is('arguments')) return undefined;
  const [receiver, name, args] = [callee.field('object'), (callee.field('property') ?? callee).text, list.parts];
  if (/^(console\.log|(process\.stdout|\w+)\.write)$/.test(callee.text))
    return { kind: 'operation', does: 'print', keys: [], items: args };
  const operation = receiver && !receiver.is('this') && methodOperation(METHODS, receiver, name, args);
  return operation || { kind: 'call', name, receiver, args };
}

function functionShape(node: SyntaxNode): Shape {
  const { parent } = node;
  const holder = parent?.is('variable_declarator', 'assignment_expression', 'pair') ? parent.parts[0] : undefined;
  const name = (holder?.field('property') ?? holder ?? node.field('name'))?.text;
  const body = node.field('body');
  const taker = parent?.is('arguments') ? parent.parent : undefined;
  const isOrder = /(sort|Sorted|Queue|Heap)$/.test(taker?.parts[0].text ?? '');
  if (!body || isOrder || (name === 'constructor' && !hasLoop(body))) return OPAQUE;
  const written = node.field('parameters')?.parts ?? node.fields('parameter');
  const parameters = written.map((each) => each.field('pattern') ?? each);
  return { kind: 'function', name, parameters, body, isExpression: !body.is('statement_block') };
}

function declaratorShape(node: SyntaxNode): Shape | undefined {
  const [value, declaration] = [node.field('value'), node.parent];
  const hasRoom = declaration?.parent?.is('program', 'statement_block', 'switch_case', 'for_statement');
  return value && hasRoom ? { kind: 'assignment', targets: [node.parts[0]], value, readAfter: declaration } : undefined;
}

function shapeOf(node: SyntaxNode): Shape | undefined {
  const { parts } = node;
  const operator = node.field('operator')?.text;
  if (node.is(...UNEVALUATED) || operator === 'delete') return OPAQUE;
  if (node.is(...FUNCTIONS)) return functionShape(node);
  switch (node.type) {
    case 'shorthand_property_identifier':
    case 'shorthand_property_identifier_pattern':
      return { kind: 'name' };
    case 'variable_declarator':
      return declaratorShape(node);
    case 'assignment_expression': {
      const isReadBack = parts[0].type.endsWith('_pattern') && node.parent?.is('expression_statement');
      return { kind: 'assignment', targets: [parts[0]], value: parts[1], readAfter: isReadBack ? node : undefined };
    }
    case 'array':
    case 'array_pattern':
    case 'object_pattern':
    case 'rest_pattern':
      return { kind: 'list', items: parts };
    case 'assignment_pattern':
    case 'object_assignment_pattern':
      return { kind: 'list', items: parts.slice(0, 1) };
    case 'pair_pattern':
      return { kind: 'list', items: parts.slice(1) };
    case 'spread_element':
      return { kind: 'list', items: parts, isBare: true };
    case 'non_null_expression':
    case 'as_expression':
      return { kind: 'group', inner: parts[0] };
    case 'subscript_expression':
      return { kind: 'index', object: parts[0], keys: node.fields('index') };
    case 'member_expression': {
      const name = parts[parts.length - 1].text;
      return name === 'length' ? { kind: 'address', place: parts[0] } : { kind: 'member', object: parts[0], name };
    }
    case 'call_expression':
      return callShape(node);
    case 'for_in_statement': {
      const body = node.field('body');
      return body && { kind: 'loop', body, target: node.field('left'), iterable: node.field('right') };
    }
    case 'class_body': {
      const names = parts.map((each) => each.field('name')?.text);
      return isCollection(names, METHODS) ? OPAQUE : undefined;
    }
    default:
      if (operator !== 'in') return sharedShapeOf(node);
      return { kind: 'operation', does: 'contains', container: parts[1], keys: [parts[0]], items: [] };
  }
}

const SCOPES = [...FUNCTIONS, 'statement_block', 'for_statement', 'for_in_statement'];

/** Each file's identifier nodes, grouped by type and text. Cached, since every assignment in the file needs them. */
const mentionsByFile = new WeakMap<SyntaxNode, Record<string, SyntaxNode[]>>();

/** Whether this assigned name is the first mention of a variable that the file never declares, as in `moves = 0;`. */
function createsGlobal(name: SyntaxNode): boolean {
  const root = name.ancestors().at(-1) ?? name;
  const isName = ({ type }: SyntaxNode): boolean => type.includes('identifier');
  const keyOf = ({ type, text }: SyntaxNode): string => `${type} ${text}`;
  const mentions = mentionsByFile.get(root) ?? groupBy([...root.walk()].filter(isName), keyOf);
  mentionsByFile.set(root, mentions);
  const same = mentions[keyOf(name)];
  return same[0] === name && !same.slice(1).some(declarationOf);
}

function declarationOf(name: SyntaxNode): Declaration | undefined {
  if (name.is('property_identifier', 'type_identifier')) return undefined;
  let target = name;
  while (target.parent?.type.endsWith('_pattern') && target.fieldName !== 'right') target = target.parent;
  const { parent: holder, fieldName } = target;
  if (fieldName === 'parameter' || fieldName === 'pattern' || holder?.is('formal_parameters')) {
    return { scope: name.enclosing(...FUNCTIONS) };
  }
  if (fieldName === 'left' && holder?.is('for_in_statement') && holder.field('kind')) return { scope: holder };
  if (fieldName === 'left' && holder?.is('assignment_expression')) return createsGlobal(name) ? {} : undefined;
  if (fieldName !== 'name' || !holder?.is('variable_declarator')) return undefined;
  const scope = name.enclosing(...(holder.parent?.is('variable_declaration') ? FUNCTIONS : SCOPES));
  return { scope, type: holder.field('value')?.field('constructor')?.text };
}

export const javascriptRecord: RecordSyntax = {
  supportFiles: ['javascript/record.js'],
  prefix: 'ladderlens_',
  placement: bracesPlacement,
  shapesIn: () => shapeOf,
  declarationOf,
  // The logging code runs in its own function, to keep its names apart from the solution's. It goes after "use strict".
  install(support, root, part) {
    const first = root.parts.find((node) => !/^(#!|["']use strict)/.test(node.text));
    const around = { start: first?.start ?? part.start, end: part.end };
    return [{ around, open: `;new Function('require', ${JSON.stringify(support)})(require);` }];
  },
};
