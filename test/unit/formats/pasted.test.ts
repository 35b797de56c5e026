import assert from 'node:assert/strict';
import { FOUR, NINE, NONE, ONE, TWO, checkAll, faultsOf } from './reading';

const unnamed = { forced: false };
const ONES = '[[1,1,-1],[1,-1,1],[-1,1,1]]';

describe('a paste into an unnamed text', () => {
  describe('is read when it is', () =>
    checkAll(
      {
        'an example': [`Input: board = ${TWO}\nOutput: 2`, '2=2'],
        'an example on one line': [`Example 1: Input: board = ${TWO} Output: 2 Explanation: roll 1`, '2=2'],
        'examples with explanations': [
          `Example 1:\n\n\nInput: board = ${TWO}\nOutput: 2\nExplanation: \nYou start at square 1 (at row 2, column 0).\nYou take the ladder to square 4.\nSo return 2.\nExample 2:\n\nInput: board = ${ONE}\nOutput: 1\n \n\nConstraints:\n\nn == board.length\n2 <= n <= 20`,
          '2=2 1=1',
        ],
        'an old example': ['Input: [\n[-1,-1],\n[-1,3]]\nOutput: 1\nExplanation: ', '1=1'],
        'a Chinese example': [
          `示例 1：\n\n输入：board = ${TWO}\n输出：2\n解释：\n首先，从方格 1 [第 2 行，第 0 列] 开始。`,
          '2=2',
        ],
        'an example in HTML': [
          `<p><strong class="example">Example 2:</strong></p>\n\n<pre>\n<strong>Input:</strong> board = ${ONE}\n<strong>Output:</strong> 1\n</pre>`,
          '1=1',
        ],
        'an example in Markdown': [`**Input:** board = \`${ONE}\`\n\n**Output:** \`1\``, '1=1'],
        'an example in a comment': [`import sys\nx = 1\n# Input: board = ${ONE}\n# Output: 1\nprint(x)`, '1=1'],
        'a failure': [
          `Wrong Answer\n107 / 215 testcases passed\n\nEditorial\nInput\nboard =\n${TWO}\n\nUse Testcase\nOutput\n3\nExpected\n2`,
          '2=2',
        ],
        'a failure whose output is no number': [`Input\nboard =\n${NONE}\n\nOutput\nnull\nExpected\n-1`, '-1=-1'],
        'a failure with many debug prints': [
          `Input\nboard =\n${TWO}\nStdout\n${'at 3 of 9\n'.repeat(300)}View more\nOutput\n3\nExpected\n2`,
          '2=2',
        ],
        'a failure that is cut off': [`Input\nboard =\n${TWO}\nUse Testcase\nOutput\n3`, '2'],
        'an old failure': [`Wrong Answer\nDetails \nInput:\n${TWO}\nOutput:\n3\nExpected:\n2`, '2=2'],
        'an old failure of only 1 and -1': [`Input:\n${NONE}\nOutput:\n3\nExpected:\n-1`, '-1=-1'],
        'an old run': [`Your input\n${TWO}\nOutput\n3\nDiff\nExpected\n2`, '2=2'],
        "an extension's run": [`Your Input\n${TWO}\nOutput (4 ms)\n3\nExpected Answer\n2\nStdout`, '2=2'],
        "an extension's failure": [
          `Wrong Answer\n9/215 cases passed (N/A)\nTestcase\n${TWO}\nAnswer\n3\nExpected Answer\n2`,
          '2=2',
        ],
        'a time limit': [`Time Limit Exceeded\nLast Executed Input\nUse Testcase\nboard =\n${NONE}`, '-1'],
        'a Chinese failure': [
          `解答错误\n107 / 215 个通过的测试用例\n输入\nboard =\n${TWO}\n\n添加到测试用例\n标准输出\ni=1\n输出\n3\n预期结果\n2`,
          '2=2',
        ],
        'a Chinese crash': [`执行出错\n最后执行的输入\n添加到测试用例\nboard =\n${TWO}`, '2'],
        "BOJ's samples": [
          `예제 입력 1 복사\n${FOUR}\n예제 출력 1 복사\n4\n5를 굴려 6으로 이동한다.\n6을 굴려 12로\n예제 입력 2 \n${NINE}\n예제 출력 2 \n9`,
          '4=4 9=9',
        ],
        "BOJ's sample in Markdown": [
          `### 예제 입력 1\n\n\`\`\`\n${FOUR}\n\`\`\`\n\n### 예제 출력 1\n\n\`\`\`\n4\n\`\`\`\n`,
          '4=4',
        ],
        "BOJ's sample in HTML": [
          `<h2>예제 입력 1 <button type="button">복사</button></h2><pre class="sampledata">${FOUR}\n</pre><h2>예제 출력 1 <button type="button">복사</button></h2><pre>4\n</pre>`,
          '4=4',
        ],
        "HackerRank's sample": [
          'Sample Input\n\n2\n1\n5 88\n1\n94 90\n2\n11 54\n60 66\n1\n45 8\nSample Output\n\n4\n9',
          '4=4 9=9',
        ],
        'a matrix and its answer': [`${TWO}\nExpected: 5\n`, '2=5'],
        'a matrix and its answer in a comment': [`${TWO} // expected: 2\n`, '2=2'],
        'a named matrix and its answer': [`board = ${TWO}\nOutput: 2`, '2=2'],
        'lists and their answers': [`반례\n${FOUR}\n답: 4\n\n${NINE}\n정답: 9\n출력: 10`, '4=4 9=9'],
      },
      unnamed,
    ));

  describe('whose Korean labels were saved as CP949 and read as UTF-8', () => {
    const garbled = (hex) => Buffer.from(hex, 'hex').toString();
    const [input, output, answer] = ['bfb9c1a620c0d4b7c2', 'bfb9c1a620c3e2b7c2', 'b4e4'].map(garbled);
    checkAll(
      {
        'keeps its samples': [`${input} 1\n${FOUR}\n${output} 1\n4\n${input} 2\n${NINE}\n${output} 2\n9`, '4 9'],
        'keeps a sample in a fence': [`x\n\n### ${input} 1\n\n\`\`\`text\n${FOUR}\n\`\`\`\n`, '4'],
        'keeps lists above their answers': [`${FOUR}\n${answer}: 4\n\n${NINE}\n${answer} 9`, '4 9'],
        'keeps a matrix': [`${input}: board = ${TWO}\n${output}: 2`, '2'],
        'is no small graph': [`${input} 1\n1 1\n1 2\n3 1\n${output} 1\n2`, ''],
        'is no variable of a program': [`x = 1\n# ${input}\ngrid = ${TWO}\n# ${output}\n`, ''],
      },
      unnamed,
    );
  });

  describe('is not read when it is', () =>
    checkAll(
      {
        'called something else': [`Input: grid = ${TWO}\nOutput: 2`, ''],
        'called something else on the line above': [`Input\ngrid =\n${TWO}\nOutput\n2\nExpected\n2`, ''],
        'called something else, with no label': [`kernel =\n${TWO}\nexpected = 2`, ''],
        'one of two arguments': [`Input: board = ${TWO}, k = 2\nOutput: 2`, ''],
        "another problem's grid of 1 and -1": [`Input: ${ONES}\nOutput: 0`, ''],
        'a game of noughts and crosses': [`board = ${ONES}\nexpected = 1`, ''],
        'a small graph': ['예제 입력 1\n1 1\n1 2\n3 1\n예제 출력 1\n2', ''],
        'not exact': ['Input: board = [[4,-1],[-1,3]]\nOutput: 1\n\n예제 입력 1\n1 0\n5 88\n예제 출력 1\n3', ''],
        'a variable of a program': [`x = 1\ninput = ${TWO}\nexpected = 2`, ''],
        'followed by a number with no label': [`Output\n${TWO}\n2`, ''],
        'rows without an outer bracket': ['Input:\n[-1,-1]\n[-1,3]\nOutput: 1\n\nInput:\n-1 -1\n-1 3\nOutput: 1', ''],
      },
      unnamed,
    ));

  it('gets a warning for a near miss beside an exact example', () =>
    assert.deepEqual(
      faultsOf(`Input: board = ${ONE}\nOutput: 1\nInput: board = [[-1,-1],[-1,5]]\nOutput: 1`, unnamed),
      ['warning at 5: This board was skipped. 5 is off the board. An entry is -1 or a cell from 1 to 4.'],
    ));
});

describe('rows without an outer bracket, in a named text', () =>
  checkAll({
    'bare numbers': ['-1 -1\n-1 3', '1'],
    'under the side': ['3\r\n-1\t-1\t-1\r\n-1\t-1\t-1\r\n-1\t4\t-1\r\n', '2'],
    'under both sides': ['2 2\n-1 -1\n-1 3', '1'],
    'with commas or semicolons': ['-1,-1\n-1,3\n\n-1;-1;-1\n-1;-1;-1\n-1;4;-1', '1 2'],
    'several, each under its side': ['2\n2\n-1 -1\n-1 3\n3\n-1 -1 -1\n-1 -1 -1\n-1 4 -1', '1 2'],
    'with empty lines between': ['-1 -1\n\n-1 3\n\n', '1'],
    'in a string': ['x = 1\nsolve("2\\n-1 -1\\n-1 3")', '1'],
    'with a label below': ['Input:\n-1 -1\n-1 3\nOutput: 1', '1=1'],
    'with a jump on the last cell': ['4 2\n-1 3', '1'],
    bracketed: ['[-1,-1]\n[-1,3]\n\n[-1,-1,-1],\n[-1,-1,-1],\n[-1,4,-1],\n', '1 2'],
    'bracketed on one line': ['board = {-1,-1},{-1,3}', '1'],
    'bracketed in comments': ['f()\n# [-1,-1]\n# [-1,3]\n# ans: 1', '1=1'],
    'a missing value': ['NaN,-1\n-1,3', 'error'],
    'a short row': ['-1 -1 -1\n-1 -1\n-1 4 -1', 'error'],
    'a row that is not closed': ['[-1,-1,-1]\n[-1,-1,-1\n[-1,4,-1]', 'error'],
    'a printed table of distances': ['x = 1;\n/*\n-1 -1 -1\n-1 1 1\n0 1 1\n*/', ''],
    'the numbering of the cells': ['x = 1;\n/*\n7 8 9\n6 5 4\n1 2 3\n*/', ''],
    indices: ['if board[-1][-1] != -1 or board[-1, -1][-1, 3] or b[-1][-1]:', ''],
    directions: ['dx = [-1, 0]\ndy = [0, -1]\n[-1, 1]\n[1, -1]\nmove(-1, -1)\nmove(-1, 3)', ''],
    'the last rows of a longer matrix': ['x = [[0,0],\n[-1,-1],\n[-1,3]]; y = [..., \n[-1,-1],\n[-1,3]]', ''],
  }));

describe('notes on several problems', () => {
  const notes = { forced: false, path: 'study/week.md' };
  const game = `## 909. Snakes and Ladders\n\n${ONE}\n\n`;
  checkAll(
    {
      'a numbered problem': [`${game}## 64. Minimum Path Sum\n\n${TWO}\nOutput: 7`, '1'],
      'a problem before ours': [`# Week\n## [백준] 1260번 DFS와 BFS\n\n\`\`\`\n${FOUR}\n\`\`\`\n${game}`, '1'],
      'a problem with no number': [`${game}## Paths in a field\n### Example\nboard = [[-1,-1],[-1,7]]\n\n${FOUR}`, '1'],
      "another problem's example, at the same level": [`${game}## 741. Cherry Pickup\n## Example\n${TWO}`, '1'],
      'our own parts, at the same level': [`${game}## Example 2\n${TWO}\n## 내가 틀린 반례\n\n${FOUR}`, '1 2 4'],
      'a heading that starts with a count of cells': [
        `909. Snakes and Ladders\n${ONE}\n\n100 is the goal\n${TWO}`,
        '1 2',
      ],
      'any deeper heading': [`${game}### Tuesday\n${TWO}`, '1 2'],
      'a comment in a code fence': [`# Snakes and Ladders\n\`\`\`python\n# turn the rows\nb = ${TWO}\n\`\`\``, '2'],
      'code in a line above the heading': [`## 741. Cherry Pickup\n\`\`\`x\`\`\` is code\n${game}`, '1'],
      'headings in HTML': [
        `<h2><a href="x">909. Snakes and Ladders</a></h2>${ONE}\n<h2>741. Cherry Pickup</h2>${TWO}`,
        '1',
      ],
      'plain lines for headings': [`909. Snakes and Ladders\n${ONE}\n\n741. Cherry Pickup\n${TWO}`, '1'],
      "another problem's statement": [`${game}Input: grid = ${TWO}\nOutput: 7`, '1'],
    },
    notes,
  );
  checkAll(
    { 'comments in code': [`# 909. Snakes and Ladders\n# 773. Sliding Puzzle\nb = ${TWO}`, '2'] },
    { ...notes, path: 'a.py' },
  );

  describe('read no list from the second line of', () =>
    checkAll({
      'an input with three numbers first': [`x = 1;\n/*\n6 6 3\n${FOUR}\n*/`, ''],
      'an input that counts its lines': [`x = 1;\n/*\n3\n${FOUR}\n*/`, ''],
      'a tree': ['x = 1;\n/*\n5\n1 2\n1 3\n4 2\n5 3\n*/', ''],
    }));
});
