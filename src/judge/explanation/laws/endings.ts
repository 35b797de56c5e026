// Explains a run that is too slow, loops for ever, crashes, prints too much, or uses state left by an earlier board.
import { message } from '../../../core/message';
import { isCalledAsFunction } from '../../../core/target';
import { LoopStep, type RecordedEvent, type Site } from '../../../source/record/events';
import { keySourcesOf, lastAssignment } from '../dataFlow';
import { groupBy, maxBy } from '../groups';
import { type Entry, type Search, stepsAround, stepsBeforeRolls } from '../recordedSearch';
import type { Roles } from '../roles/roles';
import { type Step, type Trace, is, isWithin, numberOf, sameValues, variablesUsedBy } from '../trace';
import { type Violation, lineName, valueOrigins, violation } from './violation';

/**
 * The fewest repeat expansions of a cell that count as a fault. A correct search may expand a cell twice: once when a
 * roll lands on it, and once as a jump's end.
 */
const FEWEST_REPEATS = 3;
const LONGEST_PERIOD = 400;
const LONG_SCAN = 100;

function largestGroup<Key>(entries: readonly Entry[], keyOf: (entry: Entry) => Key): Entry[] {
  return maxBy(groupBy(entries, keyOf).values(), ({ length }) => length) ?? [];
}

/** Finds a cell that is expanded again and again, each time with no fewer moves than before. */
export function repeatedWork(search: Search): Violation | undefined {
  const fewest = new Map<number, number>();
  const repeats = search.entries.filter(({ cell, awaitsJump, moves, visits }) => {
    const key = awaitsJump ? -cell : cell;
    const isRepeat = (fewest.get(key) ?? Infinity) <= moves;
    if (!isRepeat) fewest.set(key, moves);
    return isRepeat && visits.some(({ rolls, entries }) => rolls.length + entries.length > 0);
  });
  const ofCell = largestGroup(
    largestGroup(repeats, ({ step }) => step.site),
    ({ cell }) => cell,
  );
  if (ofCell.length < FEWEST_REPEATS) return undefined;
  const [entry] = ofCell;
  const { cell, step, visits } = entry;
  const times = search.entries.filter((other) => other.cell === cell).length;
  const text =
    search.roles.style === 'queue'
      ? message('Cell {0} is queued over and over: {1} times and counting, though once is enough.', cell, times)
      : message('Cell {0} is entered over and over: {1} times and counting.', cell, times);
  const around = [...stepsAround(entry), ...stepsBeforeRolls(visits[0])];
  const marks = around.filter((other) => !Number.isNaN(search.markedCell(other)));
  return violation(
    'no-repeat',
    step,
    text,
    step,
    search.trace.guardOf(step),
    marks,
    around.filter((other) => is(other, 'branch')),
  );
}

/** Finds an endless loop: the recording ends in steps that repeat with exactly the same values. */
export function endlessLoop(trace: Trace): Violation | undefined {
  const tail = trace.steps.slice(-10 * LONGEST_PERIOD);
  const repeatsEvery = (period: number): boolean =>
    tail.slice(period).every(({ site, keys, values }, at) => {
      return site === tail[at].site && sameValues(keys, tail[at].keys) && sameValues(values, tail[at].values);
    });
  const period = Array.from({ length: LONGEST_PERIOD }, (_, at) => at + 1).find(repeatsEvery);
  if (!trace.isCutShort || period === undefined) return undefined;
  const rounds = tail.slice(-period).filter((step) => is(step, 'loop') && step.values[0] === LoopStep.iterated);
  const isLeft = ({ site }: Step): boolean =>
    tail.some((step) => step.site === site && step.values[0] === LoopStep.left);
  const round = rounds.find((step) => !isLeft(step));
  if (!round) return undefined;
  const text = message('The loop at {0} goes round and round with the same values.', lineName(round.site.line));
  return violation(
    'progress',
    round,
    text,
    round,
    tail.slice(-period).filter((step) => is(step, 'branch', 'peek')),
  );
}

/** Blames a crash on the failed access and the steps that computed its indices, or else on all the code of `line`. */
export function crash(trace: Trace, line: number | undefined): Violation | undefined {
  const last = trace.steps.at(-1);
  if (!last || trace.isCutShort) return undefined;
  const { keys, site } = last;
  const name = trace.siteTable.variables.at(site.variable ?? Infinity)?.name;
  const onLine = trace.siteTable.sites.filter((each) => each.line === line);
  // The last step is the faulty access only if it is a store, or a read that gave no value.
  const isAccess = site.line === line && (is(last, 'store') || (is(last, 'read') && last.values.length === 0));
  if (!isAccess || name === undefined || keys.length === 0) {
    if (line === undefined || onLine.length === 0) return undefined;
    // A file with two attempts prints the first one's answer, and then has no input left for the second.
    const prints = trace.steps.filter((step) => is(step, 'print'));
    const text =
      prints.length === 1 && prints[0] === trace.answerStep
        ? message(
            'The program prints at {0}, but goes on, and stops at {1}.',
            lineName(prints[0].site.line),
            lineName(line),
          )
        : message('The program stops at {0}.', lineName(line));
    return violation('in-range', last, text, onLine);
  }
  const known = keys.includes(null) ? keys.slice(0, keys.indexOf(null)) : keys;
  const makers = keySourcesOf(trace, last).flatMap((source) =>
    valueOrigins(trace, source).filter((step) => is(step, 'assign', 'return')),
  );
  const text =
    known.length === keys.length
      ? message(
          'The program stops at {0}, as it uses {1}.',
          lineName(site.line),
          name + keys.map((key) => `[${key}]`).join(''),
        )
      : message('The program stops at {0}.', lineName(site.line));
  return violation('in-range', last, text, last, makers);
}

/** Finds a print that comes before the answer, such as a debug print. The judge reads it as part of the answer. */
export function strayPrint({ steps, answerStep }: Trace, actual: string): Violation | undefined {
  const print = answerStep && is(answerStep, 'print') ? steps.find((step) => is(step, 'print')) : undefined;
  const last = numberOf(answerStep?.values[0]);
  const isMore = /\s/.test(actual) || (!Number.isNaN(last) && last !== numberOf(actual));
  if (!print || print === answerStep || !isMore) return undefined;
  const text = message(
    '{0} prints before the last answer does, and the judge reads all of the output.',
    lineName(print.site.line, true),
  );
  return violation('one-output', print, text, print);
}

/** The write for an earlier board whose entry a lookup finds, unless this board has written that entry since. */
function leftoverEntry(trace: Trace, step: Step): Site | undefined {
  const { sites } = trace.siteTable;
  const isOfEntry = (site: Site, { keys, values }: Omit<RecordedEvent, 'site'>): boolean =>
    ['store', 'add', 'put'].includes(site.kind) &&
    trace.variableOf(site) === trace.variableOf(step.site) &&
    sameValues([...keys, ...values].slice(0, step.keys.length), step.keys);
  const write = trace.earlier.findLast((each) => isOfEntry(sites[each.site], each));
  if (!write || is(step, 'take', 'peek')) return write && sites[write.site];
  const isFound = is(step, 'contains') ? step.values[0] === 1 : sameValues(step.values, write.values);
  const isRewritten = trace.steps.slice(0, step.index).some((each) => isOfEntry(each.site, each));
  return isFound && !isRewritten ? sites[write.site] : undefined;
}

/** The assignment for an earlier board whose value `step` uses, before this board has set that variable. */
function leftoverValue(trace: Trace, step: Step, alone: Trace): Site | undefined {
  const { sites } = trace.siteTable;
  // A whole program rightly carries numbers from case to case, such as how many cases are left.
  const variables = isCalledAsFunction(trace.target) ? variablesUsedBy(step.site) : [];
  const writes = variables.flatMap((variable) => {
    const [left, fresh] = [trace, alone].map(({ earlier }) =>
      earlier.findLast(({ site }) => sites[site].kind === 'assign' && sites[site].variable === variable),
    );
    const isLeft = left && !sameValues(left.values, fresh?.values ?? []) && !lastAssignment(trace, variable, step);
    return isLeft ? sites[left.site] : [];
  });
  return writes.at(0);
}

/**
 * Finds the first step that sees what an earlier board left behind. Such a step gives a different value in `alone`, the
 * trace of the same board in a fresh process.
 */
export function staleState(trace: Trace, alone: Trace): Violation | undefined {
  const differing = [...trace.bySite].flatMap(([site, steps]) => {
    const fresh = alone.bySite.get(site) ?? [];
    const differs = ({ keys, values }: Step, at: number): boolean =>
      at < fresh.length &&
      (site.kind === 'test' || sameValues(keys, fresh[at].keys)) &&
      !sameValues(values, fresh[at].values);
    return steps.find(differs) ?? [];
  });
  for (const step of differing.sort((a, b) => a.index - b.index)) {
    const isLookup = is(step, 'read', 'contains', 'take', 'peek');
    const write = isLookup ? leftoverEntry(trace, step) : leftoverValue(trace, step, alone);
    if (!write) continue;
    const text = message(
      '{0} finds in `{1}` what {2} left there for an earlier board.',
      lineName(step.site.line, true),
      trace.siteTable.variables[trace.variableOf(write)].name,
      lineName(write.line),
    );
    return violation('fresh-state', step, text, step, write);
  }
  return undefined;
}

/**
 * Finds a long inner loop, such as a scan of the whole board for each move, that takes most of the steps of a run too
 * long to record in full. The search's own outer loops are long by nature, so they do not count.
 */
export function longScan({ steps, isCutShort }: Trace, { cell }: Roles): Violation | undefined {
  // Skip the setup: the search starts where the program first picks a cell to expand. If we recognised only the
  // program's table of move counts, we do not know where cells are picked, and `start` is -1.
  const start = steps.findIndex(({ site }) => site === cell.at(0)?.site);
  const searching = start < 0 || !isCutShort ? [] : steps.slice(start);
  const scans = [...groupBy(searching, ({ site }) => site)].flatMap(([site, own]) => {
    const times = site.kind === 'loop' ? own.filter(({ values }) => values[0] === LoopStep.entered).length : 0;
    const isLong = times > 0 && own.length > times * (LONG_SCAN + 2) && !isWithin(cell[0].site, site);
    return isLong && 2 * searching.filter((step) => isWithin(step.site, site)).length > searching.length ? [own] : [];
  });
  const step = maxBy(scans, ({ length }) => length)?.[0];
  const text = message(
    'Most of the work is in the loop at {0}, which goes round over {1} times for one move.',
    lineName(step?.site.line ?? 0),
    LONG_SCAN,
  );
  return step && violation('short-scan', step, text, step);
}
