import * as vscode from 'vscode';
import type { Fault } from '../../formats/types';
import { type BoardStore, followReadings } from './store';
import { faultsOf } from './faults';
import { rangeOf } from '../text';
import { words } from '../words';

export const DIAGNOSTIC_SOURCE = 'Ladder Lens';

export function toDiagnostic(document: vscode.TextDocument, { span, message, severity }: Fault): vscode.Diagnostic {
  const level = severity === 'error' ? vscode.DiagnosticSeverity.Error : vscode.DiagnosticSeverity.Warning;
  const diagnostic = new vscode.Diagnostic(rangeOf(document, span), words(message), level);
  diagnostic.source = DIAGNOSTIC_SOURCE;
  return diagnostic;
}

export function registerDiagnostics(store: BoardStore): vscode.Disposable {
  const collection = vscode.languages.createDiagnosticCollection('ladderlens.boards');
  return vscode.Disposable.from(
    followReadings(store, (document, reading) => {
      const diagnostics = faultsOf(reading).map((fault) => toDiagnostic(document, fault));
      if (diagnostics.length > 0) collection.set(document.uri, diagnostics);
      else if (collection.has(document.uri)) collection.delete(document.uri);
    }),
    collection,
  );
}
