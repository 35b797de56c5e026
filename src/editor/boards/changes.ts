import * as vscode from 'vscode';
import type { DocumentReading } from './reading';

/** A text this long is read only once the typing pauses. */
const LARGE_TEXT_CHARACTERS = 500_000;
const TYPING_PAUSE_MS = 600;
/** Keeps an error from flashing up while a number is half typed. */
const CHANGE_DELAY_MS = 150;
/** VS Code drops its pending refresh of lenses when the editor loses the focus, so it is asked once more. */
const REFRESH_AGAIN_MS = 700;

interface LastEdit {
  readonly time: number;
  readonly timers: readonly ReturnType<typeof setTimeout>[];
}

/** Decides when a document is read again, and tells the features that show its boards. */
export class ReadingChanges implements vscode.Disposable {
  private readonly edits = new Map<vscode.TextDocument, LastEdit>();
  private readonly changed = new vscode.EventEmitter<vscode.TextDocument>();
  private readonly invalidated = new vscode.EventEmitter<void>();
  private readonly subscriptions = vscode.Disposable.from(
    this.changed,
    this.invalidated,
    vscode.workspace.onDidOpenTextDocument((document) => this.changed.fire(document)),
    vscode.workspace.onDidChangeTextDocument((event) => this.onEdit(event)),
    vscode.workspace.onDidCloseTextDocument((document) => this.onClose(document)),
  );

  /** A document opened or closed, or its boards may differ. */
  readonly onDidChange = this.changed.event;
  /** Lenses and hints may be out of date, and VS Code would not ask for them by itself. */
  readonly onDidInvalidate = this.invalidated.event;

  constructor(private readonly lastReading: (document: vscode.TextDocument) => DocumentReading | undefined) {}

  /** In milliseconds. It is positive only while a large text is being typed in. */
  waitBeforeReading(document: vscode.TextDocument): number {
    const edit = this.edits.get(document);
    return edit && isLarge(document) ? edit.time + TYPING_PAUSE_MS - Date.now() : 0;
  }

  /** Tells that these documents read differently, though their text is the same. */
  announce(documents: readonly vscode.TextDocument[]): void {
    for (const document of documents) this.changed.fire(document);
    this.invalidated.fire();
  }

  dispose(): void {
    for (const document of this.edits.keys()) this.forgetEdit(document);
    this.subscriptions.dispose();
  }

  private onEdit({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    if (contentChanges.length === 0) return;
    this.forgetEdit(document);
    const hadLenses = mayHaveLenses(this.lastReading(document));
    const refreshAgain = (): void => {
      if (hadLenses || mayHaveLenses(this.lastReading(document))) this.invalidated.fire();
    };
    const timers = [
      setTimeout(() => this.changed.fire(document), CHANGE_DELAY_MS),
      setTimeout(refreshAgain, REFRESH_AGAIN_MS),
    ];
    this.edits.set(document, { time: Date.now(), timers });
  }

  private onClose(document: vscode.TextDocument): void {
    this.forgetEdit(document);
    // A change of language closes and reopens a document that stays in its editor.
    if (document.isClosed) this.changed.fire(document);
  }

  private forgetEdit(document: vscode.TextDocument): void {
    this.edits.get(document)?.timers.forEach(clearTimeout);
    this.edits.delete(document);
  }
}

function mayHaveLenses(reading: DocumentReading | undefined): boolean {
  return reading !== undefined && (reading.named || reading.boards.length > 0);
}

function isLarge(document: vscode.TextDocument): boolean {
  return document.offsetAt(new vscode.Position(document.lineCount, 0)) > LARGE_TEXT_CHARACTERS;
}
