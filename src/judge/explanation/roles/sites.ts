// Once `cell.ts` has found the cell being expanded, this finds the other parts of the search: the code that holds a
// roll's landing or a jump's end, the queues, and the visited sets.
import { DIE_FACES } from '../../../core/board';
import type { Site } from '../../../source/record/events';
import { groupBy, maxBy, share } from '../groups';
import { type Step, type Trace, is, isWithin } from '../trace';
import { expansionStarts, isCounting } from './cell';
import { type Probe, Relation } from './probe';
import {
  type CellPosition,
  type CellSite,
  type Container,
  type Roles,
  cellIn,
  cellPositions,
  cellSitesAt,
} from './roles';

/**
 * An expression gets a role, such as "the cell that a roll lands on", if at least this share of its values fit that
 * role. Not all need to fit, since a faulty program gives some stray values.
 */
const MOST = 0.75;

interface Sighting {
  /** The cell that was being expanded. */
  readonly from: number;
  readonly cell: number;
  readonly relation: number;
}

interface Seen {
  readonly cellSite: CellSite;
  readonly first: Step;
  readonly sightings: readonly Sighting[];
}

export class SearchSites {
  /** The steps recorded while any cell was being expanded, without repeats and without `branch` and `loop` steps. */
  private readonly steps: readonly Step[];
  private readonly cells = new Map<Step, number>();
  private readonly seen: readonly Seen[];

  constructor(
    private readonly trace: Trace,
    private readonly probe: Probe,
    private readonly cell: readonly CellSite[],
  ) {
    const cellSites = new Map(cell.map((cellSite) => [cellSite.site, cellSite]));
    expansionStarts(trace, [...cellSites.keys()]).forEach((index, at) => {
      const cellSite = index >= 0 && index !== at && cellSites.get(trace.steps[index].site);
      if (cellSite) this.cells.set(trace.steps[at], cellIn(trace.steps[index], cellSite, this.probe.board));
    });
    // Count a repeated step only once. A repeat has the same site, keys and values, while the same cell is expanded.
    const saying = (step: Step): string => [step.site.id, this.cells.get(step), step.keys, step.values].join('|');
    const telling = [...this.cells.keys()].filter((step) => !is(step, 'branch', 'loop'));
    this.steps = [...groupBy(telling, saying).values()].map(([first]) => first);
    this.seen = [...groupBy(this.steps, ({ site }) => site)].flatMap(([site, steps]) =>
      cellSitesAt(site, steps, this.probe.board).map((cellSite) => {
        return { cellSite, first: steps[0], sightings: this.sightingsOf(steps, cellSite) };
      }),
    );
  }

  landings(): Pick<Roles, 'landing' | 'landsOnEnds'> {
    const fitting = this.seen.filter(
      ({ sightings }) => share(sightings, (s) => s.relation >= Relation.landing) >= MOST,
    );
    // How many distinct rolls this expression held. From one cell, all rolls onto or past the goal count as one.
    const rollsIn = ({ sightings }: Seen): number => {
      const rolls = sightings.filter(({ relation }) => relation === Relation.landing);
      return new Set(rolls.map(({ from, cell }) => `${from} ${Math.min(cell, this.probe.board.cells)}`)).size;
    };
    const frequent = nearlyBest(fitting, rollsIn, 0.5);
    const isUsual = ({ cellSite }: Seen): boolean => cellSite.numbering === this.cell[0].numbering;
    // In `next = cell + roll; next = jump(next)`, the first assignment is "plain": it gives only cells that rolls land
    // on. The second is "mixed": it also gives the ends of jumps. A mixed expression can look plain if we assume the
    // wrong numbering, such as from 0 instead of from 1. So an expression never counts as plain if it is mixed when
    // numbered in the same way as the cell being expanded.
    const mixed = frequent.filter((seen) => isUsual(seen) && !isPlain(seen));
    const isMixed = ({ cellSite: { site, part, position } }: Seen): boolean =>
      mixed.some(({ cellSite }) => cellSite.site === site && cellSite.part === part && cellSite.position === position);
    const plain = frequent.filter((seen) => isPlain(seen) && !isMixed(seen));
    const pool = [plain.filter(isUsual), plain, mixed].find(({ length }) => length > 0) ?? frequent;
    const first = maxBy(nearlyBest(pool, rollsIn, 0.97), (seen) => -seen.first.index);
    if (!first) return { landing: [], landsOnEnds: false };

    const landing = [first.cellSite];

    const others = fitting.filter((seen) => isPlain(seen) && seen.cellSite.numbering === first.cellSite.numbering);
    for (const { cellSite } of others.sort((a, b) => a.first.index - b.first.index)) {
      if (landing.every(({ site }) => this.areInSeparateLoops(site, cellSite.site))) landing.push(cellSite);
    }
    return { landing, landsOnEnds: plain.length === 0 };
  }

  ends(): CellSite[] {
    const visits = new Set(this.cells.values()).size;
    const fitting = this.seen.filter(({ sightings }) => {
      const ends = sightings.filter(isFarEnd);
      // A jump lookup, such as `jumps[to]`, returns the ends of jumps and few other values, such as -1 for "no jump".
      // A loop over all the jumps also yields their ends, but at every expanded cell, so `isSelective` rules it out.
      const others = sightings.filter((s) => s.relation === Relation.none).map(({ cell }) => cell);
      const isSelective = new Set(ends.map(({ from }) => from)).size < 0.8 * visits || ends.length === 1;
      return ends.length > 0 && isSelective && new Set(others).size <= 2 + sightings.length / 100;
    });
    const best = [...groupBy(fitting, ({ cellSite }) => `${cellSite.site.id} ${cellSite.part}`).values()];
    return best.flatMap(
      (ofSite) => maxBy(ofSite, ({ sightings }) => sightings.filter(isFarEnd).length)?.cellSite ?? [],
    );
  }

  /** Finds the queues. A visited set gets the same cells, but it is only looked into, and nothing is taken from it. */
  queues(): Container[] {
    // Accept a cell that is 7 away too. If a program's die wrongly goes up to 7, most cells are first reached by a 7.
    const isQueued = (from: number, cell: number, reading: CellPosition): boolean =>
      this.countsLikeCell(reading) && (this.probe.isTarget(from, cell) || Math.abs(cell - from) === DIE_FACES + 1);
    const filled = (['put', 'add', 'store'] as const).flatMap((kind) => {
      const containers = this.containers((step) => (is(step, kind) ? 'values' : undefined), isQueued);
      return containers.map((container) => {
        const uses = this.trace.byVariable.get(container.variable) ?? [];
        const isTakenFrom = uses.some((step) => is(step, 'take', 'peek') || step.site === this.cell[0].site);
        const isAsked = uses.some((step) => is(step, 'contains'));
        return { container, rank: (isTakenFrom ? 4 : 0) + (isAsked ? 0 : 2) + (kind === 'store' ? 0 : 1) };
      });
    });
    const highest = Math.max(...filled.map(({ rank }) => rank));
    return filled.filter(({ rank }) => rank === highest).map(({ container }) => container);
  }

  marks(queues: readonly Container[]): Container[] {
    const partOf = (step: Step): CellPosition['part'] | undefined => {
      if (queues.some(({ variable }) => variable === this.trace.variableOf(step.site))) return undefined;
      return is(step, 'store') ? 'keys' : is(step, 'add', 'put') ? 'values' : undefined;
    };
    // A variable holds the visited marks if the cells written to it are the current cell, or one move before or after
    // that cell. Only 45% of the writes need to be such cells, since at each roll some programs also mark the board's
    // value for "no jump", such as -1.
    const { probe } = this;
    return this.containers(
      partOf,
      (from, cell) => probe.relation(from, cell) !== Relation.none || probe.isTarget(cell, from),
      0.45,
    );
  }

  /** False if `reading` numbers cells from 0 while the cell being expanded is numbered from 1, or the reverse. */
  private countsLikeCell(reading: CellPosition): boolean {
    return !isCounting(reading) || !isCounting(this.cell[0]) || reading.numbering === this.cell[0].numbering;
  }

  private sightingsOf(steps: readonly Step[], reading: CellPosition): Sighting[] {
    return steps.map((step) => {
      const from = this.cells.get(step) ?? NaN;
      const cell = cellIn(step, reading, this.probe.board);
      return { from, cell, relation: this.probe.relation(from, cell) };
    });
  }

  private containers(
    partOf: (step: Step) => CellPosition['part'] | undefined,
    fits: (from: number, cell: number, reading: CellPosition) => boolean,
    leastFit = MOST,
  ): Container[] {
    const writes = groupBy(this.steps.filter(partOf), ({ site }) => this.trace.variableOf(site));
    return [...writes].flatMap(([variable, steps]) => {
      const readings = cellPositions(steps, partOf(steps[0]) ?? 'values', this.probe.board).map((reading) => {
        const sightings = this.sightingsOf(steps, reading);
        const fit = share(sightings, ({ from, cell }) => fits(from, cell, reading));
        const isUsual = reading.numbering === this.cell[0].numbering;
        return { reading, fit, score: fit + share(sightings, isFarEnd) + (isUsual ? 0.05 : 0) };
      });
      const best = maxBy(readings, ({ score }) => score);
      return best && best.fit >= leastFit ? { ...best.reading, variable } : [];
    });
  }

  private areInSeparateLoops(a: Site, b: Site): boolean {
    const [first, second] = [a, b].map((site) => dieLoopOf(this.trace, this.cell, site));
    if (!first || !second || first === second) return false;
    return this.trace.enclosing(first, 'function').at(0) === this.trace.enclosing(second, 'function').at(0);
  }
}

/**
 * Finds the loop over the die's faces that contains `site`. That is the outermost loop or callback around `site` that
 * runs within the expansion of a single cell.
 */
export function dieLoopOf({ siteTable }: Trace, cell: readonly CellSite[], site: Site): Site | undefined {
  const around = site.within.map((enclosure) => siteTable.sites[enclosure.site]);
  const own = around.filter((outer) => !cell.some((cellSite) => isWithin(cellSite.site, outer)));
  return own.find(({ kind, name }) => kind === 'loop' || (kind === 'function' && name === undefined));
}

function nearlyBest<Item>(items: readonly Item[], scoreOf: (item: Item) => number, part: number): Item[] {
  const scores = items.map(scoreOf);
  const least = part * Math.max(0, ...scores);
  return items.filter((_, at) => scores[at] >= least);
}

function isPlain({ sightings }: Seen): boolean {
  return !sightings.some(isFarEnd);
}

function isFarEnd({ from, cell, relation: found }: Sighting): boolean {
  // A counter such as `to` in `for (…; to <= from + 6; to++)` ends at `from + 7`, which is not a jump's end.
  return found >= Relation.end && cell !== from + DIE_FACES + 1;
}
