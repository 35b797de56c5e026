// Tells the recorder what each C syntax node means, so that it can add probes: calls that log values as the code runs.
// The C++ recorder builds on this.
import { OPAQUE, bracesPlacement, hasLoop, returnsNothing, sharedShapeOf } from '../../source/record/braces';
import type { Declaration, RecordSyntax, Shape } from '../../source/record/syntax';
import type { SyntaxNode } from '../../source/tree';

const LOOP_MACRO = /^[ \t]*#[ \t]*define[ \t]+(\w+)\(.*?\)[ \t]*for\b.*\)[ \t]*$/gm;
const EMPTY_HEAD = 'for(;;)';

/** Replaces the use of a loop macro, such as `rep(i, n) {`, with `for(;;) {`, so that the parser sees a loop. */
function withLoopHeads(text: string): string {
  const names = [...text.matchAll(LOOP_MACRO)].map(([, name]) => name);
  if (names.length === 0) return text;
  const uses = new RegExp(`(?<!#.*)\\b(?:${names.join('|')}) *\\((?:[^()\\n]|\\([^()\\n]*\\))*\\)`, 'g');
  return text.replace(uses, (use) => (use.length < EMPTY_HEAD.length ? use : EMPTY_HEAD.padEnd(use.length)));
}

export const cRecord: RecordSyntax = {
  supportFiles: ['c/record-file.h', 'c/record.h'],
  prefix: 'ladderlens_',
  placement: bracesPlacement,
  forParser: withLoopHeads,
  shapesIn(root) {
    const macros = macrosIn(root);
    return (node) => shapeInC(node, macros);
  },
  declarationOf,
  // Put the logging code after the opening `#include <…>` lines, since a precompiled header must come first.
  // It still precedes the user's macros, which could break it.
  install(support, root, part) {
    const first = root.parts.find((node) => !(node.is('preproc_include') && node.text.includes('<')));
    return [{ around: { start: first?.start ?? part.start, end: part.end }, open: `\n${support}` }];
  },
};

const FUNCTIONS = ['function_definition', 'lambda_expression'];
const SCOPES = [...FUNCTIONS, 'compound_statement', 'for_statement', 'for_range_loop', 'if_statement'];

/** The name that a declarator declares: `a` for `*a[3]`. For a structured binding, it is the whole `[a, b]`. */
export function declaredBy(declarator: SyntaxNode | undefined): SyntaxNode | undefined {
  if (!declarator?.type.endsWith('_declarator') || declarator.is('structured_binding_declarator')) return declarator;
  return declaredBy(declarator.field('declarator') ?? declarator.parts.at(-1));
}

function declarationOf(name: SyntaxNode): Declaration | undefined {
  const named = name.parent?.is('structured_binding_declarator') ? name.parent : name;
  const around = named.ancestors();
  const index = around.findIndex(({ type }) => !type.endsWith('_declarator'));
  const outermost = around[index - 1] ?? named;
  const holder = around[index];
  if (outermost.fieldName !== 'declarator' || declaredBy(outermost) !== named) return undefined;
  if (holder.is('function_definition')) return undefined;
  const dimensions = around.slice(0, index).filter((each) => each.is('array_declarator')).length;
  const scope = holder.is('for_range_loop') ? holder : holder.enclosing(...SCOPES);
  return { scope, type: holder.field('type')?.text, dimensions };
}

function isConstexpr(node: SyntaxNode): boolean {
  return node.children.some(({ type, text }) => type === 'type_qualifier' && /^const(expr|eval|init)$/.test(text));
}

/**
 * Tells the recorder to skip a declaration that is `constexpr`, is a condition (`if (int to = jump[cell])`), or is
 * global and holds no lambda.
 */
function declarationShape(node: SyntaxNode): Shape | undefined {
  const holdsLambda = node.findAll('lambda_expression').length > 0;
  const isCondition = node.fieldName === 'value';
  return isCondition || isConstexpr(node) || !(holdsLambda || node.enclosing(...FUNCTIONS)) ? OPAQUE : undefined;
}

function initializerShape(node: SyntaxNode): Shape | undefined {
  const [declarator, value, declaration] = [node.field('declarator'), node.field('value'), node.parent];
  const target = declaredBy(declarator);
  // An array of variable size, such as `int seen[n] = {0}`, cannot be passed to the C++ templates that log values.
  const mayVary = declarator
    ?.findAll('array_declarator')
    .some((each) => each.field('size')?.is('number_literal') === false);
  const hasRoom = declaration?.parent?.is('compound_statement', 'case_statement', 'for_statement');
  if (!target || mayVary || !hasRoom) return undefined;
  return { kind: 'assignment', targets: [target], value, readAfter: declaration };
}

export function functionName(definition: SyntaxNode): string | undefined {
  const holder = definition.is('lambda_expression') ? definition.parent : definition;
  const name = declaredBy(holder?.field('declarator') ?? holder?.field('left'));
  return name?.text.split('::').at(-1);
}

export function functionShape(node: SyntaxNode): Shape {
  const [declarator, body, type] = [node.field('declarator'), node.field('body'), node.field('type')];
  const name = functionName(node);
  const isLambda = node.is('lambda_expression');
  const isConstructor = !isLambda && !type && name !== 'main';
  const isComparison =
    name?.startsWith('operator') ||
    /\b(sort|max_element|min_element)$/.test(node.parent?.parent?.field('function')?.text ?? '');
  if (!body?.is('compound_statement') || isConstexpr(node) || isComparison || (isConstructor && !hasLoop(body)))
    return OPAQUE;
  const list = declarator?.findAll('parameter_list').at(0);
  const parameters = (list?.parts ?? []).flatMap((each) => declaredBy(each.field('declarator')) ?? []);
  // Logging a returned reference would copy it, so a function that returns a reference is treated as void.
  const isVoid =
    (type?.text === 'void' && !declarator?.is('pointer_declarator')) ||
    declarator?.is('reference_declarator') ||
    /->\s*void\b|->.*&/.test(declarator?.text ?? '') ||
    returnsNothing(node, FUNCTIONS);
  return { kind: 'function', name, parameters, body, isVoid };
}

/** Each macro's body, by its name. */
export type Macros = ReadonlyMap<string, string>;

const UNEVALUATED = [
  'sizeof_expression',
  'type_descriptor',
  'array_declarator',
  'function_declarator',
  'field_declaration',
  'enum_specifier',
  'preproc_def',
  'preproc_function_def',
  'subscript_designator',
  'gnu_asm_expression',
];
/** Matches a macro body that would break if a logging call wrapped an argument, such as `a = b` or `&a`. */
const NEEDS_PLAIN_ARGUMENTS = /[^=!<>]=[^=]|\+\+|--|[^&]&\(?\w|#|sizeof/;

export function macrosIn(root: SyntaxNode): Macros {
  const definitions = root.findAll('preproc_def', 'preproc_function_def');
  return new Map(
    definitions.map((each) => [
      each.parts[0].text,
      each
        .field('value')
        ?.text.replace(/\/\/.*/, '')
        .trim() ?? '',
    ]),
  );
}

/** Logs the variables that `scanf` or `cin` fills, unless the read's result is used, as in `while (cin >> n)`. */
export function inputShape(node: SyntaxNode, targets: readonly SyntaxNode[]): Shape {
  const isUnused = node.parent?.is('expression_statement', 'comma_expression');
  return isUnused && targets.length > 0 ? { kind: 'assignment', targets, readAfter: node, isInput: true } : OPAQUE;
}

export function callParts(
  node: SyntaxNode,
  macros: Macros,
): { name: string; receiver?: SyntaxNode; args: SyntaxNode[] } {
  const [callee, list] = node.parts;
  const written = (callee.field('field') ?? callee).text.replace(/^std::/, '');
  const alias = macros.get(written) ?? '';
  const receiver = callee.is('field_expression') ? callee.field('argument') : undefined;
  return { name: /^\w+$/.test(alias) ? alias : written, receiver, args: list.parts };
}

function callShape(node: SyntaxNode, macros: Macros): Shape {
  const { name, receiver, args } = callParts(node, macros);
  if (NEEDS_PLAIN_ARGUMENTS.test(macros.get(name) ?? '')) return OPAQUE;
  if (name === 'printf') return { kind: 'operation', does: 'print', keys: [], items: args.slice(1) };
  if (name === 'fprintf' && args[0]?.text !== 'stderr')
    return { kind: 'operation', does: 'print', keys: [], items: args.slice(2) };
  if (!/^f?scanf(_s)?$/.test(name)) return { kind: 'call', name, receiver, args };
  return inputShape(
    node,
    args.filter(({ text }) => text.startsWith('&')).flatMap((each) => each.field('argument') ?? []),
  );
}

export function shapeInC(node: SyntaxNode, macros: Macros): Shape | undefined {
  const { parts, parent } = node;
  const isLabel = node.fieldName === 'value' && parent?.is('case_statement');
  const isDirective = node.fieldName === 'condition' && parent?.type.startsWith('preproc');
  if (isLabel || isDirective || node.is(...UNEVALUATED)) return OPAQUE;
  switch (node.type) {
    case 'declaration':
      return declarationShape(node);
    case 'init_declarator':
      // After a macro with no semicolon, as in `FASTIO int cases = 1;`, the parser takes `int` for the variable.
      return parts.some((part) => part.is('ERROR')) ? OPAQUE : initializerShape(node);
    case 'function_definition':
      return functionShape(node);
    case 'initializer_list':
      return { kind: 'list', items: parts, isBare: true };
    case 'initializer_pair':
      return { kind: 'list', items: parts.slice(-1), isBare: true };
    case 'subscript_expression':
      return { kind: 'index', object: parts[0], keys: node.field('indices')?.parts ?? parts.slice(1) };
    case 'field_expression':
      return { kind: 'member', object: parts[0], name: parts[parts.length - 1].text };
    case 'pointer_expression':
      return node.text.startsWith('&') ? { kind: 'address', place: parts[0] } : { kind: 'group', inner: parts[0] };
    case 'update_expression':
      // The parser misreads `!seen[i]++` as `(!seen[i])++`, so no logging call can safely be added there.
      return parts[0].is('unary_expression', 'pointer_expression') ? OPAQUE : sharedShapeOf(node);
    case 'call_expression':
      return callShape(node, macros);
    default:
      return sharedShapeOf(node);
  }
}
