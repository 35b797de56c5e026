import assert from 'node:assert/strict';
import fc from 'fast-check';
import { fewestMoves } from '../../../src/core/bfs';
import { destinations } from '../../../src/core/board';
import { inWords } from '../../../src/core/message';
import { withCases } from '../../../src/formats/edit/casesFile';
import { casesFileOf } from '../../../src/formats/siblingFiles';
import { boardOf, holds } from '../../support/boards';
import { FORMS, lineBreaks } from './forms';
import { ONE, TWO, read } from './reading';

const LIST = { problem: 'boj', board: boardOf(10, [5, 88], [94, 90]), expected: 4 };

function appended(text, entry) {
  const attempt = withCases(text, [entry]);
  return 'value' in attempt ? attempt.value : inWords(attempt.refusal);
}

describe('the cases file', () => {
  it('is named after the solution', () => {
    assert.deepEqual(['/a.b/909.test.py', '/a.b/main', '/a/.hidden'].map(casesFileOf), [
      '/a.b/909.test.cases.json',
      '/a.b/main.cases.json',
      '/a/.hidden.cases.json',
    ]);
  });

  it('starts as JSON that names the game', () => {
    const entry = { problem: 'leetcode', board: boardOf(2, [2, 3]), expected: 1, name: 'a "b"' };
    assert.deepEqual(JSON.parse(appended('', entry)), {
      game: 'Snakes and Ladders',
      cases: [{ name: 'a "b"', board: JSON.parse(ONE), expected: 1 }],
    });
  });

  it("takes a case after the last one's comment, with the file's indentation", () => {
    assert.equal(
      appended(`[\n\t{"board": ${ONE}} // mine\n]\n`, LIST),
      `[\n\t{"board": ${ONE}}, // mine\n\t{\n\t  "ladders": [[5, 88]],\n\t  "snakes": [[94, 90]],\n\t  "expected": 4\n\t}\n]\n`,
    );
  });

  it('takes several cases in a row, even if it has one of them, or else none', () => {
    const other = { ...LIST, board: boardOf(10, [6, 88], [94, 90]) };
    const { value } = withCases(appended('', LIST), [other, LIST]);
    const feet = JSON.parse(value).cases.map(({ ladders }) => ladders[0][0]);
    assert.deepEqual(feet, [5, 6, 5]);
    const unwritable = { ...LIST, board: boardOf(3, [2, 8]) };
    assert.deepEqual(Object.keys(withCases('', [other, unwritable])), ['refusal']);
  });

  it('refuses a board that it has', () => {
    assert.equal(appended(appended('', LIST), LIST), 'This board is already a test case.');
  });

  it('is left alone while it is not valid JSON', () => {
    assert.equal(appended('[\n{"board": }\n]', LIST), 'The cases file is not valid JSON on line 2. Correct it first.');
  });

  it('is refused when it is nested too deep to parse', () => {
    for (const opening of ['[', '[}', '{"a":']) {
      assert.match(appended(`x${opening.repeat(10_000)}`, LIST), /nested more than 200 deep/);
    }
  });

  const files = {
    nothing: '',
    'only a comment': '// mine',
    'an empty list': '[ /* none yet */ ]\n',
    'an empty list under a key': '{\n  "tests": []\n}\n',
    'a bare matrix': `${ONE}\n`,
    'a list of matrices': `[${ONE}, ${TWO}]`,
    'one case': `\ufeff// mine\n{"board": ${ONE}, "expected": 1} // end\n`,
    'trailing commas': `{"cases": [\n  {"board": ${ONE},}, /* a */\n  {"board": ${TWO}, "answer": 2}, // b\n],}\n`,
    'JSON Lines': `{"board": ${ONE}}\n{"board": ${TWO}, "expected": 2}`,
    'a broken board': `{"game": "Snakes and Ladders", "cases": [\n  {"board": [[-1,-1],[-1,9]]}\n]}`,
  };
  const boardsOf = (wanted) => FORMS.find(({ name }) => name === wanted).boards;
  const entries = fc.oneof(
    boardsOf('BOJ input').map((board) => ({ problem: 'boj', board })),
    boardsOf('a bare matrix')
      .filter(({ columns }) => columns > 3)
      .map((board) => ({ problem: 'leetcode', board })),
  );
  const casesIn = (text) =>
    read(text, { forced: false }).boards.map(({ board, expected }) => [board && destinations(board), expected?.moves]);

  for (const [name, file] of Object.entries(files)) {
    it(`that holds ${name} takes new cases and keeps the rest`, () =>
      holds(
        fc.property(entries, entries, lineBreaks, (first, second, lineBreak) => {
          fc.pre(JSON.stringify(first) !== JSON.stringify(second));
          const start = file.replaceAll('\n', lineBreak);
          const added = [first, second].map((entry) => ({ ...entry, expected: fewestMoves(entry.board) }));
          const text = added.reduce(appended, start);
          assert.deepEqual(
            casesIn(text),
            [...casesIn(start), ...added.map(({ board, expected }) => [destinations(board), expected])],
            JSON.stringify(text),
          );
          const comments = /\/\/.*|\/\*.*\*\//g;
          assert.deepEqual(text.match(comments), start.match(comments));
          assert.equal(new Set(text.match(/\r\n?|\n/g)).size, 1);
        }),
        20,
      ));
  }
});
