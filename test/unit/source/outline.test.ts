import assert from 'node:assert/strict';
import { outlineFile } from '../../../src/service/fileOutline';

/** `‸` marks the entry point; a text without one is no solution. */
function check(problem, languageId, marked, path = 'Untitled-1') {
  it(`${path}, ${languageId}: ${JSON.stringify(marked.slice(0, 70))}`, async () => {
    const before = marked.split('‸')[0].split('\n');
    const place = marked.includes('‸') ? { line: before.length, column: before.at(-1).length + 1 } : undefined;
    const found = await outlineFile({ path, languageId, text: marked.replace('‸', '') }, {});
    assert.deepEqual([found.problem, found.entryPoint], [problem, place]);
  });
}

describe('a LeetCode solution', () => {
  for (const [languageId, text] of [
    ['python', 'class Solution:\n    def ‸snakesAndLadders(self, board: List[List[int]]) -> int:\n'],
    ['python', "# it's BFS\r\nclass Solution(object):\r\n\tdef ‸snakesAndLadders(self, board):\r\n"],
    ['python', 'half = 7 // 2\ndef ‸snakes_and_ladders(\n    board: list[list[int]],\n    debug=False,\n):\n'],
    ['python', 'class Solution:\n  def ‸snakesAndLadders(_, b):\n'],
    ['python', 'def ‸snakes_and_ladders(board):\n    pass\nprint(snakes_and_ladders(eval(input())))\n'],
    ['c', 'int ‸snakesAndLadders(int** b, int n, int* w) {}\nint main() { int a[100][100]; scanf("%d", a[0]); }'],
    ['cpp', 'int ‸snakesAndLadders(vector<vector<int>>& b) {}\nint main() { int n = 100; cin >> n; }'],
    ['python', 'def ‸snakesAndLadders(board: Tuple[Tuple[int, ...], ...]):\n'],
    [
      'cpp',
      '#include <vector>\nclass Solution {\npublic:\n  int ‸snakesAndLadders(vector<vector<int>>& board) {}\n};\nint main() {}',
    ],
    ['cpp', 'struct Solution { int snakesAndLadders(Board& b); };\nint Solution::‸snakesAndLadders(Board& b)\n{}'],
    ['c', 'int ‸snakesAndLadders(int** board, int boardSize, int* boardColSize) {}'],
    ['c', 'int\n‸snakesAndLadders(int **board, int n, int *sizes)\n{\n}'],
    [
      'java',
      'package a.b;\nclass Solution {\n  public static void main(String[] a) {}\n  public int ‸snakesAndLadders(int[][] board) {}\n}',
    ],
    ['javascript', '/** @param {number[][]} board */\nvar ‸snakesAndLadders = function(board) {};'],
    ['javascript', 'export const ‸snakesAndLadders = (board) => {};'],
    ['javascript', 'const ‸snakesAndLadders = board => 1;'],
    ['javascript', 'console.log(snakesAndLadders([]));\nexport default function ‸snakesAndLadders(board) {}'],
    ['javascript', 'class Solution {\n  ‸snakesAndLadders(board) {}\n}'],
    ['typescript', 'function ‸snakesAndLadders(board: number[][]): number {}'],
    ['typescript', 'const ‸snakesAndLadders: Solver = (board: number[][], log?: boolean): number => 1;'],
    ['rust', "fn f<'a>() {}\nimpl Solution {\n    pub fn ‸snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {}\n}"],
    ['cpp', 'typedef long long ll;\nclass Solution { public: ll ‸snakesAndLadders(vector<vector<int>>& b) {} };'],
    ['javascript', 'const slashes = /\\/*/;\nvar ‸snakesAndLadders = function (board) {};\n/* end */'],
    ['javascript', 'var ‸snakesAndLadders = function (board, side) { side = board.length; };'],
    [
      'cpp',
      "/*\ndef bfs(start):\n    # it's Python\n*/\nclass Solution { int ‸snakesAndLadders(vector<vector<int>>& b) {} };",
    ],
    ['cpp', 'class Solution { int ‸snakesAndLadders(vector<vector<int>>& b) { FOR(i, 0, n) rep(j, m) { f(); } } };'],
    [
      'python',
      'not ( Python\n# @lc code=start\nclass Solution:\n    def ‸snakesAndLadders(self, b): pass\n# @lc code=end',
    ],
    ['go', 'package main\n\nfunc ‸snakesAndLadders(board [][]int) (ans int) {}\nfunc main() {}'],
    ['kotlin', 'class Solution {\n    fun ‸snakesAndLadders(board: Array<IntArray>): Int = 1\n}'],
  ]) {
    check('leetcode', languageId, text);
  }
});

describe('a BOJ solution', () => {
  for (const [languageId, text] of [
    ['python', '# 뱀과 사다리 게임\n‸import sys\ninput = sys.stdin.readline\n'],
    ['python', '"""\ndef snakesAndLadders(board):\n"""\n‸n, m = map(int, input().split())\n'],
    ['python', 'import sys\ndef ‸main():\n    n = input()\n'],
    ['python', '‸def snakes_and_ladders():\n    n = input()\nsnakes_and_ladders()\n'],
    ['python', '‸def snakes_and_ladders(ladders, snakes):\n    pass\nn = input()\n'],
    ['cpp', '// int snakesAndLadders(Board& b) {\nint map[101];\nint ‸main(void) {}'],
    ['cpp', 'int snakesAndLadders(map<int, int>& up, map<int, int>& down) {}\nsigned ‸main() {}'],
    ['python', '‸def snakes_and_ladders(board):\n    seen = [False] * 101\nn, m = map(int, input().split())\n'],
    ['cpp', 'int snakesAndLadders(vector<int>& to) {}\nint ‸main() { vector<int> to(101); cin >> n >> m; }'],
    ['java', 'class Main { static int snakesAndLadders(int[] to) { f(100); } void ‸main() { f(System.in); } }'],
    ['java', 'class Solution { static int snakesAndLadders() {} void ‸main() {} }'],
    ['c', '‸main(){scanf("%d");}'],
    ['java', 'package boj;\npublic class B16928 {\n  public static void ‸main(String[] args) throws IOException {}\n}'],
    ['javascript', "// 16928\n‸const input = require('fs').readFileSync('/dev/stdin');"],
    ['typescript', "‸import * as readline from 'readline';\nreadline.createInterface({});"],
    ['rust', 'use std::io;\nfn ‸main() {}'],
    ['go', 'package main\nfunc ‸main() {}'],
    ['kotlin', 'fun ‸main() = with(System.`in`.bufferedReader()) {}'],
  ]) {
    check('boj', languageId, text);
  }
  // Without an extension for it, the editor takes Kotlin for plain text.
  check('boj', 'plaintext', 'fun ‸main() {}', 'Main.kt');
});

describe('no solution', () => {
  for (const [languageId, text] of [
    ['python', 'from a import Solution\nassert Solution().snakesAndLadders(eval(input())) == 1\n'],
    ['markdown', '# 16928\n\n    int main() {\n    }\n'],
    ['html', '<pre>int main() {}</pre>'],
    ['plaintext', 'Why does my answer to 16928 fail?\n\nint main() {}\n'],
    ['python', '# snakes and ladders\nSIDE = 10\n'],
    ['javascript', "test('snakesAndLadders', () => {\n  expect(snakesAndLadders(board)).toBe(4);\n});"],
    ['cpp', 'int snakesAndLadders(vector<vector<int>>& board);\n'],
    ['java', 'class T { public static void main(String[] a) { new Solution().snakesAndLadders(b); } }'],
  ]) {
    check('boj', languageId, text);
  }
});

describe('a half-typed solution', () => {
  check('leetcode', 'python', 'class Solution:\n    def ‸snakesAndLadders(self, board');
  check('leetcode', 'python', 'class Solution:\n    def ‸snakesAndLadders(self, board):\n        q = deque([(1,\n');
  check(
    'leetcode',
    'cpp',
    'class Solution {\npublic:\n  int ‸snakesAndLadders(vector<vector<int>>& b) {\n    while (q.',
  );
  check(
    'leetcode',
    'java',
    'class Solution {\n  public int ‸snakesAndLadders(int[][] board) {\n    for (int i = 0; i <',
  );
  check('leetcode', 'javascript', 'var ‸snakesAndLadders = function (board) {\n  const q = [[1,');
  check('leetcode', 'kotlin', 'class Solution {\n  fun ‸snakesAndLadders(board: Array<IntArray>): Int {\n    val q =');
  check('boj', 'cpp', 'int ‸main() {\n  cin >> n >>');
  check('boj', 'python', '‸n, m = map(int, input().split(\n');
});

describe('a file whose text cannot tell the problem', () => {
  check('leetcode', 'python', 'def position(cell, n): pass\n', '/boj/0909-snakes-and-ladders/a.py');
  check('leetcode', 'python', 'def position(cell, n): pass\n', 'C:\\16928\\909.py');
  check('boj', 'python', 'def snakes_and_ladders(board): pass\n', '/leetcode/16928.py');
  check('boj', 'python', 'def position(cell, n): pass\n', '/19091/a.py');
  check('boj', 'python', '‸n = input()\n', '/leetcode/909.py');
  check('leetcode', 'python', 'class Solution:\n  def ‸snakesAndLadders(self, b): pass\n', '/16928/a.py');
});

describe('a language without a grammar', () => {
  const source = { path: '/909/a.rb', text: 'def snakes_and_ladders(board)\nend\n' };

  it("is BOJ's, and starts at the top once a setting names it", async () => {
    const { problem, entryPoint } = await outlineFile(source, { customLanguages: { rb: { run: ['ruby'] } } });
    assert.deepEqual([problem, entryPoint], ['boj', { line: 1, column: 1 }]);
    assert.equal((await outlineFile(source, {})).entryPoint, undefined);
  });
});

describe('an empty function', () => {
  const method = (name, body) => `class ${name}:\n    def snakesAndLadders(self, board):\n        ${body}\n`;
  const isStub = async (text) => (await outlineFile({ path: 'a.py', text }, {})).isStub;

  it('makes a stub only when no other definition has a body', async () => {
    assert.equal(await isStub(method('Solution', 'pass')), true);
    assert.equal(await isStub(method('Solution', '""":rtype: int"""')), true);
    assert.equal(await isStub(method('Solution', 'return "1"')), false);
    assert.equal(await isStub(method('Base', 'pass') + method('Solution', 'return 1')), false);
    assert.equal(await isStub(method('Solution', 'pass') + method('Solution', 'return 1')), false);
  });
});
