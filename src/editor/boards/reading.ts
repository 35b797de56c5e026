import type * as vscode from 'vscode';
import { findBoards } from '../../formats';
import type { ReadOptions, Reading } from '../../formats/types';
import { isExcluded, namingPath } from '../documents';
import { DocumentBoard } from './documentBoard';

/** The editor shows this many boards of a file. The command line answers them all. */
export const MAX_BOARDS = 500;

export interface DocumentReading extends Reading {
  readonly playable: readonly DocumentBoard[];
}

export const NO_BOARDS: DocumentReading = { boards: [], playable: [], faults: [], named: false, capped: false };

export function readDocument(
  document: vscode.TextDocument,
  options: Pick<ReadOptions, 'forced' | 'heldBoard' | 'answerText'>,
): DocumentReading {
  if (!options.forced && isExcluded(document)) return NO_BOARDS;
  const reading = findBoards(document.getText(), { ...options, path: namingPath(document.uri), maxBoards: MAX_BOARDS });
  const playable = reading.boards.flatMap((found, index) =>
    found.board ? [new DocumentBoard(found, found.board, index)] : [],
  );
  return { ...reading, playable };
}
