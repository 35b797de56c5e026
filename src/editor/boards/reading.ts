import type * as vscode from 'vscode';
import { isWorthReading } from '../../formats/signs';
import type { ReadOptions, Reading } from '../../formats/types';
import { isExcluded, namingPath } from '../documents';
import { DocumentBoard } from './documentBoard';

/** The editor shows this many boards of a file. The command line answers them all. */
export const MAX_BOARDS = 500;

export interface DocumentReading extends Reading {
  readonly playable: readonly DocumentBoard[];
}

export const NO_BOARDS: DocumentReading = { boards: [], playable: [], faults: [], named: false, capped: false };

type Options = Pick<ReadOptions, 'forced' | 'heldBoard' | 'answerText'>;

let formats: typeof import('../../formats/onDemand') | undefined;

/** Whether `loadReaders` must come before `readDocument`. */
export function needsReaders(document: vscode.TextDocument, forced: boolean): boolean {
  if (formats || (!forced && isExcluded(document))) return false;
  return isWorthReading(document.getText(), { path: namingPath(document.uri), forced });
}

export async function loadReaders(): Promise<void> {
  formats = await import('../../formats/onDemand');
}

export function readDocument(document: vscode.TextDocument, options: Options): DocumentReading {
  if (!formats || (!options.forced && isExcluded(document))) return NO_BOARDS;
  const path = namingPath(document.uri);
  const reading = formats.findBoards(document.getText(), { ...options, path, maxBoards: MAX_BOARDS });
  const playable = reading.boards.flatMap((found, index) =>
    found.board ? [new DocumentBoard(found, found.board, index)] : [],
  );
  return { ...reading, playable };
}
