import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { CLI, jsonLines, ladderlens } from '../support/cli';
import { eventually } from '../support/eventually';
import { ROOT } from '../support/machine';
import { edited, right } from '../toolchains/support';
import { BOARD_ONLY, checkingFolder } from './support';

const fixture = (name) => fs.readFileSync(path.join(ROOT, 'test/fixtures/faulty', name), 'utf8');
const RIGHT = fixture('leetcode/lookup-at-dequeue.js');
const FROM_THE_TOP = RIGHT.replace('let r = n - 1; r >= 0; r--', 'let r = 0; r < n; r++');

describe('ladderlens check', function () {
  this.timeout(120_000);
  const { folder, check, json } = checkingFolder();

  it('passes a right solution with its own cases, and writes nothing beside it', () => {
    folder.write('my sol.cases.json', '[{"board": [[-1,-1],[-1,4]], "expected": 2}]');
    const { cases, headline, ...report } = json('my sol.js', RIGHT, ['--seed', '42']);
    assert.ok(headline.startsWith(`Passed ${cases} boards.`));
    assert.ok(cases > 1000);
    assert.deepEqual(report, {
      status: 0,
      problem: 'leetcode',
      verdict: 'passed',
      outcome: 'clean',
      line: null,
      seed: 42,
      counterexample: null,
      mistakes: [],
      alternatives: [],
      places: [],
      notes: ['The case at my sol.cases.json:1 expects 2, but its answer is 1, which the program was held to.'],
    });
    assert.deepEqual(fs.readdirSync(folder.path).sort(), ['my sol.cases.json', 'my sol.js']);
  });

  it('names a cases file that cannot be read, and the cause', () => {
    folder.write('a.cases.json', Buffer.concat([Buffer.from('[{"board": [[-1,-1],[-1,4]]}]'), Buffer.alloc(100)]));
    fs.mkdirSync(folder.inside('testcases.txt'));
    assert.deepEqual(json('a.js', RIGHT).notes, [
      'The cases in a.cases.json were not run. This is a binary file, not text.',
      'The cases in testcases.txt were not run. This is a folder, not a file.',
    ]);
  });

  it('gives a wrong answer as JSON, the same each time', () => {
    const report = json('a.c', fixture('boj/table.c'), ['--seed', '3']);
    const { status, problem, verdict, counterexample, mistakes, alternatives } = report;
    assert.deepEqual(
      [status, problem, verdict, mistakes, alternatives],
      [1, 'boj', 'wrong-answer', ['snake-dead-end'], ['forward-dp']],
    );
    assert.match(counterexample.input, /^2 1\n(\d+ \d+\n){3}$/);
    assert.ok(Number.isInteger(counterexample.actual) && counterexample.actual > counterexample.expected);
    assert.deepEqual(json('a.c', undefined, ['--seed', '3']), report);
  });

  it('prints the small board, both answers and the explanation', () => {
    const { status, stdout, stderr } = check('a.js', FROM_THE_TOP);
    assert.deepEqual([status, stderr], [1, '']);
    assert.ok(
      stdout.startsWith(`a.js: Wrong answer: expected 1, got 2.
a.js:5: error: For cell 8, line 13 gets the entry of cell 2. Changing line 5 puts it right.
    5 | for (let r = 0; r < n; r++) {
a.js:13: note: It shows here.
   13 | if (line[at] !== -1) at = line[at];

Progress: plain boards ✓, numbering ✗

Input:
  [[-1,-1,-1],[-1,-1,-1],[-1,9,-1]]

Board:
  7  8    9
  6  5    4
  1  2→9  3

The board as the program seems to number it:
  7  8→9  9
  6  5    4
  1  2    3
`),
      stdout,
    );
    assert.match(stdout, /^Best route: 1, 2→9$[^]*^Likely mistake: Numbers the rows from the top \(rows-from-top\)$/m);
    assert.doesNotMatch(stdout, /Its answers suggest/);
  });

  it('gives the confirmed line that the fix changes, and the same fix for the same seed', () => {
    const report = json('a.js', FROM_THE_TOP, ['--fix', '--seed', '5']);
    assert.deepEqual(
      report.places.map(({ line, confirmed }) => [line, confirmed]),
      [
        [5, true],
        [13, false],
      ],
    );
    assert.equal(report.fix.source, RIGHT);
    assert.deepEqual(json('a.js', undefined, ['--fix', '--seed', '5']), report);
  });

  it('prints a fix of a CRLF file as a diff that git applies', () => {
    const onWindows = (text) => text.replace(/\r?\n/g, '\r\n');
    const { stdout } = check('a.js', onWindows(FROM_THE_TOP), ['--fix']);
    const input = stdout.slice(stdout.indexOf('--- a.js'));
    execFileSync('git', ['-c', 'core.autocrlf=false', 'apply', '-p0'], { cwd: folder.path, input, stdio: 'pipe' });
    assert.equal(fs.readFileSync(folder.inside('a.js'), 'utf8'), onWindows(RIGHT));
  });

  it('explains a mistake from the answers in a language that has no replay', () => {
    const { stdout } = check('a.go', edited(right('leetcode', 'go'), 'cell + 6', 'cell + 5'));
    assert.match(stdout, /^Likely mistake: .* \(die-1-to-5\)\n {2}Its answers suggest/m);
  });

  it('takes the problem from --problem before the text', () => {
    const { problem, verdict, counterexample } = json('a.js', RIGHT, ['--problem', 'boj', ...BOARD_ONLY]);
    assert.deepEqual([problem, verdict, counterexample.actual], ['boj', 'wrong-answer', '']);
  });

  const inC = (body) => `int snakesAndLadders(int** b, int n, int* c) {\n${body}\n}`;
  for (const [verdict, name, text, note] of [
    ['runtime-error', '16928.py', 'n = input()\nprint(1 // 0)\n', /^Runtime error on line 2\.$/],
    ['time-limit', 'a.c', inC('for (volatile int i = 0;; i = 1);'), /^Probably an endless loop/],
    ['output-limit', 'a.c', inC('for (;;) printf("%9999d", n);'), /^Too much output: over 8192 KB/],
    [
      'memory-limit',
      'a.py',
      'def snakesAndLadders(board):\n    return len(bytearray(1 << 60))\n',
      /^Out of memory: over 1024 MB/,
    ],
  ]) {
    it(`exits 1 for ${verdict}`, () => {
      const report = json(name, text);
      assert.deepEqual([report.status, report.verdict, report.counterexample.actual], [1, verdict, null]);
      assert.match(report.notes[0], note);
    });
  }

  it("exits 1 for compile-error, and points at the user's line", () => {
    const { status, stdout, stderr } = check('a.c', 'int main() {\n  return missing;\n}\n', ['--json']);
    const { verdict, cases, counterexample, notes } = JSON.parse(stdout);
    assert.deepEqual([status, verdict, cases, counterexample], [1, 'compile-error', 0, null]);
    assert.match(stderr, /^a\.c:2:10: error: .*missing/);
    assert.equal(notes[0], stderr.trim());
  });

  it('reads a CP949 file with --encoding, and suggests that flag when the file fails without it', () => {
    const korean = Buffer.from('b9ec', 'hex');
    const text = Buffer.concat([Buffer.from('let '), korean, Buffer.from(` = 1;\n${RIGHT}`)]);
    assert.match(check('a.js', text).stderr, /^a\.js: warning: .*--encoding euc-kr/m);
    assert.equal(json('a.js', text, ['--encoding', 'euc-kr']).verdict, 'passed');
  });

  it('exits 2 for cannot-run: an unknown language, or a missing file', () => {
    for (const [name, text] of [['a.xyz', 'print 1'], ['gone.py']]) {
      const { status, verdict, notes } = json(name, text);
      assert.deepEqual([status, verdict, notes.length], [2, 'cannot-run', 1]);
    }
    assert.deepEqual(check('gone.py'), { status: 2, stdout: '', stderr: 'gone.py: error: There is no such file.\n' });
  });

  it('tells a Solution class with a misspelt method the name that the site calls', () => {
    const { status, stderr } = check(
      'Solution.java',
      'class Solution { int snakesAndLadder(int[][] b) { return 1; } }',
    );
    assert.equal(status, 2);
    assert.match(stderr, /^Solution\.java: error: .* LeetCode calls a function named snakesAndLadders,/m);
  });

  it('refuses C# for its language, and does not blame the name of its function', () => {
    const { verdict, notes } = json('Solution.cs', 'class Solution { int SnakesAndLadders(int[][] b) { return 1; } }');
    assert.deepEqual([verdict, notes.length], ['cannot-run', 1]);
    assert.match(notes[0], /^The language of Solution\.cs is not one of/);
  });

  it("names a plug-in's end marker that cuts through the function", () => {
    const { verdict, notes } = json('a.js', `// @lc code=start\n${RIGHT.replace('\n', '\n// @lc code=end\n')}`);
    assert.equal(verdict, 'compile-error');
    assert.match(notes.at(-1), /^The marker on line 3 .* Move it below line 24\.$/);
  });

  it('gives a row to each of several files, and exits with the worst code', () => {
    folder.write('right.js', RIGHT);
    const { status, stdout } = check('wrong.js', FROM_THE_TOP, [...BOARD_ONLY, 'right.js']);
    assert.equal(status, 1);
    assert.match(stdout, /^right\.js {2}passed +Passed .*\nwrong\.js {2}wrong-answer +Wrong answer.*\n$/);
    assert.equal(check('gone.js', undefined, [...BOARD_ONLY, 'wrong.js']).status, 2);
  });

  it("checks a folder's solutions, and runs no other program in it", () => {
    const tracing = `require('fs').writeFileSync(${JSON.stringify(folder.inside('ran'))}, require('fs').readFileSync(0));`;
    folder.write('week 3/a.js', RIGHT);
    folder.write('week 3/b.js', "require('fs').readFileSync(0);\nconsole.log(Math.ceil(100 / 6));");
    folder.write('week 3/1260.js', `${tracing} console.log(100, 6);`);
    folder.write('week 3/tool.js', tracing);
    const { status, stdout, stderr } = check('week 3', undefined, ['--json', ...BOARD_ONLY]);
    assert.deepEqual(
      jsonLines(stdout).map(({ file, verdict }) => [path.basename(file), verdict]),
      [
        ['a.js', 'passed'],
        ['b.js', 'wrong-answer'],
      ],
    );
    assert.match(stderr, /not run: .*1260\.js, .*tool\.js/);
    assert.deepEqual([status, fs.existsSync(folder.inside('ran'))], [1, false]);
  });

  it('exits 2 for a folder without a solution', () => {
    assert.deepEqual(check('.'), { status: 2, stdout: '', stderr: '.: error: There is no solution in this folder.\n' });
  });

  it('exits 2 for wrong usage, and says what is wrong', () => {
    for (const [args, reason] of [
      [[], /needs one solution file/],
      [['-'], /needs a file/],
      [['--problem', 'uva', 'a.py'], /one of leetcode, boj, hackerrank, .*code360.*, not "uva"/],
      [['--seed', '1.5', 'a.py'], /whole number/],
      [['--reveal', 'all', 'a.py'], /one of board, hint, line, fix, not "all"/],
      [['--reveal', 'hint', '--fix', 'a.py'], /--fix would show/],
      [['--fast', 'a.py'], /--fast/],
    ]) {
      const { status, stdout, stderr } = ladderlens(['check', ...args]);
      assert.deepEqual([status, stdout], [2, '']);
      assert.match(stderr, reason);
    }
  });

  it('gives no verdict when it is interrupted', async () => {
    const started = folder.inside('started');
    folder.write(
      'a.js',
      `require('fs').writeFileSync(${JSON.stringify(started)}, '');\nfunction snakesAndLadders(b) { for (;;); }`,
    );
    const child = spawn(process.execPath, [CLI, 'check', '--json', 'a.js'], { cwd: folder.path });
    const [printed, exited] = [child.stdout.toArray(), once(child, 'exit')];
    await eventually(() => assert.ok(fs.existsSync(started)));
    child.kill('SIGINT');
    assert.deepEqual([(await exited)[0], await printed], [130, []]);
  });
});
