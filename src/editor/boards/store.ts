// The boards of each open document. Every feature asks here, so a version of a text is read only once.
// 1. `read` parses the text on first request, and keeps the reading.
// 2. An edit makes the reading stale. A moment later `onDidChange` fires, and the features ask again.
// 3. A change to the answer file, to a setting or by `setForced` does the same at once, through `invalidate`.
// 4. Closing the document frees all that was kept for it.
import * as vscode from 'vscode';
import type { findBoards } from '../../formats/onDemand';
import { isExcluded, isUsersText, openedDocument } from '../documents';
import { isWithin, namingPath } from '../files';
import { FileSet } from '../fileSet';
import { onDidMove, renameReported } from '../moves';
import { register } from '../registration';
import { AnswerFile } from './answerFile';
import { type DocumentReading, MAX_BOARDS, withAnswers } from './reading';

/** A text this long is read only once the typing pauses. */
const LARGE_TEXT_CHARACTERS = 500_000;
const TYPING_PAUSE_MS = 600;
/** Keeps an error from flashing up while a number is half typed. */
const CHANGE_DELAY_MS = 150;
/** The delay after an edit before lenses are refreshed again. VS Code drops its own refresh if the focus leaves. */
const REFRESH_AGAIN_MS = 700;

const NO_BOARDS: DocumentReading = { boards: [], playable: [], faults: [], named: false, capped: false };

interface Cached {
  readonly answerFile: AnswerFile;
  answerText?: Promise<string | undefined>;
  reading?: DocumentReading;
  /** The version of the document that `reading` is of. */
  version?: number;
  lastEdit?: { readonly time: number; readonly timers: readonly ReturnType<typeof setTimeout>[] };
}

function mayHaveLenses({ reading = NO_BOARDS }: Cached): boolean {
  return reading.named || reading.boards.length > 0;
}

function millisecondsUntilPause(document: vscode.TextDocument, { lastEdit }: Cached): number {
  const isLarge = lastEdit && document.offsetAt(new vscode.Position(document.lineCount, 0)) > LARGE_TEXT_CHARACTERS;
  return isLarge ? lastEdit.time + TYPING_PAUSE_MS - Date.now() : 0;
}

export class BoardStore {
  private readonly cache = new Map<vscode.TextDocument, Cached>();
  private readonly forced: FileSet;
  /** Open documents that have held a board. A typo in one of them gets an error, and does not just remove the lens. */
  private readonly heldBoard = new FileSet();
  private readonly changed = new vscode.EventEmitter<vscode.TextDocument>();
  private readonly invalidated = new vscode.EventEmitter<void>();

  /** A document opened or closed, or its boards may differ. */
  readonly onDidChange = this.changed.event;
  /** Lenses and hints may be out of date, and VS Code would not ask for them by itself. */
  readonly onDidInvalidate = this.invalidated.event;

  constructor(state: vscode.Memento) {
    this.forced = new FileSet({ state, key: 'forcedFiles' });
    onDidMove(({ to }) => this.invalidate(...vscode.workspace.textDocuments.filter(({ uri }) => isWithin(uri, to))));
    register(
      vscode.workspace.onDidOpenTextDocument((document) => this.changed.fire(document)),
      vscode.workspace.onDidChangeTextDocument((event) => this.onEdit(event)),
      vscode.workspace.onDidCloseTextDocument((document) => this.onClose(document)),
      vscode.workspace.onDidChangeWorkspaceFolders(() => this.invalidate(...this.cache.keys())),
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration('ladderlens')) this.invalidate(...this.cache.keys());
      }),
      { dispose: () => this.cache.forEach((_, document) => this.release(document)) },
    );
  }

  /** Resolves to the boards of the current text. Their offsets are valid until the caller's next `await`. */
  async read(document: vscode.TextDocument): Promise<DocumentReading> {
    if (document.isClosed || !(isUsersText(document) || this.isForced(document))) return NO_BOARDS;
    const cached = this.cache.get(document) ?? {
      answerFile: new AnswerFile(document.uri, () => this.invalidate(document)),
    };
    this.cache.set(document, cached);
    const formats = await import('../../formats/onDemand');
    for (;;) {
      const request = (cached.answerText ??= cached.answerFile.read());
      const answerText = await request;
      if (document.isClosed) return NO_BOARDS;
      if (cached.reading && cached.version === document.version) return cached.reading;
      const wait = millisecondsUntilPause(document, cached);
      if (wait > 0) {
        await new Promise((resolve) => setTimeout(resolve, wait));
      } else if (request === cached.answerText) {
        cached.version = document.version;
        return (cached.reading = this.parse(formats.findBoards, document, answerText));
      }
    }
  }

  /** Hands each open document's reading to `use`, now and whenever it may have changed. A closed one has no boards. */
  follow(use: (document: vscode.TextDocument, reading: DocumentReading) => unknown): void {
    const update = (document: vscode.TextDocument): unknown =>
      this.read(document).then((reading) => use(document, reading));
    vscode.workspace.textDocuments.forEach(update);
    this.onDidChange(update);
  }

  isForced({ uri }: vscode.TextDocument): boolean {
    return this.forced.has(uri);
  }

  setForced(document: vscode.TextDocument, forced: boolean): void {
    this.forced.set(document.uri, forced);
    // Reset this too, or a board found only by forcing would still be read leniently after forcing stops.
    this.heldBoard.set(document.uri, false);
    this.invalidate(document);
  }

  private parse(find: typeof findBoards, document: vscode.TextDocument, answerText?: string): DocumentReading {
    const [forced, heldBoard] = [this.isForced(document), this.heldBoard.has(document.uri)];
    if (!forced && isExcluded(document)) return NO_BOARDS;
    const path = namingPath(document.uri);
    const reading = find(document.getText(), { path, forced, heldBoard, answerText, maxBoards: MAX_BOARDS });
    if (heldBoard || reading.boards.length === 0) return withAnswers(reading);
    this.heldBoard.set(document.uri, true);
    // Parse again with `heldBoard` set. Without that leniency, the grid could not edit a board past a judge's limits.
    return reading.named ? withAnswers(reading) : this.parse(find, document, answerText);
  }

  private onEdit({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    const cached = this.cache.get(document);
    if (!cached || contentChanges.length === 0) return;
    cached.lastEdit?.timers.forEach(clearTimeout);
    const hadLenses = mayHaveLenses(cached);
    const timers = [
      setTimeout(() => this.changed.fire(document), CHANGE_DELAY_MS),
      setTimeout(() => (hadLenses || mayHaveLenses(cached)) && this.invalidated.fire(), REFRESH_AGAIN_MS),
    ];
    cached.lastEdit = { time: Date.now(), timers };
  }

  private async onClose(document: vscode.TextDocument): Promise<void> {
    this.release(document);
    // A change of language closes and reopens a document that stays in its editor.
    if (!document.isClosed) return;
    this.changed.fire(document);
    await renameReported();
    if (!openedDocument(document.uri)) this.heldBoard.set(document.uri, false);
  }

  private release(document: vscode.TextDocument): void {
    const cached = this.cache.get(document);
    cached?.answerFile.dispose();
    cached?.lastEdit?.timers.forEach(clearTimeout);
    this.cache.delete(document);
  }

  private invalidate(...documents: vscode.TextDocument[]): void {
    for (const document of documents) {
      const cached = this.cache.get(document);
      if (cached) cached.reading = cached.answerText = undefined;
      this.changed.fire(document);
    }
    this.invalidated.fire();
  }
}
