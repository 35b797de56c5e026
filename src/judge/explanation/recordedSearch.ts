// Reads a recorded run as a search: the cells that it expanded, their rolls, and the cells that it kept for later.
import { type Board, DIE_FACES } from '../../core/board';
import { LoopStep, type Site } from '../../source/record/events';
import { Graph } from './graph';
import { maxBy } from './groups';
import { expansionStarts } from './roles/cell';
import { type CellSite, type Roles, cellIn } from './roles/roles';
import { dieLoopOf } from './roles/sites';
import { type Step, type Trace, is, isWithin, numberOf, sameValues } from './trace';

/** A cell that the search means to go on from, such as one that it queues, recurses into or stores a count for. */
export interface Entry {
  readonly step: Step;
  readonly cell: number;
  /** How many moves the search really made to get here, or NaN. For a table of counts, the stored count is used. */
  readonly moves: number;
  /** Whether `cell` is where a roll landed, and the program has yet to follow the snake or ladder there. */
  readonly awaitsJump: boolean;
  readonly parent?: Visit;
  readonly roll?: Roll;
  readonly visits: Visit[];
}

export interface Roll {
  readonly visit: Visit;
  readonly landed: number;
  readonly steps: Step[];
  readonly entries: Entry[];
}

/** The expansion of one cell: the steps in which the search works on it. */
export interface Visit {
  readonly cell: number;
  /** The cell that the die is rolled from: `cell`, or the end of its jump if the program takes the jump first. */
  from: number;
  readonly moves: number;
  readonly entry?: Entry;
  /** In a recursive search, the visit that made the call to this one. */
  readonly caller?: Visit;
  readonly steps: Step[];
  readonly rolls: Roll[];
  readonly entries: Entry[];
}

export function stepsAround({ roll, parent }: Entry): readonly Step[] {
  return roll?.steps ?? parent?.steps ?? [];
}

/** The steps before the first roll. */
export function stepsBeforeRolls({ steps, rolls }: Visit): Step[] {
  return rolls.length === 0 ? steps : steps.slice(0, steps.indexOf(rolls[0].steps[0]));
}

/** The chain of entries that led to `entry`, earliest first. It ends with `entry` itself. */
export function routeTo(entry: Entry | undefined): Entry[] {
  const route: Entry[] = [];
  for (let link = entry; link; link = link.parent?.entry) route.push(link);
  return route.reverse();
}

export class Search {
  readonly graph: Graph;
  readonly visits: Visit[] = [];
  readonly entries: Entry[] = [];
  private readonly waiting = new Map<number, Entry[]>();
  private readonly openRolls = new Map<Visit, Roll>();

  constructor(
    readonly trace: Trace,
    readonly board: Board,
    readonly roles: Roles,
  ) {
    this.graph = new Graph(board, roles.isBackward);
    const owners = expansionStarts(
      trace,
      roles.cell.map(({ site }) => site),
    );
    const visits = new Map<number, Visit>();
    for (const step of trace.steps) {
      const isNew = owners[step.index] === step.index;
      const visit = isNew ? this.turnTo(step, visits.get(owners[step.index - 1])) : visits.get(owners[step.index]);
      if (visit && isNew) visits.set(step.index, visit);
      if (visit) this.extend(visit, step);
      this.keep(step, visit);
    }
  }

  cellAt(step: Step, cellSites: readonly CellSite[]): number {
    const cellSite = cellSites.find(({ site }) => site === step.site);
    return cellSite ? cellIn(step, cellSite, this.board) : NaN;
  }

  /** The cell that a step writes or looks up in the visited set or the table of counts. NaN for any other step. */
  markedCell(step: Step): number {
    const mark = this.roles.marks.find(({ variable }) => variable === this.trace.variableOf(step.site));
    if (!mark || !is(step, 'store', 'add', 'put', 'read', 'contains')) return NaN;
    return cellIn(step, { ...mark, part: is(step, 'add', 'put') ? 'values' : 'keys' }, this.board);
  }

  /** The number of moves that a step stores in the table of counts (Infinity if unreached). NaN if it stores none. */
  storedMoves(step: Step): number {
    const { count } = this.roles;
    if (count?.kind !== 'table' || !is(step, 'store')) return NaN;
    if (this.trace.variableOf(step.site) !== count.table.variable) return NaN;
    const moves = numberOf(step.values[0]) - count.offset;
    return moves >= 0 && moves < this.board.cells - 1 ? moves : Infinity;
  }

  /**
   * The program's own move count for the entry's cell, and the step that writes that count. Undefined if the count is
   * neither in the queued item nor in a table, as when the program counts BFS levels.
   */
  countOf(entry: Entry): { step: Step; moves: number } | undefined {
    const { count } = this.roles;
    if (count?.kind === 'item')
      return { step: entry.step, moves: numberOf(entry.step.values[count.position]) - count.offset };
    const isIt = (step: Step): boolean => !Number.isNaN(this.storedMoves(step)) && this.markedCell(step) === entry.cell;
    const step = isIt(entry.step) ? entry.step : stepsAround(entry).findLast(isIt);
    return step && count && { step, moves: numberOf(step.values[0]) - count.offset };
  }

  /** The places in the code that queue a cell, recurse on it or store it in a table, even if they never ran. */
  keepingSites(): Site[] {
    const { trace, roles } = this;
    const variables = [...roles.queues, ...(roles.style === 'sweep' ? roles.marks : [])].map(
      ({ variable }) => variable,
    );
    const recursive = roles.style === 'recursion' ? trace.enclosing(roles.cell[0].site, 'function').at(0) : undefined;
    return trace.siteTable.sites.filter((site) =>
      site.kind === 'call'
        ? recursive !== undefined && site.callee === recursive.id
        : ['put', 'add', 'store'].includes(site.kind) && variables.includes(trace.variableOf(site)),
    );
  }

  /** The `if` that explains why `steps` queued no cell, such as `if (seen[next]) continue;`. */
  stoppingBranch(steps: readonly Step[]): Step | undefined {
    const { trace } = this;
    const keeping = this.keepingSites();
    const loops = trace.enclosing(steps[0].site, 'loop');
    const exit = steps.findLast((step) => {
      if (!is(step, 'return', 'break', 'continue') || !trace.guardOf(step)) return false;
      if (!is(step, 'return')) return loops.includes(trace.enclosing(step.site, 'loop')[0]);
      const [helper] = trace.enclosing(step.site, 'function');
      return step.frame <= steps[0].frame || keeping.some((site) => isWithin(site, helper));
    });
    const goesAround = ({ site: branch, values }: Step): boolean =>
      keeping.some(({ within }) => within.some(({ site, arm }) => site === branch.id && arm !== Boolean(values[0])));
    return (exit && trace.guardOf(exit)) ?? steps.findLast((step) => is(step, 'branch') && goesAround(step));
  }

  /** Finds the first of `steps` that reads or copies the cell `end` as a jump's end, as in `next = board[r][c]`. */
  stepHoldingEnd(end: number, steps: readonly Step[]): Step | undefined {
    const holds = (step: Step): boolean =>
      this.roles.ends.some((cellSite) => cellSite.site === step.site && cellIn(step, cellSite, this.board) === end);
    return steps.find(holds);
  }

  private turnTo(step: Step, before: Visit | undefined): Visit | undefined {
    const { style } = this.roles;
    const cell = this.cellAt(step, this.roles.cell);
    if (!this.graph.isCell(cell)) return undefined;
    const caller = before && before.steps[0].frame < step.frame ? before : undefined;
    if (style === 'recursion') this.add(step, cell, caller);
    if (style === 'greedy') this.add(step, cell, this.visits.at(-1));
    if (this.visits.length === 0 && cell === this.graph.start && !this.waiting.has(cell))
      this.add(step, cell, undefined);

    const waiting = this.waitingFor(cell);
    const alike = waiting.filter((entry) => sameValues(entry.step.values, step.values));
    // If the cell is queued several times, we cannot tell which item the program took. Assume the one with the fewest
    // moves, so that a right program is not blamed.
    const best = maxBy(alike.length > 0 ? alike : waiting, ({ moves }) => (Number.isNaN(moves) ? -1e9 : -moves));
    const entry = style === 'sweep' ? waiting.at(-1) : best;
    if (entry && style !== 'sweep') waiting.splice(waiting.indexOf(entry), 1);
    const moves = entry?.moves ?? NaN;
    const visit = { cell, from: cell, moves, entry, caller, steps: [], rolls: [], entries: [] };
    entry?.visits.push(visit);
    this.visits.push(visit);
    return visit;
  }

  /**
   * The entries that may have led the program to expand `cell`. Usually they are those queued for `cell` itself. But a
   * program may queue a ladder's foot, follow the ladder only later, and then expand the ladder's top.
   */
  private waitingFor(cell: number): Entry[] {
    const own = this.waiting.get(cell) ?? [];
    if (own.length > 0 || this.roles.style !== 'queue') return own;
    const starts = this.board.jumps.filter(({ to }) => to === cell).map(({ from }) => this.waiting.get(from) ?? []);
    return starts.find((entries) => entries.some(({ awaitsJump }) => awaitsJump)) ?? own;
  }

  private extend(visit: Visit, step: Step): void {
    visit.steps.push(step);
    const seen = this.cellAt(step, this.roles.landing);
    const open = this.openRolls.get(visit);
    const isOwnJump = this.roles.landsOnEnds && visit.entry?.awaitsJump && seen === this.graph.endOf(visit.cell);
    if (!Number.isNaN(seen) && !isOwnJump && !this.endsLoop(step)) {
      const landed = this.roles.landsOnEnds ? (this.graph.edgeBetween(visit.from, seen)?.move.landed ?? seen) : seen;
      if (landed !== open?.landed) this.startRoll(visit, landed);
    } else if (open && this.endsRoll(step, open)) {
      this.openRolls.delete(visit);
    }
    this.openRolls.get(visit)?.steps.push(step);
  }

  /**
   * Whether this roll is over at `step`, because the loop over the die starts its next pass or ends. We cannot wait
   * for the next landing cell. A pass may `continue` before it computes one, and its steps would then count as this
   * roll's.
   */
  private endsRoll(step: Step, { steps: [first] }: Roll): boolean {
    if (!is(step, 'loop') || !isWithin(first.site, step.site)) return false;
    if (step.values[0] === LoopStep.left) return true;
    const isInHeader = step.site.value?.sites.includes(first.site.id) ?? false;
    return !isInHeader && step.site === dieLoopOf(this.trace, this.roles.cell, first.site);
  }

  private startRoll(visit: Visit, landed: number): void {
    const end = this.graph.endOf(visit.cell);
    const hasJumped = (): boolean =>
      this.stepHoldingEnd(
        end,
        visit.steps.filter((step) => is(step, 'assign')),
      ) !== undefined;
    const isFirstFrom = (cell: number): boolean => landed === cell + 1 || landed === cell + DIE_FACES;
    if (visit.rolls.length === 0 && isFirstFrom(end) && landed !== visit.cell + 1 && hasJumped()) visit.from = end;
    const roll = { visit, landed, steps: [], entries: [] };
    visit.rolls.push(roll);
    this.openRolls.set(visit, roll);
  }

  /** Whether the step is part of a loop's last, failing test, as when `next <= cell + 6` sees `cell + 7`. */
  private endsLoop(step: Step): boolean {
    const { steps } = this.trace;
    const loop = this.trace.enclosing(step.site, 'loop').at(0);
    let index = step.index + 1;
    while (index < steps.length && loop?.value?.sites.includes(steps[index].site.id)) index++;
    const next = steps.at(index);
    const wasTested = is(steps[index - 1], 'test');
    return wasTested && next !== undefined && next.site === loop && next.values[0] === LoopStep.left;
  }

  private keep(step: Step, visit: Visit | undefined): void {
    const { style, queues } = this.roles;
    if (style === 'sweep' || style === 'table') {
      const [cell, moves] = [this.markedCell(step), this.storedMoves(step)];
      const before = this.waiting.get(cell)?.at(-1)?.moves ?? Infinity;
      if (!Number.isNaN(moves) && moves !== before) this.add(step, cell, visit, moves);
    } else if (is(step, 'put', 'add', 'store')) {
      const queue = queues.find(({ variable }) => variable === this.trace.variableOf(step.site));
      const cell = queue ? cellIn(step, queue, this.board) : NaN;
      if (!Number.isNaN(cell)) this.add(step, cell, visit);
    }
  }

  private add(step: Step, cell: number, parent: Visit | undefined, count?: number): void {
    const { graph } = this;
    const from = parent?.from ?? graph.start;
    const open = parent && this.openRolls.get(parent);
    const isEnd = graph.edgeBetween(from, cell) !== undefined;
    const isInReach = !graph.isBackward && graph.landingsFrom(from).includes(cell);
    // The cell normally comes from the roll in progress. But if that roll landed on 8, which has no jump, and the
    // program queues 9, which is also one move away, then 9 came from a roll that we did not see.
    const isOfOther = open && open.landed !== cell && (isEnd || isInReach);
    const roll = isOfOther && !graph.hasJump(open.landed) ? undefined : open;
    const isOwnJump = parent && !roll && !graph.isBackward && graph.hasJump(parent.cell) && cell === graph.endOf(from);
    const isLanding = roll ? roll.landed === cell : !isOwnJump && isInReach && !isEnd;
    const firstMoves = cell === graph.start ? 0 : isLanding || isEnd ? 1 : NaN;
    const moves = count ?? (parent ? parent.moves + (isOwnJump ? 0 : 1) : firstMoves);
    const entry = { step, cell, moves, awaitsJump: isLanding && graph.hasJump(cell), parent, roll, visits: [] };
    for (const list of [this.entries, parent?.entries, roll?.entries]) list?.push(entry);
    const waiting = this.waiting.get(cell);
    if (waiting) waiting.push(entry);
    else this.waiting.set(cell, [entry]);
  }
}
