import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Editor } from '../support/editor';
import { VSIX, packageVariant } from '../support/vsix';

const WINDOWS = 7;

function emptyExtension(folder) {
  fs.mkdirSync(path.join(folder, 'dist'));
  fs.writeFileSync(path.join(folder, 'dist/empty.js'), 'exports.activate = () => {};');
  const fields = { name: 'empty', displayName: 'Empty Extension', main: './dist/empty.js' };
  return packageVariant(folder, { ...fields, browser: undefined, contributes: undefined, l10n: undefined });
}

async function reportedMilliseconds(editor, name) {
  const row = editor.page.locator('.runtime-extensions-editor .extension', { hasText: name });
  const time = row.locator('.activation-time', { hasText: /\d+ms/ });
  return Number(/(\d+)ms/.exec(await time.innerText())[1]);
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** What VS Code itself reports for loading and activating each extension, in a new extension host each time. */
export async function measureActivation() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'empty-'));
  const editor = await Editor.launch({
    packages: [VSIX, emptyExtension(folder)],
    browser: { viewport: { width: 1400, height: 1600 } },
  });
  const times = { ours: [], empty: [] };
  try {
    for (let round = 0; round < WINDOWS; round++) {
      await editor.open('notes.txt', 'No board here.\n');
      await editor.command('Developer: Show Running Extensions');
      times.ours.push(await reportedMilliseconds(editor, 'Ladder Lens'));
      times.empty.push(await reportedMilliseconds(editor, 'Empty Extension'));
      await editor.reset();
      await editor.reload();
    }
  } finally {
    await editor.close();
    fs.rmSync(folder, { recursive: true });
  }
  return { name: 'Load and activate', baseline: median(times.empty), measured: median(times.ours), unit: 'ms' };
}
