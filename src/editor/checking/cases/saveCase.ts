import * as vscode from 'vscode';
import { fewestMoves } from '../../../core/bfs';
import { casesFileOf } from '../../../formats/files/casesPath';
import { fileName, isReadOnly, showInPlace } from '../../documents';
import { workspaceEdit } from '../../text';
import { announce, warn } from '../../notices';
import { words } from '../../words';
import { fileOf } from '../notebooks';
import { type TestCase, asFile } from './testCase';

async function openOrCreate(uri: vscode.Uri): Promise<vscode.TextDocument> {
  try {
    await vscode.workspace.fs.stat(uri);
  } catch {
    const creation = new vscode.WorkspaceEdit();
    creation.createFile(uri, { ignoreIfExists: true });
    await vscode.workspace.applyEdit(creation);
  }
  return vscode.workspace.openTextDocument(uri);
}

export async function saveCase({ solution, problem, board }: TestCase): Promise<void> {
  const file = await asFile(solution);
  if (!file) return;
  const { ALREADY_SAVED, appendCase } = await import('../../../formats/onDemand');
  const home = fileOf(file);
  const cases = await openOrCreate(home.with({ path: casesFileOf(home.path) }));
  if (isReadOnly(cases)) return warn(`${fileName(cases.uri)}: ${vscode.l10n.t('The file is read-only.')}`);
  const edits = appendCase(cases.getText(), { problem, board, expected: fewestMoves(board) });
  if ('refusal' in edits) {
    const tell = edits.refusal === ALREADY_SAVED ? announce : warn;
    return tell(`${fileName(cases.uri)}: ${words(edits.refusal)}`);
  }
  // The user's own unsaved changes are not ours to save.
  const hadChanges = cases.isDirty;
  const added = await vscode.workspace.applyEdit(workspaceEdit(cases, edits.value));
  if (!added) return warn(vscode.l10n.t('The case could not be added to {0}.', fileName(cases.uri)));
  if (!hadChanges) await cases.save();
  const place = cases.positionAt(edits.value[0].offset);
  await showInPlace(cases, { selection: new vscode.Range(place, place), preview: false });
  announce(vscode.l10n.t('The case is in {0}, and runs first from now on.', fileName(cases.uri)));
}
