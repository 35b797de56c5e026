import type * as vscode from 'vscode';
import { registerChecking } from './editor/checking';
import { Workshop } from './editor/checking/workshop';
import { registerViewing } from './editor/viewing';

const workshop = new Workshop(async (settings) => (await import('./host')).createHost(settings));

export function activate(context: vscode.ExtensionContext): void {
  registerChecking(context, registerViewing(context, ['run']), workshop);
}

export function deactivate(): Promise<void> {
  return workshop.close();
}
