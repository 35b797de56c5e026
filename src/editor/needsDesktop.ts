import * as vscode from 'vscode';
import { inform } from './notices';

const CHECKING_COMMANDS = [
  'checkSolution',
  'stressTest',
  'stopChecking',
  'showResult',
  'forgetSolution',
  'newSolution',
  'keepChecking',
  'stopKeepChecking',
  'chooseProblem',
  'suggestFix',
  'applyFix',
  'runOnBoard',
  'debugCase',
];

/** In the browser there are no processes to run a solution in, and the commands say so. */
export function registerNeedsDesktop(): vscode.Disposable {
  const explain = (): void => {
    inform(vscode.l10n.t('Checking a solution needs desktop VS Code. Answers and the grid work here in the browser.'));
  };
  return vscode.Disposable.from(
    ...CHECKING_COMMANDS.map((name) => vscode.commands.registerCommand(`ladderlens.${name}`, explain)),
  );
}
