import assert from 'node:assert/strict';
import { begin, finish, remove } from '../../../src/webview/model/editing';
import { boardOf } from '../../support/boards';
import { viewOf } from './views';

describe('editing on the grid', () => {
  const board = boardOf(4, [2, 7], [13, 5]);
  const view = viewOf(board);
  const drag = (cell, end, target) => finish(view, begin(view, cell, end).gesture, target);
  const edit = (...changes) => ({ type: 'edit', version: 1, changes });

  it('adds a jump, changes its target, moves its start and removes it', () => {
    assert.deepEqual(drag(3, 'to', 16), edit({ from: 3, to: 16 }));
    assert.deepEqual(drag(2, 'to', 9), edit({ from: 2, to: 9 }));
    assert.deepEqual(drag(2, 'from', 4), edit({ from: 2 }, { from: 4, to: 7 }));
    assert.deepEqual(remove(view, 13), edit({ from: 13 }));
  });

  it('makes no edit that would change nothing', () => {
    assert.equal(drag(3, 'to', 3), undefined);
    assert.equal(drag(2, 'to', 7), undefined);
    assert.equal(drag(2, 'from', 2), undefined);
  });

  it('leaves a jump alone whose start is dropped on its end', () => {
    assert.equal(drag(2, 'from', 7), undefined);
  });

  it('quotes the version at which the gesture began', () => {
    assert.equal(finish(viewOf(board, { version: 2 }), begin(view, 3, 'to').gesture, 9).version, 1);
  });

  it('starts no jump on the first or last cell, or on another jump', () => {
    for (const outcome of [begin(view, 1, 'to'), begin(view, 16, 'to'), drag(2, 'from', 1), drag(2, 'from', 16)]) {
      assert.deepEqual(outcome, { refusal: 'No jump can start on the first or the last cell.' });
    }
    assert.deepEqual(drag(2, 'from', 13), { refusal: 'A jump already starts on cell 13.' });
  });

  it('says so when there is no jump to move or remove', () => {
    assert.deepEqual(begin(view, 7, 'from'), { refusal: 'No jump starts on cell 7.' });
    assert.deepEqual(remove(view, 7), { refusal: 'No jump starts on cell 7.' });
  });

  it('refuses a read-only or stale board with the reason', () => {
    assert.deepEqual(begin(viewOf(board, { readOnly: 'No text.' }), 3, 'to'), { refusal: 'No text.' });
    assert.match(
      remove(viewOf(board, { stale: 'Short row.' }), 2).refusal,
      /^A stale board cannot be edited\. Short row\.$/,
    );
  });
});
