import * as vscode from 'vscode';
import type { BuildFailure } from '../../../judge/host';
import type { Place, Report, Trial } from '../../../judge/report/types';
import { DIAGNOSTIC_SOURCE } from '../../boards/diagnostics';
import { positionOfPlace } from '../../text';
import { words } from '../../words';
import { causeOfCrash } from './reportText';

function mark(range: vscode.Range, text: string, severity: vscode.DiagnosticSeverity): vscode.Diagnostic {
  return Object.assign(new vscode.Diagnostic(range, text, severity), { source: DIAGNOSTIC_SOURCE });
}

/** The code on a line, without its indentation. */
function rangeOfLine(document: vscode.TextDocument, line: number): vscode.Range {
  const { range, firstNonWhitespaceCharacterIndex } = document.lineAt(Math.min(line, document.lineCount) - 1);
  return range.with(range.start.translate(0, firstNonWhitespaceCharacterIndex));
}

function compileErrors(document: vscode.TextDocument, failure: BuildFailure | undefined): vscode.Diagnostic[] {
  return (failure?.kind === 'compile-error' ? failure.errors : []).map((error) => {
    const position = document.validatePosition(positionOfPlace(error));
    const range = document.getWordRangeAtPosition(position) ?? new vscode.Range(position, position);
    return mark(range, error.text, vscode.DiagnosticSeverity.Error);
  });
}

/** The first place carries the sentence, with a crash's error, and the others are its related lines. */
function wrongStep(
  document: vscode.TextDocument,
  [first, ...others]: readonly Place[],
  failure: Trial,
): vscode.Diagnostic {
  const text = `${words(first.text)}\n${causeOfCrash(failure) ?? ''}`.trim();
  const diagnostic = mark(rangeOfLine(document, first.line), text, vscode.DiagnosticSeverity.Error);
  diagnostic.relatedInformation = others.map(({ line, text }) => ({
    location: new vscode.Location(document.uri, rangeOfLine(document, line)),
    message: words(text),
  }));
  return diagnostic;
}

/** Underlines what a check found in the source, and lists it under Problems, until the text changes. */
export class Marks implements vscode.Disposable {
  private readonly collection = vscode.languages.createDiagnosticCollection('ladderlens.solutions');
  private readonly subscriptions = vscode.Disposable.from(
    this.collection,
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (contentChanges.length > 0) this.clear(document);
    }),
    vscode.workspace.onDidCloseTextDocument((document) => this.clear(document)),
  );

  show(document: vscode.TextDocument, { buildFailure, counterexample, places, warnings }: Report): void {
    const isPointedAt = counterexample !== undefined && places.length > 0;
    const others = warnings.filter(({ line }) => !isPointedAt || line !== places[0].line);
    this.collection.set(document.uri, [
      ...compileErrors(document, buildFailure),
      ...(isPointedAt ? [wrongStep(document, places, counterexample)] : []),
      ...others.map(({ line, text }) =>
        mark(rangeOfLine(document, line), words(text), vscode.DiagnosticSeverity.Warning),
      ),
    ]);
  }

  showBuildFailure(document: vscode.TextDocument, failure: BuildFailure): void {
    this.collection.set(document.uri, compileErrors(document, failure));
  }

  clear({ uri }: vscode.TextDocument): void {
    if (this.collection.has(uri)) this.collection.delete(uri);
  }

  dispose(): void {
    this.subscriptions.dispose();
  }
}
