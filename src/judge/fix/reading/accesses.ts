import type { SyntaxNode } from '../../../source/tree';
import type { Program } from './program';

/** A place where a collection is read or written for one cell. */
export interface Access {
  readonly node: SyntaxNode;
  readonly name: string;
  readonly key: SyntaxNode;
}

/** As in `seen[cell]`, `cell in seen` or `seen.get(cell)`. A matrix has no cells for keys. */
export function accessAt(program: Program, node: SyntaxNode): Access | undefined {
  const [index, operation] = [program.as('index', node), program.as('operation', node)];
  const [container, key] = index ? [index.object, index.keys[0]] : [operation?.container, operation?.keys[0]];
  return container && key && !program.as('index', container) ? { node, name: container.text, key } : undefined;
}

/** Whether it reads a value from a table, a matrix or a map, or asks a function of the program's for one. */
export function isLookup(program: Program, node: SyntaxNode): boolean {
  const call = program.as('call', node);
  if (call) return program.solution.definitionOf(call.name) !== undefined;
  return program.as('index', node) !== undefined || program.as('operation', node)?.does === 'read';
}
