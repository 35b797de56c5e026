import * as vscode from 'vscode';
import type { JudgedProblemId } from '../../core/problems';
import type { Counterexample, Progress, Report } from '../../judge/report/types';
import type { Gateway } from './gateway';
import type { Solutions } from './solutions';

export interface CheckOptions {
  readonly stress: boolean;
  /** Started by a save in a continuous run, so its result must not open anything. */
  readonly automatic: boolean;
}

/** One check of one version of a solution, under way until it has a report. */
export interface Check extends CheckOptions {
  readonly document: vscode.TextDocument;
  readonly version: number;
  readonly problem: JudgedProblemId;
  progress: Progress;
  canDebug?: boolean;
  /** The smallest failure so far. */
  counterexample?: Counterexample;
  report?: Report;
}

interface Slot {
  readonly check: Check;
  readonly cancellation: vscode.CancellationTokenSource;
}

/** The latest check of each open solution. The lens, the test tree and the grid all follow it. */
export class Checks implements vscode.Disposable {
  private readonly slots = new Map<vscode.TextDocument, Slot>();
  private readonly changed = new vscode.EventEmitter<Check>();
  private readonly subscription = vscode.workspace.onDidCloseTextDocument((document) => {
    if (!document.isClosed) return;
    this.stop(document);
    this.slots.delete(document);
  });

  /** A check started, moved on, or ended. */
  readonly onDidChange = this.changed.event;

  constructor(
    private readonly gateway: Gateway,
    private readonly solutions: Solutions,
  ) {}

  latest(document: vscode.TextDocument): Check | undefined {
    return this.slots.get(document)?.check;
  }

  /** Replaces any check of the same document. Resolves to undefined when nothing may run. */
  async run(
    document: vscode.TextDocument,
    options: CheckOptions,
    token: vscode.CancellationToken,
  ): Promise<Report | undefined> {
    const problem = await this.solutions.problemOf(document);
    this.stop(document);
    const check: Check = { ...options, document, version: document.version, problem, progress: { stage: 'building' } };
    const cancellation = new vscode.CancellationTokenSource();
    const subscription = token.onCancellationRequested(() => cancellation.cancel());
    this.slots.set(document, { check, cancellation });
    this.update(check, {});
    try {
      const onProgress = (progress: Progress): void =>
        this.update(check, {
          progress,
          ...(progress.stage === 'shrinking' && { counterexample: progress.counterexample }),
        });
      check.canDebug = await this.gateway.runTrusted(document, 'canDebug', { problem });
      if (check.canDebug === undefined) return undefined;
      const details = { stress: options.stress, problem: this.solutions.chosenProblem(document) };
      const report = await this.gateway.runTrusted(document, 'check', details, {
        token: cancellation.token,
        onProgress,
      });
      this.update(check, { report, counterexample: report?.counterexample });
      return report;
    } finally {
      subscription.dispose();
      cancellation.dispose();
      if (!check.report && this.latest(document) === check) {
        this.slots.delete(document);
        this.changed.fire(check);
      }
    }
  }

  /** Stops one document's check, or all of them. */
  stop(document?: vscode.TextDocument): void {
    for (const { check, cancellation } of this.slots.values()) {
      if (!document || check.document === document) cancellation.cancel();
    }
  }

  dispose(): void {
    vscode.Disposable.from(this.subscription, this.changed).dispose();
  }

  private update(check: Check, change: Partial<Check>): void {
    Object.assign(check, change);
    if (this.latest(check.document) === check) this.changed.fire(check);
  }
}
