// Puts what a recorded search showed into a report.
import { message } from '../../core/message';
import type { NamedMistake, Place, Report } from '../report/types';
import type { Analysis } from './analyse';
import type { Finding, FindingKind } from './rules/finding';

const MOST_PLACES = 3;

const NUMBERING: readonly FindingKind[] = ['wrong-row', 'wrong-column', 'wrong-direction'];
const UNTAKEN: readonly FindingKind[] = ['jump-not-taken', 'table-incomplete', 'move-stopped'];
const MARKS: readonly FindingKind[] = ['mark-shared', 'marked-by-longer-route', 'move-stopped'];
const ORDER: readonly FindingKind[] = ['taken-out-of-order', 'queued-out-of-order', 'marked-by-longer-route'];
const COUNT: readonly FindingKind[] = ['wrong-count', 'wrong-level', 'wrong-result', 'answered-early'];
const DIE: readonly FindingKind[] = ['illegal-roll', 'roll-missing'];
const SWEEP: readonly FindingKind[] = ['sweep-passed', 'wrong-count', 'count-overwritten'];

/** What a program that really makes the mistake is seen to do, by the mistake's id. */
const SIGNS: Readonly<Record<string, readonly FindingKind[] | undefined>> = {
  'chained-jumps': ['jump-chained'],
  'chain-ladder-then-snake': ['jump-chained'],
  'optional-jump': ['jump-not-taken'],
  'jumps-ignored': UNTAKEN,
  'ladder-ignored': UNTAKEN,
  'snake-ignored': UNTAKEN,
  'snake-dead-end': UNTAKEN,
  'no-jump-after-jump': UNTAKEN,
  'no-landing-on-jump-after-jump': UNTAKEN,
  'early-exit-on-jump-to-goal': ['answered-early'],
  'jump-requeued-at-back': ORDER,
  'stack-not-queue': ORDER,
  'visited-shared': MARKS,
  'visited-check-pre-mark-post': MARKS,
  'visited-check-post-mark-pre': MARKS,
  'rows-from-top': NUMBERING,
  'parity-from-top': NUMBERING,
  'no-zigzag': NUMBERING,
  'zigzag-flipped': NUMBERING,
  'die-1-to-5': DIE,
  'die-0-to-5': DIE,
  'die-0-to-6': DIE,
  'die-1-to-7': DIE,
  'count-plus-one': COUNT,
  'count-minus-one': COUNT,
  'jump-costs-roll': [...COUNT, 'jump-not-taken'],
  greedy: ['greedy-choice', 'move-stopped', 'roll-missing'],
  'ladder-forced': ['greedy-choice', 'move-stopped', 'roll-missing'],
  'forward-dp': SWEEP,
  'two-pass-dp': SWEEP,
  'dfs-memo-cycle': [...MARKS, 'wrong-count'],
};

export function placesOf(finding: Finding | undefined): Place[] {
  return distinct(finding?.blames.map(({ site, text }) => ({ line: site.line, text })) ?? []);
}

function distinct(places: readonly Place[]): Place[] {
  return places.filter((place, at) => places.findIndex(({ line }) => line === place.line) === at).slice(0, MOST_PLACES);
}

/** A name is inferred from answers, while a finding was seen. So the finding explains, and a name stays only if it fits. */
function namesBeside(report: Report, { kind }: Finding): Pick<Report, 'mistakes' | 'alternatives' | 'mistakenPlay'> {
  const fits = ({ id }: NamedMistake): boolean => SIGNS[id]?.includes(kind) ?? true;
  const mistakes = report.mistakes.some(fits) ? report.mistakes : report.alternatives.filter(fits).slice(0, 1);
  const alternatives = report.alternatives.filter((other) => !mistakes.includes(other) && fits(other));
  const play = mistakes === report.mistakes ? report.mistakenPlay : undefined;
  return { mistakes, alternatives, mistakenPlay: play && { ...play, slip: undefined } };
}

export function withPlaces(report: Report, analysis: Analysis | undefined): Report {
  const crash = report.counterexample?.place;
  const stop = crash ? [{ line: crash.line, text: message('The program stops here.') }] : [];
  const finding = analysis?.finding;
  return {
    ...report,
    ...(finding && namesBeside(report, finding)),
    places: distinct([...report.places, ...placesOf(finding), ...stop]),
    replay: analysis?.replay,
  };
}
