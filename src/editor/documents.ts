// Helpers for open documents: telling the user's files from VS Code's own, finding their tabs, converting offsets.
import * as vscode from 'vscode';
import type { Span, TextEdit } from '../core/text';

const USER_SCHEMES = ['file', 'untitled', 'vscode-notebook-cell'];

/** False for documents that VS Code makes itself, such as output channels, commit boxes and old Git revisions. */
export function isUsersText({ uri }: vscode.TextDocument): boolean {
  return (
    USER_SCHEMES.includes(uri.scheme) ||
    vscode.workspace.fs.isWritableFileSystem(uri.scheme) === true ||
    vscode.workspace.getWorkspaceFolder(uri) !== undefined
  );
}

/** A glob may match the whole path, or the path within the workspace folder. */
function matchesAny(document: vscode.TextDocument, globs: readonly string[]): boolean {
  const folder = vscode.workspace.getWorkspaceFolder(document.uri);
  const patterns = globs.flatMap((glob) => (folder ? [glob, new vscode.RelativePattern(folder, glob)] : [glob]));
  return patterns.some((pattern) => vscode.languages.match({ pattern }, document) > 0);
}

export function isExcluded(document: vscode.TextDocument): boolean {
  return matchesAny(document, vscode.workspace.getConfiguration('ladderlens', document).get<string[]>('exclude', []));
}

/**
 * Whether the file system or the setting `files.readonlyInclude` makes the file read-only. Call this before an edit:
 * VS Code would apply our edit to a read-only file, but never save it.
 */
export function isReadOnly(document: vscode.TextDocument): boolean {
  if (vscode.workspace.fs.isWritableFileSystem(document.uri.scheme) === false) return true;
  const isListedIn = (key: string): boolean => {
    const switches = vscode.workspace.getConfiguration('files', document).get<Record<string, boolean>>(key) ?? {};
    const globs = Object.keys(switches).filter((glob) => switches[glob]);
    return matchesAny(document, globs);
  };
  return !document.isUntitled && isListedIn('readonlyInclude') && !isListedIn('readonlyExclude');
}

export function openedDocument(uri: vscode.Uri | string): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find((document) => document.uri.toString() === uri.toString());
}

/** Opens a document without showing it. Undefined if the document no longer exists. */
export async function openIfThere(uri: vscode.Uri | string): Promise<vscode.TextDocument | undefined> {
  const parsed = typeof uri === 'string' ? vscode.Uri.parse(uri) : uri;
  const opened = openedDocument(parsed);
  // Opening the URI of a closed untitled text would make a new, empty one.
  if (opened || parsed.scheme === 'untitled') return opened;
  return vscode.workspace.openTextDocument(parsed).then(undefined, () => undefined);
}

export function visibleEditor(uri: vscode.Uri | string): vscode.TextEditor | undefined {
  return vscode.window.visibleTextEditors.find(({ document }) => document.uri.toString() === uri.toString());
}

export function allTabs(): vscode.Tab[] {
  return vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs);
}

/** The URI of the document that a tab edits, in a list. The list is empty for other tabs, such as a webview. */
export function textsInTab({ input }: vscode.Tab): vscode.Uri[] {
  if (input instanceof vscode.TabInputTextDiff) return [input.modified];
  return input instanceof vscode.TabInputText ? [input.uri] : [];
}

/** Whether the document has a tab, which not every open document does. True for any notebook cell. */
export function isInTab(uri: vscode.Uri): boolean {
  const shown = allTabs().flatMap(textsInTab).map(String);
  return uri.scheme === 'vscode-notebook-cell' || shown.includes(uri.toString());
}

/** Picks an editor column for text: preferably one with no webview tab, so that the text does not cover the grid. */
function textColumn(): vscode.ViewColumn {
  const isWebview = (tab?: vscode.Tab): boolean => tab?.input instanceof vscode.TabInputWebview;
  const { all } = vscode.window.tabGroups;
  const group = all.find(({ tabs }) => !tabs.some(isWebview)) ?? all.find(({ activeTab }) => !isWebview(activeTab));
  return group?.viewColumn ?? vscode.ViewColumn.Beside;
}

/** Shows a document where it is visible already, or else in a column where it does not cover the grid. */
export function showInPlace(
  document: vscode.TextDocument,
  options: vscode.TextDocumentShowOptions = {},
): Thenable<vscode.TextEditor> {
  const viewColumn = visibleEditor(document.uri)?.viewColumn ?? textColumn();
  return vscode.window.showTextDocument(document, { viewColumn, ...options });
}

export function toRange(document: vscode.TextDocument, { start, end }: Span): vscode.Range {
  return new vscode.Range(document.positionAt(start), document.positionAt(end));
}

/** Compilers count lines and columns from 1, and some give 0 when they do not know. */
export function toPosition({ line, column }: { line: number; column: number }): vscode.Position {
  return new vscode.Position(Math.max(line - 1, 0), Math.max(column - 1, 0));
}

export function toWorkspaceEdit(document: vscode.TextDocument, edits: readonly TextEdit[]): vscode.WorkspaceEdit {
  const result = new vscode.WorkspaceEdit();
  for (const edit of edits) result.replace(document.uri, toRange(document, edit), edit.text);
  return result;
}
