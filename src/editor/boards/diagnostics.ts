// Underlines the faults of boards, and offers their quick fixes.
import * as vscode from 'vscode';
import { words } from '../../core/message';
import { disagreement } from '../../formats/faults';
import type { Fault } from '../../formats/types';
import { toRange, toWorkspaceEdit } from '../documents';
import { register } from '../registration';
import type { DocumentReading } from './reading';
import type { BoardStore } from './store';

const SOURCE = 'Ladder Lens';

export function createDiagnostic(range: vscode.Range, text: string, isError: boolean): vscode.Diagnostic {
  const severity = isError ? vscode.DiagnosticSeverity.Error : vscode.DiagnosticSeverity.Warning;
  return Object.assign(new vscode.Diagnostic(range, text, severity), { source: SOURCE });
}

/** Registers a provider of quick fixes. `provide` is given only this extension's diagnostics at the cursor. */
export function registerQuickFixes(
  provide: (
    document: vscode.TextDocument,
    diagnostics: vscode.Diagnostic[],
    selection: vscode.Range,
  ) => vscode.ProviderResult<vscode.CodeAction[]>,
): void {
  const provider: vscode.CodeActionProvider = {
    provideCodeActions(document, selection, { diagnostics }) {
      const ours = diagnostics.filter(({ source }) => source === SOURCE);
      return provide(document, ours, selection);
    },
  };
  const providedCodeActionKinds = [vscode.CodeActionKind.QuickFix];
  register(vscode.languages.registerCodeActionsProvider('*', provider, { providedCodeActionKinds }));
}

function faultsToShow({ boards, playable, faults, named }: DocumentReading): Fault[] {
  return [
    // Show file-wide faults, such as "too large", only if the file mentions Snakes and Ladders or has a board.
    ...(named || boards.length > 0 ? faults : []),
    ...boards.flatMap((found) => found.faults),
    ...playable.flatMap(({ found, moves }) => disagreement(found, moves) ?? []),
  ];
}

export function registerDiagnostics(store: BoardStore): void {
  const collection = vscode.languages.createDiagnosticCollection('ladderlens.boards');
  register(collection);
  store.follow((document, reading) => {
    const diagnostics = faultsToShow(reading).map(({ span, message, severity }) =>
      createDiagnostic(toRange(document, span), words(message), severity === 'error'),
    );
    if (diagnostics.length > 0) collection.set(document.uri, diagnostics);
    else if (collection.has(document.uri)) collection.delete(document.uri);
  });
  registerQuickFixes(async (document, atCursor) => {
    // Return early, since VS Code asks for quick fixes on every cursor move, in every file.
    if (atCursor.length === 0) return [];
    return faultsToShow(await store.read(document)).flatMap(({ span, fix }) => {
      const diagnostics = atCursor.filter(({ range }) => range.isEqual(toRange(document, span)));
      if (!fix || diagnostics.length === 0) return [];
      const edit = toWorkspaceEdit(document, fix.edits);
      return { title: words(fix.title), kind: vscode.CodeActionKind.QuickFix, diagnostics, edit };
    });
  });
}
