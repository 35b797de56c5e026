import * as vscode from 'vscode';
import { type PathMove, movedUri } from './moves';

const MAX_FILES = 200;

/** A set of files that outlives the window, most recent first. */
export class RememberedFiles {
  private uris: readonly string[];

  constructor(
    private readonly state: vscode.Memento,
    private readonly key: string,
  ) {
    this.uris = state.get<string[]>(key, []);
  }

  get isEmpty(): boolean {
    return this.uris.length === 0;
  }

  has(uri: vscode.Uri): boolean {
    return this.uris.includes(uri.toString());
  }

  add(uri: vscode.Uri): void {
    this.store([uri.toString(), ...this.without(uri)].slice(0, MAX_FILES));
  }

  delete(uri: vscode.Uri): void {
    if (this.has(uri)) this.store(this.without(uri));
  }

  /** What was remembered of a file holds in its new place. */
  follow(move: PathMove): void {
    for (const uri of this.uris.map((text) => vscode.Uri.parse(text)).reverse()) {
      const moved = movedUri(uri, move);
      if (!moved) continue;
      if (!move.isCopy) this.delete(uri);
      this.add(moved);
    }
  }

  /** The name `Untitled-1` passes to the next new text, which must not inherit anything. */
  forgetIfUntitled(document: vscode.TextDocument): void {
    if (document.isUntitled && document.isClosed) this.delete(document.uri);
  }

  private without(uri: vscode.Uri): string[] {
    return this.uris.filter((other) => other !== uri.toString());
  }

  private store(uris: readonly string[]): void {
    this.uris = uris;
    void this.state.update(this.key, uris);
  }
}
