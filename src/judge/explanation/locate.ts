// Finds the faulty line. `checkAndLocate` checks a recorded run against the rules of a correct search, and also runs
// changed copies. `replay`, for a board that the user chooses, only checks the recorded run.
import type { Board } from '../../core/board';
import { message } from '../../core/message';
import { isCalledAsFunction } from '../../core/target';
import { check, runOnBoards, seedOf } from '../check';
import type { CheckRequest, Counterexample, Progress, ReplayResult, Report } from '../report/types';
import { Program } from './edits/program';
import { type Experiments, type Mend, textWith } from './experiment/candidate';
import { mayHideFault } from './experiment/confirm';
import { CopyTester } from './experiment/copyTester';
import { Experiment } from './experiment/experiment';
import { accusedPlaces, namesThatFit, replayFrom } from './places';
import { Subject } from './subject';

export interface LocateRequest extends CheckRequest {
  /** The time for trying changes. It is a soft limit: see `Effort.deadline`. */
  readonly seconds?: number;
}

const NO_REPLAY = message('A search can be replayed only in Python, C++, C, Java, JavaScript and TypeScript.');
/** Limits on trying fixes. A check tries fewer fixes than `suggestFix` does, since the user awaits the report. */
const IN_A_CHECK = { batches: 3, leads: 2, seconds: 40 };

/** Starts looking for a fix on the first failing board, without waiting for `checked`, the check's final report. */
async function experimentOn(
  subject: Subject,
  failure: Counterexample,
  { seed, seconds = IN_A_CHECK.seconds }: LocateRequest & { seed: number },
  checked: Promise<Report>,
): Promise<Experiments | undefined> {
  const program = await subject.program(failure);
  if (!(program instanceof Program)) return undefined;
  // Drop the experiment's progress reports until the check has finished, so that the user sees the check's progress.
  let isChecked = false;
  void checked.then(() => (isChecked = true)).catch(() => undefined);
  const request = {
    ...subject.request,
    onProgress: (progress: Progress) => isChecked && subject.request.onProgress?.(progress),
  };
  const shown = checked.then((report) => report.counterexample?.board).catch(() => undefined);
  const tester = new CopyTester({ ...request, seconds }, seed, failure, shown);
  const accepts = async (mend: Mend, isSeparate: boolean): Promise<boolean> => {
    const mayBeLuck = isSeparate || mend.steps.some(({ setsMemory }) => setsMemory);
    return !mayBeLuck || !(await mayHideFault(request, textWith(program, mend), tester.failedBoards, true));
  };
  const effort = { ...IN_A_CHECK, deadline: performance.now() + seconds * 1000 };
  return new Experiment({ request, program, tester, observing: subject.observing, accepts }, effort).run(failure);
}

/** Runs a check, and adds the faulty line to its report. An error while finding that line never alters the verdict. */
export async function checkAndLocate(given: LocateRequest): Promise<Report> {
  const request = { ...given, seed: seedOf(given) };
  const subject = new Subject(request);
  let experimenting: Promise<Experiments | undefined> | undefined;
  const start = (failure: Counterexample): Promise<Experiments | undefined> =>
    (experimenting ??= experimentOn(subject, failure, request, checked).catch(subject.noteError));
  const onProgress = (progress: Progress): void => {
    request.onProgress?.(progress);
    if (progress.stage === 'shrinking') void start(progress.counterexample);
  };
  const checked: Promise<Report> = check({ ...request, onProgress }, () => void subject.recorded());
  // In C and C++ the recording copy takes as long to build as the program, so start now, in case the check fails.
  // Do not start early if the judge calls a function: that build has sanitizers, and would outlast a passing check.
  if (request.host.editing(request.source)?.isNative && !isCalledAsFunction(request)) void subject.buildRecorder();
  try {
    const report = await checked;
    const { counterexample: failure } = report;
    if (!failure) return report;
    if (request.signal.aborted) return { ...report, places: accusedPlaces(failure, report.places) };
    const { build, observer } = await subject.recorded();
    const [observation, experiments] = await Promise.all([
      observer?.observe(failure).catch(subject.noteError),
      start(failure),
    ]);
    const { violation } = observation ?? {};
    const places = accusedPlaces(failure, report.places, violation, experiments);
    return {
      ...report,
      ...(violation && namesThatFit(report, violation)),
      stopped: request.signal.aborted,
      places,
      toolchainPlaces: report.places,
      experiments,
      replay: observation && replayFrom(observation, failure, places),
      notes: build.kind === 'unsupported' ? [...report.notes, NO_REPLAY] : report.notes,
      internalErrors: subject.errors,
    };
  } finally {
    await subject.dispose(experimenting);
  }
}

export async function replay(request: CheckRequest, boards: readonly Board[]): Promise<ReplayResult | undefined> {
  const subject = new Subject(request);
  try {
    const [{ build, observer }, trials] = await Promise.all([subject.recorded(), runOnBoards(request, boards)]);
    if (!Array.isArray(trials)) return trials;
    const trial = { ...trials[trials.length - 1], earlierBoards: boards.length > 1 ? boards.slice(0, -1) : undefined };
    if (build.kind === 'unsupported') return { kind: 'no-replay', reason: NO_REPLAY };
    const observation = await observer?.observe(trial);
    if (request.signal.aborted) return undefined;
    if (subject.errors.length > 0) throw new Error(subject.errors[0]);
    if (!observation) return { kind: 'no-replay', reason: message('This program could not be recorded.') };
    const places = accusedPlaces(trial, [], observation.violation);
    const shown = replayFrom(observation, trial, places);
    return shown
      ? { kind: 'replayed', replay: shown, places }
      : { kind: 'no-replay', reason: message('No search was recognised in this program.') };
  } finally {
    await subject.dispose();
  }
}
