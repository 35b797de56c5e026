// What a language tells the search for a fix: how code is spelt in it, and how many copies become one program.
import type { Message } from '../../core/message';
import { type TextEdit, replacement } from '../../core/text';
import type { RecordSyntax } from '../record/syntax';
import type { ParsedSolution } from '../solution';
import type { SyntaxNode } from '../tree';

/** A set of cells that a fix adds to a program. */
export interface NewSet {
  readonly declaration: string;
  has(cell: string): string;
  lacks(cell: string): string;
  add(cell: string): string;
}

export interface CodeSpelling {
  /** With braces come semicolons, parentheses around conditions, and `!`. */
  readonly hasBraces: boolean;
  readonly truth: string;
  readonly infinity: string;
  smaller(one: string, other: string): string;
  choose(condition: string, then: string, otherwise: string): string;
  declareInteger(name: string, value: string): string;
  contains(set: string, item: string): string;
  length(list: string): string;
  lookUp(map: string, key: string): string;
  /** Writes to a table. `type` is the table's declared type. */
  store(table: string, key: string, value: string, type: string): string;
  /** Adds to a queue, a list or a set. */
  put(collection: string, item: string, type?: string): string;
  /** Sets every entry of a built-in array. */
  fill?(table: string, value: '-1'): string;
  /**
   * These follow the solution's own style, such as `cin` or `scanf`. Only languages with unset variables have `read`.
   */
  print(value: string, solution: ParsedSolution): string;
  read?(names: readonly string[], solution: ParsedSolution): string;
  /**
   * The header of a loop with one round for each item that the queue holds at its start. `name` is an unused name for
   * its variable.
   */
  forEachQueued(queue: string, name: string): string;
  newSet(name: string, size: number): NewSet;
}

/** A fix for a slip that is particular to one language. */
export interface OwnSlip {
  readonly edits: readonly TextEdit[];
  /** The node whose line is passed to `why`. */
  readonly at: SyntaxNode;
  readonly why: (line: number) => Message;
}

export function slipAt(at: SyntaxNode, text: string, why: OwnSlip['why']): OwnSlip {
  return { at, edits: [replacement(at, text)], why };
}

/** The function that the judge calls. */
export interface BundledEntry {
  readonly name: string;
  /** The class that has it, with any namespaces, outermost first. */
  readonly scope: readonly string[];
  /** The names of its parameters, without a receiver. */
  readonly parameters: readonly string[];
  /** The solution's own text, with this statement inserted at the start of the function. */
  forwardingBy(statement: string): string;
}

/**
 * One program that holds many texts. A selector tells it which copy to run: the text's index, the variant, and the most
 * steps allowed. A whole program reads the selector as a line before its input. A function reads it from the file
 * `.copies`, which has a line for each call.
 */
export interface Bundle {
  readonly head: string;
  /** One for each text. */
  readonly parts: readonly string[];
  readonly tail: string;
  /** One run of this program takes a JSON list of `[text, steps, input]`, and prints a JSON list of the outputs. */
  readonly takesList?: boolean;
  /** With this argument the program acts as its own warm process. See `runner/running/warmProcesses.ts`. */
  readonly warmArgument?: string;
}

/** A bundle gives these as the answer of a copy that crashed or ran out of steps, so that its process can go on. */
export const CRASHED = -909;
export const OUT_OF_STEPS = -910;

export interface FixSyntax {
  readonly meaning: Pick<RecordSyntax, 'shapesIn' | 'declarationOf' | 'placement'>;
  readonly spelling: CodeSpelling;
  /** Whether the language's compiler refuses a value of the wrong type. */
  readonly isTyped: boolean;
  /** Whether the language accepts a number as a truth value, as C does. */
  readonly mixesFlags?: boolean;
  /** Each way to make a queue first in, first out: the words to replace together, and what with. */
  readonly queueOrders: readonly Readonly<Record<string, string>>[];
  ownSlips(solution: ParsedSolution): OwnSlip[];
  /**
   * The edits that every copy needs, such as counting its loops. One is left out where the copy's own change covers it.
   */
  copyEdits(solution: ParsedSolution, isFunction: boolean): TextEdit[];
  /** Tests a copy's syntax before the build, in a language whose build reports only the first error. */
  isWellFormed?(copy: string): Promise<boolean>;
  /** Joins the texts into one program. `entry` is absent when the solution is a whole program. */
  bundle(solution: ParsedSolution, texts: readonly string[], entry?: BundledEntry): Bundle;
}
