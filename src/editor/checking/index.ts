import * as vscode from 'vscode';
import { followReadings } from '../boards/store';
import { FileContext } from '../fileContext';
import type { Viewing } from '../viewing';
import { warn } from '../words';
import { registerCaseActions } from './cases/actions';
import { Checks } from './checks';
import { CompileErrors } from './results/compileErrors';
import { Output } from './results/output';
import { registerProgress } from './results/progress';
import { Results } from './results/results';
import { registerSolutionLenses } from './results/lenses';
import { Solutions } from './solutions';
import { TestTree } from './testing/tree';
import { type Gateway, ensureTrusted } from './gateway';

/** The button on a test's message passes the test; everything else passes a URI or nothing. */
function uriIn(argument: unknown): unknown {
  return (argument as { test?: vscode.TestItem } | undefined)?.test?.uri ?? argument;
}

/** Every feature that runs the user's code, or shows what came of it. */
export function registerChecking(context: vscode.ExtensionContext, viewing: Viewing, gateway: Gateway): void {
  const { store, panel, focus } = viewing;
  const solutions = new Solutions(viewing, gateway, context.workspaceState);
  const checks = new Checks(gateway, solutions);
  const output = new Output();
  const compileErrors = new CompileErrors();
  const results = new Results(panel, output, compileErrors);
  const remembered = new FileContext('ladderlens.checkedFiles');
  // A test controller puts the Testing view in the activity bar, so it waits for the first solution.
  let tree: TestTree | undefined;
  const testTree = (): TestTree => (tree ??= new TestTree(checks));

  async function check(uri: unknown, stress: boolean): Promise<void> {
    const document = await focus.document(uri);
    if (!document) return warn(vscode.l10n.t('Open your solution first.'));
    if (!ensureTrusted()) return;
    const wasRemembered = solutions.isRemembered(document);
    solutions.remember(document);
    remembered.set(document, true);
    const entryPoint = await solutions.entryPoint(document);
    await testTree().check(testTree().add(document, entryPoint), stress);
    // The command may have been run on notes or on a board, which must not keep a lens.
    if (!wasRemembered && checks.latest(document)?.report?.verdict === 'cannot-run') solutions.forget(document);
  }

  /** `settled` is false while typing, when an entry point that is gone will most likely come back. */
  async function list(document: vscode.TextDocument, settled: boolean): Promise<void> {
    const entryPoint = await solutions.entryPoint(document);
    if (entryPoint) testTree().add(document, entryPoint);
    else if (settled) tree?.remove(document);
    remembered.set(document, !document.isClosed && solutions.isRemembered(document));
  }

  context.subscriptions.push(
    solutions,
    checks,
    output,
    compileErrors,
    { dispose: () => tree?.dispose() },
    checks.onDidChange((changed) => results.follow(changed)),
    registerProgress(checks),
    registerSolutionLenses(store, solutions, checks),
    registerCaseActions(viewing, { solutions, gateway, output, compileErrors, results }),
    followReadings(store, (document) => void list(document, document.isClosed)),
    solutions.onDidChange((document) => list(document, true)),
    vscode.commands.registerCommand('ladderlens.checkSolution', (uri: unknown) => check(uri, false)),
    vscode.commands.registerCommand('ladderlens.stressTest', (uri: unknown) => check(uri, true)),
    vscode.commands.registerCommand('ladderlens.stopChecking', async (uri: unknown) => {
      checks.stop(uri === undefined ? undefined : await focus.document(uri));
    }),
    vscode.commands.registerCommand('ladderlens.forgetSolution', async (uri: unknown) => {
      const document = await focus.document(uri);
      if (document) solutions.forget(document);
    }),
    vscode.commands.registerCommand('ladderlens.showResult', async (argument: unknown) => {
      const document = await focus.document(uriIn(argument));
      results.open(document && checks.latest(document));
    }),
  );
}
