// Notifications, progress notices and status bar messages.
import * as vscode from 'vscode';
import { t } from '../core/message';

const ANNOUNCEMENT_MS = 8000;
/** Roughly how much fits on one line of a notification. Counting bytes makes wide Korean letters count for more. */
const ONE_LINE_BYTES = 50;

/**
 * Makes VS Code show a text as it is. Otherwise lenses and pickers would draw `$(name)` as an icon, and notifications
 * would turn `[a](b)` into a link. An invisible space before the `(` prevents both.
 */
export function literally(text: string): string {
  return text.replace(/([$\]])\(/g, '$1\u200b(');
}

/** An OK button for a long text, since VS Code cuts a notification without a button to one line. */
function buttonsFor(text: string): string[] {
  return new TextEncoder().encode(text).length > ONE_LINE_BYTES ? [t('OK')] : [];
}

export function inform(text: string): void {
  void vscode.window.showInformationMessage(literally(text), ...buttonsFor(text));
}

export function warn(text: string): void {
  void vscode.window.showWarningMessage(literally(text), ...buttonsFor(text));
}

export function showError(text: string): void {
  void vscode.window.showErrorMessage(literally(text), ...buttonsFor(text));
}

/** Good news goes to the status bar, where the user does not have to dismiss it. */
export function announce(text: string): void {
  vscode.window.setStatusBarMessage(literally(text), ANNOUNCEMENT_MS);
}

/** Shows a notification while `work` runs. Its Cancel button aborts `controller`. */
export function showProgress<T>(
  title: string,
  work: (signal: AbortSignal, report: (message: string) => void) => Promise<T>,
  controller = new AbortController(),
): Thenable<T> {
  const options = { location: vscode.ProgressLocation.Notification, title: literally(title), cancellable: true };
  return vscode.window.withProgress(options, (progress, button) => {
    button.onCancellationRequested(() => controller.abort());
    return work(controller.signal, (message) => progress.report({ message }));
  });
}
