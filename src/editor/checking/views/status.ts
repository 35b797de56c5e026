// A solution's status in one line, and the three places that show it: the lens, the status bar and the Testing view.
import { t, words } from '../../../core/message';
import { PROBLEMS } from '../../../core/problems';
import { type Outcome, headlineOf } from '../../../judge/report/headline';
import type { Report } from '../../../judge/report/types';
import { type SolutionState, type Status, type Waiting, currentStatus, solutionName } from '../state/solution';
import { describeProgress, describeStages, remarks } from './reportText';

/** A longer headline is cut, so that it fits in half a window with its line number. The tooltip has the full text. */
const MAX_HEADLINE_LENGTH = 56;

const CHECK = 'ladderlens.checkSolution';
const SHOW = 'ladderlens.showResult';
const STOP = 'ladderlens.stopChecking';

const SIGNS: Readonly<Record<Outcome, string>> = { clean: '✓ ', caveat: '⚠ ', failed: '✗ ', none: '' };

function shortened(headline: string): string {
  const line = headline.split('\n', 1)[0].replace(/\.$/, '');
  if (line.length <= MAX_HEADLINE_LENGTH) return headline.includes('\n') ? `${line}…` : line;
  return `${line.slice(0, MAX_HEADLINE_LENGTH + 1).replace(/\s+\S*$/, '')}…`;
}

function verdictLine(report: Report): string {
  const { text, line } = headlineOf(report);
  return shortened(words(text)) + (line === undefined ? '' : ` · ${t('line {0}', line)}`);
}

function describeWaiting(waiting: Waiting): string {
  if (waiting.for === 'syntax') return t('Waiting for line {0} to parse', waiting.line);
  return waiting.for === 'save' ? t('Checks when you save') : t('Checks when you pause');
}

function statusLine(status: Status): string {
  switch (status.kind) {
    case 'unchecked':
      return '';
    case 'outdated':
      return t('Outdated');
    case 'queued':
      return t('Waiting for its turn');
    case 'waiting':
      return describeWaiting(status.waiting);
    case 'running':
      return describeProgress(status.check.progress);
    case 'done':
      return SIGNS[headlineOf(status.report).outcome] + verdictLine(status.report);
  }
}

/** A lens or a status bar item. A click runs `command`, unless that is empty. */
interface Control {
  readonly title: string;
  readonly tooltip?: string;
  readonly command: string;
}

function turnOffControl(title: string): Control {
  const tooltip = t('Your code runs as you edit it. Click to turn that off.');
  return { title, tooltip, command: 'ladderlens.stopKeepChecking' };
}

function describeInTooltip(report: Report): string {
  const { verdict, mistakes, places, notes, problem } = report;
  const { text, detail } = headlineOf(report);
  return [
    words(text),
    ...(verdict === 'cannot-run' ? notes.map(words) : [t('Judged as {0}.', PROBLEMS[problem].name)]),
    detail && words(detail),
    ...mistakes.map(({ title }) => words(title)),
    ...places.slice(0, 1).map((place) => words(place.text)),
    describeStages(report),
    ...(verdict === 'passed' ? remarks(report) : []),
  ]
    .filter(Boolean)
    .join('\n');
}

function statusControl(status: Status): Control {
  const title = statusLine(status);
  switch (status.kind) {
    case 'done': {
      const { verdict, warnings, notes } = status.report;
      const hasRemarks = verdict === 'passed' && warnings.length + notes.length > 0;
      return { title: hasRemarks ? `${title} ⓘ` : title, tooltip: describeInTooltip(status.report), command: SHOW };
    }
    case 'running':
      return { title, command: status.check.counterexample ? SHOW : '' };
    case 'queued':
      return { title, command: '' };
    case 'waiting':
      return { title, tooltip: t('Click to check it as it is.'), command: CHECK };
    default:
      return { title: t('Check solution'), command: CHECK };
  }
}

/** The lenses above a solution's entry point. The first is its status. */
export function solutionLenses(state: SolutionState): Control[] {
  const status = currentStatus(state);
  const first = statusControl(status);
  const isAskedFor = status.kind === 'queued' || (status.kind === 'running' && status.check.origin !== 'keep');
  if (isAskedFor) return [first, { title: t('Stop'), command: STOP }];
  if (state.keep) return [first, turnOffControl(t('Keep checking: on'))];
  const stress = { title: t('Stress test'), command: 'ladderlens.stressTest' };
  const keep = {
    title: t('Keep checking'),
    tooltip: t('Run and check this file again whenever you edit it.'),
    command: 'ladderlens.keepChecking',
  };
  if (status.kind !== 'done') return [first, keep, stress];
  return [
    first,
    { title: t('Check again'), command: CHECK },
    keep,
    ...(status.report.verdict === 'passed' ? [stress] : []),
  ];
}

/** The status bar repeats the lens's status, since lenses may be turned off or scrolled out of view. */
export function statusBarItem(state: SolutionState, isVisible: boolean): (Control & { icon?: string }) | undefined {
  const status = currentStatus(state);
  const title = [solutionName(state), statusLine(status)].filter(Boolean).join(': ');
  if (state.keep) return { ...turnOffControl(title), icon: 'eye' };
  if (status.kind === 'running') return { title, tooltip: t('Stop'), command: STOP, icon: 'loading~spin' };
  return status.kind === 'done' && isVisible ? { title, command: SHOW } : undefined;
}

export interface TestRow {
  /** The Testing view cannot clear a result, so an outdated result is shown as `skipped`. */
  readonly state: 'enqueued' | 'started' | 'passed' | 'failed' | 'errored' | 'skipped';
  /** The text after the file's name in the row's label, such as the verdict. */
  readonly remark: string;
  readonly report?: Report;
}

const TEST_STATES = { clean: 'passed', caveat: 'errored', failed: 'failed', none: 'skipped' } as const;

/** The solution's row in the Testing view. Undefined if there is no result or check to show. */
export function testRow(state: SolutionState): TestRow | undefined {
  const status = currentStatus(state);
  if (status.kind === 'done') {
    const { report } = status;
    return { state: TEST_STATES[headlineOf(report).outcome], remark: verdictLine(report), report };
  }
  if (status.kind === 'queued') return { state: 'enqueued', remark: '' };
  // The Keep checking mode's checks are not shown as started, or every pause in typing would start a test run.
  if (status.kind === 'running' && status.check.origin !== 'keep') return { state: 'started', remark: '' };
  return state.results.length > 0 ? { state: 'skipped', remark: t('Outdated') } : undefined;
}
