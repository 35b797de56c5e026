// The grid follows its file through a first save, a Save As and a rename.
import * as vscode from 'vscode';
import type { GridView } from '../../protocol';
import { fileName } from '../documents';
import { type Moves, type PathMove, movedUri } from '../moves';
import type { DocumentGrid } from './documentGrid';
import { type GridPanel, ownerOf } from './panel';

function withOwnerMoved(view: GridView, move: PathMove): GridView {
  const owner = ownerOf(view);
  const moved = owner && movedUri(owner, move);
  if (!moved) return view;
  const uri = moved.toString();
  const source = view.source.kind === 'document' ? { ...view.source, uri } : { ...view.source, solutionUri: uri };
  return { ...view, source, title: fileName(moved) };
}

function withReplayMoved(view: GridView, move: PathMove): GridView {
  const { replay } = view;
  const moved = replay && movedUri(vscode.Uri.parse(replay.solutionUri), move);
  if (!moved) return view;
  return { ...view, replay: { ...replay, solutionUri: moved.toString(), solutionName: fileName(moved) } };
}

export function linkMoves(panel: GridPanel, grid: DocumentGrid, moves: Moves): vscode.Disposable {
  return moves.onDidMovePath((move) => {
    const moved = panel.view && withReplayMoved(withOwnerMoved(panel.view, move), move);
    if (!moved || moved === panel.view) return;
    panel.update(moved);
    void grid.reopen();
  });
}
