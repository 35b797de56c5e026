import type * as vscode from 'vscode';
import { type BoardStore, followReadings } from '../store';
import { FileContext } from '../../fileContext';

/** Keeps buttons and menu items out of the files where they would do nothing. */
export function registerMenuContexts(store: BoardStore): vscode.Disposable {
  const withBoards = new FileContext('ladderlens.boardFiles');
  const forced = new FileContext('ladderlens.forcedFiles');
  return followReadings(store, (document, { playable }) => {
    withBoards.set(document, playable.length > 0);
    forced.set(document, !document.isClosed && store.isForced(document));
  });
}
