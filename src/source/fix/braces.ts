// The code for fixes that is written the same way in C, C++, Java and JavaScript.
import { message } from '../../core/message';
import { type TextEdit, insertion, replacement } from '../../core/text';
import type { ParsedSolution } from '../solution';
import type { CodeSpelling, NewSet, OwnSlip } from './syntax';

export const BLOCKS = ['compound_statement', 'block', 'statement_block'];

export const bracesSpelling: Omit<CodeSpelling, 'newSet' | 'print'> = {
  hasBraces: true,
  truth: 'true',
  infinity: '1000000000',
  smaller: (one, other) => `Math.min(${one}, ${other})`,
  choose: (condition, then, otherwise) => `${condition} ? ${then} : ${otherwise}`,
  declareInteger: (name, value) => `int ${name} = ${value};`,
  contains: (set, item) => `${set}.contains(${item})`,
  length: (list) => `${list}.length`,
  lookUp: (map, key) => `${map}.get(${key})`,
  store: (table, key, value) => `${table}[${key}] = ${value}`,
  put: (queue, item) => `${queue}.push(${item})`,
  forEachQueued: (queue, name) => `for (int ${name} = ${queue}.size(); ${name} > 0; ${name}--)`,
  repeat: countedRepeat('int'),
};

export function countedRepeat(type: string): CodeSpelling['repeat'] {
  return (solution, times) =>
    solution.mentions('pass') ? undefined : { header: `for (${type} pass = 0; pass < ${times}; pass++)` };
}

export function arrayOfFlags(name: string, declaration: string, truth = 'true'): NewSet {
  return {
    declaration,
    has: (cell) => `${name}[${cell}]`,
    lacks: (cell) => `!${name}[${cell}]`,
    add: (cell) => `${name}[${cell}] = ${truth}`,
  };
}

/**
 * Makes every loop count its iterations by calling `step`. `while (x) BODY` becomes
 * `while (x) if (step()) ; else BODY`, so nothing has to be inserted after the body.
 */
export function countingLoops({ root }: ParsedSolution, step: string): TextEdit[] {
  return root
    .findAll('for_statement', 'while_statement', 'enhanced_for_statement', 'for_in_statement', 'do_statement')
    .flatMap((loop) => {
      const body = loop.field('body');
      const header = body && loop.children.findLast((child) => child.end <= body.start && !child.isComment);
      return header ? insertion(header.end, ` if (${step}) ; else `) : [];
    });
}

/** Makes each recursive function call `step` on entry, since a recursion can run for ever without any loop. */
export function countingCalls({ root }: ParsedSolution, step: string): TextEdit[] {
  return root.findAll(...BLOCKS).flatMap((body) => {
    const definition = body.parent;
    if (!definition || !/function|method/.test(definition.type)) return [];
    const header = definition.parent?.is('variable_declarator') ? definition.parent : definition;
    const name = /(\w+)\s*[(=]/.exec(header.text)?.[1];
    return name && new RegExp(`\\b${name}\\s*\\(`).test(body.text) ? insertion(body.start + 1, `${step};`) : [];
  });
}

/** Proposes a fix for `INT_MAX + 1` overflowing: every `largest`, such as `INT_MAX`, becomes one billion. */
export function overflows({ root }: ParsedSolution, largest: string): OwnSlip[] {
  const mentions = root.findAll('identifier', 'field_access').filter(({ text }) => text === largest);
  return mentions.slice(0, 1).map((at) => ({
    at,
    edits: mentions.map((node) => replacement(node, bracesSpelling.infinity)),
    why: (line) =>
      message('Adding 1 to the largest integer overflows, so line {0} starts from a smaller number.', line),
  }));
}

/** Widens a type that cannot hold every cell or count, as in `char moves[401];` or `bool moves[101];`. */
export function narrowTypes({ root }: ParsedSolution, ...types: readonly string[]): OwnSlip[] {
  return root.findAll('declaration', 'field_declaration', 'local_variable_declaration').flatMap((declaration) => {
    const uses = [...declaration.walk()].filter(({ text, children }) => types.includes(text) && children.length === 0);
    return uses.slice(0, 1).map((at) => ({
      at,
      edits: uses.map((node) => replacement(node, 'int')),
      why: (line) => message('The type `{1}` on line {0} cannot hold every number that is put in it.', line, at.text),
    }));
  });
}
