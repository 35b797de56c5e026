// Finds which rule of a correct search the program broke when it gave a wrong answer. The rules checked depend on
// whether the answer is too low or too high, so that a harmless step is not blamed.
import { UNREACHABLE } from '../../../core/bfs';
import { LoopStep, type Site } from '../../../source/record/events';
import { maxBy } from '../groups';
import type { Entry, Search } from '../recordedSearch';
import { type Step, is, numberOf } from '../trace';
import { lostRoute, overwritten, wrongTableEntry, wrongTurn } from './lostRoute';
import {
  earlyAnswer,
  endOfMove,
  unrealEdge,
  unrealEdgeBefore,
  wrongCountBefore,
  wrongResult,
  wrongStart,
} from './route';
import type { Violation } from './violation';

/**
 * The `Entry` with which the search reached the goal in the fewest moves. Some programs answer as soon as a roll
 * reaches the goal, and never queue the goal. An `Entry` is then made up for that roll.
 */
function arrivalAtGoal(search: Search, hasCount: boolean): Entry | undefined {
  const { graph, entries, visits } = search;
  const kept = entries.filter(
    (entry) =>
      endOfMove(search, entry) === graph.goal &&
      (!entry.awaitsJump || (hasCount && entry.visits.at(0) === visits.at(-1))),
  );
  const parent = visits.at(-1);
  const roll = parent?.rolls.at(-1);
  const step = roll?.steps.at(-1);
  const seesGoal = roll && (graph.endOf(roll.landed) === graph.goal || search.stepHoldingEnd(graph.goal, roll.steps));
  const answers =
    hasCount &&
    parent &&
    step &&
    seesGoal &&
    roll.entries.length === 0 &&
    roll.steps.some((each) => is(each, 'return', 'print', 'break') && each.frame <= parent.steps[0].frame);
  const unkept = answers
    ? [{ step, cell: graph.goal, moves: parent.moves + 1, awaitsJump: false, parent, roll, visits: [] }]
    : [];
  return maxBy([...kept, ...unkept], ({ moves }) => -moves);
}

function firstViolation(search: Search, answer: string): Violation | undefined {
  const { roles, graph, visits } = search;
  const moves = numberOf(answer);
  const isTooLow = moves >= 0 && (moves < graph.answer || graph.answer === UNREACHABLE);
  if (roles.style === 'table') return wrongTableEntry(search, isTooLow);
  // A BFS with a broken queue can be mistaken for a greedy walk. A real walk visits one cell for each move, so blame a
  // greedy choice only if the answer is about the number of cells visited.
  if (roles.style === 'greedy')
    return Math.abs(moves - visits.length) <= 1 && moves > 0 ? wrongTurn(search) : undefined;
  const start = wrongStart(search);
  if (start || visits.length === 0) return start ?? earlyAnswer(search, answer);
  const arrival = arrivalAtGoal(search, moves >= 0);
  const isShort = arrival && (arrival.moves < graph.answer || graph.answer === UNREACHABLE);
  // A sweep rolls from each cell in turn and stores counts in a table. The tests further down need each route's true
  // length, but for a sweep we know only the counts that it stored. So a sweep is handled separately, here.
  if (roles.style === 'sweep' && arrival?.moves !== graph.answer)
    return isShort || (isTooLow && moves > 0)
      ? wrongTableEntry(search, true)
      : (lostRoute(search) ?? wrongTableEntry(search, false));
  if (arrival && isShort)
    return isTooLow ? (unrealEdgeBefore(search, arrival) ?? wrongCountBefore(search, arrival)) : undefined;
  if (arrival?.moves === graph.answer)
    return wrongCountBefore(search, arrival) ?? overwritten(search, arrival) ?? wrongResult(search, answer);
  if (arrival && isTooLow) return wrongCountBefore(search, arrival);
  // An answer of 0 looks too low, but it may be a table's initial value, left there because the goal was never reached.
  // So look for a lost route in that case too.
  const lost = moves > 0 && isTooLow ? undefined : lostRoute(search);
  const last = visits[visits.length - 1].entry;
  // A jump may lead from the last expanded cell to the goal. The program may have wrongly taken that jump, even though
  // the move had already ended, and answered at once.
  if (last?.parent && isTooLow && !last.awaitsJump && last.cell !== graph.goal && graph.endOf(last.cell) === graph.goal)
    return unrealEdge(search, last.parent.from, last, graph.goal, visits.at(-1));
  return lost ?? (last && isTooLow ? unrealEdgeBefore(search, last) : undefined) ?? earlyAnswer(search, answer);
}

/**
 * The loop of a pass over the board that the program makes only once, if the step ran inside one, even in a helper.
 * A loop is a pass over the board if each run of it averages at least half as many iterations as the board has cells.
 */
function singlePassAround({ trace, board }: Search, step: Step): Site | undefined {
  const countIn = (loop: Site, kind: number): number =>
    trace.bySite.get(loop)?.filter(({ values }) => values[0] === kind).length ?? 0;
  const long = trace.siteTable.sites
    .filter((site) => site.kind === 'loop' && trace.lastOf(site, step)?.values[0] === LoopStep.iterated)
    .filter((loop) => 2 * countIn(loop, LoopStep.iterated) >= board.cells * countIn(loop, LoopStep.entered));
  return long.length === 1 && countIn(long[0], LoopStep.entered) === 1 ? long[0] : undefined;
}

/** Finds the rule of a correct search that the program broke in giving the wrong `answer`. */
export function lawBrokenBy(search: Search, answer: string): Violation | undefined {
  const found = firstViolation(search, answer);
  const isTable = ['table', 'sweep'].includes(search.roles.style);
  const pass = found && isTable && !search.roles.goesBack ? singlePassAround(search, found.step) : undefined;
  return found && pass ? { ...found, law: 'enough-passes', sites: [...new Set([...found.sites, pass])] } : found;
}
