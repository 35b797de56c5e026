// The probe board: a fixed board whose jumps are chosen so that a recorded number shows whether it is a cell, a roll or
// a jump's end.
import { type Board, DIE_FACES, FIRST_CELL } from '../../../core/board';
import { sample } from '../../../core/problem';
import { PROBLEMS, type ProblemId, sizeNear } from '../../../core/problems';
import { Graph } from '../graph';

/** The probe board's width, if the problem allows it. Not 6, since a loop over 6 columns looks like a die's loop. */
const SIDE = 10;
/**
 * The jumps of the board that we run to learn how a program searches, as `from>to`. Some start on low cells, so that
 * even a short recording includes them. Their ends are hard to mistake for a roll, a count, a row or a column.
 * On the large board, no jump starts in the middle of a row. A program that reads the row backwards would see a jump
 * from cell 6 on cell 5, and would then seem to number the cells from 0.
 */
const JUMPS = { large: '4>33 13>58 47>74 39>22 68>54', small: '4>16 11>23 21>9' };

export function probeBoard(problem: ProblemId): Board {
  const size = sizeNear(PROBLEMS[problem], SIDE);
  return sample(size, size.cells >= SIDE * SIDE ? JUMPS.large : JUMPS.small);
}

/** How a number in a recorded run relates to the cell being expanded. `same` means that the number is that cell. */
export const Relation = {
  none: 0,
  same: 1,
  /** The number is one roll from the cell, or from the end of the cell's own jump. */
  landing: 2,
  /** The end of a jump that starts on the expanded cell, or on a cell that a roll from there lands on. */
  end: 3,
  /** The end of any other jump. A program may get such a number by reading the wrong entry of the board. */
  strayEnd: 4,
} as const;

export class Probe {
  readonly graph: Graph;
  /** A number greater than every cell and every roll past the goal. */
  readonly bound: number;
  private readonly table: Uint8Array;

  constructor(
    readonly board: Board,
    isBackward = false,
  ) {
    this.graph = new Graph(board, isBackward);
    this.bound = board.cells + DIE_FACES + 2;
    this.table = new Uint8Array(this.bound * this.bound);
    for (let cell = FIRST_CELL; cell <= board.cells; cell++) {
      const row = this.table.subarray(cell * this.bound);
      if (isBackward) this.fillBackward(row, cell);
      else this.fillForward(row, cell);
      row[cell] = Relation.same;
    }
  }

  /** The `Relation` of the number `other` to `cell`, the cell that is being expanded. */
  relation(cell: number, other: number): number {
    const isListed = cell > 0 && cell < this.bound && other > 0 && other < this.bound;
    return (isListed && this.table[cell * this.bound + other]) || Relation.none;
  }

  /**
   * Whether `other` may be where a move from `cell` ends. In a forward search, the end of any jump on the board counts,
   * since the program may misread the jumps.
   */
  isTarget(cell: number, other: number): boolean {
    return this.relation(cell, other) >= Relation.landing;
  }

  private fillForward(row: Uint8Array, cell: number): void {
    const { graph } = this;
    for (const { from, to } of this.board.jumps) row[to] = from === cell ? Relation.end : Relation.strayEnd;
    for (const from of [cell, graph.endOf(cell)]) {
      for (let landed = from + 1; landed <= from + DIE_FACES; landed++) {
        row[landed] = Relation.landing;
        if (graph.hasJump(landed)) row[graph.endOf(landed)] = Relation.end;
      }
    }
  }

  private fillBackward(row: Uint8Array, cell: number): void {
    for (const { target, move } of this.graph.edgesFrom(cell)) {
      row[target] = move.landed === cell ? Relation.landing : Relation.end;
      if (move.landed !== cell) row[move.landed] = Relation.end;
    }
    row.fill(Relation.landing, Math.max(cell - DIE_FACES, FIRST_CELL), cell);
  }
}
