// The problems, and the boards that each allows.
import { UNREACHABLE, fewestMoves } from './bfs';
import { type Board, FIRST_CELL, type Jump, type Size, isLadder, isSnake, lastCell, sizeText } from './board';
import { type Message, message } from './message';
import type { Bounds, Problem } from './problem';
import { boj } from './sites/boj';
import { code360 } from './sites/code360';
import { geeksforgeeks } from './sites/geeksforgeeks';
import { geeksforgeeks30 } from './sites/geeksforgeeks30';
import { hackerrank } from './sites/hackerrank';
import { interviewbit } from './sites/interviewbit';
import { leetcode } from './sites/leetcode';

/** Every problem, by id. When a file or a board fits several equally well, the earliest here is chosen. */
export const PROBLEMS = {
  leetcode,
  boj,
  hackerrank,
  geeksforgeeks,
  'geeksforgeeks-30': geeksforgeeks30,
  interviewbit,
  code360,
};
export type ProblemId = keyof typeof PROBLEMS;
export const PROBLEM_IDS = Object.keys(PROBLEMS) as readonly ProblemId[];

/** The names of the functions that the judges call. */
export const ENTRY_NAMES = PROBLEM_IDS.flatMap((problem) => PROBLEMS[problem].entry?.names ?? []);

/** The problem assumed when a text gives no sign of one: the first problem that accepts whole programs. */
export const DEFAULT_PROBLEM = PROBLEM_IDS.find((problem) => PROBLEMS[problem].stdin.length > 0)!;

/** One way in which a board breaks a problem's constraints, such as having too many snakes. */
interface Violation {
  readonly message: Message;
  /** The offending jump's index, and which of its ends is wrong. Absent when no single jump is to blame. */
  readonly jump?: { readonly index: number; readonly end: keyof Jump };
}

/** The problems that a path mentions, nearest the file first: `leetcode/16928.py` gives BOJ, then LeetCode. */
export function problemsInPath(path: string): ProblemId[] {
  const names = path.normalize().split(/[\\/]/).reverse();
  return [...new Set(names.flatMap(problemsInText))];
}

export function problemsInText(text: string): ProblemId[] {
  return PROBLEM_IDS.filter((problem) => PROBLEMS[problem].signs.test(text));
}

export function hasAnySide(problem: ProblemId): boolean {
  const { min, max } = PROBLEMS[problem].sides;
  return min < max;
}

/** The problem's allowed board size whose side is nearest to `side`. */
export function sizeNear({ sides, rows }: Problem, side: number): Size {
  const columns = Math.min(Math.max(side, sides.min), sides.max);
  return { cells: columns * (rows ?? columns), columns };
}

function isWithin(value: number, { min, max }: Bounds): boolean {
  return value >= min && value <= max;
}

function sizeViolations(problem: Problem, board: Board): Violation[] {
  const { name, sides, jumpsOfEachKind, jumpsInAll } = problem;
  const { jumps } = board;
  const messages: Message[] = [];
  const allowed = sizeNear(problem, board.columns);
  if (allowed.cells !== board.cells) {
    messages.push(
      sides.min === sides.max
        ? message('This board is {0}, but {1} is always {2}.', sizeText(board), name, sizeText(allowed))
        : message(
            'This board is {0}, but {1} allows a side from {2} to {3}.',
            sizeText(board),
            name,
            sides.min,
            sides.max,
          ),
    );
  }
  if (jumpsInAll && !isWithin(jumps.length, jumpsInAll)) {
    const { min, max } = jumpsInAll;
    messages.push(message('The number of jumps is {0}, but {1} gives from {2} to {3}.', jumps.length, name, min, max));
  }
  if (jumpsOfEachKind) {
    const { min, max } = jumpsOfEachKind;
    const ladders = jumps.filter(isLadder).length;
    const snakes = jumps.filter(isSnake).length;
    if (!isWithin(ladders, jumpsOfEachKind)) {
      messages.push(message('The number of ladders is {0}, but {1} gives from {2} to {3}.', ladders, name, min, max));
    }
    if (!isWithin(snakes, jumpsOfEachKind)) {
      messages.push(message('The number of snakes is {0}, but {1} gives from {2} to {3}.', snakes, name, min, max));
    }
  }
  return messages.map((text) => ({ message: text }));
}

function endViolations(problem: Problem, board: Board): Violation[] {
  const found: Violation[] = [];
  const goal = lastCell(board);
  const used = problem.endsMayCoincide ? undefined : new Set<number>();
  const report = (index: number, end: keyof Jump, text: Message): void => {
    found.push({ message: text, jump: { index, end } });
  };
  const claim = (index: number, end: keyof Jump, cell: number): void => {
    if (used?.has(cell)) {
      const text = problem.isSilentOn?.includes('endsMayCoincide')
        ? message('Cell {0} is used twice, and {1} does not say whether that can happen.', cell, problem.name)
        : message('Cell {0} is used twice, but in {1} every end is a different cell.', cell, problem.name);
      report(index, end, text);
    }
    used?.add(cell);
  };
  board.jumps.forEach(({ from, to }, index) => {
    if (from === FIRST_CELL || from === goal) {
      report(index, 'from', message('A jump starts on cell {0}, which {1} never allows.', from, problem.name));
    }
    if (!problem.jumpMayEndOnStartOrGoal && (to === FIRST_CELL || to === goal)) {
      report(index, 'to', message('A jump ends on cell {0}, which {1} never allows.', to, problem.name));
    }
    claim(index, 'from', from);
    claim(index, 'to', to);
  });
  return found;
}

/** The ways in which the board breaks the problem's constraints. It assumes a valid `Board`, unlike `isLegal`. */
export function violations(problemId: ProblemId, board: Board): Violation[] {
  const problem = PROBLEMS[problemId];
  const found = sizeViolations(problem, board).concat(endViolations(problem, board));
  if (!problem.goalMayBeUnreachable && fewestMoves(board) === UNREACHABLE) {
    const text = problem.isSilentOn?.includes('goalMayBeUnreachable')
      ? message('The goal is unreachable, and {0} does not say what to answer then.', problem.name)
      : message('The goal is unreachable, which never happens in {0}.', problem.name);
    found.push({ message: text });
  }
  return found;
}

/** Whether the site could give this board. Unlike `violations`, it also rejects off-board cells and repeated starts. */
export function isLegal(problemId: ProblemId, board: Board): boolean {
  const cells = { min: FIRST_CELL, max: lastCell(board) };
  const isCell = (cell: number): boolean => Number.isInteger(cell) && isWithin(cell, cells);
  return (
    board.jumps.every(({ from, to }) => isCell(from) && isCell(to)) &&
    new Set(board.jumps.map(({ from }) => from)).size === board.jumps.length &&
    violations(problemId, board).length === 0
  );
}
