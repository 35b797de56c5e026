// Tracks which files are solutions and which problem each solves, and picks the solution to run on a board.
// A file counts as a solution if the user has checked it, or if it mentions the game and its code looks like one.
import * as vscode from 'vscode';
import { t } from '../../core/message';
import { takesBoardsOf } from '../../core/notation';
import { PROBLEMS, PROBLEM_IDS, type ProblemId } from '../../core/problems';
import { casesFileOf } from '../../formats/siblingFiles';
import type { FileOutline } from '../../service/fileOutline';
import type { BoardStore } from '../boards/store';
import { isInTab, isUsersText, openIfThere, showInPlace } from '../documents';
import { FileSet } from '../fileSet';
import { fileName, filesBeside, parentFolder } from '../files';
import { literally } from '../notices';
import { type Gateway, documentRequest } from './gateway';

export class Solutions {
  /** The files that the user has checked, or has chosen a problem for. */
  readonly remembered: FileSet;
  /** For each problem, the files that the user has assigned to it by hand. */
  private readonly chosen: ReadonlyMap<ProblemId, FileSet>;
  /** The problem that each document was last judged as. It is ignored once the code no longer fits that problem. */
  private readonly judged = new WeakMap<vscode.TextDocument, ProblemId>();
  private readonly outlines = new WeakMap<vscode.TextDocument, { key: string; outline: Promise<FileOutline> }>();
  private readonly changed = new vscode.EventEmitter<vscode.TextDocument>();

  /** Fires when a file stops being a remembered solution, or when the user chooses its problem. */
  readonly onDidChange = this.changed.event;

  constructor(
    private readonly store: BoardStore,
    private readonly gateway: Gateway,
    state: vscode.Memento,
  ) {
    this.remembered = new FileSet({ state, key: 'checkedFiles' });
    this.chosen = new Map(PROBLEM_IDS.map((problem) => [problem, new FileSet({ state, key: `${problem}Files` })]));
  }

  /** Parses a document for its entry point, problem and syntax errors. The result is cached for each version. */
  outline(document: vscode.TextDocument): Promise<FileOutline> {
    const key = `${document.version} ${document.languageId}`;
    const known = this.outlines.get(document);
    const outline = known?.key === key ? known.outline : this.gateway.read('outline', documentRequest(document));
    this.outlines.set(document, { key, outline });
    return outline;
  }

  /** The entry point's line. Line 1 if there is none but the file was checked before. Undefined for a non-solution. */
  async entryPoint(document: vscode.TextDocument): Promise<vscode.Range | undefined> {
    const { named } = await this.store.read(document);
    // Parse only files that mention the game or were checked before, so that most windows never load a parser.
    if (document.isClosed || !(named || this.remembered.has(document.uri))) return undefined;
    const { entryPoint, isSolution } = await this.outline(document);
    const line = this.remembered.has(document.uri) ? (entryPoint?.line ?? 1) : isSolution && entryPoint?.line;
    return line && !document.isClosed ? document.lineAt(Math.min(line, document.lineCount) - 1).range : undefined;
  }

  chosenProblem({ uri }: vscode.TextDocument): ProblemId | undefined {
    return PROBLEM_IDS.find((problem) => this.chosen.get(problem)?.has(uri));
  }

  async problem(document: vscode.TextDocument): Promise<ProblemId> {
    const { problem, targets } = await this.outline(document);
    const judged = targets.find((target) => target.problem === this.judged.get(document));
    return this.chosenProblem(document) ?? judged?.problem ?? problem;
  }

  noteJudged(document: vscode.TextDocument, problem: ProblemId): void {
    if (!this.chosenProblem(document)) this.judged.set(document, problem);
  }

  /** Sets the user's choice of problem. With `undefined`, the problem is inferred from the source again. */
  setProblem(document: vscode.TextDocument, problem: ProblemId | undefined): void {
    for (const [each, files] of this.chosen) files.set(document.uri, each === problem);
    this.changed.fire(document);
  }

  forget(document: vscode.TextDocument): void {
    this.remembered.set(document.uri, false);
    this.setProblem(document, undefined);
  }

  /** For `NAME.cases.json`, the solution beside it, such as `NAME.py`. Undefined unless there is exactly one. */
  async ownerOfCases(cases: vscode.Uri | undefined): Promise<vscode.TextDocument | undefined> {
    if (!cases || casesFileOf(cases.path.replace(/\.json$/, '')) !== cases.path) return undefined;
    const folder = parentFolder(cases);
    const siblings = (await filesBeside(cases).list(folder.path)).map((name) => vscode.Uri.joinPath(folder, name));
    const owners: vscode.TextDocument[] = [];
    for (const uri of siblings.filter(({ path }) => casesFileOf(path) === cases.path)) {
      const document = await openIfThere(uri);
      if (document && (this.remembered.has(uri) || (await this.isProgram(document)))) owners.push(document);
    }
    return owners.length === 1 ? owners[0] : undefined;
  }

  /** Whether there is a solution at hand to run on a board, so that the grid can offer its Run button. */
  async existFor(problem: ProblemId, boardUri: vscode.Uri | undefined): Promise<boolean> {
    const open = await this.inTabs(problem, (document) => this.entryPoint(document));
    return open.length > 0 || (await this.ownerOfCases(boardUri)) !== undefined;
  }

  /**
   * Picks the solution to run on a board. A board in a solution's own code or cases file belongs to that solution.
   * For any other board, the user is asked unless exactly one suitable solution is open.
   */
  async chooseFor(problem: ProblemId, boardUri: vscode.Uri | undefined): Promise<vscode.TextDocument | undefined> {
    const open = await this.inTabs(problem, (document) => this.entryPoint(document));
    const owner = open.find(({ uri }) => uri.path === boardUri?.path) ?? (await this.ownerOfCases(boardUri));
    if (owner || open.length === 1) return owner ?? open[0];
    // With no solution open, list the other open programs. They may be for any problem, so the user must choose.
    const offered = open.length > 0 ? open : await this.inTabs(problem, (document) => this.isProgram(document));
    return askForSolution(t('Which solution of {0}?', PROBLEMS[problem].name), offered);
  }

  private async isProgram(document: vscode.TextDocument): Promise<boolean> {
    return isUsersText(document) && (await this.outline(document)).entryPoint !== undefined;
  }

  /** The documents in tabs that pass `test` and can be run on the boards of `problem`. */
  private async inTabs(
    problem: ProblemId,
    test: (document: vscode.TextDocument) => Promise<unknown>,
  ): Promise<vscode.TextDocument[]> {
    const found: vscode.TextDocument[] = [];
    for (const document of vscode.workspace.textDocuments.filter(({ uri }) => isInTab(uri))) {
      if ((await test(document)) && takesBoardsOf(await this.problem(document), problem)) found.push(document);
    }
    return found;
  }
}

async function askForSolution(title: string, offered: vscode.TextDocument[]): Promise<vscode.TextDocument | undefined> {
  const items = offered.map((document) => ({
    label: literally(fileName(document.uri)),
    description: literally(vscode.workspace.asRelativePath(document.uri)),
    document,
  }));
  if (items.length > 0) return (await vscode.window.showQuickPick(items, { placeHolder: title }))?.document;
  const [picked] = (await vscode.window.showOpenDialog({ title })) ?? [];
  return (
    picked && (await showInPlace(await vscode.workspace.openTextDocument(picked), { preserveFocus: true })).document
  );
}
