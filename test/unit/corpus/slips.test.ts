import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { slipsOf } from '../../corpus/slips';

const fixture = (name) => fs.readFileSync(path.join(__dirname, '../../fixtures/solutions/leetcode', name), 'utf8');

describe('the slips of a right program', () => {
  for (const [language, name] of [
    ['python', 'right.py'],
    ['cpp', 'right.cpp'],
    ['c', 'right.c'],
    ['java', 'right.java'],
    ['javascript', 'right.js'],
    ['typescript', 'right.ts'],
  ]) {
    it(`in ${language}, each change the labelled line alone, and no two the same line`, async () => {
      const right = fixture(name).split('\n');
      const slips = await slipsOf(language, fixture(name), 1, 8);
      for (const { source, lines, slip } of slips) {
        const slipped = source.split('\n');
        const changed = slipped.flatMap((line, index) => (line === right[index] ? [] : [index + 1]));
        assert.deepEqual([changed, slipped.length], [lines, right.length]);
        assert.deepEqual([slip.old, slip.new], [right[lines[0] - 1].trim(), slipped[lines[0] - 1].trim()]);
      }
      assert.equal(new Set(slips.map(({ lines }) => lines[0])).size, 8);
    });
  }

  it('are the same for one seed, and others for another', async () => {
    const draw = (seed) => slipsOf('python', fixture('right.py'), seed, 5);
    assert.deepEqual(await draw(1), await draw(1));
    assert.notDeepEqual(await draw(1), await draw(2));
  });

  it("label a removed statement with its neighbours and its block's header too", async () => {
    const text = 'while True:\n    first()\n    second()\n    third()\n';
    const slips = await slipsOf('python', text, 1, 4);
    const { source, near } = slips.find(({ lines }) => lines[0] === 4);
    assert.deepEqual([source, near], [text.replace('third()', 'pass'), [3, 5, 1]]);
    const spaced = await slipsOf('python', `${text}\n    fourth()\n`, 1, 20);
    assert.deepEqual(spaced.find(({ lines }) => lines[0] === 4).near, [3, 5, 6, 1]);
  });
});
