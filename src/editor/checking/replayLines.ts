// While the grid steps through a solution's search, this highlights the line of each step in the solution's text.
import * as vscode from 'vscode';
import type { ReplayView, SourceLine } from '../../protocol';
import { openIfThere, showInPlace, visibleEditor } from '../documents';
import { type GridPanel, ownerUri } from '../grid/panel';
import { register } from '../registration';

/** Highlights a whole line. High contrast themes have no background colours, so there the line gets a border. */
function lineDecoration(colour: string): vscode.TextEditorDecorationType {
  return vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    backgroundColor: new vscode.ThemeColor(colour),
    border: '1px solid transparent',
    borderColor: new vscode.ThemeColor('contrastActiveBorder'),
  });
}

/**
 * Whether this line of the document still has the code that the replay recorded. `replay.isOutdated` alone would miss a
 * change that was made while the file was closed.
 */
function hasRecordedLine(document: vscode.TextDocument, replay: ReplayView, line: number): boolean {
  if (document.uri.toString() !== replay.solutionUri || line > document.lineCount) return false;
  return document.lineAt(line - 1).text.includes(replay.sourceLines[line]);
}

/** Scrolls to a line of the solution. `withCursor` also moves the cursor and the focus there from the grid. */
async function revealLine({ view }: GridPanel, line: number, withCursor: boolean): Promise<void> {
  const uri = view && (view.replay?.solutionUri ?? ownerUri(view));
  const solution = uri && (await openIfThere(uri));
  if (!solution || line > solution.lineCount) return;
  const start = new vscode.Position(line - 1, solution.lineAt(line - 1).firstNonWhitespaceCharacterIndex);
  const range = new vscode.Range(start, start);
  const editor = withCursor
    ? await showInPlace(solution, { selection: range })
    : (visibleEditor(uri) ?? (await showInPlace(solution, { preserveFocus: true })));
  editor.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
}

export function registerReplayLines(panel: GridPanel): void {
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

  function markOutdated({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    const { view } = panel;
    if (view?.replay?.solutionUri !== document.uri.toString() || view.replay.isOutdated) return;
    if (contentChanges.length > 0) panel.update({ ...view, replay: { ...view.replay, isOutdated: true } });
  }

  register(
    step,
    wrongStep,
    vscode.workspace.onDidChangeTextDocument(markOutdated),
    vscode.window.onDidChangeVisibleTextEditors(() => current && highlight()),
  );
  panel.onDidChange(() => current && highlight());
  panel.on('showLine', ({ line }) => revealLine(panel, line, true));
  panel.on('currentLine', (message) => {
    current = message.current;
    highlight();
    if (current && !panel.view?.replay?.isOutdated) void revealLine(panel, current.line, false);
  });
}
