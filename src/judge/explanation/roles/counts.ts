// Finds where a program keeps its count of moves.
import { type Board, DIE_FACES, FIRST_CELL } from '../../../core/board';
import { dynamicSlice, lastAssignment } from '../dataFlow';
import { groupBy, maxBy, share } from '../groups';
import { type Entry, type Search, type Visit, stepsAround } from '../recordedSearch';
import { type Step, type Trace, is, numberOf } from '../trace';
import { type CellPosition, type Count, type Roles, cellIn, cellPositions } from './roles';

const SAMPLED = 300;
const LEAST_AGREEMENT = 0.6;
/** A table must have counts for at least this fraction of the cells. With fewer, it could fit by chance. */
const LEAST_SHARE_OF_CELLS = 0.15;

/** A number that the program held, and the true number of moves at that point. */
type Pair = readonly [number: number, moves: number];

function fitByOffset(pairs: readonly Pair[]): { offset: number; part: number } {
  const offsets = groupBy(pairs, ([number, moves]) => number - moves);
  const [offset, agreeing] = maxBy(offsets, ([, group]) => group.length) ?? [NaN, []];
  const isTelling = Math.abs(offset) <= 2 && new Set(agreeing.map(([, moves]) => moves)).size > 1;
  return { offset, part: isTelling ? agreeing.length / pairs.length : 0 };
}

function bestFitting<Found>(options: readonly { count: Found; part: number }[]): Found | undefined {
  const best = maxBy(options, ({ part }) => part);
  return best && best.part >= LEAST_AGREEMENT ? best.count : undefined;
}

/**
 * Scores how steadily a number grows by 1 or 2 with each move. This finds a count even if it is faulty, such as one
 * that adds 2 for a move and so drifts ever further from the true number of moves.
 */
function fitByGrowth(entries: readonly Entry[], numberAt: (entry: Entry) => number): { offset: number; part: number } {
  const gains = entries.flatMap((entry) => {
    const before = entry.parent?.entry;
    return before?.parent ? numberAt(entry) - numberAt(before) : [];
  });
  const usual = maxBy([1, 2], (gain) => share(gains, (other) => other === gain)) ?? 1;
  const offset = numberAt(entries[0]) - usual;
  const isTelling = Math.abs(offset) <= 1 && share(gains, (gain) => gain === usual) >= LEAST_AGREEMENT;
  return { offset, part: isTelling ? share(gains, (gain) => gain >= 0 && gain <= 2) : 0 };
}

function keptWithEntries(search: Search): Count | undefined {
  const { trace, roles } = search;
  const entries = search.entries.filter(({ parent, moves }) => parent && moves >= 0).slice(0, SAMPLED);
  if (entries.length === 0) return undefined;
  const inItems = [0, 1, 2, 3].map((position) => ({
    where: { kind: 'item', position } as const,
    numberAt: ({ step }: Entry): number => numberOf(step.values[position]),
  }));
  const inTables = roles.marks.map((table) => ({
    where: { kind: 'table', table } as const,
    numberAt: (entry: Entry): number => {
      const isIt = (step: Step): boolean =>
        is(step, 'store') && trace.variableOf(step.site) === table.variable && search.markedCell(step) === entry.cell;
      return numberOf(stepsAround(entry).findLast(isIt)?.values[0]);
    },
  }));
  const bestBy = (measure: typeof fitByGrowth): Count | undefined =>
    bestFitting(
      [...inItems, ...inTables].map(({ where, numberAt }) => {
        const { offset, part } = measure(entries, numberAt);
        return { count: { ...where, offset }, part };
      }),
    );
  return (
    bestBy((all, numberAt) => fitByOffset(all.map((entry) => [numberAt(entry), entry.moves]))) ?? bestBy(fitByGrowth)
  );
}

/** The last assignment to `variable`, a counter of BFS levels, before the first roll from the visit's cell. */
export function levelAt(trace: Trace, variable: number, { rolls, entries, steps }: Visit): Step | undefined {
  return lastAssignment(trace, variable, rolls.at(0)?.steps[0] ?? entries.at(0)?.step ?? steps[0]);
}

/**
 * Finds a variable that counts BFS levels, as in `moves += 1`. If the program computes its answer from such a variable,
 * the variable is accepted even when its values are wrong.
 */
function keptByLevel({ trace, visits }: Search): Count | undefined {
  const { answerStep } = trace;
  const rolled = visits
    .filter(({ rolls, entries, moves }) => rolls.length + entries.length > 0 && moves >= 0)
    .slice(0, SAMPLED);
  if (rolled.length === 0) return undefined;
  const inAnswer = answerStep ? dynamicSlice(trace, [answerStep], (step) => !is(step, 'read')) : [];
  const counters = [...trace.byVariable].filter(([, steps]) => {
    const values = steps.filter((step) => is(step, 'assign')).map((step) => numberOf(step.values[0]));
    return (
      values.length > 2 &&
      values.every((value, index) => value === values[0] + index * (values[1] - values[0])) &&
      values[1] !== values[0]
    );
  });
  return bestFitting(
    counters.map(([variable]) => {
      const pairs = rolled.map((visit): Pair => [numberOf(levelAt(trace, variable, visit)?.values[0]), visit.moves]);
      const isAnswer = inAnswer.some(({ site }) => site.variable === variable);
      const count = { kind: 'level', variable, offset: pairs[0][0] - pairs[0][1] } as const;
      return { count, part: isAnswer ? 1 : fitByOffset(pairs).part };
    }),
  );
}

export function findCount(search: Search): Count | undefined {
  return keptWithEntries(search) ?? keptByLevel(search);
}

/** Finds a table of move counts, such as `dist`, in which most `dist[c]` equal `min(dist[c-6], …, dist[c-1]) + 1`. */
export function tableOfCounts(
  trace: Trace,
  board: Board,
  known?: CellPosition['numbering'],
): Pick<Roles, 'count' | 'isBackward'> | undefined {
  const goal = board.cells;
  const rolls = Array.from({ length: DIE_FACES }, (_, index) => index + 1);
  const options = [...trace.byVariable].flatMap(([variable, steps]) => {
    const stores = steps.filter((step) => is(step, 'store'));
    return cellPositions(stores, 'keys', board).flatMap((reading) => {
      if (known && reading.numbering !== known) return [];
      const final = new Map(stores.map((step) => [cellIn(step, reading, board), numberOf(step.values[0])]));
      const cells = [...final].filter(([cell, number]) => cell > FIRST_CELL && cell < goal && number < goal);
      if (cells.length < LEAST_SHARE_OF_CELLS * goal) return [];
      return [false, true].map((isToGoal) => {
        const near = (cell: number, way: number): number[] =>
          rolls.map((roll) => final.get(cell + way * roll) ?? Infinity);
        const way = isToGoal ? 1 : -1;
        const first = near(isToGoal ? goal : FIRST_CELL, -way);
        const usual = maxBy(first, (number) => share(first, (other) => other === number)) ?? NaN;
        const follows = share(cells, ([cell, number]) => number === Math.min(...near(cell, way)) + 1);
        // The table's indexes can be read as cell numbers in several ways, such as from 0 or from 1. Prefer the way in
        // which cells 2 to 7, all one roll from the start, hold the same count and cell 8 does not. If the table holds
        // the moves left to the goal, use the cells just before the goal instead.
        const alike =
          share(first, (number) => number === usual) - (near(isToGoal ? goal - 1 : 2, -way)[5] === usual ? 0.5 : 0);
        const count = { kind: 'table', table: { ...reading, variable }, offset: usual - 1 } as const;
        return {
          count: { count, isBackward: isToGoal },
          part: Math.abs(count.offset) <= 2 && alike > 0 ? follows + alike / 10 : 0,
        };
      });
    });
  });
  return bestFitting(options);
}
