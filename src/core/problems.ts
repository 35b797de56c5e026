import { UNREACHABLE, fewestMoves } from './bfs';
import { type Board, FIRST_CELL, type Jump, isLadder, isSnake, lastCell } from './board';
import { type Message, message } from './message';

/** The problems whose solutions can be checked. */
export const JUDGED_PROBLEMS = ['leetcode', 'boj'] as const;
export type JudgedProblemId = (typeof JUDGED_PROBLEMS)[number];
export type ProblemId = JudgedProblemId | 'hackerrank';

export interface Bounds {
  readonly min: number;
  readonly max: number;
}

/** A solution is a function that is called with the board, or a program that reads it from standard input. */
export type Invocation = 'function' | 'stdin';

/** How a problem gives its boards, and what it promises about them. */
export interface Problem {
  readonly name: string;
  readonly notation: 'matrix' | 'pairs';
  readonly invocation: Invocation;
  /** The problem whose solutions can be given these boards. */
  readonly judgedAs: JudgedProblemId;
  readonly sides: Bounds;
  /** How many ladders there are, and likewise how many snakes; absent when any number will do. */
  readonly jumpsOfEachKind?: Bounds;
  readonly jumpMayEndOnStartOrGoal: boolean;
  /** Chains, shared destinations and jumps to themselves. */
  readonly endsMayCoincide: boolean;
  readonly goalMayBeUnreachable: boolean;
  readonly samples: readonly Board[];
}

/** A way in which a playable board is outside a problem's constraints. */
interface Violation {
  readonly message: Message;
  /** The jump at fault, by its index in the board; absent when it is the whole board. */
  readonly jump?: { readonly index: number; readonly end: keyof Jump };
}

/** The side of the 100-cell game, whose boards are written as lists of pairs. */
export const LIST_SIDE = 10;

function sample(side: number, jumps: string): Board {
  const pairs = jumps.split(' ').map((pair) => pair.split('>').map(Number));
  return { side, jumps: pairs.map(([from, to]) => ({ from, to })) };
}

const hundredCells = {
  notation: 'pairs',
  invocation: 'stdin',
  judgedAs: 'boj',
  sides: { min: LIST_SIDE, max: LIST_SIDE },
  jumpsOfEachKind: { min: 1, max: 15 },
} as const;
const lenient = { jumpMayEndOnStartOrGoal: true, endsMayCoincide: true, goalMayBeUnreachable: true };

export const PROBLEMS: Readonly<Record<ProblemId, Problem>> = {
  leetcode: {
    name: 'LeetCode 909',
    notation: 'matrix',
    invocation: 'function',
    judgedAs: 'leetcode',
    sides: { min: 2, max: 20 },
    ...lenient,
    samples: [sample(6, '2>15 14>35 17>13'), sample(2, '2>3')],
  },
  boj: {
    name: 'BOJ 16928',
    ...hundredCells,
    jumpMayEndOnStartOrGoal: false,
    endsMayCoincide: false,
    goalMayBeUnreachable: false,
    samples: [
      sample(LIST_SIDE, '32>62 42>68 12>98 95>13 97>25 93>37 79>27 75>19 49>47 67>17'),
      sample(LIST_SIDE, '8>52 6>80 26>42 2>72 51>19 39>11 37>29 81>3 59>5 79>23 53>7 43>33 77>21'),
    ],
  },
  hackerrank: { name: 'HackerRank', ...hundredCells, ...lenient, samples: [] },
};

export function isCalledAsFunction(problem: ProblemId): boolean {
  return PROBLEMS[problem].invocation === 'function';
}

/** The problem that a solution is for, by how it takes its board. */
export const PROBLEM_BY_INVOCATION: Readonly<Record<Invocation, JudgedProblemId>> = {
  function: 'leetcode',
  stdin: 'boj',
};

/** What in a file's or a folder's name tells the problem. */
const IN_NAME: Readonly<Record<JudgedProblemId, RegExp>> = {
  leetcode: /(?<![\da-f]{2}|[1-9])0{0,2}909(?!\d|[a-f]\d)|leet_?code/i,
  boj: /(?<!\d)16928(?!\d)/,
};

/** The problem that a path names. The file's own name counts first, then each folder outwards. */
export function problemInPath(path: string): JudgedProblemId | undefined {
  const names = path.split(/[\\/]/).reverse();
  return names.flatMap((name) => JUDGED_PROBLEMS.filter((problem) => IN_NAME[problem].test(name))).at(0);
}

function isWithin(value: number, { min, max }: Bounds): boolean {
  return value >= min && value <= max;
}

function sizeViolations({ name, sides, jumpsOfEachKind }: Problem, { side, jumps }: Board): Violation[] {
  const messages: Message[] = [];
  if (!isWithin(side, sides)) {
    messages.push(
      sides.min === sides.max
        ? message('This board is {0}×{0}, but {1} is always {2}×{2}.', side, name, sides.min)
        : message('This board is {0}×{0}, but {1} allows a side from {2} to {3}.', side, name, sides.min, sides.max),
    );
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
      report(
        index,
        end,
        message('Cell {0} is used twice, but in {1} every end is a different cell.', cell, problem.name),
      );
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

/** Every way in which the board is outside the problem's constraints. */
export function violations(problemId: ProblemId, board: Board): Violation[] {
  const problem = PROBLEMS[problemId];
  const found = sizeViolations(problem, board).concat(endViolations(problem, board));
  if (!problem.goalMayBeUnreachable && fewestMoves(board) === UNREACHABLE) {
    found.push({ message: message('The goal is unreachable, which never happens in {0}.', problem.name) });
  }
  return found;
}

/** Whether the online judge could give this board. Unlike `violations`, it does not assume a playable one. */
export function isLegal(problemId: ProblemId, board: Board): boolean {
  const cells = { min: FIRST_CELL, max: lastCell(board) };
  const isCell = (cell: number): boolean => Number.isInteger(cell) && isWithin(cell, cells);
  return (
    board.jumps.every(({ from, to }) => isCell(from) && isCell(to)) &&
    new Set(board.jumps.map(({ from }) => from)).size === board.jumps.length &&
    violations(problemId, board).length === 0
  );
}
