// Writes a report into a run of the Testing API.
import * as vscode from 'vscode';
import type { SourcePlace } from '../../../judge/host';
import type { Report } from '../../../judge/report/types';
import { positionOfPlace } from '../../text';
import { words } from '../../words';
import { causeOfCrash, describeBuildFailure, describeTrial, reportText } from '../results/reportText';

function locate(message: vscode.TestMessage, { uri, range }: vscode.TestItem, place?: SourcePlace): vscode.TestMessage {
  const where = place ? positionOfPlace(place) : range;
  message.location = uri && where && new vscode.Location(uri, where);
  return message;
}

function failureMessage(solution: vscode.TestItem, report: Report): vscode.TestMessage {
  const { counterexample: failure } = report;
  const first = report.places.at(0);
  // The editor shows the start of the message on its line.
  const lead = failure && (causeOfCrash(failure) ?? (first && words(first.text)));
  const message =
    failure?.verdict === 'wrong-answer'
      ? vscode.TestMessage.diff(describeTrial(failure), String(failure.expected), failure.actual ?? '')
      : new vscode.TestMessage(`${lead ?? ''}\n\n${reportText(report)}`.trimStart());
  message.contextValue = 'ladderlens.failure';
  const place = first ? { line: first.line, column: 1 } : failure?.place;
  // On the solution's first line, the message would cover the stages.
  return place ? locate(message, solution, place) : message;
}

function buildMessages(solution: vscode.TestItem, { buildFailure, summary }: Report): vscode.TestMessage[] {
  if (buildFailure?.kind === 'compile-error' && buildFailure.errors.length > 0) {
    return buildFailure.errors.map((error) => locate(new vscode.TestMessage(error.text), solution, error));
  }
  return [locate(new vscode.TestMessage(buildFailure ? describeBuildFailure(buildFailure) : words(summary)), solution)];
}

function recordFamilies(
  controller: vscode.TestController,
  run: vscode.TestRun,
  solution: vscode.TestItem,
  report: Report,
): void {
  const items = report.families.map(({ id, title, cases }, order) => {
    // A screen reader would say a description in place of the label, so the label has the count.
    const label = `${words(title)} (${cases === 1 ? vscode.l10n.t('1 board') : vscode.l10n.t('{0} boards', cases)})`;
    const item = solution.children.get(id) ?? controller.createTestItem(id, label, solution.uri);
    Object.assign(item, { label, sortText: String(order).padStart(3, '0') });
    return item;
  });
  solution.children.replace(items);
  report.families.forEach(({ status }, index) => {
    if (status === 'passed' && report.verdict !== 'stopped') run.passed(items[index]);
    else if (status === 'failed') run.failed(items[index], failureMessage(solution, report));
    else run.skipped(items[index]);
  });
}

export function recordReport(
  controller: vscode.TestController,
  run: vscode.TestRun,
  solution: vscode.TestItem,
  report: Report,
): void {
  // The run's output is a terminal: it needs CRLF, and would obey escape codes in the program's prints.
  const text = reportText(report).replace(/[^\P{Cc}\t\n]/gu, '');
  run.appendOutput(`${text}\n\n`.replaceAll('\n', '\r\n'), undefined, solution);
  recordFamilies(controller, run, solution, report);
  const isOnFamily = report.families.some(({ status }) => status === 'failed');
  if (report.counterexample) run.failed(solution, isOnFamily ? [] : failureMessage(solution, report));
  else if (report.verdict === 'stopped') run.skipped(solution);
  else if (report.verdict === 'passed') run.passed(solution);
  else run.errored(solution, buildMessages(solution, report));
}
