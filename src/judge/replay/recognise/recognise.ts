// Works out a program's roles from its run on the probe.
import { DIE_FACES, FIRST_CELL } from '../../../core/board';
import { Search } from '../follow/search';
import { share } from '../lists';
import { type Trace, numberOf } from '../trace/trace';
import { findCellChannels } from './cell';
import { countOfSearch, tableOfCounts } from './counts';
import { PROBE } from './probes';
import type { Channel } from './readers';
import { Relation, isTarget, relation } from './relations';
import type { Roles, Style } from './roles';
import { SearchSites } from './sites';

const MOST = 0.8;
/** In cells of the probe. Any search visits more. */
const LONGEST_ROUTE = 30;
const NO_ROLES = { cell: [], landing: [], landsOnEnds: false, ends: [], queues: [], marks: [], goalTests: [] };

function rolesAs(style: Style, trace: Trace, cell: readonly Channel[]): Roles {
  const sites = new SearchSites(trace, cell);
  const queues = style === 'queue' ? sites.queues() : [];
  const marks = sites.marks(queues);
  return { style, cell, ...sites.landings(), ends: sites.ends(), queues, marks, goalTests: sites.goalTests() };
}

function styleOf({ visits, roles }: Search): Style {
  if (visits.some(({ caller }) => caller)) return 'recursion';
  if (visits.length < 2 || ['take', 'peek'].includes(roles.cell[0].site.kind)) return 'queue';
  const later = visits.slice(1).map((visit, index) => ({ visit, before: visits[index] }));
  const isOneRoute = share(later, ({ visit, before }) => isTarget(before.cell, visit.cell)) >= MOST;
  if (isOneRoute && new Set(visits.map(({ cell }) => cell)).size < LONGEST_ROUTE) return 'greedy';
  // What is put into one list for each cell makes a graph, not a queue.
  return share(later, ({ visit }) => visit.entry?.step.site.kind === 'store' || visit.entry?.step.keys.length === 0) >=
    MOST
    ? 'queue'
    : 'sweep';
}

/** A program that seems to make impossible moves, and still answers the probe rightly, is being read wrongly. */
function isMisunderstood({ trace, routes, entries }: Search): boolean {
  const moves = entries.filter(({ cell }) => routes.isCell(cell));
  const strays = share(moves, ({ parent, roll, cell }) => {
    const hasFaceTooMany = roll !== undefined && roll.landed === roll.visit.from + DIE_FACES + 1;
    return parent !== undefined && !hasFaceTooMany && relation(parent.cell, cell) === Relation.none;
  });
  return strays > 0.03 && numberOf(trace.answerStep?.values[0]) === routes.answer;
}

function asTable(trace: Trace): Roles | undefined {
  const count = tableOfCounts(trace);
  return count?.kind === 'table' ? { ...NO_ROLES, style: 'table', marks: [count.table], count } : undefined;
}

/** Undefined when the run shows no search that can be followed. */
export function recognise(probe: Trace): Roles | undefined {
  const loops = findCellChannels(probe);
  if (loops.length === 0) return asTable(probe);
  // Earlier loops only prepare for a search, such as by listing each cell's neighbours.
  const last = loops.slice(-1);
  const queued = new Search(probe, PROBE, rolesAs('queue', probe, last));
  const style = styleOf(queued);
  // A few cells may fit by chance, and a full table of counts says more.
  const isSlight = queued.visits.length < LONGEST_ROUTE || style === 'greedy';
  const table = isSlight && style !== 'queue' ? asTable(probe) : undefined;
  if (table) return table;
  const start = queued.visits.at(0)?.cell ?? NaN;
  if (style !== 'sweep' && start !== FIRST_CELL && !isTarget(FIRST_CELL, start)) return asTable(probe);
  if (style === 'sweep') {
    const count = tableOfCounts(probe);
    return count && { ...rolesAs(style, probe, loops), count };
  }
  const search = style === 'queue' ? queued : new Search(probe, PROBE, rolesAs(style, probe, last));
  if (isMisunderstood(search)) return undefined;
  return {
    ...search.roles,
    count: countOfSearch(search) ?? (style === 'recursion' ? tableOfCounts(probe) : undefined),
  };
}
