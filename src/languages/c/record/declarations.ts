// Declarations and functions in C and C++.
import { OPAQUE, hasLoop, returnsNothing } from '../../../source/record/braces';
import type { Declaration, Shape } from '../../../source/record/syntax';
import type { SyntaxNode } from '../../../source/tree';

const FUNCTIONS = ['function_definition', 'lambda_expression'];
const SCOPES = [...FUNCTIONS, 'compound_statement', 'for_statement', 'for_range_loop', 'if_statement'];

/** The name within a declarator such as `*a[3]`, or the pattern `[a, b]`. */
export function declaredBy(declarator: SyntaxNode | undefined): SyntaxNode | undefined {
  if (!declarator?.type.endsWith('_declarator') || declarator.is('structured_binding_declarator')) return declarator;
  return declaredBy(declarator.field('declarator') ?? declarator.parts.at(-1));
}

export function declarationOf(name: SyntaxNode): Declaration | undefined {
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

/** A declaration is left alone where no call can run: outside functions, and where it is a constant expression. */
export function declarationShape(node: SyntaxNode): Shape | undefined {
  const holdsLambda = node.findAll('lambda_expression').length > 0;
  const isCondition = node.fieldName === 'value';
  return isCondition || isConstexpr(node) || !(holdsLambda || node.enclosing(...FUNCTIONS)) ? OPAQUE : undefined;
}

export function initializerShape(node: SyntaxNode): Shape | undefined {
  const [declarator, value, declaration] = [node.field('declarator'), node.field('value'), node.parent];
  const target = declaredBy(declarator);
  // No template takes an array whose size is known only as the program runs.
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
  // What gives a reference cannot give a copy, so its result goes untold.
  const isVoid =
    (type?.text === 'void' && !declarator?.is('pointer_declarator')) ||
    declarator?.is('reference_declarator') ||
    /->\s*void\b|->.*&/.test(declarator?.text ?? '') ||
    returnsNothing(node, FUNCTIONS);
  return { kind: 'function', name, parameters, body, isVoid };
}
