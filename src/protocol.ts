// The messages between the editor and the grid's webview. The editor translates its sentences before it sends them.
import type { Move } from './core/bfs';
import { type Board, type Jump, square } from './core/board';
import type { ProblemId } from './core/problems';
import type { SearchEvent } from './core/searchEvents';

/** A board with more columns than this is not drawn: its route is given in words, and no cell can be selected. */
export const MAX_DRAWN_SIDE = 50;

/** Where a grid's board comes from. The webview keeps it, so that the editor can restore the panel. */
export type GridSource =
  | { readonly kind: 'document'; readonly uri: string; readonly index: number; readonly pinned: boolean }
  /** A board without a document: a counterexample, or one from the clipboard. */
  | { readonly kind: 'detached'; readonly solutionUri?: string };

/** What can be done with a board. `replay` records the solution's search on it. */
export type BoardAction = 'run' | 'save' | 'copy' | 'debug' | 'replay';
/** Buttons on a result: check again, show a hint, show the faulty line, look for a fix, and apply that fix. */
type ResultAction = 'check' | 'hint' | 'line' | 'fix' | 'apply';
export type GridAction = BoardAction | ResultAction;

/** How a program failed on the board. New fields must be optional, since views saved by older releases are restored. */
export interface FailureView {
  /** What went wrong, in one sentence. */
  readonly summary: string;
  /**
   * Set once the failure is no longer current. It is `mended` if the solution now passes its check or is right on this
   * board, and `outdated` otherwise.
   */
  readonly ended?: 'outdated' | 'mended';
  /** How many checks the user has asked for. When this changes, the page scrolls back to the verdict. */
  readonly request?: number;
  readonly mistakes: readonly { readonly title: string; readonly explanation: string }[];
  /** A crash's error, as the program gave it. */
  readonly error?: string;
  /** A note on the failure, shown under the faulty line, or by itself when no line was found. */
  readonly cause?: string;
  /** The notes other than `cause`. They are shown collapsed. */
  readonly notes: readonly string[];
  /** Suspect lines of the solution, counted from 1, and what went wrong there. All but the first start collapsed. */
  readonly places?: readonly { readonly line: number; readonly text: string; readonly code?: string }[];
  /** The action that is offered as the next step. The view's other actions are folded away. */
  readonly nextStep?: GridAction;
  /** Text about the fix: why it works, why none was found, or the progress of the search for one. */
  readonly fix?: string;
  /** Whether to hide the best route, for example until the user asks for a hint, or when the program crashed. */
  readonly hidesRoute?: boolean;
  /** Jumps that play no part in the failure, and are there only to meet the problem's constraints. */
  readonly padding?: readonly Jump[];
  /** The check has found this failure but has not finished, so the board may still get smaller. */
  readonly shrinking: boolean;
  /**
   * The faulty program's likely route, and the cell where it goes wrong (`slip`). If the program misreads the board,
   * the route is on `boardAsRead`.
   */
  readonly play?: {
    readonly route: readonly Move[];
    readonly slip?: { readonly cell: number; readonly note: string };
    readonly boardAsRead?: Board;
  };
}

/**
 * A solution's recorded search, for the grid to step through. `events` and the fields after it are explained on
 * `Replay`, in core/searchEvents.ts.
 */
export interface ReplayView {
  readonly solutionUri: string;
  readonly solutionName: string;
  /** The source text of each line that the events refer to, by line number, at the time of recording. */
  readonly sourceLines: Readonly<Record<number, string>>;
  /** Whether the solution was edited after the recording, so that the events' line numbers may be wrong. */
  readonly isOutdated: boolean;
  readonly events: readonly SearchEvent[];
  readonly wrongStep?: { readonly index: number; readonly sentence: string };
  readonly boardAsRead?: Board;
  readonly isCutShort: boolean;
}

/** The line of the solution, counted from 1, that made the replay's current step. */
export interface SourceLine {
  readonly line: number;
  readonly isWrong: boolean;
}

export interface GridView {
  readonly source: GridSource;
  readonly problem: ProblemId;
  /** The file's name, followed by the test case's name if it has one. */
  readonly title: string;
  /** The text shown with the title. It is usually the problem's name, with a remark such as "board 2 of 3". */
  readonly subtitle: string;
  readonly board: Board;
  readonly expected?: number;
  /** If `board` is out of date, a sentence that says why, such as "The file is closed." */
  readonly stale?: string;
  /** The reason why the board cannot be edited. Absent if it can. */
  readonly readOnly?: string;
  /**
   * The version of the text that the board was read from. The webview sends this with each edit, so that the editor can
   * refuse an edit that is based on an older text.
   */
  readonly version: number;
  /** Whether to offer the pin button, which stops the grid from following the cursor to the file's other boards. */
  readonly pinnable: boolean;
  readonly actions: readonly GridAction[];
  readonly failure?: FailureView;
  readonly replay?: ReplayView;
}

/** What the webview stores with `setState`. It may add fields of its own. */
export interface GridState {
  /** The last view, without its replay. Absent when the board has too many jumps to store. */
  readonly view?: GridView;
}

/** A view saved by version 0.1.0 gives each board's size as `side`. This converts that to `cells` and `columns`. */
export function upgradeStored(view: GridView): GridView {
  const sized = (board: Board & { side?: number }): Board =>
    board.side ? { ...square(board.side), jumps: board.jumps } : board;
  const { failure } = view;
  const play = failure?.play?.boardAsRead
    ? { ...failure.play, boardAsRead: sized(failure.play.boardAsRead) }
    : failure?.play;
  return { ...view, board: sized(view.board), failure: failure && { ...failure, play } };
}

export type ToWebview =
  /** The first reply to `ready`: translations by message id, empty for English. */
  | { readonly type: 'strings'; readonly bundle: Readonly<Record<string, string>> }
  | { readonly type: 'view'; readonly view: GridView }
  /** The text cursor moved onto the number that belongs to this cell. */
  | { readonly type: 'select'; readonly cell: number }
  /** Starts stepping through the replay in the last `view` message. */
  | { readonly type: 'startReplay' }
  | { readonly type: 'refused'; readonly reason: string };

export type FromWebview =
  | { readonly type: 'ready' }
  | { readonly type: 'reveal'; readonly cell: number }
  /** One undoable edit. A change without `to` removes the jump at `from`, so moving a jump's start is two changes. */
  | {
      readonly type: 'edit';
      readonly version: number;
      readonly changes: readonly { readonly from: number; readonly to?: number }[];
    }
  | { readonly type: 'undo' | 'redo' }
  | { readonly type: 'pin'; readonly pinned: boolean }
  /** The replay has moved to another step. `current` is absent if that step has no line, or if stepping has ended. */
  | { readonly type: 'currentLine'; readonly current?: SourceLine }
  /** The user wants to go to this line of the solution. */
  | { readonly type: 'showLine'; readonly line: number }
  | { readonly type: 'export'; readonly svg: string }
  | { readonly type: 'action'; readonly action: GridAction };
