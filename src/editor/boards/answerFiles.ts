import * as vscode from 'vscode';
import { answerFilesOf, readAnswerText } from '../../formats/files/answerFile';
import { folderOf } from '../documents';
import { filesBeside } from '../files';

/** Longer than VS Code gathers file events before it reports them. */
const SECOND_LOOK_MS = 1000;

/** The files that may hold an input's expected answer. Calls back when what was read from them may be out of date. */
export class AnswerFiles implements vscode.Disposable {
  private readonly subscriptions?: vscode.Disposable;
  private secondLook?: ReturnType<typeof setTimeout>;
  private disposed = false;

  constructor(
    private readonly input: vscode.Uri,
    private readonly onChange: () => void,
  ) {
    // Windows' drive letter comes in either case, and `toString` evens that out.
    const files = answerFilesOf(input.path).map((path) => input.with({ path }).toString());
    if (files.length === 0) return;
    const notice = (uri: vscode.Uri): void => {
      if (files.includes(uri.toString())) onChange();
    };
    // Not the files' own names, which may hold characters that mean something in a glob.
    const watcher = vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(folderOf(input), '*'));
    this.subscriptions = vscode.Disposable.from(
      watcher,
      watcher.onDidCreate(notice),
      watcher.onDidChange(notice),
      watcher.onDidDelete(notice),
      vscode.workspace.onDidChangeTextDocument(({ document }) => notice(document.uri)),
      vscode.workspace.onDidCloseTextDocument(({ uri }) => notice(uri)),
    );
  }

  /**
   * Looks a second time a moment later, since events alone can leave the text stale: a watcher is slow to start, and
   * reports nothing of a file that is made and removed in quick succession, though it may have been read in between.
   */
  async read(): Promise<string | undefined> {
    if (!this.subscriptions) return undefined;
    const text = await this.currentText();
    clearTimeout(this.secondLook);
    this.secondLook = setTimeout(() => void this.confirm(text), SECOND_LOOK_MS);
    return text;
  }

  dispose(): void {
    this.disposed = true;
    clearTimeout(this.secondLook);
    this.subscriptions?.dispose();
  }

  private async confirm(text: string | undefined): Promise<void> {
    if ((await this.currentText()) !== text && !this.disposed) this.onChange();
  }

  private currentText(): Promise<string | undefined> {
    return readAnswerText(this.input.path, filesBeside(this.input));
  }
}
