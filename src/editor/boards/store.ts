import * as vscode from 'vscode';
import { isUsersText } from '../documents';
import type { DocumentMove, Moves } from '../moves';
import { RememberedFiles } from '../rememberedFiles';
import { AnswerFiles } from './answerFiles';
import { ReadingChanges } from './changes';
import { type DocumentReading, NO_BOARDS, loadReaders, needsReaders, readDocument } from './reading';

interface Cached {
  reading?: DocumentReading;
  version?: number;
  answer?: Promise<string | undefined>;
  readonly answerFiles: AnswerFiles;
}

/** The boards of each open document, read once a version. Every feature asks here. */
export class BoardStore implements vscode.Disposable {
  private readonly cache = new Map<vscode.TextDocument, Cached>();
  private readonly forced: RememberedFiles;
  /** A document that has held a board stays read while it is open, so that a typo gets its reason. */
  private readonly heldBoard = new WeakSet<vscode.TextDocument>();
  private readonly changes = new ReadingChanges((document) => this.cache.get(document)?.reading);
  private readonly subscriptions: vscode.Disposable;

  readonly onDidChange = this.changes.onDidChange;
  readonly onDidInvalidate = this.changes.onDidInvalidate;

  constructor(state: vscode.Memento, moves: Moves) {
    this.forced = new RememberedFiles(state, 'forcedFiles');
    this.subscriptions = vscode.Disposable.from(
      this.changes,
      moves.onDidMovePath((move) => this.forced.follow(move)),
      moves.onDidMoveDocument((move) => this.onMove(move)),
      vscode.workspace.onDidCloseTextDocument((document) => this.onClose(document)),
      vscode.workspace.onDidChangeWorkspaceFolders(() => this.invalidate(...this.cache.keys())),
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration('ladderlens')) this.invalidate(...this.cache.keys());
      }),
    );
  }

  /** Resolves to the boards of the text as it is at that moment, so offsets are good until the next `await`. */
  async read(document: vscode.TextDocument): Promise<DocumentReading> {
    if (document.isClosed || !(isUsersText(document) || this.isForced(document))) return NO_BOARDS;
    const cached = this.cachedFor(document);
    for (;;) {
      const answer = (cached.answer ??= cached.answerFiles.read());
      const answerText = await answer;
      if (document.isClosed) return NO_BOARDS;
      if (cached.reading && cached.version === document.version) return cached.reading;
      const wait = this.changes.waitBeforeReading(document);
      if (wait > 0) {
        await new Promise((resolve) => setTimeout(resolve, wait));
      } else if (needsReaders(document, this.isForced(document))) {
        await loadReaders();
      } else if (answer === cached.answer) {
        cached.version = document.version;
        return (cached.reading = this.readNow(document, answerText));
      }
    }
  }

  isForced(document: vscode.TextDocument): boolean {
    return this.forced.has(document.uri);
  }

  setForced(document: vscode.TextDocument, forced: boolean): void {
    if (forced) this.forced.add(document.uri);
    else this.forced.delete(document.uri);
    // What was found only by force must not keep the document read.
    this.heldBoard.delete(document);
    this.invalidate(document);
  }

  dispose(): void {
    for (const document of this.cache.keys()) this.release(document);
    this.subscriptions.dispose();
  }

  private readNow(document: vscode.TextDocument, answerText: string | undefined): DocumentReading {
    const heldBoard = this.heldBoard.has(document);
    const reading = readDocument(document, { forced: this.isForced(document), heldBoard, answerText });
    if (heldBoard || reading.boards.length === 0) return reading;
    this.heldBoard.add(document);
    // Read again, so that the grid may at once make edits that leave an inexact board.
    return reading.named ? reading : this.readNow(document, answerText);
  }

  private cachedFor(document: vscode.TextDocument): Cached {
    let cached = this.cache.get(document);
    if (!cached) {
      cached = { answerFiles: new AnswerFiles(document.uri, () => this.invalidate(document)) };
      this.cache.set(document, cached);
    }
    return cached;
  }

  private onMove({ from, to }: DocumentMove): void {
    if (this.heldBoard.has(from)) this.heldBoard.add(to);
    this.invalidate(to);
  }

  private onClose(document: vscode.TextDocument): void {
    this.forced.forgetIfUntitled(document);
    this.release(document);
  }

  private release(document: vscode.TextDocument): void {
    this.cache.get(document)?.answerFiles.dispose();
    this.cache.delete(document);
  }

  private invalidate(...documents: vscode.TextDocument[]): void {
    for (const document of documents) {
      const cached = this.cache.get(document);
      if (cached) cached.reading = cached.answer = undefined;
    }
    this.changes.announce(documents);
  }
}

/** Hands each open document's reading to `use`, now and whenever it may have changed. A closed one has no boards. */
export function followReadings(
  store: BoardStore,
  use: (document: vscode.TextDocument, reading: DocumentReading) => void,
): vscode.Disposable {
  const update = (document: vscode.TextDocument): void => {
    void store.read(document).then((reading) => use(document, reading));
  };
  vscode.workspace.textDocuments.forEach(update);
  return store.onDidChange(update);
}
