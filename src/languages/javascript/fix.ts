// How fixes are written in JavaScript and TypeScript. Many changed copies share one file, each in its own function.
import { message } from '../../core/message';
import { ENTRY_NAMES } from '../../core/problems';
import { type TextEdit, replacement } from '../../core/text';
import { bracesSpelling, countedRepeat, countingCalls, countingLoops } from '../../source/fix/braces';
import { VARIANT } from '../../source/fix/switches';
import {
  type Bundle,
  type BundledEntry,
  CRASHED,
  type FixSyntax,
  OUT_OF_STEPS,
  type OwnSlip,
  slipAt,
} from '../../source/fix/syntax';
import type { ParsedSolution } from '../../source/solution';
import type { SyntaxNode } from '../../source/tree';
import { isWellFormed } from './build';
import { javascriptRecord } from './record';

const CALL_FUNCTION = `];
const ladderlens_selectors = require('fs').readFileSync('.copies', 'utf8').split('\\n').reverse();
const ladderlens_loaded = {};
function ladderlens_step() { if (--ladderlens_steps < 0) throw new Error(); }
function ladderlens_call(...args) {
  const [text, variant, steps] = ladderlens_selectors.pop().slice(1).split(' ').map(Number);
  [${VARIANT}, ladderlens_steps] = [variant, steps];
  try { return (ladderlens_loaded[[text, variant]] ??= ladderlens_copies[text]())(...args); }
  catch { return ladderlens_steps < 0 ? ${OUT_OF_STEPS} : ${CRASHED}; }
}`;

/** Code that runs the copy chosen by the input's first line. It reads no further, since the copy needs the rest. */
const RUN_PROGRAM = `];
function ladderlens_end(answer) { console.log(answer); process.exit(0); }
function ladderlens_step() { if (--ladderlens_steps < 0) ladderlens_end(${OUT_OF_STEPS}); }
let ladderlens_selector = '';
for (const byte = Buffer.alloc(1); require('fs').readSync(0, byte) && byte[0] !== 10; ) ladderlens_selector += byte;
[, ${VARIANT}, ladderlens_steps] = ladderlens_selector.split(' ').map(Number);
ladderlens_copies[parseInt(ladderlens_selector.slice(1))]()
  .catch((error) => { if (typeof error === 'symbol') throw error; ladderlens_end(${CRASHED}); });`;

/** Finds the top-level statements that look like the file's own tests, such as `console.log(snakesAndLadders(b))`. */
function ownTests({ root }: ParsedSolution): SyntaxNode[] {
  const names = new Set([...ENTRY_NAMES, 'console', 'test', 'describe', 'main']);
  return root.parts.filter((node) => {
    const value = node.parts[0]?.field('value') ?? node.parts[0]?.field('right');
    const isDefinition = [node, value].some((each) => /function|class/.test(each?.type ?? ''));
    const isTest =
      !isDefinition && !node.is('export_statement') && node.findAll('identifier').some(({ text }) => names.has(text));
    if (isTest) for (const { parts } of node.findAll('variable_declarator')) names.add(parts[0].text);
    return isTest;
  });
}

/** Adds step counters, and drops `import` and `export`, which cannot go inside the function that wraps each copy. */
function copyEdits(solution: ParsedSolution, isFunction: boolean): TextEdit[] {
  const tests = isFunction ? ownTests(solution) : [];
  const outer = solution.root.parts.flatMap((node) => {
    const declaration = node.is('export_statement') ? node.field('declaration') : undefined;
    if (declaration) return replacement({ start: node.start, end: declaration.start }, '');
    return node.is('import_statement', 'export_statement', 'hash_bang_line') || tests.includes(node)
      ? replacement(node, '')
      : [];
  });
  const counting = [countingLoops, countingCalls].flatMap((count) => count(solution, 'ladderlens_step()'));
  return [...outer, ...counting.filter(({ start }) => !outer.some((edit) => edit.start <= start && start < edit.end))];
}

function bundle(solution: ParsedSolution, copies: readonly string[], entry?: BundledEntry): Bundle {
  const owner = entry?.scope.at(0);
  const result = entry ? `return (...args) => ${owner ? `new ${owner}().` : ''}${entry.name}(...args);` : '';
  const imports = solution.root.parts.flatMap((node) => (node.is('import_statement') ? node.text : [])).join('\n');
  const method = entry && `${entry.name}(${entry.parameters.join()}) { return ladderlens_call(...arguments); }`;
  const forwarding = method ? (owner ? `class ${owner} { ${method} }` : `function ${method}`) : '';
  return {
    head: `${imports}\n${forwarding}\n;let ladderlens_steps = 0, ${VARIANT} = 0;\nconst ladderlens_copies = [`,
    parts: copies.map((copy) => `${entry ? '' : 'async '}() => {${copy}\n${result}},`),
    tail: entry ? CALL_FUNCTION : RUN_PROGRAM,
  };
}

function slipIn(node: SyntaxNode): OwnSlip | [] {
  const isRounded = node.parent?.is('arguments') && /^(Math\.|parseInt)/.test(node.parent.parent?.text ?? '');
  if (node.field('operator')?.is('/') && !isRounded) {
    return slipAt(node, `Math.floor(${node.text})`, (line) =>
      message('The division on line {0} has to give a whole number.', line),
    );
  }
  if (!node.is('call_expression') || !/\.split\(.\s.\)$/.test(node.text) || node.fieldName === 'object') return [];
  return slipAt(node, `${node.text}.map(Number)`, (line) =>
    message('Line {0} leaves the numbers as text, which never equals a cell’s number.', line),
  );
}

export const javascriptFix: FixSyntax = {
  meaning: javascriptRecord,
  spelling: {
    ...bracesSpelling,
    infinity: 'Infinity',
    store: (table, key, value, type) =>
      type.includes('Map') ? `${table}.set(${key}, ${value})` : `${table}[${key}] = ${value}`,
    put: (collection, item, type = '') => `${collection}.${type.includes('Set') ? 'add' : 'push'}(${item})`,
    print: (value) => `console.log(${value})`,
    declareInteger: (name, value) => `const ${name} = ${value};`,
    contains: (set, item) => `${set}.has(${item})`,
    forEachQueued: (queue, name) => `for (let ${name} = ${queue}.length; ${name} > 0; ${name}--)`,
    repeat: countedRepeat('let'),
    newSet: (name) => ({
      declaration: `const ${name} = new Set();`,
      has: (cell) => `${name}.has(${cell})`,
      lacks: (cell) => `!${name}.has(${cell})`,
      add: (cell) => `${name}.add(${cell})`,
    }),
  },
  isTyped: false,
  queueOrders: [{ 'pop()': 'shift()' }, { 'unshift(': 'push(' }],
  ownSlips: ({ root }) => [...root.walk()].flatMap(slipIn),
  copyEdits,
  isWellFormed,
  bundle,
};
