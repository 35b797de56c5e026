import type * as vscode from 'vscode';
import type { Replay } from '../../core/searchEvents';
import type { ReplayView } from '../../protocol';
import { fileName } from '../documents';
import { words } from '../words';

/** A minified line would fill the panel. */
const MAX_QUOTED_CHARACTERS = 200;

/** `recordedText` is the solution as it was when it ran, which the document may no longer be. */
export function replayView(solution: vscode.TextDocument, recordedText: string, replay: Replay): ReplayView {
  const { events, wrongStep, boardAsRead, isCutShort } = replay;
  const lines = recordedText.split(/\r\n|\r|\n/);
  const quoted = [...new Set(events.flatMap(({ line }) => line ?? []))].map((line): [number, string] => [
    line,
    (lines[line - 1] ?? '').trim().slice(0, MAX_QUOTED_CHARACTERS),
  ]);
  return {
    solutionUri: solution.uri.toString(),
    solutionName: fileName(solution.uri),
    events,
    sourceLines: Object.fromEntries(quoted),
    wrongStep: wrongStep && { index: wrongStep.index, sentence: words(wrongStep.sentence) },
    boardAsRead,
    isCutShort,
    isOutdated: recordedText !== solution.getText(),
  };
}
