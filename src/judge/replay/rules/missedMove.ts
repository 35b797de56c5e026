// The search got some way along a best route, and no further. Finds the move that it lost, and why.
import { message } from '../../../core/message';
import { type Entry, type Roll, type Search, type Visit, headOf, stepsAround } from '../follow/search';
import { maxBy } from '../lists';
import { type Step, is } from '../trace/trace';
import { earlyAnswer } from './answer';
import { overwritten } from './counts';
import { exitOf, flagOf, groundsOf, isMarkLookup, marksSeenBy, stopperOf, usesJumpTable } from './decisions';
import { type Finding, blame, finding } from './finding';
import { defersJumps, illegalMove, wrongStart } from './illegalMove';
import { jumpNotTaken } from './jumpNotTaken';
import { outOfOrder } from './order';
import { guard, moves, nameOf, origin } from './wording';

/** A move of a best route that the search lost: it should have rested on `end` after `count` moves. */
interface Lost {
  readonly visit: Visit;
  readonly landed: number;
  readonly end: number;
  readonly count: number;
}

function becauseOfMark(search: Search, lost: Lost, stopper: Step, lookup: Step): Finding | undefined {
  const mark = marksSeenBy(search, lookup).at(-1);
  if (!mark) return undefined;
  const asked = search.markedCell(lookup);
  const marker = search.visits.findLast(({ steps }) => steps.includes(mark));
  const rival = search.entries.find((entry) => {
    const isSameMove = entry.awaitsJump ? entry.cell === lost.landed : entry.cell === lost.end;
    return isSameMove && (stepsAround(entry).includes(mark) || entry.visits.some((visit) => visit === marker));
  });
  const marked = blame(mark, message('Cell {0} is marked here.', asked));
  if (rival && rival.moves > lost.count) {
    const order = lost.visit.entry && outOfOrder(search, lost.visit.entry, rival.parent);
    if (order) return order;
    const text = message(
      'Cell {0} is reached in {1}, but line {2} turns that away: a route of {3} marked it first.',
      asked,
      moves(lost.count),
      stopper.site.line,
      moves(rival.moves),
    );
    const queued = blame(rival.step, message('The longer route gets there here.'));
    return finding('marked-by-longer-route', stopper, blame(stopper, text), marked, queued);
  }
  if (!marker) return undefined;
  const text =
    asked === lost.end
      ? message(
          'A move ends on cell {0}, but line {1} stops it. Line {2} had marked that cell, though the search never rolled from it.',
          asked,
          stopper.site.line,
          mark.site.line,
        )
      : message(
          'A roll lands on cell {0}, but line {1} stops it, because line {2} had marked that cell. So {3} is never taken.',
          asked,
          stopper.site.line,
          mark.site.line,
          nameOf({ from: lost.landed, to: lost.end }),
        );
  return finding('mark-shared', stopper, blame(stopper, text), marked);
}

function stopped(search: Search, lost: Lost, steps: readonly Step[]): Finding | undefined {
  const { visit, landed, end } = lost;
  const stopper = stopperOf(search, steps);
  if (!stopper) return undefined;
  const grounds = groundsOf(search, stopper, steps[0]);
  const isAbout = (step: Step): boolean => [landed, end].includes(search.markedCell(step));
  const lookup = grounds.findLast((step) => isMarkLookup(search, step) && isAbout(step));
  const marked = lookup && becauseOfMark(search, lost, stopper, lookup);
  if (marked) return marked;
  const { line } = stopper.site;
  const text =
    landed === visit.cell
      ? message('Cell {0} is on a best route, but line {1} stops the search from going on there.', landed, line)
      : message(
          'From cell {0}, a roll of {1} reaches cell {2}, but line {3} stops it.',
          visit.from,
          landed - visit.from,
          landed,
          line,
        );
  const exit = blame(exitOf(search, steps), message('The move is given up here.'));
  return finding('move-stopped', stopper, blame(stopper, text), exit, origin(search.trace, flagOf(search, stopper)));
}

function neverRolled(search: Search, { visit, landed }: Lost): Finding | undefined {
  const last = visit.rolls[visit.rolls.length - 1];
  const at = last.steps[last.steps.length - 1];
  const exit = exitOf(search, last.steps);
  const die = landed - visit.from;
  if (exit && !is(exit, 'continue')) {
    const text = message(
      'From cell {0}, line {1} stops the rolls after a {2}. A {3} would land on cell {4}, on a best route.',
      visit.from,
      exit.site.line,
      last.landed - visit.from,
      die,
      landed,
    );
    return finding('roll-missing', exit, blame(exit, text), guard(search.trace, exit));
  }
  const loop = search.trace.enclosing(last.steps[0].site, 'loop').at(0);
  if (!loop || search.roles.landsOnEnds) return undefined;
  const skip = visit.steps.findLast((step) => is(step, 'break', 'continue') && step.index > last.steps[0].index);
  const culprit = (skip && search.trace.guardOf(skip)?.site) ?? loop;
  const text = message(
    'From cell {0}, line {1} never lets a {2} be rolled. It would land on cell {3}, on a best route.',
    visit.from,
    culprit.line,
    die,
    landed,
  );
  const first = blame(last.steps[0], message('The landing is worked out here.'));
  return finding('roll-missing', at, blame(culprit, text), first);
}

function lostInRoll(search: Search, lost: Lost, roll: Roll): Finding | undefined {
  const { landed, end } = lost;
  for (const entry of roll.entries) {
    const found = illegalMove(search, entry) ?? (entry.awaitsJump ? notCarriedOn(search, entry) : undefined);
    if (found) return found;
  }
  const isUnseen = end !== landed && !search.sightOf(end, roll.steps) && !defersJumps(search);
  const stopper = stopperOf(search, roll.steps);
  const wasLookedUp = roll.steps.some((step) => usesJumpTable(search, step));
  if (isUnseen && (wasLookedUp || !stopper)) return jumpNotTaken(search, landed, roll.steps);
  return stopped(search, lost, roll.steps);
}

function lostFrom(search: Search, visit: Visit): Finding | undefined {
  const { routes } = search;
  const count = visit.moves + 1;
  const landings = routes
    .landingsFrom(visit.from)
    .filter((landed) => routes.isOnBestRoute(routes.endOf(landed), count));
  const moved = landings.map((landed) => ({ visit, landed, end: routes.endOf(landed), count }));
  for (const lost of moved) {
    const roll = visit.rolls.find(({ landed }) => landed === lost.landed);
    const found = roll && lostInRoll(search, lost, roll);
    if (found) return found;
  }
  const unrolled = moved.find((lost) => visit.rolls.every(({ landed }) => landed !== lost.landed));
  return unrolled && neverRolled(search, unrolled);
}

function passedBySweep({ trace, visits, roles }: Search, entry: Entry): Finding | undefined {
  const passed = visits.findLast(({ cell }) => cell === entry.cell);
  const loop = trace.enclosing((passed ?? visits[0]).steps[0].site, 'loop').at(-1);
  if (!loop) return undefined;
  const text = passed
    ? message(
        'Cell {0} gets its count of {1} at line {2}, after the loop at line {3} has passed it. Nothing goes on from there with that count.',
        entry.cell,
        entry.moves,
        entry.step.site.line,
        loop.line,
      )
    : message('Cell {0} is on a best route, but the loop at line {1} never comes to it.', entry.cell, loop.line);
  const earlier = roles.cell.map(({ site }) => trace.enclosing(site, 'loop').at(-1)).find((other) => other !== loop);
  const count = blame(entry.step, message('The count is written here.'));
  return finding(
    'sweep-passed',
    entry.step,
    blame(loop, text),
    count,
    blame(earlier, message('This is an earlier pass.')),
  );
}

/** Why nothing came of an entry that lies on a best route. */
function notCarriedOn(search: Search, entry: Entry): Finding | undefined {
  const { routes, roles } = search;
  const visit = entry.visits.at(-1);
  if (!visit) {
    if (roles.style === 'sweep') return overwritten(search, entry) ?? passedBySweep(search, entry);
    return outOfOrder(search, entry, search.visits.at(-1)) ?? earlyAnswer(search);
  }
  const end = entry.awaitsJump ? routes.endOf(entry.cell) : entry.cell;
  const hasJumped =
    visit.from !== visit.cell || visit.entries.some(({ roll, cell }) => !roll && cell === routes.endOf(visit.cell));
  if (visit.rolls.length > 0 && visit.from === end) return lostFrom(search, visit);
  if (visit.rolls.length > 0 || hasJumped) return wrongStart(search, visit, hasJumped);
  if (visit === search.visits.at(-1) && visit.steps.some((step) => is(step, 'print', 'return')))
    return earlyAnswer(search);
  const lost = { visit, landed: entry.cell, end, count: entry.moves };
  const isUnseen = entry.awaitsJump && !search.sightOf(end, visit.steps) && !stopperOf(search, visit.steps);
  return isUnseen ? jumpNotTaken(search, entry.cell, headOf(visit)) : stopped(search, lost, visit.steps);
}

/** Earlier losses did no harm if the search got further by another best route, so the furthest entry is the one to ask. */
export function missedMove(search: Search): Finding | undefined {
  const { routes } = search;
  const isGood = ({ cell, awaitsJump, moves: count }: Entry): boolean =>
    routes.isOnBestRoute(awaitsJump ? routes.endOf(cell) : cell, count);
  const progress = (entry: Entry): number => entry.moves - (entry.awaitsJump ? 0.5 : 0);
  const good = search.entries.filter(isGood);
  const furthest = maxBy(good, progress);
  for (const entry of good.filter((other) => furthest && progress(other) === progress(furthest))) {
    const found = notCarriedOn(search, entry);
    if (found) return found;
  }
  return undefined;
}
