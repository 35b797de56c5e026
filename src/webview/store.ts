import type { FromWebview } from '../protocol';
import type { State } from './model/state';

/** What each part of the page is handed: the one state, and the way to the editor. */
export interface Store {
  readonly state: State;
  /** Changes the state and redraws the page. */
  set(change: Partial<State>): void;
  post(message: FromWebview): void;
}

/** A piece of the page. It is built once and then updated, so that it keeps the focus. */
export interface Part {
  readonly element: HTMLElement;
  update(state: State): void;
}
