import * as vscode from 'vscode';

export function webviewOptions(extensionUri: vscode.Uri): vscode.WebviewOptions {
  const localResourceRoots = ['dist', 'media'].map((folder) => vscode.Uri.joinPath(extensionUri, folder));
  return { enableScripts: true, enableForms: false, localResourceRoots };
}

/** The page holds none of the user's text. That arrives in messages, and the script sets it as text. */
export function pageHtml(webview: vscode.Webview, extensionUri: vscode.Uri): string {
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
