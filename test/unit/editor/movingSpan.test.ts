import assert from 'node:assert/strict';
import { moveSpan } from '../../../src/editor/grid/movingSpan';

/** `before` and `after` mark the span with ‹ and ›. The edit replaces `old`, or inserts at `|`. */
function check(before, old, text, after) {
  const plain = before.replace(/[‹›]/g, '');
  const bare = before.replace('|', '');
  const span = { offset: bare.indexOf('‹'), length: bare.indexOf('›') - bare.indexOf('‹') - 1 };
  const edit = { rangeOffset: plain.indexOf(old), rangeLength: old === '|' ? 0 : old.length, text };
  const { offset, length } = moveSpan(span, edit);
  const edited = plain.replace(old, text);
  assert.equal(
    `${edited.slice(0, offset)}‹${edited.slice(offset, offset + length)}›${edited.slice(offset + length)}`,
    after,
  );
}

describe('a span under edits', () => {
  it('moves with the text before it', () => check('ab ‹cd› ef', 'ab', 'wxyz', 'wxyz ‹cd› ef'));
  it('ignores the text after it', () => check('ab ‹cd› ef', 'ef', '', 'ab ‹cd› '));
  it('does not take in what is typed at its start', () => check('ab |‹cd›', '|', 'x', 'ab x‹cd›'));
  it('does not take in what is typed at its end', () => check('‹cd›| ef', '|', 'x', '‹cd›x ef'));
  it('grows with what is typed inside', () => check('a‹b|c›d', '|', 'xy', 'a‹bxyc›d'));
  it('covers text that replaces it', () => check('a‹bc›d', 'abcd', 'xy', '‹xy›'));
  it('is refilled once emptied', () => check('a‹›|d', '|', 'xy', 'a‹xy›d'));
});
