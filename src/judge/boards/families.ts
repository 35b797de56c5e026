// Families of boards. Each is designed to expose a kind of fault that plain random boards rarely show.
import { type Board, DIE_FACES, FIRST_CELL, type Jump, cellAt, isLadder, isSnake } from '../../core/board';
import { type Message, message } from '../../core/message';
import { modelOf } from '../diagnose/catalogue';
import { exposes } from '../diagnose/predict';
import type { Draft } from './draft';
import type { Feature } from './features';
import { MODEST_SIDES, type Recipe, empty, isOrdinary, trapFor } from './recipes';
import { hasRing, isUnreachable, jumpMatters } from './traits';
import * as shapes from './shapes';

export interface Family {
  readonly id: string;
  readonly title: Message;
  /** Each recipe gives one board. */
  readonly recipes: readonly Recipe[];
  readonly needs?: Feature;
  /**
   * A faulty program may time out on these boards. So they run after the other families, and are not used to name a
   * mistake.
   */
  readonly punishing?: true;
}

function tangled(jumps: number, wanted: Recipe['wanted'], sides = MODEST_SIDES): Recipe {
  return { sides, draw: (draft) => shapes.tangle(draft, jumps), wanted };
}

function needingSnakes(snakes: number, sides: number[]): Recipe {
  return {
    sides,
    draw: (draft) => shapes.detour(draft, snakes),
    wanted: trapFor({ search: 'sweeps', sweeps: snakes }),
  };
}

function needingOneOfThreeSnakes(decoys: 'shorter' | 'longer'): Recipe {
  const wanted = (board: Board): boolean => board.jumps.filter(isSnake).length === 3 && trapFor('forward-dp')(board);
  return { sides: [9, 10], draw: (draft) => shapes.snakeAmongDecoys(draft, decoys), wanted };
}

/** A recipe for a board whose answer would change without the jump that `first` returns. */
function hingingOn(sides: number[], first: (draft: Draft) => Jump): Recipe {
  return {
    sides,
    draw: (draft) => shapes.tangle(draft.addAll([first(draft)]), draft.random.between(0, 2)),
    wanted: (board) => jumpMatters(board, 0) && isOrdinary(board),
  };
}

/** A recipe for a board that is full of jumps, whose answer depends on its first (or last) ladder or snake. */
function fullList(isOfKind: (jump: Jump) => boolean, find: 'findIndex' | 'findLastIndex'): Recipe {
  return { sides: MODEST_SIDES, draw: shapes.fill, wanted: (board) => jumpMatters(board, board.jumps[find](isOfKind)) };
}

function walled(length: number, sides: number[], jumps: number, wanted: Recipe['wanted']): Recipe {
  const draw = (draft: Draft): void => {
    shapes.wall(draft, draft.random.between(FIRST_CELL + 1, draft.goal - length), length);
    shapes.tangle(draft, jumps);
  };
  return { sides, draw, wanted };
}

function runsOfShortSnakes(side: number, length: number, runs: number): Recipe {
  const draw = (draft: Draft): void => {
    const first = length + draft.random.between(2, 5);
    for (let run = 0; run < runs; run++) shapes.shortSnakes(draft, first + run * (2 * length + 2), length);
  };
  return { sides: [side], draw };
}

export const FAMILIES: readonly Family[] = [
  {
    id: 'empty',
    title: message('Small empty boards'),
    recipes: [2, 3, 5, 6].map(empty),
    needs: 'any-side',
  },
  {
    id: 'odd-and-even',
    title: message('Odd and even sides'),
    recipes: [
      tangled(1, trapFor('rows-from-top', 'parity-from-top', 'no-zigzag', 'zigzag-flipped'), [4, 6]),
      tangled(1, trapFor('rows-from-top', 'no-zigzag', 'zigzag-flipped'), [5, 7]),
    ],
    needs: 'matrix',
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
      { sides: MODEST_SIDES, draw: shapes.ladderInTheWay, wanted: trapFor({ mayStayOn: 'ladders' }) },
      tangled(2, trapFor('greedy', 'ladder-forced')),
    ],
  },
  {
    id: 'snakes-needed',
    title: message('Snakes that lead back to a ladder'),
    recipes: [
      needingSnakes(1, [6, 7]),
      needingSnakes(1, [8, 9]),
      needingOneOfThreeSnakes('shorter'),
      needingOneOfThreeSnakes('longer'),
      needingSnakes(2, [8, 9]),
      needingSnakes(3, [10, 11]),
      needingSnakes(4, [11, 12]),
      { sides: MODEST_SIDES, draw: shapes.loopThroughLadder, wanted: trapFor('dfs-memo-cycle') },
      { ...needingSnakes(1, MODEST_SIDES), wanted: trapFor({ search: 'memo', highRollsFirst: true }) },
    ],
  },
  {
    id: 'snake-behind-wall',
    title: message('A ladder that only a snake leads to'),
    recipes: [{ sides: [6], draw: shapes.snakeBehindWall, wanted: trapFor('snake-dead-end', 'forward-dp') }],
    needs: 'few-cells',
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
      { sides: MODEST_SIDES, draw: shapes.snakeOntoSnake, wanted: trapFor('visited-check-post-mark-pre') },
      tangled(2, trapFor('early-exit-on-jump-to-goal'), [2, 3]),
      tangled(2, trapFor({ earlyExit: 1, goalTestedWhenQueued: true })),
    ],
    needs: 'chains',
  },
  {
    id: 'extremes',
    title: message('Jumps at the ends of the board'),
    recipes: [
      hingingOn([3, 4], (draft) => ({ from: FIRST_CELL + 1, to: draft.highestEnd })),
      hingingOn(MODEST_SIDES, (draft) => ({ from: draft.goal - DIE_FACES, to: draft.lowestEnd })),
      hingingOn([5, 7], (draft) => ({ from: cellAt(draft.size, 0, 0), to: draft.anyCell() })),
      {
        sides: MODEST_SIDES,
        draw: (draft) => shapes.tangle(draft.addAll([{ from: draft.goal - 1, to: draft.lowestEnd }]), 2),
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
        draw: shapes.ladderOverWall,
        wanted: (board) => board.jumps.length > DIE_FACES && isOrdinary(board),
      },
      {
        sides: [4, 5, 6],
        draw: (draft) => shapes.wall(draft, draft.goal - DIE_FACES + 1, DIE_FACES - 1),
        wanted: isOrdinary,
      },
    ],
  },
  {
    id: 'full-lists',
    title: message('The first and last pair of a full list'),
    recipes: [isLadder, isSnake].flatMap((kind) => [fullList(kind, 'findLastIndex'), fullList(kind, 'findIndex')]),
    needs: 'lists',
  },
  {
    id: 'unreachable',
    title: message('Unreachable goals'),
    recipes: [
      walled(DIE_FACES, [3], 0, (board) => isUnreachable(board) && !hasRing(board)),
      walled(DIE_FACES, [5, 6], 2, (board) => isUnreachable(board) && !hasRing(board)),
    ],
    needs: 'unreachable-goal',
    punishing: true,
  },
  {
    id: 'loops',
    title: message('Loops with no way out'),
    recipes: [1, 2, 2, 3].map((moves) => ({ sides: [6], draw: (draft) => shapes.closedLoop(draft, moves) })),
    needs: 'unreachable-goal',
    punishing: true,
  },
  {
    id: 'rings',
    title: message('Jumps that lead back to themselves'),
    recipes: [
      { sides: [5], draw: (draft) => shapes.ring(draft, 1), wanted: hasRing },
      {
        sides: [5],
        draw: (draft) => shapes.ring(draft, 1),
        wanted: (board) => exposes(board, { snakes: 'dead-end-even-in-place' }),
      },
      { sides: [4, 5], draw: (draft) => shapes.ring(draft, 2), wanted: hasRing },
    ],
    needs: 'chains',
    punishing: true,
  },
  {
    id: 'largest',
    title: message('The largest boards, empty and full'),
    recipes: [
      hingingOn([20], (draft) => ({ from: draft.rollFrom(FIRST_CELL), to: draft.goal })),
      empty(20),
      empty(19),
      { sides: [19], draw: (draft) => shapes.scatter(draft, draft.side) },
      { sides: [20], draw: shapes.fill },
    ],
    needs: 'any-side',
    punishing: true,
  },
  {
    id: 'short-snakes',
    title: message('Runs of short snakes'),
    recipes: [runsOfShortSnakes(20, 3, 1), runsOfShortSnakes(20, DIE_FACES - 1, 3)],
    punishing: true,
  },
  {
    // stored.json also has long routes, but a failure on this board can be shrunk to a simpler counterexample.
    id: 'longest',
    title: message('The longest routes'),
    recipes: [{ sides: [20], draw: shapes.crawl }],
    needs: 'chains',
    punishing: true,
  },
  {
    id: 'cut-off',
    title: message('Cells that no route reaches'),
    recipes: [{ sides: [10], draw: shapes.ladderBehindWall }],
    punishing: true,
  },
];

/** Huge boards expose arrays that are too small, and searches that take quadratic time. */
export const HUGE_FAMILY: Family = {
  id: 'huge',
  title: message('Boards of the largest side'),
  recipes: [
    { sides: [Infinity], draw: (draft) => shapes.hops(draft, draft.goal / 20) },
    { sides: [Infinity], draw: (draft) => shapes.scatter(draft, draft.goal / 20) },
    { sides: [Infinity], draw: shapes.crawl, needs: 'chains' },
    { sides: [Infinity], draw: shapes.fill, needs: 'chains' },
  ],
  needs: 'huge',
  punishing: true,
};
