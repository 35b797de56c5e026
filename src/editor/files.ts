import * as vscode from 'vscode';
import { MAX_DOCUMENT_BYTES } from '../formats/limits';
import type { FileReader } from '../formats/types';
import { decode } from './decoder';
import { openedDocument } from './documents';

/** The file as it is on disk; undefined when it is missing, binary or too large. */
export async function readSaved(uri: vscode.Uri): Promise<{ text: string; encoding?: string } | undefined> {
  try {
    if ((await vscode.workspace.fs.stat(uri)).size > MAX_DOCUMENT_BYTES) return undefined;
    const decoded = await decode(await vscode.workspace.fs.readFile(uri));
    return 'value' in decoded ? decoded.value : undefined;
  } catch {
    return undefined;
  }
}

/** Reads the file system that `neighbour` is on, local or virtual. Unsaved text wins over the saved file. */
export function filesBeside(neighbour: vscode.Uri): FileReader {
  return {
    async read(path) {
      const uri = neighbour.with({ path });
      const document = openedDocument(uri);
      return document?.isDirty ? document.getText() : (await readSaved(uri))?.text;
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
