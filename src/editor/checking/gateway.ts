// The only way from the editor to the check service, and so to running the user's code.
import * as vscode from 'vscode';
import { t } from '../../core/message';
import type { HostSettings } from '../../judge/host';
import type { CheckService } from '../../service';
import type { ReadingTaskName, RequestOf, ResultOf, SolutionRequest, TaskContext, TaskName } from '../../service/tasks';
import { fileName, filesBeside } from '../files';

const NO_FILES: TaskContext['files'] = { read: () => Promise.resolve(undefined), list: () => Promise.resolve([]) };

/** Whether the user's code may run. If not, the user is told why. */
export function ensureTrusted(): boolean {
  if (vscode.workspace.isTrusted) return true;
  void vscode.window
    .showWarningMessage(t('Checking runs your code, so it needs a trusted workspace.'), t('Manage Workspace Trust'))
    .then((accepted) => accepted && vscode.commands.executeCommand('workbench.trust.manage'));
  return false;
}

function hostSettings(scope: vscode.ConfigurationScope): HostSettings {
  const settings = vscode.workspace.getConfiguration('ladderlens', scope);
  // Copies a setting. VS Code returns object settings as proxies, which cannot be sent to a worker.
  const plain = <T>(key: string): T => JSON.parse(JSON.stringify(settings.get(key, {}))) as T;
  return {
    toolchains: plain('toolchains'),
    customLanguages: plain('customLanguages'),
    timeLimitSeconds: settings.get('timeLimitSeconds'),
    memoryLimitMegabytes: settings.get('memoryLimitMegabytes'),
    outputLimitKilobytes: settings.get('outputLimitKilobytes'),
  };
}

function findCell(document: vscode.TextDocument): vscode.NotebookCell | undefined {
  const cells = vscode.workspace.notebookDocuments.flatMap((notebook) => notebook.getCells());
  return cells.find((cell) => cell.document === document);
}

/** The file that holds a solution: its own file, or for a notebook cell the notebook. Saved cases go beside it. */
export function holdingFile(document: vscode.TextDocument): vscode.Uri {
  return findCell(document)?.notebook.uri ?? document.uri;
}

/** For a notebook cell, the texts of the earlier cells in the same language. Undefined for any other document. */
function earlierCells(document: vscode.TextDocument): string[] | undefined {
  const cell = findCell(document);
  const above = cell?.notebook.getCells(new vscode.NotebookRange(0, cell.index)).map((each) => each.document);
  return above?.filter(({ languageId }) => languageId === document.languageId).map((each) => each.getText());
}

/** Builds the check service's request from a file's URI and text, so that the file need not be open. */
export function fileRequest(uri: vscode.Uri, text: string): SolutionRequest {
  return { source: { path: uri.scheme === 'file' ? uri.fsPath : fileName(uri), text }, settings: hostSettings(uri) };
}

export function documentRequest(document: vscode.TextDocument): SolutionRequest {
  const file = holdingFile(document);
  const encoding = document.encoding.startsWith('utf8') ? undefined : document.encoding.toUpperCase();
  return {
    source: { ...fileRequest(document.uri, document.getText()).source, languageId: document.languageId, encoding },
    location: file.scheme === 'untitled' ? undefined : file.path,
    earlierCells: earlierCells(document),
    settings: hostSettings(document),
  };
}

export class Gateway {
  private readonly controller = new AbortController();
  /** Aborted when the editor exits, which ends all work. */
  readonly closing = this.controller.signal;

  constructor(private readonly service: CheckService) {}

  /** Runs a task that executes none of the user's code, and so needs no trusted workspace. */
  read<Name extends ReadingTaskName>(name: Name, request: RequestOf<Name>): Promise<ResultOf<Name>> {
    return this.service.run(name, request, { files: NO_FILES, signal: new AbortController().signal });
  }

  /** Runs the user's code. In Restricted Mode it runs nothing, and resolves to undefined. */
  async runTrusted<Name extends Exclude<TaskName, ReadingTaskName>>(
    document: vscode.TextDocument,
    name: Name,
    details: Omit<RequestOf<Name>, 'source' | 'settings'>,
    context: Partial<Omit<TaskContext, 'files'>>,
  ): Promise<ResultOf<Name> | undefined> {
    if (!ensureTrusted()) return undefined;
    const request = { ...documentRequest(document), ...details } as RequestOf<Name>;
    const signal = context.signal ? AbortSignal.any([context.signal, this.closing]) : this.closing;
    return this.service.run(name, request, { ...context, signal, files: filesBeside(holdingFile(document)) });
  }

  async close(): Promise<void> {
    this.controller.abort();
    await this.service.close();
  }
}
