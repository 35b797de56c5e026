// Explains an answer that is too high, by finding a move that was never tried or a shorter route that was dropped.
import sortBy from 'lodash/sortBy';
import { describeAnswer as moves } from '../../../core/bfs';
import { type Message, message } from '../../../core/message';
import { dynamicSlice } from '../dataFlow';
import type { Edge } from '../graph';
import { maxBy } from '../groups';
import { type Entry, type Search, type Visit, routeTo } from '../recordedSearch';
import { cellIn } from '../roles/roles';
import { dieLoopOf } from '../roles/sites';
import { type Step, is } from '../trace';
import { endOfMove, unrealEdge, unrealEdgeBefore } from './route';
import { type Violation, lineName, valueOrigins, violation } from './violation';

function describeRoll({ move }: Edge): Message {
  return message('a roll of {0} from cell {1} to cell {2}', move.roll, move.from, move.to);
}

/** Finds the first cell, up to step `before`, that leaves the queue while a cell with fewer moves is still in it. */
function overtaking(search: Search, before: number): Violation | undefined {
  if (search.roles.style !== 'queue') return undefined;
  // A cell may be queued twice, and its second entry may be removed without a record, as by Python's `level - seen`.
  // So a cell counts as waiting only until the first time that it is taken from the queue.
  const firstTurns = new Map(search.visits.toReversed().map(({ cell, steps }) => [cell, steps[0].index]));
  for (const {
    cell,
    moves: made,
    steps: [step],
  } of search.visits) {
    if (step.index > before) break;
    const waits = (entry: Entry): boolean =>
      entry.moves < made &&
      entry.step.index < step.index &&
      (firstTurns.get(entry.cell) ?? Infinity) > step.index &&
      (firstTurns.get(endOfMove(search, entry)) ?? Infinity) > step.index;
    const waiting = search.entries.find(waits);
    if (!waiting) continue;
    const text = message(
      'Cell {0} ({1}) is taken while cell {2} ({3}) still waits.',
      cell,
      moves(made),
      waiting.cell,
      moves(waiting.moves),
    );
    // If `waiting` was queued behind cells with more moves, blame the line that queued it. Otherwise blame the pop.
    const isLate = search.entries.some((other) => other.moves > waiting.moves && other.step.index < waiting.step.index);
    const take = valueOrigins(search.trace, step).findLast((each) => is(each, 'take', 'peek')) ?? step;
    return violation('relaxed-edge', step, text, isLate ? [waiting.step, take] : [take, waiting.step]);
  }
  return undefined;
}

/** The violation for a cell on a best route that was queued or stored with the right count, but never expanded. */
function unexpanded(search: Search, entry: Entry): Violation {
  const { trace, roles, visits } = search;
  const last = visits[visits.length - 1];
  const loops = roles.cell.flatMap(({ site }) => trace.enclosing(site, 'loop')).reverse();
  if (roles.style === 'sweep') {
    const text = message(
      'Cell {0} gets its count of {1} after the last pass has left it, so nothing is rolled from it with that count.',
      entry.cell,
      moves(entry.moves),
    );
    return violation(roles.goesBack ? 'relaxed-edge' : 'enough-passes', entry.step, text, loops, entry.step);
  }
  const text = message(
    'Cell {0} is reached in {1}, on a best route, but the search never goes on from it.',
    entry.cell,
    moves(entry.moves),
  );
  return (
    overtaking(search, Infinity) ??
    violation(
      'relaxed-edge',
      last.steps[last.steps.length - 1],
      text,
      search.stoppingBranch(last.steps),
      loops,
      entry.step,
    )
  );
}

/** Explains why the visited mark written at step `mark` should not block this move. Undefined if that is unknown. */
function faultOfMark(search: Search, mark: Step, { move }: Edge): Message | undefined {
  const { graph, roles } = search;
  const cell = search.markedCell(mark);
  const visit = search.visits.find(({ steps }) => steps.includes(mark));
  const roll = visit?.rolls.find(({ steps }) => steps.includes(mark));
  if (!visit) return undefined;
  const isFlag = mark.values[0] === 1 || !is(mark, 'store');
  if (roles.style === 'recursion' && isFlag && visit.moves + Number(roll !== undefined) > graph.distance(cell))
    return message('The search goes deep first, so a longer route got there before.');
  // A roll that lands on a jump's start takes the jump. A player who arrives there by another jump stays there.
  // These are different states, so a visited mark for one state must not block the other state.
  const wasLanding = roll ? roll.landed === cell : visit.cell === cell && visit.entry?.awaitsJump;
  const wasEnd = graph.endOf(roll?.landed ?? visit.cell) === cell || (!roll && visit.cell === cell);
  return graph.hasJump(cell) && (wasLanding ? move.to === cell : wasEnd && move.landed === cell)
    ? message('One mark stands both for landing on that cell and for ending a move there.')
    : undefined;
}

/**
 * The violation for a branch, `stopper`, that kept the search from making a move on a shortest route. If the branch
 * tested whether a cell was visited, the step that marked that cell is a suspect too.
 */
function stopped(search: Search, stopper: Step, since: Step, edge: Edge): Violation {
  const { trace } = search;
  const what = describeRoll(edge);
  const grounds = dynamicSlice(trace, [stopper], (step) => step.index >= since.index && !is(step, 'read', 'contains'));
  // `moves[to] > moves[cell] + 1` looks up two cells, and it is the mark of `to` that stops the move.
  const lookups = sortBy(
    grounds.filter((step) => is(step, 'read', 'contains') && !Number.isNaN(search.markedCell(step))),
    (step) => search.markedCell(step) === edge.source,
  );
  const marks = lookups.flatMap((lookup) => {
    const isIt = (step: Step): boolean =>
      step.index < lookup.index &&
      is(step, 'store', 'add', 'put') &&
      search.markedCell(step) === search.markedCell(lookup);
    return trace.byVariable.get(trace.variableOf(lookup.site))?.findLast(isIt) ?? [];
  });
  const mark = marks.find(({ index }) => index > search.visits[0].steps[0].index);
  const text = mark
    ? message(
        'A best route needs {0}. {1} stops it, after {2} marked cell {3}.',
        what,
        lineName(stopper.site.line, true),
        lineName(mark.site.line),
        search.markedCell(mark),
      )
    : message('A best route needs {0}, but {1} stops it.', what, lineName(stopper.site.line));
  const fault = mark && faultOfMark(search, mark, edge);
  const assignments = grounds.filter((step) => is(step, 'assign')).slice(0, 2);
  return (
    (mark && overtaking(search, mark.index)) ??
    (fault
      ? violation('own-mark', stopper, message('{0} {1}', text, fault), stopper, marks)
      : violation('relaxed-edge', stopper, text, stopper, marks, assignments))
  );
}

/**
 * Guesses which steps try this move, when no rolls were recognised in a cell's expansion (`Visit`). The guess starts at
 * the first step whose value or index is the cell that the move lands on or ends on. It stops just before that step's
 * code runs again.
 */
function stepsHolding(search: Search, { steps }: Visit, { move, target }: Edge): Step[] {
  const { numbering } = search.roles.cell[0];
  const cells = search.graph.isBackward ? [target] : [move.landed, target];
  const holds = (step: Step): boolean =>
    !is(step, 'test', 'branch', 'loop') &&
    (['keys', 'values'] as const).some((part) =>
      step[part].some((_, position) => cells.includes(cellIn(step, { part, position, numbering }, search.board))),
    );
  const first = steps.findIndex(holds);
  const next = steps.findIndex((step, index) => index > first && step.site === steps[first]?.site);
  return first < 0 ? [] : steps.slice(first, next < 0 ? undefined : next);
}

function lostEdge(search: Search, visit: Visit, edge: Edge): Violation | undefined {
  const { trace, roles } = search;
  const last = visit.steps[visit.steps.length - 1];
  const roll = visit.rolls.find(({ landed }) => landed === edge.move.landed);
  const stray = roll?.entries.find((entry) => endOfMove(search, entry) !== edge.target);
  if (stray) return unrealEdge(search, visit.from, stray, stray.cell);
  const steps = roll?.steps ?? (visit.rolls.length > 0 ? [] : stepsHolding(search, visit, edge));
  if (steps.length > 0) {
    const stopper = search.stoppingBranch(steps);
    const text = message(
      'A best route needs {0}. The search makes that roll, but keeps nothing of it.',
      describeRoll(edge),
    );
    return stopper
      ? stopped(search, stopper, steps[0], edge)
      : violation('relaxed-edge', steps[0], text, steps.toReversed());
  }
  const stopper = visit.rolls.length + visit.entries.length === 0 ? search.stoppingBranch(visit.steps) : undefined;
  if (stopper) return stopped(search, stopper, visit.steps[0], edge);
  const sites = roles.landing.length > 0 ? roles.landing.map(({ site }) => site) : search.keepingSites();
  const exit = visit.steps.findLast(
    (step) => is(step, 'break', 'return') && step.frame <= visit.steps[0].frame && trace.guardOf(step),
  );
  const text = message('A best route needs {0}, which the search never tries.', describeRoll(edge));
  return violation(
    'tried-edge',
    last,
    text,
    exit && [trace.guardOf(exit), exit],
    sites.map((site) => dieLoopOf(trace, roles.cell, site)),
    sites,
  );
}

/** Finds the first move with which a greedy walk leaves all the best routes. */
export function wrongTurn(search: Search): Violation | undefined {
  const { graph, trace } = search;
  const turn = search.entries.find((entry) => !graph.isOnBestRoute(endOfMove(search, entry), entry.moves));
  const edge =
    turn && graph.bestEdgesFrom(turn.parent ? endOfMove(search, turn.parent.entry ?? turn) : graph.start).at(0);
  if (!turn || !edge) return undefined;
  const text = message(
    'A best route needs {0}, but the program follows one route only, and not that one.',
    describeRoll(edge),
  );
  return violation(
    'one-route',
    turn.step,
    text,
    dynamicSlice(trace, [turn.step])
      .filter((step) => is(step, 'assign') && trace.enclosing(step.site, 'loop').length > 0)
      .slice(0, 3),
  );
}

/** Finds a write that raised a cell's count above `entry.moves`, and was still in place when the count was used. */
export function overwritten(search: Search, entry: Entry): Violation | undefined {
  const { count } = search.roles;
  const stores = count?.kind === 'table' ? search.trace.byVariable.get(count.table.variable) : undefined;
  const until = entry.visits.at(0)?.steps[0].index ?? Infinity;
  const own = stores?.filter(
    (step) => is(step, 'store') && step.index > entry.step.index && search.markedCell(step) === entry.cell,
  );
  const step = own?.findLast(({ index }) => entry.cell === search.graph.goal || index < until);
  if (!step || !(search.storedMoves(step) > entry.moves)) return undefined;
  const text = message(
    'Cell {0} was reached in {1}, but {2} overwrites its count with {3}.',
    entry.cell,
    moves(entry.moves),
    lineName(step.site.line),
    String(step.values[0]),
  );
  return violation('relaxed-edge', step, text, step, search.trace.guardOf(step));
}

/** Finds the furthest cell that the search reached on a shortest route, and explains why it got no further. */
export function lostRoute(search: Search): Violation | undefined {
  const { graph } = search;
  const onRoute = search.entries.filter((entry) => graph.isOnBestRoute(endOfMove(search, entry), entry.moves));
  const entry = maxBy(
    onRoute,
    ({ moves: made, awaitsJump, visits }) => 4 * made + 2 * Number(!awaitsJump) + Number(visits.length > 0),
  );
  if (!entry) return undefined;
  const earlier =
    search.roles.style === 'sweep'
      ? undefined
      : (unrealEdgeBefore(search, entry) ??
        routeTo(entry)
          .map((each) => overwritten(search, each))
          .find(Boolean));
  const visit = maxBy(entry.visits, ({ rolls }) => rolls.length);
  if (earlier || !visit)
    return (
      earlier ??
      (entry.awaitsJump && search.roles.style === 'sweep'
        ? unrealEdge(search, entry.parent?.from ?? graph.start, entry, entry.cell)
        : unexpanded(search, entry))
    );
  const rest = endOfMove(search, entry);
  if (visit.from !== rest && entry.parent) {
    const stopper = visit.rolls.length === 0 ? search.stoppingBranch(visit.steps) : undefined;
    const edge = graph.edgeBetween(entry.parent.from, rest);
    return stopper && edge
      ? stopped(search, stopper, visit.steps[0], edge)
      : unrealEdge(search, entry.parent.from, entry, visit.from, visit);
  }
  // Several moves from here may continue a shortest route. Prefer a move that the search tried, since the recorded
  // steps then show why the search dropped it.
  const edge = maxBy(graph.bestEdgesFrom(rest), ({ move }) =>
    Number(visit.rolls.some(({ landed }) => landed === move.landed)),
  );
  return edge && lostEdge(search, visit, edge);
}

/**
 * Finds a wrong count in a table. If the answer is too low, it looks for a count that no route achieves. Otherwise it
 * looks for a cell on a best route that never gets its true count.
 */
export function wrongTableEntry(search: Search, isTooLow: boolean): Violation | undefined {
  const { graph, entries, trace } = search;
  const final = new Map(entries.map((entry) => [entry.cell, entry]));
  if (isTooLow) {
    // Skip cells where a jump starts. A correct program may store the moves needed to land on such a cell, even though
    // the move ends at the jump's other end.
    const low = entries.find(
      ({ cell, moves: counted }) => graph.isCell(cell) && !graph.hasJump(cell) && counted < graph.distance(cell),
    );
    const text = low && message('Cell {0} gets a count of {1}, which no route achieves.', low.cell, low.moves);
    return text && violation('real-edge', low.step, text, valueOrigins(trace, low.step), trace.guardOf(low.step));
  }
  let from = graph.start;
  for (let edge; (edge = graph.bestEdgesFrom(from).at(0)); from = edge.target) {
    const entry = final.get(edge.target);
    const step = entry?.step ?? final.get(from)?.step;
    if (!step || entry?.moves === graph.distance(edge.target)) continue;
    const text = message(
      'A best route needs {0}, but the table does not count that way: cell {1} never gets {2}.',
      describeRoll(edge),
      edge.target,
      moves(graph.distance(edge.target)),
    );
    const isEverRight = entries.some(
      ({ cell, moves: counted }) => cell === edge.target && counted === graph.distance(cell),
    );
    return isEverRight ? undefined : violation('relaxed-edge', step, text, step, trace.enclosing(step.site, 'loop'));
  }
  return undefined;
}
