// Shows the cell number of a board's entry in a hover, and each matrix row's cell numbers in an inlay hint.
import * as vscode from 'vscode';
import { describeDistance, movesToReach } from '../../core/bfs';
import {
  FIRST_CELL,
  type Jump,
  type Size,
  cellAt,
  isLadder,
  isSnake,
  lastCell,
  positionOf,
  runsRightward,
} from '../../core/board';
import { t, words } from '../../core/message';
import { givesMatrix } from '../../core/notation';
import type { Entry } from '../../formats/types';
import { toRange } from '../documents';
import { register } from '../registration';
import { type DocumentBoard, boardAt } from './reading';
import type { BoardStore } from './store';

/** Boards with more columns than this get no row hints. The hints would be far off the screen, and slow down typing. */
const MAX_HINTED_SIDE = 100;

function describeJump(jump: Jump | undefined, cell: number, goal: number): string {
  if (!jump) {
    if (cell === FIRST_CELL) return t('The start.');
    return cell === goal ? t('The goal.') : t('No snake or ladder.');
  }
  if (isLadder(jump)) return t('A ladder from {0} up to {1}.', jump.from, jump.to);
  if (isSnake(jump)) return t('A snake from {0} down to {1}.', jump.from, jump.to);
  return t('A jump to itself, which changes nothing.');
}

function describeEntry({ board, paths, found }: DocumentBoard, { cell, jump }: Entry): vscode.MarkdownString {
  const { row, column } = positionOf(board, cell);
  const indices = givesMatrix(found.problem) ? ` · \`[${row}][${column}]\`` : '';
  const facts = `${describeJump(jump, cell, lastCell(board))} ${words(describeDistance(movesToReach(paths, cell)))}`;
  return new vscode.MarkdownString(`**${t('Cell {0}', cell)}**${indices}\n\n${facts}`);
}

export function registerHovers(store: BoardStore): void {
  const provider: vscode.HoverProvider = {
    async provideHover(document, position) {
      const board = boardAt(await store.read(document), document.offsetAt(position));
      const entry = board?.entryAt(document.offsetAt(position));
      return board && entry && new vscode.Hover(describeEntry(board, entry), toRange(document, entry.span));
    },
  };
  register(vscode.languages.registerHoverProvider('*', provider));
}

/** A row's hint, such as `cells 12 ← 7`: its leftmost and rightmost cell, with an arrow towards the higher number. */
function describeRow(size: Size, row: number): string {
  const arrow = runsRightward(size, row) ? '→' : '←';
  return t('cells {0}', `${cellAt(size, row, 0)} ${arrow} ${cellAt(size, row, size.columns - 1)}`);
}

function rowHints(document: vscode.TextDocument, { board, layout }: DocumentBoard): vscode.InlayHint[] {
  const rows = layout.rows.map((span) => toRange(document, span));
  return rows.flatMap(({ end: { line }, isSingleLine }, row) => {
    const sharesLine = rows[row - 1]?.end.line === line || rows[row + 1]?.start.line === line;
    if (!isSingleLine || sharesLine) return [];
    return { position: document.lineAt(line).range.end, label: describeRow(board, row), paddingLeft: true };
  });
}

export function registerRowHints(store: BoardStore): void {
  const provider: vscode.InlayHintsProvider = {
    onDidChangeInlayHints: store.onDidInvalidate,
    async provideInlayHints(document, visible) {
      if (!vscode.workspace.getConfiguration('ladderlens', document).get('rowHints')) return [];
      return (await store.read(document)).playable
        .filter(({ board }) => board.columns <= MAX_HINTED_SIDE)
        .filter(({ found }) => toRange(document, found.span).intersection(visible))
        .flatMap((board) => rowHints(document, board))
        .filter(({ position }) => visible.contains(position));
    },
  };
  register(vscode.languages.registerInlayHintsProvider('*', provider));
}
