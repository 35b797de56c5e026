// The report on a solution that ran.
import uniqBy from 'lodash/uniqBy';
import type { Board } from '../../core/board';
import { type Message, message } from '../../core/message';
import { PROBLEMS } from '../../core/problems';
import { inputFor } from '../../core/target';
import { userLine } from '../../source/rewrite';
import type { CrossChecks } from '../crossChecks';
import { mistakenPlay } from '../diagnose/play';
import { allStages } from '../diagnose/stages';
import type { Explanation } from '../explain';
import type { Caveat, Note, Warning } from '../host';
import type { Examiner } from '../search/examiner';
import type { FailureSearch, FoundFailure } from '../search/failureSearch';
import { hitLimit } from '../search/trial';
import { failureNotes } from './notes';
import { endlessSummary, failureSummary, passSummary, stoppedSummary, stubSummary, withOrigin } from './summary';
import type { CheckRequest, Place, Report } from './types';
import { stoppedReport } from './unbuilt';

interface CheckOutcome extends CrossChecks {
  readonly request: CheckRequest;
  readonly seed: number;
  readonly examiner: Examiner;
  readonly search: FailureSearch;
  /** Present when the search has found a failure. */
  readonly explanation?: Explanation;
  readonly saved: readonly Board[];
  readonly notesOnCases: readonly Message[];
}

const MOST_PLACES = 3;

const FROM_SAVED = message('One of your saved cases fails. This board is a simpler one that fails too.');
const UNREPEATED = message(
  'A run crashed or hit a limit, and passed when it was repeated. Either the machine or the program is at fault: look for uninitialised memory or randomness, and check again.',
);
const OUT_OF_TIME = message(
  'The check ran out of time, so nothing is known of the other boards. The program is slow, or the machine was busy. A stress test has no such budget.',
);

export function isCaveat(note: Note): note is Caveat {
  return 'headline' in note;
}

function oncePerLine(warnings: readonly Warning[]): Place[] {
  return uniqBy(warnings, 'line').map(({ line, text }) => ({ line, text }));
}

/** What the run-time checks found, if anything, and then the compiler's warnings. */
function allWarnings({ fault, examiner }: CheckOutcome): Warning[] {
  const { warnings = [] } = examiner.runner;
  if (!fault) return [...warnings];
  const text = message('The run-time checks find a fault here: {0}', fault.cause);
  return [{ line: fault.place.line, text, isCertain: true }, ...warnings];
}

function failedReport(base: Report, outcome: CheckOutcome, finding: FoundFailure, explanation: Explanation): Report {
  const { request, examiner, search, saved, fault, otherReading } = outcome;
  const { diagnosis, patterns, stages = base.stages } = explanation;
  const savedInputs = saved.map((board) => inputFor(request, board));
  const isSaved = (board: Board): boolean => savedInputs.includes(inputFor(request, board));
  const crash = explanation.failure.verdict === 'runtime-error' ? fault : undefined;
  const failure = {
    ...explanation.failure,
    ...(crash && { place: crash.place }),
    isSaved: isSaved(explanation.failure.board),
  };
  // If the board passes alone but fails after earlier boards, call it a wrong answer, even if it crashed or timed out.
  const verdict = failure.earlierBoards ? 'wrong-answer' : failure.verdict;
  const summary =
    stubSummary(request, patterns?.constantOutput) ??
    withOrigin(
      failure,
      endlessSummary(failure, examiner.seen) ?? failureSummary({ ...failure, verdict }, examiner.runner),
    );
  const warnings = allWarnings(outcome);
  return {
    ...base,
    verdict,
    summary: otherReading?.isRight ? message('{0} {1}', summary, otherReading.caveat.headline) : summary,
    counterexample: failure,
    stages,
    places: oncePerLine(warnings).slice(0, MOST_PLACES),
    // After a crash, `warnings[0]` is its cause. Leave that out, since it is already shown as the error.
    warnings: oncePerLine(warnings.slice(crash ? 1 : 0)),
    notes: [
      ...(otherReading ? [otherReading.caveat] : []),
      ...failureNotes(examiner, finding, explanation, search.tally.passes),
      ...(isSaved(finding.failure.board) && !failure.isSaved ? [FROM_SAVED] : []),
      ...base.notes,
    ],
    ...(diagnosis && {
      mistakes: diagnosis.mistakes,
      alternatives: diagnosis.alternatives,
      mistakenPlay: mistakenPlay(failure.board, diagnosis.model),
    }),
  };
}

/** Lists the caveats on a program that passed, worst first. `certain` has lines with definite undefined behaviour. */
function listCaveats(base: Report, { request, search, fault, otherReading }: CheckOutcome, certain: Place[]): Caveat[] {
  const { lines } = request.source;
  const { unrepeated, planned = base.cases } = search;
  const caveats: Caveat[] = [...(otherReading ? [otherReading.caveat] : []), ...base.notes.filter(isCaveat)].map(
    (note) => ({ ...note, line: lines && note.line ? userLine({ lines }, note.line) : note.line }),
  );
  for (const { line, text } of certain) {
    const why = line === fault?.place.line ? message('{0}.', fault.cause) : text;
    caveats.push({ ...text, line, headline: message('May fail on {0}: {1}', PROBLEMS[base.problem].judge.name, why) });
  }
  if (unrepeated.length > 0) {
    const line = unrepeated.find(({ place }) => place)?.place?.line;
    const headline = unrepeated.every(hitLimit)
      ? message('Unsure: it hit a limit once, but not when repeated.')
      : message('Unsure: it crashed once, but not when repeated.');
    caveats.push({ ...UNREPEATED, line, headline });
  }
  if (base.cases < planned)
    caveats.push({ ...OUT_OF_TIME, headline: message('Unfinished: only {0} of {1} boards ran.', base.cases, planned) });
  return caveats;
}

export function checkedReport(outcome: CheckOutcome): Report {
  const { request, seed, examiner, search, explanation, notesOnCases } = outcome;
  const { problem, signal } = request;
  const { cases, passes, slowest, families } = search.tally;
  const warnings = allWarnings(outcome);
  const certain = oncePerLine(warnings.filter(({ isCertain }) => isCertain));
  const base: Report = {
    ...stoppedReport(problem, seed),
    summary: stoppedSummary(passes),
    stopped: signal.aborted,
    cases,
    families: [...families.values()],
    stages: allStages(request, 'not-tried'),
    places: certain.slice(0, MOST_PLACES),
    warnings: oncePerLine(warnings),
    notes: [...notesOnCases, ...examiner.runner.notes()],
  };
  if (search.finding && explanation) return failedReport(base, outcome, search.finding, explanation);
  if (signal.aborted) return base;

  const caveats = listCaveats(base, outcome, certain);
  // Leave the rerun of the last counterexample out of "Passed N boards", so that N is the same in every check.
  const retried = families.get('last-failure')?.cases ?? 0;
  return {
    ...base,
    verdict: 'passed',
    summary: caveats.at(0)?.headline ?? passSummary(problem, cases - retried, slowest),
    caveats,
    slowest,
    stages: allStages(request, 'passed'),
    warnings: base.warnings.filter(({ line }) => !certain.some((each) => each.line === line)),
    notes: base.notes.filter((note) => !isCaveat(note)),
  };
}
