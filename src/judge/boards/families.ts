// Boards designed by what an answer depends on. Plain random boards rarely have these properties.
import { fewestMoves } from '../../core/bfs';
import { type Board, DIE_FACES, FIRST_CELL, type Jump, isLadder, isSnake } from '../../core/board';
import { type Message, message } from '../../core/message';
import { cellAt } from '../../core/numbering';
import type { JudgedProblemId } from '../../core/problems';
import { modelOf } from '../diagnose/catalogue';
import type { MistakeModel } from '../diagnose/mistakeModel';
import { exposes } from '../diagnose/predict';
import type { Draft } from './draft';
import type { Recipe } from './recipe';
import {
  detour,
  fill,
  ladderInTheWay,
  loopThroughLadder,
  ring,
  scatter,
  shortSnakes,
  snakeOntoSnake,
  tangle,
  wall,
} from './shapes';
import { hasRing, isUnreachable, jumpMatters, tiedRoutes } from './traits';

export interface Family {
  readonly id: string;
  readonly title: Message;
  /** One for each board. */
  readonly recipes: readonly Recipe[];
  readonly onlyFor?: JudgedProblemId;
  /** Its boards can make a faulty program run for very long, so they come last and are not run to name a mistake. */
  readonly punishing?: true;
}

const SMALL = [5, 6, 7, 8];

const isOrdinary = (board: Board): boolean => !isUnreachable(board) && !hasRing(board);

/** An ordinary board on which each of these models, or the first model of each of these mistakes, goes wrong. */
function trapFor(...models: (string | MistakeModel)[]): (board: Board) => boolean {
  const all = models.map((model) => (typeof model === 'string' ? modelOf(model) : model));
  return (board) => all.every((habits) => exposes(board, habits)) && isOrdinary(board);
}

function tangled(jumps: number, wanted: Recipe['wanted'], sides = SMALL): Recipe {
  return { sides, draw: (draft) => tangle(draft, jumps), wanted };
}

function empty(side: number): Recipe {
  return { sides: [side], draw: () => undefined };
}

function needingSnakes(snakes: number, sides: number[]): Recipe {
  return { sides, draw: (draft) => detour(draft, snakes), wanted: trapFor({ search: 'sweeps', sweeps: snakes }) };
}

/** A board whose answer depends on the jump that `first` gives. */
function hingingOn(sides: number[], first: (draft: Draft) => Jump): Recipe {
  return {
    sides,
    draw: (draft) => tangle(draft.addAll([first(draft)]), draft.random.between(0, 2)),
    wanted: (board) => jumpMatters(board, 0) && isOrdinary(board),
  };
}

/** A full list whose answer depends on its first or last pair of a kind. */
function fullList(isOfKind: (jump: Jump) => boolean, find: 'findIndex' | 'findLastIndex'): Recipe {
  return { sides: SMALL, draw: fill, wanted: (board) => jumpMatters(board, board.jumps[find](isOfKind)) };
}

function walled(length: number, sides: number[], jumps: number, wanted: Recipe['wanted']): Recipe {
  const draw = (draft: Draft): void => {
    wall(draft, draft.random.between(FIRST_CELL + 1, draft.goal - length), length);
    tangle(draft, jumps);
  };
  return { sides, draw, wanted };
}

/** Every roll but a 6 leads back to where it came from, or behind. */
function crawl(draft: Draft): void {
  for (let cell = FIRST_CELL + 1; cell < draft.goal; cell++)
    draft.add(cell, Math.max(FIRST_CELL, cell - DIE_FACES + 1));
}

function runsOfShortSnakes(side: number, length: number, runs: number): Recipe {
  const draw = (draft: Draft): void => {
    const first = length + draft.random.between(2, 5);
    for (let run = 0; run < runs; run++) shortSnakes(draft, first + run * (2 * length + 2), length);
  };
  return { sides: [side], draw };
}

const FAMILIES: readonly Family[] = [
  {
    id: 'empty',
    title: message('Small empty boards'),
    recipes: [2, 3, 5, 6].map(empty),
    onlyFor: 'leetcode',
  },
  {
    id: 'odd-and-even',
    title: message('Odd and even sides'),
    recipes: [
      tangled(1, trapFor('rows-from-top', 'parity-from-top', 'no-zigzag', 'zigzag-flipped'), [4, 6]),
      tangled(1, trapFor('rows-from-top', 'no-zigzag', 'zigzag-flipped'), [5, 7]),
    ],
    onlyFor: 'leetcode',
  },
  {
    id: 'ladders',
    title: message('Routes up ladders'),
    recipes: [
      tangled(1, trapFor('jump-costs-roll', 'die-1-to-5', 'die-1-to-7')),
      tangled(1, trapFor('stack-not-queue')),
      tangled(2, trapFor('no-jump-after-jump', 'no-landing-on-jump-after-jump')),
    ],
  },
  {
    id: 'avoid',
    title: message('A jump that must be avoided'),
    recipes: [
      tangled(2, trapFor('snake-ignored', 'optional-jump')),
      { sides: SMALL, draw: ladderInTheWay, wanted: trapFor({ mayStayOn: 'ladders' }) },
      tangled(2, trapFor('greedy', 'ladder-forced')),
    ],
  },
  {
    id: 'snakes-needed',
    title: message('Snakes that lead back to a ladder'),
    recipes: [
      needingSnakes(1, [6, 7]),
      needingSnakes(1, [8, 9]),
      needingSnakes(2, [8, 9]),
      needingSnakes(3, [10, 11]),
      needingSnakes(4, [11, 12]),
      { sides: SMALL, draw: loopThroughLadder, wanted: trapFor('dfs-memo-cycle') },
      { ...needingSnakes(1, SMALL), wanted: trapFor({ search: 'memo', highRollsFirst: true }) },
    ],
  },
  {
    id: 'close-races',
    title: message('Routes that nearly tie'),
    recipes: [
      tangled(2, trapFor({ ...modelOf('jump-requeued-at-back'), visitedByArrival: true })),
      tangled(3, trapFor('jump-requeued-at-back', { ...modelOf('jump-requeued-at-back'), recount: 'when-lower' })),
      tangled(2, trapFor({ ...modelOf('jump-requeued-at-back'), recount: 'always' })),
      { ...needingSnakes(3, [8, 9]), wanted: trapFor({ ...modelOf('jump-requeued-at-back'), relaxes: 'table' }) },
    ],
  },
  {
    id: 'chains',
    title: message('A jump that ends on another'),
    recipes: [
      tangled(2, trapFor('chained-jumps', 'die-0-to-6')),
      tangled(2, trapFor('chain-ladder-then-snake')),
      tangled(2, trapFor('visited-shared', 'visited-check-pre-mark-post')),
      tangled(2, trapFor({ ...modelOf('visited-shared'), goalTestedWhenQueued: true })),
      { sides: SMALL, draw: snakeOntoSnake, wanted: trapFor('visited-check-post-mark-pre') },
      tangled(2, trapFor('early-exit-on-jump-to-goal'), [2, 3]),
      tangled(2, trapFor({ earlyExit: 1, goalTestedWhenQueued: true })),
    ],
    onlyFor: 'leetcode',
  },
  {
    id: 'extremes',
    title: message('Jumps at the ends of the board'),
    recipes: [
      hingingOn([3, 4], (draft) => ({ from: FIRST_CELL + 1, to: draft.highestEnd })),
      hingingOn(SMALL, (draft) => ({ from: draft.goal - DIE_FACES, to: draft.lowestEnd })),
      hingingOn([5, 7], (draft) => ({ from: cellAt(draft.side, 0, 0), to: draft.anyCell() })),
      {
        sides: SMALL,
        draw: (draft) => tangle(draft.addAll([{ from: draft.goal - 1, to: draft.lowestEnd }]), 2),
        wanted: isOrdinary,
      },
    ],
  },
  {
    id: 'walls',
    title: message('Walls of snakes'),
    recipes: [
      walled(DIE_FACES - 1, [4, 5, 6], 0, isOrdinary),
      {
        sides: [4, 5, 6],
        draw(draft) {
          const first = draft.random.between(FIRST_CELL + 2, draft.goal - DIE_FACES);
          draft.add(draft.random.between(FIRST_CELL + 1, first - 1), draft.random.between(first, draft.goal));
          wall(draft, first, DIE_FACES);
        },
        wanted: (board) => board.jumps.length > DIE_FACES && isOrdinary(board),
      },
      { sides: [4, 5, 6], draw: (draft) => wall(draft, draft.goal - DIE_FACES + 1, DIE_FACES - 1), wanted: isOrdinary },
    ],
  },
  {
    id: 'full-lists',
    title: message('The first and last pair of a full list'),
    recipes: [isLadder, isSnake].flatMap((kind) => [fullList(kind, 'findLastIndex'), fullList(kind, 'findIndex')]),
    onlyFor: 'boj',
  },
  {
    id: 'unreachable',
    title: message('Unreachable goals'),
    recipes: [
      walled(DIE_FACES, [3], 0, (board) => isUnreachable(board) && !hasRing(board)),
      walled(DIE_FACES, [5, 6], 2, (board) => isUnreachable(board) && !hasRing(board)),
    ],
    onlyFor: 'leetcode',
    punishing: true,
  },
  {
    id: 'rings',
    title: message('Jumps that lead back to themselves'),
    recipes: [
      { sides: [5], draw: (draft) => ring(draft, 1), wanted: hasRing },
      {
        sides: [5],
        draw: (draft) => ring(draft, 1),
        wanted: (board) => exposes(board, { snakes: 'dead-end-even-in-place' }),
      },
      { sides: [4, 5], draw: (draft) => ring(draft, 2), wanted: hasRing },
    ],
    onlyFor: 'leetcode',
    punishing: true,
  },
  {
    id: 'largest',
    title: message('The largest boards, empty and full'),
    recipes: [
      hingingOn([20], (draft) => ({ from: draft.rollFrom(FIRST_CELL), to: draft.goal })),
      empty(20),
      empty(19),
      { sides: [19], draw: (draft) => scatter(draft, draft.side) },
      { sides: [20], draw: fill },
    ],
    onlyFor: 'leetcode',
    punishing: true,
  },
  {
    id: 'short-snakes',
    title: message('Runs of short snakes'),
    recipes: [runsOfShortSnakes(20, 3, 1), runsOfShortSnakes(20, DIE_FACES - 1, 3)],
    punishing: true,
  },
  {
    id: 'longest',
    title: message('The longest routes'),
    recipes: [
      { sides: [20], draw: crawl },
      { ...runsOfShortSnakes(10, DIE_FACES - 1, 3), score: fewestMoves },
      { ...empty(10), score: tiedRoutes },
    ],
    punishing: true,
  },
];

export function familiesOf(problem: JudgedProblemId): Family[] {
  return FAMILIES.filter(({ onlyFor = problem }) => onlyFor === problem);
}

const MOSTLY_SMALL = [2, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 10];
const LARGE = [11, 12, 13, 14, 15, 16, 17, 18, 19, 20];

/** Random boards are drawn from these in turn: half with jumps that bear on each other, half plain. */
export const RANDOM_RECIPES: readonly Recipe[] = [
  { sides: MOSTLY_SMALL, draw: (draft) => tangle(draft, draft.random.between(2, 5)) },
  { sides: MOSTLY_SMALL, draw: (draft) => scatter(draft, draft.random.between(1, draft.goal / 3)) },
  { sides: MOSTLY_SMALL, draw: (draft) => tangle(draft, draft.random.between(4, 20)) },
  { sides: MOSTLY_SMALL, draw: (draft) => scatter(draft, draft.random.between(1, 2 * draft.goal)) },
  { sides: SMALL, draw: (draft) => tangle(draft, draft.random.between(3, 8)) },
  { sides: LARGE, draw: (draft) => scatter(draft, draft.random.between(1, draft.goal / 3)) },
];
