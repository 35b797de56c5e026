import { useSharedEditor } from '../support/sharedEditor';

/** Runs in the page. VS Code in a browser keeps each workspace's state in an IndexedDB of its own. */
const STORE_STATE = `async (state) => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const names = (await indexedDB.databases()).map(({ name }) => name);
  for (const name of names.filter((name) => /^vscode-web-state-db-(?!global)/.test(name))) {
    const items = (await done(indexedDB.open(name))).transaction('ItemTable', 'readwrite').objectStore('ItemTable');
    await done(items.put(state, 'ladderlens.ladderlens'));
  }
}`;

describe('what version 0.1.0 stored for a workspace', function () {
  let editor;
  useSharedEditor(this, (launched) => (editor = launched));

  it('still forces its files, and still knows its solutions', async () => {
    const uriOf = (name) => `file://${editor.pathOf(name)}`;
    const state = JSON.stringify({ forcedFiles: [uriOf('forced.py')], checkedFiles: [uriOf('checked.py')] });
    await editor.page.evaluate(`(${STORE_STATE})(${JSON.stringify(state)})`);
    await editor.reload();
    await editor.open('forced.py', 'import sys\ntable = [[-1,-1],[-1,3]]\nprint(table)\n');
    await editor.lens('1 move').waitFor();
    await editor.open('checked.py', 'print(input())\n');
    await editor.lens('Check solution').waitFor();
  });
});
