import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import manifest from '../../package.json';
import fixtures from '../fixtures/inputs/expected.json';
import { jsonLines, ladderlens } from '../support/cli';
import { ROOT } from '../support/machine';

const ONE = '[[-1,-1],[-1,3]]';
const FOUR = '1 1\n5 88\n94 90\n';

describe('ladderlens solve', () => {
  describe('on the sample files', () => {
    const inFolder = (folder) => Object.entries(fixtures).filter(([file]) => file.startsWith(`${folder}/`));
    const solveAll = (files) =>
      ladderlens(['solve', '--json', ...files.map(([file]) => file)], { cwd: path.join(ROOT, 'test/fixtures/inputs') });

    for (const folder of ['answer', 'forms', 'pasted', 'sites']) {
      it(`answers every board in ${folder}/`, () => {
        const files = inFolder(folder);
        assert.deepEqual(
          jsonLines(solveAll(files).stdout).map(({ file, moves, expected }) => [file, moves, expected]),
          files.flatMap(([file, { boards }]) => boards.map(({ moves, expected = null }) => [file, moves, expected])),
        );
      });
    }

    it('gives an error and no answer for each file in broken/ and typos/', () => {
      const files = [...inFolder('broken'), ...inFolder('typos')];
      const { status, stdout, stderr } = solveAll(files);
      assert.deepEqual([status, stdout], [1, '']);
      for (const [file, { errorOnLine }] of files) {
        assert.match(stderr, new RegExp(`^${file}:${errorOnLine ?? '\\d+'}:\\d+: error: `, 'm'));
      }
    });

    it('finds no board in unrelated/', () => {
      const files = inFolder('unrelated');
      const { status, stdout, stderr } = solveAll(files);
      assert.deepEqual([status, stdout], [2, '']);
      assert.equal(stderr.match(/: error: No board found.*--force/g).length, files.length);
    });
  });

  let scratch;
  before(() => (scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'solve-'))));
  after(() => fs.rmSync(scratch, { recursive: true }));

  /** Runs in a new folder that holds the files. */
  function solveAmong(files, args, workspace = 'work') {
    const cwd = path.join(scratch, String(fs.readdirSync(scratch).length), workspace);
    for (const [name, content] of Object.entries(files)) {
      fs.mkdirSync(path.dirname(path.join(cwd, name)), { recursive: true });
      fs.writeFileSync(path.join(cwd, name), content);
    }
    return ladderlens(['solve', ...args], { cwd });
  }

  const solveInput = (input, ...flags) => ladderlens(['solve', ...flags, '-'], { input });

  it('prints a line a board, and fails on a differing expected answer', () => {
    const cases = `[{"name": "tiny", "board": ${ONE}, "expected": 1},\n{"board": [[1,1,-1],[1,1,1],[-1,1,1]], "expected": 2}]`;
    assert.deepEqual(solveInput(cases), {
      status: 1,
      stdout: '-:1: tiny: 1 move ✓  (1 → 4)\n-:2: Unreachable (-1), expected 2\n',
      stderr: '-:2:52: error: The expected answer is 2, but the answer is -1.\n',
    });
  });

  it('prints every field with --json', () => {
    assert.deepEqual(jsonLines(solveInput('title\r\n1 1\r\n7 94\r\n9 3', '--json').stdout), [
      { file: '-', line: 2, problem: 'boj', moves: 2, expected: null, route: [1, 94, 100] },
    ]);
  });

  it('reads an unnamed file only with --force, and exits 0 on a warning', () => {
    const input = '1 1\n5 88\n90 94\n';
    assert.equal(solveInput(input).status, 2);
    const { status, stdout, stderr } = solveInput(input, '--force');
    assert.match(stdout, /^-:1: 3 moves/);
    assert.deepEqual([status, stderr], [0, '-:3:4: warning: 90→94 is listed as a snake, but does not go down.\n']);
  });

  it('points at the broken entry, and answers the other boards', () => {
    assert.deepEqual(solveInput(`[${ONE},\n [[-1,-1],[-1,5]]]`, '--force'), {
      status: 1,
      stdout: '-:1: 1 move  (1 → 4)\n',
      stderr: '-:2:15: error: 5 is off the board. An entry is -1 or a cell from 1 to 4.\n',
    });
  });

  it('prefers NAME.ans to NAME.out, and ignores the output that acmx saves', () => {
    const files = { 'a.in': FOUR, 'a.ans': '4', 'a.out': '5', 'b.in': FOUR, 'b.out': '6\r\n' };
    const acmx = { 'testcases/c.in': FOUR, 'testcases/c.out': '7' };
    const { stdout, stderr } = solveAmong({ ...files, ...acmx }, ['--json', 'a.in', 'b.in', 'testcases/c.in']);
    assert.deepEqual(
      jsonLines(stdout).map(({ expected }) => expected),
      [4, 6, null],
    );
    assert.equal(stderr, 'b.in:1:1: error: The answer file says 6, but the answer is 4.\n');
  });

  it("takes the game's name from the current folder, but not from those above", () => {
    const files = { 'a.txt': '0 0' };
    assert.equal(solveAmong(files, ['a.txt'], '16928').status, 0);
    assert.equal(solveAmong(files, ['a.txt'], '16928/other').status, 2);
  });

  it('goes on after a file that cannot be read', () => {
    const files = { 'sub/a': '', 'a.bin': Buffer.from([1, 0, 0, 2]), 'a.txt': '\n', '-a.json': ONE };
    const { status, stdout, stderr } = solveAmong(files, ['gone', 'sub', 'a.bin', 'a.txt', '--', '-a.json']);
    assert.deepEqual([status, stdout], [2, '-a.json:1: 1 move  (1 → 4)\n']);
    assert.deepEqual(stderr.trimEnd().split('\n'), [
      'gone: error: There is no such file.',
      'sub: error: This is a folder, not a file.',
      'a.bin: error: This is a binary file, not text.',
      'a.txt: error: No board found: the file is empty, so --force would not help.',
    ]);
  });

  it('says what is wrong with a board that only --force would read', () => {
    const { status, stdout, stderr } = solveInput('{"board": [[-1,-1],\n[-1,null]]}');
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, /No board found.*--force.*line 2.*null is not an integer/);
  });

  describe('on a file with Korean labels', () => {
    const text = `${FOUR}답: 5\n`;
    const utf16 = (written) => Buffer.from(written, 'utf16le');
    const cp949 = Buffer.concat([Buffer.from(FOUR), Buffer.from('b4e4', 'hex'), Buffer.from(': 5\n')]);
    const answers = ({ stdout }) => jsonLines(stdout).map(({ moves, expected }) => [moves, expected]);

    it('reads UTF-8, even with a stray byte, and whatever a byte order mark announces', () => {
      const files = {
        plain: text,
        stray: Buffer.concat([Buffer.from(text), Buffer.from([0xe9])]),
        marked: `\ufeff${text}`,
        littleEndian: utf16(`\ufeff${text}`),
        bigEndian: utf16(`\ufeff${text}`).swap16(),
      };
      const run = solveAmong(files, ['--json', ...Object.keys(files)]);
      assert.deepEqual(answers(run), Array(5).fill([4, 5]));
      assert.deepEqual(run.stderr.match(/^\w+(?=: warning)/gm), ['stray']);
    });

    it('answers CP949, and says how to have its labels read too', () => {
      const run = solveInput(cp949, '--json');
      assert.deepEqual(answers(run), [[4, null]]);
      assert.match(run.stderr, /^-: warning: .*CP949, add --encoding euc-kr/);
    });

    it('reads the encoding that it is told', () => {
      assert.deepEqual(answers(solveInput(cp949, '--json', '--encoding', 'euc-kr')), [[4, 5]]);
      assert.deepEqual(answers(solveInput(utf16(text), '--json', '--encoding', 'utf-16le')), [[4, 5]]);
    });

    it('refuses an encoding that does not exist', () => {
      const { status, stderr } = solveInput(text, '--encoding', 'klingon');
      assert.equal(status, 2);
      assert.match(stderr, /--encoding is a name such as .*euc-kr for CP949, not "klingon"/);
    });
  });

  it("keeps a case's name from steering the terminal", () => {
    assert.match(solveInput(`{"name": "\\u001b[2J", "board": ${ONE}}`).stdout, /^-:1: \\u001b\[2J: 1 move/);
  });
});

describe('ladderlens', () => {
  it('prints its help and its version', () => {
    const help = ladderlens(['solve', '--help']);
    assert.equal(help.status, 0);
    assert.match(help.stdout, /ladderlens solve \[--json\] \[--force\] \[--encoding NAME\] FILE/);
    assert.deepEqual(ladderlens(['--version']), { status: 0, stdout: `${manifest.version}\n`, stderr: '' });
  });

  for (const [args, reason] of [
    [[], /A command is missing/],
    [['answer'], /There is no command "answer"/],
    [['solve'], /solve needs a file/],
    [['solve', '--jsno', 'a'], /--jsno/],
    [['check', '--encoding', 'cp949', '.'], /euc-kr for CP949, not "cp949"/],
  ]) {
    it(`exits 2 on the wrong usage "${args.join(' ')}"`, () => {
      const { status, stdout, stderr } = ladderlens(args);
      assert.deepEqual([status, stdout], [2, '']);
      assert.match(stderr, reason);
      assert.match(stderr, /See "ladderlens --help"/);
    });
  }
});
