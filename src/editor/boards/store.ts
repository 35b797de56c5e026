// The boards of each open document. Every feature asks here, so a version of a text is read only once.
// 1. `read` parses the text on first request, and caches the result.
// 2. An edit makes that result stale. A moment later `onDidChange` fires, and the features ask again.
// 3. After a rename, or a change to a setting or an answer file, `invalidate` drops the result and fires `onDidChange`.
// 4. Closing the document drops its result.
import * as vscode from 'vscode';
import type { findBoards } from '../../formats/onDemand';
import { isExcluded, isUsersText, openedDocument } from '../documents';
import { isWithin, namingPath } from '../files';
import { FileSet } from '../fileSet';
import { onDidMove, renameReported } from '../moves';
import { register } from '../registration';
import { AnswerFile } from './answerFile';
import { type DocumentReading, MAX_BOARDS, withAnswers } from './reading';

/** A document with more characters than this is parsed only once the typing pauses. */
const LARGE_TEXT_CHARACTERS = 500_000;
const TYPING_PAUSE_MS = 600;
/** The delay between an edit and `onDidChange`. It keeps an error from flashing up while a number is half typed. */
const CHANGE_DELAY_MS = 150;
/** We refresh lenses this long after an edit, since VS Code skips its own refresh if the editor loses the focus. */
const REFRESH_AGAIN_MS = 700;

const NO_BOARDS: DocumentReading = { boards: [], playable: [], faults: [], named: false, capped: false };

interface Cached {
  readonly answerFile: AnswerFile;
  answerText?: Promise<string | undefined>;
  reading?: DocumentReading;
  /** The document version that `reading` was parsed from. */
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
  /** Open documents that have held a board. They are parsed leniently, so a board with a typo is still found. */
  private readonly heldBoard = new FileSet();
  private readonly changed = new vscode.EventEmitter<vscode.TextDocument>();
  private readonly invalidated = new vscode.EventEmitter<void>();

  /** Fires when a document opens or closes, or when its boards may have changed. */
  readonly onDidChange = this.changed.event;
  /** Fires when lenses and inlay hints need a refresh that VS Code would not request by itself. */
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

  /** The boards in the document's current text. Use their offsets at once: the text may change during any `await`. */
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

  /** Calls `use` with each open document's boards, now and whenever they may change. A closed document has none. */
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
    // Clear `heldBoard` too. It also makes parsing lenient, so turning `forced` off would otherwise seem to do nothing.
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
    // A text that does not mention the game was parsed strictly above. Parse it again, leniently now that `heldBoard`
    // is set. This matters because an edit made in the grid is verified by parsing the new text in the same mode.
    // In strict mode, the grid would refuse any edit that breaks the problem's constraints.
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
    // Changing a document's language fires a close event too, but the document stays open.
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
