// How fixes are written in Python. A solution's changed copies are strings, which harness/copies.py compiles and runs.
import { message } from '../../core/message';
import { type TextEdit, contains, insertion, replacement } from '../../core/text';
import { harnessPath } from '../../runner/harnessFiles';
import { type Bundle, type BundledEntry, type FixSyntax, type OwnSlip, slipAt } from '../../source/fix/syntax';
import type { ParsedSolution } from '../../source/solution';
import type { SyntaxNode } from '../../source/tree';
import { pythonRecord } from './record';

/** The statements after the last `def` or `class`, except for constants such as `FACES = 6`. */
function ownTests({ parts }: SyntaxNode): SyntaxNode[] {
  const isConstant = (statement: SyntaxNode): boolean =>
    statement.parts[0]?.field('left')?.is('identifier') === true && statement.findAll('identifier').length === 1;
  const last = parts.findLastIndex(({ type }) => type.endsWith('_definition'));
  return parts.slice(last + 1).filter((statement) => !isConstant(statement));
}

/** Adds a step counter to stop endless loops. It goes in each loop's header, out of reach of a fix to the body. */
function copyEdits({ root }: ParsedSolution, isFunction: boolean): TextEdit[] {
  const counting = root.findAll('while_statement', 'for_statement', 'for_in_clause').flatMap((loop) => {
    const keyword = loop.children.find((child) => child.is('while', 'in'));
    if (!keyword || loop.field('condition')?.is('named_expression')) return [];
    if (keyword.is('while')) return insertion(keyword.end, ' ladderlens_step() and');
    const end = loop.children.find((child) => child.is(':'))?.start ?? loop.end;
    return [insertion(keyword.end, ' filter(ladderlens_step, ('), insertion(end, '))')];
  });
  // Recursive calls count as steps too: `go(x)` becomes `ladderlens_counted(go)(x)`. Only the function's name is
  // wrapped, so a fix to nearby statements cannot remove the counting.
  const calls = root.findAll('call').flatMap((call) => {
    const [callee, definition] = [call.parts[0], call.enclosing('function_definition')];
    const isRecursive = definition && callee.text.replace(/^self\./, '') === definition.field('name')?.text;
    return isRecursive ? [insertion(callee.start, 'ladderlens_counted('), insertion(callee.end, ')')] : [];
  });
  const tests = isFunction ? ownTests(root) : [];
  return [
    ...[...counting, ...calls].filter((edit) => !tests.some((test) => contains(test, edit))),
    ...tests.map((test) => replacement(test, 'pass')),
  ];
}

/**
 * Finds where `lines` differs from `first`: putting the returned lines in place of `first[start..end)` gives `lines`.
 */
function difference(first: readonly string[], lines: readonly string[]): [start: number, end: number, lines: string[]] {
  let [start, end, ownEnd] = [0, first.length, lines.length];
  while (start < Math.min(end, ownEnd) && first[start] === lines[start]) start++;
  while (start < Math.min(end, ownEnd) && first[end - 1] === lines[ownEnd - 1]) [end, ownEnd] = [end - 1, ownEnd - 1];
  return [start, end, lines.slice(start, ownEnd)];
}

function bundle({ root }: ParsedSolution, copies: readonly string[], entry?: BundledEntry): Bundle {
  const load = `]
import sys as ladderlens_sys
ladderlens_sys.path.append(${JSON.stringify(harnessPath('python'))})
ladderlens_copies = __import__("copies")`;
  const first = copies[0].split('\n');
  const parts = copies.map((text, index) => `${JSON.stringify(difference(index > 0 ? first : [], text.split('\n')))},`);
  if (!entry)
    return {
      head: 'ladderlens_texts = [',
      parts,
      tail: `${load}\nladderlens_copies.run_programs(ladderlens_texts)`,
      takesList: true,
    };
  const [owner = '', parameters] = [entry.scope.at(0), entry.parameters.join()];
  const header = owner
    ? `class ${owner}:\n  def ${entry.name}(self, ${parameters})`
    : `def ${entry.name}(${parameters})`;
  // The copies are strings here, so the build would not see that they use, say, `deque`, and would not import it for
  // them. An unused lambda therefore mentions every name in the solution.
  const names = new Set(root.findAll('identifier').map(({ text }) => text));
  return {
    head: `${header}: return ladderlens_call(${parameters})\nlambda: [${[...names].join()}]\nladderlens_texts = [`,
    parts,
    tail: `${load}\nladderlens_call = ladderlens_copies.function_caller(ladderlens_texts, "${owner}", "${entry.name}", globals())`,
  };
}

/**
 * Proposes a visited set for a search that builds each level with a set comprehension, such as
 * `level = {jump(to) for cell in level for to in …}`.
 */
function repeatedLevels(solution: ParsedSolution): OwnSlip[] {
  const { root, text } = solution;
  const seen = ['seen', 'visited'].find((name) => !solution.mentions(name));
  const indentOf = ({ start }: SyntaxNode): string => text.slice(text.lastIndexOf('\n', start) + 1, start);
  return root.findAll('set_comprehension').flatMap((cells) => {
    const [level, loop] = [cells.parent?.field('left'), cells.enclosing('while_statement')];
    if (!seen || !level?.is('identifier') || !loop) return [];
    return {
      at: cells,
      edits: [
        insertion(loop.start, `${seen} = set()\n${indentOf(loop)}`),
        insertion(cells.end, ` - ${seen}\n${indentOf(level)}${seen} |= ${level.text}`),
      ],
      why: (line) => message('Line {0} puts cells into a level even if an earlier level had them.', line),
    };
  });
}

function slipIn(node: SyntaxNode): OwnSlip | [] {
  if (node.is('/')) {
    return slipAt(node, '//', (line) => message('The division on line {0} has to give a whole number.', line));
  }
  const isSplit = node.is('call') && node.field('function')?.field('attribute')?.text === 'split';
  if (!isSplit || node.fieldName !== 'right' || !node.parent?.is('assignment')) return [];
  return slipAt(node, `map(int, ${node.text})`, (line) =>
    message('Line {0} leaves the numbers as text, which never equals a cell’s number.', line),
  );
}

export const pythonFix: FixSyntax = {
  meaning: pythonRecord,
  spelling: {
    hasBraces: false,
    truth: 'True',
    infinity: "float('inf')",
    smaller: (one, other) => `min(${one}, ${other})`,
    choose: (condition, then, otherwise) => `${then} if ${condition} else ${otherwise}`,
    declareInteger: (name, value) => `${name} = ${value}`,
    contains: (set, item) => `${item} in ${set}`,
    length: (list) => `len(${list})`,
    lookUp: (map, key) => `${map}[${key}]`,
    store: (table, key, value) => `${table}[${key}] = ${value}`,
    put: (collection, item, type = '') => `${collection}.${/\bset\b/.test(type) ? 'add' : 'append'}(${item})`,
    print: (value) => `print(${value})`,
    forEachQueued: (queue) => `for _ in range(len(${queue})):`,
    // Other languages repeat the updates once for each cell. Python is too slow, so stop once the table is unchanged.
    repeat: (solution, _, table) =>
      table === undefined || solution.mentions('before')
        ? undefined
        : { before: ['before = None'], header: `while before != str(${table}):`, first: [`before = str(${table})`] },
    newSet: (name) => ({
      declaration: `${name} = set()`,
      has: (cell) => `${cell} in ${name}`,
      lacks: (cell) => `${cell} not in ${name}`,
      add: (cell) => `${name}.add(${cell})`,
    }),
  },
  isTyped: false,
  queueOrders: [{ 'pop()': 'popleft()' }, { 'pop()': 'pop(0)' }, { 'appendleft(': 'append(' }],
  ownSlips: (solution) => [...[...solution.root.walk()].flatMap(slipIn), ...repeatedLevels(solution)],
  copyEdits,
  bundle,
};
