import * as vscode from 'vscode';
import { MAX_BOARDS } from './reading';
import type { BoardStore } from './store';
import { ASK_WHICH } from './commands/chooseBoard';
import type { DocumentBoard } from './documentBoard';
import { rangeOf } from '../text';
import { answerTitle } from '../words';

/** More would run off the screen. The rest are one click away. */
const MAX_LENSES_A_LINE = 8;

function groupByLine(document: vscode.TextDocument, boards: readonly DocumentBoard[]): DocumentBoard[][] {
  const lines = new Map<number, DocumentBoard[]>();
  for (const board of boards) {
    const { line } = document.positionAt(board.found.span.offset);
    const group = lines.get(line) ?? [];
    group.push(board);
    lines.set(line, group);
  }
  return [...lines.values()];
}

function lensesOfLine(document: vscode.TextDocument, boards: readonly DocumentBoard[]): vscode.CodeLens[] {
  const lens = ({ found }: DocumentBoard, title: string, index: number): vscode.CodeLens =>
    new vscode.CodeLens(rangeOf(document, { offset: found.span.offset, length: 0 }), {
      title,
      tooltip: vscode.l10n.t('Show the grid'),
      command: 'ladderlens.showGrid',
      arguments: [document.uri, index],
    });
  const lenses = boards
    .slice(0, MAX_LENSES_A_LINE)
    .map((board) => lens(board, (boards.length > 1 ? `#${board.index + 1}: ` : '') + answerTitle(board), board.index));
  const hidden = boards.slice(MAX_LENSES_A_LINE);
  if (hidden.length > 0) lenses.push(lens(hidden[0], vscode.l10n.t('{0} more…', hidden.length), ASK_WHICH));
  return lenses;
}

function capNotice(): vscode.CodeLens {
  const title = vscode.l10n.t('Only the first {0} boards of this file are answered here', MAX_BOARDS);
  return new vscode.CodeLens(new vscode.Range(0, 0, 0, 0), { title, command: '' });
}

export function registerBoardLenses(store: BoardStore): vscode.Disposable {
  return vscode.languages.registerCodeLensProvider('*', {
    onDidChangeCodeLenses: store.onDidInvalidate,
    async provideCodeLenses(document) {
      const { playable, capped } = await store.read(document);
      const lenses = groupByLine(document, playable).flatMap((boards) => lensesOfLine(document, boards));
      return capped ? [capNotice(), ...lenses] : lenses;
    },
  });
}
