// What is true of a board, in the terms that a recorded search is held against.
import { UNREACHABLE, solve } from '../../../core/bfs';
import { type Board, DIE_FACES, FIRST_CELL, destinations, lastCell } from '../../../core/board';
import { movesToReach } from '../../../core/distances';

function landingsFrom(cell: number, goal: number): number[] {
  return Array.from({ length: Math.max(0, Math.min(DIE_FACES, goal - cell)) }, (_, index) => cell + index + 1);
}

/** By cell number: the fewest moves from resting there to the goal. */
function movesToGoal(board: Board): number[] {
  const goal = lastCell(board);
  const ends = destinations(board);
  const before = Array.from({ length: goal + 1 }, (): number[] => []);
  for (let cell = FIRST_CELL; cell < goal; cell++) {
    for (const landed of landingsFrom(cell, goal)) before[ends.get(landed) ?? landed].push(cell);
  }
  const moves = new Array<number>(goal + 1).fill(UNREACHABLE);
  moves[goal] = 0;
  const queue = [goal];
  for (const cell of queue) {
    for (const earlier of before[cell]) {
      if (moves[earlier] !== UNREACHABLE) continue;
      moves[earlier] = moves[cell] + 1;
      queue.push(earlier);
    }
  }
  return moves;
}

export class Routes {
  readonly goal: number;
  readonly answer: number;
  readonly toGoal: readonly number[];
  private readonly paths;
  private readonly ends;

  constructor(board: Board) {
    this.goal = lastCell(board);
    this.paths = solve(board);
    this.answer = this.paths.moves;
    this.toGoal = movesToGoal(board);
    this.ends = destinations(board);
  }

  isCell(cell: number): boolean {
    return Number.isInteger(cell) && cell >= FIRST_CELL && cell <= this.goal;
  }

  /** Where a move that lands on the cell ends. */
  endOf(landed: number): number {
    return this.ends.get(landed) ?? landed;
  }

  hasJump(cell: number): boolean {
    return this.endOf(cell) !== cell;
  }

  landingsFrom(cell: number): number[] {
    return landingsFrom(cell, this.goal);
  }

  /** The landing of a roll from one cell that ends the move on the other. */
  landingFor(from: number, end: number): number | undefined {
    const landings = this.landingsFrom(from).filter((landed) => this.endOf(landed) === end);
    return landings.includes(end) ? end : landings.at(0);
  }

  /** The fewest moves that end on the cell, or land on it. */
  movesTo(cell: number): number {
    return movesToReach(this.paths, cell);
  }

  /** Whether some best route rests on the cell after so many moves. */
  isOnBestRoute(cell: number, moves: number): boolean {
    const left = this.toGoal[cell];
    return left >= 0 && moves === this.paths.distances[cell] && moves + left === this.answer;
  }
}
