// The known mistakes that a report can name. If two of them give the same answers, the one listed first is reported.
import { runsRightward, square } from '../../core/board';
import { message } from '../../core/message';
import type { Feature } from '../boards/features';
import type { NamedMistake } from '../report/types';
import {
  type MistakeModel,
  type RowDirection,
  type VisitedRule,
  eachInTurn,
  everyLandingMarked,
  jumpFromNewLanding,
  staysIfEndVisited,
  visitedRule,
} from './mistakeModel';

export interface Mistake extends NamedMistake {
  /** Descriptions of a program with this mistake, used to predict its answers: one for each common way to write it. */
  readonly models: readonly MistakeModel[];
  /** The mistake can cause a wrong answer only if the problem's boards have this feature. */
  readonly needs?: Feature;
  /** The program lacks a whole rule, such as snakes. Pairs of mistakes that include an omission are tried first. */
  readonly isOmission?: true;
  /** The program's answers also depend on choices that are otherwise harmless, such as the order of the rolls. */
  readonly dependsOnStyle?: true;
}

const numberings = (...models: MistakeModel[]): MistakeModel[] =>
  models.flatMap((model) => [
    model,
    { ...model, goalBeforeJump: true },
    { ...model, search: 'queue', jumpsFromStart: true },
  ]);
const directions = (...rules: RowDirection[]): MistakeModel[] =>
  numberings(...rules.map((rightward) => ({ rightward })));
const visitedRules = (...rules: VisitedRule[]): MistakeModel[] =>
  rules.map((visited) => ({ search: 'queue', visited }));
const withEitherGoalTest = (model: MistakeModel): MistakeModel[] => [model, { ...model, goalTestedWhenQueued: true }];
const withEitherVisitedSet = (model: MistakeModel): MistakeModel[] => [model, { ...model, visitedByArrival: true }];

export const MISTAKES: readonly Mistake[] = [
  {
    id: 'jumps-ignored',
    title: message('Takes no snake or ladder'),
    explanation: message(
      'Its answers suggest that the program plays as if the board were empty. Landing on the start of a snake or ladder forces the jump. Look for the place where a roll lands, and check that the jump there is stored, looked up and followed.',
    ),
    models: [{ ladders: 'ignored', snakes: 'ignored' }],
    isOmission: true,
  },
  {
    id: 'ladder-ignored',
    title: message('Ignores ladders'),
    explanation: message(
      "Its answers suggest that the program treats a ladder's foot as a plain cell. Landing on it forces the climb. Look for a test that takes a jump only when it leads down, or for ladders that are never stored or looked up.",
    ),
    models: [{ ladders: 'ignored' }],
    isOmission: true,
  },
  {
    id: 'chained-jumps',
    title: message('Follows a chain of jumps in one move'),
    explanation: message(
      'Its answers suggest that when a jump ends on the start of another, the program takes that one too. A move takes at most one snake or ladder. Look for a loop, a recursive call or a second lookup that follows the destination again.',
    ),
    models: [{ chains: 'all' }, { chains: 'two' }, { chains: 'ladders' }],
    needs: 'chains',
  },
  {
    id: 'optional-jump',
    title: message('Treats a jump as optional'),
    explanation: message(
      'Its answers suggest that the program can land on the start of a snake or ladder and roll on from there. Landing there forces the jump. Look for a place that queues both the cell landed on and its destination, or for a missing else or continue.',
    ),
    models: [
      { mayStayOn: 'jumps' },
      { mayStayOn: 'ladders' },
      { mayStayOn: 'snakes' },
      { mayStayOn: 'jumps', search: 'queue', visited: visitedRule('landed', 'end') },
      { mayStayOn: 'jumps', search: 'queue', visited: staysIfEndVisited },
      { mayStayOn: 'jumps', search: 'queue', visited: jumpFromNewLanding, staysFirst: true },
    ],
  },
  {
    id: 'snake-ignored',
    title: message('Ignores snakes'),
    explanation: message(
      "Its answers suggest that the program treats a snake's head as a plain cell. Landing on it forces the slide down. Look for a test that takes a jump only when it leads up, or for snakes that are never stored or looked up.",
    ),
    models: [{ snakes: 'ignored' }],
    isOmission: true,
  },
  {
    id: 'snake-dead-end',
    title: message('Treats snakes as dead ends'),
    explanation: message(
      "Its answers suggest that the program never goes on from a snake. A snake can be part of the best route, for example when its tail is just before a long ladder. Look for a place that skips a snake's head instead of queueing its tail.",
    ),
    models: [{ snakes: 'dead-end' }, { snakes: 'dead-end-even-in-place' }],
  },
  {
    id: 'no-jump-after-jump',
    title: message('Takes no jump on the move after a jump'),
    explanation: message(
      'Its answers suggest that on the move after a jump, the program treats snakes and ladders as plain cells. The limit is one jump in each move, so the very next roll can take another. Look for a flag that carries "just jumped" into the next move.',
    ),
    models: withEitherVisitedSet({ afterJump: 'plain' }),
    dependsOnStyle: true,
  },
  {
    id: 'no-landing-on-jump-after-jump',
    title: message('Avoids jumps on the move after a jump'),
    explanation: message(
      'Its answers suggest that on the move after a jump, the program skips every roll that lands on a snake or ladder. The limit is one jump in each move, so the very next roll can take another. Look for a flag that carries "just jumped" into the next move.',
    ),
    models: withEitherVisitedSet({ afterJump: 'blocked' }),
    dependsOnStyle: true,
  },
  {
    id: 'early-exit-on-jump-to-goal',
    title: message('Returns early on a jump to the goal'),
    explanation: message(
      'Its answers suggest that the program returns as soon as it stands on a cell whose jump leads to the goal. That jump is not taken from where another ended, and a shorter route may still be in the queue. Look for a return that tests the board at the current cell, and return only on reaching the goal itself.',
    ),
    models: [1, 0].flatMap((earlyExit) => withEitherGoalTest({ search: 'queue', earlyExit })),
    needs: 'jump-to-goal',
    dependsOnStyle: true,
  },
  {
    id: 'jump-requeued-at-back',
    title: message("Queues a jump's destination out of order"),
    explanation: message(
      'Its answers suggest that the program takes a jump when its start leaves the queue, and puts the destination at the back with the same count. A BFS is right only while the counts in its queue never fall, or a longer route claims cells first. Look for that second push, and take the jump before queueing the cell instead.',
    ),
    models: [
      ...withEitherVisitedSet({ search: 'jump-at-dequeue', jumpCost: 0 }),
      { search: 'jump-at-dequeue', jumpCost: 0, recount: 'always' },
      { search: 'jump-at-dequeue', jumpCost: 0, recount: 'when-lower' },
      { search: 'jump-at-dequeue', jumpCost: 0, relaxes: 'table' },
      { search: 'jump-at-dequeue', jumpCost: 0, relaxes: 'entry' },
      { search: 'jump-at-dequeue', jumpCost: 0, restsOnArrival: true },
      { search: 'jump-at-dequeue', jumpCost: 0, snakesAtOnce: true },
    ],
    dependsOnStyle: true,
  },
  {
    id: 'visited-shared',
    title: message("Marks a jump's start as visited, not only its end"),
    explanation: message(
      'Its answers suggest that the program marks both the cell it lands on and the end of its jump in one visited set. Landing on a cell takes its jump, while arriving there by another jump does not, so one must not block the other. Look at the visited set, and test and mark only the cell where the move ends.',
    ),
    models: [
      ...visitedRules(eachInTurn, visitedRule('both', 'both'), visitedRule('landed', 'both')).flatMap(
        withEitherGoalTest,
      ),
      ...visitedRules(everyLandingMarked, visitedRule('end', 'both')),
    ],
    needs: 'chains',
    dependsOnStyle: true,
  },
  {
    id: 'rows-from-top',
    title: message('Numbers the rows from the top'),
    explanation: message(
      'Its answers suggest that the program starts numbering in the first row of the matrix. Cell 1 is at the bottom left, in the last row. Look at how a cell becomes a row: it should be n - 1 - (cell - 1) / n.',
    ),
    models: numberings(
      { rowsFromTop: true },
      { rowsFromTop: true, rightward: (_, row, side) => runsRightward(square(side), row) },
    ),
    needs: 'matrix',
  },
  {
    id: 'parity-from-top',
    title: message("Takes a row's direction from its index from the top"),
    explanation: message(
      "Its answers suggest that the program decides a row's direction by its index in the matrix, which works for only odd or only even n. Directions alternate from the bottom row, which always runs left to right. Look for a test such as row % 2, and count the rows from the bottom there.",
    ),
    models: directions(
      (_, row) => row % 2 === 0,
      (_, row) => row % 2 === 1,
    ),
    needs: 'matrix',
  },
  {
    id: 'no-zigzag',
    title: message('Reads every row left to right'),
    explanation: message(
      'Its answers suggest that the program numbers every row from the left. Every second row from the bottom runs right to left. Look at how a cell becomes a column, and mirror it in those rows.',
    ),
    models: directions(() => true),
    needs: 'matrix',
  },
  {
    id: 'die-1-to-5',
    title: message('Never rolls a 6'),
    explanation: message(
      'Its answers suggest that the program rolls at most 5. A move goes 1 to 6 cells. Look for a loop whose upper bound leaves out 6, such as range(1, 6) or i < 6.',
    ),
    models: [{ highestRoll: 5 }],
  },
  {
    id: 'count-plus-one',
    title: message('Counts one move too many'),
    explanation: message(
      'Its answers suggest that the program finds the best route but counts one more. Standing on cell 1 takes no move. Look for a count that starts at 1, or that is raised again on returning.',
    ),
    models: [{ countOffset: 1 }],
  },
  {
    id: 'count-minus-one',
    title: message('Counts one move too few'),
    explanation: message(
      'Its answers suggest that the program finds the best route but counts one less. The move that reaches the goal counts too. Look for a return that comes before the count is raised, or for a count that starts too low.',
    ),
    models: [{ countOffset: -1 }],
  },
  {
    id: 'jump-costs-roll',
    title: message('Counts a jump as a move'),
    explanation: message(
      'Its answers suggest that the program counts one move for the roll and another for the snake or ladder. The jump is part of the move that lands on it. Look for a place that adds 1 when it follows a jump.',
    ),
    models: [
      ...withEitherVisitedSet({ search: 'jump-at-dequeue', jumpCost: 1 }),
      { search: 'jump-at-dequeue', jumpCost: 1, recount: 'always' },
      { search: 'jump-at-dequeue', jumpCost: 1, restsOnArrival: true },
      { jumpCost: 1 },
    ],
    dependsOnStyle: true,
  },
  {
    id: 'greedy',
    title: message('Always takes the roll that looks best'),
    explanation: message(
      'Its answers suggest that on each move the program keeps only the roll that gets furthest, or a ladder in reach. A shorter step can lead to a better ladder later. Look for a place that picks one roll, and search all six with a BFS instead.',
    ),
    models: [
      { search: 'greedy', greed: 'furthest' },
      { search: 'greedy', greed: 'furthest', snakes: 'dead-end' },
      { search: 'greedy', greed: 'furthest-unvisited' },
      { search: 'greedy', greed: 'best-ladder' },
      { search: 'greedy', greed: 'first-ladder', snakes: 'dead-end' },
      { search: 'greedy', greed: 'first-jump' },
    ],
  },
  {
    id: 'forward-dp',
    title: message('Only ever goes forward'),
    explanation: message(
      'Its answers suggest that the program works through the cells once, in order, so that going back never helps. The best route can go down a snake to reach a better ladder. Look for a single pass over a table, or a test that drops backward moves, and use a BFS instead.',
    ),
    models: [
      { search: 'sweeps', sweeps: 1 },
      { search: 'sweeps', sweeps: 1, snakes: 'dead-end' },
    ],
  },
  {
    id: 'two-pass-dp',
    title: message('Stops after two passes over the cells'),
    explanation: message(
      'Its answers suggest that the program works through the cells twice, which allows a route only one snake. The best route can need any number of them. Look for a fixed number of passes, and repeat until nothing changes or use a BFS.',
    ),
    models: [{ search: 'sweeps', sweeps: 2 }],
  },
  {
    id: 'chain-ladder-then-snake',
    title: message('Slides down a snake at the top of a ladder'),
    explanation: message(
      "Its answers suggest that when a ladder ends on a snake's head, the program takes the snake too. A move takes at most one snake or ladder. Look for two tests in a row where the second should be an else.",
    ),
    models: [{ chains: 'ladder-then-snake' }],
    needs: 'chains',
  },
  {
    id: 'visited-check-pre-mark-post',
    title: message('Tests visited before the jump, but marks after it'),
    explanation: message(
      'Its answers suggest that the program skips a roll when the cell it lands on is visited, but marks the cell where the jump ends. A cell reached by a jump still has its own jump to offer to a roll that lands there. Look at the visited set, and test and mark only the cell where the move ends.',
    ),
    models: visitedRules(visitedRule('landed', 'end')).flatMap(withEitherGoalTest),
    needs: 'chains',
    dependsOnStyle: true,
  },
  {
    id: 'visited-check-post-mark-pre',
    title: message('Tests visited after the jump, but marks before it'),
    explanation: message(
      "Its answers suggest that the program marks the cell it lands on, but tests the cell where the jump ends. Landing on a jump's start is not the same as standing there, which only another jump allows. Look at the visited set, and test and mark only the cell where the move ends.",
    ),
    models: visitedRules(visitedRule('end', 'landed'), visitedRule('both', 'landed')),
    needs: 'chains',
    dependsOnStyle: true,
  },
  {
    id: 'zigzag-flipped',
    title: message('Starts at the bottom right'),
    explanation: message(
      'Its answers suggest that the program reads every row in the opposite direction. Cell 1 is at the bottom left, and the bottom row runs left to right. Look at the test that mirrors a row, and reverse it.',
    ),
    models: directions((rowsRead) => rowsRead % 2 === 1),
    needs: 'matrix',
  },
  {
    id: 'die-0-to-5',
    title: message('Rolls 0 to 5'),
    explanation: message(
      'Its answers suggest that the program rolls 0 to 5. A move goes 1 to 6 cells. Look for a loop such as range(6) whose counter is used as the roll.',
    ),
    models: [{ lowestRoll: 0, highestRoll: 5 }],
  },
  {
    id: 'die-0-to-6',
    title: message('Can roll a 0'),
    explanation: message(
      'Its answers suggest that the program can spend a move to take the jump on which the last one ended. A move goes 1 to 6 cells, and only landing on a jump takes it. Look for a loop that starts at the current cell, or a lookup of the jump there.',
    ),
    models: [{ lowestRoll: 0, highestRoll: 6 }],
    needs: 'chains',
  },
  {
    id: 'die-1-to-7',
    title: message('Can roll a 7'),
    explanation: message(
      'Its answers suggest that the program rolls up to 7. A move goes 1 to 6 cells. Look for a loop whose upper bound is one too high.',
    ),
    models: [{ highestRoll: 7 }],
  },
  {
    id: 'ladder-forced',
    title: message('Always takes a ladder in reach'),
    explanation: message(
      'Its answers suggest that with a ladder in reach, the program drops the plain rolls. Passing a ladder by can be faster. Look for a test that queues plain cells only when no ladder was found.',
    ),
    models: [{ nearLadderOnly: 'ladders' }, { nearLadderOnly: 'jumps' }],
  },
  {
    id: 'stack-not-queue',
    title: message('Searches depth first'),
    explanation: message(
      'Its answers suggest that the program goes on from the newest cell and keeps the first count that reaches each one. Only taking the oldest cell first makes that count the fewest. Look for a pop from the same end as the push.',
    ),
    models: [{ search: 'stack' }],
    dependsOnStyle: true,
  },
  {
    id: 'dfs-memo-cycle',
    title: message('Remembers answers worked out inside a cycle'),
    explanation: message(
      'Its answers suggest that the program recurses with a memo, and treats a cell that it is still working on as a dead end. Snakes make cycles, so a value stored at that moment can be too high for a later visit. Look for a memoised depth-first search, and use a BFS instead.',
    ),
    models: [{ search: 'memo' }],
    dependsOnStyle: true,
  },
];

/** A model that simulates the mistake with this id, such as 'greedy'. If the mistake has several, it is the first. */
export function modelOf(id: string): MistakeModel {
  const mistake = MISTAKES.find((entry) => entry.id === id);
  if (!mistake) throw new Error(`No mistake has the id ${id}.`);
  return mistake.models[0];
}
