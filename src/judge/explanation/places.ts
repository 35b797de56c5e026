// Turns a violation and the results of trying changes into the lines shown to the user, each with an explanation.
import sortBy from 'lodash/sortBy';
import uniqBy from 'lodash/uniqBy';
import { type Message, inWords, message } from '../../core/message';
import type { Replay } from '../../core/searchEvents';
import type { NamedMistake, Place, Report, Trial } from '../report/types';
import type { Experiments, Mend } from './experiment/candidate';
import { type Law, type Violation, lineName, linesNamedIn, needsNewSearch, withThisLine } from './laws/violation';
import type { Observation } from './observe';
import { replayEvents } from './replay';

const MOST_PLACES = 3;

/** The line that breaks one of these rules is nearly always the faulty one, so it is shown without a tested fix. */
const SHOWN_UNCONFIRMED: readonly Law[] = [
  'short-scan',
  'one-output',
  'fresh-state',
  'one-route',
  'enough-passes',
  'own-mark',
];

/** For each pattern of mistake ids, the rules that such a mistake can break. The first matching pattern is used. */
const BROKEN_BY: readonly (readonly [RegExp, readonly Law[]])[] = [
  [/from-top|zigzag/, ['own-entry']],
  [/^count-|costs-roll/, ['count', 'answer', 'real-edge']],
  [/^die-/, ['real-edge', 'tried-edge']],
  [/^early-exit/, ['answer', 'relaxed-edge', 'real-edge']],
  [/greedy|ladder-forced/, ['one-route', 'tried-edge', 'relaxed-edge']],
  [/-dp$/, ['enough-passes']],
  [/visited|stack-not|requeued|memo/, ['relaxed-edge', 'count']],
  [/./, ['real-edge', 'relaxed-edge', 'tried-edge', 'enough-passes']],
];

/**
 * The report's `mistakes` were guessed from answers alone. This checks them against `law`, the rule of correct searches
 * that the recorded run broke. If none of them could break that rule, they are replaced by the first of the report's
 * `alternatives` that could. Alternatives that could not break the rule are dropped.
 */
export function namesThatFit(
  report: Report,
  { law }: Violation,
): Pick<Report, 'mistakes' | 'alternatives' | 'mistakenPlay'> {
  const broken = law === 'own-mark' ? 'relaxed-edge' : law;
  const fits = ({ id }: NamedMistake): boolean => BROKEN_BY.find(([ids]) => ids.test(id))?.[1].includes(broken) ?? true;
  const mistakes = report.mistakes.some(fits) ? report.mistakes : report.alternatives.filter(fits).slice(0, 1);
  const alternatives = report.alternatives.filter((other) => !mistakes.includes(other) && fits(other));
  return { mistakes, alternatives, mistakenPlay: mistakes === report.mistakes ? report.mistakenPlay : undefined };
}

function distinct(places: readonly Place[]): Place[] {
  return uniqBy(places, 'line').slice(0, MOST_PLACES);
}

function shownHere({ sites, text }: Violation): Place[] {
  const [first, ...others] = sites;
  return [
    { line: first.line, text: message('It shows here: {0}', withThisLine(first.line, text)) },
    ...others.map(({ line }) => ({ line, text: message('This line has a part in it.') })),
  ];
}

/**
 * If the fix changes only lines that could not have caused the violation, then describing the violation would mislead,
 * so this returns undefined. A crash (`in-range`) is always kept.
 */
function relevantViolation(violation: Violation | undefined, mend: Mend | undefined): Violation | undefined {
  const isUnrelated = mend?.steps.every(({ isOutsideSlice }) => isOutsideSlice);
  return isUnrelated && violation?.law !== 'in-range' ? undefined : violation;
}

/** Joins two sentences. The first may be a compiler's message, which has no full stop. */
function followedBy(sentence: Message, next: Message): Message {
  return inWords(sentence).endsWith('.') ? message('{0} {1}', sentence, next) : message('{0}. {1}', sentence, next);
}

/** The words for `line`: "this line", or "line 9" if `sentence` names another line that "this" could be taken for. */
function ownName(line: number, sentence: Message | undefined): Message {
  const namesOther = sentence && linesNamedIn(sentence).some((other) => other !== line);
  return namesOther ? lineName(line) : message('this line');
}

function confirmed({ steps, otherLines }: Mend, known: readonly Place[], violation: Violation | undefined): Place[] {
  // If the violation was seen on one of the changed lines, list that line first, with the violation's description.
  const isSeen = (line: number): number => Number(line === violation?.sites[0].line);
  const blamed = steps.map(({ line }) => line).sort((a, b) => isSeen(b) - isSeen(a));
  const lines = [...new Set([...blamed, ...steps.flatMap(({ alters = [] }) => alters)])];
  // The sentence names every altered line. One slip may be copied to many, so leave room for the alternatives.
  const [first, ...others] = lines.slice(0, Math.max(blamed.length, 2));
  const seen = known.find(({ line }) => line === first) ?? violation;
  const own = ownName(first, seen?.text);
  const additions = sortBy([...new Set(steps.flatMap(({ addsAt = [] }) => addsAt))]);
  const [added = first] = additions;
  const alone = !steps.every(({ isAddition }) => isAddition)
    ? message('Changing {0} puts it right.', own)
    : additions.length > 1
      ? message('Adding code next to lines {0} puts it right.', additions.join(', '))
      : message('Adding code next to {0} puts it right.', Math.abs(added - first) > 1 ? lineName(added) : own);
  const proof: Message =
    lines.length === 1
      ? alone
      : lines.length === 2
        ? message('Changing {0} and line {1} puts it right.', own, lines[1])
        : message('Changing {0} and lines {1} puts it right.', own, sortBy(lines.slice(1)).join(', '));
  return [
    { line: first, text: seen ? followedBy(withThisLine(first, seen.text), proof) : proof, isConfirmed: true },
    ...others.map((line) => ({ line, text: message('This line has to change too.'), isConfirmed: true })),
    ...additions.map((line) => ({ line, text: message('The new code goes here.') })),
    ...known,
    ...otherLines.slice(0, 2).map((line) => ({ line, text: message('A change here could make up for it instead.') })),
    ...(violation ? [{ line: violation.sites[0].line, text: message('It shows here.') }] : []),
  ];
}

/** The lines to show for a failure. `known` holds those that the compiler and its run-time checks reported. */
export function accusedPlaces(
  failure: Trial,
  known: readonly Place[],
  violation?: Violation,
  { mend, partLine }: Partial<Experiments> = {},
): Place[] {
  const stop = failure.place ? [{ line: failure.place.line, text: message('The program stops here.') }] : [];
  if (mend) return distinct([...confirmed(mend, known, relevantViolation(violation, mend)), ...stop]);
  // Changing `partLine` makes this board pass, but not all boards. If the failure is a crash, this is weak evidence
  // against the line: adding a bounds test stops a crash even if the cause is on another line.
  if (partLine && failure.verdict !== 'runtime-error' && !needsNewSearch(violation)) {
    const seen = violation?.sites.some(({ line }) => line === partLine) ? violation.text : undefined;
    const proof = message('Changing {0} puts this board right, but other boards still fail.', ownName(partLine, seen));
    const text = seen ? followedBy(withThisLine(partLine, seen), proof) : proof;
    return distinct([{ line: partLine, text, isConfirmed: true }, ...known, ...stop]);
  }
  const seen =
    violation && (SHOWN_UNCONFIRMED.includes(violation.law) || violation.law === 'in-range')
      ? shownHere(violation)
      : [];
  return distinct([...known, ...seen, ...stop]);
}

/** Builds the replay of a search. The step that broke a rule is marked as wrong, and shows the line that we blame. */
export function replayFrom(
  { search, violation, boardAsRead }: Observation,
  { board, actual }: Trial,
  places: readonly Place[],
): Replay | undefined {
  const accused = places.find(({ isConfirmed }) => isConfirmed);
  const wrong = violation && {
    step: violation.step,
    line: (accused ?? violation.sites[0]).line,
    text: accused?.text ?? violation.text,
  };
  return search && { ...replayEvents(search, actual, wrong), board, boardAsRead };
}
