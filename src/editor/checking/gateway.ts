import * as vscode from 'vscode';
import type { Host, HostSettings, SolutionSource } from '../../judge/host';
import type { CheckRequest, Judge } from '../../judge/report/types';
import { fileName } from '../documents';
import { filesBeside, readSaved } from '../files';

export type LoadHost = (settings: HostSettings) => Promise<Host>;

/** Everything that a task needs to run one solution. */
export interface RunContext {
  readonly judge: Judge;
  readonly request: CheckRequest;
}

/** Says why not, when the user's code must not run. */
export function ensureTrusted(): boolean {
  if (vscode.workspace.isTrusted) return true;
  const reason = vscode.l10n.t('Checking runs your code, so it needs a trusted workspace.');
  void vscode.window.showWarningMessage(reason, vscode.l10n.t('Manage Workspace Trust')).then((accepted) => {
    if (accepted) void vscode.commands.executeCommand('workbench.trust.manage');
  });
  return false;
}

function hostSettings(document: vscode.TextDocument): HostSettings {
  const settings = vscode.workspace.getConfiguration('ladderlens', document);
  return {
    toolchains: settings.get('toolchains'),
    customLanguages: settings.get('customLanguages'),
    timeLimitSeconds: settings.get('timeLimitSeconds'),
    memoryLimitMegabytes: settings.get('memoryLimitMegabytes'),
    outputLimitKilobytes: settings.get('outputLimitKilobytes'),
  };
}

async function sourceOf(document: vscode.TextDocument): Promise<SolutionSource> {
  const { uri, languageId, isDirty, isUntitled } = document;
  const text = document.getText();
  const saved = isUntitled ? undefined : await readSaved(uri);
  // VS Code opens a CP949 file as UTF-8 unless told otherwise, and loses its Korean.
  const garbled = saved !== undefined && !isDirty && text.includes('\uFFFD');
  return {
    path: uri.scheme === 'file' ? uri.fsPath : fileName(uri),
    text: garbled ? saved.text : text,
    languageId,
    encoding: saved?.encoding,
  };
}

/** The only way to the judge and the host. It loads them on first use, and ends their work when the editor exits. */
export class Gateway {
  private readonly closing = new AbortController();
  private readonly tasks = new Set<Promise<unknown>>();

  constructor(private readonly loadHost: LoadHost) {}

  /** Resolves to undefined, without running the task, in Restricted Mode. */
  async runTrusted<T>(
    document: vscode.TextDocument,
    token: vscode.CancellationToken | undefined,
    task: (context: RunContext) => Promise<T>,
  ): Promise<T | undefined> {
    if (!ensureTrusted()) return undefined;
    const cancelled = new AbortController();
    const subscription = token?.onCancellationRequested(() => cancelled.abort());
    if (token?.isCancellationRequested) cancelled.abort();
    const running = this.setUp(document, AbortSignal.any([cancelled.signal, this.closing.signal])).then(task);
    this.tasks.add(running);
    try {
      return await running;
    } finally {
      this.tasks.delete(running);
      subscription?.dispose();
    }
  }

  async close(): Promise<void> {
    this.closing.abort();
    await Promise.allSettled(this.tasks);
  }

  private async setUp(document: vscode.TextDocument, signal: AbortSignal): Promise<RunContext> {
    const [source, host, { judge }] = await Promise.all([
      sourceOf(document),
      this.loadHost(hostSettings(document)),
      import('../../judge'),
    ]);
    const location = document.isUntitled ? undefined : document.uri.path;
    return { judge, request: { source, location, host, files: filesBeside(document.uri), signal } };
  }
}
