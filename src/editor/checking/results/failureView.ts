import * as vscode from 'vscode';
import { PROBLEMS } from '../../../core/problems';
import type { Counterexample, MistakenPlay } from '../../../judge/report/types';
import type { FailureView, GridAction, GridView } from '../../../protocol';
import { fileName } from '../../documents';
import { replayView } from '../../grid/replayView';
import { words } from '../../words';
import type { Check } from '../checks';
import { causeOfCrash, describeMistakes, describeStages, describeTrial, remarks } from './reportText';

function playInWords({ route, slip, boardAsRead }: MistakenPlay): FailureView['play'] {
  return { route, boardAsRead, slip: slip && { cell: slip.cell, note: words(slip.note) } };
}

/** The grid folds a long note under its first line, so after a crash that line is the cause, wherever the trace has it. */
function outputNote(failure: Counterexample): string[] {
  const { verdict, output } = failure;
  const trace = output.trim();
  if (verdict === 'wrong-answer' && trace !== '') return [`${vscode.l10n.t('Your program printed:')}\n\n${trace}`];
  if (verdict !== 'runtime-error' || trace === '') return [];
  const cause = causeOfCrash(failure);
  return [cause && !trace.startsWith(cause) && trace.split('\n').length > 2 ? `${cause}\n\n${trace}` : trace];
}

/** `document` is the solution, if it is open. */
export function failureView(check: Check, counterexample: Counterexample, document?: vscode.TextDocument): GridView {
  const { uri, text, problem, report, abilities } = check;
  const { canReplay = false, canDebug = false } = abilities ?? {};
  const offered = {
    replay: canReplay,
    fix: canReplay && report !== undefined,
    save: true,
    copy: true,
    debug: canDebug,
    run: true,
  };
  const actions = (Object.keys(offered) as GridAction[]).filter((action) => offered[action]);
  const stages = report && describeStages(report);
  return {
    source: { kind: 'detached', solutionUri: uri.toString() },
    problem,
    title: fileName(uri),
    subtitle: vscode.l10n.t('{0} · counterexample', PROBLEMS[problem].name),
    board: counterexample.board,
    readOnly: vscode.l10n.t('Save the board as a test case to edit it.'),
    version: 0,
    pinnable: false,
    actions,
    replay: document && report?.replay && replayView(document, text, report.replay),
    failure: {
      summary: describeTrial(counterexample),
      mistakes: report ? describeMistakes(report) : [],
      places: report?.places.map((place) => ({ line: place.line, text: words(place.text) })),
      padding: counterexample.padding,
      notes: [...(stages ? [stages] : []), ...(report ? remarks(report) : []), ...outputNote(counterexample)],
      shrinking: !report,
      play: report?.mistakenPlay && playInWords(report.mistakenPlay),
    },
  };
}

/** The view of a result, failure or pass, once the solution's text is another. Its lines may have moved. */
export function outdated(view: GridView): GridView {
  const failure = view.failure && { ...view.failure, places: undefined, shrinking: false };
  return { ...view, failure, subtitle: vscode.l10n.t('The code has changed since this result') };
}
