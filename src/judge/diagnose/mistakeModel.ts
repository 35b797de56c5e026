// Describes how a faulty program differs from a correct one, so that `game.ts` and `predict.ts` can simulate it.

/** Tests and marks `visited` for a move that lands on `landed` and ends on `end`. Returns whether to queue the move. */
export type VisitedRule = (visited: Uint8Array, landed: number, end: number) => boolean;

/** Whether the program reads the matrix row `row` from left to right, after it has read `rowsRead` other rows. */
export type RowDirection = (rowsRead: number, row: number, side: number) => boolean;

/** How a program departs from the game's rules and from a plain BFS. The empty model `{}` is a correct program. */
export interface MistakeModel {
  // How the program reads the matrix.
  readonly rowsFromTop?: true;
  readonly rightward?: RowDirection;
  /** The program wins on landing on the goal, even if it has misread the board as having a jump there. */
  readonly goalBeforeJump?: true;
  /** If the program misreads the board as having a jump on cell 1, it takes that jump before its first roll. */
  readonly jumpsFromStart?: true;

  // How the program makes a move.
  readonly lowestRoll?: number;
  readonly highestRoll?: number;
  readonly highRollsFirst?: true;
  readonly ladders?: 'ignored';
  readonly snakes?: 'ignored' | 'dead-end' | 'dead-end-even-in-place';
  readonly chains?: 'all' | 'two' | 'ladder-then-snake' | 'ladders';
  readonly mayStayOn?: 'jumps' | 'ladders' | 'snakes';
  /** A program that treats jumps as optional (`mayStayOn`) queues the jump's start before its end. */
  readonly staysFirst?: true;
  /** On the move after a jump, the program ignores jumps ('plain'), or skips rolls that land on one ('blocked'). */
  readonly afterJump?: 'plain' | 'blocked';
  /** With a ladder in reach, the program tries only rolls onto a ladder ('ladders') or onto any jump ('jumps'). */
  readonly nearLadderOnly?: 'ladders' | 'jumps';

  // How the program searches. A model that uses an option of one algorithm, such as `greed`, must set `search` too.
  readonly search?: 'queue' | 'stack' | 'jump-at-dequeue' | 'greedy' | 'sweeps' | 'memo';
  readonly visited?: VisitedRule;
  /** The program keeps separate visited marks for reaching a cell by a jump and by a roll. */
  readonly visitedByArrival?: true;
  /** On dequeuing a cell whose jump leads to the goal, the program returns that cell's count plus this number. */
  readonly earlyExit?: number;
  /** A move that ends on the goal wins at once, before any visited test. */
  readonly goalTestedWhenQueued?: true;
  /** When a jump leads to a cell that is already queued, the program overwrites that cell's count. */
  readonly recount?: 'always' | 'when-lower';
  /** If a jump ends on the start of another jump, the program stays there and does not take the second one. */
  readonly restsOnArrival?: true;
  /** Snakes are followed as soon as a roll lands on them. Only ladders wait until their foot is dequeued. */
  readonly snakesAtOnce?: true;
  /**
   * The program queues a cell again if it finds a shorter way. On dequeuing a cell, it reads the count from a 'table'
   * of the best counts so far, or from the queue's 'entry'.
   */
  readonly relaxes?: 'table' | 'entry';
  readonly greed?: 'furthest' | 'furthest-unvisited' | 'best-ladder' | 'first-ladder' | 'first-jump';
  readonly sweeps?: number;

  // How the program counts moves.
  readonly jumpCost?: number;
  readonly countOffset?: number;
}

/** The model of a program that makes both mistakes. Undefined if they contradict each other. */
export function combined(a: MistakeModel, b: MistakeModel): MistakeModel | undefined {
  const clash = (Object.keys(b) as (keyof MistakeModel)[]).some((key) => key in a && a[key] !== b[key]);
  return clash ? undefined : { ...a, ...b };
}

type Cells = 'landed' | 'end' | 'both';

/**
 * A visited rule that tests the cells named by `tests` and marks those named by `marks`: the cell that the roll
 * lands on, the end of its jump, or both. For example, `visitedRule('landed', 'end')` is this Python:
 *   if nxt in seen: continue
 *   seen.add(jump.get(nxt, nxt))
 */
export function visitedRule(tests: Cells, marks: Cells): VisitedRule {
  return (visited, landed, end) => {
    if ((tests !== 'end' && visited[landed]) || (tests !== 'landed' && visited[end])) return false;
    if (marks !== 'end') visited[landed] = 1;
    if (marks !== 'landed') visited[end] = 1;
    return true;
  };
}

/** Tests only whether the jump's end is visited. Whatever the result, it marks both the end and the cell landed on. */
export const everyLandingMarked: VisitedRule = (visited, landed, end) => {
  const isNew = !visited[end];
  visited[landed] = visited[end] = 1;
  return isNew;
};

/** Tests and marks the cell landed on. Only if that cell was new, it then tests and marks the end of its jump. */
export const eachInTurn: VisitedRule = (visited, landed, end) =>
  !visited[landed] && everyLandingMarked(visited, landed, end);

const JUST_QUEUED = 2;

/**
 * Models `if not seen[landed]: push(landed); push(end)`. The rule is called once for each push. The first call marks
 * `landed` as `JUST_QUEUED`, which tells the second call to allow its push although `landed` is now marked.
 */
export const jumpFromNewLanding: VisitedRule = (visited, landed, end) => {
  if (visited[landed] !== (end === landed ? 0 : JUST_QUEUED)) return false;
  visited[landed] = visited[end] = end === landed ? JUST_QUEUED : 1;
  return true;
};

const JUST_JUMPED = 2;

/**
 * Models `if jump and not seen[end]: push(end)` followed by `elif not seen[landed]: push(landed)`. The rule is called
 * once for each branch. If the first call pushes, it marks `landed` as `JUST_JUMPED`, so that the second does not.
 */
export const staysIfEndVisited: VisitedRule = (visited, landed, end) => {
  const mark = visited[end];
  visited[end] = mark === JUST_JUMPED ? 0 : 1;
  if (!mark && landed !== end) visited[landed] ||= JUST_JUMPED;
  return !mark;
};
