import * as vscode from 'vscode';
import type { BoardStore } from '../store';
import { firstError, targetDocument } from './chooseBoard';
import { warn } from '../../words';

export function registerForcing(store: BoardStore): vscode.Disposable {
  return vscode.Disposable.from(
    vscode.commands.registerCommand('ladderlens.forceReading', async (uri: unknown) => {
      const document = await targetDocument(uri);
      if (!document) return;
      store.setForced(document, true);
      const reading = await store.read(document);
      if (reading.playable.length === 0) warn(firstError(reading) ?? vscode.l10n.t('No board was found in this file.'));
    }),
    vscode.commands.registerCommand('ladderlens.stopForcing', async (uri: unknown) => {
      const document = await targetDocument(uri);
      if (document) store.setForced(document, false);
    }),
  );
}
