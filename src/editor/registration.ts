// Listeners, providers, commands and context keys. All of them last until the extension is deactivated.
import * as vscode from 'vscode';

const registered: vscode.Disposable[] = [];
const commandIds = new Set<string>();

export function register(...disposables: vscode.Disposable[]): void {
  registered.push(...disposables);
}

export function disposeRegistered(): void {
  vscode.Disposable.from(...registered.splice(0)).dispose();
}

export function registerCommand(id: string, run: (...args: unknown[]) => unknown): void {
  commandIds.add(id);
  register(vscode.commands.registerCommand(id, run));
}

/** Gives one handler to every command of the manifest that has none yet. */
export function registerRemainingCommands(extension: vscode.Extension<unknown>, run: () => void): void {
  const { contributes } = extension.packageJSON as { contributes: { commands: { command: string }[] } };
  for (const { command } of contributes.commands) if (!commandIds.has(command)) registerCommand(command, run);
}

export function setContext(key: string, value: unknown): void {
  void vscode.commands.executeCommand('setContext', key, value);
}

/** A context key that lists files, so that `resourcePath in KEY` shows a button on their editors only. */
export class FileContext {
  private readonly documents = new Set<vscode.TextDocument>();

  constructor(private readonly key: string) {}

  set(document: vscode.TextDocument, included: boolean): void {
    if (included === this.documents.has(document)) return;
    if (included) this.documents.add(document);
    else this.documents.delete(document);
    // `resourcePath` is the platform's path for a local file, and the URI's path for any other.
    const paths = [...this.documents].flatMap(({ uri }) => [uri.fsPath, uri.path]);
    // `when` clauses in package.json also test the bare key, and an empty list would count as true. So set `false`.
    setContext(this.key, paths.length > 0 && paths);
  }
}
