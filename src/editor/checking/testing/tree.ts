import * as vscode from 'vscode';
import { fileName, openIfThere } from '../../documents';
import { type Moves, movedUri } from '../../moves';
import { literally } from '../../words';
import type { CheckOptions, Checks } from '../checks';
import { recordReport } from './results';

/** Within the workspace the path, since a study group's files often share one name. */
function labelOf(uri: vscode.Uri): string {
  return literally(vscode.workspace.getWorkspaceFolder(uri) ? vscode.workspace.asRelativePath(uri) : fileName(uri));
}

/** The Testing view: an item for each solution, and under it one for each family of boards. */
export class TestTree implements vscode.Disposable {
  private readonly controller = vscode.tests.createTestController('ladderlens', 'Ladder Lens');
  private readonly checkProfile = this.addProfile(vscode.l10n.t('Check solution'), false);
  private readonly stressProfile = this.addProfile(vscode.l10n.t('Stress test'), true);
  /** The solutions that a run of this view is checking. That run records their results itself. */
  private readonly running = new Set<vscode.TestItem>();
  private readonly subscriptions: vscode.Disposable;

  /** `discover` is called when the view is opened or refreshed. */
  constructor(
    private readonly checks: Checks,
    moves: Moves,
    discover: (onFound: (uri: vscode.Uri, entryPoint: vscode.Range) => void) => Promise<void>,
  ) {
    const refresh = (): Promise<void> =>
      discover((uri, entryPoint) => this.controller.items.get(uri.toString()) ?? this.add(uri, entryPoint));
    this.controller.resolveHandler = (item) => (item ? undefined : refresh());
    this.controller.refreshHandler = refresh;
    const deletions = vscode.workspace.createFileSystemWatcher('**', true, true, false);
    this.subscriptions = vscode.Disposable.from(
      this.controller,
      deletions,
      deletions.onDidDelete((gone) => this.itemsWithin(gone).forEach(({ id }) => this.controller.items.delete(id))),
      moves.onDidMovePath((move) => {
        for (const { id, uri, range } of this.itemsWithin(move.from)) {
          const target = uri && movedUri(uri, move);
          if (!move.isCopy) this.controller.items.delete(id);
          if (target) this.showKnownResult(this.add(target, range));
        }
      }),
      checks.onDidChange(({ uri, automatic, report }) => {
        const item = automatic && report && !report.stopped && this.controller.items.get(uri.toString());
        if (item && !this.running.has(item)) this.showKnownResult(item);
      }),
      checks.onDidDiscard(({ uri }) => this.markOutdated(uri)),
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (contentChanges.length > 0) this.markOutdated(document.uri);
      }),
    );
  }

  add(uri: vscode.Uri, entryPoint?: vscode.Range): vscode.TestItem {
    const item =
      this.controller.items.get(uri.toString()) ?? this.controller.createTestItem(uri.toString(), labelOf(uri), uri);
    item.range = entryPoint ?? item.range;
    this.controller.items.add(item);
    return item;
  }

  remove(uri: vscode.Uri): void {
    this.controller.items.delete(uri.toString());
  }

  /** A check asked for outside the Testing view. It shows there too, without pulling the view forward. */
  async check(solution: vscode.TestItem, stress: boolean): Promise<void> {
    const profile = stress ? this.stressProfile : this.checkProfile;
    const request = new vscode.TestRunRequest([solution], undefined, profile, false, true);
    await this.run(request, [solution], { stress, automatic: false });
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  /** The item of a file, or those of a folder. */
  private itemsWithin(place: vscode.Uri): vscode.TestItem[] {
    const items = [...this.controller.items].map(([, item]) => item);
    return items.filter(({ uri }) => uri && movedUri(uri, { from: place, to: place, isCopy: false }));
  }

  private markOutdated(uri: vscode.Uri): void {
    const item = this.controller.items.get(uri.toString());
    if (item) this.controller.invalidateTestResults(item);
  }

  private showKnownResult(solution: vscode.TestItem): void {
    const report = solution.uri && this.checks.latest(solution.uri)?.report;
    if (!report) return;
    const request = new vscode.TestRunRequest([solution], undefined, this.checkProfile, true, true);
    const run = this.controller.createTestRun(request, undefined, false);
    recordReport(this.controller, run, solution, report);
    run.end();
  }

  private addProfile(label: string, stress: boolean): vscode.TestRunProfile {
    const handler = async (request: vscode.TestRunRequest, token: vscode.CancellationToken): Promise<void> => {
      if (request.continuous) this.runOnSave(request, token);
      else {
        const solutions = this.solutionsIn(request);
        // Of many results, none should take over the grid.
        await this.run(request, solutions, { stress, automatic: solutions.length > 1 });
      }
    };
    return this.controller.createRunProfile(label, vscode.TestRunProfileKind.Run, handler, !stress, undefined, !stress);
  }

  /** A family cannot run alone, since naming a mistake draws on them all. */
  private solutionsIn({ include, exclude = [] }: vscode.TestRunRequest): vscode.TestItem[] {
    const items = include?.map((item) => item.parent ?? item) ?? [...this.controller.items].map(([, item]) => item);
    return [...new Set(items)].filter((item) => !exclude.includes(item));
  }

  private runOnSave(request: vscode.TestRunRequest, token: vscode.CancellationToken): void {
    const subscription = vscode.workspace.onDidSaveTextDocument(({ uri }) => {
      const watched = this.solutionsIn(request).some(({ id }) => id === uri.toString());
      const solution = watched && this.controller.items.get(uri.toString());
      if (!solution) return;
      const rerun = new vscode.TestRunRequest([solution], undefined, request.profile, true, true);
      void this.run(rerun, [solution], { stress: false, automatic: true });
    });
    token.onCancellationRequested(() => void subscription.dispose());
  }

  private async run(
    request: vscode.TestRunRequest,
    solutions: readonly vscode.TestItem[],
    options: CheckOptions,
  ): Promise<void> {
    const run = this.controller.createTestRun(request, undefined, false);
    try {
      for (const solution of solutions) run.enqueued(solution);
      for (const solution of solutions) {
        const document = solution.uri && !run.token.isCancellationRequested && (await openIfThere(solution.uri));
        if (!document) continue;
        run.started(solution);
        this.running.add(solution);
        const report = await this.checks.run(document, options, run.token).finally(() => this.running.delete(solution));
        if (report) recordReport(this.controller, run, solution, report);
        else run.skipped(solution);
      }
    } finally {
      run.end();
    }
  }
}
