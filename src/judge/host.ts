// What the judge asks of the machine. `src/service/host.ts` provides it; tests provide fakes.
import type { Message } from '../core/message';
import type { ProblemId } from '../core/problems';
import type { Form } from '../core/target';
import type { TextEdit } from '../core/text';
import type { FixSyntax } from '../source/fix/syntax';
import type { Recording, SiteTable } from '../source/record/events';
import type { Syntax } from '../source/syntax';

export interface SolutionSource extends Form {
  /** Absolute, as the platform writes it, or a bare name for an untitled text. Messages point here. */
  readonly path: string;
  /** The text to check, which may differ from the saved file. */
  readonly text: string;
  /** The editor's language id. It decides when the path has no known extension. */
  readonly languageId?: string;
  /** How the saved file is encoded, when that is not UTF-8. */
  readonly encoding?: string;
  /** If the text is a rewritten copy, the user's line number for each of its lines. Messages use the user's numbers. */
  readonly lines?: readonly number[];
}

/** A language that is not built in. In an argument, `{source}` and `{program}` stand for scratch files. */
export interface CustomLanguage {
  readonly compile?: readonly string[];
  readonly run: readonly string[];
}

export interface HostSettings {
  /** By language id (`python`, `cpp`, `c`, `java`, `javascript`, `typescript`, `rust`, `go`, `kotlin`). */
  readonly toolchains?: Readonly<Record<string, string | readonly string[]>>;
  /** By file extension, without the dot. */
  readonly customLanguages?: Readonly<Record<string, CustomLanguage>>;
  /** The limits apply to one board. Each has a default, and the default time depends on the language. */
  readonly timeLimitSeconds?: number;
  readonly memoryLimitMegabytes?: number;
  readonly outputLimitKilobytes?: number;
}

/** A place in the user's own file, counted from 1. */
export interface SourcePlace {
  readonly line: number;
  readonly column: number;
}

export type RunStatus = 'answered' | 'runtime-error' | 'time-limit' | 'memory-limit' | 'output-limit';

/** What a program did with one input. */
export interface Run {
  readonly status: RunStatus;
  /** The function's result as text, or all of standard output, trimmed. It need not be a number. */
  readonly answer: string;
  /** Debug prints and any stack trace, cut to a readable length and pointing at the user's file. */
  readonly output: string;
  /** Where a runtime error arose, when the trace says. */
  readonly place?: SourcePlace;
  /** The fault that the toolchain's run-time checks found. A string is the toolchain's own text. */
  readonly cause?: Message | string;
  /** How many of the inputs just before this one were served by the same process. */
  readonly earlierCalls: number;
  /** How long the program took on this input, where that was measured. */
  readonly milliseconds?: number;
}

/** A warning from the build about a line of the user's file. */
export interface Warning {
  readonly line: number;
  readonly text: Message;
  /** The line is certain to have undefined behaviour, even if every answer is right. */
  readonly isCertain?: boolean;
}

/** A problem that remains although every answer was right, such as code that would fail once submitted. */
export interface Caveat extends Message {
  /** The note in a few words, shown in place of "Passed". */
  readonly headline: Message;
  readonly line?: number;
}

export type Note = Message | Caveat;

export interface Runner {
  /** Whether one process serves many inputs, which makes a board cheap and lets state leak. */
  readonly sharesProcess: boolean;
  readonly timeLimitSeconds: number;
  readonly limits: { readonly megabytes: number; readonly outputBytes: number };
  readonly warnings?: readonly Warning[];
  /** Runs the text as another version of its language. The caveat is shown if its answers then differ. */
  readonly otherReading?: { readonly runner: Runner; readonly caveat: Caveat };
  /** What the user should know about how the file is run. The list can grow as boards run. */
  notes(): readonly Note[];
  /**
   * Yields one run for each input, in order, starting from a fresh process. Leaving the loop ends
   * every process. So does aborting, upon which the iteration ends early without throwing.
   * `seconds` is a limit for each input that is shorter than `timeLimitSeconds`.
   */
  run(inputs: readonly string[], signal: AbortSignal, seconds?: number): AsyncIterable<Run>;
  /** Ends what still runs and removes the scratch files. */
  dispose(): Promise<void>;
}

export interface CompileError extends SourcePlace {
  readonly text: string;
}

export type BuildFailure =
  | {
      readonly kind: 'compile-error';
      readonly output: string;
      readonly errors: readonly CompileError[];
      /** Hints at what may have caused the errors. */
      readonly notes?: readonly Message[];
    }
  | { readonly kind: 'cannot-run'; readonly reason: Message };

type Build = { readonly kind: 'ready'; readonly runner: Runner } | BuildFailure;

export interface RecordedRun extends Recording {
  readonly run: Run;
}

/** A built copy of a solution that records its own steps. */
export interface Recorder {
  readonly siteTable: SiteTable;
  /** Runs the inputs in one fresh process, recording at most about `maxSteps` events. Undefined if aborted. */
  run(inputs: readonly string[], signal: AbortSignal, maxSteps?: number): Promise<RecordedRun | undefined>;
  dispose(): Promise<void>;
}

/** `unsupported`: the language has no replay. `unbuilt`: the copy did not build, or the build was aborted. */
export type RecorderBuild =
  | { readonly kind: 'ready'; readonly recorder: Recorder }
  | { readonly kind: 'unsupported' }
  | { readonly kind: 'unbuilt'; readonly failure: BuildFailure };

/** One run of one changed copy, given by its index. `steps` caps the number of loop iterations. */
export interface CopyTask {
  readonly copy: number;
  readonly input: string;
  readonly steps: number;
}

/** `slow` means that the copy ran out of steps or time, and `failed` that it crashed or did not compile. */
export type CopyOutcome = { readonly answer: string } | 'slow' | 'failed';

/** Changed copies of a solution, ready to run. They serve experiments, and never decide the check's verdict. */
export interface Copies {
  /** An outcome for each task, in order. */
  run(tasks: readonly CopyTask[], signal: AbortSignal): Promise<CopyOutcome[]>;
  dispose(): Promise<void>;
}

export interface CopiesRequest {
  readonly source: SolutionSource;
  readonly problem: ProblemId;
  /** For each copy, the edits that make it. Their offsets are into `plainText(source.text)`. */
  readonly copies: readonly (readonly TextEdit[])[];
  /** If true, each copy gets a build of its own when it is first run, and its steps are not counted. */
  readonly isSeparate: boolean;
  readonly signal: AbortSignal;
}

/** How to start a debugger on one input, with the user's own file as the source of breakpoints. */
export interface DebugLaunch {
  readonly kind: 'ready';
  /** A VS Code launch configuration. */
  readonly configuration: { readonly type: string; readonly request: 'launch'; readonly [key: string]: unknown };
  /** The extension that provides the debugger, unless it is built in. */
  readonly extensionId?: string;
  dispose(): Promise<void>;
}

/** A fault that a build with run-time checks found. A `cause` that is a string is the toolchain's own text. */
export interface LocatedFault {
  readonly place: SourcePlace;
  readonly cause: Message | string;
}

export interface Host {
  /** Never throws. An aborted build comes back as `cannot-run`. */
  build(source: SolutionSource, problem: ProblemId, signal: AbortSignal): Promise<Build>;
  /** Runs the inputs under the toolchain's run-time checks. Undefined when it has none, or they find nothing. */
  inspect(
    source: SolutionSource,
    problem: ProblemId,
    inputs: readonly string[],
    signal: AbortSignal,
  ): Promise<LocatedFault | undefined>;
  /** Builds a copy that records its own steps. Never throws. */
  record(source: SolutionSource, problem: ProblemId, signal: AbortSignal): Promise<RecorderBuild>;
  /** How the solution's language is parsed and changed. Undefined where it cannot be changed. */
  editing(source: SolutionSource): { readonly syntax: Syntax; readonly fix: FixSyntax } | undefined;
  /** Builds changed copies of a solution. Undefined when the first of them does not build. */
  copies(request: CopiesRequest): Promise<Copies | undefined>;
  canDebug(source: SolutionSource, problem: ProblemId): boolean;
  prepareDebugging(source: SolutionSource, problem: ProblemId, input: string): Promise<DebugLaunch | BuildFailure>;
}
