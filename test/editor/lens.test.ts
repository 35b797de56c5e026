import assert from 'node:assert/strict';
import { eventually } from '../support/eventually';
import { SAMPLE } from '../support/samples';
import { useSharedEditor } from '../support/sharedEditor';

describe('the installed extension', function () {
  let editor;
  useSharedEditor(this, (launched) => (editor = launched));

  it('answers a board in a lens, which opens the numbered grid', async () => {
    await editor.open('case.json', SAMPLE);
    await editor.lens('4 moves').click();
    await editor.cell(36).waitFor();
    const numbers = await editor.grid
      .getByRole('grid')
      .getByRole('gridcell')
      .evaluateAll((cells) => cells.map((cell) => Number(cell.dataset.cell)));
    assert.deepEqual(numbers.slice(0, 12), [36, 35, 34, 33, 32, 31, 25, 26, 27, 28, 29, 30]);
    assert.deepEqual(numbers.slice(30), [1, 2, 3, 4, 5, 6]);
    assert.match(await editor.cell(14).innerText(), /14[^]*35/);
  });

  it('follows the text as it is typed', async () => {
    await editor.open('typed.json', SAMPLE);
    await editor.lens('4 moves').waitFor();
    await editor.moveCursor(7, 8);
    await editor.page.keyboard.press('Delete');
    await editor.page.keyboard.type('3');
    await editor.lens('2 moves').waitFor();
  });

  it('has a title button for a file with a board, and none for other files', async () => {
    const button = editor.page.locator('.editor-actions').getByRole('button', { name: 'Show Grid' });
    await editor.open('input.txt', '1 1\n2 99\n50 3\n');
    await button.waitFor();
    await editor.open('notes.txt', 'nothing to see\n');
    await eventually(async () => assert.equal(await button.count(), 0));
    await editor.open('input.txt');
    await button.click();
    await editor.cell(100).waitFor();
  });
});
