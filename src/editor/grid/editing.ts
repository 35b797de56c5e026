// Turns the grid's changes into undoable edits of the text.
import * as vscode from 'vscode';
import type { JumpChange } from '../../formats/types';
import type { BoardStore } from '../boards/store';
import { isReadOnly, showInPlace } from '../documents';
import { workspaceEdit } from '../text';
import { words } from '../words';
import type { DocumentGrid } from './documentGrid';
import type { GridPanel } from './panel';

export function linkEditing(panel: GridPanel, grid: DocumentGrid, store: BoardStore): vscode.Disposable {
  /** Resolves to the reason for refusing, if there is one. */
  async function tryEdit(version: number, changes: readonly JumpChange[]): Promise<string | undefined> {
    const { editJumps } = await import('../../formats/onDemand');
    const outdated = vscode.l10n.t('The text has changed since the grid was drawn, so nothing was edited.');
    const { document } = grid;
    if (!document) return outdated;
    if (isReadOnly(document)) return vscode.l10n.t('The file is read-only.');
    const board = grid.locate(document, await store.read(document));
    if (!board || version !== document.version) return outdated;
    const edits = editJumps(document.getText(), board.found, changes);
    if ('refusal' in edits) return words(edits.refusal);
    // VS Code refuses too, if the text changes while the edit is on its way.
    if (!(await vscode.workspace.applyEdit(workspaceEdit(document, edits.value)))) return outdated;
    await grid.refresh(document);
    return undefined;
  }

  async function edit(version: number, changes: readonly JumpChange[]): Promise<void> {
    const reason = await tryEdit(version, changes);
    if (reason !== undefined) panel.post({ type: 'refused', reason });
  }

  /** Undo and redo act on the editor with the focus, so the text borrows it. */
  async function runInText(command: 'undo' | 'redo'): Promise<void> {
    const { document } = grid;
    if (!document) return;
    await showInPlace(document);
    await vscode.commands.executeCommand(command);
    panel.focus();
    await grid.refresh(document);
  }

  return panel.onDidReceive((message) => {
    if (message.type === 'edit') void edit(message.version, message.changes);
    else if (message.type === 'undo' || message.type === 'redo') void runInText(message.type);
  });
}
