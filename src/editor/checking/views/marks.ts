// What the editor draws on a solution's code: underlines, and a note that names the first stage that fails, such as
// plain boards, ladders or snakes.
import { t, words } from '../../../core/message';
import type { BuildFailure } from '../../../judge/host';
import type { Place } from '../../../judge/report/types';
import { type SolutionState, currentStatus } from '../state/solution';
import { causeOfCrash, describeStages } from './reportText';

export interface Mark {
  readonly line: number;
  /** Without it, the whole line is marked. */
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

/** `text` names the first stage that fails, and fits at the end of a line. `hover` lists those before it too. */
export function stageNote(state: SolutionState): { text: string; hover?: string } | undefined {
  const status = currentStatus(state);
  const stages = status.kind === 'done' ? status.report.stages : [];
  const failed = stages.findIndex((stage) => stage.status === 'failed');
  if (status.kind !== 'done' || failed < 0) return undefined;
  const text = t('stage {0} of {1}: {2} ✗', failed + 1, stages.length, stages[failed].title);
  return { text, hover: describeStages(status.report) };
}
