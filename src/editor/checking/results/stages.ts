import * as vscode from 'vscode';
import { stagesText } from '../../../judge/report/stagesText';
import { isSameUri } from '../../documents';
import { words } from '../../words';
import type { Checks } from '../checks';
import type { Solutions } from '../solutions';

/** Writes how far unfinished work has come at the end of the solution's first line, where a lens has no room. */
export function registerStages(checks: Checks, solutions: Solutions): vscode.Disposable {
  let style: vscode.TextEditorDecorationType | undefined;
  async function draw(editor: vscode.TextEditor): Promise<void> {
    const { document } = editor;
    const entryPoint = checks.current(document)?.report && (await solutions.entryPoint(document));
    const report = checks.current(document)?.report;
    const contentText = report && stagesText(report, words);
    if (!entryPoint || !contentText) return style && editor.setDecorations(style, []);
    const after = { color: new vscode.ThemeColor('editorCodeLens.foreground'), margin: '0 0 0 2em' };
    style ??= vscode.window.createTextEditorDecorationType({ after });
    editor.setDecorations(style, [{ range: entryPoint, renderOptions: { after: { contentText } } }]);
  }
  const drawAll = (uri?: vscode.Uri): void => {
    for (const editor of vscode.window.visibleTextEditors) {
      if (!uri || isSameUri(editor.document.uri, uri)) void draw(editor);
    }
  };
  return vscode.Disposable.from(
    { dispose: () => style?.dispose() },
    checks.onDidChange(({ uri, report, progress }) => (report || progress.stage === 'building') && drawAll(uri)),
    solutions.onDidChange(({ uri }) => drawAll(uri)),
    vscode.window.onDidChangeVisibleTextEditors(() => drawAll()),
    vscode.workspace.onDidChangeTextDocument(({ document }) => style && drawAll(document.uri)),
  );
}
