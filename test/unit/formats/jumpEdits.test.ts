import assert from 'node:assert/strict';
import fc from 'fast-check';
import { destinations } from '../../../src/core/board';
import { inWords } from '../../../src/core/message';
import { editJumps } from '../../../src/formats/edit/jumps';
import { applyEdits } from '../../../src/core/text';
import { holds } from '../../support/boards';
import { FORMS, lineBreaks } from './forms';
import { FOUR, ONE, read } from './reading';

/** The text after the changes, or the reason why they are refused. */
function edited(text, changes, options = {}) {
  const attempt = editJumps(text, read(text, options).boards[0], changes);
  return 'value' in attempt ? applyEdits(text, attempt.value) : inWords(attempt.refusal);
}

describe('editing jumps', () => {
  const cases = {
    'sets an entry': [ONE, [{ from: 3, to: 4 }], '[[-1,4],[-1,3]]'],
    'moves a start': [ONE, [{ from: 2 }, { from: 3, to: 2 }], '[[-1,2],[-1,-1]]'],
    'keeps columns aligned': ['[\n [-1, -1],\n [-1, -1]\n]', [{ from: 2, to: 4 }], '[\n [-1, -1],\n [-1,  4]\n]'],
    'takes back the padding': ['[\n [-1, -1],\n [-1,  4]\n]', [{ from: 2 }], '[\n [-1, -1],\n [-1, -1]\n]'],
    'adds a ladder before the snakes': [FOUR, [{ from: 7, to: 30 }], '2 1\n5 88\n7 30\n94 90'],
    'turns a ladder into a snake': [FOUR, [{ from: 5, to: 2 }], '0 2\n94 90\n5 2'],
    'removes a pair with its remark': [
      '2 1\r\n5 88 # a\r\n7 30 # b\r\n94 90',
      [{ from: 5 }],
      '1 1\r\n7 30 # b\r\n94 90',
    ],
    "moves a pair's start beside its remark": [
      '2 1\n5 88 # big one\n7 30\n94 90',
      [{ from: 5 }, { from: 6, to: 88 }],
      '2 1\n6 88 # big one\n7 30\n94 90',
    ],
    "moves a JSON pair's start beside its comment": [
      '{"ladders": [\n[5, 88], // big one\n[7, 30]], "snakes": [[94, 90]]}',
      [{ from: 6, to: 88 }, { from: 5 }],
      '{"ladders": [\n[6, 88], // big one\n[7, 30]], "snakes": [[94, 90]]}',
    ],
    "adds a pair below another's Python comment": [
      'ladders = [\n  [5, 88],  # long\n  [7, 30],  # short\n]\nsnakes = [[94, 90]]\nquickestWayUp(ladders, snakes)',
      [{ from: 10, to: 20 }],
      'ladders = [\n  [5, 88],  # long\n  [7, 30],  # short\n  [10, 20],\n]\nsnakes = [[94, 90]]\nquickestWayUp(ladders, snakes)',
    ],
    "leaves a removed pair's Python comment on its own line": [
      'ladders = [\n  [5, 88],  # long\n  [7, 30],  # short\n]\nsnakes = [[94, 90]]\nquickestWayUp(ladders, snakes)',
      [{ from: 7 }],
      'ladders = [\n  [5, 88],  # long\n  # short\n]\nsnakes = [[94, 90]]\nquickestWayUp(ladders, snakes)',
    ],
    'moves a start in a flat list': ['1\n2\n3 22 27 1\n', [{ from: 3 }, { from: 4, to: 22 }], '1\n2\n4 22 27 1\n'],
    'moves a start past its end, into the other list': [FOUR, [{ from: 5 }, { from: 95, to: 88 }], '0 2\n94 90\n95 88'],
    'adds the first pair': ['0 0\n', [{ from: 9, to: 3 }], '0 1\n9 3\n'],
    'adds a pair in a comment': [
      'f()\n# 1 1\n# 5 88\n# 94 90\n',
      [{ from: 9, to: 3 }],
      'f()\n# 1 2\n# 5 88\n# 94 90\n# 9 3\n',
    ],
    "keeps HackerRank's counts": ['1\n1\n5 88\n1\n94 90\n', [{ from: 7, to: 30 }], '1\n2\n5 88\n7 30\n1\n94 90\n'],
    "keeps the counts of HackerRank's early layout": [
      '1\n2,1\n32,62 42,68\n95,13\n',
      [{ from: 32 }, { from: 97, to: 25 }],
      '1\n1,2\n42,68\n95,13 97,25\n',
    ],
    'adds to a flat list of both kinds, and counts the pairs': [
      'N = 2\narr[] = {3, 22, 27, 1}',
      [{ from: 5, to: 8 }],
      'N = 3\narr[] = {3, 22, 27, 1, 5, 8}',
    ],
    'removes from a row of both kinds': ['1\n3\n3 22 27 1 5 8\n', [{ from: 3 }], '1\n2\n27 1 5 8\n'],
    'refuses a cell beyond a board of 30': [
      'N = 2\narr[] = {3, 22, 27, 1}',
      [{ from: 5, to: 31 }],
      '31 is off the board. A cell is from 1 to 30.',
    ],
    'moves a pair between JSON lists': [
      '{"ladders": [[5, 88], [7, 30]], "snakes": []}',
      [{ from: 7, to: 2 }],
      '{"ladders": [[5, 88]], "snakes": [[7, 2]]}',
    ],
    'keeps the line break that ends a JSON comment': [
      '{"ladders": [[5,88]], "snakes": [[94,90], // near the goal\n[70,3]], "expected": 3}',
      [{ from: 70 }],
      '{"ladders": [[5,88]], "snakes": [[94,90] // near the goal\n], "expected": 3}',
    ],
    "keeps another line's remark that has a quote": [
      "1 2\n5 88\n94 90 # don't remove\n70 3\n",
      [{ from: 70 }],
      "1 1\n5 88\n94 90 # don't remove\n",
    ],
    'removes the last line with its remark': [
      '1 2\n5 88\n94 90 # keep\n70 3 # gone',
      [{ from: 70 }],
      '1 1\n5 88\n94 90 # keep',
    ],
    'keeps the end of the comment around a list': [
      'f();\n/* 1 2\n5 88\n94 90\n70 3 // gone */ g();',
      [{ from: 70 }],
      'f();\n/* 1 1\n5 88\n94 90*/ g();',
    ],
    'keeps a comment line': ['1 2\n5 88\n# snakes\n94 90\n70 3', [{ from: 94 }], '1 1\n5 88\n# snakes\n70 3'],
    'removes a pair with its tags': [
      '<pre>2 1\n<b>5 88</b>\n7 30\n94 90</pre>',
      [{ from: 5 }],
      '<pre>1 1\n7 30\n94 90</pre>',
    ],
    'keeps tags that enclose other pairs': [
      '<pre>2 1<br><b>5 88<br>7 30</b><br>94 90</pre>',
      [{ from: 5 }],
      '<pre>1 1<b><br>7 30</b><br>94 90</pre>',
    ],
    'sets an entry of bare rows': ['2\n-1 -1\n-1 3\n', [{ from: 3, to: 4 }], '2\n-1 4\n-1 3\n'],
    'refuses a broken board': [
      '[[-1,-1],[-1,5]]',
      [{ from: 2 }],
      'The board has an error. Correct it in the text first.',
    ],
    'refuses escaped numbers': [
      '[[\\-1,-1],[-1,3]]',
      [{ from: 2 }],
      'The numbers of this board are written with escapes.',
    ],
    'refuses a cell off the board': [ONE, [{ from: 2, to: 5 }], '5 is off the board. A cell is from 1 to 4.'],
    'refuses a loop in a list': [
      FOUR,
      [{ from: 7, to: 7 }],
      'Cell 7 leads to itself, which is neither a ladder nor a snake.',
    ],
  };
  for (const [name, [text, changes, wanted]] of Object.entries(cases)) {
    it(name, () => assert.equal(edited(text, changes), wanted));
  }

  it('refuses a change after which an unnamed file holds no board', () => {
    assert.match(edited(FOUR, [{ from: 5 }], { forced: false }), /^This file does not name the game/);
  });

  /** What is left of a text without its numbers and what separates them. */
  const frame = (text) => text.replace(/\\[rn]|\/\/ up|[-−\d\s,[\]{}#]/g, '');

  for (const { name, boards, forced, write } of FORMS) {
    it(`in ${name} changes the board and nothing else`, () => {
      const withChange = boards.chain((board) => {
        const inner = fc.integer({ min: 2, max: board.cells - 1 });
        const starts = board.jumps.map(({ from }) => from).filter((from) => from > 1 && from < board.cells);
        const from = starts.length > 0 ? fc.oneof(inner, fc.constantFrom(...starts)) : inner;
        return fc.tuple(fc.constant(board), fc.record({ from, to: fc.option(inner, { nil: undefined, freq: 3 }) }));
      });
      holds(
        fc.property(withChange, lineBreaks, ([board, { from, to }], lineBreak) => {
          const wanted = destinations(board);
          if (to === undefined) wanted.delete(from);
          else wanted.set(from, to);
          const { text } = write(board, 7, lineBreak);
          const [before] = read(text, { forced }).boards;
          // A list is sure to be read only while it has both a ladder and a snake.
          const directions = new Set([...wanted].map(([start, end]) => Math.sign(end - start)));
          fc.pre(before.problem === 'leetcode' || (directions.size === 2 && !directions.has(0)));

          const result = edited(text, [{ from, to }], { forced });
          const [after] = read(result, { forced }).boards;
          assert.ok(after?.board, JSON.stringify([text, result]));
          assert.deepEqual(destinations(after.board), wanted);
          assert.equal(after.expected?.moves, before.expected?.moves);
          assert.equal(frame(result), frame(text));
          assert.deepEqual(new Set(result.match(/\r\n?|\n/g)), new Set(text.match(/\r\n?|\n/g)));
          assert.ok(after.faults.every(({ message }) => !message.id.includes('is listed as')));
        }),
        40,
      );
    });
  }
});
