// Connects the page to the editor.
import { lastCell } from '../core/board';
import { useTranslations } from '../core/message';
import type { FromWebview, GridView, ToWebview } from '../protocol';
import { whenChanged } from './dom';
import {
  type State,
  type Store,
  type StoredState,
  fromStored,
  isNewFailure,
  startingOwnSearch,
  toStored,
  withView,
} from './model/state';
import { createPage } from './parts/page';

const editor = acquireVsCodeApi<StoredState>();
const post = (message: FromWebview): void => editor.postMessage(message);

function open(view: GridView): Store {
  let state: State = fromStored(editor.getState() ?? {}, view);
  // The state changes on every hover, so save it only when the view or the user's choices have changed.
  const save = whenChanged<[view: GridView, choices: string]>(() => editor.setState(toStored(state)));
  const store: Store = {
    get state() {
      return state;
    },
    set(change) {
      state = { ...state, ...change };
      page.update(state);
      save(state.view, JSON.stringify([toStored(state).choices, state.isOwnSearch]));
    },
    post,
  };
  const page = createPage(store);
  document.body.append(page.element);
  store.set({});
  return store;
}

let store: Store | undefined;
let hasStrings = false;

window.addEventListener('message', ({ data }: MessageEvent<ToWebview>) => {
  switch (data.type) {
    case 'strings':
      useTranslations(data.bundle);
      hasStrings = true;
      break;
    case 'view':
      // Ignore a view that arrives before the translations, or the page would stay in English. The editor sends the
      // view again after the translations.
      if (!hasStrings) break;
      if (!store) store = open(data.view);
      else {
        if (isNewFailure(store.state.view, data.view)) window.scrollTo(0, 0);
        store.set(withView(store.state, data.view));
      }
      break;
    case 'startReplay':
      if (store?.state.view.replay) store.set(startingOwnSearch(0));
      break;
    case 'select':
      // A click or an edit in the grid moves the text cursor, and the editor then sends `select` back. By then the user
      // may have selected another cell, so ignore the message while the grid has the focus.
      if (document.hasFocus()) break;
      if (store && data.cell <= lastCell(store.state.view.board)) store.set({ selected: data.cell });
      break;
    case 'refused':
      store?.set({ refusal: data.reason });
      break;
  }
});

post({ type: 'ready' });
