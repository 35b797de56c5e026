// Finds patterns in a program's answers, such as the same output on every board, without guessing at its mistake.
import { fewestMoves } from '../../core/bfs';
import { type Board, DIE_FACES, FIRST_CELL, type Jump, isLadder, isSnake, lastCell } from '../../core/board';
import { PROBLEMS, type ProblemId, isLegal } from '../../core/problems';
import { hasFeature } from '../boards/features';
import { Random } from '../boards/random';
import { type Recipe, drawBoards, empty, isOrdinary } from '../boards/recipes';
import { scatter } from '../boards/shapes';
import { USUAL_SIDE, jumpMatters } from '../boards/traits';
import type { Counterexample, Trial } from '../report/types';
import type { Examiner } from '../search/examiner';
import { isFailure, lastWord } from '../search/trial';

export interface Patterns {
  /** The program's output, if it was the same on every board although the right answers differed. */
  readonly constantOutput?: string;
  /** The side length from which the program fails: 8 if it passed up to 7×7, and failed at every larger side tried. */
  readonly wrongFromSide?: number;
}

const FEWEST_DIFFERENT_ANSWERS = 3;
/** Size is blamed only if no board with a smaller side than this fails. Many mistakes do not show on tiny boards. */
const SMALLEST_TELLING_SIDE = 7;
const BOARDS_WITH_JUMPS_A_SIDE = 3;

function constantOutput(seen: readonly Trial[]): string | undefined {
  return seen.every(({ actual }) => actual === seen[0].actual) ? seen.at(0)?.actual : undefined;
}

function differentAnswers(seen: readonly Trial[]): number {
  return new Set(seen.map(({ expected }) => expected)).size;
}

async function wrongFromSide(examiner: Examiner, random: Random): Promise<number | undefined> {
  const { problem, target, seen } = examiner;
  const smallestFailing = (): number => Math.min(...new Set(seen.filter(isFailure).map(({ board }) => board.columns)));
  if (smallestFailing() < SMALLEST_TELLING_SIDE) return undefined;
  const { min, max } = PROBLEMS[problem].sides;
  const sides = Array.from({ length: Math.min(max, USUAL_SIDE) - min + 1 }, (_, index) => min + index);
  const recipes = sides.flatMap((side) => [
    empty(side),
    ...Array<Recipe>(BOARDS_WITH_JUMPS_A_SIDE).fill({
      sides: [side],
      draw: (draft) => scatter(draft, side),
      wanted: isOrdinary,
    }),
  ]);
  const trials = await examiner.runUntilSlow(drawBoards(target, recipes, random));
  const from = smallestFailing();
  const fails = (side: number): boolean => trials.some((trial) => trial.board.columns === side && isFailure(trial));
  return from >= SMALLEST_TELLING_SIDE && sides.every((side) => side < from || fails(side)) ? from : undefined;
}

/** Finds patterns in the runs so far, and runs a few more boards to confirm them. */
export async function patternsOf(examiner: Examiner, seed: number): Promise<Patterns> {
  const { problem, target, seen } = examiner;
  const random = new Random(seed, 'patterns');
  if (constantOutput(seen) !== undefined && differentAnswers(seen) < FEWEST_DIFFERENT_ANSWERS) {
    await examiner.runUntilSlow([...PROBLEMS[problem].samples, ...drawBoards(target, [5, 6].map(empty), random)]);
  }
  const comparesSides = hasFeature(problem, 'any-side') && examiner.boardsAreCheap;
  return {
    wrongFromSide: comparesSides ? await wrongFromSide(examiner, random) : undefined,
    constantOutput: differentAnswers(seen) >= FEWEST_DIFFERENT_ANSWERS ? constantOutput(seen) : undefined,
  };
}

const FAR = 2 * DIE_FACES;

/**
 * Moves a jump out of the way, to test whether a failure depends on it. The new jump is of the same kind, one cell
 * long, at least `FAR` cells from the old one, and as near the goal as possible.
 * Undefined if no such place keeps the board legal and its answer the same.
 */
function withJumpMoved(problem: ProblemId, board: Board, jump: Jump): Board | undefined {
  // A moved ladder starts on cell 7, 13, 19…, where rolling only sixes lands anyway. So a program that always heads for
  // a ladder needs no extra move to reach it.
  const step = isLadder(jump) ? DIE_FACES : 1;
  const latest = lastCell(board) - 1;
  for (let from = latest - ((latest - FIRST_CELL) % step); from > FIRST_CELL; from -= step) {
    const moved = { from, to: isLadder(jump) ? from + 1 : from - 1 };
    const other = { ...board, jumps: board.jumps.with(board.jumps.indexOf(jump), moved) };
    if (Math.abs(from - jump.from) >= FAR && isLegal(problem, other) && fewestMoves(other) === fewestMoves(board))
      return other;
  }
  return undefined;
}

/**
 * Finds the padding in a counterexample: a lone ladder or snake that is there only because the problem demands one. A
 * jump is padding if moving it changes neither the right answer nor the program's.
 *
 * A program that fails on every snake, say, also fails with the snake moved, so the snake would wrongly count as
 * padding. Nothing is called padding when there is a sign of such a program: it gave no answer, or it found no route on
 * this board but answered differently on another.
 */
export async function findPadding(examiner: Examiner, { board, actual }: Counterexample): Promise<Jump[]> {
  if (!hasFeature(examiner.problem, 'never-empty') || actual === undefined) return [];
  const hasRoute = Number(lastWord(actual)) > 0;
  if (!hasRoute && examiner.seen.some((trial) => trial.actual !== actual)) return [];
  const padding: Jump[] = [];
  // If moving the snake changes nothing, the snake stays moved while the ladder is tested. Otherwise, when either jump
  // is enough to cause the failure, each would seem not to matter, and both would be called padding.
  let current = board;
  for (const jumps of [isSnake, isLadder].map((isOfKind) => board.jumps.filter(isOfKind))) {
    const [jump] = jumps;
    if (jumps.length !== 1 || jumpMatters(current, current.jumps.indexOf(jump))) continue;
    const moved = withJumpMoved(examiner.problem, current, jump);
    const trial = moved && (await examiner.runUntilSlow([moved])).at(0);
    if (trial?.actual === undefined || lastWord(trial.actual) !== lastWord(actual)) continue;
    padding.push(jump);
    current = trial.board;
  }
  return padding;
}
