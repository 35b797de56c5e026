import type * as vscode from 'vscode';
import type { GridAction } from '../protocol';
import { registerBoardLenses } from './boardLenses';
import { BoardStore } from './boardStore';
import { registerCopyBoard } from './copyBoard';
import { registerDiagnostics } from './diagnostics';
import { registerExamples } from './examples';
import { registerForcing } from './forcing';
import { registerGrid } from './grid';
import { GridPanel } from './grid/panel';
import { registerHovers } from './hovers';
import { registerMenuContexts } from './menus';
import { registerNewBoard } from './newBoard';
import { registerQuickFixes } from './quickFixes';
import { registerRowHints } from './rowHints';

export interface Viewing {
  readonly store: BoardStore;
  readonly panel: GridPanel;
}

/** Every feature that runs none of the user's code, and so works in the browser and in Restricted Mode. */
export function registerViewing(context: vscode.ExtensionContext, gridActions: readonly GridAction[]): Viewing {
  const store = new BoardStore(context.workspaceState);
  const panel = new GridPanel(context.extensionUri);
  context.subscriptions.push(
    store,
    panel,
    registerBoardLenses(store),
    registerDiagnostics(store),
    registerQuickFixes(store),
    registerHovers(store),
    registerRowHints(store),
    registerMenuContexts(store),
    registerForcing(store),
    registerCopyBoard(store),
    registerNewBoard(store),
    registerGrid(panel, store, gridActions),
    registerExamples(context.extensionUri),
  );
  return { store, panel };
}
