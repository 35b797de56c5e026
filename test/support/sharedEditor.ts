// Mocha hooks around an editor. A launch takes a quarter of a minute, so the suites share one where they can.
import fs from 'node:fs';
import path from 'node:path';
import { Editor } from './editor';
import { ROOT } from './machine';

const TIMEOUT_MS = 240_000;

/** Gives each test of the calling suite an editor with nothing open, and keeps a picture of each failure. */
function useEditor(suite, launch, receive) {
  let editor;
  suite.timeout(TIMEOUT_MS);
  before(async () => receive((editor = await launch())));
  afterEach(async function () {
    if (this.currentTest.state === 'failed') {
      const folder = path.join(ROOT, '.vscode-test/failures');
      fs.mkdirSync(folder, { recursive: true });
      await editor.screenshot(path.join(folder, `${this.currentTest.title.replace(/\W+/g, '-')}.png`));
    }
    await editor.reset();
  });
  return () => editor;
}

const SHARED_SETTINGS = {
  'files.readonlyInclude': { '**/locked*': true },
  'files.readonlyExclude': { '**/locked-not*': true },
};

let shared;

/** In a `describe(…, function () {…})`: `let editor; useSharedEditor(this, (launched) => (editor = launched));` */
export function useSharedEditor(suite, receive) {
  useEditor(suite, () => (shared ??= Editor.launch({ settings: SHARED_SETTINGS })), receive);
}

/** Likewise, for a suite that needs other launch options. They are asked for when the suite starts. */
export function useOwnEditor(suite, options, receive) {
  const current = useEditor(suite, () => Editor.launch(options()), receive);
  after(() => current()?.close());
}

after(async function () {
  this.timeout(TIMEOUT_MS);
  await (await shared)?.close();
});
