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

/** The answer, with a tick when the expected one agrees and both numbers when it does not. */
export function answerTitle({ moves, found: { expected } }: DocumentBoard): string {
  const answer = words(describeAnswer(moves));
  if (!expected) return answer;
  return expected.moves === moves ? `${answer} ✓` : vscode.l10n.t('{0} ✗ expected {1}', answer, expected.moves);
}
