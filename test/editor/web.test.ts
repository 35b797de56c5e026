import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { useOwnEditor } from '../support/sharedEditor';
import { packageVariant } from '../support/vsix';

describe('the web worker host', function () {
  let editor;
  let folder;
  // Without `main`, the only place where the extension can run is the browser.
  const webOnly = () => {
    folder = fs.mkdtempSync(path.join(os.tmpdir(), 'web-only-'));
    return { packages: [packageVariant(folder, { main: undefined, extensionKind: undefined })] };
  };
  useOwnEditor(this, webOnly, (launched) => (editor = launched));
  after(() => fs.rmSync(folder, { recursive: true }));

  it('answers a board, with its answer file, and draws it', async () => {
    editor.write('one.ans', '2\n');
    await editor.open('one.in', '1 1\n2 99\n50 3\n');
    await editor.lens('2 moves ✓').click();
    await editor.cell(100).waitFor();
  });

  it('underlines a broken board', async () => {
    await editor.open('16928.txt', '1 1\n2 990\n50 3\n');
    await editor.page.locator('.squiggly-error').waitFor();
  });

  it('says that checking needs the desktop', async () => {
    await editor.open('909.js', 'function snakesAndLadders(board) {}\n');
    await editor.command('Ladder Lens: Check Solution');
    await editor.notification('needs desktop VS Code').waitFor();
  });
});
