// Finds the board that a command is meant for, or tells the user why there is none.
import * as vscode from 'vscode';
import { sizeText } from '../../core/board';
import { t, words } from '../../core/message';
import type { Fault, Reading } from '../../formats/types';
import type { GridView } from '../../protocol';
import { isExcluded } from '../documents';
import { type GridPanel, targetDocument } from '../grid/panel';
import { literally, warn } from '../notices';
import { registerCommand } from '../registration';
import { type DocumentBoard, type DocumentReading, boardAt, firstError } from './reading';
import type { BoardStore } from './store';

/** Pass this to a command in place of a board's index, and the user picks the board from a list. */
export const ASK_WHICH = -1;

/** Access to the boards found in documents (`store`), and to the grid panel that draws one (`panel`). */
export interface Viewing {
  readonly store: BoardStore;
  readonly panel: GridPanel;
}

export interface ChosenBoard {
  readonly document: vscode.TextDocument;
  readonly reading: DocumentReading;
  readonly chosen: DocumentBoard;
}

/** The fault's message with its line number, for use in a notification. */
function describeFault(document: vscode.TextDocument, { span, message }: Fault): string {
  return t('Line {0}: {1}', document.positionAt(span.start).line + 1, words(message));
}

export function warnOfNoBoard(document: vscode.TextDocument, reading: Reading): void {
  const error = firstError(reading);
  warn(error ? describeFault(document, error) : t('No board was found in this file.'));
}

async function whyIgnored(document: vscode.TextDocument): Promise<string> {
  if (isExcluded(document)) return t('The setting ladderlens.exclude leaves this file out.');
  const { whyNotRead } = await import('../../formats/onDemand');
  const nearMiss = whyNotRead(document.getText());
  return nearMiss
    ? t('This is nearly a board, but was not read as one. {0}', describeFault(document, nearMiss))
    : t('No board was found. This file does not name the game, so only an exact board counts.');
}

async function offerForcing(store: BoardStore, document: vscode.TextDocument, command: string): Promise<void> {
  if (!(await vscode.window.showInformationMessage(literally(await whyIgnored(document)), t('Read it anyway')))) return;
  store.setForced(document, true);
  await vscode.commands.executeCommand(command, document.uri);
}

/** The board that the user must mean, or undefined if they have to be asked. */
function impliedBoard(
  document: vscode.TextDocument,
  reading: DocumentReading,
  index: unknown,
): DocumentBoard | undefined {
  if (index === ASK_WHICH) return undefined;
  const { playable } = reading;
  const editor = vscode.window.activeTextEditor;
  const atCursor =
    editor?.document === document ? boardAt(reading, document.offsetAt(editor.selection.active)) : undefined;
  return playable.find((board) => board.index === index) ?? (playable.length === 1 ? playable[0] : atCursor);
}

async function askWhich(document: vscode.TextDocument, { playable }: DocumentReading): Promise<number | undefined> {
  const items = playable.map(({ index, title, found, board }) => ({
    label: `#${index + 1}: ${title}`,
    description: literally(found.name ?? ''),
    detail: t('{0} on line {1}', sizeText(board), document.positionAt(found.span.start).line + 1),
    index,
  }));
  const options = { placeHolder: t('Which board?'), matchOnDescription: true };
  return (await vscode.window.showQuickPick(items, options))?.index;
}

/**
 * Registers a command that acts on one board, either in a document (`inText`) or in the focused grid (`inGrid`).
 * The command's optional arguments are the document's URI, the board's index, and a `detail` that is passed to `act`.
 */
export function registerBoardCommand(
  { store, panel }: Viewing,
  command: string,
  act: { inText(target: ChosenBoard, detail: unknown): unknown; inGrid?(view: GridView, detail: unknown): unknown },
): void {
  registerCommand(command, async (uri, index, detail) => {
    if (uri === undefined && panel.focusedView) return act.inGrid?.(panel.focusedView, detail);
    const document = await targetDocument(panel, uri);
    if (!document) return warn(t('Open a file with a board first.'));
    const before = await store.read(document);
    if (before.playable.length === 0) {
      if (before.named || firstError(before)) return warnOfNoBoard(document, before);
      // Do not await this, since the user may never answer its "Read it anyway" notification.
      return void offerForcing(store, document, command);
    }
    const picked = impliedBoard(document, before, index)?.index ?? (await askWhich(document, before));
    // Read again, since the text may have changed while the user was picking a board.
    const reading = await store.read(document);
    const chosen = reading.playable.find((board) => board.index === picked);
    return chosen && act.inText({ document, reading, chosen }, detail);
  });
}
