// However a whole program gets its input, its changed copies must get the board in the same way.
import assert from 'node:assert/strict';
import path from 'node:path';
import { createHost } from '../../src/service/host';
import { editedProgram } from '../support/editedProgram';
import { ROOT } from '../support/machine';
import { checkSource } from './support';

const JS_INPUT = "const lines = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split('\\n');";
const BY_LINES = `const lines = [];
require('readline').createInterface({ input: process.stdin }).on('line', (line) => lines.push(line)).on('close', () => {`;
const HABITS = [
  ['js', 'searches in the callback of its reader', [JS_INPUT, BY_LINES], ['(100));', '(100)); process.exit(); });']],
  [
    'js',
    'awaits its input',
    ["require('fs').readFileSync('/dev/stdin', 'utf8')", "(await require('fs').readFileSync(0, 'utf8'))"],
  ],
  ['js', 'names a file for other platforms', ["'/dev/stdin'", "process.platform === 'linux' ? 0 : 'input.txt'"]],
  ['js', 'splits a local file at CRLF @slow', ["'/dev/stdin'", "__dirname + '/in.txt'"], ["'\\n'", "'\\r\\n'"]],
  ['java', 'sets its input @slow', ['BufferedReader', 'System.setIn(new FileInputStream("in.txt")); BufferedReader']],
  [
    'cpp',
    'reads a stream of its own',
    ['<queue>', '<queue>\n#include <fstream>'],
    ['int ladders', 'ifstream cin("in.txt"); int ladders'],
  ],
  ['c', 'reopens standard input', ['int ladders', 'freopen("input.txt", "r", stdin); int ladders']],
  ['py', 'assigns to setrecursionlimit', ['ladders, snakes', 'import sys\nsys.setrecursionlimit = 9\nladders, snakes']],
  ['py', 'opens a local file', ['ladders, snakes', "input = open('input.txt').readline\nladders, snakes"]],
];

describe('the faulty line of a whole program', function () {
  this.timeout(600_000);

  for (const [extension, habit, ...edits] of HABITS) {
    it(`is confirmed in one build if a .${extension} file ${habit}`, async () => {
      const right = path.join(ROOT, `test/fixtures/solutions/boj/right.${extension}`);
      const source = editedProgram(right, [...edits, ['cell + 6', 'cell + 5']]);
      const real = createHost({});
      const copies = (request) => (request.isSeparate ? undefined : real.copies(request));
      const { places } = await checkSource(source, { ...real, copies }, 'boj');
      const line = source.text.split('\n').findIndex((each) => each.includes('cell + 5')) + 1;
      assert.deepEqual([places[0]?.line, places[0]?.isConfirmed], [line, true]);
    });
  }
});
