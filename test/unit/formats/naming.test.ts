import assert from 'node:assert/strict';
import { namesTheGame } from '../../../src/formats/text/naming';

const TEXTS = {
  naming: [
    ...[
      'Snakes and Ladders',
      'snakesAndLadders(',
      'snake_ladder',
      'Snakes &amp; Ladders',
      'SnakeNLadder',
      'quickestWayUp',
    ],
    ...[
      '뱀과 사다리 게임',
      '뱀과사다리',
      '蛇梯棋',
      'acmicpc.net/problem/16928',
      '[BOJ] 16928',
      '[16928]',
      'class B16928 {',
    ],
    ...['@lc app=leetcode id=909 lang=cpp', 'LeetCode #909', 'class P0909', 'Solution909', '909번'],
    ...['# 909\n\nx', '\ufeff\r\n## 909.\r\n', '// 909\nint x;', '/* 909 */'],
  ],
  other: [
    ...['snake_case', 'Word Ladder', '사다리 타기', 'x = 909', 'port 9090', '?id=909', 'P9091', 'ab16928f3c'],
    ...['[4, 16928, 7]', '[null,16928,null]', '[[5],[16928],[7]]', 'n = 16928', '0.16928', '116928'],
    ...['f(); // 909', 'f();\n// 909\n', 'print(x)\n# 909', '909\n', '# 9090', '# 909 rows', '# 909.5'],
  ],
};

const PATHS = {
  naming: [
    'a/P909.java',
    'a/0909.py',
    '909/input.txt',
    'a/leetcode909.go',
    'boj/16928_2.cpp',
    '뱀과 사다리/a.in'.normalize('NFD'),
  ],
  other: ['a/1909.py', 'a/9090.txt', 'a/20240909.md', 'a/main.3fa909bc.js', 'a/169280.txt', 'v1.909/a.txt'],
};

describe('the game is', () => {
  for (const [kind, wanted] of Object.entries({ naming: true, other: false })) {
    it(`${wanted ? '' : 'not '}named by these texts and paths`, () => {
      const texts = TEXTS[kind].filter((text) => namesTheGame(text, '') !== wanted);
      const paths = PATHS[kind].filter((path) => namesTheGame('', path) !== wanted);
      assert.deepEqual([...texts, ...paths], []);
    });
  }

  it('named by a Markdown heading that is only the number, but not by such a comment in a code fence', () => {
    assert.equal(namesTheGame('# Notes\n```\nx\n```\n\n## 909\r\ntext\n```\ny\n```', 'a/notes.md'), true);
    assert.equal(namesTheGame('# Notes\n```py\nprint(x)\n# 909\n```\n', 'a/notes.md'), false);
  });
});
