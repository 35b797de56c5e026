// Turns a check's progress and results into text, in the user's display language.
import { t, words } from '../../../core/message';
import { PROBLEMS } from '../../../core/problems';
import type { BuildFailure } from '../../../judge/host';
import { headlineOf, stagesText } from '../../../judge/report/headline';
import { quoted } from '../../../judge/report/summary';
import type { Progress, Report, Trial } from '../../../judge/report/types';

export function describeProgress(progress: Progress): string {
  switch (progress.stage) {
    case 'building':
      return t('Building…');
    case 'retried':
      return progress.counterexample
        ? t('It still fails. Looking for the cause…')
        : t('Right so far. Checking the rest…');
    case 'running':
      return progress.planned === undefined
        ? t('Checking: {0} boards so far…', progress.cases)
        : t('Checking: {0} of {1} boards…', progress.cases, progress.planned);
    case 'shrinking':
      return t('It fails. Looking for a smaller board…');
    case 'fixing':
      return progress.isChecking ? t('Checking a change in full…') : t('Changes tried: {0}…', progress.tried);
    case 'naming':
      return t('It fails. Looking for the cause…');
  }
}

export function describeTrial({ verdict, expected, actual = '' }: Trial): string {
  switch (verdict) {
    case 'passed':
      return t('Right: your program answers {0}.', actual);
    case 'wrong-answer':
      return actual === ''
        ? t('The answer is {0}, but your program gives nothing.', expected)
        : t('The answer is {0}, but your program gives {1}.', expected, quoted(actual));
    case 'runtime-error':
      return t('The answer is {0}, but your program crashes.', expected);
    case 'time-limit':
      return t('The answer is {0}, but your program runs out of time.', expected);
    case 'memory-limit':
      return t('The answer is {0}, but your program runs out of memory.', expected);
    case 'output-limit':
      return t('The answer is {0}, but your program prints too much.', expected);
  }
}

export function describeStages(report: Report): string | undefined {
  const stages = stagesText(report, words);
  return stages && t('Progress: {0}', stages);
}

/** The line of a crash's trace that names the error. */
export function causeOfCrash({ verdict, output }: Trial): string | undefined {
  return verdict === 'runtime-error'
    ? /^.*(?:Error|Exception|panic|SIG[A-Z]+)\b.*$/m.exec(output)?.[0].trim()
    : undefined;
}

/** The mistakes in words. An `explanation` is only a guess, so it is left empty if the replay shows the wrong step. */
export function describeMistakes({ mistakes, replay }: Report): { title: string; explanation: string }[] {
  return mistakes.map(({ title, explanation }) => ({
    title: words(title),
    explanation: replay?.wrongStep ? '' : words(explanation),
  }));
}

export function describeBuildFailure(failure: BuildFailure): string {
  return failure.kind === 'cannot-run' ? words(failure.reason) : failure.output;
}

export function trialParagraphs(trial: Trial): string[] {
  const printed = trial.output.trimEnd();
  return [
    `${t('Input:')}\n${trial.input.trimEnd()}`,
    ...(printed === '' ? [] : [`${t('Your program printed:')}\n${printed}`]),
    describeTrial(trial),
  ];
}

/** The report's secondary notes. The first caveat is skipped, since it is shown as the headline. */
export function remarks({ alternatives, notes, caveats }: Report): string[] {
  const others = alternatives.map(({ title }) => t('The same answers would come from: {0}', words(title)));
  return [...caveats.slice(1).map(words), ...notes.map(words), ...others];
}

/** One line for each kind of board that ran. */
export function familiesText({ families }: Report): string {
  const ran = families.filter(({ cases }) => cases > 0);
  return ran
    .map(({ title, cases, status }) => `${status === 'failed' ? '✗' : '✓'} ${words(title)} (${cases})`)
    .join('\n');
}

export function reportText(report: Report): string {
  const { buildFailure, counterexample, seed } = report;
  const { text: headline, detail } = headlineOf(report);
  const paragraphs = [
    words(headline),
    detail && words(detail),
    ...[...report.places, ...report.warnings].map(({ line, text }) => t('Line {0}: {1}', line, text)),
    describeStages(report),
    buildFailure && describeBuildFailure(buildFailure),
    ...(counterexample ? trialParagraphs(counterexample) : []),
    ...describeMistakes(report).map(({ title, explanation }) => `${title}\n${explanation}`.trim()),
    ...remarks(report),
    !buildFailure && t('Judged as {0}, with seed {1}.', PROBLEMS[report.problem].name, seed),
  ];
  return [...new Set(paragraphs.filter(Boolean))].join('\n\n');
}
