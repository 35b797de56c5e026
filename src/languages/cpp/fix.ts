// How fixes are written in C++. Many changed copies of a solution share one build, each in its own namespace.
import { arrayOfFlags } from '../../source/fix/braces';
import type { Bundle, BundledEntry, FixSyntax } from '../../source/fix/syntax';
import type { ParsedSolution } from '../../source/solution';
import { bundleWith, cFix } from '../c/fix';
import { cppRecord } from './record';

/** Each copy's entry function is renamed to this. The original name goes to a function that picks the copy to run. */
const ENTRY = 'ladderlens_entry';

function bundle(solution: ParsedSolution, copies: readonly string[], entry?: BundledEntry): Bundle {
  // If the file defines `Solution::method` but leaves the class to the judge, the methods become free functions.
  const owner = solution.hasPhrase('Solution', '::') && !solution.hasSolutionClass ? '' : entry?.scope.join('::');
  const renamed = (copy: string): string => {
    const own = entry ? copy.replace(new RegExp(`\\b${entry.name}\\b`, 'g'), ENTRY) : copy;
    return entry && !owner ? own.replace(/\bSolution\s*::/g, '') : own;
  };
  return bundleWith(
    solution,
    copies.map((copy, index) => `namespace copy${index} {\n${renamed(copy)}\n}`),
    entry,
    (index) => (owner ? `(new copy${index}::${owner}())->${ENTRY}` : `copy${index}::${entry ? ENTRY : 'main'}`),
  );
}

export const cppFix: FixSyntax = {
  ...cFix,
  meaning: cppRecord,
  spelling: {
    ...cFix.spelling,
    truth: 'true',
    smaller: (one, other) => `min(${one}, ${other})`,
    contains: (set, item) => `${set}.count(${item})`,
    length: (list) => `${list}.size()`,
    lookUp: (map, key) => `${map}[${key}]`,
    put: (collection, item, type = '') =>
      `${collection}.${/vector|deque|list/.test(type.split('<')[0]) ? 'push_back' : /set</.test(type) ? 'insert' : 'push'}(${item})`,
    print: (value, solution) => (solution.mentions('cin') ? `cout << ${value}` : cFix.spelling.print(value, solution)),
    read: (names, solution) =>
      solution.mentions('scanf') ? (cFix.spelling.read?.(names, solution) ?? '') : `cin >> ${names.join(' >> ')}`,
    newSet: (name, size) => arrayOfFlags(name, `bool ${name}[${size}] = {};`),
  },
  queueOrders: [
    { 'back()': 'front()', 'pop_back()': 'pop_front()' },
    { 'back()': 'front()' },
    { 'push_front(': 'push_back(' },
    { 'stack<': 'queue<', 'stack>': 'queue>', 'top()': 'front()' },
    { 'priority_queue<': 'queue<', 'top()': 'front()' },
  ],
  bundle,
};
