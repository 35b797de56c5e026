// Keeps the grid in sync with one board of a document.
// 1. `open` shows the board, and remembers its span in the text.
// 2. Each edit shifts that span. Tracking the board's index would fail, since a board may be added above it.
// 3. `refresh` shows the board now at that span. If there is none, the last valid board stays, marked as stale.
// Meanwhile the text cursor selects its cell in the grid, and a click on a cell selects its entry in the text.
import * as vscode from 'vscode';
import { isSameBoard } from '../../core/board';
import { t, words } from '../../core/message';
import { PROBLEMS } from '../../core/problems';
import { type Span, overlaps } from '../../core/text';
import { whyReadOnly } from '../../formats/edit/readOnly';
import { whyNotWritten } from '../../formats/spellings';
import { type GridSource, type GridView, MAX_DRAWN_SIDE } from '../../protocol';
import type { ChosenBoard } from '../boards/chooseBoard';
import { type DocumentBoard, type DocumentReading, boardAt, firstError } from '../boards/reading';
import type { BoardStore } from '../boards/store';
import { isReadOnly, openedDocument, showInPlace, toRange } from '../documents';
import { fileName, isWithin } from '../files';
import { onDidMove } from '../moves';
import { register } from '../registration';
import type { GridPanel } from './panel';
import { moveSpan } from './textEdits';

type DocumentSource = Extract<GridSource, { kind: 'document' }>;

/** The fields of a grid view that are built the same way for a board from a document and one from the clipboard. */
export function boardView(
  { boards }: DocumentReading,
  { board, index, found: { problem, expected } }: DocumentBoard,
): Pick<GridView, 'problem' | 'board' | 'subtitle' | 'expected'> {
  // The subtitle names the site only if that site has boards of this size.
  const name = whyNotWritten(problem, { ...board, jumps: [] }) ? t('{0} cells', board.cells) : PROBLEMS[problem].name;
  const subtitle = boards.length > 1 ? t('{0} · board {1} of {2}', name, index + 1, boards.length) : name;
  return { problem, board, subtitle, expected: expected?.moves };
}

function readOnlyReason(document: vscode.TextDocument, { found }: DocumentBoard): string | undefined {
  if (isReadOnly(document)) return t('The file is read-only.');
  const reason = whyReadOnly(document.getText(), found);
  return reason && words(reason);
}

export class DocumentGrid {
  private place?: Span;

  constructor(
    private readonly panel: GridPanel,
    private readonly store: BoardStore,
  ) {
    register(
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (this.place && this.shows(document)) this.place = contentChanges.reduce(moveSpan, this.place);
      }),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => this.followCursor(textEditor)),
    );
    store.onDidChange((document) => this.refresh(document));
    onDidMove(({ to }) => this.source && isWithin(this.source.uri, to) && this.reopen());
    panel.onDidRestore(() => this.reopen());
    panel.on('reveal', ({ cell }) => this.selectInText(cell));
    panel.on('pin', ({ pinned }) => this.source && this.amend({ source: { ...this.source, pinned } }));
  }

  /** The open document whose board the panel shows. */
  get document(): vscode.TextDocument | undefined {
    return this.source && openedDocument(this.source.uri);
  }

  open(target: ChosenBoard): void {
    this.panel.open(this.turnTo(target));
  }

  /** Finds the grid's board among the document's. Undefined if it has an error, was deleted or is in another file. */
  locate(document: vscode.TextDocument, { playable }: DocumentReading): DocumentBoard | undefined {
    if (!this.shows(document)) return undefined;
    const { place } = this;
    const hasSameIndex = ({ index }: DocumentBoard): boolean => index === this.source?.index;
    if (!place) return playable.find(hasSameIndex);
    const candidates = playable.filter(({ found }) => overlaps(found.span, place));
    return candidates.find(hasSameIndex) ?? candidates[0];
  }

  async refresh(document: vscode.TextDocument): Promise<void> {
    if (!this.shows(document)) return;
    const reading = await this.store.read(document);
    if (!this.shows(document)) return;
    const chosen = this.locate(document, reading);
    if (chosen) return this.panel.update(this.turnTo({ document, reading, chosen }));
    if (document.isClosed) return this.markClosed();
    const boards = reading.boards.filter(({ span }) => !this.place || overlaps(span, this.place));
    const error = firstError({ faults: reading.faults, boards });
    this.amend({ stale: error ? words(error.message) : t('The text no longer holds this board.') });
  }

  private get source(): DocumentSource | undefined {
    const source = this.panel.view?.source;
    return source?.kind === 'document' ? source : undefined;
  }

  private shows({ uri }: vscode.TextDocument): boolean {
    return this.source?.uri === uri.toString();
  }

  /** Makes the grid follow the `chosen` board as its document is edited. Returns the view that shows the board. */
  private turnTo({ document, reading, chosen }: ChosenBoard): GridView {
    const { found, board, index } = chosen;
    const before = this.shows(document) ? this.panel.view : undefined;
    const pinned = before !== undefined && this.source?.pinned === true;
    this.place = found.span;
    return {
      ...boardView(reading, chosen),
      source: { kind: 'document', uri: document.uri.toString(), index, pinned },
      title: [fileName(document.uri), found.name].filter(Boolean).join(' · '),
      readOnly: readOnlyReason(document, chosen),
      version: document.version,
      pinnable: reading.boards.length > 1,
      // Keep the previous `actions` and `replay`, which the code in `editor/checking/` sets.
      actions: before?.actions ?? [],
      replay: before && isSameBoard(before.board, board) ? before.replay : undefined,
    };
  }

  /** Finds the board again by its index, after the panel is restored or the board's file gets a new URI. */
  private async reopen(): Promise<void> {
    if (!this.source) return;
    this.place = undefined;
    const document = await vscode.workspace
      .openTextDocument(vscode.Uri.parse(this.source.uri))
      .then(undefined, () => undefined);
    if (document) await this.refresh(document);
    else this.markClosed();
  }

  private markClosed(): void {
    // Forget the board's span, since the file may change before it is opened again.
    this.place = undefined;
    this.amend({ stale: t('The file is closed.') });
  }

  private amend(change: Partial<GridView>): void {
    if (this.panel.view) this.panel.update({ ...this.panel.view, ...change });
  }

  private async followCursor(editor: vscode.TextEditor): Promise<void> {
    const { document } = editor;
    // Follow only the active text editor. If the grid has the focus, a click in the grid is what moved the cursor.
    if (editor !== vscode.window.activeTextEditor || !this.shows(document)) return;
    const reading = await this.store.read(document);
    const cursor = document.offsetAt(editor.selection.active);
    const chosen = boardAt(reading, cursor);
    if (!chosen || !this.shows(document)) return;
    if (chosen !== this.locate(document, reading)) {
      if (this.source?.pinned) return;
      this.panel.update(this.turnTo({ document, reading, chosen }));
    }
    const entry = chosen.board.columns <= MAX_DRAWN_SIDE && chosen.entryAt(cursor);
    if (entry) this.panel.post({ type: 'select', cell: entry.cell });
  }

  private async selectInText(cell: number): Promise<void> {
    const { document } = this;
    if (!document) return;
    const entries = this.locate(document, await this.store.read(document))?.layout.entries ?? [];
    const own = entries.filter((entry) => entry.cell === cell);
    // In a list of pairs, a cell can appear in several jumps. Prefer the jump that starts on it.
    const entry = own.find(({ jump }) => jump?.from === cell) ?? own.at(0);
    if (entry) await showInPlace(document, { selection: toRange(document, entry.span), preserveFocus: true });
  }
}
