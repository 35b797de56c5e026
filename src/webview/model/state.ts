import { lastCell } from '../../core/board';
import { type GridState, type GridView, MAX_DRAWN_SIDE } from '../../protocol';
import type { Gesture } from './editing';
import type { Stride } from './replay';
import { isDrawn, analysisOf } from './analysis';

export type LabelMode = 'number' | 'index' | 'value' | 'distance';

/** What the user has chosen. It survives a reload. */
export interface Choices {
  readonly labels: LabelMode;
  /** 1 fits the panel. */
  readonly zoom: number;
  readonly stride: Stride;
  /** How many dequeues of the BFS are done; absent while it is not shown. */
  readonly step?: number;
  readonly selected?: number;
}

export interface State extends Choices {
  readonly view: GridView;
  readonly playing?: boolean;
  readonly gesture?: Gesture;
  /** The cell under the pointer. */
  readonly pointed?: number;
  /** Why the last thing that the user tried was not done. */
  readonly refusal?: string;
}

export interface StoredState extends GridState {
  readonly choices?: Choices;
}

const DEFAULT_CHOICES: Choices = { labels: 'number', zoom: 1, stride: 'dequeue' };

/** Whether two views show one board: edited in its place, or unchanged but moved by a board typed above it. */
function isSamePlace({ source: one, board }: GridView, { source: other, board: otherBoard }: GridView): boolean {
  const isEdited =
    one.kind === 'document' && other.kind === 'document' && one.uri === other.uri && one.index === other.index;
  return isEdited || (board.side === otherBoard.side && JSON.stringify(board) === JSON.stringify(otherBoard));
}

/** Shows a view, keeping those of the user's choices that still make sense on it. */
export function withView(before: Partial<State>, view: GridView): State {
  const state = { ...DEFAULT_CHOICES, ...before, view };
  const { board } = view;
  const isNewBoard = !isDrawn(board) || (before.view !== undefined && !isSamePlace(before.view, view));
  const isSameSource = JSON.stringify(before.view?.source) === JSON.stringify(view.source);
  if (isNewBoard || !isSameSource || before.view?.board.side !== board.side) state.gesture = state.pointed = undefined;
  // A refusal outlives other views, because the change that it speaks of brings one.
  if (isNewBoard || before.view?.stale !== view.stale) state.refusal = undefined;
  if (isNewBoard) {
    const step = isDrawn(board) && state.step !== undefined ? 0 : undefined;
    return { ...state, step, selected: undefined, playing: false };
  }
  return {
    ...state,
    selected: state.selected !== undefined && state.selected <= lastCell(board) ? state.selected : undefined,
    step: state.step === undefined ? undefined : Math.min(state.step, analysisOf(board).dequeues.length),
  };
}

/** The editor writes this to disk at every change, so a board with more jumps than any drawn one is left out. */
export function toStored({ view, labels, zoom, stride, step, selected }: State): StoredState {
  const isSmall = view.board.jumps.length <= MAX_DRAWN_SIDE ** 2;
  return { view: isSmall ? view : undefined, choices: { labels, zoom, stride, step, selected } };
}
