import * as vscode from 'vscode';
import { findBoards } from '../../formats';
import type { Reading } from '../../formats/types';
import { AnswerFiles } from './answerFiles';
import { DocumentBoard } from './documentBoard';
import { isExcluded, isUsersText, namingPath } from '../documents';
import { RememberedFiles } from '../rememberedFiles';

/** The editor shows this many boards of a file. The command line answers them all. */
export const MAX_BOARDS = 500;

/** A text this long is read only once the typing pauses. */
const LARGE_TEXT_CHARACTERS = 500_000;
const TYPING_PAUSE_MS = 600;
/** Keeps an error from flashing up while a number is half typed. */
const CHANGE_DELAY_MS = 150;
/** VS Code drops its pending refresh of lenses when the editor loses the focus, so it is asked once more. */
const REFRESH_AGAIN_MS = 700;

export interface DocumentReading extends Reading {
  readonly playable: readonly DocumentBoard[];
}

const NOTHING: DocumentReading = { boards: [], playable: [], faults: [], named: false, capped: false };

interface Cached {
  reading?: DocumentReading;
  version?: number;
  answer?: Promise<string | undefined>;
  editedAt: number;
  timers: ReturnType<typeof setTimeout>[];
  readonly answerFiles: AnswerFiles;
}

/** The boards of each open document, read once a version. Every feature asks here. */
export class BoardStore implements vscode.Disposable {
  private readonly cache = new Map<vscode.TextDocument, Cached>();
  private readonly forced: RememberedFiles;
  private readonly changed = new vscode.EventEmitter<vscode.TextDocument>();
  private readonly invalidated = new vscode.EventEmitter<void>();
  private readonly subscriptions: vscode.Disposable;

  /** A document opened or closed, or its boards may differ. */
  readonly onDidChange = this.changed.event;
  /** Lenses and hints may be out of date, and VS Code would not ask for them by itself. */
  readonly onDidInvalidate = this.invalidated.event;

  constructor(state: vscode.Memento) {
    this.forced = new RememberedFiles(state, 'forcedFiles');
    this.subscriptions = vscode.Disposable.from(
      this.changed,
      this.invalidated,
      vscode.workspace.onDidOpenTextDocument((document) => this.changed.fire(document)),
      vscode.workspace.onDidChangeTextDocument((event) => this.onEdit(event)),
      vscode.workspace.onDidCloseTextDocument((document) => this.onClose(document)),
      vscode.workspace.onDidChangeWorkspaceFolders(() => this.invalidate(...this.cache.keys())),
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration('ladderlens')) this.invalidate(...this.cache.keys());
      }),
    );
  }

  /** Resolves to the boards of the text as it is at that moment, so offsets are good until the next `await`. */
  async read(document: vscode.TextDocument): Promise<DocumentReading> {
    if (document.isClosed || !(isUsersText(document) || this.isForced(document))) return NOTHING;
    const cached = this.cachedFor(document);
    for (;;) {
      const answer = (cached.answer ??= cached.answerFiles.read());
      const answerText = await answer;
      const wait = cached.editedAt + TYPING_PAUSE_MS - Date.now();
      if (document.isClosed) return NOTHING;
      if (cached.reading && cached.version === document.version) return cached.reading;
      if (wait > 0 && isLarge(document)) {
        await new Promise((resolve) => setTimeout(resolve, wait));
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
    this.invalidate(document);
  }

  dispose(): void {
    for (const document of this.cache.keys()) this.release(document);
    this.subscriptions.dispose();
  }

  private readNow(document: vscode.TextDocument, answerText: string | undefined): DocumentReading {
    const forced = this.isForced(document);
    if (!forced && isExcluded(document)) return NOTHING;
    const options = { path: namingPath(document.uri), forced, answerText, maxBoards: MAX_BOARDS };
    const reading = findBoards(document.getText(), options);
    const playable = reading.boards.flatMap((found, index) =>
      found.board ? [new DocumentBoard(found, found.board, index)] : [],
    );
    return { ...reading, playable };
  }

  private cachedFor(document: vscode.TextDocument): Cached {
    let cached = this.cache.get(document);
    if (!cached) {
      cached = { editedAt: 0, timers: [], answerFiles: new AnswerFiles(document.uri, () => this.invalidate(document)) };
      this.cache.set(document, cached);
    }
    return cached;
  }

  private onEdit({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    const cached = this.cache.get(document);
    if (!cached || contentChanges.length === 0) return;
    cached.editedAt = Date.now();
    cached.timers.forEach(clearTimeout);
    const hadLenses = mayHaveLenses(cached.reading);
    const refreshAgain = (): void => {
      if (hadLenses || mayHaveLenses(cached.reading)) this.invalidated.fire();
    };
    cached.timers = [
      setTimeout(() => this.changed.fire(document), CHANGE_DELAY_MS),
      setTimeout(refreshAgain, REFRESH_AGAIN_MS),
    ];
  }

  private onClose(document: vscode.TextDocument): void {
    this.forced.forgetIfUntitled(document);
    this.release(document);
    // A change of language closes and reopens a document that stays in its editor.
    if (document.isClosed) this.changed.fire(document);
  }

  private release(document: vscode.TextDocument): void {
    const cached = this.cache.get(document);
    cached?.timers.forEach(clearTimeout);
    cached?.answerFiles.dispose();
    this.cache.delete(document);
  }

  private invalidate(...documents: vscode.TextDocument[]): void {
    for (const document of documents) {
      const cached = this.cachedFor(document);
      cached.reading = cached.answer = undefined;
      this.changed.fire(document);
    }
    this.invalidated.fire();
  }
}

function mayHaveLenses(reading: DocumentReading | undefined): boolean {
  return reading !== undefined && (reading.named || reading.boards.length > 0);
}

function isLarge(document: vscode.TextDocument): boolean {
  return document.offsetAt(new vscode.Position(document.lineCount, 0)) > LARGE_TEXT_CHARACTERS;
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
