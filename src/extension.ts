import type * as vscode from 'vscode';
import { registerChecking } from './editor/checking';
import { Gateway } from './editor/checking/gateway';
import { registerViewing } from './editor/viewing';

const gateway = new Gateway(async () => new (await import('./service')).CheckService());

export function activate(context: vscode.ExtensionContext): void {
  registerChecking(context, registerViewing(context, ['run', 'replay']), gateway);
}

export function deactivate(): Promise<void> {
  return gateway.close();
}
