import assert from 'node:assert/strict';
import { reachesOutside } from '../../../src/judge/explanation/edits/offLimits';
import { withOriginalLineEnds } from '../../../src/judge/explanation/fix';
import { fixable, programOf } from '../../support/fixable';
import { candidatesFor } from './support';

const textsFor = async (source) => (await candidatesFor(source)).map(({ text }) => text);

describe('the changes that are tried', () => {
  it('alter a line for each face of the die, even twice over, but no more', async () => {
    const copied = (count, bound) => Array.from({ length: count }, (_, index) => `a${index} = b < ${bound}\n`).join('');
    const isMended = async (count) =>
      (await textsFor({ path: 'copied.py', text: copied(count, 99) })).includes(copied(count, 100));
    assert.deepEqual([await isMended(6), await isMended(12), await isMended(13)], [true, true, false]);
  });

  it('start with slips on the line where the law broke', async () => {
    for (const line of [17, 19]) {
      const slice = { lines: new Map([[line, 0]]), names: new Map() };
      const [{ why }] = await candidatesFor(fixable('tables.py'), { slice });
      assert.match(why, new RegExp(`[Ll]ine ${line} `));
    }
  });

  it('have a missing visited mark among the first few', async () => {
    const unmarked = fixable('lines.js', ['    known.add(goes);\n', '']);
    const slice = { lines: new Map([19, 20].map((line) => [line, 0])), names: new Map() };
    const reasons = (await candidatesFor(unmarked, { hasRoles: true, slice })).map(({ why }) => why);
    assert.match(reasons.slice(0, 20).join('\n'), /without marking/);
  });

  it('never put code behind a comment', async () => {
    const { path, text } = fixable('lines.js');
    const texts = await textsFor({ path, text: text.replace(/^( {4}if .*;)$/gm, '$1 // why') });
    assert.ok(texts.length > 100);
    assert.deepEqual(
      texts.flatMap((each) => each.match(/\/\/ why.*[;}]/) ?? []),
      [],
    );
  });

  it('never remove a sound visited test', async () => {
    const candidates = await candidatesFor(fixable('lines.js'), { hasRoles: true });
    assert.ok(candidates.length > 100);
    assert.deepEqual(
      candidates.filter(({ text }) => !/if \(.*\.has\(/.test(text)).map(({ why }) => why),
      [],
    );
  });

  it('leave alone what opens a file, names it, or decides whether it is opened', async () => {
    const opening = "name = 'input.txt'\nif len(sys.argv) > 1:\n    sys.stdin = open(name, 'r', 1)\n";
    const texts = await textsFor(fixable('tables.py', ['ups, downs', `import sys\n${opening}ups, downs`]));
    const lines = opening.trimEnd().split('\n');
    assert.ok(texts.length > 100);
    assert.deepEqual(
      texts.filter((text) => !lines.every((line) => text.includes(`\n${line}\n`))),
      [],
    );
  });

  it('change the callback of a call that opens a file, but not the call', async () => {
    const opening = "require('fs').readFile('in' + 1, 'utf8', (error, text) => {";
    const { path, text } = fixable('lines.js');
    const texts = await textsFor({ path, text: `${opening}\n${text.replace(/require.*?\).*?\)/, 'text')}});\n` });
    assert.ok(texts.length > 100);
    assert.deepEqual(
      texts.filter((each) => !each.includes(opening)),
      [],
    );
  });
});

describe('a program that reaches outside', () => {
  const REACHING = [
    ['tables.py', 'print(', "import os\nos.system('cls')\nprint("],
    ['tables.py', 'print(', 'import socket\nprint('],
    ['tables.py', 'print(', "open('log.txt', 'w').close()\nprint("],
    ['pairs.cpp', 'int ups', 'system("pause"); int ups'],
    ['pairs.cpp', 'int ups', 'remove("old.txt"); int ups'],
    ['pairs.cpp', 'int ups', 'ofstream log("log.txt"); int ups'],
    ['pairs.cpp', 'int ups', 'fstream log("log.txt", ios::out); int ups'],
    ['tables.py', 'print(', "import os\nos.replace('a', 'b')\nprint("],
    ['lines.js', 'const warp', "require('fs').copyFileSync('a', 'b'); const warp"],
    ['Steps.java', 'Scanner in', 'new ProcessBuilder("ls").start(); Scanner in'],
    ['lines.js', 'const warp', "require('fs').writeFileSync('log', ''); const warp"],
    ['Steps.java', 'Scanner in', 'System.setOut(new PrintStream("out.txt")); Scanner in'],
    ['Steps.java', 'Scanner in', 'new java.io.PrintWriter(new java.io.File(args[0])); Scanner in'],
    ['Steps.java', 'Scanner in', 'new RandomAccessFile("log", "rw"); Scanner in'],
    ['lines.js', 'const warp', "require('fs').openSync('log', 'w'); const warp"],
    ['lines.js', 'const warp', "const fs = require('fs'); fs.rm('log', () => {}); const warp"],
    ['lines.js', 'const warp', "require('node:https'); const warp"],
    ['lines.js', 'const warp', 'fetch(lines[0]); const warp'],
  ];
  for (const [file, ...edit] of REACHING) {
    it(`is known by ${edit[1].replace(edit[0], '').trim().replace('\n', '; ')}`, async () => {
      assert.equal(reachesOutside(await programOf(fixable(file, edit))), true);
    });
  }

  it('is not one that reads its input, or has a variable of such a name', async () => {
    const harmless = [
      fixable('lines.js'),
      fixable('lines.js', ['const [spot, used] = open.shift();', 'const fetch = open.shift(), [spot, used] = fetch;']),
      fixable('tables.py', ['spot = line.popleft()', 'fetch = line.popleft()\n    spot = fetch']),
      fixable('Steps.java', ['pollFirst', 'remove']),
      fixable('Steps.java', ['Scanner in', 'PrintWriter out = new PrintWriter(System.out); Scanner in']),
      fixable('pairs.cpp', ['int ups', '// fstream log("log.txt", ios::out);\nstringstream line(ios::out); int ups']),
      fixable('pairs.cpp', ['int ups', 'freopen("input.txt", "r", stdin); int ups']),
      fixable('tables.py', ['ups, downs', "import sys\nsys.stdin = open('input.txt')\nups, downs"]),
    ];
    for (const source of harmless) assert.equal(reachesOutside(await programOf(source)), false, source.text);
  });
});

describe('the text of a fix', () => {
  it('keeps the byte order mark and each line’s own end', () => {
    assert.equal(withOriginalLineEnds('\uFEFFa\r\nb\nc\r\nd', 'a\nb\nnew\nC\nd'), '\uFEFFa\r\nb\nnew\r\nC\r\nd');
  });
});
