import * as vscode from 'vscode';
import type { GridAction } from '../../protocol';
import type { BoardStore } from '../boards/store';
import { chooseBoard } from '../boards/commands/chooseBoard';
import { showClipboardBoard } from './clipboardBoard';
import { DocumentGrid } from './documentGrid';
import { linkEditing } from './editing';
import { linkExport } from './exportPicture';
import type { GridPanel } from './panel';
import { linkSelection } from './selectionLink';

/** `actions` are the buttons that a board without a failure gets on this platform. */
export function registerGrid(panel: GridPanel, store: BoardStore, actions: readonly GridAction[]): vscode.Disposable {
  const grid = new DocumentGrid(panel, store, actions);
  return vscode.Disposable.from(
    grid,
    linkSelection(panel, grid, store),
    linkEditing(panel, grid, store),
    linkExport(panel),
    vscode.commands.registerCommand('ladderlens.showGrid', async (uri: unknown, index: unknown) => {
      const target = await chooseBoard(store, uri, index);
      if (target) await grid.open(target);
    }),
    vscode.commands.registerCommand('ladderlens.showClipboardBoard', () => showClipboardBoard(panel, actions)),
  );
}
