// Tells the recorder what each Python syntax node means, so that it can add probes: calls that log values at run time.
import {
  type Comprehension,
  type Declaration,
  type Methods,
  type Operation,
  type Placement,
  type RecordSyntax,
  type Shape,
  methodOperation,
} from '../../source/record/syntax';
import type { SyntaxNode } from '../../source/tree';

const METHODS: Methods = {
  'append/1': ['put', 'back'],
  'appendleft/1': ['put', 'front'],
  'insert/2': ['put'],
  'put/1': ['put'],
  'put_nowait/1': ['put'],
  'push/1': ['put'],
  'enqueue/1': ['put'],
  'add/1': ['add'],
  'pop/0': ['take', 'back'],
  'pop/1': ['take'],
  'popleft/0': ['take', 'front'],
  'get/0': ['take'],
  'get_nowait/0': ['take'],
  'dequeue/0': ['take'],
  get: ['read'],
};
const HEAP_FUNCTIONS: Methods = { 'heappush/1': ['put'], 'heappop/0': ['take'] };
const CONSTANTS: Readonly<Record<string, number | null>> = { true: 1, false: 0, none: null };
const COMPREHENSIONS = ['list_comprehension', 'set_comprehension', 'dictionary_comprehension', 'generator_expression'];
const PATTERNS = ['pattern_list', 'tuple_pattern', 'list_pattern', 'list_splat_pattern'];

function callShape(node: SyntaxNode): Shape | undefined {
  const [callee, list] = node.parts;
  const args = list.is('argument_list') ? list.parts : [list];
  const receiver = callee.field('object');
  const name = (callee.field('attribute') ?? callee).text;
  if (!callee.is('identifier', 'attribute')) return undefined;
  // The generator in `min(x for x in cells)` shares the call's parentheses, so it cannot be wrapped and logged.
  if (!list.is('argument_list')) return { kind: 'call', name, receiver, args };
  if (name === 'print' || (name === 'write' && !callee.text.includes('stderr')))
    return { kind: 'operation', does: 'print', keys: [], items: args };
  const onHeap = args.length > 0 && methodOperation(HEAP_FUNCTIONS, args[0], name, args.slice(1));
  if (onHeap) return { ...onHeap, isOnHeap: true };
  const operation = receiver && receiver.text !== 'self' && methodOperation(METHODS, receiver, name, args);
  return operation || { kind: 'call', name, receiver, args };
}

function comparisonShape(node: SyntaxNode): Shape {
  const operands = node.parts.filter((part) => !part.is('line_continuation'));
  const operators = node.fields('operators').map(({ type }) => type);
  const operator = operators.length === 1 ? operators[0] : undefined;
  if (operator === 'in' || operator === 'not in') {
    const [key, whole] = operands;
    const container = (whole.text.endsWith('.keys()') && whole.field('function')?.field('object')) || whole;
    return { kind: 'operation', does: 'contains', container, keys: [key], items: [], isNegated: operator !== 'in' };
  }
  return { kind: 'comparison', operands, operator: operator?.replace('is not', '!=').replace('is', '==') };
}

function assignmentShape(node: SyntaxNode): Shape {
  const targets: SyntaxNode[] = [];
  let value: SyntaxNode | undefined = node;
  for (; value?.is('assignment', 'augmented_assignment'); value = value.field('right')) targets.push(value.parts[0]);
  if (!value) return { kind: 'opaque' };
  const operator = node.field('operator')?.text.slice(0, -1);
  if (operator === '+' && value.is('list', 'expression_list') && value.parts.length === 1) {
    return { kind: 'operation', does: 'put', side: 'back', container: targets[0], keys: [], items: value.parts };
  }
  return { kind: 'assignment', targets, value, operator, readAfter: node };
}

/** The variable that a comprehension's elements go to, as in `level = set(…)` or `queue.extend(…)`. */
function findCollector(node: SyntaxNode): { container?: SyntaxNode; isSet: boolean } {
  const holder = node.parent?.is('argument_list') ? node.parent.parent : node.parent;
  const callee = holder?.is('call') ? holder.parts[0] : undefined;
  const name = (callee?.field('attribute') ?? callee)?.text;
  const isSet = node.is('set_comprehension') || name === 'set' || name === 'update';
  const statement = /^(list|set|deque|sorted)$/.test(name ?? '') ? holder?.parent : holder;
  const container = name === 'extend' || name === 'update' ? callee?.field('object') : statement?.field('left');
  const isAssigned = statement?.is('assignment', 'augmented_assignment', 'call');
  return { container: isAssigned && container?.is('identifier') ? container : undefined, isSet };
}

function comprehensionShape(node: SyntaxNode): Shape {
  const [element, ...rest] = node.parts;
  const clauses: Comprehension['clauses'] = rest.map((clause) => {
    const [first, iterable] = clause.parts;
    return clause.is('if_clause') ? { node: clause, condition: first } : { node: clause, target: first, iterable };
  });
  // `[0 for _ in range(n)]` only fills a table, which is not worth recording.
  const own = new Set(rest[0].parts[0].findAll('identifier').map(({ text }) => text));
  const dependsOnRound = element.findAll('identifier').some(({ text }) => text !== '_' && own.has(text));
  if (rest.length === 1 && !dependsOnRound) return { kind: 'list', items: [], isBare: node.parent?.is('call') };
  const { container, isSet } = findCollector(node);
  const what: Pick<Operation, 'does' | 'keys' | 'items'> = element.is('pair')
    ? { does: 'store', keys: element.parts.slice(0, 1), items: element.parts.slice(1) }
    : { does: isSet ? 'add' : 'put', keys: [], items: [element] };
  return { kind: 'comprehension', clauses, element, collects: container && { kind: 'operation', container, ...what } };
}

function functionShape(node: SyntaxNode, body: SyntaxNode): Shape {
  const name = node.field('name')?.text;
  const isPlumbing =
    name?.startsWith('__') && name.endsWith('__') && body.findAll('for_statement', 'while_statement').length === 0;
  if (isPlumbing || node.parent?.is('keyword_argument')) return { kind: 'opaque' };
  const parameters = (node.field('parameters')?.parts ?? []).flatMap((each) => each.findAll('identifier').slice(0, 1));
  return { kind: 'function', name, parameters, body, isExpression: node.is('lambda') };
}

/** Describes an `if` or `elif` for the recorder. A following `elif` is treated as its `else`. */
function branchShape(node: SyntaxNode): Shape | undefined {
  const [condition, then] = [node.field('condition'), node.field('consequence')];
  const alternatives = (node.is('elif_clause') ? node.parent : node)?.fields('alternative') ?? [];
  return (
    condition && then && { kind: 'branch', condition, then, otherwise: alternatives[alternatives.indexOf(node) + 1] }
  );
}

function shapeOf(node: SyntaxNode): Shape | undefined {
  const parts = node.parts.filter((part) => !part.is('line_continuation'));
  const body = node.field('body');
  if (COMPREHENSIONS.includes(node.type)) return comprehensionShape(node);
  if (PATTERNS.includes(node.type)) return { kind: 'list', items: parts };
  switch (node.type) {
    case 'identifier':
      return { kind: node.text === 'self' ? 'self' : 'name' };
    case 'integer':
      return { kind: 'constant', value: Number(node.text.replaceAll('_', '')) };
    case 'true':
    case 'false':
    case 'none':
      return { kind: 'constant', value: CONSTANTS[node.type] };
    case 'tuple':
    case 'list':
    case 'expression_list':
      return { kind: 'list', items: parts };
    case 'list_splat':
      return { kind: 'list', items: parts, isBare: true };
    case 'keyword_argument':
    case 'dictionary_splat':
    case 'slice':
      return { kind: 'list', items: [], isBare: true };
    case 'parenthesized_expression':
      return { kind: 'group', inner: parts[0] };
    case 'attribute':
      return { kind: 'member', object: parts[0], name: parts[1].text };
    case 'subscript':
      return parts.some((part) => part.is('slice'))
        ? undefined
        : { kind: 'index', object: parts[0], keys: parts.slice(1) };
    case 'call':
      return callShape(node);
    case 'print_statement':
      return { kind: 'operation', does: 'print', keys: [], items: node.fields('argument') };
    case 'assignment':
    case 'augmented_assignment':
      return assignmentShape(node);
    case 'named_expression':
      return { kind: 'assignment', targets: [parts[0]], value: parts[1] };
    case 'boolean_operator':
    case 'not_operator':
      return { kind: 'logic', operands: parts };
    case 'comparison_operator':
      return comparisonShape(node);
    case 'conditional_expression':
      return { kind: 'branch', then: parts[0], condition: parts[1], otherwise: parts[2] };
    case 'if_statement':
    case 'elif_clause':
      return branchShape(node);
    case 'for_statement':
    case 'while_statement': {
      const [target, iterable, condition, otherwise] = ['left', 'right', 'condition', 'alternative'].map((name) =>
        node.field(name),
      );
      return body && { kind: 'loop', body, target, iterable, condition, otherwise };
    }
    case 'function_definition':
    case 'lambda':
      return body && functionShape(node, body);
    case 'return_statement':
      return { kind: 'return', value: parts.at(0) };
    case 'break_statement':
      return { kind: 'break' };
    case 'continue_statement':
      return { kind: 'continue' };
    case 'delete_statement':
    case 'decorator':
    case 'interpolation':
    case 'type':
    case 'case_pattern':
    case 'as_pattern_target':
    case 'import_statement':
    case 'import_from_statement':
    case 'ERROR':
      return { kind: 'opaque' };
    default:
      return undefined;
  }
}

const FUNCTIONS = ['function_definition', 'lambda'];

/** A statement's indentation. Undefined if it follows a colon or a semicolon on the same line. */
function indentBefore(statement: SyntaxNode): string | undefined {
  const root = statement.ancestors().at(-1) ?? statement;
  const before = root.text.slice(0, statement.start - root.start);
  const indent = before.slice(before.lastIndexOf('\n') + 1);
  return indent.trim() === '' ? indent : undefined;
}

/** The separator to insert between this statement and a new one: a line break with indentation, or else `; `. */
function separatorAt(statement: SyntaxNode): string {
  const indent = indentBefore(statement);
  return indent === undefined ? '; ' : `\n${indent}`;
}

const placement: Placement = {
  before: (statement, notes) => ({ around: statement, open: notes.join('; ') + separatorAt(statement) }),
  // A logging call returns True, so inside a comprehension it can be added as an `if` clause.
  after: (node, notes) => ({
    around: node,
    close: notes.map((note) => `${node.is('for_in_clause') ? ' if' : ';'} ${note}`).join(''),
  }),
  atStart: (body, notes) => placement.before(body.parts[0], notes),
  atEnd: ({ body }, note) => ({ around: body, close: separatorAt(body.parts[0]) + note }),
  afterLoop: (loop, note) => ({ around: loop, close: separatorAt(loop) + note }),
};

function declarationOf(name: SyntaxNode): Declaration | undefined {
  let target = name;
  while (target.parent?.is(...PATTERNS)) target = target.parent;
  const holder = target.parent;
  if (holder?.is('for_in_clause') && target.fieldName === 'left') return { scope: holder.enclosing(...COMPREHENSIONS) };
  const scope = name.enclosing(...FUNCTIONS);
  const isFirst = holder?.parts[0] === target;
  if (holder?.is('parameters', 'lambda_parameters') || (isFirst && holder.type.endsWith('_parameter')))
    return { scope };
  if (!isFirst || !holder.is('assignment', 'augmented_assignment', 'for_statement', 'named_expression'))
    return undefined;
  const isOuter = scope
    ?.findAll('global_statement', 'nonlocal_statement')
    .some((each) => each.enclosing(...FUNCTIONS) === scope && each.parts.some(({ text }) => text === name.text));
  const value = target === name && holder.is('assignment') ? holder.field('right') : undefined;
  return isOuter
    ? undefined
    : {
        scope,
        type: (value?.field('function')?.text ?? value?.type)
          ?.replace('dictionary', 'dict')
          .replace(/_comprehension$/, ''),
      };
}

export const pythonRecord: RecordSyntax = {
  supportFiles: ['python/record.py'],
  prefix: 'ladderlens_',
  placement,
  shapesIn: () => shapeOf,
  declarationOf,
  // Running the logging code through `exec` keeps its names and imports apart from the solution's.
  install(support, root, part) {
    const future = root.findAll('future_import_statement').at(-1);
    const load = `exec(${JSON.stringify(support)}, {})`;
    return [future ? { around: future, close: `\n${load}` } : { around: part, open: `${load}\n` }];
  },
};
