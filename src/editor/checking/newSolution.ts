// The command New Solution: fills an empty file, or a new untitled document, with a judge's starter code.
import * as vscode from 'vscode';
import { t } from '../../core/message';
import { PROBLEMS, PROBLEM_IDS, type ProblemId, problemsInPath } from '../../core/problems';
import type { ResultOf } from '../../service/tasks';
import type { Viewing } from '../boards/chooseBoard';
import { showInPlace } from '../documents';
import { namingPath } from '../files';
import { targetDocument } from '../grid/panel';
import { register, registerCommand } from '../registration';
import type { Gateway } from './gateway';

const COMMAND = 'ladderlens.newSolution';

export function problemItems(problems = PROBLEM_IDS): (vscode.QuickPickItem & { problem?: ProblemId })[] {
  return problems.map((problem) => {
    const { name, entry } = PROBLEMS[problem];
    const call = entry && `${entry.names[0]}(${Object.keys(entry.signature).join(', ')})`;
    return { label: name, description: call ?? t('a program that reads standard input'), problem };
  });
}

function isEmpty(document: vscode.TextDocument): boolean {
  return document.lineCount < 10 && document.getText().trim() === '';
}

async function findLanguage(
  gateway: Gateway,
  { uri, languageId }: vscode.TextDocument,
): Promise<ResultOf<'languages'>[number] | undefined> {
  const languages = await gateway.read('languages', undefined);
  const extension = uri.path.slice(uri.path.lastIndexOf('.') + 1).toLowerCase();
  return (
    languages.find(({ extensions }) => extensions.includes(extension)) ?? languages.find(({ id }) => id === languageId)
  );
}

/**
 * Offers only the languages that VS Code has a language mode for. The new document is untitled, so it has no file
 * extension, and only its mode tells which language it is in.
 */
async function askLanguage(gateway: Gateway, problem: ProblemId): Promise<string | undefined> {
  const [ours, known] = await Promise.all([gateway.read('languages', undefined), vscode.languages.getLanguages()]);
  const items = ours
    .filter(({ id, problems }) => known.includes(id) && problems.includes(problem))
    .map(({ id, name }) => ({ label: name, id }));
  return (await vscode.window.showQuickPick(items, { placeHolder: t('In which language?') }))?.id;
}

async function newSolution(gateway: Gateway, target: vscode.TextDocument | undefined, given: unknown): Promise<void> {
  const ownLanguage = target && isEmpty(target) ? await findLanguage(gateway, target) : undefined;
  const emptyFile = ownLanguage && target;
  const implied = given ?? (emptyFile && problemsInPath(namingPath(emptyFile.uri)).at(0));
  const items = problemItems(ownLanguage?.problems);
  const picked =
    items.find(({ problem }) => problem === implied) ??
    (await vscode.window.showQuickPick(items, { placeHolder: t('For which problem?') }));
  const problem = picked?.problem;
  const language = problem && (ownLanguage?.id ?? (await askLanguage(gateway, problem)));
  if (!problem || !language) return;
  const [before, after] = (await gateway.read('template', { language, problem })).split('$0');
  const document = emptyFile ?? (await vscode.workspace.openTextDocument({ language }));
  const editor = await showInPlace(document, { preview: false });
  const snippet = new vscode.SnippetString().appendText(before).appendTabstop(0).appendText(after);
  await editor.insertSnippet(snippet, new vscode.Position(0, 0));
}

export function registerNewSolution({ store, panel }: Viewing, gateway: Gateway): void {
  // Run requests one after another, so that a double click on the lens fills the file only once.
  let queue = Promise.resolve();
  registerCommand(COMMAND, async (uri, problem) => {
    const target = await targetDocument(panel, uri);
    const run = async (): Promise<void> => {
      if (!uri || !target || isEmpty(target)) await newSolution(gateway, target, problem);
    };
    await (queue = queue.then(run, run));
  });
  async function provideCodeLenses(document: vscode.TextDocument): Promise<vscode.CodeLens[]> {
    const isOffered =
      isEmpty(document) && (await store.read(document)).named && (await findLanguage(gateway, document));
    const command = { title: t('New solution…'), command: COMMAND, arguments: [document.uri] };
    return isOffered ? [new vscode.CodeLens(new vscode.Range(0, 0, 0, 0), command)] : [];
  }
  register(vscode.languages.registerCodeLensProvider('*', { provideCodeLenses }));
}
