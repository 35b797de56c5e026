import * as vscode from 'vscode';
import type { BoardStore } from './store';
import { DIAGNOSTIC_SOURCE, toDiagnostic } from './diagnostics';
import { faultsOf } from './faults';
import { workspaceEdit } from '../text';
import { words } from '../words';

export function registerQuickFixes(store: BoardStore): vscode.Disposable {
  const provider: vscode.CodeActionProvider = {
    async provideCodeActions(document, _range, context) {
      // VS Code asks on every move of the cursor, in every file.
      const underlined = context.diagnostics.filter(({ source }) => source === DIAGNOSTIC_SOURCE);
      if (underlined.length === 0) return [];
      return faultsOf(await store.read(document)).flatMap((fault) => {
        if (!fault.fix) return [];
        const diagnostic = toDiagnostic(document, fault);
        if (!underlined.some(({ range }) => range.isEqual(diagnostic.range))) return [];
        const action = new vscode.CodeAction(words(fault.fix.title), vscode.CodeActionKind.QuickFix);
        action.diagnostics = [diagnostic];
        action.edit = workspaceEdit(document, fault.fix.edits);
        return [action];
      });
    },
  };
  return vscode.languages.registerCodeActionsProvider('*', provider, {
    providedCodeActionKinds: [vscode.CodeActionKind.QuickFix],
  });
}
