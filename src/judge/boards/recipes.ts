// A recipe says how to generate a board. This file makes boards from recipes, and holds the widely used recipes.
import { type Board, DIE_FACES } from '../../core/board';
import { PROBLEMS } from '../../core/problems';
import { type Target, isLegalFor } from '../../core/target';
import { modelOf } from '../diagnose/catalogue';
import type { MistakeModel } from '../diagnose/mistakeModel';
import { exposes } from '../diagnose/predict';
import { Draft } from './draft';
import type { Feature } from './features';
import type { Random } from './random';
import { chains, funnels, hops, pad, scatter, tangle } from './shapes';
import { hasRing, isUnreachable } from './traits';

export interface Recipe {
  /** The side lengths to pick from. A length that the problem forbids is replaced by the nearest allowed one. */
  readonly sides: readonly number[];
  readonly draw: (draft: Draft) => void;
  /** Boards are generated until one passes this test, up to `ATTEMPTS` times. */
  readonly wanted?: (board: Board) => boolean;
  readonly needs?: Feature;
}

/** After this many attempts, a recipe's `wanted` test is ignored, so that an unlucky seed cannot stall a check. */
const ATTEMPTS = 4000;

/** Generates a board from the recipe. The board is always one that the online judge could give the solution. */
export function drawBoard(target: Target, { sides, draw, wanted }: Recipe, random: Random): Board {
  for (let attempt = 0; ; attempt++) {
    const draft = new Draft(PROBLEMS[target.problem], random.pick(sides), random);
    // If the recipe keeps giving illegal boards, stop applying it: a board with only the required jumps is legal.
    if (attempt <= 2 * ATTEMPTS) draw(draft);
    const board = draft.finish();
    if ((attempt >= ATTEMPTS || !wanted || wanted(board)) && isLegalFor(target, board)) return board;
  }
}

export function drawBoards(target: Target, recipes: readonly Recipe[], random: Random): Board[] {
  return recipes.map((recipe) => drawBoard(target, recipe, random));
}

export const MODEST_SIDES = [5, 6, 7, 8];

/** Whether the goal is reachable and no jumps form a cycle. Other boards can send a program into an endless loop. */
export function isOrdinary(board: Board): boolean {
  return !isUnreachable(board) && !hasRing(board);
}

/**
 * Returns a test for whether each of these mistakes gives a wrong answer on a board. The board must also pass
 * `isOrdinary`. A mistake can be given by its id in `catalogue.ts`, such as 'greedy'.
 */
export function trapFor(...models: (string | MistakeModel)[]): (board: Board) => boolean {
  const all = models.map((model) => (typeof model === 'string' ? modelOf(model) : model));
  return (board) => all.every((model) => exposes(board, model)) && isOrdinary(board);
}

export function empty(side: number): Recipe {
  return { sides: [side], draw: () => undefined };
}

/** A recipe for a board with no jumps except those that the problem demands, placed where they change no answer. */
export function plain(side: number): Recipe {
  return { sides: [side], draw: pad };
}

/** A recipe for a similar and about equally hard board: one jump is moved a little, and one jump is added. */
export function variedFrom({ columns, jumps }: Board): Recipe {
  const draw = (draft: Draft): void => {
    const { random } = draft;
    const moved = random.pick(jumps);
    draft.add(moved.from + random.between(-2, 2), moved.to + random.between(-DIE_FACES, DIE_FACES));
    tangle(draft.addAll(jumps.filter((jump) => jump !== moved)), 1);
  };
  return { sides: [columns], draw };
}

function chainsAmongHops(draft: Draft): void {
  chains(draft, draft.random.between(1, 2));
  hops(draft, draft.random.between(draft.side, draft.goal / 2));
}

const MOSTLY_SMALL = [2, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 10];
const LARGE = [11, 12, 13, 14, 15, 16, 17, 18, 19, 20];

/** Random boards use these recipes in rotation: interacting jumps, scattered jumps, short jumps and dense loops. */
export const RANDOM_RECIPES: readonly Recipe[] = [
  { sides: MOSTLY_SMALL, draw: (draft) => tangle(draft, draft.random.between(2, 5)) },
  { sides: MOSTLY_SMALL, draw: (draft) => scatter(draft, draft.random.between(1, draft.goal / 3)) },
  { sides: MOSTLY_SMALL, draw: (draft) => tangle(draft, draft.random.between(4, 20)) },
  { sides: MOSTLY_SMALL, draw: (draft) => scatter(draft, draft.random.between(1, 2 * draft.goal)) },
  { sides: MODEST_SIDES, draw: (draft) => tangle(draft, draft.random.between(3, 8)) },
  { sides: [6, 7, 8, 9, 10], draw: chainsAmongHops, needs: 'chains' },
  { sides: MOSTLY_SMALL, draw: (draft) => hops(draft, draft.random.between(draft.side, draft.goal)) },
  { sides: [3, 4, 5, 6], draw: (draft) => funnels(draft, draft.random.between(2, 5)), needs: 'chains' },
  { sides: LARGE, draw: (draft) => scatter(draft, draft.random.between(1, draft.goal / 3)) },
];
