import * as vscode from 'vscode';
import { allTabs, fileName, isSameUri, tabUri } from '../documents';
import type { Moves } from '../moves';
import { literally } from '../words';
import type { Checks } from './checks';
import { ensureTrusted } from './gateway';
import type { Solutions } from './solutions';

/** How long the typing must pause. */
const PAUSE_MS = 400;

/** `editing`: the text has changed, and its check is not yet due. `unsaved`: it is due on saving. `unparsed`: the text is half typed. */
export type Waiting = 'editing' | 'unsaved' | 'unparsed';

interface Watch {
  timer?: ReturnType<typeof setTimeout>;
  waiting?: Waiting;
  /** A macro can look like a syntax error, so as many pass as the last text that built had. The first text runs whatever it has. */
  syntaxErrorsAllowed: number;
}

function isOpen(document: vscode.TextDocument): boolean {
  const shown = allTabs().map((tab) =>
    tab.input instanceof vscode.TabInputTextDiff ? tab.input.modified : tabUri(tab),
  );
  return (
    !document.isClosed &&
    (document.uri.scheme === 'vscode-notebook-cell' || shown.some((uri) => isSameUri(uri, document.uri)))
  );
}

function checksOnSave(document: vscode.TextDocument): boolean {
  return vscode.workspace.getConfiguration('ladderlens', document).get('keepCheckingOn') === 'save';
}

/** Checks a solution again and again while it is edited. Turning it on is the user's request to run that file. */
export class KeepChecking implements vscode.Disposable {
  private readonly watches = new Map<vscode.TextDocument, Watch>();
  /** A rename closes the old document before it is reported. */
  private readonly endedByClosing = new WeakSet<vscode.TextDocument>();
  private readonly changed = new vscode.EventEmitter<vscode.TextDocument>();
  private readonly subscriptions: vscode.Disposable;
  private indicator?: vscode.StatusBarItem;

  readonly onDidChange = this.changed.event;

  constructor(
    private readonly checks: Checks,
    private readonly solutions: Solutions,
    moves: Moves,
  ) {
    this.subscriptions = vscode.Disposable.from(
      this.changed,
      vscode.workspace.onDidChangeTextDocument(
        ({ document, contentChanges }) => contentChanges.length > 0 && this.onEdit(document),
      ),
      vscode.workspace.onDidSaveTextDocument((document) => this.checkIfDue(document)),
      vscode.workspace.onDidSaveNotebookDocument((notebook) =>
        notebook.getCells().forEach(({ document }) => void this.checkIfDue(document)),
      ),
      vscode.workspace.onDidCloseTextDocument(() => this.endClosed()),
      vscode.window.tabGroups.onDidChangeTabs(({ closed }) => closed.length > 0 && this.endClosed()),
      solutions.onDidChange((document) =>
        solutions.isRemembered(document) ? this.checkIfDue(document) : this.turnOff(document.uri),
      ),
      checks.onDidChange(({ uri, report }) => report && this.allowSyntaxErrors(uri)),
      moves.onDidMoveDocument(({ from, to }) => {
        if (!this.isOn(from) && !this.endedByClosing.has(from)) return;
        this.turnOff(from.uri);
        this.turnOn(to);
      }),
    );
  }

  isOn(document: vscode.TextDocument): boolean {
    return this.watches.has(document);
  }

  waitingFor(document: vscode.TextDocument): Waiting | undefined {
    return this.watches.get(document)?.waiting;
  }

  turnOn(document: vscode.TextDocument): void {
    if (this.isOn(document) || !ensureTrusted()) return;
    this.solutions.remember(document);
    this.watches.set(document, { syntaxErrorsAllowed: Infinity });
    this.announce(document);
    void this.allowSyntaxErrors(document.uri).then(() => this.checkIfDue(document));
  }

  /** For one file, or all of them. */
  turnOff(uri?: vscode.Uri): void {
    for (const [each, { timer }] of this.watches) {
      if (uri && !isSameUri(each.uri, uri)) continue;
      clearTimeout(timer);
      this.watches.delete(each);
      this.stopAutomatic(each);
      this.announce(each);
    }
  }

  dispose(): void {
    this.turnOff();
    this.indicator?.dispose();
    this.subscriptions.dispose();
  }

  private stopAutomatic({ uri }: vscode.TextDocument): void {
    if (this.checks.latest(uri)?.automatic) this.checks.stop(uri);
  }

  private onEdit(document: vscode.TextDocument): void {
    const watch = this.watches.get(document);
    if (!watch) return;
    this.checks.stop(document.uri);
    clearTimeout(watch.timer);
    watch.waiting = checksOnSave(document) ? 'unsaved' : 'editing';
    if (watch.waiting === 'editing') watch.timer = setTimeout(() => void this.checkIfDue(document), PAUSE_MS);
  }

  private async checkIfDue(document: vscode.TextDocument): Promise<void> {
    const watch = this.watches.get(document);
    if (!watch) return;
    clearTimeout(watch.timer);
    const { version } = document;
    const { syntaxErrors } = await this.solutions.outline(document);
    if (this.watches.get(document) !== watch || document.version !== version) return;
    const isKnown = this.checks.isSettledOrRunning(document);
    watch.waiting = !isKnown && syntaxErrors > watch.syntaxErrorsAllowed ? 'unparsed' : undefined;
    if (watch.syntaxErrorsAllowed === Infinity) watch.syntaxErrorsAllowed = 0;
    this.changed.fire(document);
    if (!isKnown && !watch.waiting) await this.checks.run(document, { stress: false, automatic: true });
  }

  private async allowSyntaxErrors(uri: vscode.Uri): Promise<void> {
    for (const [document, watch] of this.watches) {
      const report = isSameUri(document.uri, uri) && this.checks.current(document)?.report;
      if (report && report.cases > 0) watch.syntaxErrorsAllowed = (await this.solutions.outline(document)).syntaxErrors;
    }
  }

  private endClosed(): void {
    for (const document of [...this.watches.keys()].filter((each) => !isOpen(each))) {
      this.endedByClosing.add(document);
      this.turnOff(document.uri);
    }
  }

  /** The lens may be turned off or out of view, so the status bar tells too. */
  private announce(document: vscode.TextDocument): void {
    const names = [...this.watches.keys()].map(({ uri }) => fileName(uri));
    const indicator = (this.indicator ??= vscode.window.createStatusBarItem('ladderlens.keepChecking'));
    indicator.name = vscode.l10n.t('Keep checking');
    indicator.text = `$(eye) ${literally(vscode.l10n.t('Keep checking: {0}', names.join(', ')))}`;
    indicator.tooltip = vscode.l10n.t('Your code runs as you edit it. Click to turn that off.');
    indicator.command = 'ladderlens.stopKeepChecking';
    if (names.length > 0) indicator.show();
    else indicator.hide();
    void vscode.commands.executeCommand('setContext', 'ladderlens.isKeepingChecking', names.length > 0);
    this.changed.fire(document);
  }
}
