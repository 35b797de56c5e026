import * as vscode from 'vscode';
import { registerStandIns } from './checking/standIns';
import { inform } from './notices';

/** In the browser there are no processes to run a solution in, and the commands say so. */
export function registerNeedsDesktop(): vscode.Disposable {
  return registerStandIns(() => {
    inform(vscode.l10n.t('Checking a solution needs desktop VS Code. Answers and the grid work here in the browser.'));
  });
}
