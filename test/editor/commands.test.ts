import assert from 'node:assert/strict';
import { shows } from '../support/gridPage';
import { useSharedEditor } from '../support/sharedEditor';

describe('commands that ask', function () {
  let editor;
  useSharedEditor(this, (launched) => (editor = launched));

  it('open an empty board of the chosen side, with its grid', async () => {
    await editor.command('Ladder Lens: New Board…');
    await editor.pick('Empty board for LeetCode 909');
    await editor.page.getByText('The side of the board').waitFor();
    await editor.page.locator('.quick-input-box input').fill('4');
    await editor.page.keyboard.press('Enter');
    await editor.lens('3 moves').waitFor();
    await editor.cell(16).waitFor();
    assert.equal(await editor.grid.getByRole('gridcell').count(), 16);
  });

  it('open a random list for BOJ', async () => {
    await editor.command('Ladder Lens: New Board…');
    await editor.pick('Random board for BOJ 16928');
    await editor.lens(/\d+ moves/).waitFor();
    await editor.cell(100).waitFor();
    assert.match(await editor.visibleText(), /^\d+ \d+(\n\d+ \d+){2,}\n$/);
  });

  it('give the reason when a spelling cannot express the board', async () => {
    await editor.open('tiny.json', '[[-1,-1],[-1,3]]');
    await editor.lens('1 move').waitFor();
    await editor.command('Ladder Lens: Copy Board As…');
    await editor.pick('BOJ input');
    await editor.notification('10×10').waitFor();
  });

  it('offer to read a file that does not name the game', async () => {
    await editor.open('table.py', 'import sys\ntable = [[-1,-1],[-1,3]]\nprint(table)\n');
    await editor.command('Ladder Lens: Show Grid');
    await editor.page.getByRole('button', { name: 'Read it anyway' }).click();
    await editor.lens('1 move').waitFor();
    await editor.cell(4).waitFor();
  });

  it('list no example beside Check Solution', async () => {
    await editor.page.keyboard.press('F1');
    await editor.page.locator('.quick-input-box input').fill('>Ladder Lens: Check Solution');
    const first = editor.page.locator('.quick-input-list .monaco-list-row .label-name').first();
    await shows(first, 'Ladder Lens: Check Solution');
    assert.equal(await editor.page.getByText('Wrong Example').count(), 0);
  });
});
