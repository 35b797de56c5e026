import * as vscode from 'vscode';
import type { BuildFailure } from '../../../judge/host';
import { DIAGNOSTIC_SOURCE } from '../../boards/diagnostics';
import { positionOfPlace } from '../testing/results';

/** Underlines a compiler's errors, and lists them under Problems, until the text changes. */
export class CompileErrors implements vscode.Disposable {
  private readonly collection = vscode.languages.createDiagnosticCollection('ladderlens.compiler');
  private readonly subscriptions = vscode.Disposable.from(
    this.collection,
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (contentChanges.length > 0) this.clear(document);
    }),
    vscode.workspace.onDidCloseTextDocument((document) => this.clear(document)),
  );

  /** Replaces the document's errors with those of its latest build. */
  show(document: vscode.TextDocument, failure: BuildFailure | undefined): void {
    if (failure?.kind !== 'compile-error') return this.clear(document);
    const diagnostics = failure.errors.map((error) => {
      const position = document.validatePosition(positionOfPlace(error));
      const range = document.getWordRangeAtPosition(position) ?? new vscode.Range(position, position);
      return Object.assign(new vscode.Diagnostic(range, error.text), { source: DIAGNOSTIC_SOURCE });
    });
    this.collection.set(document.uri, diagnostics);
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private clear({ uri }: vscode.TextDocument): void {
    if (this.collection.has(uri)) this.collection.delete(uri);
  }
}
