import type * as vscode from 'vscode';
import { JUDGED_PROBLEMS, type JudgedProblemId } from '../../../core/problems';
import { RememberedFiles } from '../../rememberedFiles';

export function checkedFiles(state: vscode.Memento): RememberedFiles {
  return new RememberedFiles(state, 'checkedFiles');
}

/** The files whose problem the user has chosen. */
export function chosenFiles(state: vscode.Memento): ReadonlyMap<JudgedProblemId, RememberedFiles> {
  return new Map(JUDGED_PROBLEMS.map((problem) => [problem, new RememberedFiles(state, `${problem}Files`)]));
}

export function remembersSolutions(state: vscode.Memento): boolean {
  return [checkedFiles(state), ...chosenFiles(state).values()].some((files) => !files.isEmpty);
}
