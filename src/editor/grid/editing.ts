// Turns the grid's changes into edits of the text, and undoes and redoes them.
// VS Code's own undo is not used, since it works only with the focus in the text editor. If the focus moved there, the
// user's next key press would go to the text instead of the grid.
import * as vscode from 'vscode';
import { t, words } from '../../core/message';
import type { TextEdit } from '../../core/text';
import type { JumpChange } from '../../formats/types';
import type { Viewing } from '../boards/chooseBoard';
import { isReadOnly, toWorkspaceEdit } from '../documents';
import type { DocumentGrid } from './documentGrid';
import { EditHistory } from './textEdits';

/** The reason why a change was refused, or undefined when it was made. */
type Refusal = string | undefined;

export function registerEditing({ panel, store }: Viewing, grid: DocumentGrid): void {
  const histories = new WeakMap<vscode.TextDocument, EditHistory>();
  /** For each document, the range of versions that the grid's own edits have made since anyone else last edited it. */
  const ownVersions = new WeakMap<vscode.TextDocument, { first: number; last: number }>();
  const outdated = (): string => t('The text has changed since the grid was drawn, so nothing was edited.');

  /**
   * The oldest document version that a change from the grid may be based on. Only edits from outside the grid make a
   * change outdated. For example, a drag that begins right after an undo in the grid is based on the version before
   * the undo, and is still accepted.
   */
  function oldestAcceptedVersion(document: vscode.TextDocument): number {
    const own = ownVersions.get(document);
    return own?.last === document.version ? own.first : document.version;
  }

  async function apply(document: vscode.TextDocument, edits: readonly TextEdit[]): Promise<Refusal> {
    const first = oldestAcceptedVersion(document);
    // `applyEdit` returns false if the text changed before VS Code could apply the edit.
    if (!(await vscode.workspace.applyEdit(toWorkspaceEdit(document, edits)))) return outdated();
    ownVersions.set(document, { first, last: document.version });
    return undefined;
  }

  async function edit(
    document: vscode.TextDocument,
    version: number,
    changes: readonly JumpChange[],
  ): Promise<Refusal> {
    const { editJumps } = await import('../../formats/onDemand');
    const board = grid.locate(document, await store.read(document));
    if (!board || version < oldestAcceptedVersion(document)) return outdated();
    const before = document.getText();
    const edits = editJumps(before, board.found, changes);
    const refusal = 'refusal' in edits ? words(edits.refusal) : await apply(document, edits.value);
    if (refusal) return refusal;
    const history = histories.get(document) ?? new EditHistory();
    history.add(before, document.getText());
    histories.set(document, history);
    return undefined;
  }

  async function step(document: vscode.TextDocument, direction: 'undo' | 'redo'): Promise<Refusal> {
    const change = histories.get(document)?.step(document.getText(), direction);
    if (change) return apply(document, [change]);
    return direction === 'undo'
      ? t('The grid undoes only its own changes. Undo any other in the text.')
      : t('There is nothing to redo.');
  }

  // Apply changes one at a time, since key presses can arrive faster than edits are applied.
  let queue = Promise.resolve();
  function enqueue(change: (document: vscode.TextDocument) => Promise<Refusal>): void {
    const run = async (): Promise<void> => {
      const { document } = grid;
      if (!document) return panel.post({ type: 'refused', reason: panel.view?.readOnly ?? outdated() });
      const reason = isReadOnly(document) ? t('The file is read-only.') : await change(document);
      if (reason) panel.post({ type: 'refused', reason });
      else await grid.refresh(document);
    };
    queue = queue.then(run, run);
  }

  panel.on('edit', ({ version, changes }) => enqueue((document) => edit(document, version, changes)));
  panel.on('undo', () => enqueue((document) => step(document, 'undo')));
  panel.on('redo', () => enqueue((document) => step(document, 'redo')));
}
