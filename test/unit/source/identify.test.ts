import assert from 'node:assert/strict';
import { fewestMoves } from '../../../src/core/bfs';
import { inWords } from '../../../src/core/message';
import { boardsInInput } from '../../../src/core/target';
import { checkIfSolution } from '../../../src/service/identify';
import { outlineFile } from '../../../src/service/fileOutline';
import { fakeHost, requestFor } from '../judge/support/fakeHost';

const REFUSAL = 'This does not look like a solution to Snakes and Ladders. ';
const crashes = () => fakeHost(() => () => null.crash);

/** A program that is right when it is given this layout, and crashes on any other. */
function reading(problem, layout = 0) {
  const target = { problem, source: { invocation: 'stdin' as const, layout } };
  const start = [/^\d+ \d+\n/, /^\d+\n\d+\n\d+ \d+\n/, /^\d+\n\d+,/][problem === 'boj' ? 0 : layout + 1];
  return fakeHost(() => (input) => {
    assert.match(input, start);
    return boardsInInput(target, input).map(fewestMoves).join('\n');
  });
}

function check(path, text, host = crashes(), problem = undefined) {
  return checkIfSolution(requestFor(problem, host, { source: { path: `/home/${path}`, text } }));
}

async function reasonFor(path, text) {
  const { verdict, summary, places, notes } = await check(path, text);
  assert.deepEqual([verdict, places], ['cannot-run', []]);
  assert.match(inWords(notes[0]), /Choose the Problem.*--problem/);
  assert.ok(inWords(summary).startsWith(REFUSAL));
  return inWords(summary).slice(REFUSAL.length);
}

const SUM = 'a, b = map(int, input().split())\nprint(a + b)\n';

describe('a program that is not for this game', () => {
  for (const [path, text, reason] of [
    ['main.py', SUM, /^Neither its name nor its code has the game/],
    ['boj/1000.py', SUM, /^1000\.py names another problem/],
    ['a.py', `# https://www.acmicpc.net/problem/1000\n${SUM}`, /^acmicpc\.net\/problem\/1000 names another/],
    ['a.py', `# https://www.naukri.com/code360/problems/two-sum_839653\n${SUM}`, /two-sum_839653 names another/],
    ['a.py', 'class Solution:\n    def twoSum(self, nums, target):\n        return []\n', /^It reads no input/],
    ['snakes_and_ladders.py', 'import random\ninput("Roll")\nprint(random.randint(1, 6))\n', /^It plays the game/],
  ] as const) {
    it(`is refused with the reason, as ${path} is: ${reason.source}`, async () =>
      assert.match(await reasonFor(path, text), reason));
  }

  it('is checked once a problem is chosen', async () => {
    assert.equal((await check('main.py', SUM, crashes(), 'boj')).verdict, 'runtime-error');
  });

  it('is checked after all when it answers the samples', async () => {
    const { verdict, problem } = await check('1000.py', SUM, reading('boj'));
    assert.deepEqual([verdict, problem], ['passed', 'boj']);
  });
});

describe('a function under a misspelt name', () => {
  for (const [path, text, reason] of [
    [
      'a.py',
      'class Solution:\n    # Reads no input()\n    def snakesAndLadder(self, board):\n        return 1\n',
      'LeetCode calls a function named snakesAndLadders, but this one is named snakesAndLadder.',
    ],
    ['a.js', 'var snakeAndLadders = function (board) {};', 'named snakesAndLadders'],
    ['909.cpp', 'class Solution { public: int snakes(vector<vector<int>>& b) {} };', 'named snakesAndLadders'],
    ['a.java', 'class Solution { int snakesAndLadder(int[][] b) { return 1; } }', 'named snakesAndLadders'],
    ['a.py', 'def quickestWayup(ladders, snakes):\n    return 1\n', 'HackerRank calls a function named quickestWayUp'],
    ['a.java', 'class Solution { int minthrows(int n, int[] a, int[] b) { return 1; } }', 'named minThrows,'],
  ]) {
    it(`is told the site's name: ${JSON.stringify(text.slice(0, 60))}`, async () => {
      const said = await reasonFor(path, text);
      assert.ok(said.includes(reason), said);
    });
  }
});

describe('an attempt in a file that does not name the game', () => {
  const READS = 'n, m = map(int, input().split())\n';
  const JUMPS = `${READS}to = list(range(101))\nfor _ in range(n + m):\n    x, y = map(int, input().split())\n    to[x] = y\n`;

  for (const [name, path, text] of [
    ['reads only its first line', 'main.py', READS],
    ['reads the jumps and prints a guess', 'main.py', `${JUMPS}print(17)\n`],
    ['is an empty main', 'main.cpp', 'int main() {}'],
    [
      'has begun to read',
      'Main.java',
      'class Main { public static void main(String[] a) { new Scanner(System.in); } }',
    ],
    ['ignores the jumps', 'main.py', `${READS}print((100 - 1 + 5) // 6)\n`],
  ]) {
    it(`is checked when it ${name}`, async () => assert.equal((await check(path, text)).verdict, 'runtime-error'));
  }

  for (const [name, path, text] of [
    ['up to 6 + 1', 'main.py', `${READS}q = [1] * 101\nfor d in range(1, 6 + 1): pass\n`],
    ['from 0 to 5', 'main.py', `${READS}q = [1] * 101\nfor d in range(6):\n    to = at + d + 1\n`],
    ['up to a constant', 'main.py', `${READS}FACES = 6\nq = [1] * 101\nfor d in range(1, FACES + 1): pass\n`],
    [
      'up to the nearer of six cells on and the goal',
      'main.js',
      'const q = require("fs").readFileSync(0);\nfor (let to = at + 1; to <= Math.min(100, at + 6); to++);\n',
    ],
    ['up to a macro', 'main.c', '#define D 6\nint q[101];\nint main() { scanf(""); for (d = 1; d <= D; d++); }'],
    [
      'backwards, over a table of distances',
      'main.c',
      'int main() { scanf("", &n); by[a] = b - a; by[c] = d - c; for (j = -6; j < 0; j++) best[100]; }',
    ],
  ]) {
    it(`is surely for this game when its die goes ${name}`, async () =>
      assert.equal((await outlineFile({ path, text }, {})).tie.strength, 'sure'));
  }

  it('is surely for this game when it searches 100 cells with snakes and ladders, even for a player', async () => {
    const start = `${READS}snakes, ladders, q = {}, {}, [1] * 101\n`;
    for (const text of [start, `${start}player = 1\nfor d in range(1, 7): pass\n`]) {
      assert.equal((await outlineFile({ path: 'main.py', text }, {})).tie.strength, 'sure');
    }
  });

  it('has no line blamed while little ties it to the game', async () => {
    const { places, notes } = await check('main.py', READS);
    assert.deepEqual(places, []);
    assert.match(inWords(notes.at(-1)), /no line of it is blamed/);
  });

  it('is judged as the problem whose samples it answers', async () => {
    for (const [problem, layout] of [
      ['boj', 0],
      ['hackerrank', 0],
      ['hackerrank', 1],
    ] as const) {
      const report = await check('main.py', `${JUMPS}print(bfs())\n`, reading(problem, layout));
      assert.deepEqual([report.problem, report.verdict], [problem, 'passed']);
    }
  });
});

describe('a program that names no site and answers no sample', () => {
  for (const [problem, path, text] of [
    ['hackerrank', 'a.cpp', 'int d[101]; int main() { cin >> T; while (T--) cin >> n; }'],
    ['hackerrank', 'a.py', 'for _ in range(int(input())):\n    d = [0] * 101\n'],
    ['geeksforgeeks-30', 'a.c', 'int d[30]; int main() { scanf("%d", &tests); for (i = 0; i < tests; i++); }'],
    ['boj', 'a.java', 'class A { void main() { int f = in.nextInt(), t = in.nextInt(); to[f] = t; } }'],
    ['boj', 'b.cpp', 'int d[101]; int main() { cin >> n >> m; int t = n + m; while (t--); }'],
  ]) {
    it(`is taken for ${problem} by what it reads first: ${path}`, async () =>
      assert.equal((await check(`snakes-and-ladders/${path}`, text)).problem, problem));
  }
});

describe('the entry point', () => {
  for (const [problem, path, text] of [
    ['hackerrank', 'boj/a.py', 'def quickestWayUp(ladders, snakes):\n    return 1\n'],
    ['geeksforgeeks', 'leetcode/a.py', 'class Solution:\n    def minThrows(self, n, lad, sn):\n        return 1\n'],
    ['geeksforgeeks-30', 'a.js', 'class Solution { minThrow(arr, n) { return 1; } }'],
    ['interviewbit', 'a.cpp', 'int Solution::snakeLadder(vector<vector<int> > &A, vector<vector<int> > &B) {}'],
    ['code360', 'a.cpp', 'int minDiceThrowToLastCell(int **board, int n) {}'],
    ['code360', 'semicolon.cpp', 'int minDiceThrowToLastCell(int **board, int n);\n{ return 1; }'],
  ]) {
    it(`of ${problem} tells its problem, whatever the path says`, async () => {
      const found = await outlineFile({ path, text }, {});
      assert.deepEqual([found.problem, found.isSolution], [problem, true]);
    });
  }
});
