// Reports that a file has a new URI, after a first save, a Save As, or a rename of the file or of a folder above it.
// VS Code has an event only for a rename. A first save and a Save As are detected from the two steps they take:
// 1. VS Code copies the visible document's text into a background document. `noteFilling` remembers the pair.
// 2. VS Code saves the background document. `reportSaveAs` then reports the move.
import * as vscode from 'vscode';
import { isInTab, isUsersText } from './documents';
import { isWithin } from './files';
import { register } from './registration';

export interface Move {
  readonly from: vscode.Uri;
  readonly to: vscode.Uri;
  /** True if the old file still exists, as after Save As. */
  readonly isCopy: boolean;
}

/** Save As copies the text into a new document and then saves it. This is the longest gap allowed between the two. */
const SAVE_AS_MS = 10_000;
/** How long to wait for a rename to finish. VS Code sends no event if it fails. */
const RENAME_MS = 5000;

const moved = new vscode.EventEmitter<Move>();
const filled = new WeakMap<vscode.TextDocument, { original: vscode.TextDocument; at: number }>();
let rename = Promise.resolve();

export const onDidMove = moved.event;

/**
 * Resolves once a rename in progress has fired `onDidMove`, or has timed out. A rename may close the tab and its
 * document first, so await this before treating a document as closed.
 */
export function renameReported(): Promise<void> {
  return rename;
}

/** The new URI of `uri` after its file, or a folder above it, has moved. Undefined if the move does not affect it. */
export function movedUri(uri: string, { from, to }: Move): vscode.Uri | undefined {
  if (uri === from.toString()) return to;
  return isWithin(uri, from) ? vscode.Uri.joinPath(to, vscode.Uri.parse(uri).path.slice(from.path.length)) : undefined;
}

/** Finds a visible or untitled document with the same text as `copy`, apart from the kind of line break. */
function findOriginal(copy: vscode.TextDocument): vscode.TextDocument | undefined {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  const editors = activeTextEditor ? [activeTextEditor, ...visibleTextEditors] : visibleTextEditors;
  const plainText = (document: vscode.TextDocument): string => document.getText().replaceAll('\r', '');
  const untitled = vscode.workspace.textDocuments.filter(({ isUntitled }) => isUntitled);
  return [...editors.map(({ document }) => document), ...untitled]
    .filter((other) => other !== copy && other.lineCount === copy.lineCount && isUsersText(other))
    .find((other) => plainText(other) !== '' && plainText(other) === plainText(copy));
}

function noteFilling({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
  if (contentChanges.length === 0 || document === vscode.window.activeTextEditor?.document) return;
  const original = isUsersText(document) && findOriginal(document);
  if (original) filled.set(document, { original, at: Date.now() });
}

function reportSaveAs(saved: vscode.TextDocument): void {
  const filling = filled.get(saved);
  filled.delete(saved);
  const recent = filling && Date.now() - filling.at < SAVE_AS_MS ? filling.original : undefined;
  // If Save As overwrites a file that already has the same text, VS Code makes no edit, so `noteFilling` records
  // nothing. In that case, look for the original now.
  const original = recent ?? (isInTab(saved.uri) ? undefined : findOriginal(saved));
  if (original) moved.fire({ from: original.uri, to: saved.uri, isCopy: !original.isUntitled });
}

export function watchMoves(): void {
  let endRename: (() => void) | undefined;
  register(
    vscode.workspace.onDidChangeTextDocument(noteFilling),
    vscode.workspace.onDidSaveTextDocument(reportSaveAs),
    vscode.workspace.onWillRenameFiles(() => {
      rename = new Promise((resolve) => setTimeout((endRename = resolve), RENAME_MS));
    }),
    vscode.workspace.onDidRenameFiles(({ files }) => {
      endRename?.();
      for (const { oldUri, newUri } of files) moved.fire({ from: oldUri, to: newUri, isCopy: false });
    }),
  );
}
