// Tells a recorded search in the events that the grid steps through.
import type { Replay, SearchEvent, SearchStep } from '../../../core/searchEvents';
import { countOf } from '../rules/counts';
import { stopperOf } from '../rules/decisions';
import type { Finding } from '../rules/finding';
import type { Step } from '../trace/trace';
import { type Entry, type Roll, type Search, type Visit, headOf } from './search';

/** Enough for a right search of the largest board. */
const MOST_EVENTS = 8000;
/** A blow-up is plain to see this long after its first wrong step. */
const EVENTS_AFTER_WRONG_STEP = 500;

type Timed = readonly [Step, SearchStep];

function movesOf(search: Search, entry: Entry | undefined): number | undefined {
  const moves = entry && (countOf(search, entry)?.moves ?? entry.moves);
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
  const cell = search.routes.endOf(from);
  const sight = cell === from ? undefined : search.sightOf(cell, steps);
  return sight ? [[sight, { kind: 'jump', from, cell }]] : [];
}

function ofRoll(search: Search, { visit, landed, steps, entries }: Roll): Timed[] {
  const jump =
    entries.some(({ awaitsJump }) => awaitsJump) && entries.length === 1 ? [] : ofJump(search, landed, steps);
  const stopper = entries.length === 0 ? stopperOf(search, steps) : undefined;
  const cell = jump.length > 0 ? search.routes.endOf(landed) : landed;
  const drop: Timed[] =
    stopper && !steps.includes(search.trace.answerStep as Step) ? [[stopper, { kind: 'drop', cell }]] : [];
  return [[steps[0], { kind: 'roll', from: visit.from, cell: landed }], ...jump, ...drop];
}

function ofVisit(search: Search, visit: Visit): Timed[] {
  const { cell, from, entry, steps, rolls, entries } = visit;
  const hasJumped = from !== cell || entries.some(({ roll }) => !roll);
  return [
    [steps[0], { kind: 'take', cell, moves: movesOf(search, entry) }],
    ...(hasJumped ? ofJump(search, cell, headOf(visit)) : []),
    ...rolls.flatMap((roll) => ofRoll(search, roll)),
  ];
}

export function replayOf(search: Search, answer: string | undefined, finding?: Finding): Replay {
  const { trace, routes, board } = search;
  // A queue that is made with its first cell shows that cell only as it is taken, in the same step.
  const timed = [
    ...search.entries.filter(({ parent }) => !parent).flatMap((entry) => ofEntry(search, entry)),
    ...search.visits.flatMap((visit) => ofVisit(search, visit)),
    ...search.entries.filter(({ parent }) => parent).flatMap((entry) => ofEntry(search, entry)),
  ]
    .filter(([, step]) => step.kind === 'answer' || routes.isCell(step.cell))
    .sort(([a], [b]) => a.index - b.index);
  if (trace.answerStep && answer !== undefined) timed.push([trace.answerStep, { kind: 'answer', answer }]);
  const index = Math.max(
    0,
    timed.findLastIndex(([step]) => step.index <= (finding?.step.index ?? -1)),
  );
  const length = Math.max(MOST_EVENTS, index + EVENTS_AFTER_WRONG_STEP);
  // The wrong step shows the line that its sentence blames, which may have run just before the event.
  const events = timed.slice(0, length).map(([{ site }, step], at): SearchEvent => {
    return { ...step, line: (finding && at === index ? finding.blames[0].site : site).line };
  });
  const wrongStep = finding && events.length > 0 ? { index, sentence: finding.blames[0].text } : undefined;
  return { board, events, wrongStep, isCutShort: trace.isCutShort || timed.length > length };
}
