import assert from 'node:assert/strict';
import fc from 'fast-check';
import { expansions, solve } from '../../../src/core/bfs';
import { PROBLEMS } from '../../../src/core/problems';
import { snapshotAt, stopsOf } from '../../../src/webview/model/replay';
import { holds, playableBoards } from '../../support/boards';

describe('replaying the BFS', () => {
  const dequeues = expansions(PROBLEMS.leetcode.samples[0]);

  it('starts with the first cell in the queue', () => {
    assert.deepEqual(snapshotAt(dequeues, 0), { current: undefined, queue: [1], visited: new Set([1]) });
  });

  it('queues the end of a jump in the place of its roll', () => {
    assert.deepEqual(snapshotAt(dequeues, 1).queue, [15, 3, 4, 5, 6, 7]);
    assert.deepEqual(snapshotAt(dequeues, 2).queue, [3, 4, 5, 6, 7, 16, 13, 18, 19, 20, 21]);
  });

  it('stops at every dequeue', () => {
    assert.deepEqual(stopsOf(dequeues.slice(0, 3), 'dequeue'), [0, 1, 2, 3]);
  });

  it('holds exactly one level in the queue at each stop by level, and nothing at the last', () => {
    holds(
      fc.property(playableBoards(), (board) => {
        const all = expansions(board);
        const { distances } = solve(board);
        const stops = stopsOf(all, 'level');
        stops.forEach((step, level) => {
          const onLevel = [...distances.keys()].filter((cell) => distances[cell] === level);
          assert.deepEqual(new Set(snapshotAt(all, step).queue), new Set(onLevel));
        });
        assert.deepEqual(snapshotAt(all, stops.at(-1)).queue, []);
      }),
    );
  });
});
