import * as vscode from 'vscode';
import { PROBLEMS } from '../../core/problems';
import { inferProblem } from '../../judge/entryPoint';
import type { Trial } from '../../judge/report';
import { fileName } from '../documents';
import { literally, warn, words } from '../words';
import type { CompileErrors } from './compileErrors';
import type { Output } from './output';
import { trialParagraphs } from './reportText';
import type { TestCase } from './testCase';
import type { Workshop } from './workshop';

/** A program is not wrong for failing on a board that its judge never gives, and the user is told so. */
function caveats({ caveat }: Trial): string[] {
  if (!caveat) return [];
  return [vscode.l10n.t('The judge never gives this board, so a right solution may fail on it. {0}', words(caveat))];
}

export async function runOnBoard(
  { solution, problem, board }: TestCase,
  workshop: Workshop,
  output: Output,
  compileErrors: CompileErrors,
): Promise<void> {
  const name = fileName(solution.uri);
  if (inferProblem(solution.getText()) !== problem) {
    return warn(vscode.l10n.t('This board is for {0}, but {1} is no solution of it.', PROBLEMS[problem].name, name));
  }
  const title = literally(vscode.l10n.t('Running {0}…', name));
  const result = await vscode.window.withProgress(
    { location: vscode.ProgressLocation.Notification, title, cancellable: true },
    (_, token) =>
      workshop.work(solution, token, ({ judge, request }) => judge.runOnBoard({ ...request, problem }, board)),
  );
  if (!result) return;
  compileErrors.show(solution, 'kind' in result ? result : undefined);
  if ('kind' in result) await output.showBuildFailure(solution, result);
  else output.show(solution, [...trialParagraphs(result), ...caveats(result)].join('\n\n'));
}
