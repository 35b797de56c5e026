// A board as the graph that a search walks. A search from the goal walks the same edges the other way.
import { type Move, UNREACHABLE } from '../../core/bfs';
import { type Board, DIE_FACES, FIRST_CELL, destinations } from '../../core/board';
import { groupBy } from './groups';

/** A move as the search walks it, from `source` to `target`. In a backward search, `source` is where the move ends. */
export interface Edge {
  readonly source: number;
  readonly target: number;
  readonly move: Move;
}

function distancesFrom(origin: number, neighbours: (cell: number) => number[]): Map<number, number> {
  const distances = new Map([[origin, 0]]);
  for (const [cell, moves] of distances) {
    for (const next of neighbours(cell)) if (!distances.has(next)) distances.set(next, moves + 1);
  }
  return distances;
}

export class Graph {
  readonly start: number;
  readonly goal: number;
  readonly answer: number;
  private readonly ends: ReadonlyMap<number, number>;
  private readonly bySource: ReadonlyMap<number, readonly Edge[]>;
  private readonly fromStart: ReadonlyMap<number, number>;
  private readonly toGoal: ReadonlyMap<number, number>;

  constructor(
    readonly board: Board,
    readonly isBackward = false,
  ) {
    [this.start, this.goal] = isBackward ? [board.cells, FIRST_CELL] : [FIRST_CELL, board.cells];
    this.ends = destinations(board);
    const edges = Array.from({ length: board.cells }, (_, index) => FIRST_CELL + index).flatMap((from) =>
      this.landingsFrom(from).map((landed): Edge => {
        const move = { from, roll: landed - from, landed, to: this.endOf(landed) };
        return isBackward ? { source: move.to, target: from, move } : { source: from, target: move.to, move };
      }),
    );
    const byTarget = groupBy(edges, ({ target }) => target);
    this.bySource = groupBy(edges, ({ source }) => source);
    this.fromStart = distancesFrom(this.start, (cell) => this.edgesFrom(cell).map(({ target }) => target));
    this.toGoal = distancesFrom(this.goal, (cell) => byTarget.get(cell)?.map(({ source }) => source) ?? []);
    this.answer = this.fromStart.get(this.goal) ?? UNREACHABLE;
  }

  isCell(cell: number): boolean {
    return Number.isInteger(cell) && cell >= FIRST_CELL && cell <= this.board.cells;
  }

  /** Where a move that lands on the cell ends. */
  endOf(landed: number): number {
    return this.ends.get(landed) ?? landed;
  }

  hasJump(cell: number): boolean {
    return this.endOf(cell) !== cell;
  }

  landingsFrom(cell: number): number[] {
    const length = Math.max(0, Math.min(DIE_FACES, this.board.cells - cell));
    return Array.from({ length }, (_, index) => cell + index + 1);
  }

  edgesFrom(cell: number): readonly Edge[] {
    return this.bySource.get(cell) ?? [];
  }

  /** The edge from one cell to another. If there are several, one that takes no jump is preferred. */
  edgeBetween(source: number, target: number): Edge | undefined {
    const edges = this.edgesFrom(source).filter((edge) => edge.target === target);
    return edges.find(({ move }) => move.landed === move.to) ?? edges.at(0);
  }

  /** The fewest moves from the start that end on the cell. */
  distance(cell: number): number {
    return this.fromStart.get(cell) ?? Infinity;
  }

  /** Whether some shortest route to the goal is on this cell after exactly this many moves. */
  isOnBestRoute(cell: number, moves: number): boolean {
    return moves === this.distance(cell) && moves + (this.toGoal.get(cell) ?? NaN) === this.answer;
  }

  /** The edges that continue a shortest route from `cell`, which must itself be on one. */
  bestEdgesFrom(cell: number): Edge[] {
    return this.edgesFrom(cell).filter(({ target }) => this.isOnBestRoute(target, this.distance(cell) + 1));
  }
}
