// How fixes are written in C. Many changed copies of a solution share one build, so macros rename each copy's globals.
import { readFileSync } from 'node:fs';
import { message } from '../../core/message';
import { type TextEdit, insertion, replacement } from '../../core/text';
import { harnessPath } from '../../runner/harnessFiles';
import { arrayOfFlags, bracesSpelling, countingCalls, narrowTypes, overflows } from '../../source/fix/braces';
import { type Bundle, type BundledEntry, type FixSyntax, type OwnSlip, slipAt } from '../../source/fix/syntax';
import type { ParsedSolution } from '../../source/solution';
import type { SyntaxNode } from '../../source/tree';
import { cRecord } from './record';

/**
 * The `#include`s, to be written once above all the copies. An `#ifdef` block that holds an `#include` and no code is
 * moved as a whole.
 */
function sharedIncludes({ root }: ParsedSolution): SyntaxNode[] {
  const hasCode = (node: SyntaxNode): boolean => /^[ \t]*(?!#|\/\/)\S/m.test(node.text);
  return root.parts.filter((node) => !hasCode(node) && node.findAll('preproc_include').length > 0);
}

/** Edits that every copy needs. `main` gets a `return 0`, since it no longer returns 0 by itself once it is renamed. */
function copyEdits(solution: ParsedSolution): TextEdit[] {
  const main = solution.definitionOf('main')?.name.enclosing('function_definition');
  const ending = main && main.field('type')?.text !== 'void' ? [insertion(main.end - 1, 'return 0;')] : [];
  return [
    ...sharedIncludes(solution).map((include) => replacement(include, '\n')),
    ...countingCalls(solution, 'ladderlens_step()'),
    ...ending,
  ];
}

/** Joins the copies into one program. `callOf` gives the name by which a copy's function is called. */
export function bundleWith(
  solution: ParsedSolution,
  copies: readonly string[],
  entry: BundledEntry | undefined,
  callOf: (index: number) => string,
): Bundle {
  const includes = sharedIncludes(solution).map(({ text }) => text);
  const head = [...includes, readFileSync(harnessPath('c/copies.h'), 'utf8')].join('\n');
  const parts = copies.map((copy) => `${copy}\n#undef int`);
  const selection = (statement: (call: string) => string): string =>
    `switch (ladderlens_text) { ${copies.map((_, index) => `case ${index}: ${statement(callOf(index))};`).join('\n')} }`;
  if (entry) {
    const forwarding = `if (!ladderlens_start_call()) return ladderlens_answer;
      if (setjmp(ladderlens_exit)) return ladderlens_finish(LADDERLENS_OUT_OF_STEPS);
      ${selection((callee) => `return ladderlens_finish(${callee}(${entry.parameters.join()}))`)}`;
    return { head, parts, tail: `#undef for\n#undef while\n${entry.forwardingBy(forwarding)}` };
  }
  const args = (solution.definitionOf('main')?.parameters ?? []).filter(({ text }) => text !== 'void').map(() => '0');
  // An extra first line of input says which copy of the solution to run. stdin is unbuffered, so that reading this line
  // consumes none of the copy's own input.
  const tail = `int main(int ladderlens_count, char **ladderlens_arguments) {
    if (!ladderlens_start_program(ladderlens_count > 1)) return 0;
    setvbuf(stdin, 0, _IONBF, 0);
    ladderlens_select(stdin);
    if (setjmp(ladderlens_exit)) { printf("%d", LADDERLENS_OUT_OF_STEPS); fflush(stdout); _Exit(0); }
    ${selection((callee) => `${callee}(${args.join()}); break`)}
    return 0;
  }`;
  return { head, parts, tail, warmArgument: process.platform === 'win32' ? undefined : 'warm' };
}

function globalNames({ root }: ParsedSolution): Set<string> {
  const isGlobal = (name: SyntaxNode): boolean =>
    (name.fieldName === 'declarator' || name.fieldName === 'name') &&
    !name.parent?.type.startsWith('preproc') &&
    !name.enclosing('compound_statement', 'parameter_list');
  return new Set(
    root
      .findAll('identifier', 'type_identifier')
      .filter(isGlobal)
      .map(({ text }) => text),
  );
}

function bundleInC(solution: ParsedSolution, copies: readonly string[], entry?: BundledEntry): Bundle {
  // A name may be a macro already, as `main` is when the judge calls a function, so its meaning is put back.
  const names = [...globalNames(solution)];
  const renamed = copies.map((copy, index) =>
    [
      ...names.map((name) => `#pragma push_macro("${name}")\n#undef ${name}\n#define ${name} ${name}_copy${index}`),
      copy,
      ...names.map((name) => `#pragma pop_macro("${name}")`),
    ].join('\n'),
  );
  return bundleWith(solution, renamed, entry, (index) => `${entry?.name ?? 'main'}_copy${index}`);
}

/**
 * Sets to 0 each local array that has no first value. Those that are tested, as in `if (!seen[to])`, and that no call
 * such as `memset` may fill, are also set together.
 */
function unsetArrays({ root }: ParsedSolution): OwnSlip[] {
  const tested = root
    .findAll('if_statement')
    .flatMap((branch) => branch.field('condition')?.findAll('identifier') ?? []);
  const passed = root.findAll('argument_list').flatMap(({ parts }) => parts.map(({ text }) => text));
  const each = root
    .findAll('array_declarator')
    .filter(({ parent }) => parent?.is('declaration') && parent.enclosing('function_definition'))
    .map((array) => ({
      ...slipAt(array, `${array.text} = {0}`, (line) =>
        message('The array on line {0} is local, so it holds whatever was in memory until it is set to 0.', line),
      ),
      setsMemory: true,
    }));
  const read = each.filter(({ at }) => {
    const [name] = at.findAll('identifier').map(({ text }) => text);
    return tested.some(({ text }) => text === name) && !passed.includes(name);
  });
  return read.length > 1 ? [...each, { ...read[0], edits: read.flatMap(({ edits }) => edits) }] : each;
}

export const cFix: FixSyntax = {
  meaning: cRecord,
  spelling: {
    ...bracesSpelling,
    truth: '1',
    smaller: (one, other) => `${one} < ${other} ? ${one} : ${other}`,
    length: (list) => `${list}Size`,
    fill: (table, value) => `memset(${table}, ${value}, sizeof(${table}))`,
    print: (value) => `printf("%d\\n", ${value})`,
    read: (names) => `scanf("${names.map(() => '%d').join(' ')}", &${names.join(', &')})`,
    newSet: (name, size) => arrayOfFlags(name, `int ${name}[${size}] = {0};`, '1'),
  },
  isTyped: true,
  mixesFlags: true,
  queueOrders: [],
  ownSlips: (solution) => [
    ...unsetArrays(solution),
    ...overflows(solution, 'INT_MAX'),
    ...narrowTypes(solution, 'char', 'bool'),
  ],
  copyEdits,
  bundle: bundleInC,
};
