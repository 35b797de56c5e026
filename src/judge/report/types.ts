// The request for a check, its progress and its report.
import type { Move } from '../../core/bfs';
import type { Board, Jump } from '../../core/board';
import type { Message } from '../../core/message';
import type { ProblemId } from '../../core/problems';
import type { Replay } from '../../core/searchEvents';
import type { FileReader } from '../../formats/types';
import type { Experiments } from '../explanation/experiment/candidate';
import type { BuildFailure, Caveat, Host, Run, RunStatus, SolutionSource, SourcePlace } from '../host';

type FailureVerdict = 'wrong-answer' | Exclude<RunStatus, 'answered'>;
/** A check that is cut short before it has found a fault is `stopped`: neither a pass nor a failure. */
type Verdict = 'passed' | 'stopped' | FailureVerdict | BuildFailure['kind'];

export const DEFAULT_SEED = 1;

export interface CheckRequest {
  readonly source: SolutionSource;
  /** The solution's path. Test cases kept beside the solution are read with `files`. Absent for an untitled text. */
  readonly location?: string;
  readonly problem: ProblemId;
  readonly seed?: number;
  /** If true, the check keeps running random boards until one fails or the signal aborts. */
  readonly stress?: boolean;
  /** Boards to run before all others: usually the last counterexample's `earlierBoards`, and then its own board. */
  readonly firstBoards?: readonly Board[];
  readonly host: Host;
  readonly files: FileReader;
  readonly signal: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

export type Progress =
  | { readonly stage: 'building' }
  /** The result of running `firstBoards` and the saved cases. A failure here has not yet been confirmed by a rerun. */
  | { readonly stage: 'retried'; readonly passes: number; readonly counterexample?: Counterexample }
  | { readonly stage: 'running'; readonly cases: number; readonly planned?: number; readonly family: Message }
  /** Sent for the first failing board, and again for each smaller failing board that is found. */
  | { readonly stage: 'shrinking'; readonly counterexample: Counterexample }
  | { readonly stage: 'naming' }
  /** Changed copies are being run in search of a fix. `isChecking` is true while a likely fix gets its final check. */
  | { readonly stage: 'fixing'; readonly tried: number; readonly isChecking: boolean };

/** The result of running a program on one board, together with the right answer. */
export interface Trial {
  readonly verdict: 'passed' | FailureVerdict;
  readonly board: Board;
  /** The board as the online judge would give it. */
  readonly input: string;
  readonly expected: number;
  /** What the program answered; absent when it did not finish. */
  readonly actual?: string;
  readonly output: string;
  readonly place?: SourcePlace;
  readonly cause?: Run['cause'];
  readonly milliseconds?: number;
  /** The rule of the problem that this board breaks, if any. Only a board that the user chose can break one. */
  readonly caveat?: Message;
}

export interface Counterexample extends Trial {
  readonly verdict: FailureVerdict;
  /** Set if state leaks between calls: the board fails only after the same process has run these boards. */
  readonly earlierBoards?: readonly Board[];
  /** Jumps that are there only because the problem demands a ladder or a snake. The failure does not depend on them. */
  readonly padding?: readonly Jump[];
  /** Whether this board is one of the user's saved cases. */
  readonly isSaved?: boolean;
}

/** How a program with the diagnosed mistake plays the counterexample. */
export interface MistakenPlay {
  /** The route that the program takes. Empty if it finds none. */
  readonly route: readonly Move[];
  /** The cell where the program goes wrong, such as by breaking a rule or miscounting, and a note that says how. */
  readonly slip?: { readonly cell: number; readonly note: Message };
  /** The board as a program with a numbering mistake reads it. `route` is then a route on this board. */
  readonly boardAsRead?: Board;
}

export interface NamedMistake {
  readonly id: string;
  readonly title: Message;
  readonly explanation: Message;
}

export interface FamilyResult {
  readonly id: string;
  readonly title: Message;
  /** How many boards of this family ran. A family is a group with one title, such as "Random boards". */
  readonly cases: number;
  readonly status: 'passed' | 'failed' | 'not-run';
}

export type StageId = 'plain' | 'numbering' | 'ladders' | 'snakes' | 'chains' | 'unreachable' | 'large';

/** Whether one stage of writing a solution works, such as plain boards, ladders or snakes. */
export interface StageResult {
  readonly id: StageId;
  readonly title: Message;
  readonly status: 'passed' | 'failed' | 'not-tried';
}

/** A line of the user's file, counted from 1, with a message about what is wrong there. */
export interface Place {
  readonly line: number;
  readonly text: Message;
  /** Whether a tested change to this line, alone or with other lines, put a failing board right. */
  readonly isConfirmed?: boolean;
}

export interface Report {
  readonly problem: ProblemId;
  readonly verdict: Verdict;
  /** The outcome in one line. Views get it through `headlineOf`. */
  readonly summary: Message;
  /** The concerns that remain although every answer was right, worst first. `notes` and `warnings` omit them. */
  readonly caveats: readonly Caveat[];
  /** Whether the check was stopped early, either before it found a fault or while it was explaining one. */
  readonly stopped: boolean;
  readonly cases: number;
  readonly seed: number;
  readonly families: readonly FamilyResult[];
  /** The result of each stage (plain boards, ladders, snakes…), in order. Empty if the solution was not built. */
  readonly stages: readonly StageResult[];
  /** For a pass: the board that took longest. */
  readonly slowest?: { readonly board: Board; readonly milliseconds: number };
  readonly counterexample?: Counterexample;
  readonly mistakes: readonly NamedMistake[];
  /** Other known mistakes that, on the boards tried, would give the same answers as those in `mistakes`. */
  readonly alternatives: readonly NamedMistake[];
  readonly mistakenPlay?: MistakenPlay;
  /** At most three different lines that may be at fault, the likeliest first. */
  readonly places: readonly Place[];
  /** What the compiler and its run-time checks found, as `places` stood before the search for the faulty line. */
  readonly toolchainPlaces?: readonly Place[];
  /** The changed copies that were tried to find the faulty line. The search for a fix continues from this state. */
  readonly experiments?: Experiments;
  /** Stack traces of Ladder Lens's own errors while it looked for the faulty line. They never change the verdict. */
  readonly internalErrors?: readonly string[];
  /** Warnings about lines, from the build or from run-time checks. A report that passed can have them too. */
  readonly warnings: readonly Place[];
  /** A step-by-step recording of the program's search on the counterexample, if one could be made. */
  readonly replay?: Replay;
  /** Further remarks, such as on the failure and its board, on the user's test cases, or on how the file was run. */
  readonly notes: readonly Message[];
  readonly buildFailure?: BuildFailure;
}

export type ReplayResult =
  | { readonly kind: 'replayed'; readonly replay: Replay; readonly places: readonly Place[] }
  | { readonly kind: 'no-replay'; readonly reason: Message }
  | BuildFailure;
