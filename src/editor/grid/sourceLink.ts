// Ties the grid to the solution's text: the line of the present step is highlighted, and a line's link shows it.
import * as vscode from 'vscode';
import type { ReplayView, SourceLine } from '../../protocol';
import { openIfThere, showInPlace } from '../documents';
import { type GridPanel, ownerOf } from './panel';

/** High contrast themes have no fills, so there the line gets a border. */
function lineDecoration(colour: string): vscode.TextEditorDecorationType {
  return vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    backgroundColor: new vscode.ThemeColor(colour),
    border: '1px solid transparent',
    borderColor: new vscode.ThemeColor('contrastActiveBorder'),
  });
}

/** A file may change without an edit being seen: while it is closed, or by a formatter during Save As. */
function hasRecordedLine(document: vscode.TextDocument, replay: ReplayView, line: number): boolean {
  if (document.uri.toString() !== replay.solutionUri || line > document.lineCount) return false;
  return document.lineAt(line - 1).text.includes(replay.sourceLines[line]);
}

export function linkSource(panel: GridPanel): vscode.Disposable {
  const step = lineDecoration('editor.stackFrameHighlightBackground');
  const wrongStep = lineDecoration('diffEditor.removedTextBackground');
  let current: SourceLine | undefined;

  function highlight(): void {
    const replay = panel.view?.replay;
    const shown = panel.isVisible && replay && !replay.isOutdated ? current : undefined;
    for (const editor of vscode.window.visibleTextEditors) {
      const isHere = replay && shown && hasRecordedLine(editor.document, replay, shown.line);
      const ranges = isHere ? [new vscode.Range(shown.line - 1, 0, shown.line - 1, 0)] : [];
      editor.setDecorations(step, shown?.isWrong ? [] : ranges);
      editor.setDecorations(wrongStep, shown?.isWrong ? ranges : []);
    }
  }

  /** Only a click on the line's link takes the cursor there. A step leaves the focus in the grid. */
  async function reveal(line: number, withCursor: boolean): Promise<void> {
    const { view } = panel;
    const uri = view?.replay ? vscode.Uri.parse(view.replay.solutionUri) : view && ownerOf(view);
    const solution = uri && (await openIfThere(uri));
    if (!solution || line > solution.lineCount) return;
    const start = new vscode.Position(line - 1, solution.lineAt(line - 1).firstNonWhitespaceCharacterIndex);
    const range = new vscode.Range(start, start);
    const visible = vscode.window.visibleTextEditors.find(({ document }) => document === solution);
    const editor = withCursor
      ? await showInPlace(solution, { selection: range })
      : (visible ?? (await showInPlace(solution, { preserveFocus: true })));
    editor.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  }

  function markOutdated({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    const { view } = panel;
    if (view?.replay?.solutionUri !== document.uri.toString() || view.replay.isOutdated) return;
    if (contentChanges.length > 0) panel.update({ ...view, replay: { ...view.replay, isOutdated: true } });
  }

  return vscode.Disposable.from(
    step,
    wrongStep,
    vscode.workspace.onDidChangeTextDocument(markOutdated),
    vscode.window.onDidChangeVisibleTextEditors(() => current && highlight()),
    panel.onDidChange(() => current && highlight()),
    panel.onDidReceive((message) => {
      if (message.type === 'showLine') void reveal(message.line, true);
      if (message.type !== 'currentLine') return;
      current = message.current;
      highlight();
      if (current && !panel.view?.replay?.isOutdated) void reveal(current.line, false);
    }),
  );
}
