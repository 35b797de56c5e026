import type * as vscode from 'vscode';
import type { Viewing } from '../boards/chooseBoard';
import { openedDocument } from '../documents';
import { FileContext } from '../registration';
import { type Tools, registerBoardActions, registerSolutionCommands } from './commands';
import { registerMarks, registerSolutionLenses, registerStages, registerStatusBar } from './display';
import { Fixes } from './fixes';
import type { Gateway } from './gateway';
import { registerNewSolution } from './newSolution';
import { registerReplayLines } from './replayLines';
import { Results } from './results';
import { Solutions } from './solutions';
import { createStates } from './state/inEditor';
import { TestingView } from './testingView';

/** Keeps the Testing view's rows and the menus' context keys in step with the open documents. */
function listOpenSolutions({ store, solutions, states, testing }: Tools): void {
  const solutionFiles = new FileContext('ladderlens.solutionFiles');
  const checkedFiles = new FileContext('ladderlens.checkedFiles');
  async function list(document: vscode.TextDocument, mayRemoveRow: boolean): Promise<void> {
    const entryPoint = await solutions.entryPoint(document);
    if (entryPoint) testing.add(document.uri, entryPoint);
    else if (mayRemoveRow) testing.remove(document.uri.toString());
    solutionFiles.set(document, entryPoint !== undefined);
    checkedFiles.set(document, !document.isClosed && solutions.remembered.has(document.uri));
  }
  // A file keeps its row in the Testing view when it is edited or closed. Only a closed untitled document loses it.
  store.follow((document) => list(document, document.isClosed && document.isUntitled));
  solutions.onDidChange((document) => list(document, true));
  states.onDidChange(({ uri, running }, before) => {
    const started = running && !before.running && openedDocument(uri);
    if (started) void list(started, false);
  });
}

/** Registers the features that run the user's code or show the results. */
export function registerChecking(workspaceState: vscode.Memento, viewing: Viewing, gateway: Gateway): void {
  const { store, panel } = viewing;
  const solutions = new Solutions(store, gateway, workspaceState);
  const states = createStates(gateway, solutions);
  const results = new Results(states, panel);
  const fixes = new Fixes(gateway, states, results);
  const testing = new TestingView(gateway, solutions, states);
  const tools = { ...viewing, gateway, solutions, states, results, fixes, testing };
  registerStatusBar(states);
  registerMarks(states);
  registerStages(states, solutions);
  registerSolutionLenses(states, solutions, store);
  registerReplayLines(panel);
  registerNewSolution(viewing, gateway);
  registerSolutionCommands(tools);
  registerBoardActions(tools);
  listOpenSolutions(tools);
}
