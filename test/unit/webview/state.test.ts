import assert from 'node:assert/strict';
import { toStored, withView } from '../../../src/webview/model/state';
import { boardOf } from '../../support/boards';
import { viewOf } from './views';

describe("the page's state", () => {
  const choices = { labels: 'distance', zoom: 2, stride: 'level', step: 12, selected: 20 };
  const gesture = { end: 'to', cell: 20, version: 1 };
  const state = { ...withView(choices, viewOf(boardOf(6))), gesture, refusal: 'The text has changed.' };
  const choicesAfter = (view) => toStored(withView(state, view)).choices;

  it('keeps every choice while the text is typed, and across a reload', () => {
    assert.deepEqual(choicesAfter(viewOf(boardOf(6, [2, 15]), { version: 2 })), choices);
    assert.deepEqual(toStored(withView(toStored(state).choices, state.view)).choices, choices);
  });

  it('drops what no longer fits a board that has shrunk', () => {
    assert.deepEqual(choicesAfter(viewOf(boardOf(2))), { ...choices, step: 4, selected: undefined });
    assert.equal(withView(state, viewOf(boardOf(2))).gesture, undefined);
  });

  it('starts afresh on another board, in the same mode', () => {
    const other = viewOf(boardOf(6, [3, 9]), { source: { ...state.view.source, index: 1 } });
    assert.deepEqual(choicesAfter(other), { ...choices, step: 0, selected: undefined });
    assert.equal(withView(state, other).gesture, undefined);
    assert.equal(withView(state, other).refusal, undefined);
  });

  it('keeps the choices, but no half-made edit, when a board is typed above this one', () => {
    const moved = viewOf(boardOf(6), { source: { ...state.view.source, index: 1 } });
    assert.deepEqual(choicesAfter(moved), choices);
    assert.equal(withView(state, moved).gesture, undefined);
  });

  it('still shows a refusal after the change that caused it', () => {
    assert.equal(withView(state, viewOf(boardOf(6), { version: 2 })).refusal, 'The text has changed.');
  });

  it('does not step through a board that is not drawn', () => {
    assert.equal(choicesAfter(viewOf(boardOf(50))).step, 12);
    assert.equal(choicesAfter(viewOf(boardOf(51))).step, undefined);
  });

  it('does not store a board with very many jumps', () => {
    const jumps = Array.from({ length: 9000 }, (_, index) => ({ from: index + 2, to: 1 }));
    const stored = toStored(withView({}, viewOf({ side: 100, jumps })));
    assert.ok(JSON.stringify(stored).length < 500);
    assert.equal(toStored(state).view, state.view);
  });
});
