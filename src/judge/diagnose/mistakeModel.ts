// Describes a faulty program as a set of departures from a right one. `game.ts` and `predict.ts` play it.

/** Tests and marks `visited` as the program would, and returns whether it follows the roll from `landed` to `end`. */
export type VisitedRule = (visited: Uint8Array, landed: number, end: number) => boolean;

/** Whether the program reads the matrix row `row` from left to right, after it has read `rowsRead` other rows. */
export type RowDirection = (rowsRead: number, row: number, side: number) => boolean;

/** How a program departs from the rules and from a plain BFS. With nothing set, it is right. */
export interface MistakeModel {
  // Reading the matrix.
  readonly rowsFromTop?: true;
  readonly rightward?: RowDirection;
  /** Landing on the goal wins before any jump is looked up, which shows only on a misread board. */
  readonly goalBeforeJump?: true;
  /** Jumps are looked up as cells leave the queue, so a jump misread as starting on cell 1 is taken before any roll. */
  readonly jumpsFromStart?: true;

  // Making a move.
  readonly lowestRoll?: number;
  readonly highestRoll?: number;
  readonly highRollsFirst?: true;
  readonly ladders?: 'ignored';
  readonly snakes?: 'ignored' | 'dead-end' | 'dead-end-even-in-place';
  readonly chains?: 'all' | 'two' | 'ladder-then-snake' | 'ladders';
  readonly mayStayOn?: 'jumps' | 'ladders' | 'snakes';
  /** With `mayStayOn`: the program queues the jump's start before its end. */
  readonly staysFirst?: true;
  /** On the move after a jump, a cell with another jump is treated as plain, or is never landed on. */
  readonly afterJump?: 'plain' | 'blocked';
  /** With a ladder in reach, the program tries only the rolls that land on a ladder, or on any jump. */
  readonly nearLadderOnly?: 'ladders' | 'jumps';

  // Searching. A model with a field for one kind of search also sets `search`, so `combined` never mixes two kinds.
  readonly search?: 'queue' | 'stack' | 'jump-at-dequeue' | 'greedy' | 'sweeps' | 'memo';
  readonly visited?: VisitedRule;
  /** The program keeps separate visited marks for reaching a cell by a jump and by a roll. */
  readonly visitedByArrival?: true;
  /** The program returns as soon as it dequeues a cell whose jump leads to the goal, and adds this to its count. */
  readonly earlyExit?: number;
  /** A move that ends on the goal wins at once, before any visited test. */
  readonly goalTestedWhenQueued?: true;
  /** When a jump leads to a cell that is already queued, the program overwrites that cell's count. */
  readonly recount?: 'always' | 'when-lower';
  /** A cell that was queued as a jump's end is flagged, so that its own jump is not taken when it is dequeued. */
  readonly restsOnArrival?: true;
  /** Snakes are followed as soon as a roll lands on them. Only ladders wait until their foot is dequeued. */
  readonly snakesAtOnce?: true;
  /** A cell is queued again when reached in fewer moves. Its count then comes from a table, or from the queue entry. */
  readonly relaxes?: 'table' | 'entry';
  readonly greed?: 'furthest' | 'furthest-unvisited' | 'best-ladder' | 'first-ladder' | 'first-jump';
  readonly sweeps?: number;

  // Counting.
  readonly jumpCost?: number;
  readonly countOffset?: number;
}

/** Both mistakes in one program; undefined when they contradict each other. */
export function combined(a: MistakeModel, b: MistakeModel): MistakeModel | undefined {
  const clash = (Object.keys(b) as (keyof MistakeModel)[]).some((key) => key in a && a[key] !== b[key]);
  return clash ? undefined : { ...a, ...b };
}

type Cells = 'landed' | 'end' | 'both';

/**
 * The rule of a program that tests `visited` for the cell landed on, the jump's end or both, and likewise marks it.
 * For example, this is `visitedRule('landed', 'end')`:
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

/** Marks the cell landed on and the jump's end, even for a roll that it rejects. Tests only the jump's end. */
export const everyLandingMarked: VisitedRule = (visited, landed, end) => {
  const isNew = !visited[end];
  visited[landed] = visited[end] = 1;
  return isNew;
};

/** Tests and marks the cell landed on, and then does the same for the end of its jump. */
export const eachInTurn: VisitedRule = (visited, landed, end) =>
  !visited[landed] && everyLandingMarked(visited, landed, end);

const JUST_QUEUED = 2;

/** For a program that tests only the cell landed on, and if that is new queues both it and the end of its jump. */
export const jumpFromNewLanding: VisitedRule = (visited, landed, end) => {
  if (visited[landed] !== (end === landed ? 0 : JUST_QUEUED)) return false;
  visited[landed] = visited[end] = end === landed ? JUST_QUEUED : 1;
  return true;
};
