// Opens a check's result: a failing board in the grid, "cannot run" in a notification, the rest in the Output panel.
import * as vscode from 'vscode';
import { t, words } from '../../core/message';
import type { BuildFailure } from '../../judge/host';
import type { Report } from '../../judge/report/types';
import { openedDocument, showInPlace, toPosition, visibleEditor } from '../documents';
import { fileName } from '../files';
import type { GridPanel } from '../grid/panel';
import { showError, warn } from '../notices';
import { register } from '../registration';
import { type SolutionState, currentResult, currentStatus, solutionName } from './state/solution';
import type { SolutionStates } from './state/states';
import { solutionGrid } from './views/grid';
import { describeBuildFailure, familiesText, reportText } from './views/reportText';

/** If a check finished between `before` and `state`, returns its report. */
function newReport(state: SolutionState, before: SolutionState): Report | undefined {
  return before.running && !state.running && state.results !== before.results ? state.results.at(0)?.report : undefined;
}

/** Whether a check that the user started has found a failing board or a build failure to show. */
function hasNews(state: SolutionState, before: SolutionState): boolean {
  if (before.running?.origin !== 'user') return false;
  // In the `retried` stage the check has only rerun old boards. A failure there is not confirmed, so do not show it.
  if (state.running) return state.running.counterexample !== undefined && state.running.progress.stage !== 'retried';
  const report = newReport(state, before);
  return (report?.counterexample ?? report?.buildFailure) !== undefined;
}

export class Results {
  /** The URIs of solutions whose latest result was already shown, so that a grid the user closes is not reopened. */
  private readonly opened = new Set<string>();
  private visible = vscode.window.visibleTextEditors.map(({ document }) => document);
  private channel?: vscode.OutputChannel;

  constructor(
    private readonly states: SolutionStates,
    private readonly panel: GridPanel,
  ) {
    states.onDidChange((state, before) => this.follow(state, before));
    panel.onDidRestore(() => this.redrawGrid());
    register(
      vscode.window.onDidChangeVisibleTextEditors((editors) => this.onVisible(editors.map(({ document }) => document))),
      { dispose: () => this.channel?.dispose() },
    );
  }

  /** Shows a solution's result, with its code beside it. */
  async open(document: vscode.TextDocument): Promise<void> {
    if (!visibleEditor(document.uri)) await showInPlace(document);
    const state = this.states.get(document.uri.toString());
    const status = currentStatus(state);
    const view = solutionGrid(state) && solutionGrid(state, this.shownUri === state.uri ? this.panel.view : undefined);
    this.opened.add(state.uri);
    if (view) return this.panel.open(view);
    if (status.kind !== 'done') return warn(t('This file has no result yet. Check the solution first.'));
    const { report } = status;
    if (report.buildFailure) await this.showBuildFailure(document, report.buildFailure, report.notes.map(words));
    else this.showText(document, `${reportText(report)}\n\n${familiesText(report)}`.trimEnd());
  }

  showText({ uri }: vscode.TextDocument, text: string): void {
    this.output.replace(`${fileName(uri)}\n\n${text}\n`);
    this.output.show(true);
  }

  async showBuildFailure(document: vscode.TextDocument, failure: BuildFailure, notes: string[] = []): Promise<void> {
    if (failure.kind === 'cannot-run') return showError([describeBuildFailure(failure), ...notes].join(' '));
    this.showText(document, [...notes, failure.output].join('\n\n'));
    const [position] = failure.errors.map(toPosition);
    if (position) await showInPlace(document, { selection: new vscode.Range(position, position) });
  }

  /** The channel is created on first use, so that it is not listed in windows that never check a solution. */
  private get output(): vscode.OutputChannel {
    return (this.channel ??= vscode.window.createOutputChannel('Ladder Lens'));
  }

  /** The solution whose failing board the grid shows. */
  private get shownUri(): string | undefined {
    const source = this.panel.view?.source;
    return source?.kind === 'detached' ? source.solutionUri : undefined;
  }

  private redrawGrid(): void {
    const { shownUri, panel } = this;
    const view = shownUri && solutionGrid(this.states.get(shownUri), panel.view);
    if (view && JSON.stringify(view) !== JSON.stringify(panel.view)) panel.update(view);
  }

  /**
   * Shows a solution's failing board when its file comes into view, in two cases:
   * - The failure was never shown, as after Run All.
   * - The grid is showing the board of another solution, whose file is now off screen.
   * This is also how a click on a row of the Testing view shows the board: the click opens the file, but has no event.
   */
  private onVisible(documents: vscode.TextDocument[]): void {
    const appeared = documents.find((document) => !this.visible.includes(document));
    this.visible = documents;
    if (!appeared) return;
    const [uri, { shownUri }] = [appeared.uri.toString(), this];
    const result = currentResult(this.states.get(uri));
    if (!result?.counterexample || uri === shownUri) return;
    const isUnseen = result.origin === 'quiet' && !this.opened.has(uri);
    if (isUnseen || (shownUri && this.panel.isVisible && !visibleEditor(shownUri))) void this.open(appeared);
  }

  private follow(state: SolutionState, before: SolutionState): void {
    if (state.uri === this.shownUri) this.redrawGrid();
    // Clear the output of an earlier check, which would be mistaken for this check's.
    if (state.requests > before.requests) this.channel?.clear();
    if (before.queued && !state.queued) this.opened.delete(state.uri);
    for (const trace of newReport(state, before)?.internalErrors ?? [])
      this.output.appendLine(`${solutionName(state)}: internal error: ${trace}`);
    if (!hasNews(state, before) || this.opened.has(state.uri)) return;
    this.opened.add(state.uri);
    const [view, document] = [solutionGrid(state), openedDocument(state.uri)];
    if (view) this.panel.open(view);
    else if (document) void this.open(document);
  }
}
