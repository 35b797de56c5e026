// Paths and files on any file system that VS Code has, local or virtual.
import * as vscode from 'vscode';
import { message } from '../core/message';
import { MAX_DOCUMENT_BYTES, TOO_LARGE } from '../formats/limits';
import type { FileReader } from '../formats/types';
import { openedDocument } from './documents';

export function fileName(uri: vscode.Uri): string {
  return uri.path.slice(uri.path.lastIndexOf('/') + 1);
}

export function parentFolder(uri: vscode.Uri): vscode.Uri {
  return vscode.Uri.joinPath(uri, '..');
}

/** Whether `uri` is `place` itself, or lies in the folder `place`. */
export function isWithin(uri: vscode.Uri | string, place: vscode.Uri): boolean {
  return `${uri.toString()}/`.startsWith(`${place.toString()}/`);
}

/**
 * The part of the path that is searched for the game's name. It starts at the workspace folder's name, so a `909` in
 * `/home/909/work` does not count. For a file outside the workspace, it starts at the name of the file's folder.
 */
export function namingPath(uri: vscode.Uri): string {
  if (uri.scheme === 'untitled' && !uri.path.includes('/')) return '';
  const root = vscode.workspace.getWorkspaceFolder(uri)?.uri ?? parentFolder(uri);
  return uri.path.slice(root.path.replace(/\/$/, '').lastIndexOf('/') + 1);
}

export function statIfThere(uri: vscode.Uri): Thenable<vscode.FileStat | undefined> {
  return vscode.workspace.fs.stat(uri).then(undefined, () => undefined);
}

/** The file's text as it is on disk, or why it cannot be read. Undefined when the file is missing. */
export async function readSaved(uri: vscode.Uri): ReturnType<FileReader['read']> {
  const stats = await statIfThere(uri);
  if (!stats) return undefined;
  if (stats.size > MAX_DOCUMENT_BYTES) return { refusal: TOO_LARGE };
  try {
    return await vscode.workspace.decode(await vscode.workspace.fs.readFile(uri), { uri });
  } catch (error) {
    return { refusal: message('The file cannot be read: {0}', (error as Error).message) };
  }
}

/** A reader for files on the same file system as `neighbour`. It returns an editor's unsaved text, if there is any. */
export function filesBeside(neighbour: vscode.Uri): FileReader {
  return {
    async read(path) {
      const uri = neighbour.with({ path });
      const document = openedDocument(uri);
      return document?.isDirty ? document.getText() : readSaved(uri);
    },
    async list(path) {
      const entries = await vscode.workspace.fs.readDirectory(neighbour.with({ path })).then(undefined, () => []);
      return entries.map(([name]) => name);
    },
  };
}
