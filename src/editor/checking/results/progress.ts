import * as vscode from 'vscode';
import { fileName } from '../../documents';
import { literally } from '../../words';
import type { Check, Checks } from '../checks';
import { describeProgress } from './reportText';

const REPORT_INTERVAL_MS = 200;

function show(checks: Checks, check: Check): void {
  // A stress test has no end of its own, so it gets a notification with a Cancel button.
  const location = check.stress ? vscode.ProgressLocation.Notification : vscode.ProgressLocation.Window;
  const title = literally(fileName(check.uri));
  void vscode.window.withProgress({ location, title, cancellable: true }, async (progress, token) => {
    token.onCancellationRequested(() => checks.stop(check.uri));
    while (checks.latest(check.uri) === check && !check.report) {
      progress.report({ message: describeProgress(check.progress) });
      await new Promise((resolve) => setTimeout(resolve, REPORT_INTERVAL_MS));
    }
  });
}

/** Progress for those who have turned lenses off, or have scrolled away from them. */
export function registerProgress(checks: Checks): vscode.Disposable {
  const shown = new WeakSet<Check>();
  return checks.onDidChange((check) => {
    if (shown.has(check) || check.automatic || check.report) return;
    shown.add(check);
    show(checks, check);
  });
}
