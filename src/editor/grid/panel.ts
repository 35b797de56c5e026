// The one grid panel, and the messages to and from its page. Other modules decide what it shows.
import * as vscode from 'vscode';
import { t } from '../../core/message';
import { type FromWebview, type GridState, type GridView, type ToWebview, upgradeStored } from '../../protocol';
import { isUsersText, openIfThere } from '../documents';
import { fileName } from '../files';
import { type Move, movedUri, onDidMove } from '../moves';
import { register } from '../registration';

const VIEW_TYPE = 'ladderlens.grid';

/** The file that holds the view's board, or the solution that failed on it. A board from the clipboard has neither. */
export function ownerUri({ source }: GridView): string | undefined {
  return source.kind === 'document' ? source.uri : source.solutionUri;
}

function activeText(group: vscode.TabGroup | undefined): string | undefined {
  const input = group?.activeTab?.input;
  return input instanceof vscode.TabInputText ? input.uri.toString() : undefined;
}

/** The document for a command: its URI argument, else the focused grid's file, else the text in the active editor. */
export async function targetDocument(panel: GridPanel, argument?: unknown): Promise<vscode.TextDocument | undefined> {
  if (argument instanceof vscode.Uri) return vscode.workspace.openTextDocument(argument);
  const text = vscode.window.activeTextEditor?.document;
  const { focusedView } = panel;
  // VS Code reports the Output panel as a text editor too, so `isUsersText` rules it out.
  if (!focusedView && text && isUsersText(text)) return text;
  const uri = focusedView ? ownerUri(focusedView) : activeText(vscode.window.tabGroups.activeTabGroup);
  return uri ? openIfThere(uri) : text;
}

/**
 * Returns another editor column for the grid, if showing the grid in `column` would hide the file of its board or
 * solution. Otherwise returns undefined.
 */
function columnClearOfOwner(view: GridView, column: number | undefined): vscode.ViewColumn | undefined {
  const { all } = vscode.window.tabGroups;
  const covered = activeText(all.find(({ viewColumn }) => viewColumn === column));
  if (!covered || covered !== ownerUri(view)) return undefined;
  return all.find(({ viewColumn }) => viewColumn !== column)?.viewColumn ?? vscode.ViewColumn.Beside;
}

function withOwnerMoved(view: GridView, move: Move): GridView {
  const owner = ownerUri(view);
  const moved = owner && movedUri(owner, move);
  if (!moved) return view;
  const uri = moved.toString();
  const source = view.source.kind === 'document' ? { ...view.source, uri } : { ...view.source, solutionUri: uri };
  return { ...view, source, title: fileName(moved) };
}

function withReplayMoved(view: GridView, move: Move): GridView {
  const { replay } = view;
  const moved = replay && movedUri(replay.solutionUri, move);
  if (!moved) return view;
  return { ...view, replay: { ...replay, solutionUri: moved.toString(), solutionName: fileName(moved) } };
}

/** The page's HTML. It holds none of the user's text, which arrives in messages and is never treated as HTML. */
function pageHtml(webview: vscode.Webview, extensionUri: vscode.Uri): string {
  const resource = (path: string): string => webview.asWebviewUri(vscode.Uri.joinPath(extensionUri, path)).toString();
  const nonce = crypto.randomUUID();
  return `<!DOCTYPE html>
<html lang="${vscode.l10n.bundle ? vscode.env.language : 'en'}">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Ladder Lens</title>
    <link rel="stylesheet" href="${resource('media/grid.css')}">
  </head>
  <body>
    <script nonce="${nonce}" src="${resource('dist/webview.js')}"></script>
  </body>
</html>`;
}

export class GridPanel {
  /** The open panel. It is not disposed of on deactivation, so that VS Code restores it after a reload. */
  private panel?: vscode.WebviewPanel;
  private shown?: GridView;
  private readonly received = new vscode.EventEmitter<FromWebview>();
  private readonly restored = new vscode.EventEmitter<void>();
  private readonly changed = new vscode.EventEmitter<void>();

  /** Fires when the panel's content or focus changes, and when the panel is hidden, shown or closed. */
  readonly onDidChange = this.changed.event;
  /** Fires after a window reload, once the panel is back with its previous content. */
  readonly onDidRestore = this.restored.event;

  constructor(private readonly extensionUri: vscode.Uri) {
    register(
      vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
        deserializeWebviewPanel: (panel, state?: GridState) => Promise.resolve(this.restore(panel, state?.view)),
      }),
    );
    // VS Code reloads the page whenever its tab is shown again, so send it the translations and the view each time.
    this.on('ready', () => {
      this.post({ type: 'strings', bundle: vscode.l10n.bundle ?? {} });
      if (this.shown) this.post({ type: 'view', view: this.shown });
    });
    onDidMove((move) => {
      const moved = this.shown && withReplayMoved(withOwnerMoved(this.shown, move), move);
      if (moved && moved !== this.shown) this.update(moved);
    });
  }

  /** What the panel shows. Undefined while it is closed. */
  get view(): GridView | undefined {
    return this.shown;
  }

  /** What the panel shows, but only while it is the active editor. */
  get focusedView(): GridView | undefined {
    return this.panel?.active ? this.shown : undefined;
  }

  get isVisible(): boolean {
    return this.panel?.visible ?? false;
  }

  /** Opens the panel beside the editor, or brings it forward. The focus stays where it is. */
  open(view: GridView): void {
    if (this.panel) {
      this.panel.reveal(columnClearOfOwner(view, this.panel.viewColumn), true);
    } else {
      const beside = vscode.window.tabGroups.activeTabGroup.viewColumn + 1;
      const where = { viewColumn: columnClearOfOwner(view, beside) ?? vscode.ViewColumn.Beside, preserveFocus: true };
      this.adopt(vscode.window.createWebviewPanel(VIEW_TYPE, view.title, where));
    }
    this.update(view);
  }

  /** Changes what the panel shows, if it is open. */
  update(view: GridView): void {
    if (!this.panel) return;
    this.shown = view;
    this.panel.title = t('Grid: {0}', view.title);
    this.post({ type: 'view', view });
    this.changed.fire();
  }

  post(message: ToWebview): void {
    void this.panel?.webview.postMessage(message);
  }

  /** Listens for one type of message from the page. */
  on<Type extends FromWebview['type']>(type: Type, listener: (message: FromWebview & { type: Type }) => unknown): void {
    this.received.event((message) => message.type === type && listener(message as FromWebview & { type: Type }));
  }

  private restore(panel: vscode.WebviewPanel, view: GridView | undefined): void {
    // VS Code restores a hidden panel only when its tab is shown. If a new grid is open by then, close the old one.
    if (!view || this.panel) return void panel.dispose();
    this.adopt(panel);
    this.update(upgradeStored(view));
    this.restored.fire();
  }

  private adopt(panel: vscode.WebviewPanel): void {
    this.panel = panel;
    panel.iconPath = vscode.Uri.joinPath(this.extensionUri, 'media', 'icon.png');
    panel.onDidChangeViewState(() => this.changed.fire());
    panel.onDidDispose(() => {
      this.panel = this.shown = undefined;
      this.changed.fire();
    });
    const localResourceRoots = ['dist', 'media'].map((folder) => vscode.Uri.joinPath(this.extensionUri, folder));
    panel.webview.onDidReceiveMessage((message: FromWebview) => this.received.fire(message));
    panel.webview.options = { enableScripts: true, enableForms: false, localResourceRoots };
    panel.webview.html = pageHtml(panel.webview, this.extensionUri);
  }
}
