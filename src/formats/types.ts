import type { Board, Jump } from '../core/board';
import type { Message } from '../core/message';
import type { ProblemId } from '../core/problems';
import type { Span, TextEdit } from '../core/text';

/** Something wrong in the text. An error leaves its board without an answer; a warning does not. */
export interface Fault {
  readonly severity: 'error' | 'warning';
  readonly span: Span;
  readonly message: Message;
  readonly fix?: { readonly title: Message; readonly edits: readonly TextEdit[] };
}

/** The expected answer that the user's text states for a board, such as the 4 in `Output: 4`. */
export interface Expected {
  readonly moves: number;
  /** Where the number is in the text. Absent when it comes from a separate `.ans` or `.out` file. */
  readonly span?: Span;
  /** The number has no label such as "expected". It only follows the board, as in `(board, 4)`. */
  readonly isUnmarked?: boolean;
}

/**
 * A number in a board's text. In a matrix, `cell` is the cell at the number's row and column. In a pair such as `3 22`,
 * `cell` is the number itself.
 */
export interface Entry {
  readonly cell: number;
  readonly span: Span;
  /** The snake or ladder that this number is part of, if any. */
  readonly jump?: Jump;
}

/** A number as written. Its value is NaN when it is not an integer. */
export interface Token extends Span {
  readonly value: number;
}

/** A jump as written. The span covers both numbers and any brackets around them. */
export interface Pair extends Span {
  readonly from: Token;
  readonly to: Token;
}

export interface PairList {
  /** The span of the array or row of pairs. In a format with a pair on each line, it is the span of their count. */
  readonly anchor: Span;
  /** `[[3, 22], [5, 8]]` is nested, and `3 22 5 8` is flat. Absent for a format that has a pair on each line. */
  readonly items?: 'nested' | 'flat';
  /** The written count of the pairs in a nested or flat list, if any: the 2 in `N = 2, arr = [3, 22, 5, 8]`. */
  readonly count?: Token;
  readonly pairs: readonly Pair[];
}

/** Where a board's parts stand in the text. */
export interface Layout {
  /** In text order. */
  readonly entries: readonly Entry[];
  /** A matrix's rows from the top, with their brackets if they have any. Empty for a list of pairs. */
  readonly rows: readonly Span[];
  /** The ladders and then the snakes, or one list of both. Absent for a matrix. */
  readonly lists?: readonly PairList[];
}

export interface FoundBoard {
  readonly problem: ProblemId;
  readonly span: Span;
  /** Absent when the board is broken: `faults` then holds an error. */
  readonly board?: Board;
  /** The case's name, where the text gives one. */
  readonly name?: string;
  readonly expected?: Expected;
  readonly faults: readonly Fault[];
  /** Whether the text was taken to be about Snakes and Ladders, so that even flawed boards in it are reported. */
  readonly named: boolean;
  /** Where the board's parts are in the text. It is computed on demand, and is empty for a broken board. */
  layout(): Layout;
}

export interface Reading {
  /** In text order. */
  readonly boards: readonly FoundBoard[];
  /** Faults that belong to no single board, such as the file being too large. */
  readonly faults: readonly Fault[];
  /** Whether the text or its path mentions Snakes and Ladders, or the `forced` option was set. */
  readonly named: boolean;
  /** The text has more boards than `maxBoards`. */
  readonly capped: boolean;
}

export interface ReadOptions {
  /**
   * The file's path, starting with its workspace folder's name: `algo/boj/1.in`. Outside a workspace, it starts with
   * the name of the file's own folder. It is empty for text without a file.
   */
  readonly path: string;
  /** Whether to treat the text as being about Snakes and Ladders even if it never says so. */
  readonly forced?: boolean;
  /** Whether the text held a board before an edit. If so, a board with a typo is reported instead of ignored. */
  readonly heldBoard?: boolean;
  /** The text of the `.ans` or `.out` file beside this one, if there is one. */
  readonly answerText?: string;
  /** Stops reading after this many boards, which bounds the work of a keystroke in a large file. */
  readonly maxBoards?: number;
}

/** Sets the jump that starts on `from`, or removes it when `to` is absent. */
export interface JumpChange {
  readonly from: number;
  readonly to?: number;
}

/** A value, or the reason why there is none. */
export type Attempt<T> = { readonly value: T } | { readonly refusal: Message };

/** Reads files for the editor, the CLI and the browser alike. Paths are absolute, with `/` between the parts. */
export interface FileReader {
  /** The decoded text, or why the file cannot be read; undefined when there is no such file. */
  read(path: string): Promise<string | { readonly refusal: Message } | undefined>;
  /** The names in a folder; empty when it is missing. */
  list(folder: string): Promise<string[]>;
}
