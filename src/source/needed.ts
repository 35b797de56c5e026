// The part of a file that LeetCode's function depends on. The rest is tests and the like, which may need anything.
import { ENTRY_NAMES, type ParsedSolution } from './solution';
import type { SyntaxNode } from './tree';

export interface Names {
  /** The names that a top-level statement gives a meaning to. */
  boundBy(statement: SyntaxNode): readonly string[];
  /** The names that it looks up when it runs. */
  usedBy(statement: SyntaxNode): readonly string[];
}

/** The top-level statements that the function leads to by name, its own among them, and the names that they use. */
export function neededByEntry(solution: ParsedSolution, names: Names): { statements: SyntaxNode[]; used: Set<string> } {
  const binders = new Map<string, SyntaxNode[]>();
  for (const statement of solution.root.parts) {
    for (const name of names.boundBy(statement)) binders.set(name, [...(binders.get(name) ?? []), statement]);
  }
  const needed = new Set(solution.definitionsOf(...ENTRY_NAMES).flatMap(({ name }) => name.ancestors().at(-2) ?? []));
  const used = new Set<string>();
  for (const statement of needed) {
    for (const name of names.usedBy(statement)) {
      if (!used.has(name)) binders.get(name)?.forEach((binder) => needed.add(binder));
      used.add(name);
    }
  }
  return { statements: [...needed], used };
}
