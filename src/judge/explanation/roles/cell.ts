// Finds the expression that holds the cell being expanded, such as `cell` in `cell = queue.pop()`. It is recognised by
// what follows: whenever it holds `c`, some other expression goes on to hold `c + 1` to `c + 6`.
import { DIE_FACES, FIRST_CELL } from '../../../core/board';
import { LoopStep, type Site } from '../../../source/record/events';
import { groupBy, maxBy, share } from '../groups';
import { type Step, type Trace, is, numberOf } from '../trace';
import { type Probe, Relation } from './probe';
import { type CellPosition, type CellSite, FROM_ONE, FROM_ZERO, NEGATED, cellIn, cellSitesAt } from './roles';

const STEPS_SAMPLED = 600;
const LEAST_PRECISION = 0.7;
const LEAST_SCORE = DIE_FACES - 1;
/**
 * When we score an expression as the cell being expanded, reaching a jump's end counts this many times as much as
 * reaching a cell one roll away. A jump's end is better evidence of how the program numbers its cells.
 */
const END_WEIGHT = 4;
/** Candidates with at least this fraction of the best score count as tied. */
const TIE = 0.9;
/** A loop that rolls the die counts only if it scores best, or rolls from at least about this share of the cells. */
const LEAST_FURTHER_SHARE = 0.1;

interface Series {
  readonly cellSite: CellSite;
  readonly steps: readonly Step[];
  readonly cells: readonly number[];
}

interface Candidate {
  readonly series: Series;
  /** How likely it is that `series` holds the cells being expanded: the best score of any of the `followers`. */
  readonly score: number;
  /**
   * The sum of the scores of all the `followers`, plus a bonus if `series` begins at the search's starting cell.
   * An expression's values can be read as cells in several ways, such as counting from 0 or from 1. The reading with
   * the highest total wins.
   */
  readonly total: number;
  /** The later expressions that seem to hold a cell one roll away from this one, such as `cell + roll`. */
  readonly followers: ReadonlySet<Site>;
}

/**
 * For each step, the index of the step at which the program began work on its current cell, or -1 if it has none.
 * `sites` is the code that picks a cell, such as `cell = queue.pop()`. The work on a cell lasts until the next cell is
 * picked in the same function call, or until the loop or function around that code ends.
 */
export function expansionStarts(trace: Trace, sites: readonly Site[]): Int32Array {
  const loops = new Map(sites.map((site) => [site, trace.enclosing(site, 'loop').at(0)]));
  const owners = new Int32Array(trace.steps.length);
  const open: Step[] = [];
  let owner: Step | undefined;
  for (const step of trace.steps) {
    if (sites.includes(step.site)) {
      if (owner && owner.frame !== step.frame) open.push(owner);
      owner = step;
    }
    owners[step.index] = owner ? owner.index : -1;
    if (owner?.frame !== step.frame) continue;
    const { kind } = step.site;
    const isLeft = kind === 'loop' && step.values[0] === LoopStep.left && step.site === loops.get(owner.site);
    if (isLeft || kind === 'return') owner = open.pop();
  }
  return owners;
}

function cellSeries(trace: Trace, { board, bound }: Probe): Series[] {
  return [...trace.bySite].flatMap(([site, all]) => {
    const steps = all.slice(0, STEPS_SAMPLED);
    return cellSitesAt(site, steps, board)
      .map((cellSite) => ({ cellSite, steps, cells: steps.map((step) => cellIn(step, cellSite, board)) }))
      .filter(({ cells }) => share(cells, (cell) => cell >= 0 && cell <= bound) >= LEAST_PRECISION);
  });
}

/**
 * A program that writes out all six rolls has six similar statements. This merges the values recorded at statements
 * that use the same variable in the same way.
 */
function pooled(trace: Trace, all: readonly Series[]): Series[] {
  const useOf = ({ cellSite: { site, part, position } }: Series): string =>
    [trace.variableOf(site), site.kind, part, position].join();
  return [FROM_ONE, FROM_ZERO].flatMap((numbering) =>
    [
      ...groupBy(
        all.filter(({ cellSite }) => cellSite.numbering === numbering),
        useOf,
      ).values(),
    ]
      .filter(({ length }) => length >= DIE_FACES)
      .map((alike) => ({
        ...alike[0],
        steps: alike.flatMap(({ steps }) => steps),
        cells: alike.flatMap(({ cells }) => cells),
      })),
  );
}

/**
 * Scores one place in the code by how well its recorded values match the cells that are one roll away from the cell
 * being expanded. Each (expanded cell, value) pair counts once, so a search that repeats itself scores no higher.
 */
class Scorer {
  private readonly counted: Int32Array;
  private round = 0;

  constructor(readonly probe: Probe) {
    this.counted = new Int32Array(probe.bound * probe.bound);
  }

  score(cellAt: (step: Step) => number, { steps, cells }: Series): number {
    this.round++;
    let [landings, ends, misses, rolls] = [0, 0, 0, 0];
    for (let at = 0; at < steps.length && misses < 20 + 2 * landings; at++) {
      const cell = cellAt(steps[at]);
      if (Number.isNaN(cell)) continue;
      const pair = cell * this.probe.bound + cells[at];
      if (this.counted[pair] === this.round) continue;
      this.counted[pair] = this.round;
      const found = this.probe.relation(cell, cells[at]);
      if (found === Relation.none) misses++;
      else if (found === Relation.end) ends++;
      else if (found === Relation.landing) landings++;
      const roll = Math.abs(cells[at] - cell);
      if (found === Relation.landing && roll <= DIE_FACES) rolls |= 1 << roll;
    }
    const hasSeveralRolls = (rolls & (rolls - 1)) !== 0;
    const fits = hasSeveralRolls && landings + ends >= LEAST_PRECISION * (landings + ends + misses);
    return fits ? landings + END_WEIGHT * ends - misses : 0;
  }
}

export function isCounting({ numbering }: CellPosition): boolean {
  return numbering === FROM_ONE || numbering === FROM_ZERO;
}

/**
 * Whether the cells look like a search from the start: they begin at 1, and reach the first ladder's top before the
 * cell just below it, which shows that the ladder was climbed. Beginning at 1 is not enough, since a search from the
 * goal does so too if its numbers are read as "cells left to go".
 */
function startsAndClimbs({ cells }: Series, { board }: Probe): boolean {
  const [{ to }] = board.jumps;
  const climbed = cells.indexOf(to);
  return cells[0] === FIRST_CELL && climbed > 0 && !cells.slice(0, climbed).includes(to - 1);
}

function scoreCandidate(trace: Trace, series: Series, owners: Int32Array, all: Series[], scorer: Scorer): Candidate {
  const { cellSite } = series;
  const { board, graph } = scorer.probe;
  const cells = new Float64Array(trace.steps.length);
  for (const step of trace.bySite.get(cellSite.site) ?? []) cells[step.index] = cellIn(step, cellSite, board);
  const cellAt = ({ index }: Step): number => (owners[index] < 0 ? NaN : cells[owners[index]]);
  const scores = new Map<Site, number>();

  for (const follower of all) {
    const { site, numbering } = follower.cellSite;
    if (site === cellSite.site) continue;
    if (isCounting(cellSite) && numbering.width === 1 && numbering !== cellSite.numbering && numbering !== NEGATED)
      continue;
    const score = scorer.score(cellAt, follower);
    if (score > (scores.get(site) ?? 0)) scores.set(site, score);
  }

  const total = [...scores.values()].reduce((sum, score) => sum + score, series.cells[0] === graph.start ? 3 : 0);
  return { series, score: Math.max(0, ...scores.values()), total, followers: new Set(scores.keys()) };
}

function findCandidates(trace: Trace, probe: Probe): Candidate[] {
  const all = cellSeries(trace, probe);
  const followers = [...all, ...pooled(trace, all)].filter(({ cells }) => new Set(cells).size >= LEAST_SCORE);
  const starts = all.filter((series) => {
    if (is(series.steps[0], 'put', 'add', 'store')) return false;
    if (probe.graph.isBackward) return isCounting(series.cellSite) && series.cells[0] === probe.graph.start;
    return isCounting(series.cellSite) || startsAndClimbs(series, probe);
  });
  const scorer = new Scorer(probe);
  return [...groupBy(starts, ({ cellSite }) => cellSite.site)].flatMap(([site, ofSite]) => {
    const owners = expansionStarts(trace, [site]);
    const candidates = ofSite.map((series) => scoreCandidate(trace, series, owners, followers, scorer));
    const best = maxBy(candidates, ({ total }) => total);
    return best && best.score >= LEAST_SCORE ? best : [];
  });
}

/**
 * Decides whether the program numbers cells from 0 or from 1, which its rolls do not show. Four clues vote, so that a
 * bug in one is outvoted: the numbers that it uses for the first cell, the goal, the jumps' starts, and the first
 * jump's end.
 */
function withVotedBase(trace: Trace, { board }: Probe, { cellSite, steps }: Series): CellSite {
  const numberAt = (step: Step): number => numberOf(step[cellSite.part][cellSite.position]);
  const vote = (number: number | undefined, cell: number): number =>
    Number(number === cell) - Number(number === cell - 1);
  const numbers = steps.map(numberAt);
  const goals = [...trace.bySite].flatMap(([{ operator }, tests]) => {
    const constant = tests[0].keys.find((key, side) => tests.every(({ keys }) => keys[side] === key));
    return tests.length > DIE_FACES && (operator === '==' || operator === '!=')
      ? vote(numberOf(constant), board.cells)
      : [];
  });
  const owners = expansionStarts(trace, [cellSite.site]);
  const starts = board.jumps.map(({ from, to }) => {
    const sights = trace.steps.filter(
      ({ index, values }) => owners[index] >= 0 && values.some((each) => each === to || each === to - 1),
    );
    const near = new Set(
      sights
        .map(({ index }) => numberAt(trace.steps[owners[index]]))
        .filter((each) => each <= from && each >= from - DIE_FACES),
    );
    // `near` holds the cells that were being expanded when this jump was looked up. For a jump on cell 13, that is just
    // 13 in some programs, and 7 to 12 in programs that look it up as they roll. So the highest should be 13 or 12,
    // respectively. If it is one less than that, the program numbers its cells from 0.
    return vote(Math.max(...near), near.size === 1 ? from : from - 1);
  });
  const [{ to }] = board.jumps;
  const end = numbers.find((number) => vote(number, to) !== 0);
  const isByJump = end !== undefined && !numbers.slice(0, numbers.indexOf(end)).includes(end - 1);
  const votes = [[vote(numbers[0], FIRST_CELL)], goals, starts, isByJump ? [vote(end, to)] : []];
  const sum = (all: readonly number[]): number => all.reduce((total, each) => total + each, 0);
  const outcome = sum(votes.map((all) => Math.sign(sum(all))));
  return outcome === 0 ? cellSite : { ...cellSite, numbering: outcome > 0 ? FROM_ONE : FROM_ZERO };
}

/** Finds where the code holds the cell being expanded: one place for each loop over cells, in the order they ran. */
export function findExpandedCell(trace: Trace, probe: Probe): CellSite[] {
  const leastFurtherScore = LEAST_FURTHER_SHARE * probe.board.cells * DIE_FACES;
  let candidates = findCandidates(trace, probe);

  const spanOf = ({ series }: Candidate): number[] => {
    const steps = trace.bySite.get(series.cellSite.site) ?? series.steps;
    return [steps[0].index, steps[steps.length - 1].index];
  };
  const chosen: Series[] = [];
  for (let best; (best = maxBy(candidates, ({ score }) => score));) {
    const { score, followers } = best;
    const isRival = (other: Candidate): boolean => [...other.followers].some((site) => followers.has(site));
    const tied = candidates.filter((other) => isRival(other) && other.score >= TIE * score);
    // Among ties, prefer a pop from the queue, and otherwise the code that runs first. Code after a test such as
    // `if cell in seen: continue` would not see every cell that the program takes.
    const first = maxBy(tied, ({ series: { steps } }) => (is(steps[0], 'take') ? 1 : -steps[0].index)) ?? best;
    chosen.push(first.series);
    const [start, end] = spanOf(first);
    candidates = candidates.filter((other) => {
      const [otherStart, otherEnd] = spanOf(other);
      return !isRival(other) && other.score >= leastFurtherScore && (otherEnd < start || otherStart > end);
    });
  }
  return chosen
    .sort((a, b) => a.steps[0].index - b.steps[0].index)
    .map((series) =>
      isCounting(series.cellSite) && !probe.graph.isBackward ? withVotedBase(trace, probe, series) : series.cellSite,
    );
}
