import * as vscode from 'vscode';
import { answerFilesOf, readAnswerText } from '../../formats/siblingFiles';
import { filesBeside, parentFolder } from '../files';

/** How long `read` waits before it looks for a change that the file watcher missed. The watcher is normally quicker. */
const SECOND_LOOK_MS = 1000;

/** The file beside an input that holds its expected answer, such as `one.ans` for `one.in`. It need not exist. */
export class AnswerFile implements vscode.Disposable {
  private subscriptions?: vscode.Disposable;
  private secondLook?: ReturnType<typeof setTimeout>;

  /** `onChange` is called when the text that was last read may be out of date. */
  constructor(
    private readonly input: vscode.Uri,
    private readonly onChange: () => void,
  ) {
    // Compare URIs by `toString`, which lowercases a Windows drive letter: events may have `C:` or `c:`.
    const candidates = answerFilesOf(input.path).map((path) => input.with({ path }).toString());
    if (candidates.length === 0) return;
    const notice = (uri: vscode.Uri): unknown => candidates.includes(uri.toString()) && onChange();
    // Watch the whole folder, since a file's name may hold characters that are special in a glob.
    const watcher = vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(parentFolder(input), '*'));
    this.subscriptions = vscode.Disposable.from(
      watcher,
      watcher.onDidCreate(notice),
      watcher.onDidChange(notice),
      watcher.onDidDelete(notice),
      vscode.workspace.onDidChangeTextDocument(({ document }) => notice(document.uri)),
      vscode.workspace.onDidCloseTextDocument(({ uri }) => notice(uri)),
    );
  }

  async read(): Promise<string | undefined> {
    if (!this.subscriptions) return undefined;
    const readNow = (): Promise<string | undefined> => readAnswerText(this.input.path, filesBeside(this.input));
    const text = await readNow();
    // The watcher can miss a change just after it starts, or a short-lived file. So read again a moment later.
    const lookAgain = async (): Promise<unknown> => (await readNow()) !== text && this.subscriptions && this.onChange();
    clearTimeout(this.secondLook);
    this.secondLook = setTimeout(() => void lookAgain(), SECOND_LOOK_MS);
    return text;
  }

  dispose(): void {
    clearTimeout(this.secondLook);
    this.subscriptions?.dispose();
    this.subscriptions = undefined;
  }
}
