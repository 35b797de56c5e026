// The grid follows its file through a first save, a Save As and a rename.
import type * as vscode from 'vscode';
import { fileName } from '../documents';
import { type Moves, movedUri } from '../moves';
import type { DocumentGrid } from './documentGrid';
import { type GridPanel, ownerOf } from './panel';

export function linkMoves(panel: GridPanel, grid: DocumentGrid, moves: Moves): vscode.Disposable {
  return moves.onDidMovePath((move) => {
    const { view } = panel;
    const owner = view && ownerOf(view);
    const moved = owner && movedUri(owner, move);
    if (!view || !moved) return;
    const uri = moved.toString();
    const source = view.source.kind === 'document' ? { ...view.source, uri } : { ...view.source, solutionUri: uri };
    panel.update({ ...view, source, title: fileName(moved) });
    void grid.reopen();
  });
}
