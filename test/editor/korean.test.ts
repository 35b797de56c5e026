import assert from 'node:assert/strict';
import { spoken } from '../support/gridPage';
import { ROOT } from '../support/machine';
import { wrongSolution } from '../support/programs';
import { useOwnEditor } from '../support/sharedEditor';

describe('a Korean editor', function () {
  let editor;
  useOwnEditor(
    this,
    () => ({ korean: true }),
    (launched) => (editor = launched),
  );

  it('has the answer and the cells in Korean', async () => {
    await editor.open('입력.txt', '1 1\n2 99\n50 3\n');
    await editor.lens('2번 이동').click();
    assert.match(await spoken(editor.cell(2)), /칸.*사다리/);
  });

  it('explains a mistake in Korean', async () => {
    await editor.open('풀이.js', wrongSolution(ROOT));
    await editor.lens('풀이 채점').click();
    await editor.lens('틀렸습니다').waitFor();
    await editor.grid.getByRole('heading', { name: /뱀/ }).waitFor();
    const text = await editor.grid.locator('body').innerText();
    assert.deepEqual(text.replace(/LeetCode|BFS|SVG|else/g, '').match(/[A-Za-z]{3,}/g), null);
  });
});
