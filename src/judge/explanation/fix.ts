// Suggests a fix. If the check already found a change that passes, full checks are run to confirm that change. If there
// is no such change, or it fails the full checks, the search for a change goes on from where the check left it.
import { diffArrays } from 'diff';
import memoize from 'lodash/memoize';
import type { Board } from '../../core/board';
import { type Message, message } from '../../core/message';
import { plainText } from '../../source/solution';
import { runOnBoard } from '../check';
import type { CheckRequest, Report } from '../report/types';
import { hitLimit, isFailure } from '../search/trial';
import { Program } from './edits/program';
import { type Mend, textWith } from './experiment/candidate';
import { confirm } from './experiment/confirm';
import { CopyTester } from './experiment/copyTester';
import { withoutDeadCode } from './experiment/deadCode';
import { Experiment, type Setup } from './experiment/experiment';
import { type Violation, needsNewSearch } from './laws/violation';
import type { LocateRequest } from './locate';
import { accusedPlaces, replayFrom } from './places';
import { Subject } from './subject';

export interface FixRequest extends Omit<LocateRequest, 'stress' | 'firstBoards'> {
  /** The report of a check of the same text. */
  readonly report: Report;
}

export type FixResult = (
  | {
      readonly kind: 'fix';
      /** The whole corrected text, with the user's own line ends and byte order mark. */
      readonly source: string;
      /** The reasons for the changes, joined. Line numbers in them refer to the text before the fix. */
      readonly why: Message;
      /** How many boards the corrected text passed, summed over several checks with different seeds. */
      readonly boards: number;
    }
  | { readonly kind: 'none'; readonly reason: Message }
) & {
  /**
   * Replacements for the report's `places` and `replay`. Absent if no fix was looked for, or if the fix is the
   * change that the check had already found.
   */
  readonly revised?: Pick<Report, 'places' | 'replay'>;
};

/** A change that passed the full checks, and the fix that the user is offered for it. */
interface Accepted {
  readonly mend: Mend;
  readonly fix: FixResult;
}

const FOR_A_FIX = { batches: 4, leads: 4, seconds: 8 };

const NEEDS_SEARCH = message(
  'No small change will do. Choosing the roll that looks best, or filling a table in a pass or two, misses routes that look worse at first or go back down a snake. It takes a breadth-first search.',
);

const LINE = /[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g;

/** Gives a changed text the original's byte order mark and line endings. Added lines get the first line's ending. */
export function withOriginalLineEnds(original: string, changed: string): string {
  const mark = original.startsWith('\uFEFF') ? '\uFEFF' : '';
  const lines = original.slice(mark.length).match(LINE) ?? [];
  const lineEnd = /\r\n?|\n/.exec(original)?.[0] ?? '\n';
  let next = 0;
  const pieces = diffArrays(lines.map(plainText), changed.match(LINE) ?? []).flatMap(
    ({ added, removed, value, count }) => {
      if (added) return value.map((line) => line.replace('\n', lineEnd));
      next += count;
      return removed ? [] : lines.slice(next - count, next);
    },
  );
  return mark + pieces.join('');
}

/**
 * The fix `mend` failed on the board `refuting`, but it may still have removed one of several faults. Returns the line
 * that the fix changes, if `violation` blames that line and the unchanged program also fails on `refuting`.
 */
async function partlyMendedLine(
  request: CheckRequest,
  mend: Mend | undefined,
  violation: Violation | undefined,
  refuting: Board | undefined,
): Promise<number | undefined> {
  const site = violation?.sites.find(({ line }) => mend?.steps.every((step) => step.line === line));
  const trial = site && refuting && (await runOnBoard(request, refuting));
  return trial && 'verdict' in trial && isFailure(trial) ? site.line : undefined;
}

async function findFix(subject: Subject, { report, seconds = FOR_A_FIX.seconds }: FixRequest): Promise<FixResult> {
  const { request } = subject;
  const { counterexample: failure, experiments: earlier } = report;
  if (!failure)
    return { kind: 'none', reason: message('A fix is looked for only once the check has found a board that fails.') };
  const program = await subject.program(failure);
  if (!(program instanceof Program)) return { kind: 'none', reason: program };

  const tester = new CopyTester({ ...request, seconds }, report.seed, failure);
  // The same change can win twice, alone and then among its rivals, and needs its full checks only once.
  const confirmOnce = memoize((text: string) => confirm(request, report, text, tester.failedBoards));
  const confirmed = async (mend: Mend): Promise<Accepted | undefined> => {
    const text = textWith(program, mend);
    const result = await confirmOnce(text);
    if (result.kind === 'failed' && result.failure) tester.add(result.failure.board, hitLimit(result.failure));
    if (result.kind !== 'passed') return undefined;
    const why = mend.steps.map((step) => step.why).reduce((all, next) => message('{0} {1}', all, next));
    const source = withOriginalLineEnds(request.source.text, text);
    return { mend, fix: { kind: 'fix', source, why, boards: result.boards } };
  };
  const acceptedAs = new Map<Mend | undefined, Accepted>();
  const accepts = async (mend: Mend): Promise<boolean> => {
    request.onProgress?.({ stage: 'fixing', tried: earlier?.tried ?? 0, isChecking: true });
    const plainer = await withoutDeadCode(setup, mend);
    const accepted = (plainer === mend ? undefined : await confirmed(plainer)) ?? (await confirmed(mend));
    if (accepted) acceptedAs.set(mend, accepted);
    return accepted !== undefined;
  };
  const setup: Setup = { request, program, tester, observing: subject.observing, accepts };
  if (earlier?.mend) await accepts(earlier.mend);
  const known = acceptedAs.get(earlier?.mend);
  if (known && known.mend === earlier?.mend) return known.fix;
  const refuting = tester.failedBoards.slice(1).at(-1);

  // A fix that failed the full checks may still remove one of two faults, so try adding changes to it. Also start the
  // single changes from the beginning, since the changes batched with that fix were never fully tested.
  const resumed = earlier?.mend ? { ...earlier, singles: 0, leads: [earlier.mend] } : earlier;
  const effort = { ...FOR_A_FIX, deadline: performance.now() + seconds * 1000 };
  const experiments = known ? undefined : await new Experiment(setup, effort, resumed).run(failure);
  const accepted = known ?? acceptedAs.get(experiments?.mend);
  const observation = await (await subject.recorded()).observer?.observe(failure);
  const { violation } = observation ?? {};
  const partLine =
    experiments?.partLine ??
    (accepted ? undefined : await partlyMendedLine(request, earlier?.mend, violation, refuting));
  const places = accusedPlaces(failure, report.toolchainPlaces ?? [], violation, { mend: accepted?.mend, partLine });
  const revised = { places, replay: observation && replayFrom(observation, failure, places) };
  if (accepted) return { ...accepted.fix, revised };
  return {
    kind: 'none',
    reason: needsNewSearch(violation)
      ? NEEDS_SEARCH
      : message('No small change was found that makes it pass. Changes tried: {0}.', experiments?.tried ?? 0),
    revised,
  };
}

/** Looks for a fix for the solution that failed the check. Undefined if the request's signal aborted. */
export async function suggestFix(request: FixRequest): Promise<FixResult | undefined> {
  const subject = new Subject(request);
  try {
    const result = await findFix(subject, request);
    if (subject.errors.length > 0) throw new Error(subject.errors[0]);
    return request.signal.aborted ? undefined : result;
  } finally {
    await subject.dispose();
  }
}
