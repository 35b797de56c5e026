// Checks the route behind the program's answer: its moves must be possible and rightly counted, and end on the goal.
import { describeAnswer as moves } from '../../../core/bfs';
import { DIE_FACES, isLadder } from '../../../core/board';
import { type Message, message } from '../../../core/message';
import { dynamicSlice, lastAssignment } from '../dataFlow';
import type { Graph } from '../graph';
import { type Entry, type Search, type Visit, routeTo, stepsAround, stepsBeforeRolls } from '../recordedSearch';
import { levelAt } from '../roles/counts';
import { dieLoopOf } from '../roles/sites';
import { type Step, is, numberOf } from '../trace';
import { type Violation, lineName, valueOrigins, violation } from './violation';

function describeJump(graph: Graph, from: number): Message {
  const to = graph.endOf(from);
  return isLadder({ from, to }) ? message('the ladder {0}→{1}', from, to) : message('the snake {0}→{1}', from, to);
}

/** The cell where a queued move ends. If the program has yet to take `cell`'s jump, that is the jump's end. */
export function endOfMove({ graph }: Search, { cell, awaitsJump }: Entry): number {
  return awaitsJump ? graph.endOf(cell) : cell;
}

/** Finds a search that starts at the wrong cell. Starting with the first six rolls in the queue is fine. */
export function wrongStart(search: Search): Violation | undefined {
  const { trace, roles, graph, entries } = search;
  const step = trace.bySite.get(roles.cell[0].site)?.at(0);
  const cell = step ? search.cellAt(step, roles.cell) : NaN;
  const isAlone = entries.filter((entry) => entry.step.index <= (step?.index ?? 0)).length <= 1;
  if (!step || !Number.isInteger(cell) || cell === graph.start || roles.style === 'sweep' || !isAlone) return undefined;
  const seeds = roles.queues.flatMap(
    ({ variable }) => trace.byVariable.get(variable)?.filter(({ index }) => index < step.index) ?? [],
  );
  const text = message('The search starts at cell {0}, not at cell {1}.', cell, graph.start);
  return violation('real-edge', step, text, seeds.reverse(), valueOrigins(trace, step));
}

/** Describes an impossible move from cell `from` to cell `reached`. `entry` is what that move queued or stored. */
export function unrealEdge(search: Search, from: number, entry: Entry, reached: number, arrival?: Visit): Violation {
  const { trace, graph, roles } = search;
  const { step, roll } = entry;
  const seen = (text: Message, ...suspects: Parameters<typeof violation>[3][]): Violation =>
    violation('real-edge', step, text, step, ...suspects);
  const makers = valueOrigins(trace, step, roles.queues.at(0)?.position);
  const isDecision = (each: Step): boolean =>
    is(each, 'branch', 'read', 'contains', 'assign', 'call') && Number.isNaN(search.markedCell(each));
  const decisions = [
    ...stepsAround(entry).filter(({ index }) => index < step.index),
    ...(arrival ? stepsBeforeRolls(arrival) : []),
  ].filter(isDecision);
  if (graph.isBackward)
    return seen(
      message('The search goes back from cell {0} to cell {1}, but no move leads from {1} to {0}.', from, reached),
      makers,
    );
  const landed = roll?.landed ?? entry.cell;
  const [pips, end] = [landed - from, graph.endOf(landed)];
  if (pips < 1 || pips > DIE_FACES) {
    const loop = roll && dieLoopOf(trace, roles.cell, roll.steps[0].site);
    const isRolled = roll && !roles.landsOnEnds && Math.abs(pips) <= 2 * DIE_FACES && [landed, end].includes(reached);
    return isRolled
      ? seen(message('From cell {0}, the search rolls a {1}.', from, pips), loop, roll.steps[0])
      : seen(
          message('The search goes from cell {0} to cell {1} in one move, which no roll does.', from, reached),
          makers,
        );
  }
  // A program that climbs a ladder and then follows a snake back to its foot ends on the same cell as a program that
  // ignores the ladder. To tell the two apart, check whether the variable that held the ladder's top is assigned again.
  const assigned = stepsAround(entry).filter((each) => is(each, 'assign'));
  const sight = search.stepHoldingEnd(end, assigned);
  const hasReturned = assigned.some(
    ({ index, site }) => sight && index > sight.index && site.variable === sight.site.variable,
  );
  if (reached === landed && !(graph.endOf(end) === landed && hasReturned))
    return seen(
      message(
        'From cell {0}, a roll of {1} lands on {2}, but the search does not take it.',
        from,
        pips,
        describeJump(graph, landed),
      ),
      decisions,
    );
  if (end !== landed && reached === graph.endOf(end)) {
    return seen(
      message(
        'A move ends on cell {0}, after {1}. The search takes a second jump from there, to cell {2}.',
        end,
        describeJump(graph, landed),
        reached,
      ),
      makers,
      decisions,
    );
  }
  return seen(
    message(
      'From cell {0}, a roll of {1} ends on cell {2}, but the search goes to cell {3}.',
      from,
      pips,
      end,
      reached,
    ),
    makers,
    decisions,
  );
}

/** Finds the first impossible move on the route that the search took from the start to the cell of `last`. */
export function unrealEdgeBefore(search: Search, last: Entry): Violation | undefined {
  const route = routeTo(last);
  let [from, move] = [NaN, route[0]];
  for (const [index, entry] of route.entries()) {
    const next = route.at(index + 1);
    if (entry.moves !== route[index - 1]?.moves) move = entry;
    // Some programs queue a jump's start, and later its end with the same count. The two are one move.
    if (next?.moves === entry.moves) continue;
    const reached = next?.parent?.from ?? endOfMove(search, entry);
    if (!Number.isNaN(from) && !search.graph.edgeBetween(from, reached))
      return unrealEdge(search, from, move, reached, next?.parent);
    from = reached;
  }
  return undefined;
}

/** The steps that initialised the program's count of moves, and the value that it started with. */
function countAtStart({ trace, roles, visits }: Search): { steps: Step[]; value: number } | undefined {
  const { count } = roles;
  const first = visits.at(0)?.steps[0];
  if (!count || !first) return undefined;
  const variables =
    count.kind === 'item'
      ? roles.queues.map(({ variable }) => variable)
      : [count.kind === 'level' ? count.variable : count.table.variable];
  const steps = variables.flatMap(
    (variable) => trace.byVariable.get(variable)?.filter(({ index }) => index < first.index) ?? [],
  );
  if (count.kind === 'level') return { steps: steps.slice(0, 1), value: numberOf(steps.at(0)?.values[0]) };
  return { steps: steps.filter((step) => is(step, 'assign', 'put', 'store')).slice(-1), value: count.offset };
}

/** Finds the first cell on the route to `last` where the program's count differs from the moves really made. */
export function wrongCountBefore(search: Search, last: Entry): Violation | undefined {
  const { trace, roles } = search;
  const { count } = roles;
  for (const entry of routeTo(last)) {
    const visit = entry.visits.at(0);
    const level =
      count?.kind === 'level' && visit && visit.rolls.length > 0 ? levelAt(trace, count.variable, visit) : undefined;
    const own =
      level && count
        ? { step: level, moves: numberOf(level.values[0]) - count.offset }
        : entry.parent && search.countOf(entry);
    if (!own || own.moves === entry.moves || Number.isNaN(own.moves + entry.moves)) continue;
    const text = message(
      'The search counts {1} for cell {0}, but the way there took {2}.',
      entry.cell,
      own.moves,
      moves(entry.moves),
    );
    const loops = level && visit ? trace.enclosing(visit.steps[0].site, 'loop') : [];
    return violation(
      'count',
      (level && visit?.steps[0]) ?? own.step,
      text,
      valueOrigins(trace, own.step, count?.kind === 'item' ? count.position : 0),
      loops,
    );
  }
  return undefined;
}

/** Explains a run whose search found a shortest route to the goal, but whose answer is something else. */
export function wrongResult(search: Search, answer: string): Violation | undefined {
  const { trace, graph, visits, roles } = search;
  const { answerStep: step } = trace;
  if (!step) return undefined;
  const start = countAtStart(search);
  const isCarried =
    !roles.isRightOnProbe &&
    start !== undefined &&
    start.value !== 0 &&
    numberOf(answer) - graph.answer === start.value;
  const text = isCarried
    ? message(
        'The count starts at {0} before any move is made, so the answer is {1}, not {2}.',
        start.value,
        answer,
        graph.answer,
      )
    : message(
        'The search reaches cell {0} in {1}, but {2} answers {3}.',
        graph.goal,
        moves(graph.answer),
        lineName(step.site.line),
        answer,
      );
  if (isCarried) return violation('count', step, text, start.steps);
  // If the answer is far off, the program may not have noticed that it reached the goal. So also suspect the
  // conditions that it tested while expanding the goal, or the last cell if it never expanded the goal.
  const isCount = Math.abs(numberOf(answer) - graph.answer) <= 2 && numberOf(answer) >= 0;
  const arrival = visits.find(({ cell }) => cell === graph.goal) ?? visits.at(-1);
  const tests = arrival?.steps.filter((each) => is(each, 'branch') && !isCount);
  const level = roles.count?.kind === 'level' ? lastAssignment(trace, roles.count.variable, step) : undefined;
  const found = violation(
    'answer',
    step,
    text,
    valueOrigins(trace, step).slice(0, 3),
    trace.guardOf(step),
    tests,
    level,
  );
  return { ...found, cleared: start?.value === 0 ? start.steps.map(({ site }) => site) : [] };
}

/** The violation for a program that answers before its search has found any route to the goal. */
export function earlyAnswer(search: Search, answer: string): Violation | undefined {
  const { trace, graph, visits } = search;
  const { answerStep: step } = trace;
  const last = visits.at(-1);
  // A search that has expanded the goal found a route, even if we did not see the goal being queued.
  if (!step || visits.some(({ cell }) => cell === graph.goal)) return undefined;
  const text = last
    ? message(
        '{0} answers {1}, though the search has found no route to cell {2}.',
        lineName(step.site.line, true),
        answer,
        graph.goal,
      )
    : message('{0} answers {1} before any search.', lineName(step.site.line, true), answer);
  const sources = dynamicSlice(trace, [step]).slice(0, 3);
  return violation('answer', step, text, trace.guardOf(step), sources, last && search.stoppingBranch(last.steps));
}
