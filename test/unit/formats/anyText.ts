// Texts close to real files, and what must hold for any text at all.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import fc from 'fast-check';
import { inWords } from '../../../src/core/message';
import { withCases } from '../../../src/formats/edit/casesFile';
import { editJumps } from '../../../src/formats/edit/jumps';
import { applyEdits } from '../../../src/core/text';
import fixtures from '../../fixtures/inputs/expected.json';
import { boardOf } from '../../support/boards';
import { ROOT } from '../../support/machine';
import { FORMS, lineBreaks } from './forms';
import { FOUR, NINE, ONE, TWO, read } from './reading';

/** Whatever some reader gives a meaning to. */
export const pieces = fc.constantFrom(
  ...'[]{}(),,:;="\'`\\/*#-.<>& \t\r\n\n0123459−\u00a0¤§\f$_'.split(''),
  ...['-1', '-1,', '[-1,-1]', '[[', ']]', '//', '/*', '*/', '\\n', '\\u', '```', '<br>', '<b ', '&#45;', '1e9', '2.0'],
  ...['"board":', '"input":', '"ladders":', '"snakes":', '"expected":', '"name":', '[[5,88]]', 'null', 'new int[]'],
  ...[
    'Output: ',
    'Expected ',
    '예제 출력 1\n',
    'assertEquals(',
    'solve(',
    'b = ',
    '(b)',
    ' == ',
    'want: ',
    'vec!',
    'x',
  ],
  ...['1 1\n', '0 0\n', '5 88\n', '94 90\n', '1\n', '909', '16928', 'snakes', 'ladders', ONE, TWO, FOUR, NINE],
);

const files = Object.keys(fixtures).map((file) =>
  legacyHookDecode(fs.readFileSync(path.join(ROOT, 'test/fixtures/inputs', file))),
);
const written = FORMS.map(({ boards, write }) =>
  fc.tuple(boards, lineBreaks).map(([board, lineBreak]) => write(board, 4, lineBreak).text),
);
const splices = fc.array(fc.tuple(fc.nat(9999), fc.nat(4), fc.oneof(pieces, fc.constant(''))), { maxLength: 4 });

function spliced(text, [place, removed, inserted]) {
  const at = Math.floor((place / 9999) * text.length);
  return text.slice(0, at) + inserted + text.slice(at + removed);
}

export const texts = fc.oneof(
  fc.array(pieces, { maxLength: 40, size: 'max' }).map((parts) => parts.join('')),
  ...[fc.constantFrom(...files), fc.oneof(...written)].map((whole) =>
    fc.tuple(whole, splices).map(([text, changes]) => changes.reduce(spliced, text)),
  ),
);

function assertPlayable({ cells, jumps }) {
  const ends = jumps.flatMap(({ from, to }) => [from, to]);
  assert.ok(ends.every((cell) => Number.isInteger(cell) && cell >= 1 && cell <= cells));
  assert.equal(new Set(jumps.map(({ from }) => from)).size, jumps.length);
}

/** Nothing throws, every span lies in the text, and a board has either an error or its jumps. */
export function assertSound(text, forced) {
  const { boards, faults } = read(text, { forced });
  const spans = faults.map(({ span }) => span);
  for (const [index, found] of boards.entries()) {
    assert.ok(index === 0 || boards[index - 1].span.start < found.span.start, 'in text order');
    const errors = found.faults.filter(({ severity }) => severity === 'error');
    assert.equal(errors.length === 0, found.board !== undefined);
    assert.ok(found.board || found.named, 'no error in an unnamed text');
    for (const { span, message, fix } of found.faults) {
      assert.doesNotMatch(inWords(message), /undefined|NaN|Infinity/);
      spans.push(span, ...(fix?.edits ?? []));
    }
    spans.push(found.span, found.expected?.span ?? found.span, ...found.layout().entries.map(({ span }) => span));
    if (found.board) assertPlayable(found.board);
  }
  assert.ok(spans.every((span) => span.start >= 0 && span.end >= span.start && span.end <= text.length));

  if (boards.length > 0) {
    const attempt = editJumps(text, boards[0], [{ from: 2, to: 4 }]);
    if (attempt.value) assert.equal(read(applyEdits(text, attempt.value), { forced }).boards.length, boards.length);
  }
  withCases(text, [{ problem: 'leetcode', board: boardOf(2, [3, 2]), expected: 1 }]);
}
