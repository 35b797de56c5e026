import * as vscode from 'vscode';
import { allTabs, fileName, openIfThere, showInPlace } from '../../documents';
import { rangeOf } from '../../text';
import { warn } from '../../notices';

const SCHEME = 'ladderlens-fix';

interface Preview {
  readonly uri: vscode.Uri;
  readonly solution: vscode.Uri;
  /** The text that the fix was found for. */
  readonly before: string;
  readonly after: string;
}

/** Replaces only the lines from the first change to the last, so that the cursor and the breakpoints stay. */
function smallestEdit(document: vscode.TextDocument, { before, after }: Preview): vscode.WorkspaceEdit {
  const [old, mended] = [before, after].map((text) => text.split(/(?<=\n)/));
  const shorter = Math.min(old.length, mended.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && old[head] === mended[head]) head++;
  while (head + tail < shorter && old.at(-1 - tail) === mended.at(-1 - tail)) tail++;
  const changed = (lines: string[]): string => lines.slice(head, lines.length - tail).join('');
  const span = { offset: old.slice(0, head).join('').length, length: changed(old).length };
  const edit = new vscode.WorkspaceEdit();
  edit.replace(document.uri, rangeOf(document, span), changed(mended));
  return edit;
}

function closeTabsOf({ uri }: Preview): Thenable<boolean> {
  const own = allTabs().filter(
    ({ input }) => input instanceof vscode.TabInputTextDiff && input.modified.query === uri.query,
  );
  return vscode.window.tabGroups.close(own);
}

/** Shows the latest fix as a diff, and applies it when the user says so. */
export class Previews implements vscode.Disposable {
  private shown?: Preview;
  private readonly provider = vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
    provideTextDocumentContent: (uri) => (uri.query === this.shown?.uri.query ? this.shown.after : undefined),
  });

  /** Resolves to the preview's own URI. */
  async open(solution: vscode.TextDocument, before: string, after: string): Promise<vscode.Uri> {
    if (this.shown) await closeTabsOf(this.shown);
    const name = fileName(solution.uri);
    const uri = vscode.Uri.from({ scheme: SCHEME, path: `/${name}`, query: crypto.randomUUID() });
    this.shown = { uri, solution: solution.uri, before, after };
    await vscode.languages.setTextDocumentLanguage(await vscode.workspace.openTextDocument(uri), solution.languageId);
    // The solution keeps a tab of its own, so that closing the diff does not close it.
    const { viewColumn } = await showInPlace(solution, { preview: false });
    const title = vscode.l10n.t('{0}: suggested fix', name);
    await vscode.commands.executeCommand('vscode.diff', solution.uri, uri, title, { viewColumn });
    return uri;
  }

  /** Resolves to the solution once it is changed. `uri` is the preview that the user saw, if that is known. */
  async apply(uri?: vscode.Uri): Promise<vscode.TextDocument | undefined> {
    const { shown } = this;
    if (!shown || (uri?.scheme === SCHEME && uri.query !== shown.uri.query))
      return void warn(vscode.l10n.t('This fix is no longer on offer.'));
    this.shown = undefined;
    const solution = await openIfThere(shown.solution);
    const isApplied =
      solution?.getText() === shown.before && (await vscode.workspace.applyEdit(smallestEdit(solution, shown)));
    if (solution) await showInPlace(solution, { preview: false });
    await closeTabsOf(shown);
    if (isApplied) return solution;
    warn(vscode.l10n.t('The fix was not applied, because the text has changed since it was found.'));
    return undefined;
  }

  dispose(): void {
    this.provider.dispose();
  }
}
