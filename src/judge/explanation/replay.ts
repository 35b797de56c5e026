// Converts a recorded search into the events that the grid steps through.
import type { Message } from '../../core/message';
import type { Replay, SearchEvent, SearchStep } from '../../core/searchEvents';
import { type Entry, type Roll, type Search, type Visit, stepsBeforeRolls } from './recordedSearch';
import type { Step } from './trace';

/** The usual limit on the events in a replay. A correct search of a 20×20 board fits. */
const MOST_EVENTS = 8000;
/** How many events are kept after the wrong step, even beyond `MOST_EVENTS`: enough to show a runaway search. */
const EVENTS_AFTER_WRONG_STEP = 500;

type Timed = readonly [Step, SearchStep];

/** The step to stop at, with the line and the sentence to show there. */
export interface WrongStep {
  readonly step: Step;
  readonly line: number;
  readonly text: Message;
}

function movesOf(search: Search, entry: Entry | undefined): number | undefined {
  const moves = entry && (search.countOf(entry)?.moves ?? entry.moves);
  return Number.isFinite(moves) ? moves : undefined;
}

function ofEntry(search: Search, entry: Entry): Timed[] {
  const { step, cell } = entry;
  const moves = movesOf(search, entry);
  if (search.roles.style === 'queue') return [[step, { kind: 'queue', cell, moves }]];
  const isCounted = ['sweep', 'table'].includes(search.roles.style);
  return isCounted && moves !== undefined ? [[step, { kind: 'count', cell, moves }]] : [];
}

function ofJump(search: Search, from: number, steps: readonly Step[]): Timed[] {
  const cell = search.graph.endOf(from);
  const sight = cell === from ? undefined : search.stepHoldingEnd(cell, steps);
  return sight ? [[sight, { kind: 'jump', from, cell }]] : [];
}

function ofRoll(search: Search, { visit, landed, steps, entries }: Roll): Timed[] {
  const jump = entries.length === 1 && entries[0].awaitsJump ? [] : ofJump(search, landed, steps);
  const stopper = entries.length === 0 ? search.stoppingBranch(steps) : undefined;
  const cell = jump.length > 0 ? search.graph.endOf(landed) : landed;
  const drop: Timed[] =
    stopper && !steps.includes(search.trace.answerStep as Step) ? [[stopper, { kind: 'drop', cell }]] : [];
  return [[steps[0], { kind: 'roll', from: visit.from, cell: landed }], ...jump, ...drop];
}

function ofVisit(search: Search, visit: Visit): Timed[] {
  const { cell, from, entry, steps, rolls, entries } = visit;
  const hasJumped = from !== cell || entries.some(({ roll }) => !roll);
  // A program may queue a ladder's foot and later expand its top, as with `{end(cell) for cell in landings}`. No cell's
  // expansion includes that jump, so add an event for the jump just before the top is taken from the queue.
  const unseen =
    entry?.awaitsJump && entry.cell !== cell ? [[steps[0], { kind: 'jump', from: entry.cell, cell }] as const] : [];
  return [
    ...unseen,
    [steps[0], { kind: 'take', cell, moves: movesOf(search, entry) }],
    ...(hasJumped ? ofJump(search, cell, stepsBeforeRolls(visit)) : []),
    ...rolls.flatMap((roll) => ofRoll(search, roll)),
  ];
}

export function replayEvents(search: Search, answer: string | undefined, wrong?: WrongStep): Replay {
  const { trace, graph, board } = search;
  // With `deque([1])`, queueing and taking the first cell are the same step. The sort is stable, so listing the
  // initially queued cells first keeps their "queue" events before their "take" events.
  const timed = [
    ...search.entries.filter(({ parent }) => !parent).flatMap((entry) => ofEntry(search, entry)),
    ...search.visits.flatMap((visit) => ofVisit(search, visit)),
    ...search.entries.filter(({ parent }) => parent).flatMap((entry) => ofEntry(search, entry)),
  ]
    .filter(([, step]) => step.kind === 'answer' || graph.isCell(step.cell))
    .sort(([a], [b]) => a.index - b.index);
  if (trace.answerStep && answer !== undefined) timed.push([trace.answerStep, { kind: 'answer', answer }]);
  const index = Math.max(
    0,
    timed.findLastIndex(([step]) => step.index <= (wrong?.step.index ?? -1)),
  );
  const length = Math.max(MOST_EVENTS, index + EVENTS_AFTER_WRONG_STEP);
  const events = timed
    .slice(0, length)
    .map(([{ site }, step], at): SearchEvent => ({ ...step, line: (wrong && at === index ? wrong : site).line }));
  const wrongStep = wrong && events.length > 0 ? { index, sentence: wrong.text } : undefined;
  return { board, events, wrongStep, isCutShort: trace.isCutShort || timed.length > length };
}
