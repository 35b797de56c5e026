import * as vscode from 'vscode';
import { fileName } from '../../documents';
import { literally } from '../../words';
import type { CheckOptions, Checks } from '../checks';
import { recordReport } from './results';

/** The Testing view: an item for each open solution, and under it one for each family of boards. */
export class TestTree implements vscode.Disposable {
  private readonly controller = vscode.tests.createTestController('ladderlens', 'Ladder Lens');
  private readonly documents = new WeakMap<vscode.TestItem, vscode.TextDocument>();
  private readonly checkProfile = this.addProfile(vscode.l10n.t('Check solution'), false);
  private readonly stressProfile = this.addProfile(vscode.l10n.t('Stress test'), true);

  constructor(private readonly checks: Checks) {}

  add(document: vscode.TextDocument, entryPoint?: vscode.Range): vscode.TestItem {
    const { uri } = document;
    const item =
      this.controller.items.get(uri.toString()) ??
      this.controller.createTestItem(uri.toString(), literally(fileName(uri)), uri);
    item.range = entryPoint ?? item.range;
    this.documents.set(item, document);
    this.controller.items.add(item);
    return item;
  }

  remove({ uri }: vscode.TextDocument): void {
    this.controller.items.delete(uri.toString());
  }

  /** A check asked for outside the Testing view. It shows there too, without pulling the view forward. */
  async check(solution: vscode.TestItem, stress: boolean): Promise<void> {
    const profile = stress ? this.stressProfile : this.checkProfile;
    const request = new vscode.TestRunRequest([solution], undefined, profile, false, true);
    await this.run(request, [solution], { stress, automatic: false });
  }

  dispose(): void {
    this.controller.dispose();
  }

  private addProfile(label: string, stress: boolean): vscode.TestRunProfile {
    const handler = async (request: vscode.TestRunRequest, token: vscode.CancellationToken): Promise<void> => {
      if (request.continuous) this.runOnSave(request, token);
      else await this.run(request, this.solutionsIn(request), { stress, automatic: false });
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
        const document = this.documents.get(solution);
        if (!document || run.token.isCancellationRequested) continue;
        run.started(solution);
        const report = await this.checks.run(document, options, run.token);
        if (report) recordReport(this.controller, run, solution, report);
        else run.skipped(solution);
      }
    } finally {
      run.end();
    }
  }
}
