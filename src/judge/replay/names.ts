// A mistake's name is inferred from answers, while a finding was seen. So a name stays only if the finding fits it.
import type { NamedMistake, Report } from '../report/types';
import type { Style } from './recognise/roles';
import type { FindingKind } from './rules/finding';

type Sign = FindingKind | Style;

const NUMBERING: readonly Sign[] = ['wrong-row', 'wrong-column', 'wrong-direction'];
const UNTAKEN: readonly Sign[] = ['jump-not-taken', 'table-incomplete', 'move-stopped'];
const MARKS: readonly Sign[] = ['mark-shared', 'marked-by-longer-route', 'move-stopped'];
const ORDER: readonly Sign[] = ['taken-out-of-order', 'queued-out-of-order', 'marked-by-longer-route'];
const COUNT: readonly Sign[] = ['wrong-count', 'wrong-level', 'wrong-result', 'answered-early'];
const DIE: readonly Sign[] = ['illegal-roll', 'roll-missing'];
const SWEEP: readonly Sign[] = ['sweep', 'table', 'wrong-count', 'count-overwritten'];

/** What a program that really makes the mistake is seen to do, by the mistake's id. */
const SIGNS: Readonly<Record<string, readonly Sign[] | undefined>> = {
  'chained-jumps': ['jump-chained'],
  'chain-ladder-then-snake': ['jump-chained'],
  'optional-jump': ['jump-not-taken'],
  'jumps-ignored': UNTAKEN,
  'ladder-ignored': UNTAKEN,
  'snake-ignored': UNTAKEN,
  'snake-dead-end': [...UNTAKEN, 'sweep-passed'],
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
  greedy: ['greedy', 'move-stopped', 'roll-missing'],
  'ladder-forced': ['greedy', 'move-stopped', 'roll-missing'],
  'forward-dp': SWEEP,
  'two-pass-dp': SWEEP,
  'dfs-memo-cycle': [...MARKS, 'wrong-count'],
};

/** `seen` is the kind of a finding and the style of the search. */
export function fitsMistake(id: string, seen: readonly Sign[]): boolean {
  return SIGNS[id]?.some((sign) => seen.includes(sign)) ?? true;
}

export function namesThatFit(
  report: Report,
  seen: readonly Sign[],
): Pick<Report, 'mistakes' | 'alternatives' | 'mistakenPlay'> {
  const fits = ({ id }: NamedMistake): boolean => fitsMistake(id, seen);
  const mistakes = report.mistakes.some(fits) ? report.mistakes : report.alternatives.filter(fits).slice(0, 1);
  const alternatives = report.alternatives.filter((other) => !mistakes.includes(other) && fits(other));
  return { mistakes, alternatives, mistakenPlay: mistakes === report.mistakes ? report.mistakenPlay : undefined };
}
