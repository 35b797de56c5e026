import assert from 'node:assert/strict';
import {
  MATRIX,
  PAIRS,
  becomes,
  drag,
  forbidPageProblems,
  gridButton,
  openGrid,
  press,
  shows,
} from '../support/gridPage';
import { useSharedEditor } from '../support/sharedEditor';

const EXAMPLE = `Example 1:\n\nInput: board = ${MATRIX.replace(/\s/g, '')}\nOutput: 4\n`;

describe('a document with a board', function () {
  let editor;
  useSharedEditor(this, (launched) => (editor = launched));
  forbidPageProblems(() => editor);
  const part = (selector) => editor.grid.locator(selector);
  const squiggle = (kind) => editor.page.locator(`.editor-instance .squiggly-${kind}`).first();
  const clipboard = () => editor.page.evaluate(() => navigator.clipboard.readText());

  /** Answers the dialog of a first save or of Save As. */
  async function saveAs(name) {
    const input = editor.page.locator('.quick-input-box input');
    await becomes(() => input.inputValue(), /practice\//);
    await input.fill(editor.pathOf(name));
    await press(editor, 'Enter');
    await shows(part('h1'), name);
  }

  it("answers the judge's example when it is pasted into an untitled text", async () => {
    await editor.command('File: New Untitled Text File');
    await editor.textArea().waitFor();
    await editor.page.evaluate((text) => navigator.clipboard.writeText(text), EXAMPLE);
    await press(editor, 'Control+V');
    await editor.lens('4 moves ✓').click();
    await shows(part('.expectation'), '✓ as expected');
  });

  it('underlines a typo in input.txt with its reason, and mends a count with its fix', async () => {
    await openGrid(editor, 'typo/input.txt', PAIRS);
    await editor.moveCursor(4, 6);
    await press(editor, '4');
    await squiggle('error').waitFor();
    await shows(part('.notice'), /234/);
    await press(editor, 'Backspace', 'Enter');
    await editor.page.keyboard.type('80 3');
    await shows(part('.notice'), /^(?!.*234)./);
    await press(editor, 'F8', 'Escape', 'Control+.');
    await editor.page.locator('.action-widget .monaco-list-row.action').first().waitFor();
    await press(editor, 'Enter');
    await becomes(() => editor.visibleText(), '2 2\n7 53\n27 94\n59 23\n80 3\n');
    await shows(editor.cell(80).locator('.target'), '↓3');
  });

  it('lets the grid remove the last snake, with a warning, and stays read through Save As', async () => {
    await openGrid(editor, 'last.txt', PAIRS);
    await editor.cell(59).click();
    await gridButton(editor, 'Remove jump').click();
    await becomes(() => editor.visibleText(), '2 0\n7 53\n27 94\n');
    await squiggle('warning').waitFor();
    await editor.moveCursor(1, 1);
    await editor.command('File: Save As...');
    await saveAs('copy.txt');
    await drag(editor, 50, 3);
    await becomes(() => editor.visibleText(), '2 1\n7 53\n27 94\n50 3\n');
    assert.equal(editor.read('last.txt'), PAIRS);
  });

  it('says why a near miss was not read', async () => {
    await editor.open('near.txt', PAIRS.replace('59 23', '59 234'));
    await editor.command('Ladder Lens: Show Grid');
    await editor.notification(/nearly a board.*Line 4: .*234/).waitFor();
    await editor.page.getByRole('button', { name: 'Read it anyway' }).click();
    await squiggle('error').waitFor();
  });

  it('is made, saved, edited further and copied, all from the grid', async () => {
    await editor.command('Ladder Lens: New Board…');
    await editor.pick('Empty board for BOJ 16928');
    await drag(editor, 2, 99);
    await shows(part('.answer'), '2 moves');
    await press(editor, 'Control+S');
    await saveAs('made.txt');
    await becomes(() => editor.read('made.txt'), '1 0\n2 99\n');

    await drag(editor, 50, 3);
    await shows(editor.cell(50).locator('.target'), '↓3');
    await shows(part('.badge'), '');
    await press(editor, 'Control+S');
    await becomes(() => editor.read('made.txt'), '1 1\n2 99\n50 3\n');
    await editor.command('Ladder Lens: Copy Board As…');
    await editor.pick('BOJ input');
    await becomes(clipboard, '1 1\n2 99\n50 3\n');
  });
});
