import * as vscode from 'vscode';
import type { BoardFinder } from './chooseBoard';
import { warnOfNoBoard } from './noBoard';

export function registerForcing({ store, focus }: BoardFinder): vscode.Disposable {
  return vscode.Disposable.from(
    vscode.commands.registerCommand('ladderlens.forceReading', async (uri: unknown) => {
      const document = await focus.document(uri);
      if (!document) return;
      store.setForced(document, true);
      const reading = await store.read(document);
      if (reading.playable.length === 0) warnOfNoBoard(document, reading);
    }),
    vscode.commands.registerCommand('ladderlens.stopForcing', async (uri: unknown) => {
      const document = await focus.document(uri);
      if (document) store.setForced(document, false);
    }),
  );
}
