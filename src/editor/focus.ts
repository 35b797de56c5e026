import * as vscode from 'vscode';
import { isUsersText, openIfThere, tabUri } from './documents';
import { type GridPanel, ownerOf } from './grid/panel';
import type { GridView } from '../protocol';

/** Knows what a command is meant for, when it comes from the palette or a key and so has no argument. */
export class Focus {
  constructor(private readonly panel: GridPanel) {}

  /** What the grid shows, while it is the active editor. */
  get grid(): GridView | undefined {
    return this.panel.isActive ? this.panel.view : undefined;
  }

  /**
   * The file that a menu or a lens passed as `argument`. Else the document that the focus belongs to: the active text,
   * the one that holds the grid's board, or the solution whose counterexample the grid shows.
   */
  async document(argument?: unknown): Promise<vscode.TextDocument | undefined> {
    if (argument instanceof vscode.Uri) return vscode.workspace.openTextDocument(argument);
    const text = vscode.window.activeTextEditor?.document;
    const { grid } = this;
    // The Output panel counts as a text editor, but no command means it.
    if (!grid && text && isUsersText(text)) return text;
    const uri = grid ? ownerOf(grid) : tabUri(vscode.window.tabGroups.activeTabGroup.activeTab);
    return uri ? openIfThere(uri) : text;
  }
}
