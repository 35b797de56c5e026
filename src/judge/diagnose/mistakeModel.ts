/** Says whether a roll is followed, and marks cells as the program would. `end` is where the landing leads. */
export type VisitedRule = (visited: Uint8Array, landed: number, end: number) => boolean;

/** Whether the program reads a row left to right, given the row's place among its own rows and in the matrix. */
export type RowDirection = (rowsRead: number, row: number, side: number) => boolean;

/** How a program departs from the rules and from a plain BFS. With nothing set, it is right. */
export interface MistakeModel {
  // Reading the matrix.
  readonly rowsFromTop?: true;
  readonly rightward?: RowDirection;
  /** Landing on the goal wins before any jump is looked up, which shows only on a misread board. */
  readonly goalBeforeJump?: true;
  /** Jumps are looked up as cells leave the queue, so one misread onto cell 1 is taken before any roll. */
  readonly jumpsFromStart?: true;

  // Making a move.
  readonly lowestRoll?: number;
  readonly highestRoll?: number;
  readonly highRollsFirst?: true;
  readonly ladders?: 'ignored';
  readonly snakes?: 'ignored' | 'dead-end' | 'dead-end-even-in-place';
  readonly chains?: 'all' | 'two' | 'ladder-then-snake' | 'ladders';
  readonly mayStayOn?: 'jumps' | 'ladders' | 'snakes';
  /** Staying is tried before the jump. */
  readonly staysFirst?: true;
  /** What a jump's start is on the move after a jump. */
  readonly afterJump?: 'plain' | 'blocked';
  /** With a ladder in reach, only these rolls are tried. */
  readonly nearLadderOnly?: 'ladders' | 'jumps';

  // Searching. A field that suits only one search comes with `search`, so that it is never combined with another.
  readonly search?: 'queue' | 'stack' | 'jump-at-dequeue' | 'greedy' | 'sweeps' | 'memo';
  readonly visited?: VisitedRule;
  /** A cell reached by a jump is visited apart from the same cell reached by a roll. */
  readonly visitedByArrival?: true;
  /** Returns from a dequeued cell whose jump leads to the goal, adding this to its count. */
  readonly earlyExit?: number;
  /** A move that ends on the goal wins at once, before any visited test. */
  readonly goalTestedWhenQueued?: true;
  /** What a jump taken at dequeue does to the count of a destination that is already queued. */
  readonly recount?: 'always' | 'when-lower';
  /** A jump's destination leaves the queue with a flag that keeps it from jumping again. */
  readonly restsOnArrival?: true;
  /** Only ladders wait until their foot leaves the queue. */
  readonly snakesAtOnce?: true;
  /** A lower count queues a cell again. A dequeued cell's count is then read from the table, or from its entry. */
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
