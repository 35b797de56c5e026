// Shows the solutions' states in the Testing view, which accepts results only as part of a `TestRun`.
// 1. When a row changes, a run starts. Unchanged rows are written to it too, as the view counts only the latest run.
// 2. While any row is queued or being checked, the run stays open, and changed rows are written to it.
// 3. VS Code does not let a run change a result. So if a finished row changes, a new run replaces the open one.
import * as vscode from 'vscode';
import { literally } from '../notices';
import { register, setContext } from '../registration';
import type { SolutionStates } from './state/states';
import { reportText } from './views/reportText';
import { type TestRow, testRow } from './views/status';

const UNCHECKED: TestRow = { state: 'skipped', remark: '' };

function isFinished(row: TestRow | undefined): boolean {
  return row !== undefined && row.state !== 'enqueued' && row.state !== 'started';
}

function isSame(one: TestRow | undefined, other: TestRow): boolean {
  return one?.state === other.state && one.remark === other.remark;
}

function write(run: vscode.TestRun, item: vscode.TestItem, { state, remark, report }: TestRow): void {
  const name = item.sortText ?? '';
  // Put the verdict in the label, not in `description`, which a screen reader would say in place of the file's name.
  item.label = remark ? `${name} · ${literally(remark)}` : name;
  // A failure gets no message, since VS Code would write it beside the code and keep it there.
  if (state === 'failed' || state === 'errored') run[state](item, []);
  else run[state](item);
  if (!report) return;
  // The run's output is a terminal: it needs CRLF, and would obey escape codes in what the program printed.
  const output = `── ${name} ──\n${reportText(report)}\n\n`.replace(/[^\P{Cc}\t\n]/gu, '');
  // Do not pass `item` here, or a click on the row would open this output on top of the code.
  run.appendOutput(output.replaceAll('\n', '\r\n'));
}

export class TestRuns {
  private openRun?: vscode.TestRun;
  /** What was last written to the Testing view for each row. */
  private drawn = new Map<vscode.TestItem, TestRow>();
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly controller: vscode.TestController,
    private readonly states: SolutionStates,
    private readonly profile: vscode.TestRunProfile,
  ) {
    states.onDidChange(() => this.drawSoon());
    register({ dispose: () => clearTimeout(this.timer) });
  }

  /** Draws on the next tick, so that several changes at once make only one test run. */
  drawSoon(): void {
    this.timer ??= setTimeout(() => this.draw());
  }

  /**
   * Writes the rows to a test run. `request` is given when the user starts tests from the Testing view. A new run then
   * always starts, since VS Code is waiting for a run that answers the request.
   */
  draw(request?: vscode.TestRunRequest): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const rows = new Map<vscode.TestItem, TestRow>();
    for (const [uri, item] of this.controller.items) {
      const row = testRow(this.states.get(uri)) ?? (this.drawn.has(item) && UNCHECKED);
      if (row) rows.set(item, row);
    }
    const changed = [...rows].filter(([item, row]) => !isSame(this.drawn.get(item), row));
    if (!request && changed.length === 0 && rows.size === this.drawn.size) return;
    const changedItems = changed.map(([item]) => item);
    const continued =
      request || changedItems.some((item) => isFinished(this.drawn.get(item))) ? undefined : this.openRun;
    // The last argument, `preserveFocus`, keeps the run from bringing the test results to the front.
    const run =
      continued ?? this.start(request ?? new vscode.TestRunRequest(changedItems, undefined, this.profile, false, true));
    for (const [item, row] of continued ? changed : rows) write(run, item, row);
    this.drawn = rows;
    const withBoards = [...rows].flatMap(([{ id }, { report }]) => (report?.counterexample ? id : []));
    setContext('ladderlens.failedSolutions', withBoards);
    if ([...rows.values()].every(isFinished)) this.end();
  }

  private start(request: vscode.TestRunRequest): vscode.TestRun {
    this.end();
    const run = (this.openRun = this.controller.createTestRun(request, undefined, false));
    run.token.onCancellationRequested(() => this.openRun === run && this.states.stop());
    return run;
  }

  private end(): void {
    this.openRun?.end();
    this.openRun = undefined;
  }
}
