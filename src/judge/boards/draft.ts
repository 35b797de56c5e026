import { type Board, DIE_FACES, FIRST_CELL, type Jump, type Size } from '../../core/board';
import type { Problem } from '../../core/problem';
import { PROBLEMS, type ProblemId, isLegal, sizeNear } from '../../core/problems';
import { Random } from './random';

const PADDING_ATTEMPTS = 100;

/** A board under construction. It ignores each jump that the problem forbids, so its callers need not check. */
export class Draft {
  readonly goal: number;
  readonly side: number;
  readonly size: Size;
  /** The lowest cell on which a jump may end. */
  readonly lowestEnd: number;
  readonly highestEnd: number;
  readonly jumps: Jump[] = [];
  private readonly taken = new Set<number>();
  private ladders = 0;
  private snakes = 0;

  /** If the problem does not allow boards of this side length, the nearest allowed length is used. */
  constructor(
    readonly problem: Problem,
    side: number,
    readonly random: Random,
  ) {
    this.size = sizeNear(problem, side);
    this.side = this.size.columns;
    this.goal = this.size.cells;
    const margin = problem.jumpMayEndOnStartOrGoal ? 0 : 1;
    this.lowestEnd = FIRST_CELL + margin;
    this.highestEnd = this.goal - margin;
  }

  add(from: number, to: number): boolean {
    const { endsMayCoincide, jumpsOfEachKind, jumpsInAll } = this.problem;
    if (this.jumps.length === jumpsInAll?.max) return false;
    if (from <= FIRST_CELL || from >= this.goal || this.taken.has(from)) return false;
    if (to < this.lowestEnd || to > this.highestEnd) return false;
    if (!endsMayCoincide && (from === to || this.taken.has(to))) return false;
    if ((to > from ? this.ladders : this.snakes) === jumpsOfEachKind?.max) return false;

    this.jumps.push({ from, to });
    this.taken.add(from);
    if (!endsMayCoincide) this.taken.add(to);
    if (to > from) this.ladders++;
    if (to < from) this.snakes++;
    return true;
  }

  addAll(jumps: readonly Jump[]): this {
    for (const { from, to } of jumps) this.add(from, to);
    return this;
  }

  anyCell(): number {
    return this.random.between(FIRST_CELL, this.goal);
  }

  /** A random cell, 1 to 6 cells after `cell`. */
  rollFrom(cell: number): number {
    return cell + this.random.between(1, DIE_FACES);
  }

  /** Returns the board. If it has fewer jumps than the problem demands, jumps one cell long are added first. */
  finish(): Board {
    const fewest = this.problem.jumpsOfEachKind?.min ?? 0;
    const lacksJump = (): boolean =>
      Math.min(this.ladders, this.snakes) < fewest || this.jumps.length < (this.problem.jumpsInAll?.min ?? 0);
    for (let attempt = 0; attempt < PADDING_ATTEMPTS && lacksJump(); attempt++) {
      const from = this.anyCell();
      this.add(from, this.ladders < fewest ? from + 1 : from - 1);
    }
    return { ...this.size, jumps: this.jumps };
  }
}

/** A legal board that is easy to read. It has a few ladders and snakes that are 1 to 3 rows long and share no cell. */
export function randomBoard(problem: ProblemId, seed: number): Board {
  const random = new Random(seed);
  const tidy = { ...PROBLEMS[problem], endsMayCoincide: false, jumpMayEndOnStartOrGoal: false };
  for (;;) {
    const draft = new Draft(tidy, random.between(6, 8), random);
    const ofEachKind = Math.floor(draft.side / 2);
    while (draft.jumps.length < 2 * ofEachKind) {
      const from = draft.anyCell();
      const length = random.between(draft.side, 3 * draft.side);
      draft.add(from, draft.jumps.length < ofEachKind ? from + length : from - length);
    }
    const board = draft.finish();
    if (isLegal(problem, board)) return board;
  }
}
