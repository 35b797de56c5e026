import type * as vscode from 'vscode';
import { type Checking, registerChecking } from './editor/checking';
import { Gateway } from './editor/checking/gateway';
import type { Viewing } from './editor/viewing';

export function activateChecking(context: vscode.ExtensionContext, viewing: Viewing): Checking {
  return registerChecking(context, viewing, new Gateway(async () => new (await import('./service')).CheckService()));
}
