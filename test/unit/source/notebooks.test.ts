import assert from 'node:assert/strict';
import { withEarlierCells } from '../../../src/service/notebooks';

describe("a notebook's cell", () => {
  const joined = (languageId, text, cells) => withEarlierCells({ path: 'a.ipynb', languageId, text }, cells);

  it('gets the latest definitions that it needs from the cells above, and nothing else', async () => {
    const cells = [
      '%pip install x',
      'import os\nfrom collections import deque as D\nFACES = 6\ndef rolls(): return 0',
      'def rolls():\n    return D(range(FACES))\nprint(rolls())\nos.remove("a")\ndef solve(): pass',
    ];
    const { text, lines } = await joined('python', 'def solve():\n    return rolls()', cells);
    const added = 'from collections import deque as D\nFACES = 6\ndef rolls():\n    return D(range(FACES))';
    assert.equal(text, `${added}\ndef solve():\n    return rolls()`);
    assert.deepEqual(lines, [2, 2, 2, 2, 1, 2]);
  });

  it('gets them in JavaScript too', async () => {
    const { text } = await joined('javascript', 'f();', ['const n = 6;\nfunction f() { return n; }\nf();']);
    assert.equal(text, 'const n = 6;\nfunction f() { return n; }\nf();');
  });

  it('is left as it is when it needs none', async () => {
    assert.equal((await joined('python', 'x = 1', ['y = 2'])).lines, undefined);
  });
});
