import assert from 'node:assert/strict';
import { fewestMoves } from '../../../src/core/bfs';
import { findBoards } from '../../../src/formats';
import { planOf } from '../../../src/judge/boards/plan';
import { confirm } from '../../../src/judge/explanation/experiment/confirm';
import { fakeHost, requestFor } from '../judge/support/fakeHost';

const FAILED_BOARD = planOf({ problem: 'boj' }, 1).batches().next().value[0].board;
const boardOf = (input) => findBoards(input, { path: '', forced: true }).boards[0].board;
const right = (input) => fewestMoves(boardOf(input));

/** Confirms a change of the second line, whose program is a function from input to answer. */
async function confirmed(program, { strayLine, seed = 1, verdict = 'wrong-answer' } = {}) {
  const inspect = async () => strayLine && { place: { line: strayLine, column: 1 }, cause: 'out of range' };
  const host = { ...fakeHost(() => program), inspect };
  const source = { path: '/home/sol.py', text: 'kept\nif (old) new' };
  const request = requestFor('boj', host, { source });
  const result = await confirm(request, { seed, verdict }, 'kept\nnew', [FAILED_BOARD]);
  return { ...result, log: host.log };
}

describe('the full checks of a change', () => {
  it('count the boards that ran, the failed ones first, on one build', async () => {
    const { kind, boards, log } = await confirmed(right);
    assert.deepEqual([kind, boards, log.disposed], ['passed', log.inputs.length, 1]);
    assert.deepEqual(boardOf(log.inputs[0]), FAILED_BOARD);
    assert.ok(boards >= 400);
  });

  it('refuse one that passes the failed boards but no others, and give a board that it fails on', async () => {
    const answer = fewestMoves(FAILED_BOARD);
    const { kind, failure } = await confirmed(() => answer);
    assert.equal(kind, 'failed');
    assert.notEqual(fewestMoves(failure.board), answer);
  });

  it('refuse one that passes only the boards of the first seed', async () => {
    const { log } = await confirmed(right);
    const known = new Set(log.inputs.slice(0, 1 + planOf({ problem: 'boj' }, 1).size));
    const { kind, log: second } = await confirmed((input) => (known.has(input) ? right(input) : 0));
    assert.equal(kind, 'failed');
    assert.ok(second.inputs.length > known.size);
  });

  it('draw the same boards for the same seed, and others for another', async () => {
    const inputsWith = async (seed) => (await confirmed(right, { seed })).log.inputs;
    const first = await inputsWith(7);
    assert.deepEqual(await inputsWith(7), first);
    assert.notDeepEqual(await inputsWith(8), first);
  });

  it('let a stray read stand only on a line that was there before, and not when the failure was a crash', async () => {
    const cases = [{ strayLine: 1 }, { strayLine: 2 }, { strayLine: 1, verdict: 'runtime-error' }];
    const results = await Promise.all(cases.map((each) => confirmed(right, each)));
    assert.deepEqual(
      results.map(({ kind }) => kind),
      ['passed', 'failed', 'failed'],
    );
  });
});
