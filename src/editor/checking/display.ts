// Shows each solution's state in VS Code: lenses, underlines, a note at a line's end and a status bar item.
import * as vscode from 'vscode';
import { createDiagnostic } from '../boards/diagnostics';
import type { BoardStore } from '../boards/store';
import { isInTab, openedDocument, textsInTab, toPosition, visibleEditor } from '../documents';
import { literally } from '../notices';
import { register, setContext } from '../registration';
import type { Solutions } from './solutions';
import type { SolutionStates } from './state/states';
import { type Mark, solutionMarks, stageNote } from './views/marks';
import { solutionLenses, statusBarItem } from './views/status';

/** The shortest gap between two updates of the progress in a lens. VS Code redraws a lens only when updates pause. */
const PROGRESS_INTERVAL_MS = 800;
/** A source line of at most this length leaves room after it for the note "stage 2 of 5: …" in a half-width editor. */
const SHORT_LINE = 18;

export function registerSolutionLenses(states: SolutionStates, solutions: Solutions, store: BoardStore): void {
  const changed = new vscode.EventEmitter<void>();
  let refreshedAt = 0;
  store.onDidInvalidate(() => changed.fire());
  solutions.onDidChange(() => changed.fire());
  states.onDidChange(({ running }, before) => {
    const isRoutine = running && before.running && !['building', 'retried'].includes(running.progress.stage);
    if (isRoutine && Date.now() - refreshedAt < PROGRESS_INTERVAL_MS) return;
    refreshedAt = Date.now();
    changed.fire();
  });
  async function provideCodeLenses(document: vscode.TextDocument): Promise<vscode.CodeLens[]> {
    const { uri } = document;
    const range = await solutions.entryPoint(document);
    if (!range) return [];
    return solutionLenses(states.get(uri.toString())).map(
      (control) => new vscode.CodeLens(range, { ...control, title: literally(control.title), arguments: [uri] }),
    );
  }
  register(vscode.languages.registerCodeLensProvider('*', { provideCodeLenses, onDidChangeCodeLenses: changed.event }));
}

/** The word at the mark's column, or else the line's code without its indentation. */
function markedRange(document: vscode.TextDocument, { line, column }: Mark): vscode.Range {
  if (column === undefined) {
    const { range, firstNonWhitespaceCharacterIndex } = document.lineAt(Math.min(line, document.lineCount) - 1);
    return range.with(range.start.translate(0, firstNonWhitespaceCharacterIndex));
  }
  const position = document.validatePosition(toPosition({ line, column }));
  return document.getWordRangeAtPosition(position) ?? new vscode.Range(position, position);
}

function toDiagnostic(document: vscode.TextDocument, mark: Mark): vscode.Diagnostic {
  const diagnostic = createDiagnostic(markedRange(document, mark), mark.text, mark.isError);
  diagnostic.relatedInformation = mark.related?.map((other) => ({
    location: new vscode.Location(document.uri, markedRange(document, other)),
    message: other.text,
  }));
  return diagnostic;
}

/** Underlines what a check found. Files without a tab are skipped, so that Run All does not flood the Problems view. */
export function registerMarks(states: SolutionStates): void {
  const collection = vscode.languages.createDiagnosticCollection('ladderlens.solutions');
  function draw(uri: vscode.Uri): void {
    const marks = solutionMarks(states.get(uri.toString()));
    const document = marks.length > 0 && isInTab(uri) && openedDocument(uri);
    const diagnostics = document ? marks.map((mark) => toDiagnostic(document, mark)) : undefined;
    if (diagnostics || collection.has(uri)) collection.set(uri, diagnostics);
  }
  states.onDidChange((state, before) => new Set([before.uri, state.uri]).forEach((uri) => draw(vscode.Uri.parse(uri))));
  register(
    collection,
    vscode.workspace.onDidOpenTextDocument(({ uri }) => draw(uri)),
    vscode.window.tabGroups.onDidChangeTabs(({ opened, closed }) =>
      [...opened, ...closed].flatMap(textsInTab).forEach(draw),
    ),
  );
}

/** Picks a short line near the entry point, such as `class Solution:`, that has room for a note at its end. */
function lineWithRoom(document: vscode.TextDocument, entryLine: number): vscode.Range {
  const near = [0, -1, 1, 2, 3].map((by) => entryLine + by).filter((line) => line >= 0 && line < document.lineCount);
  const ranges = near.map((line) => document.lineAt(line).range);
  const shortest = ranges.toSorted((one, other) => one.end.character - other.end.character)[0];
  return ranges.find(({ end }) => end.character <= SHORT_LINE) ?? shortest;
}

/** Shows a note such as "stage 2 of 5: ladders ✗" at the end of a line, since the lens has no room for it. */
export function registerStages(states: SolutionStates, solutions: Solutions): void {
  let style: vscode.TextEditorDecorationType | undefined;
  async function draw(editor: vscode.TextEditor): Promise<void> {
    const { document } = editor;
    const currentNote = (): ReturnType<typeof stageNote> => stageNote(states.get(document.uri.toString()));
    const entryPoint = currentNote() && (await solutions.entryPoint(document));
    const note = currentNote();
    if (!entryPoint || !note) return style && editor.setDecorations(style, []);
    const range = lineWithRoom(document, entryPoint.start.line);
    const after = { color: new vscode.ThemeColor('editorCodeLens.foreground'), fontStyle: 'italic' };
    style ??= vscode.window.createTextEditorDecorationType({ after });
    const renderOptions = { after: { contentText: note.text, margin: range.isEmpty ? '0' : '0 0 0 2em' } };
    editor.setDecorations(style, [{ range, hoverMessage: note.hover, renderOptions }]);
  }
  const drawAll = (): void => vscode.window.visibleTextEditors.forEach((editor) => void draw(editor));
  states.onDidChange((state, before) => (state.running && before.running) ?? drawAll());
  register(vscode.window.onDidChangeVisibleTextEditors(drawAll), { dispose: () => style?.dispose() });
}

export function registerStatusBar(states: SolutionStates): void {
  const items = new Map<string, vscode.StatusBarItem>();
  let wasKeeping = false;
  function draw(uri: string): void {
    const control = statusBarItem(states.get(uri), visibleEditor(uri) !== undefined);
    if (!control) {
      items.get(uri)?.dispose();
      items.delete(uri);
      return;
    }
    const { title, tooltip, command, icon } = control;
    const item = items.get(uri) ?? vscode.window.createStatusBarItem(`solution ${uri}`);
    items.set(uri, item);
    item.name = 'Ladder Lens';
    item.text = `${icon ? `$(${icon}) ` : ''}${literally(title)}`;
    item.tooltip = tooltip;
    // Pass no URI to Stop Checking, so that it also stops the other files queued by the Testing view's Run All.
    item.command = { title, command, arguments: command === 'ladderlens.stopChecking' ? [] : [vscode.Uri.parse(uri)] };
    item.show();
  }
  states.onDidChange((state, before) => {
    new Set([before.uri, state.uri]).forEach(draw);
    const isKeeping = states.all.some(({ keep }) => keep);
    if (isKeeping !== wasKeeping) setContext('ladderlens.isKeepingChecking', isKeeping);
    wasKeeping = isKeeping;
  });
  register(
    vscode.window.onDidChangeVisibleTextEditors(() => states.all.forEach(({ uri }) => draw(uri))),
    { dispose: () => items.forEach((item) => void item.dispose()) },
  );
}
