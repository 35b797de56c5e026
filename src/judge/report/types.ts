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
  /** The solution's path in the form that `files` takes, used to find its cases. An untitled text has none. */
  readonly location?: string;
  readonly problem: ProblemId;
  readonly seed?: number;
  /** Goes on with random boards until a fault shows or the signal aborts. */
  readonly stress?: boolean;
  /** Boards to run first, in this order: usually the last counterexample's `earlierBoards`, and then its board. */
  readonly firstBoards?: readonly Board[];
  readonly host: Host;
  readonly files: FileReader;
  readonly signal: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

export type Progress =
  | { readonly stage: 'building' }
  /** The outcome of `firstBoards` and the saved cases, if there are any. No second run has confirmed a failure yet. */
  | { readonly stage: 'retried'; readonly passes: number; readonly counterexample?: Counterexample }
  | { readonly stage: 'running'; readonly cases: number; readonly planned?: number; readonly family: Message }
  /** The first failure, and then each smaller one. */
  | { readonly stage: 'shrinking'; readonly counterexample: Counterexample }
  | { readonly stage: 'naming' }
  /** Changed copies are being tried, in a check or for a fix. `isChecking` says that one is getting a full check. */
  | { readonly stage: 'fixing'; readonly tried: number; readonly isChecking: boolean };

/** A program's run on one board, beside the right answer. */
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
  /** Why the online judge would never give this board. Only a board that the user chose can be illegal. */
  readonly caveat?: Message;
}

export interface Counterexample extends Trial {
  readonly verdict: FailureVerdict;
  /** When state leaks between calls: the boards that the same process must be given first. */
  readonly earlierBoards?: readonly Board[];
  /** Jumps that are there only because the problem demands a ladder or a snake. The failure does not depend on them. */
  readonly padding?: readonly Jump[];
  /** The solution's cases file has this board. */
  readonly isSaved?: boolean;
}

/** What the named mistake does on the counterexample. */
export interface MistakenPlay {
  /** Empty when the mistake finds no route. */
  readonly route: readonly Move[];
  /** The cell where the mistake breaks a rule or misses the shorter way, and how. */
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
  /** How many of its boards ran. */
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

/** A line of the user's file, counted from 1, and what was seen there. */
export interface Place {
  readonly line: number;
  readonly text: Message;
  /** Changing this line makes the failing boards right and breaks no other. The fix changes it. */
  readonly isConfirmed?: boolean;
}

export interface Report {
  readonly problem: ProblemId;
  readonly verdict: Verdict;
  /** The outcome in one line. Views get it through `headlineOf`. */
  readonly summary: Message;
  /** The problems that remain although every answer was right, worst first. `notes` and `warnings` omit them. */
  readonly caveats: readonly Caveat[];
  /** The signal cut the check short, before a fault was found or while it was being explained. */
  readonly stopped: boolean;
  readonly cases: number;
  readonly seed: number;
  readonly families: readonly FamilyResult[];
  /** The stages that apply to the problem, in order. Empty when nothing ran. */
  readonly stages: readonly StageResult[];
  /** For a pass: the board that took longest. */
  readonly slowest?: { readonly board: Board; readonly milliseconds: number };
  readonly counterexample?: Counterexample;
  readonly mistakes: readonly NamedMistake[];
  /** Mistakes that the answers cannot tell from the named ones. */
  readonly alternatives: readonly NamedMistake[];
  readonly mistakenPlay?: MistakenPlay;
  /** At most three different lines that may be at fault, the likeliest first. */
  readonly places: readonly Place[];
  /** The changed copies that were tried to find the faulty line. The search for a fix continues from this state. */
  readonly experiments?: Experiments;
  /** Stack traces of our own errors while the failure was explained. They never change the verdict. */
  readonly internalErrors?: readonly string[];
  /** What the compiler or its run-time checks saw, whatever the verdict. */
  readonly warnings: readonly Place[];
  /** The program's own search on the counterexample, when it could be recorded and recognised. */
  readonly replay?: Replay;
  /** Facts about the counterexample's board, then remarks on the user's file, saved cases and how the file was run. */
  readonly notes: readonly Message[];
  readonly buildFailure?: BuildFailure;
}

export type ReplayResult =
  | { readonly kind: 'replayed'; readonly replay: Replay; readonly places: readonly Place[] }
  | { readonly kind: 'no-replay'; readonly reason: Message }
  | BuildFailure;
