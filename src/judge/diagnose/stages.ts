// Finds how much of a solution works. People write one in stages (plain boards, ladders, snakes…), and each stage is
// tested on boards of its own.
import { type Board, DIE_FACES, FIRST_CELL, destinations, isLadder } from '../../core/board';
import { type Message, message } from '../../core/message';
import type { ProblemId } from '../../core/problems';
import type { Target } from '../../core/target';
import type { Draft } from '../boards/draft';
import { type Feature, applicable, hasFeature } from '../boards/features';
import { Random } from '../boards/random';
import { MODEST_SIDES, type Recipe, drawBoard, drawBoards, isOrdinary, plain, trapFor } from '../boards/recipes';
import * as shapes from '../boards/shapes';
import { boardKey, bySize, isHuge, isUnreachable } from '../boards/traits';
import type { Counterexample, StageId, StageResult } from '../report/types';
import { suggestsEndlessLoop } from '../search/budget';
import type { Examiner } from '../search/examiner';
import { endsWithRightAnswer, hitLimit, isFailure } from '../search/trial';
import { findPadding } from './patterns';

interface Stage {
  readonly id: StageId;
  readonly title: Message;
  readonly needs?: Feature;
  readonly recipes: readonly Recipe[];
  /** A fast program is also tested on `RANDOM_BOARDS_A_STAGE` boards made from this recipe. */
  readonly random?: Recipe;
}

/** What a solution must handle to pass this board, judging by its jumps: 'ladders' if it has only ladders, say. */
function stageNeededBy(board: Board): StageId {
  if (board.jumps.length === 0) return 'plain';
  if (isUnreachable(board)) return 'unreachable';
  const ends = destinations(board);
  if (board.jumps.some(({ to }) => ends.has(to))) return 'chains';
  return board.jumps.every(isLadder) ? 'ladders' : 'snakes';
}

/**
 * Adds a few ladders. Most start within one roll of cell 1 or of another ladder's top. No ladder ends on the foot of
 * another.
 */
function ladders(draft: Draft): void {
  const { random, jumps } = draft;
  for (let count = random.between(1, 4); count > 0; count--) {
    const from = random.chance(0.2)
      ? draft.anyCell()
      : draft.rollFrom(random.pick([FIRST_CELL, ...jumps.map(({ to }) => to)]));
    const to = random.chance(0.5) ? draft.rollFrom(from) : random.between(from + 1, draft.goal);
    if (!jumps.some((other) => other.to === from || other.from === to)) draft.add(from, to);
  }
}

/** A recipe for a board of ladders, where no jump ends on another. It has a snake only if the problem demands one. */
function withLadders(trap: Recipe['wanted'], shape = ladders): Recipe {
  const draw = (draft: Draft): void => {
    shape(draft);
    shapes.pad(draft);
  };
  const hasNoChain = (board: Board): boolean => stageNeededBy(board) !== 'chains';
  return { sides: MODEST_SIDES, draw, wanted: (board) => hasNoChain(board) && (trap?.(board) ?? true) };
}

function needing(id: StageId, draw: Recipe['draw'], trap = isOrdinary, sides = MODEST_SIDES): Recipe {
  return { sides, draw, wanted: (board) => stageNeededBy(board) === id && trap(board) };
}

/**
 * A board with one ladder, from the cell `foot` to near the goal. The program's answer reveals roughly where the
 * program thinks that the ladder starts.
 */
function oneLadder(side: number, foot: number): Recipe {
  return { sides: [side], draw: (draft) => draft.add(foot, draft.goal - DIE_FACES / 2) };
}

/** This ladder starts on the centre cell, which is in the same place however a program numbers the rows. */
const LADDER_IN_ANY_NUMBERING = oneLadder(9, 41);

/** The highest cell for a test ladder's foot. A higher one makes a long route, on which some searches time out. */
const FARTHEST_FOOT = 26;

function ladderFromEachCell(side: number): Recipe[] {
  const lastUsefulFoot = Math.min(side * side - 10, FARTHEST_FOOT);
  return Array.from({ length: lastUsefulFoot - FIRST_CELL }, (_, index) => oneLadder(side, FIRST_CELL + 1 + index));
}

const fewTangled = (draft: Draft): void => shapes.tangle(draft, draft.random.between(1, 5));

const STAGES: readonly Stage[] = [
  {
    id: 'plain',
    title: message('plain boards'),
    recipes: [2, 3, 4, 5, 6].map(plain),
  },
  { id: 'numbering', title: message('numbering'), needs: 'matrix', recipes: [4, 5, 6, 7].flatMap(ladderFromEachCell) },
  {
    id: 'ladders',
    title: message('ladders'),
    recipes: [
      withLadders(trapFor('ladder-ignored', 'jump-costs-roll', 'stack-not-queue')),
      withLadders(trapFor('no-jump-after-jump', 'no-landing-on-jump-after-jump')),
      withLadders(trapFor('greedy', 'ladder-forced')),
      withLadders(trapFor('jump-requeued-at-back')),
      withLadders(trapFor({ mayStayOn: 'ladders' }), shapes.ladderInTheWay),
      withLadders(undefined, (draft) => {
        draft.add(draft.rollFrom(FIRST_CELL), draft.highestEnd);
      }),
    ],
    random: withLadders(undefined),
  },
  {
    id: 'snakes',
    title: message('snakes'),
    recipes: [
      needing('snakes', fewTangled, trapFor('snake-ignored')),
      needing('snakes', (draft) => shapes.detour(draft, 1), trapFor('snake-dead-end')),
      needing('snakes', (draft) => shapes.detour(draft, 2), trapFor('two-pass-dp'), [8, 9]),
      needing('snakes', shapes.ladderOverWall, (board) => board.jumps.length > DIE_FACES, [5, 6]),
      needing('snakes', shapes.loopThroughLadder, trapFor('dfs-memo-cycle')),
    ],
    random: needing('snakes', fewTangled),
  },
  {
    id: 'chains',
    title: message('chains'),
    needs: 'chains',
    recipes: [
      needing('chains', (draft) => shapes.chains(draft, 1), trapFor('chained-jumps')),
      needing('chains', fewTangled, trapFor('chain-ladder-then-snake')),
      needing('chains', fewTangled, trapFor('visited-shared')),
    ],
    random: needing('chains', fewTangled),
  },
  {
    id: 'unreachable',
    title: message('unreachable goals'),
    needs: 'unreachable-goal',
    recipes: [3, 4, 5].map((side) => {
      const draw = (draft: Draft): void => {
        shapes.wall(draft, draft.goal - DIE_FACES, DIE_FACES);
        shapes.scatter(draft, side - 3);
      };
      return needing('unreachable', draw, isUnreachable, [side]);
    }),
  },
  // This stage needs no boards of its own: it fails only when the counterexample already found is a large board.
  { id: 'large', title: message('large boards'), needs: 'any-side', recipes: [] },
];

/** How far a solution works: all stages before `stage` have passed. `failed` is the stage at fault, if known. */
interface Reached {
  readonly stage: StageId;
  readonly failed?: StageId;
}

interface StageBoard {
  readonly id: StageId;
  readonly board: Board;
}

const LARGE_SIDE = 11;
const RANDOM_BOARDS_A_STAGE = 60;

export function allStages(target: Target, status: StageResult['status']): StageResult[] {
  return applicable(target, STAGES).map(({ id, title }) => ({ id, title, status }));
}

function blame(stage: StageId, isSure: boolean): Reached {
  return { stage, failed: isSure ? stage : undefined };
}

/** The stage to blame for a failure, supposing that the earlier stages pass. */
function stageBlamedBy(problem: ProblemId, failure: Counterexample): Reached {
  const { board, padding = [], actual } = failure;
  if (isHuge(board)) return blame('large', true);
  const jumps = board.jumps.filter((jump) => !padding.includes(jump));
  const stage = stageNeededBy({ ...board, jumps });
  // If the answer is right apart from debug prints before it, no stage is marked as failed.
  if (endsWithRightAnswer(failure)) return blame('plain', false);
  // Some problems require jumps on every board. With no empty board to compare with, we cannot tell whether the jumps
  // caused a crash or a time-out, so no stage is marked as failed.
  if (hasFeature(problem, 'never-empty')) return actual === undefined ? blame('plain', false) : blame(stage, true);
  const isLarge = board.columns >= LARGE_SIDE;
  if (hitLimit(failure) && !suggestsEndlessLoop(board)) return blame('large', isLarge);
  return isLarge && jumps.length <= 1 ? blame('large', true) : blame(stage, !isLarge);
}

function stageBoards(examiner: Examiner, { id, recipes, random }: Stage, seed: number): Board[] {
  const extra = random && examiner.boardsAreCheap ? Array<Recipe>(RANDOM_BOARDS_A_STAGE).fill(random) : [];
  const drawn = drawBoards(examiner.target, [...recipes, ...extra], new Random(seed, id));
  const failures = examiner.seen.filter(isFailure).map(({ board }) => board);
  const failedBefore = failures
    .filter((board) => board.columns < LARGE_SIDE && stageNeededBy(board) === id)
    .sort(bySize);
  return [...new Map([...failedBefore.slice(0, 1), ...drawn].map((board) => [boardKey(board), board])).values()];
}

/**
 * Decides why a program failed the `numbering` stage: it may misnumber the cells, or it may mishandle ladders.
 * The test is a ladder on the centre cell, which has the same number however the rows are numbered. If the program
 * fails that test, ladders are at fault. If it passes, yet answers too low on one of `boards`, it must have seen that
 * board's ladder in the wrong place.
 */
async function numberingOrLadders(examiner: Examiner, boards: readonly Board[], seed: number): Promise<Reached> {
  const centred = drawBoard(examiner.target, LADDER_IN_ANY_NUMBERING, new Random(seed));
  const [control, ...trials] = await examiner.runUntilSlow([centred, ...boards]);
  if (!control) return blame('numbering', false);
  if (isFailure(control)) return { stage: 'numbering', failed: 'ladders' };
  const isTooLow = trials.some(({ actual, expected }) => Number(actual) > 0 && Number(actual) < expected);
  return blame('numbering', isTooLow);
}

async function firstFailingStage(
  examiner: Examiner,
  planned: readonly StageBoard[],
  seed: number,
): Promise<Reached | undefined> {
  const isOutOfTime = examiner.pace.deadline();
  let passes = 0;
  let failure: Counterexample | undefined;
  for await (const { trial } of examiner.run(planned.map(({ board }) => board))) {
    if (isFailure(trial)) failure = trial;
    if (failure || isOutOfTime()) break;
    passes++;
  }
  if (passes === planned.length) return undefined;

  const { id } = planned[passes];
  const again = failure && !hitLimit(failure) ? await examiner.runAfresh(failure.board) : undefined;
  if (!again || !isFailure(again)) return blame(id, false);
  if (id === 'numbering') {
    const boards = planned.filter((other) => other.id === id).map(({ board }) => board);
    return numberingOrLadders(examiner, boards, seed);
  }
  const { failed } = stageBlamedBy(examiner.problem, { ...again, padding: await findPadding(examiner, again) });
  return blame(id, failed === id);
}

/** Finds which stages of a solution work. It tests those before the stage blamed for `failure`, until one fails. */
export async function judgeStages(examiner: Examiner, failure: Counterexample, seed: number): Promise<StageResult[]> {
  const stages = applicable(examiner.target, STAGES);
  const position = ({ stage }: Reached): number => stages.findIndex(({ id }) => id === stage);
  const blamed = stageBlamedBy(examiner.problem, failure);
  const planned = stages
    .slice(0, position(blamed))
    .flatMap((stage) => stageBoards(examiner, stage, seed).map((board) => ({ id: stage.id, board })))
    // A program that hit a limit gets only the small boards, since it would be slow on the larger ones too.
    .filter(({ board }) => !hitLimit(failure) || examiner.slowBoards.isSmall(board));
  const reached = (await firstFailingStage(examiner, planned, seed)) ?? blamed;
  return stages.map(({ id, title }, index) => {
    return { id, title, status: index < position(reached) ? 'passed' : id === reached.failed ? 'failed' : 'not-tried' };
  });
}
