// The command Suggest a Fix. It runs only on request, since a learner may not want the answer.
// 1. `suggest` looks for a fix, after checking the solution if that is still needed. An edit or Stop cancels it.
// 2. `offer` opens the fix as a diff. The grid beside it explains the fix, and has the button that applies it.
// 3. The offer is withdrawn when the fix is applied, the diff is closed, the text changes or another check starts.
import * as vscode from 'vscode';
import { t, words } from '../../core/message';
import type { FixResult } from '../../judge/explanation/fix';
import { registerQuickFixes } from '../boards/diagnostics';
import { allTabs, openIfThere, showInPlace, textsInTab, toWorkspaceEdit } from '../documents';
import { fileName } from '../files';
import { editBetween } from '../grid/textEdits';
import { inform, showProgress, warn } from '../notices';
import { register } from '../registration';
import { type Gateway, ensureTrusted } from './gateway';
import type { Results } from './results';
import { type Fix, currentResult, currentStatus } from './state/solution';
import type { SolutionStates } from './state/states';
import { describeProgress } from './views/reportText';

const SCHEME = 'ladderlens-fix';

interface Offer {
  /** The query part of the diff's URI. It is unique to each offer, since VS Code caches a document's text by URI. */
  readonly id: string;
  /** The solution's URI, which is updated when the file is renamed. */
  solutionUri: string;
  readonly before: string;
  readonly after: string;
}

function diffTabs({ id }: Offer, tabs: readonly vscode.Tab[] = allTabs()): vscode.Tab[] {
  return tabs.filter((tab) => textsInTab(tab).some(({ query }) => query === id));
}

export class Fixes {
  private readonly searches = new Map<vscode.TextDocument, AbortController>();
  private offered?: Offer;

  constructor(
    private readonly gateway: Gateway,
    private readonly states: SolutionStates,
    private readonly results: Results,
  ) {
    registerQuickFixes((...request) => this.quickFixes(...request));
    states.onDidChange((state, before) => {
      if (this.offered?.solutionUri !== before.uri) return;
      this.offered.solutionUri = state.uri;
      if (state.running || currentResult(state)?.fix?.kind !== 'found') void this.withdraw();
    });
    register(
      vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
        provideTextDocumentContent: ({ query }) => (query === this.offered?.id ? this.offered.after : undefined),
      }),
      vscode.window.tabGroups.onDidChangeTabs(({ closed }) => {
        const { offered } = this;
        if (offered && diffTabs(offered, closed).length > 0 && diffTabs(offered).length === 0) void this.withdraw();
      }),
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        const search = this.searches.get(document);
        if (!search || search.signal.aborted || contentChanges.length === 0) return;
        search.abort();
        warn(t('The text changed while a fix was being sought. Ask again.'));
      }),
    );
  }

  async suggest(document: vscode.TextDocument): Promise<void> {
    if (!ensureTrusted() || this.searches.has(document)) return;
    const [before, search] = [document.getText(), new AbortController()];
    this.searches.set(document, search);
    try {
      const title = t('Looking for a fix for {0}', fileName(document.uri));
      const result = await showProgress(title, (signal, tell) => this.seek(document, signal, tell), search);
      if (result && !search.signal.aborted) await this.offer(document, before, result);
    } finally {
      this.searches.delete(document);
      this.clearFix(document.uri.toString(), before, 'seeking');
    }
  }

  async apply(): Promise<void> {
    const { offered } = this;
    const solution = offered && (await openIfThere(offered.solutionUri));
    if (solution) await showInPlace(solution, { preview: false });
    await this.withdraw();
    const isApplied =
      offered &&
      solution?.getText() === offered.before &&
      (await vscode.workspace.applyEdit(toWorkspaceEdit(solution, [editBetween(offered.before, offered.after)])));
    if (isApplied) void vscode.commands.executeCommand('ladderlens.checkSolution', solution.uri);
    else warn(t('This fix is no longer on offer.'));
  }

  /** Cancels the search for one solution's fix. Without a URI, it cancels all searches. */
  stop(uri?: string): void {
    for (const [document, search] of this.searches) if (!uri || uri === document.uri.toString()) search.abort();
  }

  private async seek(
    document: vscode.TextDocument,
    signal: AbortSignal,
    tell: (message: string) => void,
  ): Promise<FixResult | undefined> {
    const uri = document.uri.toString();
    if (currentResult(this.states.get(uri))?.report.stopped !== false) {
      const stopCheck = (): void => this.states.stop(uri);
      signal.addEventListener('abort', stopCheck);
      await this.states.check([uri], { origin: 'quiet' });
      signal.removeEventListener('abort', stopCheck);
    }
    const result = currentResult(this.states.get(uri));
    if (!result || result.report.stopped || signal.aborted) return undefined;
    this.states.amend(uri, result.text, () => ({ fix: { kind: 'seeking' } }));
    return this.gateway.runTrusted(
      document,
      'suggestFix',
      { report: result.report },
      { signal, onProgress: (progress) => tell(describeProgress(progress)) },
    );
  }

  private async offer(document: vscode.TextDocument, before: string, result: FixResult): Promise<void> {
    const solutionUri = document.uri.toString();
    const why =
      result.kind === 'none' ? words(result.reason) : t('{0} With this change it passes the check.', result.why);
    if (!currentResult(this.states.get(solutionUri))?.counterexample) return inform(why);
    const fix: Fix = { kind: result.kind === 'none' ? 'none' : 'found', why };
    if (fix.kind === 'found') await this.withdraw();
    this.states.amend(solutionUri, before, ({ report }) => ({
      fix,
      step: 'line',
      report: { ...report, ...result.revised },
    }));
    await this.results.open(document);
    if (result.kind === 'none') return;
    this.offered = { id: crypto.randomUUID(), solutionUri, before, after: result.source };
    const name = fileName(document.uri);
    const uri = vscode.Uri.from({ scheme: SCHEME, path: `/${name}`, query: this.offered.id });
    await vscode.languages.setTextDocumentLanguage(await vscode.workspace.openTextDocument(uri), document.languageId);
    // Give the solution a tab of its own, so that it stays open when the diff is closed.
    const { viewColumn } = await showInPlace(document, { preview: false });
    await vscode.commands.executeCommand('vscode.diff', document.uri, uri, t('{0}: suggested fix', name), {
      viewColumn,
    });
  }

  private async withdraw(): Promise<void> {
    const { offered } = this;
    if (!offered) return;
    this.offered = undefined;
    this.clearFix(offered.solutionUri, offered.before, 'found');
    await vscode.window.tabGroups.close(diffTabs(offered));
  }

  private clearFix(uri: string, text: string, kind: Fix['kind']): void {
    this.states.amend(uri, text, ({ fix }) => (fix?.kind === kind ? { fix: undefined } : {}));
  }

  /** Offers "Suggest a fix" as a quick fix when the cursor is anywhere on the faulty line. */
  private quickFixes(
    { uri }: vscode.TextDocument,
    diagnostics: vscode.Diagnostic[],
    at: vscode.Range,
  ): vscode.CodeAction[] {
    const status = currentStatus(this.states.get(uri.toString()));
    const canFix = status.kind === 'done' && status.report.counterexample && status.check.reading?.canReplay;
    const line = canFix && status.report.places.at(0)?.line;
    if (!line || line - 1 < at.start.line || line - 1 > at.end.line) return [];
    const command = { title: t('Suggest a fix'), command: 'ladderlens.suggestFix', arguments: [uri] };
    return [{ title: command.title, kind: vscode.CodeActionKind.QuickFix, command, diagnostics }];
  }
}
