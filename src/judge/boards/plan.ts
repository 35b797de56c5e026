// Which boards a check runs, and in what order.
import once from 'lodash/once';
import type { Board } from '../../core/board';
import { type Message, message } from '../../core/message';
import type { InputLayout } from '../../core/problem';
import { PROBLEMS, type ProblemId, isLegal } from '../../core/problems';
import { type Target, inputFor, isCalledAsFunction, layoutFor } from '../../core/target';
import { FAMILIES, type Family, HUGE_FAMILY } from './families';
import { applicable } from './features';
import { smallBoards, storedBoards } from './fixedBoards';
import { Random } from './random';
import { RANDOM_RECIPES, drawBoards, variedFrom } from './recipes';

/** A set of boards that the report lists under one title, such as "Samples" or "Random boards". */
export interface Group {
  readonly id: string;
  readonly title: Message;
  /** These boards can keep a faulty program busy for long. */
  readonly punishing?: true;
  /** A check that runs out of time leaves these boards out. */
  readonly isOptional?: true;
}

export interface PlannedBoard {
  readonly board: Board;
  readonly group: Group;
  /** Whether the board may be skipped for a slow program. The check then still counts as complete. */
  readonly isSpare?: boolean;
}

export interface Plan {
  readonly groups: readonly Group[];
  /** How many boards a check runs, including those marked `isSpare`. A stress test runs more. */
  readonly size: number;
  /** Generates the boards a batch at a time. After `size` boards, it yields random ones for ever, for a stress test. */
  batches(): Generator<PlannedBoard[], never>;
}

const LAST_FAILURE: Group = { id: 'last-failure', title: message('The last counterexample') };
const SAVED: Group = { id: 'saved', title: message('Saved cases') };
const SAMPLES: Group = { id: 'samples', title: message('Samples') };
const OWN: Group = { id: 'own', title: message('Your cases') };
const RANDOM: Group = { id: 'random', title: message('Random boards'), isOptional: true };
const SMALL: Group = { id: 'small', title: message('Every small board with few jumps'), isOptional: true };
const RECORDS: Group = { id: 'records', title: message('The most moves, snakes and waiting cells'), punishing: true };
const PLACES: Group = { id: 'places', title: message('Jumps to take or avoid, all over the board'), isOptional: true };

/**
 * How many boards to run. Starting a process is slow, so the numbers are higher if one process can take many boards.
 * - `random`: the number of random boards.
 * - `needed`: how many of those random boards even a slow program gets.
 * - `varied`: the number of altered copies of stored boards. A slow program gets none.
 */
const COUNTS = {
  allInOneProcess: { random: 1000, needed: 1000, varied: 100, hasSmallBoards: true },
  severalInAProcess: { random: 260, needed: 180, varied: 0, hasSmallBoards: false },
  oneInAProcess: { random: 30, needed: 5, varied: 0, hasSmallBoards: false },
};

function countsFor(target: Target): typeof COUNTS.oneInAProcess {
  if (!isCalledAsFunction(target))
    return layoutFor(target).countsCases ? COUNTS.severalInAProcess : COUNTS.oneInAProcess;
  return PROBLEMS[target.problem].judge.mostCases ? COUNTS.severalInAProcess : COUNTS.allInOneProcess;
}

function inGroup(group: Group, boards: readonly Board[]): PlannedBoard[] {
  return boards.map((board) => ({ board, group }));
}

function drawFamily(target: Target, family: Family, seed: number): PlannedBoard[] {
  return inGroup(family, drawBoards(target, applicable(target, family.recipes), new Random(seed, family.id)));
}

/**
 * Makes the random boards, followed by altered copies of the stored boards. `varied` limits the number of copies.
 * A slow program gets only the first `needed` boards.
 */
function drawRandom(target: Target, random: Random, needed: number, varied?: number): PlannedBoard[] {
  const kinds = applicable(target, RANDOM_RECIPES);
  const recipes = Array.from({ length: countsFor(target).random }, (_, index) => kinds[index % kinds.length]);
  const boards = drawBoards(target, recipes, random);
  const { records, places } = storedBoards(target);
  const originals = random.shuffled([...records, ...places]).slice(0, varied);
  boards.push(...drawBoards(target, originals.map(variedFrom), random));
  return boards.map((board, index) => ({ board, group: RANDOM, isSpare: index >= needed }));
}

/** The parts of a plan that depend on the seed. Each function generates its boards once, and caches them. */
interface SeededParts {
  readonly gentle: readonly (() => PlannedBoard[])[];
  readonly punishing: readonly (() => PlannedBoard[])[];
  readonly random: () => PlannedBoard[];
}

/**
 * Wraps `make` so that it runs again only for another seed or other rules, since drawing boards is slow. `make` gets
 * only the parts of a target that decide which boards are drawn, and editing the solution does not change those.
 */
export function keptForNextCheck<Made>(make: (target: Target, seed: number) => Made): typeof make {
  let last: { readonly key: string; readonly made: Made } | undefined;
  return ({ problem, source }, seed) => {
    const rules = { problem, source: { invocation: source?.invocation, layout: source?.layout } };
    const key = JSON.stringify([rules, seed]);
    if (last?.key !== key) last = { key, made: make(rules, seed) };
    return last.made;
  };
}

const seededParts = keptForNextCheck((target, seed): SeededParts => {
  const families = applicable(target, FAMILIES);
  const drawLater = (family: Family): (() => PlannedBoard[]) => once(() => drawFamily(target, family, seed));
  const { needed, varied } = countsFor(target);
  return {
    gentle: families.filter(({ punishing }) => !punishing).map(drawLater),
    punishing: families.filter(({ punishing }) => punishing).map(drawLater),
    random: once(() => drawRandom(target, new Random(seed, RANDOM.id), needed, varied)),
  };
});

const writtenInputs = new WeakMap<Board, { readonly layout: InputLayout; readonly text: string }>();

/** A cached `inputFor`. The cache lets us prepare thousands of input texts while the solution is being built. */
export function keptInput(target: Target, board: Board): string {
  const layout = layoutFor(target);
  let input = writtenInputs.get(board);
  if (input?.layout !== layout) writtenInputs.set(board, (input = { layout, text: inputFor(target, board) }));
  return input.text;
}

/** `planDuring` waits this long before making boards, to let the compiler start or a quick build finish. */
const HEAD_START_MILLISECONDS = 100;

/** Waits for `build`, and meanwhile generates and caches the plan's boards and their input texts, a few at a time. */
export function planDuring<Build>(build: Promise<Build>, target: Target, seed: number): Promise<Build> {
  const { gentle, punishing, random } = seededParts(target, seed);
  const writeInputs = (): void => {
    const batches = planOf(target, seed).batches();
    for (const { board } of [...batches.next().value, ...batches.next().value]) keptInput(target, board);
  };
  const steps = [...gentle, (): Plan => planOf(target, seed), ...punishing, random, writeInputs];
  let timer = setTimeout(function takeStep() {
    steps.shift()?.();
    if (steps.length > 0) timer = setTimeout(takeStep);
  }, HEAD_START_MILLISECONDS);
  return build.finally(() => clearTimeout(timer));
}

export function planOf(target: Target, seed: number, ownCases: readonly Board[] = []): Plan {
  const counts = countsFor(target);
  const parts = seededParts(target, seed);
  const { ties, records, places } = storedBoards(target);
  const given = [...inGroup(SAMPLES, PROBLEMS[target.problem].samples), ...inGroup(OWN, ownCases)];
  const families = applicable(target, FAMILIES);
  const huge = applicable(target, [HUGE_FAMILY]);
  const small = inGroup(SMALL, counts.hasSmallBoards ? smallBoards(target.problem) : []);
  const stored = [...inGroup(RECORDS, records), ...inGroup(PLACES, places)];
  const designed = [...families, ...huge].flatMap(({ recipes }) => applicable(target, recipes));
  const groupsIn = (boards: readonly PlannedBoard[]): Group[] => [...new Set(boards.map(({ group }) => group))];
  return {
    groups: [...groupsIn(given), ...families, RANDOM, ...groupsIn([...small, ...stored]), ...huge],
    size: [given, designed, ties, small, stored].flat().length + counts.random + Math.min(stored.length, counts.varied),
    *batches() {
      // Most faults show in this first batch, so the boards that are slow to generate are left for the second.
      yield [...given, ...parts.gentle.flatMap((draw) => draw())];
      yield [
        ...parts.punishing.flatMap((draw) => draw()),
        ...inGroup(RECORDS, ties),
        ...parts.random().slice(0, counts.random),
        ...small,
        // Boards with many jumps come last, so that a fault shows on a simpler one if it can.
        ...stored,
        ...parts.random().slice(counts.random),
      ];
      for (const family of huge) yield drawFamily(target, family, seed);
      for (const random = new Random(seed, 'stress'); ;) yield drawRandom(target, random, 0);
    },
  };
}

/** The boards to run before all others: the last counterexample (`first`), and then the user's saved cases. */
export function boardsToRetry(problem: ProblemId, first: readonly Board[], saved: readonly Board[]): PlannedBoard[] {
  // The file may last have been checked against another site's rules, so its counterexample may be illegal now.
  const legal = first.filter((board) => isLegal(problem, board));
  return [...inGroup(LAST_FAILURE, legal), ...inGroup(SAVED, saved)];
}

/** Whether the board was chosen on purpose, as a sample is, and so is likelier to show a fault than a random one. */
export function isTelling({ group }: PlannedBoard): boolean {
  return !group.isOptional || group === PLACES;
}

/** Puts the boards that are likeliest to show a fault first, and drops the spare ones, since time may run out. */
export function forSlowProgram(boards: readonly PlannedBoard[]): PlannedBoard[] {
  return [...boards.filter(isTelling), ...boards.filter((planned) => !isTelling(planned) && !planned.isSpare)];
}
