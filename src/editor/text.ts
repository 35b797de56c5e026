// Between the inner folders' offsets and lines, and the editor's documents.
import * as vscode from 'vscode';
import type { Span, TextEdit } from '../formats/types';
import type { SourcePlace } from '../judge/host';

export function rangeOf(document: vscode.TextDocument, { offset, length }: Span): vscode.Range {
  return new vscode.Range(document.positionAt(offset), document.positionAt(offset + length));
}

export function positionOfPlace({ line, column }: SourcePlace): vscode.Position {
  return new vscode.Position(Math.max(line - 1, 0), Math.max(column - 1, 0));
}

/** A cursor just after the span's last character touches it too. */
export function touches({ offset, length }: Span, cursor: number): boolean {
  return cursor >= offset && cursor <= offset + length;
}

export function workspaceEdit(document: vscode.TextDocument, edits: readonly TextEdit[]): vscode.WorkspaceEdit {
  const result = new vscode.WorkspaceEdit();
  for (const edit of edits) result.replace(document.uri, rangeOf(document, edit), edit.content);
  return result;
}
