// The interface through which a check builds and runs programs. `src/service/host.ts` implements it; tests fake it.
import type { Message } from '../core/message';
import type { ProblemId } from '../core/problems';
import type { Form } from '../core/target';
import type { TextEdit } from '../core/text';
import type { FixSyntax } from '../source/fix/syntax';
import type { Recording, SiteTable } from '../source/record/events';
import type { Syntax } from '../source/syntax';

export interface SolutionSource extends Form {
  /** The file's absolute path, or a bare name if the text is not a local file. Error messages refer to this path. */
  readonly path: string;
  /** The text to check, which may differ from the saved file. */
  readonly text: string;
  /** The editor's language id, which is used when the path has no known extension. */
  readonly languageId?: string;
  /** How the saved file is encoded, when that is not UTF-8. */
  readonly encoding?: string;
  /** If `text` was assembled from notebook cells, the line number to show the user for each of its lines. */
  readonly lines?: readonly number[];
}

/** Commands for a language that is not built in. `{source}` and `{program}` are replaced by temporary files' names. */
export interface CustomLanguage {
  readonly compile?: readonly string[];
  readonly run: readonly string[];
}

export interface HostSettings {
  /** The compiler or interpreter to use, by language id, such as `python` or `cpp`. */
  readonly toolchains?: Readonly<Record<string, string | readonly string[]>>;
  /** Extra languages, by file extension without the dot. */
  readonly customLanguages?: Readonly<Record<string, CustomLanguage>>;
  /** The time allowed for one board. The default depends on the language and on the online judge. */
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
  /** The function's result as text, or a whole program's output, trimmed. Empty unless `status` is `answered`. */
  readonly answer: string;
  /** Debug prints and any stack trace, cut to a readable length. Paths of our temporary copy become the user's path. */
  readonly output: string;
  /** The line and column of a runtime error, if its stack trace gives them. */
  readonly place?: SourcePlace;
  /** The fault that run-time checks found: a `Message` in our words, or a string in the toolchain's words. */
  readonly cause?: Message | string;
  /** How many earlier inputs the same process had already handled. */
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

/** A concern that remains although every answer was right, such as code that would fail once submitted. */
export interface Caveat extends Message {
  /** A short form of the message, shown in place of "Passed". */
  readonly headline: Message;
  readonly line?: number;
}

export type Note = Message | Caveat;

export interface Runner {
  /** Whether one process can take any number of inputs, by calling the solution's function again for each. */
  readonly sharesProcess: boolean;
  readonly timeLimitSeconds: number;
  readonly limits: { readonly megabytes: number; readonly outputBytes: number };
  readonly warnings?: readonly Warning[];
  /** A runner for another version of the language, such as Python 2, and the caveat to show if its answers differ. */
  readonly otherReading?: { readonly runner: Runner; readonly caveat: Caveat };
  /** What the user should know about how the file is run. The list can grow as boards run. */
  notes(): readonly Note[];
  /**
   * Yields one run for each input, in order, starting from a fresh process. Breaking out of the loop or aborting kills
   * the processes and ends the iteration without throwing. `seconds`, if given, is a shorter time limit for each input.
   */
  run(inputs: readonly string[], signal: AbortSignal, seconds?: number): AsyncIterable<Run>;
  /** Kills any process that is still running, and deletes the temporary files. */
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
  /**
   * Runs the inputs in order, starting from a fresh process, and records at most about `maxSteps` events in all.
   * The result's `run` is that of the last input. Undefined if aborted.
   */
  run(inputs: readonly string[], signal: AbortSignal, maxSteps?: number): Promise<RecordedRun | undefined>;
  dispose(): Promise<void>;
}

/** `unsupported`: this language cannot be recorded. `unbuilt`: the recording copy failed to build, or was aborted. */
export type RecorderBuild =
  | { readonly kind: 'ready'; readonly recorder: Recorder }
  | { readonly kind: 'unsupported' }
  | { readonly kind: 'unbuilt'; readonly failure: BuildFailure };

/** A request to run one changed copy on `input`. `steps` caps its loop iterations and recursive calls. */
export interface CopyTask {
  readonly copy: number;
  readonly input: string;
  readonly steps: number;
}

/** `slow` means that the copy ran out of steps or time, and `failed` that it crashed or did not compile. */
export type CopyOutcome = { readonly answer: string } | 'slow' | 'failed';

/** Changed copies of a solution, ready to run. They help to find the faulty line, and never affect the verdict. */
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
  /** If true, each copy is built separately when first run, and has no cap on its loop iterations. */
  readonly isSeparate: boolean;
  /** If true, C and C++ get run-time checks even if the judge has none, so that a bad index always crashes. */
  readonly hasChecks?: boolean;
  readonly signal: AbortSignal;
}

/** How to start a debugger on one input, so that breakpoints in the user's own file work. */
export interface DebugLaunch {
  readonly kind: 'ready';
  /** A VS Code launch configuration. */
  readonly configuration: { readonly type: string; readonly request: 'launch'; readonly [key: string]: unknown };
  /** The extension that provides the debugger, unless it is built in. */
  readonly extensionId?: string;
  dispose(): Promise<void>;
}

/** A fault that run-time checks found. `cause` is a `Message` in our words, or a string in the toolchain's words. */
export interface LocatedFault {
  readonly place: SourcePlace;
  readonly cause: Message | string;
}

export interface Host {
  /** Builds the solution. Never throws: an aborted build returns `cannot-run`. */
  build(source: SolutionSource, problem: ProblemId, signal: AbortSignal): Promise<Build>;
  /** Runs the inputs with run-time checks, such as sanitizers. Undefined if there are none, or they find no fault. */
  inspect(
    source: SolutionSource,
    problem: ProblemId,
    inputs: readonly string[],
    signal: AbortSignal,
  ): Promise<LocatedFault | undefined>;
  /** Builds a copy of the solution that records its own steps. Never throws. */
  record(source: SolutionSource, problem: ProblemId, signal: AbortSignal): Promise<RecorderBuild>;
  /** The rules for parsing and editing the solution's language. Undefined for a language that gets no fixes. */
  editing(
    source: SolutionSource,
  ): { readonly syntax: Syntax; readonly fix: FixSyntax; readonly isNative?: boolean } | undefined;
  /** Builds changed copies of a solution. Undefined if they must share one build (`!isSeparate`), and that fails. */
  copies(request: CopiesRequest): Promise<Copies | undefined>;
  canDebug(source: SolutionSource, problem: ProblemId): boolean;
  prepareDebugging(source: SolutionSource, problem: ProblemId, input: string): Promise<DebugLaunch | BuildFailure>;
}
