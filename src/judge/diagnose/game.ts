// The game as a program with certain habits plays it.
import { type Board, DIE_FACES, FIRST_CELL, lastCell } from '../../core/board';
import { positionOf } from '../../core/numbering';
import type { MistakeModel } from './mistakeModel';

/** The end of a landing that the program never makes. */
const NOWHERE = 0;

/** The end of a route, which `previous` leads back along. */
export interface Step {
  readonly cell: number;
  readonly landed: number;
  /** The program's count of moves. */
  count: number;
  readonly previous?: Step;
}

export function firstStep(cell = FIRST_CELL): Step {
  return { cell, landed: cell, count: 0, previous: undefined };
}

/** The board that the program takes the matrix for; undefined when it numbers the cells rightly. */
export function misread(board: Board, { rowsFromTop, rightward, goalBeforeJump }: MistakeModel): Board | undefined {
  if (!rowsFromTop && !rightward) return undefined;
  const { side } = board;
  const jumps = board.jumps.map(({ from, to }) => {
    const { row, column } = positionOf(side, from);
    const rowsRead = rowsFromTop ? row : side - 1 - row;
    const runsRight = rightward ? rightward(rowsRead, row, side) : rowsRead % 2 === 0;
    return { from: rowsRead * side + (runsRight ? column : side - 1 - column) + 1, to };
  });
  return { side, jumps: goalBeforeJump ? jumps.filter(({ from }) => from !== lastCell(board)) : jumps };
}

/** By cell, where one jump from it ends. */
function singleJumps(board: Board, { snakes }: MistakeModel): number[] {
  const ends: number[] = [];
  for (let cell = 0; cell <= lastCell(board); cell++) ends.push(cell);
  for (const { from, to } of board.jumps) {
    if (to > from || !snakes) ends[from] = to;
    else if (snakes === 'dead-end-even-in-place' || (snakes === 'dead-end' && to < from)) ends[from] = NOWHERE;
  }
  return ends;
}

function chainedJumps(board: Board, single: readonly number[], chains: NonNullable<MistakeModel['chains']>): number[] {
  const ends = [...single];
  const furtherJumps = chains === 'all' || chains === 'ladders' ? board.jumps.length : 1;
  for (const { from } of board.jumps) {
    for (let jump = 0; jump < furtherJumps; jump++) {
      const cell = ends[from];
      const next = single[cell];
      if (next === cell || (chains === 'ladders' && next < cell)) break;
      if (chains === 'ladder-then-snake' && (cell < from || next > cell)) break;
      ends[from] = next;
    }
  }
  return ends;
}

export class Game {
  readonly goal: number;
  /** By cell, where a landing on it ends. */
  readonly ends: readonly number[];
  private readonly lowestRoll: number;
  private readonly highestRoll: number;
  private readonly highRollsFirst: boolean;
  private readonly mayStayOn: MistakeModel['mayStayOn'];
  private readonly staysFirst: boolean;
  private readonly afterJump: MistakeModel['afterJump'];
  private readonly nearLadderOnly: MistakeModel['nearLadderOnly'];
  private readonly jumpCost: number;

  constructor(trueBoard: Board, habits: MistakeModel) {
    const board = misread(trueBoard, habits) ?? trueBoard;
    const single = singleJumps(board, habits);
    this.goal = lastCell(board);
    this.ends = habits.chains ? chainedJumps(board, single, habits.chains) : single;
    // MistakeModel come in hundreds of shapes, which makes them slow to look up on every roll.
    this.lowestRoll = habits.lowestRoll ?? 1;
    this.highestRoll = habits.highestRoll ?? DIE_FACES;
    this.highRollsFirst = habits.highRollsFirst ?? false;
    this.mayStayOn = habits.mayStayOn;
    this.staysFirst = habits.staysFirst ?? false;
    this.afterJump = habits.afterJump;
    this.nearLadderOnly = habits.nearLadderOnly;
    this.jumpCost = habits.jumpCost ?? 0;
  }

  /** The step that a move from `previous` makes. */
  advance(previous: Step, landed: number, cell: number): Step {
    return { cell, landed, count: previous.count + 1 + (cell === landed ? 0 : this.jumpCost), previous };
  }

  /** Whether the program may also roll on from the start of this cell's jump. */
  mayStay(cell: number): boolean {
    const end = this.ends[cell];
    if (!this.mayStayOn || end === cell) return false;
    return this.mayStayOn === 'jumps' || this.mayStayOn === (end > cell ? 'ladders' : 'snakes');
  }

  /** Calls `visit` for each move from the step, in the program's order. */
  forEachMove(step: Step, visit: (step: Step, landed: number, end: number) => void): void {
    const { ends } = this;
    const nearest = step.cell + this.lowestRoll;
    const furthest = Math.min(step.cell + this.highestRoll, this.goal);
    const afterJump = step.cell === step.landed ? undefined : this.afterJump;
    const only = this.nearLadderOnly && this.hasLadder(nearest, furthest) ? this.nearLadderOnly : undefined;
    for (let index = 0; index <= furthest - nearest; index++) {
      const landed = this.highRollsFirst ? furthest - index : nearest + index;
      const end = ends[landed];
      if (end === landed) {
        if (!only) visit(step, landed, end);
      } else if (afterJump) {
        if (afterJump === 'plain') visit(step, landed, landed);
      } else if (only !== 'ladders' || end > landed) {
        if (this.staysFirst && this.mayStay(landed)) visit(step, landed, landed);
        if (end !== NOWHERE) visit(step, landed, end);
        if (!this.staysFirst && this.mayStay(landed)) visit(step, landed, landed);
      }
    }
  }

  private hasLadder(nearest: number, furthest: number): boolean {
    for (let cell = nearest; cell <= furthest; cell++) if (this.ends[cell] > cell) return true;
    return false;
  }
}
