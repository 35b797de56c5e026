// Slips where the wrong variable is used, such as `cell` for `to`, or `to` for `jumps[to]`.
import { type Message, message } from '../../../core/message';
import { contains, replacement } from '../../../core/text';
import type { SyntaxNode } from '../../../source/tree';
import { groupBy } from '../groups';
import { type Alternative, type Change, Cost, change, replacements, withCost } from './change';
import { binaryOf, edited, inPlaceOf, isLookup, isSame, namesIn } from './expressions';
import { isRead } from './numbers';
import type { Declared, Program } from './program';
import { counterOf } from './statements';
import type { Types } from './types';

/** Whether the change would give `a = a` or `a < a`. That only disables the line, and nobody would write it. */
function isNoOp(program: Program, node: SyntaxNode, text: string): boolean {
  return node.ancestors().some((each) => {
    const sides = (program.as('assignment', each) ?? program.as('comparison', each)) ? each.parts : [];
    const [left, right] = [sides.at(0), sides.at(-1)].map(
      (side) => side && edited(side, contains(side, node) ? [replacement(node, text)] : []),
    );
    return sides.length > 1 && (right === left || right?.startsWith(`${left} =`));
  });
}

/**
 * The variables that are never read. Where the code uses the wrong variable, it most likely meant one of these. An
 * unread loop variable is normal, so it is included only in a loop over the die, such as `for roll in range(1, 7)`.
 */
export function unreadNames(program: Program): Set<string> {
  const readIn = (within: SyntaxNode): string[] =>
    program.all('name', within).flatMap(({ node }) => (isRead(program, node) ? node.text : []));
  // A loop's header also uses a variable that it only seems to write, as `while (size--)` does.
  const inHeaders = program
    .all('loop')
    .flatMap(({ target, condition }) => target ?? condition ?? [])
    .flatMap(namesIn);
  const dice = program.all('loop').flatMap((loop) => {
    const [{ node, body }, counter] = [loop, counterOf(loop)];
    const isDie = /\b1\b.*\b[67]\b/.test(program.text.slice(node.start, body.start));
    return counter && isDie && !readIn(body).includes(counter) ? counter : [];
  });
  const read = new Set([...readIn(program.root), ...inHeaders]);
  return new Set([...program.declarations.map(({ name }) => name.text).filter((name) => !read.has(name)), ...dice]);
}

/** A variable's first mention in `within` after its declaration. */
export function firstUseOf(program: Program, { name }: Declared, within = program.root): SyntaxNode | undefined {
  return program.all('name', within).find(({ node }) => node.text === name.text && node.start > name.start)?.node;
}

/** The variables that are declared without a value, and then read before they are set, or never set at all. */
export function unsetVariables(program: Program): Declared[] {
  return program.declarations.filter((declared) => {
    const { name, value, scope } = declared;
    if (value || !/^(declaration|variable_declarator)$/.test(name.parent?.type ?? '')) return false;
    const first = firstUseOf(program, declared, scope);
    const uses = program.all('name', scope).filter(({ node }) => node.text === name.text && node !== name);
    return first && (scope ? isRead(program, first) : uses.every(({ node }) => isRead(program, node)));
  });
}

function otherVariables(program: Program, types: Types): Alternative[] {
  const declaring = new Set(
    program.declarations
      .filter(
        (each, _, all) =>
          program.spelling.hasBraces ||
          all.find(({ name, scope }) => name.text === each.name.text && scope === each.scope) === each,
      )
      .map(({ name }) => name),
  );
  const unread = unreadNames(program);
  const unset = new Set(unsetVariables(program).map(({ name }) => name.text));
  return program.all('name').flatMap(({ node }) => {
    const kind = types.kindOfName(node.text, node);
    if (!kind || declaring.has(node) || ['attribute', 'field', 'name', 'function'].includes(node.fieldName ?? ''))
      return [];
    const isWritten = !isRead(program, node) && kind === 'number';
    const entry = program.as('index', node.parent)?.object === node ? node.parent : undefined;
    // Also try swapping in an array of another element type. C can use an `int` array in place of a boolean one, a
    // print takes either, and an untyped language can use any array.
    const isWhole = entry && (['index', 'member', 'loop'] as const).every((kind) => !program.as(kind, entry.parent));
    const depths = program.isTyped
      ? isWhole && (program.syntax.mixesFlags ?? types.isPrinted(entry))
        ? [1]
        : []
      : types.isLookedInto(node.text)
        ? [1, 2]
        : [];
    const others =
      kind === 'number' ? types.macrosAt(node) : depths.flatMap((depth) => types.tablesAt(node, depth, true));
    const costOf = (text: string, nearness: number): number => {
      const far = Math.min(nearness, 8) / 10;
      if (isWritten && unset.has(text)) return Cost.proven + far;
      return unread.has(text) && kind === 'number' ? Cost.common : Cost.usual + 0.3 + far;
    };
    return [...new Set([...types.variablesAt(node, kind), ...others])]
      .filter((text) => !isNoOp(program, node, text) && !(isWritten && types.isConstant(text, node)))
      .map((text, nearness) => ({ node, text, cost: costOf(text, nearness) }));
  });
}

/** Tries `p.y` for `p.x`: each other member that the program uses on the same object. */
function otherMembers(program: Program): Alternative[] {
  const members = program.all('member').filter(({ node }) => node.fieldName !== 'function');
  return members.flatMap(({ node, object }) => {
    const others = members
      .filter((other) => other.object.text === object.text && !['self', 'System'].includes(object.text))
      .map((other) => other.node.text);
    return [...new Set(others)].map((text) => ({ node, text, cost: Cost.rare }));
  });
}

/** Tries `jumps[to]` in the place of `to`, and the reverse, in a loop that has such a lookup. */
function otherLookups(program: Program, types: Types): Alternative[] {
  const values = program.nodes.filter((node) => program.as('name', node) ?? binaryOf(node, '+'));
  return values.flatMap((node) => {
    const loop = program.around('loop', node).at(0);
    if (!loop || !types.isNumber(node) || !isRead(program, node)) return [];
    const lookups = [...loop.body.walk()].filter(
      (each) => isLookup(program, each) && types.isNumber(each) && [...each.walk()].some((part) => isSame(part, node)),
    );
    const own = lookups.filter((each) => contains(each, node) && isRead(program, each));
    const texts = new Set(
      lookups.filter((each) => !contains(each, node) && each.start < node.start).map(({ text }) => text),
    );
    return [
      ...[...texts].map((text) => ({ node, text, cost: Cost.rare })),
      ...own.map((each) => ({ node: each, text: node.text, cost: Cost.odd })),
    ];
  });
}

/** Tries using a variable `x` that the program never reads: `range(n)` → `range(n + x)`, or `at + 1` → `at + x`. */
function unreadTerms(program: Program, types: Types): Alternative[] {
  const numbers = program.all('name').filter(({ node }) => types.isNumber(node) && isRead(program, node));
  const unread = unreadNames(program);
  const unreadAt = (node: SyntaxNode): string[] => types.variablesAt(node, 'number').filter((name) => unread.has(name));
  const ones = program.nodes.filter((node) => node.text === '1' && binaryOf(node.parent, '+'));
  return [
    ...numbers.flatMap(({ node }) =>
      unreadAt(node).map((name) => ({ node, text: inPlaceOf(node, `${node.text} + ${name}`) })),
    ),
    ...ones.flatMap((node) => unreadAt(node).map((text) => ({ node, text }))),
  ].map((each) => ({ ...each, cost: Cost.common }));
}

function usesWrongVariable(line: number, wrong: string, right: string): Message {
  return message('Line {0} uses the wrong variable: it needs `{2}`, not `{1}`.', line, wrong, right);
}

/** Fixes a name that Python or JavaScript code uses but never declares, by renaming its uses or a declaration. */
function misspeltNames(program: Program): Change[] {
  const names = program.isTyped ? [] : program.all('name').map(({ node }) => node);
  const isUnknown = (node: SyntaxNode): boolean =>
    isRead(program, node) &&
    /^[a-z_]/.test(node.text) &&
    program.visibleAt(node).every(({ name }) => name.text !== node.text);
  const unread = unreadNames(program);
  const why = (wrong: SyntaxNode, right: string): Message =>
    usesWrongVariable(program.lineOf(wrong), wrong.text, right);
  return [...groupBy(names.filter(isUnknown), ({ text }) => text)].flatMap(([text, uses]) =>
    program.visibleAt(uses[0]).flatMap(({ name, value }) => {
      // Never rename a function, since it may be the one that the judge calls.
      if (program.as('function', value)) return [];
      const atUses = change(
        why(uses[0], name.text),
        uses.map((use) => replacement(use, name.text)),
      );
      const isSpare = unread.has(name.text);
      return [
        ...withCost(isSpare && uses.length === 1 ? Cost.likely : Cost.usual, atUses),
        ...withCost(isSpare ? Cost.common : Cost.rare, change(why(name, text), replacement(name, text))),
      ];
    }),
  );
}

export function variableSlips(program: Program, types: Types): Change[] {
  return [
    ...misspeltNames(program),
    ...replacements(program, [...otherVariables(program, types), ...otherMembers(program)], usesWrongVariable),
    ...replacements(program, [...otherLookups(program, types), ...unreadTerms(program, types)]),
  ];
}
