// Registers listeners, providers, commands and context keys, which last until the extension is deactivated.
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

/** Registers `run` as the handler of every command in package.json that has no handler yet. */
export function registerRemainingCommands(extension: vscode.Extension<unknown>, run: () => void): void {
  const { contributes } = extension.packageJSON as { contributes: { commands: { command: string }[] } };
  for (const { command } of contributes.commands) if (!commandIds.has(command)) registerCommand(command, run);
}

export function setContext(key: string, value: unknown): void {
  void vscode.commands.executeCommand('setContext', key, value);
}

/** A context key that lists files. A `when` clause of `resourcePath in KEY` shows a button only for those files. */
export class FileContext {
  private readonly documents = new Set<vscode.TextDocument>();

  constructor(private readonly key: string) {}

  set(document: vscode.TextDocument, included: boolean): void {
    if (included === this.documents.has(document)) return;
    if (included) this.documents.add(document);
    else this.documents.delete(document);
    // List both forms: in a `when` clause, `resourcePath` is `fsPath` for a local file and `path` for any other.
    const paths = [...this.documents].flatMap(({ uri }) => [uri.fsPath, uri.path]);
    // Set `false` when there are no files: some `when` clauses test the key itself, and `[]` would count as true.
    setContext(this.key, paths.length > 0 && paths);
  }
}
