// The entry of one cell is read for another. A run on the labelled board tells whose entry each lookup gets.
import { type Board, destinations } from '../../../core/board';
import type { Search } from '../follow/search';
import type { Finding } from './finding';
import { type Lookup, lookupsOf } from './lookups';
import { wrongNumbering } from './numbering';

/** The first lookup that gets another cell's entry, where that makes a difference on this board. */
export function misreading(search: Search, labelled: Search): { finding?: Finding; boardAsRead?: Board } | undefined {
  const lookups = lookupsOf(labelled).filter(({ value }) => labelled.routes.isCell(value));
  const ends = destinations(search.board);
  const keyOf = ({ cell, step }: Lookup): string => JSON.stringify([cell, step.keys]);
  const known = new Map(lookups.map((lookup) => [keyOf(lookup), lookup]));
  const differs = (lookup: Lookup): boolean => {
    const label = known.get(keyOf(lookup))?.value ?? lookup.cell;
    const end = ends.get(label) ?? lookup.cell;
    return (
      end !== search.routes.endOf(lookup.cell) &&
      (search.routes.isCell(lookup.value) ? lookup.value : lookup.cell) === end
    );
  };
  const wrong = lookupsOf(search).find(differs);
  const witness = wrong && known.get(keyOf(wrong));
  if (!wrong || !witness) return undefined;

  const labels = new Map(lookups.map(({ cell, value }) => [cell, value]));
  const isOneBoard =
    lookups.every(({ cell, value }) => labels.get(cell) === value) &&
    lookups.some(({ value, visit }) => value !== visit.cell);
  // The run on the labelled board may end before it has looked up every cell that this one did.
  const seen = new Map(lookupsOf(search).map(({ cell, value }) => [cell, value]));
  const jumps = labelled.board.jumps.flatMap(({ from }) => {
    const label = labels.get(from);
    const to = label === undefined && seen.has(from) ? seen.get(from) : ends.get(label ?? from);
    return to !== undefined && search.routes.isCell(to) && (to !== from || label !== undefined) ? { from, to } : [];
  });
  return {
    finding: wrongNumbering(labelled, lookups, witness, wrong.step),
    boardAsRead: isOneBoard ? { ...search.board, jumps } : undefined,
  };
}
