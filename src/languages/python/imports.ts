// What a solution imports, and what it expects the judge to have imported.
import type { ParsedSolution } from '../../source/solution';
import { type Names, neededByEntry } from '../../source/submission';
import type { SyntaxNode } from '../../source/tree';

const IMPORTS = ['import_statement', 'import_from_statement'];
const OF_SORTED_CONTAINERS = ['SortedList', 'SortedSet', 'SortedDict'];

/** The names that a solution can use without importing them. */
export interface KnownNames {
  readonly builtins: readonly string[];
  /** The names that LeetCode supplies, each with the statement that imports it. */
  readonly supplied: readonly (readonly [string, string])[];
}

interface Import {
  readonly module: string;
  /** The name that the import defines, such as `np` in `import numpy as np`, or `*`. */
  readonly name: string;
  readonly line?: number;
}

/** The variable names within a node, except in type annotations, which our harness for functions does not evaluate. */
function variablesIn(node: SyntaxNode): SyntaxNode[] {
  return node.findAll('identifier').filter((name) => name.fieldName !== 'attribute' && !name.enclosing('type'));
}

function readImports(statement: SyntaxNode): Import[] {
  const { line } = statement;
  const from = statement.field('module_name')?.text;
  if (from && statement.parts.some((part) => part.is('wildcard_import'))) return [{ module: from, name: '*', line }];
  return statement.fields('name').map((item) => {
    const imported = (item.field('name') ?? item).text;
    // In `from . import helper`, the imported name is itself the module: `.helper`.
    const module = from?.endsWith('.') ? from + imported : (from ?? imported);
    return { module, name: item.field('alias')?.text ?? imported.split('.')[0], line };
  });
}

/** The imports under a node, except those in a `try` or an `if`, which may never be needed. */
export function certainImports(node: SyntaxNode): Import[] {
  const statements = node.findAll(...IMPORTS).filter((each) => !each.enclosing('try_statement', 'if_statement'));
  return statements.flatMap(readImports);
}

const names: Names = {
  boundBy(statement) {
    if (statement.is(...IMPORTS)) return readImports(statement).map(({ name }) => name);
    const bound = statement.is('expression_statement')
      ? statement.parts[0].field('left')
      : (statement.field('definition') ?? statement).field('name');
    return bound?.findAll('identifier').map(({ text }) => text) ?? [];
  },
  usedBy: (statement) => (statement.is(...IMPORTS) ? [] : variablesIn(statement).map(({ text }) => text)),
};

/** The import statements for the names that LeetCode predefines, such as `deque`, if the solution uses them. */
export function suppliedImports({ root }: ParsedSolution, { supplied }: KnownNames): string {
  const mentioned = new Set(variablesIn(root).map(({ text }) => text));
  return supplied.flatMap(([name, line]) => (mentioned.has(name) ? line : [])).join('\n');
}

/** The imports that the solution's function needs. Only these must be installed, not those of its file's tests. */
export function neededImports(solution: ParsedSolution, { builtins, supplied }: KnownNames): Import[] {
  const { statements, used } = neededByEntry(solution, names);
  for (const name of [...builtins, ...supplied.map(([name]) => name)]) used.delete(name);
  // Python 2's module `Queue` need not exist, since our `python2.py` renames it to `queue`.
  const named = statements.flatMap(certainImports).filter(({ module, name }) => used.has(name) && module !== 'Queue');
  const otherMentions = variablesIn(solution.root).filter(({ fieldName }) => fieldName !== 'function');
  for (const { text } of otherMentions) used.delete(text);
  // Any name still in `used` is called but never defined, so it may come from sortedcontainers or from `import *`.
  const container = OF_SORTED_CONTAINERS.find((name) => used.has(name));
  if (container) return [...named, { module: 'sortedcontainers', name: container }];
  return [...named, ...certainImports(solution.root).filter(({ name }) => name === '*' && used.size > 0)];
}
