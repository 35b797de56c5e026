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
  /** The sides to choose from, where the problem leaves a choice. */
  readonly sides: readonly number[];
  readonly draw: (draft: Draft) => void;
  /** Boards are drawn until one has this property. */
  readonly wanted?: (board: Board) => boolean;
  readonly needs?: Feature;
}

/** After this many attempts any legal board will do, so that an unlucky seed cannot stall a check. */
const ATTEMPTS = 4000;

/** Draws a board that the online judge could give the solution. */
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

/** Whether the board has a route and no ring of jumps, so that it invites no endless loop. */
export function isOrdinary(board: Board): boolean {
  return !isUnreachable(board) && !hasRing(board);
}

/**
 * A test for boards on which all these mistakes give a wrong answer, and that `isOrdinary` accepts. A string is a
 * mistake's id in the catalogue, and means that mistake's first model.
 */
export function trapFor(...models: (string | MistakeModel)[]): (board: Board) => boolean {
  const all = models.map((model) => (typeof model === 'string' ? modelOf(model) : model));
  return (board) => all.every((model) => exposes(board, model)) && isOrdinary(board);
}

export function empty(side: number): Recipe {
  return { sides: [side], draw: () => undefined };
}

/** Like `empty`, but any jumps that the problem demands are placed where they do not matter. */
export function plain(side: number): Recipe {
  return { sides: [side], draw: pad };
}

/** A recipe for this board with one jump moved a little and one jump added, so that it stays about as hard. */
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

/** Random boards are drawn from these in turn: tangled jumps, scattered ones, short ones and dense loops. */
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
