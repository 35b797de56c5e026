// The modules that a solution loads.
import { isBuiltin } from 'node:module';
import { type Names, neededByEntry } from '../../source/needed';
import type { ParsedSolution } from '../../source/solution';
import type { SyntaxNode } from '../../source/tree';

const ON_LEETCODE =
  /^(lodash(\/\w+)?|@datastructures-js\/(binary-search-tree|deque|graph|heap|linked-list|priority-queue|queue|set|stack|trie))$/;
const CONDITIONAL = ['try_statement', 'if_statement', 'ternary_expression', 'binary_expression'];

function textsOf(node: SyntaxNode | undefined, ...types: readonly string[]): string[] {
  return node?.findAll('identifier', ...types).map(({ text }) => text) ?? [];
}

const names: Names = {
  boundBy(statement) {
    if (statement.is('import_statement')) return textsOf(statement);
    const declaration = statement.field('declaration') ?? statement;
    const targets = [declaration, ...declaration.parts].map((node) => node.field('name') ?? node.field('left'));
    return targets.flatMap((target) => textsOf(target, 'shorthand_property_identifier_pattern', 'type_identifier'));
  },
  usedBy: (statement) => textsOf(statement, 'shorthand_property_identifier'),
};

/** One that is under a condition may never be loaded. */
function modulesIn(statement: SyntaxNode): string[] {
  const required = statement
    .findAll('call_expression')
    .filter((call) => call.field('function')?.text === 'require' && !call.enclosing(...CONDITIONAL))
    .map((call) => call.field('arguments')?.parts[0]);
  const imported = statement.children[1]?.is('type') ? undefined : statement.field('source');
  return [imported, ...required].flatMap((name) => (name?.is('string') ? name.text.slice(1, -1) : []));
}

/** The top-level statements that LeetCode's function depends on. */
export function neededStatements(solution: ParsedSolution): SyntaxNode[] {
  return neededByEntry(solution, names).statements;
}

/** A module that LeetCode's function needs and the judge does not have. The file's tests may need what they like. */
export function absentModule(solution: ParsedSolution): string | undefined {
  const modules = neededStatements(solution).flatMap(modulesIn);
  return modules.find((name) => !isBuiltin(name) && !ON_LEETCODE.test(name));
}

/** A file of the user's that a whole program loads. */
export function ownModule({ root }: ParsedSolution): string | undefined {
  return root.parts.flatMap(modulesIn).find((name) => name.startsWith('.'));
}
