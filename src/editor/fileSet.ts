import * as vscode from 'vscode';
import { movedUri, onDidMove } from './moves';
import { register } from './registration';

const MAX_FILES = 200;

/** A set of the last `MAX_FILES` URIs added. It follows renames and Save As. With `storage`, it survives a reload. */
export class FileSet {
  private uris: readonly string[];

  constructor(private readonly storage?: { readonly state: vscode.Memento; readonly key: string }) {
    this.uris = storage?.state.get<string[]>(storage.key) ?? [];
    onDidMove((move) => {
      for (const uri of this.uris.toReversed()) {
        const target = movedUri(uri, move);
        if (target && !move.isCopy) this.set(uri, false);
        if (target) this.set(target, true);
      }
    });
    // VS Code reuses the name `Untitled-1` for the next new document, so drop an untitled document when it closes.
    register(
      vscode.workspace.onDidCloseTextDocument(({ uri, isUntitled, isClosed }) => {
        if (isUntitled && isClosed) this.set(uri, false);
      }),
    );
  }

  has(uri: vscode.Uri | string): boolean {
    return this.uris.includes(uri.toString());
  }

  set(uri: vscode.Uri | string, included: boolean): void {
    if (!included && !this.has(uri)) return;
    const others = this.uris.filter((other) => other !== uri.toString());
    this.uris = included ? [uri.toString(), ...others].slice(0, MAX_FILES) : others;
    void this.storage?.state.update(this.storage.key, this.uris);
  }
}
