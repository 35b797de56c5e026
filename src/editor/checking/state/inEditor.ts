// Connects `SolutionStates` to VS Code: lets it read and check documents, and tells it of edits, saves and closes.
import * as vscode from 'vscode';
import { isInTab, openIfThere, openedDocument, textsInTab } from '../../documents';
import { isWithin } from '../../files';
import { movedUri, onDidMove, renameReported } from '../../moves';
import { register } from '../../registration';
import { type Gateway, documentRequest } from '../gateway';
import type { Solutions } from '../solutions';
import { type Environment, SolutionStates } from './states';

const PAUSE_MS = 400;

function createEnvironment(gateway: Gateway, solutions: Solutions): Environment {
  return {
    read: async (uri) => (await openIfThere(uri))?.getText(),
    async syntaxErrorLines(uri) {
      const document = await openIfThere(uri);
      return document ? (await solutions.outline(document)).syntaxErrorLines : [];
    },
    async check(uri, { stress, firstBoards, signal, onReading, onProgress }) {
      const document = await openIfThere(uri);
      if (!document) return undefined;
      const problem = await solutions.problem(document);
      const abilities = await gateway.read('abilities', { ...documentRequest(document), problem });
      const { syntaxErrorLines } = await solutions.outline(document);
      onReading({ ...abilities, problem, syntaxErrors: syntaxErrorLines.length });
      // If the user edited the text during the awaits above, the signal is aborted. The new text must not run unasked.
      if (signal.aborted) return undefined;
      const details = { stress, firstBoards, problem: solutions.chosenProblem(document) };
      const report = await gateway.runTrusted(document, 'check', details, { signal, onProgress });
      if (report) solutions.noteJudged(document, report.problem);
      return report;
    },
    pause: () => new Promise((resolve) => setTimeout(resolve, PAUSE_MS)),
    settings(uri) {
      const settings = vscode.workspace.getConfiguration('ladderlens', openedDocument(uri) ?? vscode.Uri.parse(uri));
      return { keepCheckingOn: settings.get('keepCheckingOn', 'pause'), reveal: settings.get('reveal', 'line') };
    },
  };
}

export function createStates(gateway: Gateway, solutions: Solutions): SolutionStates {
  const states = new SolutionStates(createEnvironment(gateway, solutions));
  const onText = (document: vscode.TextDocument): unknown =>
    states.has(document.uri.toString()) && states.edited(document.uri.toString(), document.getText());
  const onSave = ({ uri }: vscode.TextDocument): void => void states.saved(uri.toString());
  function onDiskChange(fileOrFolder: vscode.Uri): void {
    for (const { uri } of states.all) if (isWithin(uri, fileOrFolder)) void states.refresh(uri);
  }
  async function onTabsClosed(uris: readonly vscode.Uri[]): Promise<void> {
    await renameReported();
    for (const uri of uris) if (!isInTab(uri)) states.closed(uri.toString());
  }
  async function onDocumentClosed({ uri, isClosed, isUntitled, version }: vscode.TextDocument): Promise<void> {
    // Changing a document's language fires a close event too, but the document stays open.
    if (!isClosed) return;
    // VS Code reuses the name `Untitled-1` for the next new document, which must not inherit this one's result.
    if (isUntitled || uri.scheme === 'vscode-notebook-cell') return states.forget(uri.toString());
    await onTabsClosed([uri]);
    // A version above 1 means that the document was edited. Closing may have discarded the edits, so reread the file.
    if (version > 1) await states.refresh(uri.toString());
  }
  // This watcher fires for every file in the workspace, so create it only once some solution has a state.
  let files: vscode.FileSystemWatcher | undefined;
  states.onDidChange(() => {
    if (files) return;
    files = vscode.workspace.createFileSystemWatcher('**');
    register(files, files.onDidChange(onDiskChange), files.onDidCreate(onDiskChange), files.onDidDelete(onDiskChange));
  });
  register(
    vscode.workspace.onDidOpenTextDocument(onText),
    vscode.workspace.onDidChangeTextDocument(({ document }) => onText(document)),
    vscode.workspace.onDidSaveTextDocument(onSave),
    vscode.workspace.onDidSaveNotebookDocument((notebook) =>
      notebook.getCells().forEach(({ document }) => onSave(document)),
    ),
    vscode.workspace.onDidCloseTextDocument(onDocumentClosed),
    vscode.window.tabGroups.onDidChangeTabs(({ closed }) => onTabsClosed(closed.flatMap(textsInTab))),
    { dispose: () => states.stopKeepChecking() },
  );
  onDidMove((move) => {
    for (const { uri } of states.all) {
      const target = movedUri(uri, move);
      if (target) void states.moved(uri, target.toString());
    }
  });
  // The file's problem was changed, or the file was forgotten. Either way its old results no longer apply.
  solutions.onDidChange(({ uri }) =>
    solutions.remembered.has(uri) ? states.discardResults(uri.toString()) : states.forget(uri.toString()),
  );
  return states;
}
