// What the page works out about a board and about one of its cells.
import { type Move, type ShortestPaths, UNREACHABLE, movesToReach, solve } from '../../core/bfs';
import { type Board, DIE_FACES, NO_JUMP, destinations, positionOf, runsRightward, square } from '../../core/board';
import { givesMatrix, partOf } from '../../core/notation';
import { dimensionsOf } from '../../core/problem';
import { PROBLEMS, type ProblemId } from '../../core/problems';
import { MAX_DRAWN_SIDE } from '../../protocol';

/** A board with its shortest paths and its jumps' destinations. `analyse` caches one for each board. */
export interface BoardAnalysis {
  readonly board: Board;
  readonly paths: ShortestPaths;
  /** Maps each jump's start to its end. Empty for a board that is too large to draw. */
  readonly destinations: ReadonlyMap<number, number>;
}

export function isDrawn(board: Board): boolean {
  return board.columns <= MAX_DRAWN_SIDE;
}

const analyses = new WeakMap<Board, BoardAnalysis>();

export function analyse(board: Board): BoardAnalysis {
  const analysis = analyses.get(board) ?? {
    board,
    paths: solve(board),
    destinations: isDrawn(board) ? destinations(board) : new Map<number, number>(),
  };
  analyses.set(board, analysis);
  return analysis;
}

/** `passed-through` means that a roll can land on the cell, but its snake or ladder always carries the player on. */
type Reach = 'reached' | 'passed-through' | 'unreachable';

export function howReached({ paths }: BoardAnalysis, cell: number): Reach {
  if (paths.distances[cell] !== UNREACHABLE) return 'reached';
  return movesToReach(paths, cell) === UNREACHABLE ? 'unreachable' : 'passed-through';
}

/** A best route to a cell. For a `passed-through` cell, the last roll lands there and takes the cell's jump. */
export function routeOnto(analysis: BoardAnalysis, cell: number): Move[] {
  const { paths, destinations } = analysis;
  if (howReached(analysis, cell) !== 'passed-through') return paths.routeTo(cell);
  const from = paths.distances.indexOf(movesToReach(paths, cell) - 1, Math.max(0, cell - DIE_FACES));
  return [...paths.routeTo(from), { from, roll: cell - from, landed: cell, to: destinations.get(cell) ?? cell }];
}

/**
 * The cell's entry in a solution's input: `board[3][1] = 35`, `ladders[0] = [32, 62]`, `lad[2] = 5, lad[3] = 8`, or
 * `32 62` on standard input. Empty if the input lists only jumps and no jump starts on the cell.
 */
export function entryFor(problem: ProblemId, board: Board, cell: number): string {
  const jump = board.jumps.find(({ from }) => from === cell);
  const parameters = Object.entries(PROBLEMS[problem].entry?.signature ?? {});
  if (givesMatrix(problem)) {
    const { row, column } = positionOf(board, cell);
    return `${parameters.find(([, part]) => part === 'matrix')?.[0] ?? 'board'}[${row}][${column}] = ${jump?.to ?? NO_JUMP}`;
  }
  if (!jump) return '';
  for (const [name, part] of parameters.filter(([, each]) => dimensionsOf(each) > 0)) {
    const at = [partOf(board, part)].flat(2).findIndex((end, index) => index % 2 === 0 && end === cell);
    if (at < 0) continue;
    return dimensionsOf(part) === 1
      ? `${name}[${at}] = ${cell}, ${name}[${at + 1}] = ${jump.to}`
      : `${name}[${at / 2}] = [${cell}, ${jump.to}]`;
  }
  return `${cell} ${jump.to}`;
}

/** One line of a worked calculation, shown as `name = formula = filled = value`. */
interface Working {
  readonly name: string;
  readonly formula: string;
  /** The formula with this cell's values in it. */
  readonly filled: string;
  readonly value: number;
}

/** The calculations from a cell's number to its row and column, and back. `r` counts rows from the bottom. */
export function workingFor(n: number, cell: number): Working[] {
  const { row, column } = positionOf(square(n), cell);
  const r = n - 1 - row;
  const line = (name: string, formula: string, value: number): Working => {
    const values: Readonly<Record<string, number>> = { n, cell, r, col: column };
    return { name, formula, filled: formula.replace(/[a-z]+/g, (variable) => String(values[variable])), value };
  };
  const isRightward = runsRightward(square(n), row);
  return [
    line('r', '(cell-1) / n', r),
    line('row', 'n-1 - r', row),
    line('col', isRightward ? '(cell-1) % n' : 'n-1 - (cell-1) % n', column),
    line('cell', isRightward ? 'r*n + col + 1' : 'r*n + n - col', cell),
  ];
}
