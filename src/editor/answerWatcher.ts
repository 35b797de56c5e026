import * as vscode from 'vscode';
import { answerFilesOf } from '../formats/answerFile';
import { folderOf } from './documents';

/** Calls back when a file that may hold the document's expected answer is made, edited or removed. */
export function watchAnswerFiles(input: vscode.Uri, onChange: () => void): vscode.Disposable | undefined {
  const paths = answerFilesOf(input.path);
  if (paths.length === 0) return undefined;
  const notice = (uri: vscode.Uri): void => {
    if (paths.includes(uri.path)) onChange();
  };
  // Not the files' own names, which may hold characters that mean something in a glob.
  const watcher = vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(folderOf(input), '*'));
  return vscode.Disposable.from(
    watcher,
    watcher.onDidCreate(notice),
    watcher.onDidChange(notice),
    watcher.onDidDelete(notice),
    vscode.workspace.onDidChangeTextDocument(({ document }) => notice(document.uri)),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => notice(uri)),
  );
}
