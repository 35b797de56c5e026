// The Testing view, with one row for each solution. Solutions are found by reading files: nothing is run or opened.
import * as vscode from 'vscode';
import { t } from '../../core/message';
import { mayBeSolution, namesTheGame } from '../../formats/text/naming';
import { fileName, isWithin, namingPath, readSaved } from '../files';
import { movedUri, onDidMove } from '../moves';
import { literally } from '../notices';
import { register } from '../registration';
import { type Gateway, ensureTrusted, fileRequest } from './gateway';
import type { Solutions } from './solutions';
import type { SolutionStates } from './state/states';
import { TestRuns } from './testRuns';

const MOST_FILES = 10_000;
const FILES_AT_ONCE = 20;
const NEVER_SOLUTIONS = ['**/node_modules/**', '**/.*/**', '**/site-packages/**'];
/** Matches file and folder names that suggest the game. It is the same glob as `workspaceContains` in package.json. */
const LIKELY_NAME = '*{16928,909,nake*adder,uickest*ay*p,사다리}*';
/** The delay before the workspace is first searched for solutions, so as not to slow the window's start. */
const FIRST_LOOK_MS = 1000;

function findFiles(glob: string, most: number): Thenable<vscode.Uri[]> {
  const excluded = vscode.workspace.getConfiguration('ladderlens').get<string[]>('exclude', []);
  return vscode.workspace.findFiles(glob, `{${[...NEVER_SOLUTIONS, ...excluded].join(',')}}`, most);
}

async function hasPathThatNamesTheGame(): Promise<boolean> {
  const found = await Promise.all([`**/${LIKELY_NAME}`, `**/${LIKELY_NAME}/*`].map((glob) => findFiles(glob, 50)));
  return found.flat().some((uri) => namesTheGame('', namingPath(uri)));
}

export class TestingView {
  /**
   * A test controller adds an icon to the activity bar. So the controller is created only after we find a solution, or
   * find a path in the workspace that mentions Snakes and Ladders.
   */
  private shown?: { readonly controller: vscode.TestController; readonly runs: TestRuns };

  constructor(
    private readonly gateway: Gateway,
    private readonly solutions: Solutions,
    private readonly states: SolutionStates,
  ) {
    const firstLook = setTimeout(() => void hasPathThatNamesTheGame().then((has) => has && this.show()), FIRST_LOOK_MS);
    register({ dispose: () => clearTimeout(firstLook) });
    onDidMove((move) => {
      for (const { id, range } of this.items) {
        const target = movedUri(id, move);
        if (target && !move.isCopy) this.remove(id);
        if (target) this.add(target, range);
      }
    });
  }

  add(uri: vscode.Uri, entryPoint?: vscode.Range): void {
    const { controller, runs } = this.show();
    let item = controller.items.get(uri.toString());
    if (!item) {
      // Solutions in different folders often share a name, so label a file in the workspace with its relative path.
      const name = vscode.workspace.getWorkspaceFolder(uri) ? vscode.workspace.asRelativePath(uri) : fileName(uri);
      item = controller.createTestItem(uri.toString(), literally(name), uri);
      item.sortText = item.label;
      controller.items.add(item);
      runs.drawSoon();
    }
    item.range = entryPoint ?? item.range;
  }

  remove(uri: string): void {
    this.shown?.controller.items.delete(uri);
    this.shown?.runs.drawSoon();
  }

  private get items(): vscode.TestItem[] {
    return [...(this.shown?.controller.items ?? [])].map(([, item]) => item);
  }

  private show(): NonNullable<TestingView['shown']> {
    if (this.shown) return this.shown;
    const controller = vscode.tests.createTestController('ladderlens', 'Ladder Lens');
    const addProfile = (label: string, stress: boolean): vscode.TestRunProfile => {
      const run = (request: vscode.TestRunRequest, token: vscode.CancellationToken): Promise<void> | void =>
        request.continuous ? this.checkOnSave(request, token) : this.check(request, stress);
      return controller.createRunProfile(label, vscode.TestRunProfileKind.Run, run, !stress, undefined, !stress);
    };
    this.shown = { controller, runs: new TestRuns(controller, this.states, addProfile(t('Check solution'), false)) };
    addProfile(t('Stress test'), true);
    controller.resolveHandler = (item) => (item ? undefined : this.discover());
    controller.refreshHandler = () => this.states.refresh().then(() => this.discover());
    const deletions = vscode.workspace.createFileSystemWatcher('**', true, true, false);
    deletions.onDidDelete((gone) => this.items.forEach(({ id }) => isWithin(id, gone) && this.remove(id)));
    register(controller, deletions);
    return this.shown;
  }

  private async discover(): Promise<void> {
    const custom = Object.keys(vscode.workspace.getConfiguration('ladderlens').get('customLanguages', {}));
    const builtIn = (await this.gateway.read('languages', undefined)).flatMap(({ extensions }) => extensions);
    const endings = [...builtIn, ...custom.map((key) => key.replace(/^\./, ''))];
    const waiting = await findFiles(`**/*.{${endings.join(',')}}`, MOST_FILES);
    const readWaiting = async (): Promise<void> => {
      for (let uri = waiting.pop(); uri; uri = waiting.pop()) await this.addIfSolution(uri);
    };
    await Promise.all(Array.from({ length: FILES_AT_ONCE }, readWaiting));
  }

  private async addIfSolution(uri: vscode.Uri): Promise<void> {
    const text = await readSaved(uri);
    const isRemembered = this.solutions.remembered.has(uri);
    if (typeof text !== 'string' || !(isRemembered || mayBeSolution(text, uri.path))) return;
    const { entryPoint, isSolution } = await this.gateway.read('outline', fileRequest(uri, text));
    const line = (entryPoint?.line ?? 1) - 1;
    // Leave an existing row alone: it comes from the open document, whose unsaved text may have other line numbers.
    const isListed = this.shown?.controller.items.get(uri.toString());
    if ((isSolution || isRemembered) && !isListed) this.add(uri, new vscode.Range(line, 0, line, 0));
  }

  /** The URIs that a run request covers, sorted so that the solutions are checked in the order of their rows. */
  private requestedUris({ include = this.items, exclude = [] }: vscode.TestRunRequest): string[] {
    return include.flatMap((item) => (exclude.includes(item) ? [] : item.id)).sort();
  }

  private async check(request: vscode.TestRunRequest, stress: boolean): Promise<void> {
    if (!ensureTrusted()) return;
    const uris = this.requestedUris(request);
    // When several solutions are checked, none of them should take over the grid.
    const checked = this.states.check(uris, { stress, origin: uris.length > 1 ? 'quiet' : 'user' });
    this.show().runs.draw(request);
    await checked;
  }

  private checkOnSave(request: vscode.TestRunRequest, token: vscode.CancellationToken): void {
    const subscription = vscode.workspace.onDidSaveTextDocument(({ uri }) => {
      const saved = this.requestedUris(request).filter((each) => each === uri.toString());
      void this.states.check(saved, { origin: 'quiet' });
    });
    token.onCancellationRequested(() => void subscription.dispose());
  }
}
