import * as vscode from 'vscode';
import { followReadings } from '../boards/store';
import type { Viewing } from '../viewing';
import type { Checking } from '.';
import { remembersSolutions } from './solutions/remembered';
import { registerStandIns } from './standIns';
import { mayHoldSolutions } from './testing/discovery';

/** The workspace is searched only once activation is over. */
const FIRST_LOOK_MS = 1000;

/** Loads checking at the first sign that it is wanted, since most windows never hold a solution. */
export class CheckingOnDemand implements vscode.Disposable {
  private checking?: Promise<Checking>;
  private readonly untilLoaded: vscode.Disposable;
  private readonly firstLook = setTimeout(() => void this.lookForSolutions(), FIRST_LOOK_MS);

  constructor(
    { store, panel }: Viewing,
    state: vscode.Memento,
    private readonly loadBundle: () => Promise<() => Checking>,
  ) {
    this.untilLoaded = vscode.Disposable.from(
      registerStandIns((command, args) => this.load().then(() => vscode.commands.executeCommand(command, ...args))),
      followReadings(store, (_, { named }) => named && void this.load()),
      // The grid has buttons that run a solution.
      panel.onDidChange(() => this.load()),
    );
    if (remembersSolutions(state)) void this.load();
  }

  async close(): Promise<void> {
    await (await this.checking)?.close();
  }

  dispose(): void {
    clearTimeout(this.firstLook);
    this.untilLoaded.dispose();
  }

  private load(): Promise<Checking> {
    return (this.checking ??= this.loadBundle().then((register) => {
      this.untilLoaded.dispose();
      return register();
    }));
  }

  private async lookForSolutions(): Promise<void> {
    if (await mayHoldSolutions()) (await this.load()).showTests();
  }
}
