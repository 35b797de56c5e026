// `npm start`: prints the examples' answers, then opens them in an editor that has the extension loaded.
import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { startCodeServer, writeSettings } from './support/codeServer';
import { downloadedVsCode, hasDisplay } from './support/desktop';
import { ROOT, Unavailable, onPath } from './support/machine';

const HOME = path.join(ROOT, '.vscode-test/start');
// A copy, so that trying things out leaves the checkout as it is.
const EXAMPLES = path.join(HOME, 'examples');
const BOARD_FILES = ['leetcode-909.jsonc', 'boj-16928.in'];
const FIRST_FILE = path.join(EXAMPLES, BOARD_FILES[0]);

function openDesktop(executable, ...flags) {
  const args = [`--extensionDevelopmentPath=${ROOT}`, ...flags, EXAMPLES, FIRST_FILE];
  // Windows starts a .cmd file only through its shell.
  const shell = executable.endsWith('.cmd');
  const quote = (word) => (shell ? `"${word}"` : word);
  const { status } = spawnSync(quote(executable), args.map(quote), { stdio: 'inherit', shell });
  if (status !== 0) throw new Unavailable(`${executable} did not start.`);
}

const EDITORS = {
  code() {
    const code = onPath('code');
    if (!code) throw new Unavailable('There is no `code` on PATH.');
    openDesktop(code);
  },
  async desktop() {
    if (!hasDisplay()) throw new Unavailable('There is no display for desktop VS Code.');
    openDesktop(await downloadedVsCode(), `--user-data-dir=${path.join(HOME, 'desktop')}`);
  },
  async 'code-server'() {
    const password = randomBytes(9).toString('base64url');
    writeSettings(HOME, {});
    const server = await startCodeServer(HOME, { password, args: ['--disable-workspace-trust'] });
    const address = server.addressOf(EXAMPLES, { extensionDevelopmentPath: ROOT, openFile: FIRST_FILE });
    console.log(`\nOpen this address in a browser, with the password ${password}\n${address}\nCtrl+C ends the editor.`);
  },
};

async function main() {
  fs.cpSync(path.join(ROOT, 'media/examples'), EXAMPLES, { recursive: true });
  spawnSync(process.execPath, [path.join(ROOT, 'dist/cli.js'), 'solve', ...BOARD_FILES], {
    cwd: EXAMPLES,
    stdio: 'inherit',
  });
  console.log();
  const chosen = process.env.LADDERLENS_EDITOR;
  for (const [name, open] of Object.entries(EDITORS)) {
    if (chosen && name !== chosen) continue;
    try {
      return await open();
    } catch (error) {
      if (!(error instanceof Unavailable)) throw error;
      console.log(error.message);
    }
  }
  console.error('No editor could be opened. Run `npm run package`, and install the .vsix in VS Code.');
  process.exitCode = 1;
}

main();
