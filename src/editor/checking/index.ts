import type * as vscode from 'vscode';
import { followReadings } from '../boards/store';
import { openedDocument } from '../documents';
import { FileContext } from '../fileContext';
import type { Viewing } from '../viewing';
import { registerCaseActions } from './cases/actions';
import { Checks } from './checks';
import { registerCommands } from './commands';
import { Fixes } from './fixing';
import type { Gateway } from './gateway';
import { KeepChecking } from './keepChecking';
import { registerSolutionLenses } from './results/lenses';
import { Marks } from './results/marks';
import { Output } from './results/output';
import { registerProgress } from './results/progress';
import { Results } from './results/results';
import { registerStages } from './results/stages';
import { Solutions } from './solutions';
import { registerNewSolution } from './solutions/newSolution';
import { findSolutions } from './testing/discovery';
import { TestTree } from './testing/tree';

export interface Checking {
  /** Puts the Testing view in the activity bar. */
  showTests(): void;
  /** Ends all work under way. */
  close(): Promise<void>;
}

/** Every feature that runs the user's code, or shows what came of it. */
export function registerChecking(context: vscode.ExtensionContext, viewing: Viewing, gateway: Gateway): Checking {
  const { store, panel, moves } = viewing;
  const solutions = new Solutions(viewing, gateway, context.workspaceState);
  const checks = new Checks(gateway, solutions, moves);
  const live = new KeepChecking(checks, solutions, moves);
  const fixes = new Fixes(gateway, checks);
  const output = new Output();
  const marks = new Marks();
  const results = new Results(checks, panel, output, marks);
  const tools = { solutions, gateway, checks, fixes, output, marks, results, panel };
  const solutionFiles = new FileContext('ladderlens.solutionFiles');
  const checkedFiles = new FileContext('ladderlens.checkedFiles');

  // A test controller puts the Testing view in the activity bar, so it waits for a sign of a solution.
  let tree: TestTree | undefined;
  const testTree = (): TestTree =>
    (tree ??= new TestTree(checks, moves, (onFound) => findSolutions(gateway, solutions, onFound)));

  /** `settled` is false while typing, when an entry point that is gone will most likely come back. */
  async function list(document: vscode.TextDocument, settled: boolean): Promise<void> {
    const entryPoint = await solutions.entryPoint(document);
    if (entryPoint) testTree().add(document.uri, entryPoint);
    else if (settled) tree?.remove(document.uri);
    solutionFiles.set(document, entryPoint !== undefined);
    checkedFiles.set(document, !document.isClosed && solutions.isRemembered(document));
  }

  context.subscriptions.push(
    ...[solutions, checks, live, fixes, output, marks, results],
    { dispose: () => tree?.dispose() },
    registerProgress(checks),
    registerStages(checks, solutions),
    registerSolutionLenses(store, solutions, checks, live),
    registerNewSolution(viewing, gateway),
    registerCaseActions(viewing, tools),
    registerCommands(viewing.focus, tools, live, testTree),
    // A file stays in the Testing view, with its result, when it closes.
    followReadings(store, (document) => void list(document, document.isClosed && document.isUntitled)),
    solutions.onDidChange((document) => list(document, true)),
    checks.onDidChange(({ uri, progress }) => {
      const document = progress.stage === 'building' && openedDocument(uri);
      if (document) void list(document, false);
    }),
  );
  return { showTests: () => void testTree(), close: () => gateway.close() };
}
