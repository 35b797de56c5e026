// The page's state: its fields, how a new view from the editor changes it, and the part that survives a reload.
import { isSameBoard, lastCell } from '../../core/board';
import { givesMatrix } from '../../core/notation';
import { type FromWebview, type GridState, type GridView, MAX_DRAWN_SIDE, type ReplayView } from '../../protocol';
import { isDrawn } from './analysis';
import type { Gesture } from './editing';
import { type Stride, shownSearch } from './stepping';

export type LabelMode = 'number' | 'index' | 'value' | 'distance';

/** Whether the view supports this label mode. `index` and `value` need a problem whose input is a matrix. */
export function hasLabels({ problem }: GridView, labels: LabelMode): boolean {
  return givesMatrix(problem) || labels === 'number' || labels === 'distance';
}

/** What the user has chosen. It survives a reload. */
interface Choices {
  readonly labels: LabelMode;
  /** At a zoom of 1 the board fits the panel. */
  readonly zoom: number;
  readonly stride: Stride;
  /** The current step of the search being shown. In our BFS it counts dequeues. Absent when no search is shown. */
  readonly step?: number;
  readonly selected?: number;
}

export interface State extends Choices {
  readonly view: GridView;
  /** Whether the user is stepping through the solution's recorded search, and not the extension's own BFS. */
  readonly isOwnSearch?: boolean;
  readonly playing?: boolean;
  /** Whether a failure's "More details and tools" section is expanded. */
  readonly isUnfolded?: boolean;
  readonly gesture?: Gesture;
  /** The cell under the pointer. */
  readonly pointed?: number;
  /** The message that says why the user's last edit was refused. */
  readonly refusal?: string;
}

/** Each part of the page is given this, to read and change the state and to send messages to the editor. */
export interface Store {
  readonly state: State;
  /** Changes the state and redraws the page. */
  set(change: Partial<State>): void;
  post(message: FromWebview): void;
}

export interface StoredState extends GridState {
  readonly choices?: Choices;
  readonly isOwnSearch?: boolean;
}

const DEFAULT_CHOICES: Choices = { labels: 'number', zoom: 1, stride: 'dequeue' };

export const NOT_STEPPING = { step: undefined, isOwnSearch: false, playing: false } as const;

/**
 * The fields to reset when a new failure is shown. This object is merged into the old state, so a field is cleared only
 * if it is listed as `undefined`.
 */
const FROM_THE_TOP = {
  ...NOT_STEPPING,
  zoom: 1,
  isUnfolded: false,
  selected: undefined,
  pointed: undefined,
  gesture: undefined,
  refusal: undefined,
};

export function startingOwnSearch(step: number): Partial<State> {
  return { step, isOwnSearch: true, stride: 'event', playing: false };
}

/** Whether two views show the same board. A board that was edited in its file still counts as the same. */
function isSamePlace({ source: one, board }: GridView, { source: other, board: otherBoard }: GridView): boolean {
  const isEdited =
    one.kind === 'document' && other.kind === 'document' && one.uri === other.uri && one.index === other.index;
  return isEdited || isSameBoard(board, otherBoard);
}

/** Whether two replays have the same events. They are compared as JSON, since each message brings a new copy. */
function isSameSearch(one: ReplayView | undefined, other: ReplayView | undefined): boolean {
  return JSON.stringify(one?.events) === JSON.stringify(other?.events);
}

/**
 * Whether the view brings a failure that the user has not seen yet, so that the page should start again from the top.
 * A failure on the same board counts as new if the user has asked for another check.
 */
export function isNewFailure(before: GridView | undefined, { failure, source, board }: GridView): boolean {
  if (!before || !failure || failure.ended) return false;
  const isSameSolution = JSON.stringify(before.source) === JSON.stringify(source);
  return !isSameSolution || before.failure?.request !== failure.request || !isSameBoard(before.board, board);
}

/** The state after a new view arrives. It keeps the user's choices, such as the zoom, where they still apply. */
export function withView(before: Partial<State>, view: GridView): State {
  if (isNewFailure(before.view, view)) return withView({ ...FROM_THE_TOP, labels: before.labels ?? 'number' }, view);
  const losesSearch = before.isOwnSearch === true && !isSameSearch(before.view?.replay, view.replay);
  const state = { ...DEFAULT_CHOICES, ...before, view, ...(losesSearch && NOT_STEPPING) };
  const { board } = view;
  if (!hasLabels(view, state.labels)) state.labels = DEFAULT_CHOICES.labels;
  const isNewBoard = !isDrawn(board) || (before.view !== undefined && !isSamePlace(before.view, view));
  const isSameSource = JSON.stringify(before.view?.source) === JSON.stringify(view.source);
  if (isNewBoard || !isSameSource || before.view?.board.cells !== board.cells)
    state.gesture = state.pointed = undefined;
  // Do not clear the refusal on every new view. When an edit is refused because the text has changed, that change also
  // sends a new view, which would hide the refusal before the user has read it.
  if (isNewBoard || before.view?.stale !== view.stale) state.refusal = undefined;
  if (isNewBoard) {
    const step = isDrawn(board) && state.step !== undefined ? 0 : undefined;
    return { ...state, step, selected: undefined, playing: false };
  }
  return {
    ...state,
    selected: state.selected !== undefined && state.selected <= lastCell(board) ? state.selected : undefined,
    step: state.step === undefined ? undefined : Math.min(state.step, shownSearch(state).steps.length - 1),
  };
}

/** Restores the state when the tab is shown again. Stepping through a replay resumes only if `view` has a replay. */
export function fromStored({ view: before, choices, isOwnSearch }: StoredState, view: GridView): State {
  if (isNewFailure(before, view)) return withView({ ...choices, view: before }, view);
  if (!isOwnSearch) return withView({ ...choices }, view);
  return withView(view.replay ? { ...choices, isOwnSearch, view } : { ...choices, ...NOT_STEPPING }, view);
}

/** The state to save. VS Code writes it to disk at every change, so the replay and huge boards are left out. */
export function toStored({ view, labels, zoom, stride, step, selected, isOwnSearch }: State): StoredState {
  const isSmall = view.board.jumps.length <= MAX_DRAWN_SIDE ** 2;
  const stored = view.replay ? { ...view, replay: undefined } : view;
  return { view: isSmall ? stored : undefined, choices: { labels, zoom, stride, step, selected }, isOwnSearch };
}
