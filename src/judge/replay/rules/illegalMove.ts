// A route that the search followed, but the game does not allow.
import { DIE_FACES } from '../../../core/board';
import { message } from '../../../core/message';
import { type Entry, type Search, type Visit, headOf, routeTo, stepsAround } from '../follow/search';
import { type Finding, blame, finding } from './finding';
import { jumpNotTaken } from './jumpNotTaken';
import { guard, nameOf } from './wording';
import { cameBack, wrongEnd } from './wrongEnd';

/** The program takes jumps when a cell leaves the queue, not when a roll lands. */
export function defersJumps({ visits }: Search): boolean {
  return visits.some(({ cell, from, entries }) => from !== cell || entries.some((entry) => isOwnJump(entry)));
}

function isOwnJump({ parent, moves }: Entry): boolean {
  return parent?.moves === moves;
}

function secondJump(search: Search, visit: Visit): Finding {
  const jump = { from: visit.cell, to: search.routes.endOf(visit.cell) };
  const step = visit.entries.find(({ cell }) => cell === jump.to)?.step ?? search.sightOf(jump.to, visit.steps);
  const at = step ?? visit.steps[0];
  const text = message(
    'A jump ended the move on cell {0}, but line {1} takes {2} from there too.',
    visit.cell,
    at.site.line,
    nameOf(jump),
  );
  return finding('jump-chained', at, blame(at, text), guard(search.trace, at));
}

/** What is wrong with a visit's way of going on: rolling from a jump's start, or jumping from a jump's end. */
export function wrongStart(search: Search, visit: Visit, isJumping: boolean): Finding | undefined {
  const { entry, cell } = visit;
  if (!entry || !search.routes.hasJump(cell) || entry.awaitsJump === isJumping) return undefined;
  if (isJumping) return secondJump(search, visit);
  if (cameBack(search, entry)) return wrongEnd(search, entry, cell);
  const looksWhenTaken = search.sightOf(search.routes.endOf(cell), headOf(visit)) !== undefined;
  if (!defersJumps(search) && !looksWhenTaken) return jumpNotTaken(search, cell, stepsAround(entry), entry.step);
  return jumpNotTaken(search, cell, headOf(visit), visit.rolls.at(0)?.steps[0]);
}

export function illegalMove(search: Search, entry: Entry): Finding | undefined {
  const { routes, trace } = search;
  const { parent, roll, cell, step } = entry;
  if (!parent) return undefined;
  const isJump = !roll && routes.hasJump(parent.cell) && cell === routes.endOf(parent.cell);
  const start = wrongStart(search, parent, isJump || parent.from !== parent.cell);
  if (start || isJump) return start;

  if (!roll) {
    if (entry.awaitsJump || routes.landingFor(parent.from, cell)) return undefined;
    const text = message(
      'Line {0} goes from cell {1} to cell {2}, which no single move does.',
      step.site.line,
      parent.from,
      cell,
    );
    return finding('wrong-end', step, blame(step, text));
  }
  const die = roll.landed - parent.from;
  if (die < 1 || die > DIE_FACES) {
    const [first] = roll.steps;
    const loop = trace.enclosing(first.site, 'loop').at(0) ?? first.site;
    const text = message('From cell {0}, line {1} rolls a {2}, to cell {3}.', parent.from, loop.line, die, roll.landed);
    return finding('illegal-roll', first, blame(loop, text), blame(first, message('The landing is worked out here.')));
  }
  const landed = Math.min(roll.landed, routes.goal);
  if ([landed, roll.landed, routes.endOf(landed)].includes(cell)) return undefined;
  return wrongEnd(search, entry, landed);
}

export function illegalRoute(search: Search, last: Entry | undefined): Finding | undefined {
  for (const entry of routeTo(last)) {
    const found = illegalMove(search, entry);
    if (found) return found;
  }
  return undefined;
}
