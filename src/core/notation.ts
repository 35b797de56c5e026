// Converts a board to a judge's input, either a function's arguments or text, and parses such text back.
import { type Board, type Jump, NO_JUMP, cellAt, isLadder, rowCount, square, toMatrix } from './board';
import type { InputLayout, Part, Problem } from './problem';
import { PROBLEMS, type ProblemId, sizeNear } from './problems';

/** What a parameter is given: an `int`, an `int[]` or an `int[][]`. */
export type Argument = number | readonly number[] | readonly (readonly number[])[];

const ladders = ({ jumps }: Board): Jump[] => jumps.filter(isLadder);
const snakes = ({ jumps }: Board): Jump[] => jumps.filter((jump) => !isLadder(jump));
const pairs = (jumps: readonly Jump[]): number[][] => jumps.map(({ from, to }) => [from, to]);

const PARTS: Readonly<Record<Part, (board: Board) => Argument>> = {
  side: ({ columns }) => columns,
  ladderCount: (board) => ladders(board).length,
  snakeCount: (board) => snakes(board).length,
  jumpCount: ({ jumps }) => jumps.length,
  flatLadders: (board) => pairs(ladders(board)).flat(),
  flatSnakes: (board) => pairs(snakes(board)).flat(),
  flatJumps: ({ jumps }) => pairs(jumps).flat(),
  rowLengths: (board) => new Array<number>(rowCount(board)).fill(board.columns),
  ladders: (board) => pairs(ladders(board)),
  snakes: (board) => pairs(snakes(board)),
  matrix: toMatrix,
};

/** For each list of jumps, the part of the input that says how many jumps are in that list. */
export const COUNTED_BY: Readonly<Partial<Record<Part, Part>>> = {
  ladders: 'ladderCount',
  flatLadders: 'ladderCount',
  snakes: 'snakeCount',
  flatSnakes: 'snakeCount',
  flatJumps: 'jumpCount',
};

export function partOf(board: Board, part: Part): Argument {
  return PARTS[part](board);
}

const PLACEHOLDER = /\{(\w+)\}/g;

export function partsIn({ template }: InputLayout): Part[] {
  return Array.from(template.matchAll(PLACEHOLDER), ([, part]) => part as Part);
}

/** Whether the problem gives a matrix, and not lists of jumps. */
export function givesMatrix(problem: ProblemId): boolean {
  return PROBLEMS[problem].notation.template.includes('{matrix}');
}

function spelled(value: Argument, lists: InputLayout['lists']): string {
  if (typeof value === 'number') return String(value);
  if (lists === 'json') return JSON.stringify(value);
  if (lists === 'literal') return JSON.stringify(value).replaceAll(',', ', ');
  const [inRow, betweenRows] = lists === 'lines' ? [' ', '\n'] : [',', ' '];
  return typeof value[0] === 'number'
    ? value.join(inRow)
    : value.map((row) => [row].flat().join(inRow)).join(betweenRows);
}

/** Writes the boards as one input. More than one board needs a layout with `countsCases`. */
export function writeCases({ template, lists, countsCases }: InputLayout, boards: readonly Board[]): string {
  const cases = boards.map((board) =>
    template
      .replace(PLACEHOLDER, (_, part: Part) => spelled(partOf(board, part), lists))
      // Remove the blank line that an empty list would leave.
      .replace(/\n+/g, '\n'),
  );
  return (countsCases ? `${boards.length}\n` : '') + cases.join('');
}

/** The board as the problem's site writes it, ready to paste there. */
export function judgeInput(problem: ProblemId, board: Board): string {
  return writeCases(PROBLEMS[problem].notation, [board]);
}

function matrixBoard(entries: readonly number[]): Board {
  const size = square(Math.sqrt(entries.length));
  const cellOf = (index: number): number => cellAt(size, Math.floor(index / size.columns), index % size.columns);
  return { ...size, jumps: entries.flatMap((to, index) => (to === NO_JUMP ? [] : { from: cellOf(index), to })) };
}

/** The inverse of `writeCases`, with no validation. Text that people wrote goes to the readers in `formats/`. */
export function readCases(problem: Problem, layout: InputLayout, input: string): Board[] {
  // Keep each `=`, which shows where one list ends and the next begins, as in `lad[] = [2, 8], sn[] = [7, 3]`.
  const words: readonly string[] = input.match(/-?\d+|=/g) ?? [];
  let at = 0;
  const take = (count?: number): number[] => {
    if (words[at] === '=') at++;
    const nextName = count === undefined ? words.indexOf('=', at) : at + count;
    return words.slice(at, (at = nextName < 0 ? words.length : nextName)).map(Number);
  };
  const readCase = (): Board => {
    const numbers: Partial<Record<Part, number>> = {};
    const jumps: Jump[] = [];
    for (const part of partsIn(layout)) {
      if (part === 'matrix') return matrixBoard(take(numbers.side && numbers.side ** 2));
      const counter = COUNTED_BY[part];
      if (!counter) [numbers[part]] = take(1);
      const ends = counter ? take(numbers[counter] && 2 * numbers[counter]) : [];
      for (let index = 0; index < ends.length; index += 2) jumps.push({ from: ends[index], to: ends[index + 1] });
    }
    return { ...(numbers.side ? square(numbers.side) : sizeNear(problem, 0)), jumps };
  };
  return Array.from({ length: layout.countsCases ? take(1)[0] : 1 }, readCase);
}

/** Whether a solution of `solved` can be run on the boards of `other`, as a BOJ solution can on HackerRank's. */
export function takesBoardsOf(solved: ProblemId, other: ProblemId): boolean {
  const { cells, columns } = sizeNear(PROBLEMS[other], 0);
  return givesMatrix(solved) === givesMatrix(other) && sizeNear(PROBLEMS[solved], columns).cells === cells;
}
