// Separates the top-level code that a solution needs from the rest, such as the file's own tests, which may throw.
import { isBuiltin } from 'node:module';
import { message } from '../../core/message';
import { ENTRY_NAMES } from '../../core/problems';
import { insertion } from '../../core/text';
import { cannotRun } from '../../runner/failure';
import { rewrite } from '../../source/rewrite';
import type { ParsedSolution } from '../../source/solution';
import { type Names, neededByEntry } from '../../source/submission';
import type { SyntaxNode } from '../../source/tree';
import { needsOtherFile } from '../shortcomings';

const ON_LEETCODE =
  /^(lodash(\/\w+)?|@datastructures-js\/(binary-search-tree|deque|graph|heap|linked-list|priority-queue|queue|set|stack|trie))$/;
const CONDITIONAL = ['try_statement', 'if_statement', 'ternary_expression', 'binary_expression'];
const NAMESPACES = ['internal_module', 'module'];
const TYPES = ['interface_declaration', 'type_alias_declaration'];

function namesIn(node: SyntaxNode | undefined, ...types: readonly string[]): string[] {
  return node?.findAll('identifier', ...types).map(({ text }) => text) ?? [];
}

const names: Names = {
  boundBy(statement) {
    if (statement.is('import_statement')) return namesIn(statement);
    const declaration = statement.field('declaration') ?? statement;
    const targets = [declaration, ...declaration.parts].map((node) => node.field('name') ?? node.field('left'));
    return targets.flatMap((target) => namesIn(target, 'shorthand_property_identifier_pattern', 'type_identifier'));
  },
  usedBy: (statement) => namesIn(statement, 'shorthand_property_identifier'),
};

/** The modules that a statement loads. A `require` in a `try` or under a condition is left out as optional. */
function modulesIn(statement: SyntaxNode): string[] {
  const required = statement
    .findAll('call_expression')
    .filter((call) => call.field('function')?.text === 'require' && !call.enclosing(...CONDITIONAL))
    .map((call) => call.field('arguments')?.parts[0]);
  const imported = statement.children[1]?.is('type') ? undefined : statement.field('source');
  return [imported, ...required].flatMap((name) => (name?.is('string') ? name.text.slice(1, -1) : []));
}

/** Throws if the solution needs a module that the judge lacks, or a TypeScript `namespace`, which we cannot run. */
export function refuseUnsupported(solution: ParsedSolution, isFunction: boolean): void {
  const needed = isFunction ? neededByEntry(solution, names).statements : solution.root.parts;
  const isAbsent = (name: string): boolean =>
    isFunction ? !isBuiltin(name) && !ON_LEETCODE.test(name) : name.startsWith('.');
  const module = needed.flatMap(modulesIn).find(isAbsent);
  if (module) throw needsOtherFile(module);
  const line = findNeededNamespace(solution, needed, isFunction)?.line;
  if (!line) return;
  throw cannotRun(
    message('Line {0} starts a namespace, which cannot be run here. Move its code to the top level of the file.', line),
  );
}

function findNeededNamespace(
  solution: ParsedSolution,
  needed: readonly SyntaxNode[],
  isFunction: boolean,
): SyntaxNode | undefined {
  const isOutside = (node: SyntaxNode): boolean => !node.enclosing(...NAMESPACES);
  const withCode = solution.root.findAll(...NAMESPACES).filter((namespace) => {
    const statements = namespace.enclosing('ambient_declaration') ? [] : (namespace.field('body')?.parts ?? []);
    return statements.some((each) => !(each.field('declaration') ?? each).is(...TYPES));
  });
  if (!isFunction || !solution.definitionsOf(...ENTRY_NAMES).some(({ name }) => isOutside(name))) return withCode[0];
  const members = needed.flatMap((statement) => statement.findAll('member_expression')).filter(isOutside);
  return withCode.find((namespace) =>
    members.some((each) => each.field('object')?.text === namespace.field('name')?.text),
  );
}

/**
 * Wraps the file's own top-level tests in `try`, without moving any line. A test may throw, for example if it needs a
 * test runner. The later declarations that the solution needs must still run:
 *
 *     try { describe('samples', …); } catch {}
 *     const FACES = 6;
 */
export function withGuardedTests(solution: ParsedSolution): string {
  const { text, root, tree } = solution;
  const needed = tree.hasErrors ? [] : neededByEntry(solution, names).statements;
  const last = Math.max(...needed.map(({ start }) => start));
  const tests = root.parts.filter((statement) => statement.start < last && !needed.includes(statement));
  const edits = tests.flatMap((statement) => {
    const guard = [insertion(statement.start, 'try { '), insertion(statement.end, ' } catch {}')];
    if (statement.is('lexical_declaration', 'variable_declaration')) {
      // Turn `let` or `const` into `var`, so that the variable stays visible outside the added `try`.
      const { start, end } = statement.children[0];
      return [guard[0], { start, end, text: 'var' }, guard[1]];
    }
    const isDirective = statement.parts[0]?.is('string');
    const mayThrow = /^(expression|if|for|for_in|while|do|try|switch|throw)_statement$|^statement_block$/.test(
      statement.type,
    );
    return mayThrow && !isDirective ? guard : [];
  });
  return rewrite(text, edits).text;
}
