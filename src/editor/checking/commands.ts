// The commands that act on a solution, and the handlers of the grid's buttons for the same actions.
import * as vscode from 'vscode';
import { t, words } from '../../core/message';
import { judgeInput, takesBoardsOf } from '../../core/notation';
import { PROBLEMS } from '../../core/problems';
import { whyNotWritten } from '../../formats/spellings';
import type { RevealStep } from '../../judge/report/reveal';
import type { GridAction, GridView } from '../../protocol';
import { type Viewing, registerBoardCommand } from '../boards/chooseBoard';
import { isInTab, openIfThere, showInPlace } from '../documents';
import { fileName } from '../files';
import { targetDocument } from '../grid/panel';
import { announce, warn } from '../notices';
import { register, registerCommand } from '../registration';
import { type CaseTools, type TestCase, debugCase, replayCase, runCase, saveCase } from './cases';
import type { Fixes } from './fixes';
import { ensureTrusted } from './gateway';
import { problemItems } from './newSolution';
import type { Solutions } from './solutions';
import { currentResult } from './state/solution';
import type { TestingView } from './testingView';

export interface Tools extends CaseTools, Viewing {
  readonly solutions: Solutions;
  readonly fixes: Fixes;
  readonly testing: TestingView;
}

/**
 * The solution that a command is meant for. If the command comes from a `.cases.json` file or from the grid, this is
 * the solution to run on the boards there.
 */
async function targetSolution(
  { panel, solutions }: Tools,
  argument: unknown,
): Promise<vscode.TextDocument | undefined> {
  // From the Testing view, the argument is a `TestItem`. From anywhere else it is a URI or undefined.
  const uri = (argument as vscode.TestItem | undefined)?.uri ?? argument;
  const grid = uri instanceof vscode.Uri ? undefined : panel.focusedView;
  const document = await targetDocument(panel, uri);
  const owner = await solutions.ownerOfCases(document?.uri);
  if (owner) return owner;
  if (grid?.source.kind === 'document') return solutions.chooseFor(grid.problem, document?.uri);
  return document ?? void warn(t('Open your solution first.'));
}

async function check(
  { solutions, states, testing }: Tools,
  document: vscode.TextDocument,
  stress: boolean,
): Promise<void> {
  if (!ensureTrusted()) return;
  const uri = document.uri.toString();
  const wasRemembered = solutions.remembered.has(uri);
  solutions.remembered.set(uri, true);
  testing.add(document.uri, await solutions.entryPoint(document));
  await states.check([uri], { origin: 'user', stress });
  // The file was remembered as a solution above. Undo that if it turned out to be something else, such as notes.
  const { entryPoint, tie } = await solutions.outline(document);
  const couldNotRun = currentResult(states.get(uri))?.report.verdict === 'cannot-run';
  if (!wasRemembered && couldNotRun && (!entryPoint || tie.strength === 'none')) solutions.forget(document);
}

async function keepChecking({ solutions, states }: Tools, document: vscode.TextDocument): Promise<void> {
  if (!ensureTrusted()) return;
  // The Keep checking mode ends when the file's tab closes, so open a tab if there is none.
  if (!isInTab(document.uri)) await showInPlace(document, { preserveFocus: true });
  solutions.remembered.set(document.uri, true);
  void states.keepChecking(document.uri.toString());
}

/** Sets the problem to check a file against. Asks the user, unless `given` is a problem's id or `auto` (infer it). */
async function chooseProblem({ solutions }: Tools, document: vscode.TextDocument, given: unknown): Promise<void> {
  const inferred = PROBLEMS[(await solutions.outline(document)).problem].name;
  const present = PROBLEMS[await solutions.problem(document)].name;
  const items = problemItems().concat({ label: t('Let the source decide'), description: inferred });
  const picked =
    items.find(({ problem = 'auto' }) => problem === given) ??
    (await vscode.window.showQuickPick(items, {
      placeHolder: t('This file is checked as a solution of {0}.', present),
    }));
  if (!picked) return;
  solutions.remembered.set(document.uri, true);
  solutions.setProblem(document, picked.problem);
}

export function registerSolutionCommands(tools: Tools): void {
  const { solutions, states, fixes, results } = tools;
  const onSolution = (command: string, act: (solution: vscode.TextDocument, detail: unknown) => unknown): void =>
    registerCommand(command, async (argument, detail) => {
      const solution = await targetSolution(tools, argument);
      if (solution) await act(solution, detail);
    });
  onSolution('ladderlens.checkSolution', (solution) => check(tools, solution, false));
  onSolution('ladderlens.stressTest', (solution) => check(tools, solution, true));
  onSolution('ladderlens.keepChecking', (solution) => keepChecking(tools, solution));
  onSolution('ladderlens.chooseProblem', (solution, problem) => chooseProblem(tools, solution, problem));
  onSolution('ladderlens.suggestFix', (solution) => fixes.suggest(solution));
  onSolution('ladderlens.forgetSolution', (solution) => solutions.forget(solution));
  onSolution('ladderlens.showResult', (solution) => results.open(solution));
  registerCommand('ladderlens.applyFix', () => fixes.apply());

  // Without a URI, the two stop commands below act on every file.
  const optionalUri = (uri: unknown): string | undefined => (uri instanceof vscode.Uri ? uri.toString() : undefined);
  registerCommand('ladderlens.stopKeepChecking', (uri) => states.stopKeepChecking(optionalUri(uri)));
  registerCommand('ladderlens.stopChecking', (uri) => {
    states.stop(optionalUri(uri));
    fixes.stop(optionalUri(uri));
  });
}

type Action = (testCase: TestCase, tools: Tools) => unknown;

function revealUpTo(step: RevealStep): Action {
  return ({ solution }, { states }) => states.amend(solution.uri.toString(), solution.getText(), () => ({ step }));
}

const ACTIONS: Record<Exclude<GridAction, 'copy'>, Action> = {
  save: saveCase,
  run: runCase,
  replay: replayCase,
  debug: debugCase,
  fix: ({ solution }, { fixes }) => fixes.suggest(solution),
  apply: (_, { fixes }) => fixes.apply(),
  check: ({ solution }) => vscode.commands.executeCommand('ladderlens.checkSolution', solution.uri),
  hint: revealUpTo('hint'),
  line: revealUpTo('line'),
};

/** A board and where it came from: the file that contains it, or the solution that failed on it. */
interface BoardOrigin extends Omit<TestCase, 'solution'> {
  readonly boardUri?: vscode.Uri;
  readonly solutionUri?: vscode.Uri;
}

function boardOrigin({ problem, board, source }: GridView): BoardOrigin {
  if (source.kind === 'document') return { problem, board, boardUri: vscode.Uri.parse(source.uri) };
  return { problem, board, solutionUri: source.solutionUri ? vscode.Uri.parse(source.solutionUri) : undefined };
}

async function copyInput({ problem, board }: BoardOrigin): Promise<void> {
  const refusal = whyNotWritten(problem, board);
  if (refusal) return warn(words(refusal));
  await vscode.env.clipboard.writeText(judgeInput(problem, board));
  announce(t('The board is on the clipboard.'));
}

async function actOnBoard(tools: Tools, action: GridAction, origin: BoardOrigin): Promise<void> {
  if (action === 'copy') return copyInput(origin);
  if (action !== 'save' && !ensureTrusted()) return;
  const { problem, board, boardUri, solutionUri } = origin;
  const solution = await (solutionUri ? openIfThere(solutionUri) : tools.solutions.chooseFor(problem, boardUri));
  if (!solution) return solutionUri && warn(t('{0} is no longer there.', fileName(solutionUri)));
  const solved = await tools.solutions.problem(solution);
  if (takesBoardsOf(solved, problem)) await ACTIONS[action]({ solution, problem: solved, board }, tools);
  else warn(t('This board is for {0}, but {1} is no solution of it.', PROBLEMS[problem].name, fileName(solution.uri)));
}

/** Shows the Run and Replay buttons for a board from a file or the clipboard, if there is a solution to run on it. */
async function offerActions({ panel, solutions }: Tools): Promise<void> {
  const { view } = panel;
  const origin = view && boardOrigin(view);
  if (!view || !origin || origin.solutionUri) return;
  const isOffered = await solutions.existFor(origin.problem, origin.boardUri);
  if (panel.view === view && isOffered !== view.actions.length > 0)
    panel.update({ ...view, actions: isOffered ? ['run', 'replay'] : [] });
}

export function registerBoardActions(tools: Tools): void {
  const { panel, store } = tools;
  // The actions in progress. They are not started again, so a double click runs an action only once.
  const underWay = new Set<GridAction>();
  async function actInGrid(action: GridAction, view: GridView): Promise<void> {
    if (underWay.has(action)) return;
    underWay.add(action);
    await actOnBoard(tools, action, boardOrigin(view)).finally(() => underWay.delete(action));
  }
  const onBoard = (command: string, action: GridAction): void =>
    registerBoardCommand(tools, command, {
      inText: ({ document, chosen: { found, board } }) =>
        actOnBoard(tools, action, { problem: found.problem, board, boardUri: document.uri }),
      inGrid: (view) => actInGrid(action, view),
    });
  onBoard('ladderlens.runOnBoard', 'run');
  onBoard('ladderlens.debugCase', 'debug');
  // VS Code shows the errors that commands throw, but not errors in message handlers, so show those here.
  panel.on('action', ({ action }) => panel.view && actInGrid(action, panel.view).catch((error) => warn(String(error))));

  panel.onDidChange(() => offerActions(tools));
  store.onDidChange(() => offerActions(tools));
  register(vscode.window.tabGroups.onDidChangeTabs(() => offerActions(tools)));
}
