// Types for what a program's variables stand for, such as the queue, and for the ways in which it can number cells.
import type { Size } from '../../../core/board';
import type { Site } from '../../../source/record/events';
import { type Step, is, numberOf } from '../trace';

/**
 * How the program gets from one cell to the next:
 * - `queue`: it takes cells from a collection that it fills, such as a queue, a stack, a heap or a list per BFS level
 * - `recursion`: it calls itself
 * - `sweep`: it rolls from each cell in turn, and notes counts in a table
 * - `greedy`: it follows one route
 * - `table`: it fills a table of counts, and we did not recognise the code that rolls
 */
export type Style = 'queue' | 'recursion' | 'sweep' | 'greedy' | 'table';

/** A collection that holds cells or is indexed by them. `variable` is its id, from `Trace.variableOf`. */
export interface Container extends CellPosition {
  readonly variable: number;
}

/** Where the program keeps its count of moves. The number that it keeps is the true count plus `offset`. */
export type Count = { readonly offset: number } & (
  | { readonly kind: 'item'; readonly position: number }
  | { readonly kind: 'level'; readonly variable: number }
  | { readonly kind: 'table'; readonly table: Container }
);

export interface Roles {
  readonly style: Style;
  /** Whether the search starts at the goal, or its table holds each cell's moves to the goal. */
  readonly isBackward: boolean;
  /** Whether a `sweep` returns to earlier cells. Then it is more than one pass, and may even be a true BFS. */
  readonly goesBack?: boolean;
  /** Where the code holds the cell being expanded. A program that sweeps in several loops has one for each loop. */
  readonly cell: readonly CellSite[];
  /** Where the code first holds the cell that a roll lands on. There is one for each loop over the die. */
  readonly landing: readonly CellSite[];
  /** True if `landing` holds cells with their jumps already taken, as in `for next in neighbours[cell]`. */
  readonly landsOnEnds: boolean;
  /** The places in the code that hold a jump's end, as it is read from the board or copied. */
  readonly ends: readonly CellSite[];
  readonly queues: readonly Container[];
  /** The collections in which the search records cells, such as the visited set or the table of counts. */
  readonly marks: readonly Container[];
  readonly count?: Count;
  /** Whether the program solved the board from `probeBoard`. If so, it is not blamed for starting its count at 1. */
  readonly isRightOnProbe?: boolean;
}

export interface Numbering {
  /** How many numbers name one cell: 2 for a row and a column. */
  readonly width: 1 | 2;
  readonly cell: (first: number, second: number, size: Size) => number;
}

/** How to read a cell out of a recorded step: which of its keys or values to take, and how cells are numbered. */
export interface CellPosition {
  readonly part: 'keys' | 'values';
  readonly position: number;
  readonly numbering: Numbering;
}

/** A place in the code that holds a cell each time that it runs. */
export interface CellSite extends CellPosition {
  readonly site: Site;
}

export const FROM_ONE: Numbering = { width: 1, cell: (number) => number };
export const FROM_ZERO: Numbering = { width: 1, cell: (number) => number + 1 };
/** Cells stored as `-cell`, as in a min-heap that should give the furthest cell first. */
export const NEGATED: Numbering = { width: 1, cell: (number) => -number };
const CELLS_LEFT: Numbering = { width: 1, cell: (number, _, { cells }) => cells - number };

function gridNumbering(choices: number): Numbering {
  const [fromTop, straight, mirrored, columnFirst, base] = [0, 1, 2, 3, 4].map((bit) => (choices >> bit) & 1);
  const cell = (first: number, second: number, { columns: side }: Size): number => {
    const [row, column] = columnFirst ? [second - base, first - base] : [first - base, second - base];
    if (Math.min(row, column) < 0 || Math.max(row, column) >= side) return NaN;
    const up = fromTop ? side - 1 - row : row;
    const runsBack = (mirrored + (straight ? 0 : up)) % 2 === 1;
    return up * side + (runsBack ? side - 1 - column : column) + 1;
  };
  return { width: 2, cell };
}

const SINGLES = [FROM_ONE, FROM_ZERO, NEGATED, CELLS_LEFT];
const GRIDS = Array.from({ length: 2 ** 5 }, (_, choices) => gridNumbering(choices));

/** Reads a cell from a recorded step's keys or values. It is NaN if no number is there, and may be off the board. */
export function cellIn(step: Step, { part, position, numbering }: CellPosition, size: Size): number {
  const numbers = step[part];
  return numbering.cell(numberOf(numbers[position]), numberOf(numbers[position + 1]), size);
}

/** Lists how these steps' numbers could stand for a cell, simplest first: as one number, then as a row and column. */
export function cellPositions(steps: readonly Step[], part: CellPosition['part'], { columns }: Size): CellPosition[] {
  const sample = steps.slice(0, 200);
  const length = Math.min(4, Math.max(0, ...sample.map((step) => step[part].length)));
  const isIndex = (position: number): boolean =>
    position < length && sample.every((step) => !is(step, 'test') && numberOf(step[part][position]) <= columns);
  const positions = Array.from({ length }, (_, position) => position);
  const pairs = positions.filter((position) => isIndex(position) && isIndex(position + 1));
  return [
    ...SINGLES.flatMap((numbering) => positions.map((position) => ({ part, position, numbering }))),
    ...GRIDS.flatMap((numbering) => pairs.map((position) => ({ part, position, numbering }))),
  ];
}

/**
 * Lists the ways in which the numbers recorded at `site` could stand for a cell. One such way is "the first value is
 * the cell's number, counted from 0".
 */
export function cellSitesAt(site: Site, steps: readonly Step[], size: Size): CellSite[] {
  if (is(steps[0], 'branch', 'loop', 'print')) return [];
  const parts = is(steps[0], 'test', 'contains') ? (['keys'] as const) : (['values', 'keys'] as const);
  return parts.flatMap((part) => cellPositions(steps, part, size)).map((reading) => ({ ...reading, site }));
}
