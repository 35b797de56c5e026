import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { inWords, message } from '../../../src/core/message';
import { judgeInput } from '../../../src/core/notation';
import { UserCases } from '../../../src/judge/userCases';
import { checkProgram, fakeFiles } from './support/fakeHost';
import { program, right } from './support/programs';

/** A legal BOJ input whose answer is 2. */
const list = (top = 99) => `1 1\n2 ${top}\n50 40\n`;
const MATRIX = '[[-1,-1,-1],[-1,-1,-1],[-1,9,-1]]';
const cph = (...inputs) => JSON.stringify({ tests: inputs.map((input) => ({ input, output: '' })) });

function request(texts, { text = '', folder = '/home/practice' } = {}) {
  const location = `${folder}/sol.py`;
  const paths = Object.entries(texts).map(([name, content]) => [`${folder}/${name}`, content]);
  return { source: { path: location, text }, location, files: fakeFiles(Object.fromEntries(paths)) };
}

async function casesOf(problem, ...where) {
  const cases = new UserCases({ ...request(...where), problem });
  return {
    inputs: [...(await cases.saved()), ...(await cases.others())].map((board) => judgeInput(problem, board)),
    notes: cases.notes.map((note) => inWords(note)),
  };
}

function check(title, problem, where, inputs, notes = []) {
  it(title, async () => assert.deepEqual(await casesOf(problem, ...where), { inputs, notes }));
}

describe("the user's cases", () => {
  check(
    'come from the solution itself',
    'leetcode',
    [{}, { text: `print(Solution().snakesAndLadders(${MATRIX}))` }],
    [MATRIX],
  );
  check('come from its comments', 'boj', [{}, { text: `n = input()\n"""\n${list()}"""\n` }], [list()]);
  check(
    'are not its other tables',
    'leetcode',
    [
      {},
      {
        text: 'def snakesAndLadders(board):\n  dirs = [[0, 1], [1, 0], [0, -1], [-1, 0]]\n  q = [[1, 0]]\n  d = [[1, 0], [0, 1]]\n',
      },
    ],
    [],
  );
  check(
    "come from cph whatever the hash, but not from another solution's file",
    'boj',
    [
      {
        [`.cph/.sol.py_${'0'.repeat(32)}.prob`]: cph(list(), list(98)),
        [`.cph/.other.py_${'0'.repeat(32)}.prob`]: cph(list(97)),
      },
    ],
    [list(), list(98)],
  );
  check(
    'come from oj in natural order, each once',
    'boj',
    [{ 'test/s-10.in': list(98), 'test/s-2.in': list(), 'test/s-11.in': list() }],
    [list(), list(98)],
  );
  check(
    "come from CP Editor, but not from another solution's files",
    'boj',
    [{ 'sol_1.in': list(), 'sol_1.ans': '7', 'sol_2.in': list(98), 'sol_2_1.in': list(97), 'other_1.in': list(96) }],
    [list(), list(98)],
    ['The case at sol_1.in:1 expects 7, but its answer is 2, which the program was held to.'],
  );
  check(
    "come from atcoder-cli, less another problem's",
    'boj',
    [{ 'tests/sample-1.in': list(), 'tests/sample-1.out': '2', 'tests/sample-2.in': '3\n1 2 3\n' }],
    [list()],
  );
  check(
    "come from acmx, whose .out is the program's own",
    'boj',
    [{ 'testcases/0.in': list(), 'testcases/0.out': '7' }],
    [list()],
  );
  check(
    'come from leetgo',
    'leetcode',
    [{ 'testcases.txt': `input:\n${MATRIX}\noutput:\n1\n` }, { folder: '/go/0909.snakes-and-ladders' }],
    [MATRIX],
  );
  check(
    "leave out another problem's files in a shared folder, without a word",
    'boj',
    [
      {
        'test/a.in': '3 2\n1 2\n2 3\n',
        'test/a.out': '5',
        'testcases/b.in': '4\n1 2 3 4\n',
        'testcases.txt': `input:\n${MATRIX}\noutput:\n5\n`,
      },
    ],
    [],
  );
  check(
    'are run with the right answer when the noted one is wrong',
    'boj',
    [{ 'test/1.in': list(), 'test/1.out': '3\n' }],
    [list()],
    ['The case at test/1.in:1 expects 3, but its answer is 2, which the program was held to.'],
  );
  check(
    'are not run when illegal',
    'boj',
    [{ [`.cph/.sol.py_${'0'.repeat(32)}.prob`]: cph('1 1\n2 50\n50 40\n', list()) }],
    [list()],
    [
      `The case at .cph/.sol.py_${'0'.repeat(32)}.prob:1 is not legal, so it was not run. Cell 50 is used twice, but in BOJ 16928 every end is a different cell.`,
    ],
  );

  check(
    'are reported with the cause when their file cannot be read',
    'leetcode',
    [{ 'sol.cases.json': { refusal: message('This is a binary file, not text.') } }],
    [],
    ['The cases in sol.cases.json were not run. This is a binary file, not text.'],
  );
  const entry = `{"board": ${MATRIX}}`;
  const noBoard = (line) => `The case at sol.cases.json:${line} holds no board, so it was not run.`;
  for (const [title, text, notes] of [
    ['a list', `[${entry},\n{"board": "soon"},\n7,\n{"ladders": [[2, 9]]}]`, [2, 3, 4].map(noBoard)],
    ['a list under a key', `{"game": "", "cases": [\r\n${entry},\r\n{}]}`, [noBoard(3)]],
    ['JSON Lines', `${entry}\n{"name": "next"}\n`, [noBoard(2)]],
    [
      'a file cut short',
      `[${entry},\n{"boa`,
      ['Cases in sol.cases.json may have been missed: it is not valid JSON on line 2.'],
    ],
    ['a bare board', MATRIX, []],
    ['a board and its answer', `[${MATRIX}, 1]`, []],
    ['a list with a comment and a last comma', `// mine\n[${entry},]`, []],
  ]) {
    check(
      `get a note for each part of ${title} that is no board`,
      'leetcode',
      [{ 'sol.cases.json': text }],
      [MATRIX],
      notes,
    );
  }

  it('are reported when broken, up to a few', async () => {
    const { inputs, notes } = await casesOf('leetcode', {
      'sol.cases.json': `[\n${Array(9).fill('{"board": [[-1,-1],[-1,7]]}').join(',\n')}]`,
    });
    assert.deepEqual([inputs, notes.length], [[], 6]);
    assert.match(notes[1], /^The case at sol.cases.json:3 is not legal/);
  });

  it('say that more are broken, even after a note on a whole file', async () => {
    const broken = '{"board": [[-1,-1],[-1,7]]}';
    const { notes } = await casesOf('leetcode', {
      'sol.cases.json': `[${Array(5).fill(broken).join()}]`,
      'sol_1.in': '[[-1,-1],[-1,7]]\n'.repeat(1001),
    });
    assert.match(notes[5], /^Only the first 1000 cases/);
    assert.match(notes[6], /^More of your cases/);
  });

  it('run in order: saved ones, the samples, the others; and no bad one fails a right program', async () => {
    const saved =
      '{"cases": [{"ladders": [[2, 97]], "snakes": [[50, 40]], "expected": 9}, {"ladders": [], "snakes": []}]}';
    const report = await checkProgram('boj', program(right), request({ 'sol.cases.json': saved, 'test/1.in': list() }));
    assert.deepEqual(
      report.families.slice(0, 3).map(({ id, cases }) => `${id} ${cases}`),
      ['saved 1', 'samples 2', 'own 1'],
    );
    assert.deepEqual([report.log.inputs[0], report.log.inputs[3]], [list(97), list()]);
    assert.deepEqual([report.verdict, report.notes.length], ['passed', 2]);
  });
});

describe('a cases file that version 0.1.0 wrote', () => {
  const written = (problem) => ({
    'sol.cases.json': fs.readFileSync(path.join(__dirname, `../../fixtures/released/${problem}.cases.json`), 'utf8'),
  });
  check(
    'opens whole for LeetCode',
    'leetcode',
    [written('leetcode')],
    ['[[-1,-1,-1,7],[-1,-1,-1,-1],[-1,13,-1,-1],[-1,-1,-1,-1]]', '[[1,-1,-1],[1,1,1],[-1,1,1]]'],
  );
  check('opens whole for BOJ', 'boj', [written('boj')], ['2 1\n7 53\n27 94\n59 23\n', '1 1\n5 88\n94 90\n']);
});
