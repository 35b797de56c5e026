import * as vscode from 'vscode';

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

/** Answers every command of checking where, or while, its features are not loaded. */
export function registerStandIns(answer: (command: string, args: unknown[]) => unknown): vscode.Disposable {
  return vscode.Disposable.from(
    ...CHECKING_COMMANDS.map((name) => `ladderlens.${name}`).map((command) =>
      vscode.commands.registerCommand(command, (...args: unknown[]) => answer(command, args)),
    ),
  );
}
