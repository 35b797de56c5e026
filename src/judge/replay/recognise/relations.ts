// What a number can be to the cell that is being expanded, on the probe.
import { DIE_FACES, FIRST_CELL, destinations, lastCell } from '../../../core/board';
import { PROBE } from './probes';

export const Relation = {
  none: 0,
  same: 1,
  /** One roll away, from the cell or from the end of its own jump. */
  landing: 2,
  /** The end of the cell's own jump, or of one that a roll lands on. */
  end: 3,
  /** The end of some other jump, which a program that misreads the board comes upon. */
  strayEnd: 4,
} as const;

/** Above every cell of the probe and every roll past its goal. */
export const CELL_BOUND = lastCell(PROBE) + DIE_FACES + 2;

function relationTable(): Uint8Array {
  const ends = destinations(PROBE);
  const table = new Uint8Array(CELL_BOUND * CELL_BOUND);
  for (let cell = FIRST_CELL; cell <= lastCell(PROBE); cell++) {
    const row = table.subarray(cell * CELL_BOUND);
    const own = ends.get(cell);
    for (const end of ends.values()) row[end] = end === own ? Relation.end : Relation.strayEnd;
    for (const from of [cell, own ?? cell]) {
      for (let landed = from + 1; landed <= from + DIE_FACES; landed++) {
        row[landed] = Relation.landing;
        const end = ends.get(landed);
        if (end !== undefined) row[end] = Relation.end;
      }
    }
    row[cell] = Relation.same;
  }
  return table;
}

const TABLE = relationTable();

export function relation(cell: number, other: number): number {
  const isListed = cell > 0 && cell < CELL_BOUND && other > 0 && other < CELL_BOUND;
  return (isListed && TABLE[cell * CELL_BOUND + other]) || Relation.none;
}

/** Whether a move from the cell can land or end there, on the board as some program reads it. */
export function isTarget(cell: number, other: number): boolean {
  return relation(cell, other) >= Relation.landing;
}
