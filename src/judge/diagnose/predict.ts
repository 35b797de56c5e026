// Predicts a faulty program's answer by simulating its search, which may be a BFS, a DFS, a greedy search or DP.
import { UNREACHABLE, fewestMoves } from '../../core/bfs';
import { type Board, FIRST_CELL } from '../../core/board';
import { USUAL_SIDE, hasRing } from '../boards/traits';
import { Game, type RouteStep, firstStep, misread } from './game';
import type { MistakeModel } from './mistakeModel';

/** Simulates one kind of search. Returns the last step of its route, or undefined if it finds no route. */
type SearchModel = (game: Game, model: MistakeModel) => RouteStep | undefined;

// Every `worklist` search reuses the two tables below, since allocating them costs more than a search. A cell has up to
// two entries, since some models mark arriving by a roll and by a jump separately.
const STATES = 2 * (USUAL_SIDE ** 2 + 1);
const visited = new Uint8Array(STATES);
const queued = new Uint8Array(STATES);

/** A search with a queue or a stack. It expands each cell only once, since doing so again would reach nothing new. */
const worklist: SearchModel = (game, model) => {
  const { search, visited: admits, visitedByArrival, earlyExit, goalTestedWhenQueued } = model;
  const { goal, ends } = game;
  visited.fill(0);
  queued.fill(0);
  const start = model.jumpsFromStart ? ends[FIRST_CELL] : FIRST_CELL;
  const pending = [firstStep(start)];
  visited[FIRST_CELL] = queued[start] = 1;
  // With a queue and no `earlyExit`, the answer is settled once the goal is queued, so the search can stop there.
  const endsOnceGoalIsQueued = search !== 'stack' && earlyExit === undefined;
  let won: RouteStep | undefined;

  const offer = (from: RouteStep, landed: number, end: number): void => {
    if (goalTestedWhenQueued && end === goal) won ??= game.advance(from, landed, end);
    const layer = visitedByArrival && end !== landed ? goal + 1 : 0;
    if ((admits && !admits(visited, landed + layer, end + layer)) || queued[end + layer]) return;
    queued[end + layer] = 1;
    pending.push(game.advance(from, landed, end));
    if (end === goal && endsOnceGoalIsQueued) won ??= pending.at(-1);
  };
  for (let head = 0; !won;) {
    const step = search === 'stack' ? pending.pop() : pending[head++];
    if (!step || step.cell === goal) return step;
    if (earlyExit !== undefined && ends[step.cell] === goal) {
      return { cell: goal, landed: step.cell, count: step.count + earlyExit, previous: step };
    }
    game.forEachMove(step, offer);
  }
  return won;
};

/** Queues the cell that a roll lands on, and takes its jump only when that cell comes off the queue. */
const jumpAtDequeue: SearchModel = (game, model) => {
  const { visitedByArrival, restsOnArrival = visitedByArrival, snakesAtOnce, recount, relaxes, jumpCost = 0 } = model;
  const { goal, ends } = game;
  const queue = [{ step: firstStep(), end: FIRST_CELL }];
  const queued = new Map([[FIRST_CELL, queue[0].step]]);
  const enqueue = (step: RouteStep, end: number): RouteStep | undefined => {
    const key = visitedByArrival && end !== step.cell ? -step.cell : step.cell;
    const earlier = queued.get(key);
    if (earlier && !(relaxes && step.count < earlier.count)) return earlier;
    queued.set(key, step);
    queue.push({ step, end });
    return undefined;
  };
  const offer = (from: RouteStep, landed: number, end: number): void => {
    enqueue(game.advance(from, landed, snakesAtOnce && end < landed ? end : landed), end);
  };

  for (const { step: entry, end } of queue) {
    const step = relaxes === 'table' ? (queued.get(entry.cell) ?? entry) : entry;
    if (step.cell === goal) return step;
    if (end !== step.cell) {
      const count = step.count + jumpCost;
      const earlier = enqueue({ ...step, cell: end, count }, restsOnArrival ? end : ends[end]);
      if (earlier && (recount === 'always' || (recount && count < earlier.count))) earlier.count = count;
      if (!game.mayStay(step.cell)) continue;
    }
    if (step.cell >= FIRST_CELL) game.forEachMove(step, offer);
  }
  return undefined;
};

const greedy: SearchModel = (game, { greed }) => {
  const seen = new Set<number>();
  const worth = ({ cell, landed }: RouteStep): number => {
    if (greed === 'first-jump' && landed === game.goal) return Infinity;
    if (greed === 'first-jump' && cell !== landed) return 2 * game.goal - landed;
    if (greed === 'first-ladder' && cell > landed) return 2 * game.goal - landed;
    return greed === 'best-ladder' && (cell > landed || cell === game.goal) ? cell + game.goal : cell;
  };
  let step: RouteStep | undefined = firstStep();
  while (step && step.cell !== game.goal) {
    if (seen.has(step.cell)) return undefined;
    seen.add(step.cell);
    let best: RouteStep | undefined;
    game.forEachMove(step, (from, landed, end) => {
      if (greed === 'furthest-unvisited' && seen.has(end)) return;
      const next = game.advance(from, landed, end);
      if (!best || worth(next) > worth(best)) best = next;
    });
    step = best;
  }
  return step;
};

/** Dynamic programming over the cells in rising order, a fixed number of times. */
const sweeps: SearchModel = (game, { sweeps: passes = 1 }) => {
  const best = new Array<RouteStep | undefined>(game.goal + 1).fill(undefined);
  best[FIRST_CELL] = firstStep();
  const relax = (from: RouteStep, landed: number, end: number): void => {
    const known = best[end]?.count ?? Infinity;
    const next = from.count + 1 < known && game.advance(from, landed, end);
    if (next && next.count < known) best[end] = next;
  };
  for (let pass = 0; pass < passes; pass++) {
    for (const step of best) if (step && step.cell !== game.goal) game.forEachMove(step, relax);
  }
  return best[game.goal];
};

/** Memoised recursion that treats a cell still on the call stack as a dead end. */
const memo: SearchModel = (game) => {
  const best = new Map<number, { left: number; landed?: number; end?: number }>([[game.goal, { left: 0 }]]);
  const movesLeft = (cell: number): number => {
    let choice = best.get(cell);
    if (choice) return choice.left;
    best.set(cell, (choice = { left: Infinity }));
    game.forEachMove(firstStep(cell), (_, landed, end) => {
      const left = 1 + movesLeft(end);
      if (!choice || left < choice.left) choice = { left, landed, end };
    });
    best.set(cell, choice);
    return choice.left;
  };
  if (movesLeft(FIRST_CELL) === Infinity) return undefined;
  for (let step = firstStep(); ;) {
    const { landed, end } = best.get(step.cell) ?? {};
    if (landed === undefined || end === undefined) return step;
    step = game.advance(step, landed, end);
  }
};

const SEARCHES: Readonly<Record<NonNullable<MistakeModel['search']>, SearchModel>> = {
  queue: worklist,
  stack: worklist,
  'jump-at-dequeue': jumpAtDequeue,
  greedy,
  sweeps,
  memo,
};

/** Simulates the model's search. Returns the last step of its route, or undefined if it finds no route. */
export function finalStep(game: Game, model: MistakeModel): RouteStep | undefined {
  return SEARCHES[model.search ?? 'queue'](game, model);
}

/** A program that follows chained jumps may hang or stop anywhere on a cycle of jumps, so its answer is unknown. */
function isBeyondModel(board: Board, model: MistakeModel): boolean {
  return model.chains === 'all' && hasRing(misread(board, model) ?? board);
}

/**
 * The answer of a program with this mistake. Undefined if the program finds no route or may hang, since what a real
 * program does in those cases cannot be predicted.
 */
export function predict(board: Board, model: MistakeModel): number | undefined {
  const step = isBeyondModel(board, model) ? undefined : finalStep(new Game(board, model), model);
  return step && step.count + (model.countOffset ?? 0);
}

/**
 * Whether a program with this mistake gives a wrong answer on the board. Finding no route counts as answering -1.
 * A board on which the program may hang gives false.
 */
export function exposes(board: Board, model: MistakeModel): boolean {
  return (predict(board, model) ?? UNREACHABLE) !== fewestMoves(board) && !isBeyondModel(board, model);
}
