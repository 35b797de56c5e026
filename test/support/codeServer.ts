// Runs code-server: real VS Code with its extension host, shown in a browser.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { codeServerCommand } from './machine';

/** Without the first three, a late shift of the layout swallows clicks. */
export const QUIET_SETTINGS = {
  'chat.disableAIFeatures': true,
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  'workbench.tips.enabled': false,
  'editor.minimap.enabled': false,
  'files.autoSave': 'off',
  'git.enabled': false,
  'telemetry.telemetryLevel': 'off',
  'workbench.enableExperiments': false,
  'json.schemaDownload.enable': false,
  'typescript.disableAutomaticTypeAcquisition': true,
  'security.workspace.trust.startupPrompt': 'never',
};

export function writeSettings(home, settings) {
  const file = path.join(home, 'data/User/settings.json');
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, JSON.stringify({ ...QUIET_SETTINGS, ...settings }));
}

function commandLine(home, args) {
  const [node, entry] = codeServerCommand();
  const places = { config: 'config.yaml', 'user-data-dir': 'data', 'extensions-dir': 'extensions' };
  const flags = Object.entries(places).flatMap(([flag, name]) => [`--${flag}`, path.join(home, name)]);
  return [node, [entry, ...flags, ...args]];
}

const offline = (env) => ({ ...process.env, EXTENSIONS_GALLERY: '{}', ...env });

export function installExtension(home, vsix) {
  execFileSync(...commandLine(home, ['--install-extension', vsix]), { env: offline(), stdio: 'pipe' });
}

/** Starts a server on loopback that keeps all its state in `home`. Without a password it asks for none. */
export async function startCodeServer(home, { args = [], password = '', env = {} } = {}) {
  const flags = ['--bind-addr', '127.0.0.1:0', '--disable-telemetry', '--disable-update-check', ...args];
  const server = spawn(...commandLine(home, ['--auth', password ? 'password' : 'none', ...flags]), {
    env: offline({ ...env, ...(password && { PASSWORD: password }) }),
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const exited = once(server, 'exit');
  const kill = () => {
    if (server.exitCode === null && server.signalCode === null) process.kill(-server.pid, 'SIGKILL');
  };
  process.once('exit', kill);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(130));

  let log = '';
  const host = await new Promise((resolve, reject) => {
    const listen = (chunk) => {
      log = (log + chunk).slice(-10_000);
      const address = /listening on http:\/\/([\d.:]+)/.exec(log);
      if (address) resolve(address[1]);
    };
    server.stdout.on('data', listen);
    server.stderr.on('data', listen);
    exited.then(() => reject(new Error(`code-server did not start:\n${log}`)), reject);
  });
  return {
    /** `payload` maps keys such as `openFile` and `extensionDevelopmentPath` to absolute paths. */
    addressOf(folder, payload = {}) {
      const pairs = Object.entries(payload).map(([key, file]) => [key, `vscode-remote://${host}${encodeURI(file)}`]);
      return `http://${host}/?${new URLSearchParams({ folder, payload: JSON.stringify(pairs) })}`;
    },
    async stop() {
      kill();
      await exited;
    },
  };
}
