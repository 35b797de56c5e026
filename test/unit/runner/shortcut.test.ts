import assert from 'node:assert/strict';
import { Shortcut } from '../../../src/runner/running/warmProcesses';

const LIMIT = 20;
const INPUTS = [...'0123456789'];
const runOf = (result, milliseconds) =>
  /^\d$/.test(result)
    ? { status: 'answered', answer: result, output: '', earlierCalls: 0, milliseconds }
    : { status: result, answer: '', output: '', earlierCalls: 0 };

/** The right answer is the input itself. `warm` and `real` hold the results that are not that. */
async function serve({ warm = {}, real = {}, seconds = LIMIT, areCopies = false }) {
  const seen = { results: [], times: [], realRuns: [], warmSeconds: 0 };
  const serveWarm = async (batch, report) => {
    seen.warmSeconds = batch.seconds;
    batch.inputs.forEach((input, index) => report(index, runOf(warm[index] ?? input, 1)));
  };
  const shortcut = new Shortcut(serveWarm, LIMIT, areCopies ? undefined : (input, answer) => input === answer);
  const report = (index, run) => {
    seen.results[index] = run.answer || run.status;
    seen.times[index] = run.milliseconds;
  };
  const batch = { inputs: INPUTS, seconds, signal: new AbortController().signal };
  await shortcut.serve(
    batch,
    report,
    async (index) => (seen.realRuns.push(index), runOf(real[index] ?? INPUTS[index], 51)),
  );
  return { ...seen, shortcut, isStillUsed: shortcut.isWorthwhile(batch) };
}

describe('the shortcut', () => {
  it('runs only the first boards of a right program in real processes, and leaves the start out of their times', async () => {
    const { results, realRuns, times, shortcut } = await serve({});
    assert.deepEqual([results, realRuns, new Set(times)], [INPUTS, [0, 1], new Set([1])]);
    assert.equal(shortcut.withoutStart(runOf('1', 80)).milliseconds, 30);
  });

  for (const failure of ['7', 'runtime-error', 'time-limit', 'memory-limit', 'output-limit']) {
    it(`confirms a failure (${failure}), and is given up when a real process differs`, async () => {
      const agreed = await serve({ warm: { 5: failure }, real: { 5: failure } });
      assert.deepEqual(
        [agreed.results, agreed.realRuns, agreed.isStillUsed],
        [INPUTS.with(5, failure), [0, 1, 5], true],
      );
      const differed = await serve({ warm: { 5: failure } });
      assert.deepEqual([differed.results, differed.isStillUsed], [INPUTS, false]);
    });
  }

  it('accepts wrong answers, but not crashes, once a real process has confirmed a wrong answer', async () => {
    const wrong = { 1: '7', 4: '7', 5: 'runtime-error', 6: '7' };
    const { results, realRuns } = await serve({ warm: wrong, real: wrong });
    assert.deepEqual([results, realRuns], [Object.assign([...INPUTS], wrong), [0, 1, 5]]);
  });

  it('still confirms a wrong answer after a confirmed crash', async () => {
    const crash = { 1: 'runtime-error' };
    const { results } = await serve({ warm: { ...crash, 4: '7' }, real: crash });
    assert.deepEqual(results, INPUTS.with(1, 'runtime-error'));
  });

  it('counts no warm pass when a first board differs', async () => {
    const { results } = await serve({ real: { 1: 'runtime-error', 8: '0' } });
    assert.deepEqual(results, INPUTS.with(1, 'runtime-error').with(8, '0'));
  });

  it('spends little of the whole limit, and does not confirm a time-out under a shortened one', async () => {
    assert.equal((await serve({})).warmSeconds, 1);
    const { results, realRuns, warmSeconds } = await serve({ warm: { 5: 'time-limit' }, seconds: 2 });
    assert.deepEqual([results[5], realRuns, warmSeconds], ['time-limit', [0, 1], 2]);
  });
});

describe('the shortcut for changed copies', () => {
  it('goes on after a copy that fails only in a warm process, or in another way there', async () => {
    const warm = { 4: 'runtime-error', 5: 'memory-limit', 6: '0' };
    const { results, realRuns, isStillUsed } = await serve({ warm, real: { 5: 'runtime-error' }, areCopies: true });
    assert.deepEqual(results, INPUTS.with(5, 'runtime-error').with(6, '0'));
    assert.deepEqual([realRuns, isStillUsed], [[0, 1, 4, 5], true]);
  });

  it('goes on when the first copy crashes', async () => {
    const crash = { 0: 'runtime-error' };
    assert.deepEqual((await serve({ warm: crash, real: crash, areCopies: true })).realRuns, [0, 1]);
  });

  it('is given up when the first copies answer otherwise, or cannot be served', async () => {
    for (const result of ['7', 'runtime-error']) {
      const { results, isStillUsed } = await serve({ warm: { 0: result, 1: result, 8: '0' }, areCopies: true });
      assert.deepEqual([results, isStillUsed], [INPUTS, false]);
    }
  });
});
