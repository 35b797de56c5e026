// What the runner needs from a language. The built-in languages are in the folders of `src/languages`.
import type { Message } from '../core/message';
import type { Judge, Part } from '../core/problem';
import type { Caveat, DebugLaunch, HostSettings, LocatedFault, Note, Warning } from '../judge/host';
import type { EntryCall } from '../source/entryCall';
import type { FixSyntax } from '../source/fix/syntax';
import type { RecordSyntax } from '../source/record/syntax';
import type { ParsedSolution } from '../source/solution';
import type { Syntax } from '../source/syntax';
import type { BuildDirectory } from './building/buildDirectory';
import type { ScratchCopy } from './building/places';
import type { Command, Environment } from './processes/command';

export interface Language {
  /** The language's key in the setting `ladderlens.toolchains`, such as `python`. */
  readonly id: string;
  readonly name: string;
  readonly extensions: readonly string[];
  /** Whether the language compiles to machine code. Judges give the other languages more time and memory. */
  readonly isNative?: boolean;
  /** The compilers or interpreters to look for, best first. */
  readonly commands: readonly Command[];
  /** What to tell the user when none of `commands` is installed. */
  readonly missing: Message;
  readonly syntax: Syntax;
  /** How starter code declares an `int`, an `int[]` and an `int[][]` parameter. `%` stands for the parameter's name. */
  readonly parameterTypes?: readonly [string, string, string];
  /** Whether this language's harness can call a function only if its one parameter is the board's matrix. */
  readonly callsOnlyWithMatrix?: boolean;
  /** How to instrument a solution to log each step. Without it, the user cannot step through their search. */
  readonly record?: RecordSyntax;
  /** How to write candidate fixes in this language, and how to run many in one build. Without it, no fix is offered. */
  readonly fix?: FixSyntax;
  /** Names the temporary file that the solution is copied to. `isFunction` is false for a whole program. */
  copy(isFunction: boolean): ScratchCopy;
  /** Throws a `BuildError` when the solution cannot be made to run. */
  build(job: Job): Promise<Program>;
  /** If the solution uses a library that the judge has and this machine lacks, returns the library's name. */
  absentLibrary?(solution: ParsedSolution): string | undefined;
  /** Finds a run-time check's report, such as AddressSanitizer's, in a program's output. Only C and C++ have this. */
  readonly readFault?: (output: string) => ReportedFault | undefined;
  /** Makes a VS Code debug configuration. A debugged whole program reads its input from the file $LADDERLENS_STDIN. */
  debug?(program: Program): Pick<DebugLaunch, 'configuration' | 'extensionId'>;
}

/**
 * Why a solution is being built:
 * - `judging`: the user's code, with the run-time checks that the judge has, such as AddressSanitizer.
 * - `unchecked`: the user's code, with no run-time checks.
 * - `inspecting`: the user's code, with every run-time check that the compiler offers.
 * - `copying`: a changed or instrumented copy, which should above all build quickly.
 * - `debugging`: the user's code, for a debugger.
 */
export type Purpose = 'judging' | 'unchecked' | 'inspecting' | 'copying' | 'debugging';

/** The time, memory and output that a solution may use on one board. */
export interface Limits {
  readonly seconds: number;
  readonly megabytes: number;
  readonly outputBytes: number;
}

/** The argument of `Language.build`: the solution, and all that is needed to build it. */
export interface Job {
  /** The whole file, with LF line ends and no byte order mark. A path like `C:/a/in.txt` may now be `./in.txt`. */
  readonly solution: ParsedSolution;
  /** The function that the judge calls. Absent for a whole program. */
  readonly call?: EntryCall;
  readonly judge: Judge;
  /** Macros or environment variables that the judge sets for a whole program, such as ONLINE_JUDGE. */
  readonly defines: readonly string[];
  readonly purpose: Purpose;
  /** The installed compilers or interpreters from `Language.commands`, best first. There is at least one. */
  readonly toolchains: readonly Command[];
  readonly settings: HostSettings;
  readonly limits: Limits;
  readonly directory: BuildDirectory;
}

/** A built solution. */
export interface Program {
  /** Starts a whole program, or the harness that calls a function. `running/harness.ts` says what a harness does. */
  readonly command: Command;
  /** Starts a harness that runs a whole program on many inputs without starting its runtime for each. */
  readonly warmCommand?: Command;
  /** Variables to add to the user's environment. */
  readonly environment?: Environment;
  /** Matches the runtime's message that memory ran out. */
  readonly outOfMemory?: RegExp;
  /** Megabytes that the runtime, such as the JVM, needs for itself on top of the solution's memory limit. */
  readonly runtimeMegabytes?: number;
  readonly notes?: readonly Note[];
  readonly warnings?: readonly Warning[];
  /** Environment variables that make a sanitizer report faults faster, by leaving out line numbers. */
  readonly terseEnvironment?: Environment;
  readonly variations?: readonly Variation[];
  /** How to imitate another version of the language, such as Python 2, and the warning to show if answers differ. */
  readonly otherReading?: { readonly environment: Environment; readonly caveat: Caveat };
  /** Throws a `BuildError` if this crash happened only because the installed runtime is too old for the solution. */
  readonly refuseIfOutdated?: (crash: { line: number; text: string }) => Promise<void> | void;
}

/** A rerun in which one uninitialised variable starts with a new value. If the answers change, `fault` is shown. */
export interface Variation {
  readonly environment: Environment;
  readonly fault: LocatedFault;
}

export interface ReportedFault {
  readonly cause: LocatedFault['cause'];
  /** The program's output with the sanitizer's report, minus the details that the user does not need. */
  readonly output: string;
}

export function canCall({ callsOnlyWithMatrix }: Language, parts: readonly Part[]): boolean {
  return !callsOnlyWithMatrix || parts.join() === 'matrix';
}
