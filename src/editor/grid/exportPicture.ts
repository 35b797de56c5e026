import * as vscode from 'vscode';
import { folderOf } from '../documents';
import { announce, warn } from '../notices';
import { type GridPanel, ownerOf } from './panel';

function suggestedFile({ view }: GridPanel): vscode.Uri | undefined {
  const uri = view && ownerOf(view);
  const folder = uri && uri.scheme !== 'untitled' ? folderOf(uri) : vscode.workspace.workspaceFolders?.[0]?.uri;
  return folder && vscode.Uri.joinPath(folder, 'board.svg');
}

async function save(svg: string, defaultUri: vscode.Uri | undefined): Promise<void> {
  const target = await vscode.window.showSaveDialog({ defaultUri, filters: { SVG: ['svg'] } });
  if (!target) return;
  try {
    await vscode.workspace.fs.writeFile(target, new TextEncoder().encode(svg));
    announce(vscode.l10n.t('Saved {0}', vscode.workspace.asRelativePath(target)));
  } catch (error) {
    warn(vscode.l10n.t('The picture could not be saved: {0}', String(error)));
  }
}

export function linkExport(panel: GridPanel): vscode.Disposable {
  return panel.onDidReceive((message) => {
    if (message.type === 'export') void save(message.svg, suggestedFile(panel));
  });
}
