import assert from 'node:assert/strict';
import { inWords } from '../../../src/core/message';
import { modelOf } from '../../../src/judge/diagnose/catalogue';
import { mistakenPlay } from '../../../src/judge/diagnose/play';
import { boardOf } from '../../support/boards';

function check(id, board, cell, note) {
  it(`marks where ${id} slips`, () => {
    const { slip } = mistakenPlay(board, modelOf(id));
    assert.deepEqual([slip.cell, inWords(slip.note)], [cell, note]);
  });
}

describe("a mistake's play", () => {
  check('chained-jumps', boardOf(3, [2, 8], [8, 9]), 8, 'It goes on from 8 to 9, but the move ends on 8.');
  check('snake-ignored', boardOf(5, [7, 1]), 7, 'It stays on 7, but landing there forces the jump to 1.');
  check('die-1-to-7', boardOf(6), 1, 'It rolls a 7 from 1.');
  check('die-1-to-5', boardOf(5), 7, 'It misses the shorter way, which rolls a 6 from 1 to 7.');
  check('count-plus-one', boardOf(2), 4, 'It counts 2 where its route counts 1.');
  check('jump-costs-roll', boardOf(4, [2, 16]), 2, 'It counts the jump from 2 to 16 as another move.');
  check('die-1-to-5', boardOf(10, [34, 35], [60, 59]), 10, 'It misses the shorter way, which rolls a 6 from 4 to 10.');
  check('die-0-to-5', boardOf(5, [7, 25]), 7, 'It misses the shorter way, which rolls a 6 from 1 to 7.');
  for (const id of ['snake-dead-end', 'forward-dp']) {
    check(
      id,
      boardOf(10, [7, 53], [27, 94], [59, 23]),
      59,
      'It misses the shorter way, which takes the jump from 59 to 23.',
    );
  }
  check(
    'no-landing-on-jump-after-jump',
    boardOf(10, [7, 53], [54, 99]),
    54,
    'It misses the shorter way, which takes the jump from 54 to 99.',
  );
  check('greedy', boardOf(10, [2, 20], [9, 99]), 9, 'It misses the shorter way, which takes the jump from 9 to 99.');
  check(
    'early-exit-on-jump-to-goal',
    boardOf(2, [2, 3], [3, 4]),
    3,
    'It takes the jump from 3 to 4 without a roll that lands there.',
  );
  check('no-zigzag', boardOf(3, [4, 9]), 4, 'It does not see that the jump to 9 starts on 4.');

  it('gives the board as a numbering mistake reads it', () => {
    assert.deepEqual(mistakenPlay(boardOf(3, [2, 9]), modelOf('rows-from-top')).boardAsRead, boardOf(3, [8, 9]));
  });
});
