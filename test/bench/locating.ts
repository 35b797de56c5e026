// How long the line and the fix take, and a crash beside a pass. All run in a started service, as in the editor.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { CheckService } from '../../src/service';
import { edited, requestOf } from '../support/requests';
import { inTemporaryFolder } from '../toolchains/support';

const ROUNDS = 3;

const INTERPRETED = {
  'Python, LeetCode': ['leetcode/levels.py', ['r % 2 == 1', 'r % 2 == 0']],
  'Python, BOJ': ['boj/two-tables.py', ['q.popleft()', 'q.pop()']],
  'JavaScript, LeetCode': ['leetcode/lookup-at-dequeue.js', ['at + 6', 'at + 5']],
  'JavaScript, BOJ': ['boj/rows-and-columns.js', ['pips <= 6', 'pips < 6']],
};
const COMPILED = {
  'C++, LeetCode': ['leetcode/coordinates.cpp', ['landing > n * n', 'landing >= n * n']],
  'C++, BOJ': ['boj/neighbours.cpp', ['if (seen[next]) continue', 'if (seen[next]) break']],
  'Java, LeetCode': ['leetcode/jump-map.java', ['pollFirst', 'pollLast']],
  'Java, BOJ': ['boj/objects.java', ['next > 100', 'next >= 100']],
};
const BLOW_UP = {
  'C++, LeetCode, a blow-up': [
    'leetcode/joined-rows.cpp',
    ['{ d[to] = d[c] + 1; q.push(to); }', 'd[to] = d[c] + 1;\n                q.push(to);'],
  ],
};
const CRASHING = {
  'Python, LeetCode': ['leetcode/levels.py', ['board[n - 1 - r][c]', 'board[n - r][c]']],
  'Python, BOJ': ['boj/two-tables.py', ['nx <= 100', 'nx <= 101']],
  'JavaScript, LeetCode': ['leetcode/lookup-at-dequeue.js', ['let r = n - 1', 'let r = n']],
  'Java, LeetCode': ['leetcode/jump-map.java', ['row >= 0', 'row >= -1']],
};

/** By extension: the command, and what a site puts before a function. */
const PLAIN_COMPILES = {
  '.cpp': [['g++', '-O2', '-c'], '#include <bits/stdc++.h>\nusing namespace std;\n'],
  '.java': [['javac'], 'import java.util.*;\n'],
};

function plainCompile({ path: file, text }) {
  const [[command, ...options], supplied] = PLAIN_COMPILES[path.extname(file)];
  const name = `Main${path.extname(file)}`;
  // A method that nothing calls would not be compiled.
  const use = name.endsWith('.cpp') ? 'auto used = &Solution::snakesAndLadders;\n' : '';
  return inTemporaryFolder((cwd) => {
    writeFileSync(path.join(cwd, name), text.includes('snakesAndLadders') ? supplied + text + use : text);
    const start = performance.now();
    execFileSync(command, [...options, name], { cwd });
    return performance.now() - start;
  });
}

/** A check, with the milliseconds from its start to its first counterexample, to its last, and to its report. */
async function timedCheck(service, { path: file, text }) {
  // New text is never in the cache of builds. The comment is inside the code, since copies leave out the others.
  const comment = `${file.endsWith('.py') ? '#' : '//'} ${randomUUID()}`;
  const source = { path: file, text: text.replace(/^(?=[ \t]+(while|for)\b)/m, `${comment}\n`) };
  assert.notEqual(source.text, text);
  const { problem, files, signal } = requestOf(source);
  const request = { source, problem, settings: {} };
  const start = performance.now();
  const shown = [];
  const onProgress = ({ counterexample }) => counterexample && shown.push(performance.now() - start);
  const report = await service.run('check', request, { files, signal, onProgress });
  const whole = performance.now() - start;
  const fix = () => service.run('suggestFix', { ...request, report }, { files, signal });
  return { report, first: shown[0], last: shown.at(-1), whole, fix };
}

/** For each program, the best of some rounds of `measure`, which gives a baseline and our time. */
async function rowsOf(title, programs, measure) {
  const service = new CheckService();
  const rows = [];
  try {
    for (const [name, [file, ...edits]] of Object.entries(programs)) {
      const rounds = [];
      while (rounds.length < ROUNDS) rounds.push(await measure(service, edited(file, ...edits), edited(file)));
      const [baseline, measured] = [0, 1].map((side) => Math.min(...rounds.map((round) => round[side])));
      rows.push({ name: `${title}: ${name}`, baseline, measured, unit: 'ms' });
    }
  } finally {
    await service.close();
  }
  return rows;
}

async function untilLine(service, source) {
  const { report, first, whole } = await timedCheck(service, source);
  assert.ok(report.places[0]?.isConfirmed, source.path);
  return whole - first;
}

export const measureLine = () =>
  rowsOf('From the counterexample to its confirmed line', INTERPRETED, async (service, source) => [
    0,
    await untilLine(service, source),
  ]);

export const measureCompiledLine = () =>
  rowsOf('From the counterexample to its confirmed line, beside a plain compile', COMPILED, async (service, source) => [
    await plainCompile(source),
    await untilLine(service, source),
  ]);

export const measureFix = () =>
  rowsOf(
    'A check and its fix, beside the check',
    { ...INTERPRETED, ...COMPILED, ...BLOW_UP },
    async (service, source) => {
      const { whole, fix } = await timedCheck(service, source);
      const start = performance.now();
      assert.equal((await fix()).kind, 'fix', source.path);
      return [whole, whole + performance.now() - start];
    },
  );

function crashBesidePass(title, moment) {
  return rowsOf(title, CRASHING, async (service, source, right) => {
    const [passed, crashed] = [await timedCheck(service, right), await timedCheck(service, source)];
    assert.deepEqual([passed.report.verdict, crashed.report.verdict], ['passed', 'runtime-error']);
    return [passed.whole, crashed[moment]];
  });
}

export const measureCrash = () =>
  crashBesidePass('A crash on every board, to its smallest board, beside a pass', 'last');

export const measureCrashLine = () => crashBesidePass('A crash on every board, to its line, beside a pass', 'whole');
