import * as vscode from 'vscode';
import { isError } from '../../../formats/faults';
import type { BoardStore, DocumentReading } from '../store';
import type { DocumentBoard } from '../documentBoard';
import { isExcluded } from '../../documents';
import { touches } from '../../text';
import { answerTitle, literally, warn, words } from '../../words';

/** In place of a board's index: the user picks from a list. */
export const ASK_WHICH = -1;

export interface ChosenBoard {
  readonly document: vscode.TextDocument;
  readonly chosen: DocumentBoard;
}

/** Menus pass a command the file's URI; the palette and key bindings pass nothing. */
export async function targetDocument(uri: unknown): Promise<vscode.TextDocument | undefined> {
  return uri instanceof vscode.Uri ? vscode.workspace.openTextDocument(uri) : vscode.window.activeTextEditor?.document;
}

/** The first error of a reading that has no playable board. */
export function firstError({ faults, boards }: Pick<DocumentReading, 'faults' | 'boards'>): string | undefined {
  const error = [...faults, ...boards.flatMap((found) => found.faults)].find(isError);
  return error && words(error.message);
}

function explainAbsence(document: vscode.TextDocument, reading: DocumentReading): void {
  const error = firstError(reading);
  if (error !== undefined || reading.named) {
    warn(error ?? vscode.l10n.t('No board was found in this file.'));
    return;
  }
  const reason = isExcluded(document)
    ? vscode.l10n.t('The setting ladderlens.exclude leaves this file out.')
    : vscode.l10n.t('No board was found. This file does not name the game, so only an exact board counts.');
  void vscode.window.showInformationMessage(reason, vscode.l10n.t('Read it anyway')).then((accepted) => {
    if (accepted) void vscode.commands.executeCommand('ladderlens.forceReading', document.uri);
  });
}

function underCursor(document: vscode.TextDocument, boards: readonly DocumentBoard[]): DocumentBoard | undefined {
  const editor = vscode.window.activeTextEditor;
  if (editor?.document !== document) return undefined;
  const cursor = document.offsetAt(editor.selection.active);
  return boards.find(({ found }) => touches(found.span, cursor));
}

async function ask(
  document: vscode.TextDocument,
  boards: readonly DocumentBoard[],
): Promise<DocumentBoard | undefined> {
  const items = boards.map((board) => ({
    label: `#${board.index + 1}: ${answerTitle(board)}`,
    description: literally(board.found.name ?? ''),
    detail: vscode.l10n.t(
      '{0}×{0} on line {1}',
      board.board.side,
      document.positionAt(board.found.span.offset).line + 1,
    ),
    board,
  }));
  const options = { placeHolder: vscode.l10n.t('Which board?'), matchOnDescription: true };
  return (await vscode.window.showQuickPick(items, options))?.board;
}

/** The board that a command means: the lens's, else the only one, else the cursor's, else the user's pick. */
export async function chooseBoard(store: BoardStore, uri: unknown, index: unknown): Promise<ChosenBoard | undefined> {
  const document = await targetDocument(uri);
  if (!document) {
    warn(vscode.l10n.t('Open a file with a board first.'));
    return undefined;
  }
  const reading = await store.read(document);
  const { playable } = reading;
  if (playable.length === 0) {
    explainAbsence(document, reading);
    return undefined;
  }
  const implied = (): DocumentBoard | undefined =>
    playable.find((board) => board.index === index) ??
    (playable.length === 1 ? playable[0] : underCursor(document, playable));
  const picked = (index === ASK_WHICH ? undefined : implied()) ?? (await ask(document, playable));
  // The text may have changed while the list was open.
  const chosen = picked && (await store.read(document)).playable.find((board) => board.index === picked.index);
  return chosen && { document, chosen };
}
