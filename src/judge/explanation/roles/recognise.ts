// Works out how a program searches, and what its variables stand for, from its run on a fixed test board.
import { fewestMoves } from '../../../core/bfs';
import { type Board, DIE_FACES } from '../../../core/board';
import { share } from '../groups';
import { Search } from '../recordedSearch';
import { type Trace, is, numberOf } from '../trace';
import { findExpandedCell } from './cell';
import { findCount, tableOfCounts } from './counts';
import { Probe, Relation } from './probe';
import type { CellSite, Roles, Style } from './roles';
import { SearchSites } from './sites';

const MOST = 0.8;
/** A full search visits more than this share of the board's cells. A walk along a single route visits less. */
const SHARE_ON_ROUTE = 0.3;
const NO_ROLES = { cell: [], landing: [], landsOnEnds: false, ends: [], queues: [], marks: [] };

/** Interprets the recorded run as a search of the given style. */
function searchAs(style: Style, trace: Trace, probe: Probe, cell: readonly CellSite[]): Search {
  const { isBackward } = probe.graph;
  const sites = new SearchSites(trace, probe, cell);
  const queues = style === 'queue' ? sites.queues() : [];
  const rolls = isBackward ? {} : { ...sites.landings(), ends: sites.ends() };
  const roles = { ...NO_ROLES, ...rolls, style, isBackward, cell, queues, marks: sites.marks(queues) };
  return new Search(trace, probe.board, roles);
}

function visitsFewCells({ visits, board }: Search): boolean {
  return new Set(visits.map(({ cell }) => cell)).size < SHARE_ON_ROUTE * board.cells;
}

function searchStyle(search: Search, probe: Probe): Style {
  const { visits, roles } = search;
  if (visits.some(({ caller }) => caller)) return 'recursion';
  if (visits.length < 2 || ['take', 'peek'].includes(roles.cell[0].site.kind)) return 'queue';
  const later = visits.slice(1).map((visit, index) => ({ visit, before: visits[index] }));
  const isOneRoute = share(later, ({ visit, before }) => probe.isTarget(before.cell, visit.cell)) >= MOST;
  // A counter over the board's rows also steps from each number to the next, but it stays small. A walk gets far.
  const getsFar = visits.some(({ cell }) => cell > SHARE_ON_ROUTE * search.board.cells);
  if (isOneRoute && visitsFewCells(search)) return getsFar ? 'greedy' : 'sweep';
  // `edges[cell].append(to)` builds a graph, so appending to an indexed list does not count as queueing.
  const wasQueued = share(
    later,
    ({ visit: { entry } }) => entry?.step.site.kind === 'store' || entry?.step.keys.length === 0,
  );
  return wasQueued >= MOST ? 'queue' : 'sweep';
}

/** Whether we misread the program: it seems to make impossible moves, yet its answer on this board is right. */
function isMisunderstood({ trace, graph, entries }: Search, probe: Probe): boolean {
  const moves = entries.filter(({ cell }) => graph.isCell(cell));
  // A move is not counted as impossible if it ends next to a cell that it could reach. A program with such an
  // off-by-one mistake may still give the right answer.
  const strays = share(
    moves,
    ({ parent, cell }) =>
      parent !== undefined && [-1, 0, 1].every((by) => probe.relation(parent.cell, cell + by) === Relation.none),
  );
  return strays > 0.03 && numberOf(trace.answerStep?.values[0]) === graph.answer;
}

function asTable(trace: Trace, board: Board): Roles | undefined {
  const found = tableOfCounts(trace, board);
  return found?.count?.kind === 'table'
    ? { ...NO_ROLES, ...found, style: 'table', marks: [found.count.table] }
    : undefined;
}

/** Recognises a backward search: a queue that starts with the goal, and goes on to the cells before it. */
function asBackward(trace: Trace, board: Board): Roles | undefined {
  const startsAtGoal = [...trace.bySite.values()].some(
    ([first]) =>
      is(first, 'take', 'peek') && first.values.some((value) => value === board.cells || value === board.cells - 1),
  );
  const probe = startsAtGoal ? new Probe(board, true) : undefined;
  const cell = probe ? findExpandedCell(trace, probe).slice(-1) : [];
  const search = probe && cell.length > 0 ? searchAs('queue', trace, probe, cell) : undefined;
  return search && { ...search.roles, count: findCount(search) };
}

function asForward(trace: Trace, board: Board): Roles | undefined {
  const probe = new Probe(board);
  const loops = findExpandedCell(trace, probe);
  if (loops.length === 0) return asTable(trace, board);
  // If several loops roll the die, the last loop is taken as the search: an earlier loop may only list each cell's
  // neighbours. But all the loops are used if the program rolls from each cell in turn to fill a table (`sweep`).
  const last = loops.slice(-1);
  const queued = searchAs('queue', trace, probe, last);
  const style = searchStyle(queued, probe);
  // With no queue and few cells visited, this may not be a search at all. So first look for a table such as `dist`.
  const table = visitsFewCells(queued) && style !== 'queue' ? asTable(trace, board) : undefined;
  if (table) return table;
  if (style === 'sweep') {
    const found = tableOfCounts(trace, board, last[0].numbering) ?? tableOfCounts(trace, board);
    if (found?.count?.kind !== 'table' || found.isBackward) return found && asTable(trace, board);
    const { roles, visits } = searchAs(style, trace, probe, loops);
    // One pass may look a roll back, to the cells that lead to the present one.
    const goesBack = visits
      .slice(1)
      .some(({ cell, steps }, at) => cell < visits[at].cell - DIE_FACES && steps[0].site === visits[at].steps[0].site);
    return { ...roles, ...found, goesBack, marks: [found.count.table, ...roles.marks] };
  }
  const start = queued.visits.at(0)?.cell ?? NaN;
  if (probe.relation(probe.graph.start, start) === Relation.none) return asTable(trace, board);
  const search = style === 'queue' ? queued : searchAs(style, trace, probe, last);
  if (isMisunderstood(search, probe)) return undefined;
  return { ...search.roles, count: findCount(search) };
}

/** Works out from a run what the program's variables stand for. Undefined if no search is recognised in it. */
export function recognise(trace: Trace, board: Board): Roles | undefined {
  const roles = asBackward(trace, board) ?? asForward(trace, board);
  return roles && { ...roles, isRightOnProbe: numberOf(trace.answerStep?.values[0]) === fewestMoves(board) };
}
