// The `Problem` type, which each file in `sites/` fills in. Other code branches on its fields, never on a problem's id.
import type { Board, Size } from './board';

export interface Bounds {
  readonly min: number;
  readonly max: number;
}

/** The values ("parts") that can describe a board, with their types. A flat list `[2, 8, 7, 3]` means 2→8 and 7→3. */
export const PART_TYPES = {
  side: 'int',
  ladderCount: 'int',
  snakeCount: 'int',
  jumpCount: 'int',
  flatLadders: 'int[]',
  flatSnakes: 'int[]',
  flatJumps: 'int[]',
  /** The length of each row of the matrix. LeetCode passes it in C, where arrays do not know their length. */
  rowLengths: 'int[]',
  ladders: 'int[][]',
  snakes: 'int[][]',
  matrix: 'int[][]',
} as const;

export type Part = keyof typeof PART_TYPES;

export function dimensionsOf(part: Part): number {
  return PART_TYPES[part].split('[]').length - 1;
}

/** Maps a function's parameters, in order, to what the judge passes: `{ n: 'side', lad: 'flatLadders' }`. */
export type Signature = Readonly<Record<string, Part>>;

/** The function that a judge calls. */
export interface EntryPoint {
  /** The function's usual name, then any that it has in other languages, such as `snakes_and_ladders`. */
  readonly names: readonly string[];
  readonly signature: Signature;
  /** Replaces `signature` in the languages where the site's starter code has other parameters. Keyed by language id. */
  readonly signatureIn?: Readonly<Record<string, Signature>>;
  /** The languages in which the judge's template has a free function instead of a method of `Solution`. */
  readonly isFreeIn: readonly string[];
  /** Whether the judge runs the solution's own `main`, which reads the input and then calls this function. */
  readonly isCalledByOwnMain?: boolean;
}

/** How a board is written as text. */
export interface InputLayout {
  /** The text of one case, with placeholders in braces: `{ladderCount} {snakeCount}\n{ladders}\n{snakes}\n`. */
  readonly template: string;
  /**
   * How a list is written. The pairs (1, 2) and (3, 4) are `1 2⏎3 4` in `lines`, `1,2 3,4` in `commas`,
   * `[[1,2],[3,4]]` in `json`, and `[[1, 2], [3, 4]]` in `literal`.
   */
  readonly lists: 'lines' | 'commas' | 'json' | 'literal';
  /** A line with the number of cases comes first, and the program prints one answer a line. */
  readonly countsCases?: boolean;
  /**
   * Whether the site does not say what to print for an unreachable goal in this format. If so, no board with an
   * unreachable goal is tested.
   */
  readonly isSilentOnUnreachable?: boolean;
}

/** How the site builds and runs a solution. */
export interface Judge {
  /** The site's own name, for messages. */
  readonly name: string;
  readonly cpp: { readonly compiler: 'GCC' | 'Clang'; readonly standard: number };
  /** C and C++ run under AddressSanitizer, so an index out of range is a runtime error. */
  readonly hasSanitizers?: boolean;
  readonly java?: { readonly release: number; readonly mainClass: string };
  /** Whether the site also accepts whole programs in Python 2. */
  readonly hasPython2?: boolean;
  /** Flags such as `ONLINE_JUDGE`, set for a whole program as C macros, Java properties and environment variables. */
  readonly defines?: readonly string[];
  /** The environment variable that names the file to write answers to. Printing them is accepted too. */
  readonly outputVariable?: string;
  /** A line that the site's own `main` prints after each answer, such as GeeksforGeeks's `~`. */
  readonly answerSeparator?: string;
  /** The most test cases that the site puts in one input, if it states such a limit. */
  readonly mostCases?: number;
  /** Multiplies the default time limit, for a site with boards so large that even a correct solution needs seconds. */
  readonly timeFactor?: number;
}

export interface Problem {
  /** The problem's name as users see it, such as `BOJ 16928`. */
  readonly name: string;
  /** Matches a path or a text that mentions this problem, for example by its number or its site's name. */
  readonly signs: RegExp;
  /** The function that the site calls. Absent when every solution is a whole program. */
  readonly entry?: EntryPoint;
  /** The text format in which the site shows a board, and accepts one as a custom test. */
  readonly notation: InputLayout;
  /** The stdin formats that a whole program may read, the current one first. Empty if the site only calls functions. */
  readonly stdin: readonly InputLayout[];
  /** How the site builds and runs a solution. */
  readonly judge: Judge;
  /** The fewest and the most columns that a board has. The board is square, unless `rows` is given. */
  readonly sides: Bounds;
  /** The fixed number of rows, for a board that is not square. */
  readonly rows?: number;
  /** The bounds on the number of ladders, and separately on the number of snakes. Absent if the site sets none. */
  readonly jumpsOfEachKind?: Bounds;
  /** The bounds on the number of ladders and snakes together. Absent if the site sets no limit on the total. */
  readonly jumpsInAll?: Bounds;
  /** Whether a snake may lead to cell 1, and a ladder to the last cell. */
  readonly jumpMayEndOnStartOrGoal: boolean;
  /** Whether two jumps may share a cell, as in the chain 3→9, 9→16, and whether a jump may lead to its own start. */
  readonly endsMayCoincide: boolean;
  /** Whether a board may have no route to the last cell, so that its answer is -1. */
  readonly goalMayBeUnreachable: boolean;
  /**
   * Lists `endsMayCoincide` or `goalMayBeUnreachable` if that field is false only because the site does not say.
   * A warning about such a rule then says that the site is silent on it, not that the site forbids the board.
   */
  readonly isSilentOn?: readonly ('endsMayCoincide' | 'goalMayBeUnreachable')[];
  /** The site's own examples, at least one. Every check runs them, and they help to tell what a file solves. */
  readonly samples: readonly Board[];
}

/** Makes a board from jumps that are written as `2>15 17>13`. */
export function sample(size: Size, jumps: string): Board {
  const pairs = jumps.split(' ').map((pair) => pair.split('>').map(Number));
  return { ...size, jumps: pairs.map(([from, to]) => ({ from, to })) };
}
