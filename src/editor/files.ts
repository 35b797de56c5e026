import * as vscode from 'vscode';
import { message } from '../core/message';
import type { Decoded } from '../formats/files/decode';
import { MAX_DOCUMENT_BYTES, TOO_LARGE } from '../formats/limits';
import type { Attempt, FileReader } from '../formats/types';
import { decode } from './decoder';
import { openedDocument } from './documents';

/** The file as it is on disk, or why it cannot be read; undefined when it is missing. */
async function tryReading(uri: vscode.Uri): Promise<Attempt<Decoded> | undefined> {
  const stats = await vscode.workspace.fs.stat(uri).then(undefined, () => undefined);
  if (!stats) return undefined;
  if (stats.size > MAX_DOCUMENT_BYTES) return { refusal: TOO_LARGE };
  try {
    return await decode(await vscode.workspace.fs.readFile(uri));
  } catch (error) {
    return { refusal: message('The file cannot be read: {0}', (error as Error).message) };
  }
}

/** Undefined when the file is missing or cannot be read. */
export async function readSaved(uri: vscode.Uri): Promise<Decoded | undefined> {
  const saved = await tryReading(uri);
  return saved && 'value' in saved ? saved.value : undefined;
}

/** Reads the file system that `neighbour` is on, local or virtual. Unsaved text wins over the saved file. */
export function filesBeside(neighbour: vscode.Uri): FileReader {
  return {
    async read(path) {
      const uri = neighbour.with({ path });
      const document = openedDocument(uri);
      if (document?.isDirty) return document.getText();
      const saved = await tryReading(uri);
      return saved && 'value' in saved ? saved.value.text : saved;
    },
    async list(path) {
      try {
        return (await vscode.workspace.fs.readDirectory(neighbour.with({ path }))).map(([name]) => name);
      } catch {
        return [];
      }
    },
  };
}
