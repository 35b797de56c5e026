// Writes many changed copies of a program as one text, in a language with braces. The code that they share appears only
// once, so it is compiled only once. For two changes of `moves += 1;`:
//
//   { if (VARIANT >= 1 && VARIANT <= 2) {
//   if (VARIANT == 1) { moves += 2; }
//   if (VARIANT == 2) { moves -= 1; }
//   } else { moves += 1; } }
import { type Span, type TextEdit, applyEdits, contains, insertion, overlaps } from '../../core/text';
import type { SyntaxNode } from '../tree';
import { BLOCKS } from './braces';

/** The variable that says which change is in force. 0 is none. */
export const VARIANT = 'ladderlens_variant';

/**
 * A place in the source where a change can be turned on at run time. It is either a node, which is swapped for its
 * edited form, or a gap between statements, where new code is inserted.
 */
interface Switch extends Span {
  readonly kind: 'statement' | 'condition' | 'value' | 'gap';
}

/** The edits that one candidate fix makes at one place (a `Switch`). They become one `if (VARIANT == n)` branch. */
export interface Arm extends Switch {
  readonly edits: readonly TextEdit[];
}

const STATEMENT = /^(expression|return|break|continue|if|for|while|do|enhanced_for|for_in)_statement$|^for_range_loop$/;
const TESTING = ['if_statement', 'while_statement', 'do_statement', 'for_statement'];
const DECLARES = /(^|[;{}\n])\s*(?!return\b|else\b)[\w:]+(<.*>|\[\])*[\s*&]+\w+\s*[=;([{]|\b(const|let|auto)\b/;
/**
 * Matches the comments in the generated text that say whose code follows: `@3` for variant 3, a bare `@` for shared
 * code. They let a compile error's line be traced to its variant.
 */
const MARK = /\/\*@(\d*)\*\//g;

function isBalanced(text: string): boolean {
  let depth = 0;
  for (const [bracket] of text.matchAll(/[(){}]/g)) if ((depth += '({'.includes(bracket) ? 1 : -1) < 0) return false;
  return depth === 0;
}

/** Whether statements can be inserted directly in this node: a block, or the top level of a JavaScript file. */
function holdsStatements(node: SyntaxNode, isTyped: boolean): boolean {
  return node.is(...BLOCKS) ? !node.parent?.is('switch_statement') : !isTyped && !node.parent;
}

function kindOf(node: SyntaxNode, isTyped: boolean): Switch['kind'] | undefined {
  const { parent } = node;
  if (!parent || !node.isNamed || node.isComment || (isTyped && !node.is(...BLOCKS) && !node.enclosing(...BLOCKS)))
    return undefined;
  if (STATEMENT.test(node.type) || node.is(...BLOCKS)) {
    const isInHeader = ['condition', 'initializer'].includes(node.fieldName ?? '');
    // The parser takes a loop macro such as `REP(i, n)` for a statement. It has no final `;` or `}`, so it is not a
    // complete statement, and is left out.
    const isWhole = !isTyped || /[;}]$/.test(node.text);
    return isWhole && !isInHeader && !parent.is('labeled_statement', 'switch_statement') ? 'statement' : undefined;
  }
  const isGroup = (each: SyntaxNode): boolean => each.is('parenthesized_expression', 'condition_clause');
  const whole = isGroup(parent) && parent.parts.length === 1 ? parent : node;
  if (whole.fieldName === 'condition' && whole.parent?.is(...TESTING))
    return (whole === node && isGroup(node)) || node.is('declaration') ? undefined : 'condition';

  const value = parent.is('argument_list') ? parent : node;
  const declarator = value.parent;
  if (value.fieldName !== 'value' || !declarator?.is('init_declarator', 'variable_declarator')) return undefined;
  // An initial value is switched by writing `test ? changed : original`. That does not work for a constant, a list in
  // braces, or a Java `Integer` that may be null.
  const declared = declarator.parent?.text ?? '';
  const isFixed = /^(static|constexpr|Integer)\b/.test(declared) || (/^const\b/.test(declared) && !/\(/.test(declared));
  return isTyped && (isFixed || /_list$|initializer|lambda/.test(node.type)) ? undefined : 'value';
}

export class Switches {
  constructor(
    private readonly root: SyntaxNode,
    private readonly text: string,
    private readonly isTyped: boolean,
    /** The edits that every copy of the solution gets besides its own change, such as loop counters. */
    private readonly support: readonly TextEdit[],
  ) {}

  /**
   * Finds the statements or expressions that a change edits, so that each can be put behind a test of `VARIANT`.
   * Undefined if the change cannot be turned on at run time, such as a change to a global array's size.
   */
  armsOf(edits: readonly TextEdit[]): Arm[] | undefined {
    const standsAlone = ({ start, end, text }: TextEdit): boolean =>
      isBalanced(text) && isBalanced(this.text.slice(start, end)) && !DECLARES.test(text);
    const found = edits.every(standsAlone)
      ? edits.map((edit) => this.gapAt(edit) ?? this.switchAround([edit]))
      : [this.switchAround(edits)];
    const switches = found.filter((each) => each !== undefined);
    const isRemoved = (each: Switch): boolean =>
      this.support.some((edit) => edit.end > edit.start && contains(edit, each));
    if (switches.length < found.length || switches.some(isRemoved)) return undefined;
    const isWithin = (outer: Switch, inner: Switch): boolean =>
      inner.kind === 'gap' && outer.kind !== 'gap'
        ? outer.start < inner.start && inner.end < outer.end
        : contains(outer, inner);
    const widest = switches.toSorted((a, b) => b.end - b.start - (a.end - a.start));
    const owners = edits.map((_, index) => widest.find((each) => isWithin(each, switches.at(index) ?? switches[0])));
    return widest
      .filter((each) => owners.includes(each))
      .map((each) => ({ ...each, edits: edits.filter((_, index) => owners[index] === each) }));
  }

  /** One program that holds all the changes, each turned on by its value of `VARIANT`. `changes[0]` has value 1. */
  textWith(changes: readonly (readonly Arm[])[]): string {
    const bySwitch = new Map<string, { place: Switch; arms: [variant: number, code: string][] }>();
    for (const [index, arms] of changes.entries()) {
      for (const arm of arms) {
        const key = `${arm.kind} ${arm.start} ${arm.end}`;
        if (!bySwitch.has(key)) bySwitch.set(key, { place: arm, arms: [] });
        bySwitch.get(key)?.arms.push([index + 1, this.codeOf(arm, arm.edits)]);
      }
    }
    // Several insertions can share an offset, so they must be ordered for the brackets to nest. First come the texts
    // that close a `Switch`, innermost first. Then come the `support` edits, and then any new statements. Last come
    // the texts that open a `Switch`, outermost first.
    const outerFirst = [...bySwitch.values()]
      .sort(({ place: a }, { place: b }) => b.end - b.start - (a.end - a.start))
      .map(({ place, arms }) => ({ place, ...this.around(place, arms) }));
    const opening = (isGap: boolean): TextEdit[] =>
      outerFirst.flatMap(({ place, open }) => ((place.kind === 'gap') === isGap ? insertion(place.start, open) : []));
    const closing = outerFirst.toReversed().map(({ place, close }) => insertion(place.end, close));
    return applyEdits(this.text, [...closing, ...this.support, ...opening(true), ...opening(false)]);
  }

  private around(place: Switch, arms: readonly [number, string][]): { open: string; close: string } {
    // `isOwn` is code like `VARIANT >= 3 && VARIANT <= 7`. It lets variants with no change here skip all the branches.
    const variants = arms.map(([variant]) => variant);
    const firsts = variants.filter((variant, at) => variants[at - 1] !== variant - 1);
    const lasts = variants.filter((variant, at) => variants[at + 1] !== variant + 1);
    const isOwn = firsts.map((first, at) => `(${VARIANT} >= ${first} && ${VARIANT} <= ${lasts[at]})`).join(' || ');
    const lines = (write: (test: string, code: string) => string): string =>
      `${arms.map(([variant, code]) => `\n/*@${variant}*/ ${write(`${VARIANT} == ${variant}`, `${code}\n`)}`).join('')}\n/*@*/`;
    if (place.kind === 'gap' || place.kind === 'statement') {
      const chosen = `if (${isOwn}) {${lines((test, code) => `if (${test}) { ${code}}`)} }`;
      return place.kind === 'gap'
        ? { open: `\n${chosen}\n`, close: '' }
        : { open: `{ ${chosen} else { `, close: ' } }' };
    }
    const cast = place.kind === 'condition' ? '!!' : '';
    const choices = lines((test, code) => `${test} ? ${cast}(${code}) :`);
    return { open: `(${isOwn} ? ${choices} ${cast}(${this.codeOf(place, [])}) : ${cast}(`, close: '))' };
  }

  /** The code of a span, with the edits applied. An edit that extends into the whitespace around it is clipped. */
  private codeOf({ start, end }: Span, edits: readonly TextEdit[]): string {
    const inside = this.support.filter((each) => start < each.start && each.start < end && each.end <= end);
    const support = inside.filter((each) => !edits.some((edit) => overlaps(edit, each)));
    const within = (offset: number): number => Math.min(Math.max(offset, start), end) - start;
    const moved = [...support, ...edits].map((edit) => ({ ...edit, start: within(edit.start), end: within(edit.end) }));
    return applyEdits(this.text.slice(start, end), moved);
  }

  /** The nodes that contain a span, outermost first. */
  private nodesAround(span: Span): SyntaxNode[] {
    const nodes = [this.root];
    for (const { children } of nodes) {
      const holding = children.filter((child) => contains(child, span));
      nodes.push(...(holding.length > 1 ? holding.filter(({ isNamed }) => isNamed) : holding).slice(0, 1));
    }
    return nodes;
  }

  private gapAt({ start, end, text }: TextEdit): Switch | undefined {
    const around = this.nodesAround({ start, end }).findLast(
      (node) => !node.parent || (node.start < start && end < node.end),
    );
    const isStatements = /[;}]\s*(\/\/.*)?\s*$/.test(text) && !/^\s*else\b/.test(text);
    return start === end && isStatements && around && holdsStatements(around, this.isTyped)
      ? { kind: 'gap', start, end }
      : undefined;
  }

  private switchAround(edits: readonly TextEdit[]): Switch | undefined {
    const start = Math.min(...edits.map((edit) => edit.start));
    const old = this.text.slice(start, Math.max(...edits.map((edit) => edit.end)));
    const first = old.trim() ? start + old.length - old.trimStart().length : start;
    for (const node of this.nodesAround({ start: first, end: first + old.trim().length }).reverse()) {
      const kind = kindOf(node, this.isTyped);
      const code = kind && this.codeOf(node, edits);
      if (code !== undefined && kind && isBalanced(code) && !/^\s*else\b/.test(code))
        return { kind, start: node.start, end: node.end };
    }
    return undefined;
  }
}

/** For each line of a text that `textWith` wrote, the number of the variant whose code it is, or 0 for shared code. */
export function variantsByLine(text: string): number[] {
  let variant = 0;
  return text.split('\n').map((line) => (variant = Number([...line.matchAll(MARK)].at(-1)?.[1] ?? variant)));
}
