// Lists all the changes to try on a program. Fixes of common faults, near where the run went wrong, come first.
import clamp from 'lodash/clamp';
import sumBy from 'lodash/sumBy';
import { givesMatrix } from '../../../core/notation';
import { PROBLEMS, sizeNear } from '../../../core/problems';
import { type Target, isCalledAsFunction, layoutFor } from '../../../core/target';
import { type Span, type TextEdit, applyEdits, contains, overlaps, textIn } from '../../../core/text';
import type { Law } from '../laws/violation';
import type { Slice } from '../slice';
import { countChanges, dieLimit, goalAfterJump, staysAboveZero, staysOnBoard } from './answer';
import { type Change, Cost, withCost } from './change';
import { namesIn } from './expressions';
import {
  forcedJump,
  jumpAtOnce,
  jumpOnLanding,
  keptCounter,
  landingWithoutJump,
  noFallThrough,
  oneJump,
  snakesToo,
} from './jumps';
import { CodeLayout } from './layout';
import { misplacedStatements } from './misplaced';
import { missingStatements } from './missing';
import { numberingChanges } from './numbering';
import { numberSlips, pairSlips } from './numbers';
import { offLimitsIn } from './offLimits';
import { equalsSigns, operatorSlips, uncalledMethods } from './operators';
import { firstInFirstOut, freeMoveFirst, levelLoop, levelSize, repeatedPass } from './order';
import type { Declared, Program } from './program';
import { type SearchCode, dieLoop } from './searchCode';
import { Types } from './types';
import { variableSlips } from './variables';
import { soundTests, visitedChanges } from './visited';

/**
 * The most lines that a change may alter, not counting lines that it only indents. That is two lines for each roll, in
 * a program that writes out all six rolls without a loop.
 */
const MOST_CHANGED_LINES = 12;
const COST = {
  /**
   * A change costs more the further its line is from where the run went wrong: `aStep` for each data or control
   * dependency in between, up to `farthest`. A line that could not have caused the fault costs `outside`.
   */
  aStep: 0.45,
  farthest: 1.8,
  outside: 2.4,
  /** Added for each changed line after the first, at most three times. */
  aLine: 0.5,
  /** Subtracted from the cost of changing visited tests or marks, if the recorded run kept expanding the same cell. */
  fittingLaw: 0.6,
  /** Subtracted if the new code occurs elsewhere, as when `int(x)` becomes `int(x) - 1`, which other lines have. */
  repeat: 0.8,
  /** Subtracted if the change alters a condition that was never true in the recorded runs. */
  idle: 1,
};
/** Weights for choosing among changes that all pass. See `RankedChange.rarity`. */
const RARITY = {
  /** Distance from the step that went wrong counts for little: a change near that step can mask a fault elsewhere. */
  ofRemoteness: 0.25,
  /** Added for each token that a change adds. Making up for a fault usually takes more code than undoing it does. */
  aToken: 0.15,
  /** The count of added tokens is clamped to this range. */
  tokens: [-2, 4],
} as const;
const MOST_REPEATS = 3;
const TO_NEIGHBOUR = 2;
/** The cheapest changes, up to this many, keep their order. Among the rest, those marked `isInformed` go first. */
const LATEST_RANK = 100;

export interface RankedChange extends Change {
  /** How unlikely this change is to undo the real fault. Among changes that all pass, the lowest is preferred. */
  readonly rarity: number;
}

function givesFlatPairs(target: Target): boolean {
  return layoutFor(target).template.includes('{flat');
}

function changesTo(program: Program, target: Target, search: SearchCode | undefined, law: Law | undefined): Change[] {
  const [layout, types] = [new CodeLayout(program), new Types(program)];
  const largest = sizeNear(PROBLEMS[target.problem], Infinity);
  const ofSearch = search && [
    ...visitedChanges(program, layout, search, largest.cells).map((each) => ({
      ...each,
      cost: each.cost - (law === 'no-repeat' ? COST.fittingLaw : 0),
    })),
    ...search.rolls.flatMap((rolls) => [
      ...goalAfterJump(program, layout, search, rolls),
      ...jumpOnLanding(program, layout, search, rolls),
      ...withCost(Cost.common, snakesToo(program, layout, types, rolls)),
    ]),
    ...[noFallThrough, forcedJump, landingWithoutJump, levelLoop, jumpAtOnce, levelSize].flatMap((propose) =>
      propose(program, layout, search),
    ),
  ];
  const sums = program.all('loop').flatMap((loop) => dieLoop(program, loop));
  return [
    ...equalsSigns(program),
    ...uncalledMethods(program),
    ...program.syntax
      .ownSlips(program.solution)
      .map(({ why, at, ...slip }) => ({ ...slip, why: why(program.lineOf(at)), cost: Cost.common })),
    ...withCost(Cost.common, [...firstInFirstOut(program), ...freeMoveFirst(program)]),
    ...(ofSearch ?? []).map((each) => ({ isInformed: true, ...each })),
    ...sums.flatMap((rolls) => [
      ...staysOnBoard(program, layout, rolls, largest.cells),
      ...dieLimit(program, rolls),
      ...keptCounter(program, layout, rolls),
    ]),
    ...withCost(
      law === 'enough-passes' ? Cost.proven : Cost.likely,
      search?.puts.length ? [] : repeatedPass(program, layout, largest.cells),
    ),
    ...withCost(Cost.rare, staysAboveZero(program)),
    ...oneJump(program, layout),
    ...(givesMatrix(target.problem) ? numberingChanges(program, layout, types) : []),
    ...countChanges(program, layout, types, target, law),
    ...numberSlips(program, types, largest),
    ...(givesFlatPairs(target) ? pairSlips(program) : []),
    ...operatorSlips(program, types),
    ...variableSlips(program, types),
    ...misplacedStatements(program, layout),
    ...missingStatements(program, layout, types, target),
  ];
}

/**
 * For each line, about how many dependencies separate it from where the run went wrong. This extends the slice's
 * `lines` with code that is not recorded: the declarations of the slice's variables, and library calls that may write
 * to those variables, such as `memset(moves, …)` or `cells.extend(row)`.
 */
function distancesByLine(program: Program, { lines, names }: Slice): Map<number, number> {
  const distances = new Map(lines);
  const used = new Map(names);
  const declared = program.declarations.map(({ name }) => ({ name, code: name.parent ?? name }));
  const written = program.all('call').flatMap(({ node, receiver, args }) => {
    const targets = node.parent?.is('expression_statement') ? [receiver, args.at(0)] : [];
    return targets.flatMap((target) => target?.findAll('identifier') ?? []).map((name) => ({ name, code: node }));
  });
  for (const { name, code } of [...declared, ...written].toReversed()) {
    const distance = used.get(name.text);
    if (distance === undefined) continue;
    if (!lines.has(name.line)) distances.set(name.line, distance + 1);
    for (const other of namesIn(code)) if (!used.has(other)) used.set(other, distance + 1);
  }
  // `locate(cell, &row, &column)` sets its results through pointers, so all of that function counts as their cause.
  for (const { name, args } of program.all('call')) {
    const results = args.flatMap((each) => (program.as('address', each) ? (used.get(namesIn(each)[0]) ?? []) : []));
    const body = results.length > 0 ? program.all('function').find((each) => each.name === name)?.body : undefined;
    for (const { line } of body?.walk() ?? []) if (!distances.has(line)) distances.set(line, Math.min(...results) + 1);
  }
  return distances;
}

/** How many lines the change alters, adds or removes, not counting the first. */
function furtherLines(program: Program, { edits }: Change): number {
  const linesIn = (text: string): number => text.split('\n').filter((line) => /\w/.test(line)).length;
  const touched = new Map<number, number>();
  for (const { start, end, text } of edits) {
    const count = Math.max(linesIn(program.text.slice(start, end)), linesIn(text));
    touched.set(program.lineAt(start), Math.max(count, touched.get(program.lineAt(start)) ?? 0));
  }
  return Math.max([...touched.values()].reduce((sum, count) => sum + count, 0) - 1, 0);
}

/**
 * For a change that extends an expression, as from `int(x)` to `int(x) - 1`: how many times the longer expression
 * already appears in the program, up to `MOST_REPEATS`.
 */
function repeatsCompleted(program: Program, { edits: [edit, more] }: Change): number {
  const old = program.text.slice(edit.start, edit.end);
  const tight = (text: string): string => text.replace(/\s/g, '');
  if (more || !edit.text.startsWith(old)) return 0;
  // For a bare name, as from `n` to `n - 1`, the longer expression often appears elsewhere by chance. So count at most
  // one repeat, and only if the edited `n` is one side of a comparison, as in `i < n`.
  const isCompared = (): boolean =>
    program
      .all('comparison')
      .some(({ operands }) => operands.some((each) => contains(edit, each) && contains(each, edit)));
  const most = /\W/.test(old) ? MOST_REPEATS : Number(isCompared());
  return Math.min(tight(program.text).split(tight(edit.text)).length - 1, most);
}

/** Where a change edits the user's text. An edit that spans the blamed line counts as an edit of that line alone. */
function editedLines(program: Program, { edits, why }: Change): Pick<Change, 'alters' | 'addsAt'> {
  const lineAt = (offset: number): number => program.lineOf({ line: program.lineAt(offset) });
  const blamed = Number(why.args[0]);
  const added = edits.filter(({ start, end, text }) => start === end && /\w/.test(text));
  const alters = edits.flatMap((edit) => {
    const firstWord = textIn(program.text, edit).search(/\w/);
    if (firstWord < 0) return [];
    const first = lineAt(edit.start + firstWord);
    return first <= blamed && blamed <= lineAt(edit.end) ? blamed : first;
  });
  return { alters, addsAt: added.map(({ start }) => lineAt(start)) };
}

function tokensAdded(program: Program, { edits }: Change): number {
  const count = (text: string): number => text.match(/\w+|[^\s\w(){};]+/g)?.length ?? 0;
  return sumBy(edits, (edit) => count(edit.text) - count(textIn(program.text, edit)));
}

/** Whether all the change's edits are inside the condition, and add no `and` or `or`. */
function rewords(condition: Span, { edits }: Change): boolean {
  return edits.every((edit) => contains(condition, edit) && !/&&|\|\||\b(and|or)\b/.test(edit.text));
}

function hasOverlap({ edits }: Change): boolean {
  const sorted = edits.toSorted((a, b) => a.start - b.start || a.end - b.end);
  return sorted.some(({ start }, index) => index > 0 && start < sorted[index - 1].end);
}

/**
 * Whether a change uses a name out of scope. In a typed language such a change is dropped, since its compile error
 * would force the whole batch to be built again.
 */
function usesNameOutOfScope(program: Program, { edits }: Change): boolean {
  return edits.some(({ start, end, text }) => {
    const visible = program.visibleAt({ start: end, end });
    return (text.match(/(?<![.\w]|->)[A-Za-z_]\w*(?!\w|\s*\()/g) ?? []).some((word) => {
      const isNamed = ({ name }: Declared): boolean => name.text === word;
      return (
        program.declarations.some(isNamed) && !visible.some(isNamed) && !program.text.slice(start, end).includes(word)
      );
    });
  });
}

/**
 * Counts the lines that equal the line before. `propose` drops any change that raises this count, since turning a line
 * into a copy of its neighbour is really a deletion.
 */
function repeatedLines(text: string): number {
  return text.split('\n').filter((line, index, lines) => line === lines[index - 1] && /\w/.test(line)).length;
}

/**
 * Whether the edit may give a C++ global an impossible size, as in `vector<int> moves(-1, 101)` or `moves(INF, SIZE)`.
 * Many changed copies are built into one program, so one such global would crash them all as it starts.
 */
function spoilsSize(program: Program, edit: TextEdit): boolean {
  if (!program.root.is('translation_unit') || program.all('function').some(({ node }) => contains(node, edit)))
    return false;
  const old = textIn(program.text, edit);
  if (/\d\d/.test(old)) return !/^\s*[1-9]\d{1,7}\s*$/.test(edit.text);
  const sizes = program.declarations.flatMap(({ value }) =>
    value?.text.startsWith('(') ? value.parts.slice(0, 1) : [],
  );
  const [namesBefore, namesAfter] = [old, edit.text].map((text) => text.replace(/[^a-z]/gi, ''));
  const mayShrink = namesBefore !== namesAfter || /[-/%]/.test(edit.text);
  return mayShrink && sizes.some((size) => overlaps(size, edit));
}

/**
 * Returns a filter that rejects the changes that are unsafe to run or could have no effect. For example, editing a
 * print is useless when the judge calls a function and looks only at its result. Removing one may still stop a crash.
 */
function allowedIn(program: Program, target: Target): (change: Change) => boolean {
  const prints = isCalledAsFunction(target) ? program.prints() : [];
  const offLimits = offLimitsIn(program);
  // Code inserted on the line of an `#ifdef` or an `#endif` would not be compiled, so those lines are not edited.
  const directives = [...program.text.matchAll(/^[ \t]*#[ \t]*(if|el|endif).*/gm)].filter(() => program.isTyped);
  const isBarred = ({ start, end }: TextEdit): boolean =>
    offLimits.some((node) => overlaps(node, { start, end })) ||
    prints.some(({ node }) => overlaps(node, { start, end }) && !contains({ start, end }, node)) ||
    directives.some(({ index, 0: line }) => start <= index + line.length && end >= index);
  return ({ edits }) => !edits.some((edit) => isBarred(edit) || spoilsSize(program, edit));
}

/** The changes that only delete code. */
export function deletionsIn(program: Program, target: Target): Change[] {
  return [...misplacedStatements(program, new CodeLayout(program)), ...operatorSlips(program, new Types(program))]
    .filter(({ deletes }) => deletes)
    .filter(allowedIn(program, target));
}

/**
 * Lists the changes in the order to try them. No two give the same text. `slice` has the lines that could have caused
 * the wrong step in the recorded run, if a wrong step was seen. `idle` lists the conditions that were never true.
 */
export function propose(
  program: Program,
  target: Target,
  search?: SearchCode,
  slice?: Slice,
  idle: readonly Span[] = [],
): RankedChange[] {
  const sound = search ? soundTests(program, search) : [];
  const isAllowed = allowedIn(program, target);
  const removesSoundTest = ({ edits }: Change): boolean =>
    sound.some(
      ({ node, name }) => edits.some((edit) => contains(edit, node)) && !edits.some(({ text }) => text.includes(name)),
    );
  const distances = slice && distancesByLine(program, slice);
  const weighed = (each: Change): RankedChange => {
    const nearest = (lines: readonly number[]): number =>
      Math.min(...lines.map((line) => distances?.get(line) ?? Infinity));
    const own = nearest(each.edits.map(({ start, end }) => program.lineAt(end > start ? start + 1 : start)));
    // `own` is the distance from the edited lines to the fault. If the change names related code (`about`), such as the
    // loop that lacks a statement, use that code's distance instead, but never more than `own + TO_NEIGHBOUR`.
    const distance = each.about ? Math.min(nearest(each.about.map(({ line }) => line)), own + TO_NEIGHBOUR) : own;
    const remoteness = !distances
      ? 0
      : distance === Infinity
        ? COST.outside
        : Math.min(COST.aStep * distance, COST.farthest);
    const cost =
      each.cost +
      COST.aLine * Math.min(furtherLines(program, each), 3) -
      COST.repeat * repeatsCompleted(program, each) -
      (idle.some((condition) => rewords(condition, each)) ? COST.idle : 0);
    const growth = clamp(tokensAdded(program, each), ...RARITY.tokens);
    const rarity = cost + RARITY.ofRemoteness * remoteness + RARITY.aToken * growth;
    const isOutsideSlice = distances && distance === Infinity;
    return { ...each, ...editedLines(program, each), cost: cost + remoteness, rarity, isOutsideSlice };
  };
  const seen = new Set([program.text]);
  const repeated = repeatedLines(program.text);
  const sorted = changesTo(program, target, search, slice?.law)
    .filter(
      (each) =>
        isAllowed(each) &&
        !(program.isTyped && usesNameOutOfScope(program, each)) &&
        !hasOverlap(each) &&
        !removesSoundTest(each) &&
        furtherLines(program, each) < MOST_CHANGED_LINES,
    )
    .map(weighed)
    .sort((a, b) => a.cost - b.cost)
    .filter(({ edits }) => {
      const text = applyEdits(program.text, edits);
      return !seen.has(text) && seen.add(text) && repeatedLines(text) <= repeated;
    });
  const [early, late] = [sorted.slice(0, LATEST_RANK), sorted.slice(LATEST_RANK)];
  return [...early, ...late.filter(({ isInformed }) => isInformed), ...late.filter(({ isInformed }) => !isInformed)];
}
