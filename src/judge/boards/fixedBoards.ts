// The boards that are the same for every seed: every small board with few jumps, and those in stored.json.
import memoize from 'lodash/memoize';
import { type Board, FIRST_CELL, type Jump, square } from '../../core/board';
import { sample } from '../../core/problem';
import { PROBLEMS, type ProblemId, isLegal, sizeNear } from '../../core/problems';
import { type Target, isLegalFor, layoutFor } from '../../core/target';
import STORED from './stored.json';
import { tiedRoutes } from './traits';

/**
 * `smallBoards` lists every legal board of these sides, with at most this many jumps. The limits are low because a
 * third jump on 3×3 would already add 25,000 boards.
 */
const MOST_JUMPS = [
  { side: 2, jumps: 2 },
  { side: 3, jumps: 2 },
  { side: 4, jumps: 1 },
  { side: 5, jumps: 1 },
];

/** Yields every `side`×`side` board with 1 to `most` jumps. Jumps may end on any cell, so some may be illegal. */
export function* everyBoard(side: number, most: number, earlier: readonly Jump[] = []): Generator<Board> {
  if (earlier.length === most) return;
  const goal = side * side;
  for (let from = (earlier.at(-1)?.from ?? FIRST_CELL) + 1; from < goal; from++) {
    for (let to = FIRST_CELL; to <= goal; to++) {
      const jumps = [...earlier, { from, to }];
      yield { ...square(side), jumps };
      yield* everyBoard(side, most, jumps);
    }
  }
}

export const smallBoards = memoize((problem: ProblemId): readonly Board[] =>
  MOST_JUMPS.filter(({ side }) => side >= PROBLEMS[problem].sides.min)
    .flatMap(({ side, jumps }) => [...everyBoard(side, jumps)])
    .filter((board) => isLegal(problem, board)),
);

/** The boards in stored.json. They take minutes to find, so test/corpus/boards/search.ts finds them ahead of time. */
interface StoredBoards {
  /** The board with the most equally short routes. A search that queues cells more than once times out on it. */
  readonly ties: readonly Board[];
  /** The boards with the most moves, snakes or queued cells. They break a program that assumes too low a maximum. */
  readonly records: readonly Board[];
  /** Some faults show only with a jump on a certain cell, so these boards put jumps of many lengths everywhere. */
  readonly places: readonly Board[];
}

/** Returns all the stored boards that are legal for the target's problem, even those stored under another problem. */
function readStoredBoards(target: Target): StoredBoards {
  const fitting = Object.values(STORED).filter(
    ({ size }) => sizeNear(PROBLEMS[target.problem], size.columns).cells === size.cells,
  );
  const legal = (list: 'records' | 'places'): Board[] =>
    fitting
      .flatMap((set) => set[list].map((jumps) => sample(set.size, jumps)))
      .filter((board) => isLegalFor(target, board));
  const records = legal('records');
  const mostCells = Math.max(...records.map(({ cells }) => cells));
  const largest = records.filter(({ cells }) => cells === mostCells);
  const routes = largest.map(tiedRoutes);
  const ties = largest.splice(routes.indexOf(Math.max(...routes)), 1);
  return { ties, records: largest, places: [...records.filter(({ cells }) => cells < mostCells), ...legal('places')] };
}

export const storedBoards = memoize(
  readStoredBoards,
  (target) => `${target.problem} ${layoutFor(target).isSilentOnUnreachable}`,
);
