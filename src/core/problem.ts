// The description of a problem that each file in `sites/` gives. Other code reads these fields, and not the problem's
// id.
import type { Board, Size } from './board';

export interface Bounds {
  readonly min: number;
  readonly max: number;
}

/** The values in which a judge passes a board, each with its type. A flat list is start, end, start, end. */
export const PART_TYPES = {
  side: 'int',
  ladderCount: 'int',
  snakeCount: 'int',
  jumpCount: 'int',
  flatLadders: 'int[]',
  flatSnakes: 'int[]',
  flatJumps: 'int[]',
  /** The length of each of the matrix's rows, which C cannot tell by itself. */
  rowLengths: 'int[]',
  ladders: 'int[][]',
  snakes: 'int[][]',
  matrix: 'int[][]',
} as const;

export type Part = keyof typeof PART_TYPES;

export function dimensionsOf(part: Part): number {
  return PART_TYPES[part].split('[]').length - 1;
}

/** A function's parameters in order, each with the part that it is given: `{ n: 'side', lad: 'flatLadders' }`. */
export type Signature = Readonly<Record<string, Part>>;

/** The function that a judge calls. */
export interface EntryPoint {
  /** The function's usual name, then any that it has in other languages, such as `snakes_and_ladders`. */
  readonly names: readonly string[];
  readonly signature: Signature;
  /** By language id, where the judge's template differs from `signature`. */
  readonly signatureIn?: Readonly<Record<string, Signature>>;
  /** The languages in which the judge's template has a free function instead of a method of `Solution`. */
  readonly isFreeIn: readonly string[];
  /** The judge runs the whole file, so a `main` that reads the input is part of the solution. */
  readonly isCalledByOwnMain?: boolean;
}

/** How a board is written as text. */
export interface InputLayout {
  /** One case, with parts in braces: `{ladderCount} {snakeCount}\n{ladders}\n{snakes}\n`. */
  readonly template: string;
  /**
   * How a list is written: `1 2⏎3 4` is `lines`, `1,2 3,4` is `commas`, `[[1,2],[3,4]]` is `json`, and `literal` is
   * `json` with spaces.
   */
  readonly lists: 'lines' | 'commas' | 'json' | 'literal';
  /** A line with the number of cases comes first, and the program prints one answer a line. */
  readonly countsCases?: boolean;
  /** While the site used this layout, its statement did not say what to answer for an unreachable goal. */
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
  /** A whole program may be in Python 2. */
  readonly hasPython2?: boolean;
  /** Names that the judge defines for a whole program: as macros, as Java's properties, and in the environment. */
  readonly defines?: readonly string[];
  /** The environment variable that names a file for the answers. A program may print them instead. */
  readonly outputVariable?: string;
  /** The line that the site's driver prints after each answer. */
  readonly answerSeparator?: string;
  /** The most cases that one process is given. Without it there is no bound. */
  readonly mostCases?: number;
  /** Multiplies the usual time limit, for boards on which a right search takes seconds. */
  readonly timeFactor?: number;
}

export interface Problem {
  /** The problem's name as users see it, such as `BOJ 16928`. */
  readonly name: string;
  /** Matches a path or a text that mentions this problem, for example by its number or its site's name. */
  readonly signs: RegExp;
  /** The function that the site calls. Absent when every solution is a whole program. */
  readonly entry?: EntryPoint;
  /** The layout in which the site shows a board, and in which a custom test is pasted there. */
  readonly notation: InputLayout;
  /** The layouts that a whole program may read, the site's current one first. Empty if it takes only functions. */
  readonly stdin: readonly InputLayout[];
  /** How the site builds and runs a solution. */
  readonly judge: Judge;
  /** The fewest and the most columns that a board has. The board is square, unless `rows` is given. */
  readonly sides: Bounds;
  /** The fixed number of rows, for a board that is not square. */
  readonly rows?: number;
  /** The bounds on the number of ladders, which also apply to the number of snakes. Absent if there are none. */
  readonly jumpsOfEachKind?: Bounds;
  /** The bounds on the number of ladders and snakes together. Absent if the site gives no such total. */
  readonly jumpsInAll?: Bounds;
  /** Whether a snake may lead to cell 1, and a ladder to the last cell. */
  readonly jumpMayEndOnStartOrGoal: boolean;
  /** Whether two jumps may share a cell, as in the chain 3→9, 9→16, and whether a jump may lead to its own start. */
  readonly endsMayCoincide: boolean;
  /** Whether a board may have no route to the last cell, so that its answer is -1. */
  readonly goalMayBeUnreachable: boolean;
  /** The flags above that are false only because the site does not say. This changes only the wording of warnings. */
  readonly isSilentOn?: readonly ('endsMayCoincide' | 'goalMayBeUnreachable')[];
  /** The site's own examples, at least one. Every check runs them, and they help to tell what a file solves. */
  readonly samples: readonly Board[];
}

/** Makes a board from jumps that are written as `2>15 17>13`. */
export function sample(size: Size, jumps: string): Board {
  const pairs = jumps.split(' ').map((pair) => pair.split('>').map(Number));
  return { ...size, jumps: pairs.map(([from, to]) => ({ from, to })) };
}
