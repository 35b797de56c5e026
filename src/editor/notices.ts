// What the editor tells the user outside the lenses and the grid.
import * as vscode from 'vscode';
import { literally } from './words';

const ANNOUNCEMENT_MS = 8000;
/** About what one line of a notification holds. In UTF-8 a wide letter, such as a Korean one, counts for more. */
const ONE_LINE_BYTES = 50;

/** VS Code cuts a notification to one line, unless it has a button. */
function buttonsFor(text: string): string[] {
  return new TextEncoder().encode(text).length > ONE_LINE_BYTES ? [vscode.l10n.t('OK')] : [];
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

/** Good news goes to the status bar, where it needs no dismissing. */
export function announce(text: string): void {
  vscode.window.setStatusBarMessage(literally(text), ANNOUNCEMENT_MS);
}
