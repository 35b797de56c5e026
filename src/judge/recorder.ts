// What the judge asks of the machine to watch a solution's own search.
import type { SiteTable, Recording } from '../source/record/types';
import type { BuildFailure, Run } from './host';

export interface RecordedRun extends Recording {
  readonly run: Run;
}

/** A built copy of a solution that tells what it does. */
export interface Recorder {
  readonly siteTable: SiteTable;
  /** Runs one input in a fresh process. `maxSteps` lowers the bound; a step is about one event. Undefined if aborted. */
  run(input: string, signal: AbortSignal, maxSteps?: number): Promise<RecordedRun | undefined>;
  dispose(): Promise<void>;
}

/** `unsupported`: the language has no replay. `unbuilt`: the copy did not build, or the build was aborted. */
export type RecorderBuild =
  | { readonly kind: 'ready'; readonly recorder: Recorder }
  | { readonly kind: 'unsupported' }
  | { readonly kind: 'unbuilt'; readonly failure: BuildFailure };
