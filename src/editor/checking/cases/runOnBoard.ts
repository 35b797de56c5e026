import * as vscode from 'vscode';
import type { Trial } from '../../../judge/report/types';
import { fileName } from '../../documents';
import { literally, words } from '../../words';
import type { CompileErrors } from '../results/compileErrors';
import type { Output } from '../results/output';
import { trialParagraphs } from '../results/reportText';
import type { TestCase } from './testCase';
import type { Gateway } from '../gateway';

/** A program is not wrong for failing on a board that its judge never gives, and the user is told so. */
function caveats({ caveat }: Trial): string[] {
  if (!caveat) return [];
  return [vscode.l10n.t('The judge never gives this board, so a right solution may fail on it. {0}', words(caveat))];
}

/** Shows the run in the Output panel. Resolves to whether the answer was right. */
export async function runOnBoard(
  { solution, problem, board }: TestCase,
  gateway: Gateway,
  output: Output,
  compileErrors: CompileErrors,
): Promise<boolean> {
  const name = fileName(solution.uri);
  const title = literally(vscode.l10n.t('Running {0}…', name));
  const outcome = await vscode.window.withProgress(
    { location: vscode.ProgressLocation.Notification, title, cancellable: true },
    (_, token) => gateway.runTrusted(solution, 'runOnBoards', { problem, boards: [board] }, { token }),
  );
  const result = Array.isArray(outcome) ? outcome[0] : outcome;
  if (!result) return false;
  compileErrors.show(solution, 'kind' in result ? result : undefined);
  if ('kind' in result) await output.showBuildFailure(solution, result);
  else output.show(solution, [...trialParagraphs(result), ...caveats(result)].join('\n\n'));
  return 'verdict' in result && result.verdict === 'passed';
}
