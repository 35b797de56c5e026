// Checks that the program reads each cell's jump from the right row and column, which catches mistakes in numbering.
import uniqBy from 'lodash/uniqBy';
import { type Board, FIRST_CELL, type Size, destinations, positionOf } from '../../../core/board';
import { message } from '../../../core/message';
import { dynamicSlice, keySourcesOf, valueHistory } from '../dataFlow';
import { type Search, type Visit, stepsBeforeRolls } from '../recordedSearch';
import { type Step, is, numberOf, sameValues } from '../trace';
import { type Violation, lineName, violation } from './violation';

interface Lookup {
  readonly visit: Visit;
  /** The cell whose jump is wanted. */
  readonly cell: number;
  readonly step: Step;
  /** The value that the lookup returned, as a cell number. It may be NaN or off the board. */
  readonly value: number;
}

/** A board on which every cell jumps to itself, so that a value read from it shows which cell it was read from. */
export function labelledBoard({ cells, columns }: Size): Board {
  return {
    cells,
    columns,
    jumps: Array.from({ length: cells }, (_, index) => ({ from: FIRST_CELL + index, to: FIRST_CELL + index })),
  };
}

function lookupsOf(search: Search): Lookup[] {
  const cellSites = search.roles.ends.filter(({ site, part }) => site.kind === 'read' && part === 'values');
  const isLookup = (step: Step): boolean => cellSites.some(({ site }) => site === step.site);
  return search.visits.flatMap((visit) =>
    [{ landed: visit.cell, steps: stepsBeforeRolls(visit) }, ...visit.rolls].flatMap(({ landed, steps }) => {
      const step = steps.find(isLookup);
      return step && search.graph.isCell(landed)
        ? { visit, cell: landed, step, value: search.cellAt(step, cellSites) }
        : [];
    }),
  );
}

/**
 * Describes a read of the wrong board element. The first two arguments come from the run on `labelledBoard`, where each
 * value shows which cell it was read from. `at` is the same read in the run that failed.
 */
function wrongEntry({ trace, board }: Search, { cell, value, step }: Lookup, at: Step): Violation {
  const history = valueHistory(trace, step, (each) => [0, 1].includes(numberOf(each) - numberOf(step.values[0])));
  const read = history.findLast((link) => is(link, 'read') && link.keys.length > 1) ?? step;
  const [wanted, got] = [cell, value].map((each) => positionOf(board, each));
  // Quote the program's indices only if they are the entry's row and column on the original board. They may not be,
  // since the program may be indexing a copy with reversed rows.
  const indices = read.keys.map((key) => (numberOf(key) < 0 ? numberOf(key) + board.columns : key));
  const text = sameValues(indices, [got.row, got.column])
    ? message(
        'For cell {0}, {1} reads board[{2}][{3}]. Cell {0} is board[{4}][{5}].',
        cell,
        lineName(read.site.line),
        got.row,
        got.column,
        wanted.row,
        wanted.column,
      )
    : message('For cell {0}, {1} gets the entry of cell {2}.', cell, lineName(read.site.line), value);
  // For `board[r][c]`, suspect the code that computed `r` and `c`. In `flat[cell]` the index is the cell itself, so
  // suspect the code that filled `flat`.
  const sources =
    read.keys.length > 1
      ? dynamicSlice(
          trace,
          history.flatMap((link) => keySourcesOf(trace, link)),
          (each) => !is(each, 'take', 'peek'),
        )
      : (trace.byVariable.get(trace.variableOf(read.site)) ?? []).filter(({ index }) => index < read.index).reverse();
  const makers = uniqBy(sources, 'site').filter((each) => is(each, 'assign', 'return', 'put', 'store'));
  return violation('own-entry', at, text, read, trace.guardOf(read), makers.slice(0, 4));
}

/**
 * Finds the first time that the program reads the wrong cell of the board and so gets the wrong jump. `labelled` is the
 * same program's run on `labelledBoard`.
 */
export function misreading(
  search: Search,
  labelled: Search,
): { violation: Violation; boardAsRead?: Board } | undefined {
  const { graph } = search;
  const lookups = lookupsOf(labelled).filter(({ value }) => graph.isCell(value));
  const ends = destinations(search.board);
  const keyOf = ({ cell, step }: Lookup): string => JSON.stringify([cell, step.keys]);
  const known = new Map(lookups.map((lookup) => [keyOf(lookup), lookup]));
  const own = lookupsOf(search);
  const wrong = own.find((lookup) => {
    const end = ends.get(known.get(keyOf(lookup))?.value ?? lookup.cell) ?? lookup.cell;
    return end !== graph.endOf(lookup.cell) && (graph.isCell(lookup.value) ? lookup.value : lookup.cell) === end;
  });
  const witness = wrong && known.get(keyOf(wrong));
  if (!wrong || !witness) return undefined;

  const labels = new Map(lookups.map(({ cell, value }) => [cell, value]));
  const isOneBoard =
    lookups.every(({ cell, value }) => labels.get(cell) === value) &&
    lookups.some(({ value, visit }) => value !== visit.cell);
  // The run on the labelled board may not look up every cell. For the rest, use the values that the failing run read.
  const seen = new Map(own.map(({ cell, value }) => [cell, value]));
  const jumps = labelled.board.jumps.flatMap(({ from }) => {
    const label = labels.get(from);
    const to = label === undefined && seen.has(from) ? seen.get(from) : ends.get(label ?? from);
    return to !== undefined && graph.isCell(to) && (to !== from || label !== undefined) ? { from, to } : [];
  });
  return {
    violation: wrongEntry(labelled, witness, wrong.step),
    boardAsRead: isOneBoard ? { ...search.board, jumps } : undefined,
  };
}
