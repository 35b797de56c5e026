// The CodeLens above each board, which shows its answer.
import * as vscode from 'vscode';
import { t } from '../../core/message';
import { toRange } from '../documents';
import { register } from '../registration';
import { ASK_WHICH } from './chooseBoard';
import { type DocumentBoard, MAX_BOARDS } from './reading';
import type { BoardStore } from './store';

/**
 * The most boards on one line that get their own lens. The rest share a lens such as "3 more…", which lets the user
 * pick a board from a list.
 */
const MAX_LENSES_A_LINE = 8;

function groupByLine(document: vscode.TextDocument, boards: readonly DocumentBoard[]): DocumentBoard[][] {
  const lines = new Map<number, DocumentBoard[]>();
  for (const board of boards) {
    const { line } = document.positionAt(board.found.span.start);
    lines.set(line, [...(lines.get(line) ?? []), board]);
  }
  return [...lines.values()];
}

function lensesForLine(document: vscode.TextDocument, boards: readonly DocumentBoard[]): vscode.CodeLens[] {
  const lens = ({ found: { span } }: DocumentBoard, title: string, index: number): vscode.CodeLens =>
    new vscode.CodeLens(toRange(document, { start: span.start, end: span.start }), {
      title,
      tooltip: t('Show the grid'),
      command: 'ladderlens.showGrid',
      arguments: [document.uri, index],
    });
  const lenses = boards
    .slice(0, MAX_LENSES_A_LINE)
    .map((board) => lens(board, (boards.length > 1 ? `#${board.index + 1}: ` : '') + board.title, board.index));
  const hidden = boards.slice(MAX_LENSES_A_LINE);
  return hidden.length > 0 ? [...lenses, lens(hidden[0], t('{0} more…', hidden.length), ASK_WHICH)] : lenses;
}

export function registerBoardLenses(store: BoardStore): void {
  async function provideCodeLenses(document: vscode.TextDocument): Promise<vscode.CodeLens[]> {
    const { playable, capped } = await store.read(document);
    const lenses = groupByLine(document, playable).flatMap((boards) => lensesForLine(document, boards));
    if (!capped) return lenses;
    const title = t('Only the first {0} boards of this file are answered here', MAX_BOARDS);
    return [new vscode.CodeLens(new vscode.Range(0, 0, 0, 0), { title, command: '' }), ...lenses];
  }
  const provider = { provideCodeLenses, onDidChangeCodeLenses: store.onDidInvalidate };
  register(vscode.languages.registerCodeLensProvider('*', provider));
}
