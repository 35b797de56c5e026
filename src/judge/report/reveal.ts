// Reveals a failure one step at a time, for users who want to find the fault themselves.
import { isCaveat } from './checked';
import { crashSummary, withOrigin } from './summary';
import type { Report } from './types';

export const REVEAL_STEPS = ['board', 'hint', 'line', 'fix'] as const;
export type RevealStep = (typeof REVEAL_STEPS)[number];

/** Removes the faulty lines, the warnings and the replay from a report. A crash keeps its stack trace. */
export function withoutLines(report: Report): Report {
  const { counterexample: failure, verdict, summary } = report;
  if (!failure) return report;
  const counterexample = { ...failure, place: undefined };
  return {
    ...report,
    counterexample,
    summary: verdict === 'runtime-error' ? withOrigin(counterexample, crashSummary(counterexample)) : summary,
    places: [],
    warnings: [],
    replay: undefined,
  };
}

export function withoutMistakes(report: Report): Report {
  return { ...report, mistakes: [], alternatives: [], mistakenPlay: undefined };
}

/** Extracts the error message from a stack trace, such as `IndexError: list index out of range`. */
function errorIn(trace: string): string {
  return /(?:[\w.]*(?:Error|Exception)\b(?! in thread)|runtime error:|AddressSanitizer:).*/.exec(trace)?.[0] ?? '';
}

/** Hides what the user may not see yet at this step, such as the faulty line at 'hint'. */
export function revealed(report: Report, step: RevealStep): Report {
  const hinted = withoutLines(report);
  const { counterexample: failure } = hinted;
  if (!failure || step === 'line' || step === 'fix') return report;
  const withTrace = (output: string): Report =>
    failure.verdict === 'runtime-error' ? { ...hinted, counterexample: { ...failure, output } } : hinted;
  if (step === 'hint') return withTrace(errorIn(failure.output));
  // Hide the notes, except the first if it says that the board fails only after earlier calls. Without that note, the
  // user would run the board alone and see it pass.
  const notes = failure.earlierBoards ? report.notes.filter((note) => !isCaveat(note)).slice(0, 1) : [];
  return { ...withoutMistakes(withTrace('')), stages: [], notes };
}
