import assert from 'node:assert/strict';
import {
  MATRIX,
  assertAccessibleInEveryTheme,
  becomes,
  forbidPageProblems,
  gridButton,
  openGrid,
  pageProblems,
  press,
  shows,
} from '../support/gridPage';
import { useSharedEditor } from '../support/sharedEditor';

describe("the grid's accessibility", function () {
  let editor;
  useSharedEditor(this, (launched) => (editor = launched));
  forbidPageProblems(() => editor);

  it('has no violation with the route, the heat map, the inspector and the help, in every theme', async () => {
    await openGrid(editor, 'themes.json', `[{ "board": ${MATRIX}, "expected": 4 }, { "board": [[-1,-1],[-1,3]] }]`);
    await editor.grid.getByRole('combobox', { name: 'Labels' }).selectOption({ label: 'Distances' });
    await gridButton(editor, 'Pin').click();
    await editor.grid.getByText('Keyboard', { exact: true }).click();
    await editor.cell(14).click();
    await press(editor, 'j');
    await shows(editor.grid.locator('.notice'), /^Choose where/);
    await assertAccessibleInEveryTheme(editor);
  });

  it('has none with the BFS on a zoomed, stale board whose expected answer differs', async () => {
    await editor.open('snakes-and-ladders/search.json', `{ "expected": 5, "board": ${MATRIX} }`);
    await editor.lens('expected 5').click();
    await gridButton(editor, 'Step through BFS').click();
    await gridButton(editor, 'Step forward').click({ clickCount: 3 });
    await gridButton(editor, 'Zoom in').click({ clickCount: 2 });
    await editor.moveCursor(7, 10);
    await press(editor, '0');
    await shows(editor.grid.locator('.badge'), 'Stale');
    await shows(editor.grid.locator('.expectation'), '✗ expected 5');
    await assertAccessibleInEveryTheme(editor);
  });

  it('fades a stale board only for those who have not asked for less motion', async () => {
    await openGrid(editor, 'motion.json', MATRIX);
    const fading = () => editor.grid.locator('.board').evaluate((board) => getComputedStyle(board).transitionDuration);
    await becomes(fading, /^0\.15s/);
    try {
      await editor.page.emulateMedia({ reducedMotion: 'reduce' });
      await becomes(fading, '0s');
    } finally {
      await editor.page.emulateMedia({ reducedMotion: null });
    }
  });

  // The other tests' silent consoles would prove nothing if the page's complaints went unheard.
  it("hears of the page's errors, and of what its security policy blocks", async () => {
    await openGrid(editor, 'policy.json', MATRIX);
    await editor.grid.locator('main').evaluate((main) => {
      main.setAttribute('style', 'display: none');
      window.dispatchEvent(new MessageEvent('message', { data: { type: 'view' } }));
    });
    const heard = () =>
      pageProblems(editor)
        .map(({ text }) => text)
        .join('\n');
    await becomes(heard, /Content Security Policy/);
    await becomes(heard, /Cannot (read|destructure)/);
    assert.ok(await editor.cell(1).isVisible());
    editor.consoleProblems.length = 0;
  });
});
