// What a command says when the text has no board for it.
import * as vscode from 'vscode';
import { isError } from '../../../formats/faults';
import type { Fault, Reading } from '../../../formats/types';
import { isExcluded } from '../../documents';
import { warn } from '../../notices';
import { literally, words } from '../../words';

export function firstError({ faults, boards }: Pick<Reading, 'faults' | 'boards'>): Fault | undefined {
  return [...faults, ...boards.flatMap((found) => found.faults)].find(isError);
}

/** A notification stands apart from the text, so it names the line. */
function withLine(document: vscode.TextDocument, { span, message }: Fault): string {
  return vscode.l10n.t('Line {0}: {1}', document.positionAt(span.offset).line + 1, words(message));
}

export function warnOfNoBoard(document: vscode.TextDocument, reading: Reading): void {
  const error = firstError(reading);
  warn(error ? withLine(document, error) : vscode.l10n.t('No board was found in this file.'));
}

async function whyLeftAlone(document: vscode.TextDocument): Promise<string> {
  if (isExcluded(document)) return vscode.l10n.t('The setting ladderlens.exclude leaves this file out.');
  const { whyNotRead } = await import('../../../formats/onDemand');
  const nearMiss = whyNotRead(document.getText());
  return nearMiss
    ? vscode.l10n.t('This is nearly a board, but was not read as one. {0}', withLine(document, nearMiss))
    : vscode.l10n.t('No board was found. This file does not name the game, so only an exact board counts.');
}

/** Says why a reading has no playable board. Resolves to whether the user wants the text read anyway. */
export async function explainNoBoard(document: vscode.TextDocument, reading: Reading): Promise<boolean> {
  if (reading.named || firstError(reading)) {
    warnOfNoBoard(document, reading);
    return false;
  }
  const reason = literally(await whyLeftAlone(document));
  return (await vscode.window.showInformationMessage(reason, vscode.l10n.t('Read it anyway'))) !== undefined;
}
