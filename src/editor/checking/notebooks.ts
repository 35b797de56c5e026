// A solution may be a notebook's cell.
import * as vscode from 'vscode';

function cellOf(document: vscode.TextDocument): vscode.NotebookCell | undefined {
  const cells = vscode.workspace.notebookDocuments.flatMap((notebook) => notebook.getCells());
  return cells.find((cell) => cell.document === document);
}

/** The file that holds the document, and beside which its cases lie. */
export function fileOf(document: vscode.TextDocument): vscode.Uri {
  return cellOf(document)?.notebook.uri ?? document.uri;
}

/** The texts of the cells above, in the same language. Undefined for a document that is no cell. */
export function earlierCellsOf(document: vscode.TextDocument): string[] | undefined {
  const cell = cellOf(document);
  const above = cell?.notebook.getCells(new vscode.NotebookRange(0, cell.index)).map((each) => each.document);
  return above?.filter(({ languageId }) => languageId === document.languageId).map((each) => each.getText());
}
