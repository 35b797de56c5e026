// Formats a check's report as JSON, for `--json`.
import { inWords } from '../core/message';
import { headlineOf } from '../judge/report/headline';
import { type Checked, caveatPlaces, compileErrors, sourceLine, warnings } from './reportText';

/** The program's answer for JSON: a number if it is a plain integer, else the text, or null if there was none. */
function actualValue(actual: string | undefined): number | string | null {
  if (actual === undefined) return null;
  return Number.isSafeInteger(Number(actual)) && String(Number(actual)) === actual ? Number(actual) : actual;
}

/** Gathers into one list the errors, warnings and other sentences that have no JSON field of their own. */
function jsonNotes({ file, report, fix }: Checked): string[] {
  const isSaid = ['passed', 'wrong-answer', 'compile-error'].includes(report.verdict);
  const notes = isSaid ? report.notes : [report.summary, ...report.notes];
  const noFix = fix?.kind === 'none' && report.counterexample ? [fix.reason] : [];
  return [
    ...compileErrors(file, report),
    ...warnings(file, caveatPlaces(report), inWords),
    ...[...notes, ...noFix].map((note) => inWords(note)),
    ...warnings(file, report.warnings, inWords),
  ];
}

/** The report as one line of JSON. It has `file` only if `isOneOfMany`, and `fix` only if a fix was asked for. */
export function reportJson(checked: Checked, isOneOfMany: boolean): string {
  const { file, text, report, fix } = checked;
  const { problem, verdict, cases, seed, counterexample } = report;
  const { outcome, text: headline, line } = headlineOf(report);
  return JSON.stringify({
    file: isOneOfMany ? file : undefined,
    problem,
    verdict,
    outcome,
    headline: inWords(headline),
    line: line ?? counterexample?.place?.line ?? null,
    cases,
    seed,
    counterexample: counterexample
      ? { input: counterexample.input, expected: counterexample.expected, actual: actualValue(counterexample.actual) }
      : null,
    mistakes: report.mistakes.map(({ id }) => id),
    alternatives: report.alternatives.map(({ id }) => id),
    places: report.places.map((place) => ({
      line: place.line,
      text: inWords(place.text),
      source: sourceLine(text, place.line),
      confirmed: place.isConfirmed ?? false,
    })),
    notes: jsonNotes(checked),
    fix: fix && (fix.kind === 'fix' ? { source: fix.source, why: inWords(fix.why), boards: fix.boards } : null),
  });
}
