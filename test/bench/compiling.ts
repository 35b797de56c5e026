// Checking C++ after an edit, from the command's start to its end, beside one plain build of the same solution.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { jsonLines, ladderlens } from '../support/cli';
import { cacheIn, madeHeader } from '../toolchains/cacheSupport';
import { edited, inTemporaryFolder, right } from '../toolchains/support';

const ROUNDS = 5;
const SOLUTION = right('leetcode', 'cpp');
const PLAIN = `#include <bits/stdc++.h>\nusing namespace std;\n${SOLUTION}
int main() { vector<vector<int>> board(2, vector<int>(2, -1)); return Solution().snakesAndLadders(board); }`;

function milliseconds(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The best of some rounds taken in turn, once the header has been made. Each round has another text. */
function compare(name, text, verdict) {
  return inTemporaryFolder(async (cwd) => {
    const env = { ...process.env, ...cacheIn(cwd) };
    const check = (round) => {
      writeFileSync(path.join(cwd, 'edited.cpp'), `${text}// ${round}\n`);
      const [report] = jsonLines(ladderlens(['check', '--json', 'edited.cpp'], { cwd, env }).stdout);
      assert.deepEqual([report.verdict, report.notes.filter((note) => /sanitizers/.test(note))], [verdict, []]);
    };
    const build = () => execFileSync('g++', ['-O2', 'plain.cpp', '-o', 'plain'], { cwd });
    writeFileSync(path.join(cwd, 'plain.cpp'), PLAIN);
    check('first');
    await madeHeader(cwd);
    const row = { name, baseline: Infinity, measured: Infinity, unit: 'ms' };
    for (let round = 0; round < ROUNDS; round++) {
      row.baseline = Math.min(row.baseline, milliseconds(build));
      row.measured = Math.min(
        row.measured,
        milliseconds(() => check(round)),
      );
    }
    return row;
  });
}

export const measureEditedCpp = () => compare('Check an edited LeetCode solution in C++', SOLUTION, 'passed');

export const measureCppTypo = () =>
  compare('A typo in C++, to its message', edited(SOLUTION, 'moves[cell]', 'moevs[cell]'), 'compile-error');
