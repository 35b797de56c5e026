import * as vscode from 'vscode';
import { describeAnswer } from '../core/distances';
import { type Message, inWords } from '../core/message';
import type { DocumentBoard } from './boards/documentBoard';

/** An inner folder's message in the editor's language. */
export function words(text: Message): string {
  return inWords(text, vscode.l10n.bundle);
}

/** Lenses and pickers draw `$(name)` as an icon, and notifications make `[a](b)` a link. This keeps both as text. */
export function literally(text: string): string {
  return text.replace(/([$\]])\(/g, '$1\u200b(');
}

export function warn(text: string): void {
  void vscode.window.showWarningMessage(literally(text));
}

const ANNOUNCEMENT_MS = 8000;

/** Good news goes to the status bar, where it needs no dismissing. */
export function announce(text: string): void {
  vscode.window.setStatusBarMessage(literally(text), ANNOUNCEMENT_MS);
}

/** The answer, with a tick when the expected one agrees and both numbers when it does not. */
export function answerTitle({ moves, found: { expected } }: DocumentBoard): string {
  const answer = words(describeAnswer(moves));
  if (!expected) return answer;
  return expected.moves === moves ? `${answer} ✓` : vscode.l10n.t('{0} ✗ expected {1}', answer, expected.moves);
}
