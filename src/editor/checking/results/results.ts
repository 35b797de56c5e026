import * as vscode from 'vscode';
import { fileName } from '../../documents';
import type { GridPanel } from '../../grid/panel';
import { announce, warn, words } from '../../words';
import type { Check } from '../checks';
import type { CompileErrors } from './compileErrors';
import { failureView } from './failureView';
import type { Output } from './output';
import { reportText } from './reportText';
import type { TestCase } from '../cases/testCase';

/** Brings a check's outcome to the user: a failure in the grid, anything else in words. */
export class Results {
  /** A failure opens the grid once. If the user then closes it, smaller boards do not bring it back. */
  private readonly opened = new WeakSet<Check>();

  constructor(
    private readonly panel: GridPanel,
    private readonly output: Output,
    private readonly compileErrors: CompileErrors,
  ) {}

  /** Called on each change of a check. */
  follow(check: Check): void {
    const { document, counterexample, report, automatic } = check;
    // An earlier result would read as this check's.
    if (!report && check.progress.stage === 'building') this.output.clear();
    if (report && check.version === document.version) this.compileErrors.show(document, report.buildFailure);
    if (counterexample) {
      if (!automatic && !this.opened.has(check)) this.open(check);
      else if (this.showsFailureOf(document)) this.panel.update(failureView(check, counterexample));
    } else if (report?.verdict === 'passed') {
      announce(`${fileName(document.uri)}: ${words(report.summary)}`);
      this.retireFailure(document, vscode.l10n.t('The solution passes its check now'));
    } else if (report && !report.stopped && !automatic) {
      this.open(check);
    }
  }

  /** Shows the result because the user asked for it. */
  open(check: Check | undefined): void {
    if (check?.counterexample) {
      this.opened.add(check);
      this.panel.open(failureView(check, check.counterexample), { preserveFocus: true });
    } else if (check?.report?.buildFailure) {
      void this.output.showBuildFailure(check.document, check.report.buildFailure, check.report.notes.map(words));
    } else if (check?.report) {
      this.output.show(check.document, reportText(check.report));
    } else {
      warn(vscode.l10n.t('This file has no result yet. Check the solution first.'));
    }
  }

  /** Called when a run on one board gave the right answer. */
  passedOn({ solution, board }: TestCase): void {
    if (board !== this.panel.view?.board) return;
    this.retireFailure(solution, vscode.l10n.t('The solution is right on this board now'));
  }

  private showsFailureOf(document: vscode.TextDocument): boolean {
    const source = this.panel.view?.source;
    return source?.kind === 'detached' && source.solutionUri === document.uri.toString();
  }

  /** The board stays, to be saved or studied, but no longer accuses a program that has been mended. */
  private retireFailure(document: vscode.TextDocument, subtitle: string): void {
    const { view } = this.panel;
    if (!view || !this.showsFailureOf(document)) return;
    this.panel.update({ ...view, failure: undefined, subtitle });
  }
}
