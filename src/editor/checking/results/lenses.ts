import * as vscode from 'vscode';
import type { Report } from '../../../judge/report/types';
import type { BoardStore } from '../../boards/store';
import { literally, words } from '../../words';
import type { Check, Checks } from '../checks';
import { describeProgress } from './reportText';
import type { Solutions } from '../solutions';

/** VS Code redraws lenses only after a quiet moment, so faster refreshes would show nothing. */
const PROGRESS_INTERVAL_MS = 800;

const MAX_SUMMARY_LENGTH = 140;

type Action = readonly [title: string, command: string];

/** A summary can quote a tool's whole output. */
function oneLine(summary: string): string {
  const line = summary.split('\n', 1)[0].slice(0, MAX_SUMMARY_LENGTH);
  return line === summary ? line.replace(/\.$/, '') : `${line.trimEnd()}…`;
}

function resultTitle({ verdict, summary, mistakes, notes }: Report): string {
  const parts = [oneLine(words(summary)), ...mistakes.map(({ title }) => words(title))];
  if (verdict === 'stopped') return parts[0];
  if (verdict !== 'passed') return `✗ ${literally(parts.join(' · '))}`;
  return `✓ ${notes.length > 0 ? vscode.l10n.t('{0} (see the notes)', parts[0]) : parts[0]}`;
}

function actionsFor(check: Check | undefined): Action[] {
  const stress: Action = [vscode.l10n.t('Stress test'), 'ladderlens.stressTest'];
  if (check && !check.report) {
    return [
      [describeProgress(check.progress), check.counterexample ? 'ladderlens.showResult' : ''],
      [vscode.l10n.t('Stop'), 'ladderlens.stopChecking'],
    ];
  }
  if (!check?.report || check.version !== check.document.version) {
    return [[vscode.l10n.t('Check solution'), 'ladderlens.checkSolution'], stress];
  }
  return [
    [resultTitle(check.report), 'ladderlens.showResult'],
    [vscode.l10n.t('Check again'), 'ladderlens.checkSolution'],
    ...(check.report.verdict === 'passed' ? [stress] : []),
  ];
}

export function registerSolutionLenses(store: BoardStore, solutions: Solutions, checks: Checks): vscode.Disposable {
  const changed = new vscode.EventEmitter<void>();
  let refreshedAt = 0;
  return vscode.Disposable.from(
    changed,
    store.onDidInvalidate(() => changed.fire()),
    solutions.onDidChange(() => changed.fire()),
    checks.onDidChange((check) => {
      const isRoutine = checks.latest(check.document) && !check.report && check.progress.stage !== 'building';
      if (isRoutine && Date.now() - refreshedAt < PROGRESS_INTERVAL_MS) return;
      refreshedAt = Date.now();
      changed.fire();
    }),
    vscode.languages.registerCodeLensProvider('*', {
      onDidChangeCodeLenses: changed.event,
      async provideCodeLenses(document) {
        const range = await solutions.entryPoint(document);
        if (!range) return [];
        return actionsFor(checks.latest(document)).map(
          ([title, command]) => new vscode.CodeLens(range, { title, command, arguments: [document.uri] }),
        );
      },
    }),
  );
}
