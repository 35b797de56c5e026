import { DIE_FACES } from '../../../core/board';
import { type Message, message } from '../../../core/message';
import { type TextEdit, replacement } from '../../../core/text';
import type { OwnSlip } from '../../../source/fix/syntax';
import type { SyntaxNode } from '../../../source/tree';
import { groupBy } from '../groups';
import { edited } from './expressions';
import type { Program } from './program';

/** One way to change a program. */
export interface Change extends Pick<OwnSlip, 'setsMemory'> {
  readonly edits: readonly TextEdit[];
  /**
   * The explanation shown to the user if this change makes the program pass, so it must be true whenever that happens.
   * The message's first argument is the line to blame.
   */
  readonly why: Message;
  /** Cheaper changes are tried first. The rarer the fault that a change fixes, the higher its cost. See `Cost`. */
  readonly cost: number;
  /**
   * Other code that the change concerns, such as the loop that lacks a statement. If that code helped to cause the
   * wrong step in the recorded run, the change is tried sooner.
   */
  readonly about?: readonly SyntaxNode[];
  /**
   * Whether the change targets a known part of the program's search, such as its queue or its visited marks. Such a
   * change is tried before the others, once the hundred cheapest have been tried.
   */
  readonly isInformed?: boolean;
  /** Whether the change edits only lines that could not have caused the `Violation`, the recorded run's wrong step. */
  readonly isOutsideSlice?: boolean;
  /** The lines whose code the change alters or removes. */
  readonly alters?: readonly number[];
  /** The lines next to which the change adds code. */
  readonly addsAt?: readonly number[];
  /** Set when the change does nothing but delete this code. */
  readonly deletes?: SyntaxNode;
  /**
   * The condition that this change deletes. If the fixed program finds the condition sometimes true and sometimes
   * false, the condition is not dead code, so `withoutDeadCode` does not delete it.
   */
  readonly test?: SyntaxNode;
}

/** Base costs of changes, lowest tried first: `proven` is for a fault that has been seen, and `wild` for a guess. */
export const Cost = { proven: -1, likely: 1, common: 2, usual: 2.6, rare: 3.4, odd: 4.4, wild: 5.4 } as const;

/** The extra cost of making the same change in several places. */
const COPIED = 0.5;

/** A list with one change, or an empty list if one of the parts is undefined because it could not be written. */
export function change(why: Message, ...parts: readonly (TextEdit | readonly TextEdit[] | undefined)[]): Change[] {
  const edits = parts.flat();
  return edits.length > 0 && edits.every((edit) => edit !== undefined) ? [{ why, edits, cost: Cost.usual }] : [];
}

export function withCost(cost: number, changes: readonly Change[], others?: Partial<Change>): Change[] {
  return changes.map((each) => ({ ...each, ...others, cost }));
}

/** A text to try in the place of an expression. */
export interface Alternative extends Partial<Pick<Change, 'cost' | 'deletes'>> {
  readonly node: Pick<SyntaxNode, 'start' | 'end' | 'line' | 'text'>;
  readonly text: string;
  /** Code around `node` for the change's message to quote, such as `n - 1` when `node` is only the `1`. */
  readonly quoted?: SyntaxNode;
  /** Alternatives with the same `likeness` are also tried together, for example to turn every `< n` into `<= n`. */
  readonly likeness?: string;
}

type Wording = (line: number, old: string, mended: string) => Message;

export const needs: Wording = (line, old, mended) => message('Line {0} needs `{2}`, not `{1}`.', line, old, mended);

function withoutDieFaces({ node, text }: Alternative): string {
  return `${node.text}\n${text}`.replace(/(?<=\+\s*)[1-6]\b/g, '');
}

/**
 * Makes one change for each alternative (a node and its new text). Each group of similar alternatives also gets one
 * change that applies them all, since a mistake is often repeated, as when the code for a roll is pasted six times.
 */
export function replacements(program: Program, alternatives: readonly Alternative[], why = needs): Change[] {
  const real = alternatives.filter(({ node, text }) => text !== node.text);
  const groups = (keyOf: (each: Alternative) => string | undefined, fewest: number): Alternative[][] =>
    [...groupBy(real.filter(keyOf), keyOf).values()].filter(({ length }) => length >= fewest);
  const alike = [
    ...groups(({ node, text }) => `${node.text}\n${text}`, 2),
    ...groups(({ likeness }) => likeness, 2),
    ...groups(withoutDieFaces, DIE_FACES - 1),
  ];
  return [...real.map((each) => [each]), ...alike].map((group) => {
    const [{ node, text, quoted, cost = Cost.usual, deletes }] = group;
    const edits = [...new Map(group.map((each) => [each.node, replacement(each.node, each.text)])).values()];
    const mended = quoted ? edited(quoted, [replacement(node, text)]) : text;
    return {
      why: why(program.lineOf(node), (quoted ?? node).text.trim(), mended.trim()),
      edits,
      cost: cost + (edits.length > 1 ? COPIED : 0),
      deletes,
    };
  });
}
