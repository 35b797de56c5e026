// Clang with its own library, as on macOS.
import assert from 'node:assert/strict';
import { inWords } from '../../src/core/message';
import { createHost } from '../../src/service/host';
import { checkSource } from '../diagnosis/support';
import { clangToolchains } from '../support/machine';
import { assertRight, build, edited, lineOf, right, runOnce, userPath } from '../toolchains/support';

const BOJ = right('boj', 'cpp')
  .replace(/\bmap\b/g, 'jump')
  .replace(/\bvisit\b/g, 'rank_of');
const inMain = (statement) => edited(BOJ, 'queue<int> waiting;', `${statement}\n$&`);

describe('with Clang and libc++', function () {
  this.timeout(240_000);
  let settings;
  before(() => (settings = { toolchains: clangToolchains() }));

  for (const problem of ['leetcode', 'boj']) {
    for (const extension of ['c', 'cpp']) {
      it(`a right solution in .${extension} for ${problem} gets its answers`, () =>
        assertRight(problem, extension, right(problem, extension), { settings }));
    }
  }

  it("a program may include GCC's catch-all header, and narrow a number in braces", () => {
    const text = `#include <bits/stdc++.h>\n${inMain('register int cells{vector<int>(9).size()};')}`;
    return assertRight('boj', 'cpp', text, { settings });
  });

  it('C may return no value, and pass a function of another type', () => {
    const helpers =
      '#include <stdlib.h>\nint none(int *a, int *b) { return; }\nsort(int *a) { qsort(a, 1, 4, none); }\n';
    return assertRight('boj', 'c', helpers + right('boj', 'c'), { settings });
  });

  it('a global may be named index, unless GCC would refuse that too', async () => {
    const text = BOJ.replaceAll('jump', 'index');
    await assertRight('boj', 'cpp', text, { settings, notes: [/already has the name index/] });
    assert.equal((await build('boj', 'cpp', `#include <cstring>\n${text}`, { settings })).kind, 'compile-error');
  });

  it('what only GCC accepts is explained, and is no compile error', async () => {
    const text = inMain('int unused[ladders] = {0};');
    const built = await build('boj', 'cpp', text, { settings });
    assert.equal(built.kind, 'cannot-run');
    assert.match(inWords(built.reason), new RegExp(`GCC accepts line ${lineOf(text, 'unused')}.*variable-sized`));
  });

  it("an error in a library's template is put on the line that uses it", async () => {
    const text = inMain('struct Node {}; priority_queue<Node> nodes;\nnodes.push(Node());');
    const [error] = (await build('boj', 'cpp', text, { settings })).errors;
    assert.equal(error.line, lineOf(text, 'nodes.push'));
    assert.match(error.text, /invalid operands/);
  });

  it("the sanitizers stop a LeetCode solution's read past a vector", async () => {
    const text = edited(right('leetcode', 'cpp'), 'return moves[goal];', 'return moves[goal + 1];');
    const { status, cause } = await runOnce('leetcode', 'cpp', text, settings);
    assert.equal(status, 'runtime-error');
    assert.match(inWords(cause), /outside an array/);
  });

  it('a BOJ program that passes gets the lines of its undefined behaviour', async () => {
    const text = inMain('int unset;\nvolatile int copy = unset;\nvolatile int past = jump[100 + ladders];');
    const report = await checkSource({ path: userPath('cpp'), text }, createHost(settings));
    const lines = report.places.map(({ line }) => line);
    assert.deepEqual([report.verdict, lines], ['passed', [lineOf(text, 'past'), lineOf(text, 'copy')]]);
  });
});
