// The underlines on a solution's code, and the note that names the first stage it fails. The stages are groups of test
// boards, in order of difficulty: plain boards, ladders, snakes and so on.
import { t, words } from '../../../core/message';
import type { BuildFailure } from '../../../judge/host';
import type { Place } from '../../../judge/report/types';
import { type SolutionState, currentStatus } from '../state/solution';
import { causeOfCrash, describeStages } from './reportText';

export interface Mark {
  readonly line: number;
  /** The column of the word to underline. Without it, the whole line is underlined. */
  readonly column?: number;
  readonly text: string;
  readonly isError: boolean;
  readonly related?: readonly Mark[];
}

function compileErrors(failure: BuildFailure | undefined): Mark[] {
  return (failure?.kind === 'compile-error' ? failure.errors : []).map((error) => ({ ...error, isError: true }));
}

function warning({ line, text }: Place): Mark {
  return { line, text: words(text), isError: false };
}

export function solutionMarks(state: SolutionState): Mark[] {
  const status = currentStatus(state);
  if (status.kind !== 'done') return compileErrors(state.trial?.buildFailure);
  const { buildFailure, counterexample, places, warnings, caveats } = status.report;
  const [first, ...others] = counterexample ? places : [];
  const error = counterexample && causeOfCrash(counterexample);
  const text = first && `${words(first.text)}\n${error ?? ''}`.trim();
  const atFault = first ? [{ line: first.line, text, isError: true, related: others.map(warning) }] : [];
  const doubts = caveats.flatMap((text) => (text.line === undefined ? [] : { line: text.line, text }));
  const rest = [...doubts, ...warnings].filter(({ line }) => line !== first?.line);
  return [...compileErrors(buildFailure), ...atFault, ...rest.map(warning)];
}

/** A note such as "stage 2 of 5: ladders ✗" for the first stage that fails. `hover` lists every stage tried. */
export function stageNote(state: SolutionState): { text: string; hover?: string } | undefined {
  const status = currentStatus(state);
  const stages = status.kind === 'done' ? status.report.stages : [];
  const failed = stages.findIndex((stage) => stage.status === 'failed');
  if (status.kind !== 'done' || failed < 0) return undefined;
  const text = t('stage {0} of {1}: {2} ✗', failed + 1, stages.length, stages[failed].title);
  return { text, hover: describeStages(status.report) };
}
