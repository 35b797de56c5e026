// The breadth-first search that computes the right answer for a board, and the text that reports it ("4 moves").
import { type Board, DIE_FACES, FIRST_CELL, lastCell } from './board';
import { type Message, message } from './message';

/** Used as the number of moves to a cell, such as the goal, that cannot be reached. */
export const UNREACHABLE = -1;

/**
 * One move. Example: `from` cell 1, a `roll` of 2 has `landed` on 3, whose ladder leads `to` 22. Without a jump, `to`
 * equals `landed`.
 */
export interface Move {
  readonly from: number;
  readonly roll: number;
  readonly landed: number;
  readonly to: number;
}

export interface ShortestPaths {
  readonly moves: number;
  /** One best route to the goal; empty when there is none. */
  readonly route: readonly Move[];
  /** The fewest moves to stop on each cell. Landing on a jump's start does not count, as the player is carried on. */
  readonly distances: Int32Array;
  /** One best route to `cell`. Empty for the first cell and for an unreachable one. */
  routeTo(cell: number): Move[];
}

/** One step of the BFS: the dequeued cell and its rolls. A roll is not `queued` if it ends on a visited cell. */
interface Expansion {
  readonly cell: number;
  readonly distance: number;
  readonly rolls: readonly (Move & { readonly queued: boolean })[];
}

/** The search's working memory. */
interface Tables {
  /** For each cell, how far its jump moves the player: positive for a ladder, negative for a snake, else 0. */
  readonly shifts: Int32Array;
  readonly distances: Int32Array;
  readonly queue: Int32Array;
  /** `queue[i]` was reached from `queue[previous[i]]`. This is quicker than a table indexed by cell. */
  readonly previous: Int32Array;
}

function createTables(cells: number): Tables {
  const size = cells + 1;
  const memory = new Int32Array(4 * size);
  const table = (index: number): Int32Array => memory.subarray(index * size, (index + 1) * size);
  return { shifts: table(0), distances: table(1), queue: table(2), previous: table(3) };
}

/** Fills the tables until `stopAt` is reached or the queue runs out. Returns how many cells were queued. */
function search(board: Board, { shifts, distances, previous, queue }: Tables, stopAt?: number): number {
  const goal = lastCell(board);
  shifts.fill(0, 0, goal + 1);
  distances.fill(UNREACHABLE, 0, goal + 1);
  for (const { from, to } of board.jumps) shifts[from] = to - from;

  distances[FIRST_CELL] = 0;
  queue[0] = FIRST_CELL;
  let queued = 1;
  let before = 0;
  let furthest = 0;
  for (let head = 0; head < queued; head++) {
    const cell = queue[head];
    const distance = distances[cell] + 1;
    // Skip landings that the previous cell tried. Cell 10 tries 11 to 16, so if cell 11 is next, it need only try 17.
    const nearest = (cell > before ? Math.max(cell, furthest) : cell) + 1;
    before = cell;
    furthest = Math.min(cell + DIE_FACES, goal);
    for (let landed = nearest; landed <= furthest; landed++) {
      const end = landed + shifts[landed];
      if (distances[end] !== UNREACHABLE) continue;
      distances[end] = distance;
      previous[queued] = head;
      queue[queued++] = end;
      if (end === stopAt) return queued;
    }
  }
  return queued;
}

function traceRoute({ shifts, distances, queue, previous }: Tables, cell: number): Move[] {
  const route: Move[] = [];
  for (let place = distances[cell] > 0 ? queue.indexOf(cell) : 0; place > 0; place = previous[place]) {
    const from = queue[previous[place]];
    const to = queue[place];
    let landed = from + 1;
    while (landed + shifts[landed] !== to) landed++;
    route.push({ from, roll: landed - from, landed, to });
  }
  return route.reverse();
}

export function solve(board: Board): ShortestPaths {
  const goal = lastCell(board);
  const tables = createTables(goal);
  search(board, tables);
  const routeTo = (cell: number): Move[] => traceRoute(tables, cell);
  return { moves: tables.distances[goal], route: routeTo(goal), distances: tables.distances, routeTo };
}

/** `fewestMoves` reuses its tables for boards of up to this many cells, where allocating costs more than searching. */
const SHARED_CELLS = 20 * 20;
const sharedTables = createTables(SHARED_CELLS);

/** Only the number of moves, without the route. It is quicker than `solve`, for callers with thousands of boards. */
export function fewestMoves(board: Board): number {
  const goal = lastCell(board);
  const tables = goal <= SHARED_CELLS ? sharedTables : createTables(goal);
  search(board, tables, goal);
  return tables.distances[goal];
}

/** Each cell that the BFS dequeues, with its rolls, for the grid to replay. It does not stop at the goal. */
export function expansions(board: Board): Expansion[] {
  const goal = lastCell(board);
  const tables = createTables(goal);
  const queued = search(board, tables);
  let tail = 1;
  return Array.from(tables.queue.subarray(0, queued), (from) => ({
    cell: from,
    distance: tables.distances[from],
    rolls: Array.from({ length: Math.min(DIE_FACES, goal - from) }, (_, index) => {
      const landed = from + index + 1;
      const to = landed + tables.shifts[landed];
      // Rolls come here in the order that `search` tried them, so a roll found a new cell if it ends on `queue[tail]`.
      const isNew = tables.queue[tail] === to;
      if (isNew) tail++;
      return { from, roll: index + 1, landed, to, queued: isNew };
    }),
  }));
}

export function describeAnswer(moves: number): Message {
  if (moves === UNREACHABLE) return message('Unreachable (-1)');
  return moves === 1 ? message('1 move') : message('{0} moves', moves);
}

/** The fewest moves to reach `cell`. Landing on a jump's start counts as reaching it, unlike in `distances`. */
export function movesToReach({ distances }: ShortestPaths, cell: number): number {
  const before = Array.from(distances.subarray(Math.max(FIRST_CELL, cell - DIE_FACES), cell));
  const ways = [distances[cell], ...before.map((moves) => (moves === UNREACHABLE ? moves : moves + 1))];
  const possible = ways.filter((moves) => moves !== UNREACHABLE);
  return possible.length > 0 ? Math.min(...possible) : UNREACHABLE;
}

export function describeDistance(moves: number): Message {
  if (moves === UNREACHABLE) return message('It cannot be reached from the start.');
  return moves === 1 ? message('1 move from the start.') : message('{0} moves from the start.', moves);
}
