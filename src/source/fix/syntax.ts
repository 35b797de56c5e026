// What a language supplies to the search for a fix: how to write code in it, and how to join many changed copies into
// one program.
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

/** A loop that a fix puts around some code: its header, the lines before it, and the first lines of its body. */
export interface NewLoop {
  readonly before?: readonly string[];
  readonly header: string;
  readonly first?: readonly string[];
}

export interface CodeSpelling {
  /** True for a C-like language, which also has semicolons, parentheses around conditions, and `!` for `not`. */
  readonly hasBraces: boolean;
  readonly truth: string;
  readonly infinity: string;
  smaller(one: string, other: string): string;
  choose(condition: string, then: string, otherwise: string): string;
  declareInteger(name: string, value: string): string;
  contains(set: string, item: string): string;
  length(list: string): string;
  lookUp(map: string, key: string): string;
  /** Code that writes to a table. `type` is text from the table's declaration, which may show that it is a `Map`. */
  store(table: string, key: string, value: string, type: string): string;
  /** Code that adds an item to a queue, a list or a set. */
  put(collection: string, item: string, type?: string): string;
  /** Code that sets every entry of a built-in array to `value`. */
  fill?(table: string, value: '-1'): string;
  /** A statement that prints `value` in the solution's own style, such as `cout` or `printf`. */
  print(value: string, solution: ParsedSolution): string;
  /** A statement that reads these variables from the input, in the solution's own style, such as `cin` or `scanf`. */
  read?(names: readonly string[], solution: ParsedSolution): string;
  /**
   * The header of a loop that runs once for each item that the queue holds as the loop starts. `name` is an unused name
   * for the loop's counter.
   */
  forEachQueued(queue: string, name: string): string;
  /**
   * A loop that reruns the program's updates of `table` until the values stop changing, which takes at most `times`
   * rounds. Undefined if the loop cannot be written, as when the solution already uses the name of its counter.
   */
  repeat(solution: ParsedSolution, times: number, table?: string): NewLoop | undefined;
  newSet(name: string, size: number): NewSet;
}

/** A fix for a mistake that is typical of one language, such as adding 1 to `INT_MAX` in C. */
export interface OwnSlip {
  readonly edits: readonly TextEdit[];
  /** The node whose line is passed to `why`. */
  readonly at: SyntaxNode;
  readonly why: (line: number) => Message;
  /** Whether the fix initialises memory. Other memory may still be unset, so a copy can pass by luck. */
  readonly setsMemory?: boolean;
}

export function slipAt(at: SyntaxNode, text: string, why: OwnSlip['why']): OwnSlip {
  return { at, edits: [replacement(at, text)], why };
}

/** The function that the judge calls. */
export interface BundledEntry {
  readonly name: string;
  /** The class that contains the function, with any namespaces, outermost first. */
  readonly scope: readonly string[];
  /** The names of the function's parameters, without `self` or the like. */
  readonly parameters: readonly string[];
  /**
   * Returns the solution's text with `statement` inserted at the start of the function. The statement should forward
   * the call to a changed copy of the solution.
   */
  forwardingBy(statement: string): string;
}

/**
 * One program that holds many changed copies of a solution. It joins several source texts, and each text can hold
 * several copies, called variants. A line of three numbers, the selector, says which copy to run: `@2 5 20000` runs
 * variant 5 of text 2, for at most 20,000 steps (loop iterations and recursive calls).
 * A whole program reads its selector from standard input. For a function, the file `.copies` has one for each call.
 */
export interface Bundle {
  readonly head: string;
  /** The code of each source text, to go between `head` and `tail`. */
  readonly parts: readonly string[];
  readonly tail: string;
  /** Whether one run takes a JSON list of `[text index, step limit, input]`, and prints a JSON list of the outputs. */
  readonly takesList?: boolean;
  /** A command-line argument that keeps the program alive for many runs. See `runner/running/warmProcesses.ts`. */
  readonly warmArgument?: string;
}

/** Matches the selector that a bundle's input starts with. */
export const SELECTOR = /^@.*\r?\n/;
/** The answer that a bundle gives for a copy that crashed, so that its process can go on to the next copy. */
export const CRASHED = -909;
/** The answer that a bundle gives for a copy that exceeded its limit on steps. */
export const OUT_OF_STEPS = -910;

export interface FixSyntax {
  readonly meaning: Pick<RecordSyntax, 'shapesIn' | 'declarationOf' | 'placement'>;
  readonly spelling: CodeSpelling;
  /** Whether the language's compiler refuses a value of the wrong type. */
  readonly isTyped: boolean;
  /** Whether the language accepts a number as a truth value, as C does. */
  readonly mixesFlags?: boolean;
  /** Fixes that turn a stack or a heap into a queue. Each maps old code to new, as in `{ 'pop()': 'shift()' }`. */
  readonly queueOrders: readonly Readonly<Record<string, string>>[];
  ownSlips(solution: ParsedSolution): OwnSlip[];
  /** The edits that every copy needs, such as loop counters. An edit that overlaps the copy's own change is skipped. */
  copyEdits(solution: ParsedSolution, isFunction: boolean): TextEdit[];
  /** Whether a changed copy's syntax is valid. It is called before the build, if a build reports only one error. */
  isWellFormed?(copy: string): Promise<boolean>;
  /** Joins `texts`, which hold the changed copies, into one program. `entry` is absent unless a function is judged. */
  bundle(solution: ParsedSolution, texts: readonly string[], entry?: BundledEntry): Bundle;
}
