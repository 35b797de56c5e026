// What the user can do with one board and a solution: run it, step through its search, save the case, or debug it.
import * as vscode from 'vscode';
import { fewestMoves } from '../../core/bfs';
import { type Board, isSameBoard } from '../../core/board';
import { t, words } from '../../core/message';
import type { ProblemId } from '../../core/problems';
import { casesFileOf } from '../../formats/siblingFiles';
import type { DebugLaunch } from '../../judge/host';
import { isReadOnly, showInPlace, toRange, toWorkspaceEdit } from '../documents';
import { fileName, statIfThere } from '../files';
import type { GridPanel } from '../grid/panel';
import { editBetween } from '../grid/textEdits';
import { announce, showProgress, warn } from '../notices';
import { type Gateway, holdingFile } from './gateway';
import type { Results } from './results';
import type { SolutionStates } from './state/states';
import { replayView } from './views/grid';
import { trialParagraphs } from './views/reportText';

export interface TestCase {
  readonly solution: vscode.TextDocument;
  readonly problem: ProblemId;
  readonly board: Board;
}

export interface CaseTools {
  readonly gateway: Gateway;
  readonly states: SolutionStates;
  readonly results: Results;
  readonly panel: GridPanel;
}

export async function runCase(
  { solution, problem, board }: TestCase,
  { gateway, results, states }: CaseTools,
): Promise<void> {
  const [uri, text] = [solution.uri.toString(), solution.getText()];
  const boards = states.boardsToReproduce(uri, board);
  const result = await showProgress(t('Running {0}…', fileName(solution.uri)), (signal) =>
    gateway.runTrusted(solution, 'runOnBoards', { problem, boards }, { signal }),
  );
  if (!result) return;
  if (!Array.isArray(result)) {
    states.note(uri, text, { trial: { buildFailure: result } });
    return results.showBuildFailure(solution, result);
  }
  const trial = result.find(({ verdict }) => verdict !== 'passed') ?? result[result.length - 1];
  const paragraphs = [
    boards.length > 1 && t('As in the check, the same process was first given other boards: {0}.', boards.length - 1),
    ...trialParagraphs(trial),
    trial.caveat && t('The judge never gives this board, so a right solution may fail on it. {0}', trial.caveat),
  ];
  results.showText(solution, paragraphs.filter(Boolean).join('\n\n'));
  if (trial.verdict === 'passed') states.note(uri, text, { trial: { rightOn: board } });
}

/** Records the solution's search on the grid's board, and starts stepping through it. */
export async function replayCase({ solution, problem, board }: TestCase, tools: CaseTools): Promise<void> {
  const { gateway, results, panel, states } = tools;
  const [uri, name, text] = [solution.uri.toString(), fileName(solution.uri), solution.getText()];
  const result = await showProgress(t('Running {0}…', name), (signal) =>
    gateway.runTrusted(solution, 'replay', { problem, boards: states.boardsToReproduce(uri, board) }, { signal }),
  );
  if (!result) return;
  if (result.kind === 'no-replay') return warn(words(result.reason));
  if (result.kind !== 'replayed') return results.showBuildFailure(solution, result);
  await showInPlace(solution, { preserveFocus: true });
  // While the solution ran, the grid may have switched to another board, and the solution may have been edited.
  if (!panel.view || !isSameBoard(panel.view.board, board)) return;
  const replay = { ...replayView(uri, name, text, result.replay), isOutdated: text !== solution.getText() };
  panel.update({ ...panel.view, replay });
  panel.post({ type: 'startReplay' });
}

/** Asks the user to save an untitled solution. Returns the saved document, or undefined if it was not saved. */
async function ensureFile(solution: vscode.TextDocument): Promise<vscode.TextDocument | undefined> {
  if (holdingFile(solution).scheme !== 'untitled') return solution;
  const reason = t('This needs the solution to be saved as a file.');
  if (!solution.isUntitled) return void warn(reason);
  if (!(await vscode.window.showInformationMessage(reason, t('Save…')))) return undefined;
  const uri = await vscode.workspace.save(solution.uri);
  return uri && vscode.workspace.openTextDocument(uri);
}

async function openCasesFile(solution: vscode.TextDocument): Promise<vscode.TextDocument> {
  const file = holdingFile(solution);
  const uri = file.with({ path: casesFileOf(file.path) });
  if (!(await statIfThere(uri))) {
    const creation = new vscode.WorkspaceEdit();
    creation.createFile(uri, { ignoreIfExists: true });
    await vscode.workspace.applyEdit(creation);
  }
  return vscode.workspace.openTextDocument(uri);
}

export async function saveCase({ solution, problem, board }: TestCase, { states }: CaseTools): Promise<void> {
  const entries = states
    .boardsToReproduce(solution.uri.toString(), board)
    .map((each) => ({ problem, board: each, expected: fewestMoves(each) }));
  const file = await ensureFile(solution);
  if (!file) return;
  const { ALREADY_SAVED, withCases } = await import('../../formats/onDemand');
  const cases = await openCasesFile(file);
  const name = fileName(cases.uri);
  if (isReadOnly(cases)) return warn(`${name}: ${t('The file is read-only.')}`);
  // If the cases file already has unsaved changes, we edit it but leave saving to the user.
  const hadChanges = cases.isDirty;
  const changed = withCases(cases.getText(), entries);
  if ('refusal' in changed) {
    const tell = changed.refusal === ALREADY_SAVED ? announce : warn;
    return tell(`${name}: ${words(changed.refusal)}`);
  }
  const edit = editBetween(cases.getText(), changed.value);
  const isAdded = await vscode.workspace.applyEdit(toWorkspaceEdit(cases, [edit]));
  if (!isAdded) return warn(t('The case could not be added to {0}.', name));
  states.note(file.uri.toString(), file.getText(), { savedBoard: board });
  if (!hadChanges) await cases.save();
  await showInPlace(cases, { selection: toRange(cases, { start: edit.start, end: edit.start }), preview: false });
  announce(t('The case is in {0}, and runs first from now on.', name));
}

/** Starts the debugger, and waits until it ends or VS Code exits. The built program is deleted once this returns. */
async function runDebugger(
  solution: vscode.TextDocument,
  { extensionId, configuration }: Omit<DebugLaunch, 'dispose'>,
  closing: AbortSignal,
): Promise<void> {
  if (extensionId !== undefined && !vscode.extensions.getExtension(extensionId)) {
    return void vscode.window
      .showErrorMessage(t('Debugging this language needs the extension {0}.', extensionId), t('Show the extension'))
      .then((yes) => yes && vscode.commands.executeCommand('workbench.extensions.search', `@id:${extensionId}`));
  }
  const ladderlensLaunch = crypto.randomUUID();
  let subscription: vscode.Disposable | undefined;
  const ended = new Promise<unknown>((resolve) => {
    closing.addEventListener('abort', resolve);
    subscription = vscode.debug.onDidTerminateDebugSession((session) => {
      if (!session.parentSession && session.configuration.ladderlensLaunch === ladderlensLaunch) resolve(undefined);
    });
  });
  try {
    // Focus the solution first, or the debugger would open the source on top of the grid.
    await showInPlace(solution);
    const named = { ...configuration, name: t('Debug this case'), ladderlensLaunch };
    if (await vscode.debug.startDebugging(vscode.workspace.getWorkspaceFolder(solution.uri), named)) await ended;
  } finally {
    subscription?.dispose();
  }
}

export async function debugCase(
  { solution, problem, board }: TestCase,
  { gateway, results }: CaseTools,
): Promise<void> {
  const file = await ensureFile(solution);
  if (!file || (file.isDirty && !(await file.save()))) return;
  const debug = (launch: Omit<DebugLaunch, 'dispose'>): Promise<void> => runDebugger(file, launch, gateway.closing);
  const failure = await gateway.runTrusted(file, 'debug', { problem, board }, { debug });
  if (failure) await results.showBuildFailure(file, failure);
}
