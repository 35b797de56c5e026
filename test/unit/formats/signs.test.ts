import assert from 'node:assert/strict';
import { isWorthReading } from '../../../src/formats/signs';
import { FOUR, ONE, check } from './reading';

describe('the quick look before reading', () => {
  it('passes over ordinary code and notes', () => {
    for (const text of ['', 'move(0, 10);\nconst size = [3, 4];', 'Released on 2024-10-12.', '{"version": "1.2.0"}']) {
      assert.equal(isWorthReading(text, { path: 'notes.txt' }), false, text);
    }
  });

  it('lets through a text that is named or forced, even an empty one', () => {
    assert.ok(isWorthReading('', { path: 'boj/16928.py' }));
    assert.ok(isWorthReading('', { path: 'a.py', forced: true }));
  });

  it('lets through each shape that an unnamed text can have', () => {
    const unnamed = { forced: false };
    check(ONE.replaceAll('-', '−'), '1', unnamed);
    check(FOUR.replaceAll(' ', '\u00a0'), '4', unnamed);
    check(FOUR.replaceAll(' ', ','), '4', unnamed);
    check('{"snakes": [[94,90]], "expected": 4, "ladders": [[5,88]]}', '4=4', unnamed);
  });
});
