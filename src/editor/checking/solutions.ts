import * as vscode from 'vscode';
import type { JudgedProblemId } from '../../core/problems';
import { PROBLEMS } from '../../core/problems';
import { casesFileOf } from '../../formats/files/casesFile';
import { findEntryPoint, inferProblem } from '../../judge/entryPoint';
import type { BoardStore, DocumentReading } from '../boards/store';
import { fileName, folderOf, isUsersText } from '../documents';
import { filesBeside } from '../files';
import { RememberedFiles } from '../rememberedFiles';
import { literally } from '../words';

/** Knows which files are solutions: those that name the game and have an entry point, and those once checked. */
export class Solutions implements vscode.Disposable {
  private readonly checked: RememberedFiles;
  private readonly forgotten = new vscode.EventEmitter<vscode.TextDocument>();
  private readonly subscription: vscode.Disposable;

  readonly onDidForget = this.forgotten.event;

  constructor(
    private readonly store: BoardStore,
    state: vscode.Memento,
  ) {
    this.checked = new RememberedFiles(state, 'checkedFiles');
    this.subscription = vscode.workspace.onDidCloseTextDocument((document) => this.checked.forgetIfUntitled(document));
  }

  /** Where the solution starts; undefined when the document is none. */
  entryPoint(document: vscode.TextDocument, { named }: DocumentReading): vscode.Range | undefined {
    const wasChecked = this.isRemembered(document);
    if (document.isClosed || !(named || wasChecked)) return undefined;
    const offset = findEntryPoint(document.getText(), document.languageId) ?? (wasChecked ? 0 : undefined);
    return offset === undefined ? undefined : document.lineAt(document.positionAt(offset)).range;
  }

  isRemembered({ uri }: vscode.TextDocument): boolean {
    return this.checked.has(uri);
  }

  remember({ uri }: vscode.TextDocument): void {
    this.checked.add(uri);
  }

  forget(document: vscode.TextDocument): void {
    this.checked.delete(document.uri);
    this.forgotten.fire(document);
  }

  /** The solution to run on a board: the board's own, else the only one open, else the user's pick. */
  async choose(problem: JudgedProblemId, boardUri: vscode.Uri | undefined): Promise<vscode.TextDocument | undefined> {
    const open = await this.among(vscode.workspace.textDocuments, problem);
    const own = boardUri && (open.find(({ uri }) => uri.path === boardUri.path) ?? (await ownerOfCases(boardUri)));
    if (own) return own;
    if (open.length === 1) return open[0];
    const title = vscode.l10n.t('Which solution of {0}?', PROBLEMS[problem].name);
    // A program that names no game may be for any problem, so it is offered but never assumed.
    const offered =
      open.length > 0 ? open : vscode.workspace.textDocuments.filter((document) => maySolve(document, problem));
    if (offered.length > 0) {
      const items = offered.map((document) => ({
        label: literally(fileName(document.uri)),
        description: literally(vscode.workspace.asRelativePath(document.uri)),
        document,
      }));
      return (await vscode.window.showQuickPick(items, { placeHolder: title }))?.document;
    }
    const [picked] = (await vscode.window.showOpenDialog({ title })) ?? [];
    return picked && vscode.workspace.openTextDocument(picked);
  }

  dispose(): void {
    vscode.Disposable.from(this.subscription, this.forgotten).dispose();
  }

  private async among(
    documents: readonly vscode.TextDocument[],
    problem: JudgedProblemId,
  ): Promise<vscode.TextDocument[]> {
    const readings = await Promise.all(documents.map((document) => this.store.read(document)));
    return documents.filter(
      (document, index) => this.entryPoint(document, readings[index]) && inferProblem(document.getText()) === problem,
    );
  }
}

function hasEntryPoint(document: vscode.TextDocument): boolean {
  return findEntryPoint(document.getText(), document.languageId) !== undefined;
}

function maySolve(document: vscode.TextDocument, problem: JudgedProblemId): boolean {
  return isUsersText(document) && hasEntryPoint(document) && inferProblem(document.getText()) === problem;
}

/** The one solution whose `.cases.json` this is. A compiled program beside it has no entry point. */
async function ownerOfCases(casesUri: vscode.Uri): Promise<vscode.TextDocument | undefined> {
  const folder = folderOf(casesUri);
  const siblings = (await filesBeside(casesUri).list(folder.path)).map((name) => vscode.Uri.joinPath(folder, name));
  const candidates = siblings.filter(({ path }) => casesFileOf(path) === casesUri.path);
  const opened = await Promise.allSettled(candidates.map((uri) => vscode.workspace.openTextDocument(uri)));
  const owners = opened
    .flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []))
    .filter(hasEntryPoint);
  return owners.length === 1 ? owners[0] : undefined;
}
