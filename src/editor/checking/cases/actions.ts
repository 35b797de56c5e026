// What can be done with one board and one solution, from the grid's buttons and from commands.
import * as vscode from 'vscode';
import type { Board } from '../../../core/board';
import { PROBLEMS, type ProblemId } from '../../../core/problems';
import { judgeInput } from '../../../formats/write/judgeInput';
import type { GridAction, GridView } from '../../../protocol';
import { chooseBoard } from '../../boards/commands/chooseBoard';
import { fileName } from '../../documents';
import type { Viewing } from '../../viewing';
import { announce, warn } from '../../words';
import type { CompileErrors } from '../results/compileErrors';
import { debugCase } from './debugCase';
import type { Output } from '../results/output';
import type { Results } from '../results/results';
import { runOnBoard } from './runOnBoard';
import { saveCase } from './saveCase';
import type { Solutions } from '../solutions';
import { type Gateway, ensureTrusted } from '../gateway';

export interface CaseTools {
  readonly solutions: Solutions;
  readonly gateway: Gateway;
  readonly output: Output;
  readonly compileErrors: CompileErrors;
  readonly results: Results;
}

/** A board, with the file that it stands in or the solution that it broke. */
interface CaseOrigin {
  readonly problem: ProblemId;
  readonly board: Board;
  readonly boardUri?: vscode.Uri;
  readonly solutionUri?: vscode.Uri;
}

function originOf({ problem, board, source }: GridView): CaseOrigin {
  if (source.kind === 'document') return { problem, board, boardUri: vscode.Uri.parse(source.uri) };
  return { problem, board, solutionUri: source.solutionUri ? vscode.Uri.parse(source.solutionUri) : undefined };
}

async function act(action: GridAction, origin: CaseOrigin, tools: CaseTools): Promise<void> {
  const { board, boardUri, solutionUri } = origin;
  const problem = PROBLEMS[origin.problem].judgedAs;
  if (action === 'copy') {
    await vscode.env.clipboard.writeText(judgeInput(problem, board));
    return announce(vscode.l10n.t('The board is on the clipboard.'));
  }
  if (action !== 'save' && !ensureTrusted()) return;
  const solution = await (solutionUri
    ? vscode.workspace.openTextDocument(solutionUri)
    : tools.solutions.choose(problem, boardUri));
  if (!solution) return;
  if ((await tools.solutions.problemOf(solution)) !== problem) {
    const name = fileName(solution.uri);
    return warn(vscode.l10n.t('This board is for {0}, but {1} is no solution of it.', PROBLEMS[problem].name, name));
  }
  const testCase = { solution, problem, board };
  if (action === 'save') await saveCase(testCase);
  else if (action === 'debug') await debugCase(testCase, tools.gateway, tools.output);
  else if (await runOnBoard(testCase, tools.gateway, tools.output, tools.compileErrors))
    tools.results.passedOn(testCase);
}

export function registerCaseActions(viewing: Viewing, tools: CaseTools): vscode.Disposable {
  const { panel } = viewing;
  const onBoardInText = (command: string, action: GridAction): vscode.Disposable =>
    vscode.commands.registerCommand(command, async (uri: unknown, index: unknown) => {
      const { document, chosen } = (await chooseBoard(viewing, command, uri, index)) ?? {};
      if (!chosen) return;
      await act(action, { problem: chosen.found.problem, board: chosen.board, boardUri: document?.uri }, tools);
    });
  return vscode.Disposable.from(
    onBoardInText('ladderlens.runOnBoard', 'run'),
    onBoardInText('ladderlens.debugCase', 'debug'),
    panel.onDidReceive((message) => {
      if (message.type !== 'action' || !panel.view) return;
      // VS Code reports a command's failure by itself, but not a message handler's.
      act(message.action, originOf(panel.view), tools).catch((error: unknown) => warn(String(error)));
    }),
  );
}
