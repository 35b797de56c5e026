// One variable written for another.
import { message } from '../../../../core/message';
import { replacement } from '../../../../source/fix/edits';
import type { SyntaxNode } from '../../../../source/tree';
import { edited } from '../../reading/expressions';
import { type Declared, type Program, holds } from '../../reading/program';
import type { Change } from '../change';
import { type Alternative, replacements } from '../replacements';

/** Whether it would give `a = a` or `a < a`, which is a way to delete code that nobody would write. */
function isIdle(program: Program, node: SyntaxNode, text: string): boolean {
  return node.ancestors().some((each) => {
    const sides = (program.as('assignment', each) ?? program.as('comparison', each)) ? each.parts : [];
    const [left, right] = [sides.at(0), sides.at(-1)].map(
      (side) => side && edited(side, holds(side, node) ? [replacement(node, text)] : []),
    );
    return sides.length > 1 && (right === left || right?.startsWith(`${left} =`));
  });
}

/** Each use of a variable, as another that is used in the same way: both are numbers, or both are looked into. */
function otherVariables(program: Program): Alternative[] {
  const collections = new Set([
    ...program.all('index').map(({ object }) => object.text),
    ...program.all('member').map(({ object }) => object.text),
    ...program.all('operation').map(({ container }) => container?.text),
    ...program.all('call').map(({ receiver }) => receiver?.text),
    ...program.all('loop').map(({ iterable }) => iterable?.text),
  ]);
  const called = new Set(['self', '_', ...program.all('call').flatMap(({ name, receiver }) => (receiver ? [] : name))]);
  const kindOf = ({ name, type, dimensions }: Declared): string =>
    program.spelling.hasBraces && collections.has(name.text)
      ? `${type} ${dimensions}`
      : `${collections.has(name.text)} ${/bool|String/.test(type ?? '')}`;
  const declaring = new Set(
    program.declarations
      .filter(
        (each, _, all) => all.find(({ name, scope }) => name.text === each.name.text && scope === each.scope) === each,
      )
      .map(({ name }) => name),
  );
  return program.all('name').flatMap(({ node }) => {
    const visible = program.visibleAt(node).filter(({ name }) => !called.has(name.text));
    const own = visible.findLast(({ name }) => name.text === node.text);
    if (!own || declaring.has(node) || ['attribute', 'field', 'name'].includes(node.fieldName ?? '')) return [];
    const others = visible.filter(
      (each) =>
        kindOf(each) === kindOf(own) &&
        each.name.text !== node.text &&
        (each.name.start < node.start || each.scope !== own.scope),
    );
    const names = [...new Set(others.map(({ name }) => name.text).reverse())];
    return names.filter((text) => !isIdle(program, node, text)).map((text) => ({ node, text }));
  });
}

export function variableSlips(program: Program): Change[] {
  return replacements(program, otherVariables(program), (line, old, mended) =>
    message('Line {0} uses the wrong variable: it needs `{2}`, not `{1}`.', line, old, mended),
  );
}
