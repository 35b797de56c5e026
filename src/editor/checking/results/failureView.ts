import * as vscode from 'vscode';
import { PROBLEMS } from '../../../core/problems';
import type { Counterexample, MistakenPlay } from '../../../judge/report/types';
import type { FailureView, GridView } from '../../../protocol';
import { fileName } from '../../documents';
import { words } from '../../words';
import type { Check } from '../checks';
import { describeTrial, remarks } from './reportText';

function playInWords({ route, slip, boardAsRead }: MistakenPlay): FailureView['play'] {
  return { route, boardAsRead, slip: slip && { cell: slip.cell, note: words(slip.note) } };
}

const CAUSE = /^.*(?:Error|Exception|panic|SIG[A-Z]+)\b.*$/m;

/** The grid folds a long note under its first line, so that line is the cause, wherever the trace has it. */
function crashNote({ verdict, output }: Counterexample): string[] {
  const trace = output.trim();
  if (verdict !== 'runtime-error' || trace === '') return [];
  const cause = CAUSE.exec(trace)?.[0].trim();
  return [cause && !trace.startsWith(cause) && trace.split('\n').length > 2 ? `${cause}\n\n${trace}` : trace];
}

export function failureView({ document, problem, report, canDebug }: Check, counterexample: Counterexample): GridView {
  return {
    source: { kind: 'detached', solutionUri: document.uri.toString() },
    problem,
    title: fileName(document.uri),
    subtitle: vscode.l10n.t('{0} · counterexample', PROBLEMS[problem].name),
    board: counterexample.board,
    readOnly: vscode.l10n.t('Save the board as a test case to edit it.'),
    version: 0,
    pinnable: false,
    actions: canDebug ? ['save', 'copy', 'debug', 'run'] : ['save', 'copy', 'run'],
    failure: {
      summary: describeTrial(counterexample),
      mistakes: (report?.mistakes ?? []).map(({ title, explanation }) => ({
        title: words(title),
        explanation: words(explanation),
      })),
      notes: [...(report ? remarks(report) : []), ...crashNote(counterexample)],
      shrinking: !report,
      play: report?.mistakenPlay && playInWords(report.mistakenPlay),
    },
  };
}
