import assert from 'node:assert/strict';
import path from 'node:path';
import { overwriteTopLevel, scopeOf, submissions } from '../../../src/languages/sourceText';
import { inputQuirksOf } from '../../../src/runner/running/inputQuirks';

describe("a solution's text", () => {
  it('is submitted between its markers first, each line where it was', () => {
    const text = 'int x;\n// @lc code=start\nint snakesAndLadders();\n// @lc code=end';
    assert.deepEqual(submissions(text), ['\n\nint snakesAndLadders();\n', text]);
  });

  it('is not compiled twice for comments outside its markers', () => {
    assert.equal(submissions('/* 909 */\n// @lc code=start\nint snakesAndLadders();\n// @lc code=end').length, 1);
  });

  it('is whole when the markers do not hold the function', () => {
    const text = '// @lc code=start\n// @lc code=end\nint snakesAndLadders();';
    assert.deepEqual(submissions(text), [text]);
  });

  it('is overwritten only in top-level code', () => {
    const text = 'public A { public "public" } // public';
    assert.equal(overwriteTopLevel(text, /public/g), '       A { public "public" } // public');
  });

  for (const [text, scope] of [
    ['struct P { int x; }; int f() {}', []],
    ['namespace a::b { class Game : public Base { void g() { "}"; } int f(); }; }', ['a::b', 'Game']],
    ['class Old { int f(); }; class Solution { int f(); };', ['Solution']],
    ['mod m { impl Puzzle for Game { fn f() {} } }', ['m', 'Game']],
    ['class 뱀과사다리: Base() { companion object { fun f() {} } }', ['뱀과사다리']],
    ['// int f();', undefined],
  ]) {
    it(`gives the scope of f in ${text}`, () => assert.deepEqual(scopeOf(text, /\bf\(/g), scope));
  }
});

describe('the files that a BOJ program may open', () => {
  const check = (text, expected) => assert.deepEqual(inputQuirksOf(text).files, expected.map(path.normalize));

  it('are its data files and whatever it opens', () => {
    check('open("input"); x = `${__dirname}/data/a.in`', ['data/a.in', 'input']);
    check('#define LOCAL freopen("in.txt", "r", stdin)', ['in.txt']);
  });

  it('are not devices, nor in comments', () => {
    check('readFileSync("/dev/stdin")\n// open("a.txt")\n# open("b.txt")', []);
  });

  it('are never outside the scratch folder', () => {
    check('open("../../../../a.txt"); open("a/../../../../../b.txt"); open("/c.txt")', ['c.txt']);
  });
});
