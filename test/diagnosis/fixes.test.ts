import assert from 'node:assert/strict';
import { inWords } from '../../src/core/message';
import { suggestFix } from '../../src/judge/fix';
import { builtInLanguageOf } from '../../src/languages';
import { createHost } from '../../src/service/host';
import { fixable } from '../support/fixable';
import { checkSource, edited } from './support';

/** The search ends when it has a fix or no more changes, however slow the machine. */
const NO_HURRY = 3600;
const POPS_FROM_BACK = fixable('levels.py', ['popleft', 'pop']);

/** `builds` are the texts of the trials. */
async function fixOf(source, { onProgress, signal = new AbortController().signal, ...others } = {}) {
  const report = await checkSource(source);
  const [trials, builds] = [createHost({}, () => true), []];
  const result = await suggestFix({
    source,
    report,
    problem: report.problem,
    language: builtInLanguageOf(source),
    host: createHost({}),
    trialHost: { build: (copy, ...rest) => (builds.push(copy.text), trials.build(copy, ...rest)) },
    files: { read: async () => undefined, list: async () => [] },
    seconds: NO_HURRY,
    signal,
    onProgress,
    ...others,
  });
  return { result, builds, words: result && inWords(result.why ?? result.reason) };
}

describe('the search for a fix', function () {
  this.timeout(600_000);

  const GOAL_TEST = '                if (goes == last) return now[1] + 1;\n';
  const FAULTS = [
    ['tables.py', /leaves out the snakes/, ['goes = snakes[goes]', 'continue']],
    ['pairs.cpp', /a branch of its own/, ['goes = warp[goes];', 'open.push({warp[goes], used + 1});']],
    ['array-queue.c', /size is taken before/, ['        int size = tail;\n', ''], ['head < size', 'head < tail']],
    ['Flat.java', /goal before the jump/, [GOAL_TEST, ''], ['now[0] + pips;\n', `now[0] + pips;\n${GOAL_TEST}`]],
    ['lines.js', /the order in which they came/, ['shift', 'pop']],
    ['levels.ts', /direction depends/, ['up % 2 === 0', '(n - 1 - up) % 2 === 1']],
  ];
  for (const [file, why, ...fault] of FAULTS) {
    it(`mends ${file}, without a build for each trial`, async () => {
      const { result, builds, words } = await fixOf(fixable(file, ...fault));
      assert.match(words, why);
      assert.equal(result.source, fixable(file).text);
      assert.ok(result.boards >= 400);
      assert.ok(builds.length <= 3 && builds.every((text) => text.includes('ladderlens_step')));
    });
  }

  it('mends two faults, and gives a reason for each', async () => {
    const { result, words } = await fixOf(fixable('levels.py', ['popleft', 'pop'], ['range(1, 7)', 'range(1, 6)']));
    assert.equal(result.source, fixable('levels.py').text);
    assert.match(words, /which line 17 breaks/);
    assert.match(words, /Line 20 is off by one/);
  });

  it('keeps CRLF and a byte order mark', async () => {
    const onWindows = (source) => ({ ...source, text: `\uFEFF${source.text.replaceAll('\n', '\r\n')}` });
    const { result } = await fixOf(onWindows(POPS_FROM_BACK));
    assert.equal(result.source, onWindows(fixable('levels.py')).text);
  });

  it('offers no change that passes its trials but not the full check', async () => {
    const real = createHost({});
    const spoilt = (source) => ({ ...source, text: source.text.replace('return turns', 'return turns + (side == 3)') });
    const host = { ...real, build: (source, ...rest) => real.build(spoilt(source), ...rest) };
    let checks = 0;
    const onProgress = ({ isChecking }) => (checks += Number(isChecking));
    const { result } = await fixOf(POPS_FROM_BACK, { host, onProgress, seconds: 0 });
    assert.equal(result.kind, 'none');
    assert.ok(checks > 0);
  });

  it('gives nothing once it is cancelled, even in the full check of a right change', async () => {
    const cancel = new AbortController();
    const onProgress = ({ isChecking }) => isChecking && cancel.abort();
    const { result, builds } = await fixOf(POPS_FROM_BACK, { signal: cancel.signal, onProgress });
    assert.deepEqual([result, builds.length], [undefined, 1]);
  });

  const REFUSED = [
    ['a greedy walk', /^No small change will do/, edited('leetcode/furthest.py')],
    ['a table that is filled once', /^No small change will do/, edited('leetcode/table.py')],
    [
      'a program that can start processes',
      /no changed copy of it is run/,
      fixable('levels.py', ['popleft', 'pop'], ['class', 'import subprocess\nclass']),
    ],
    ['a right program', /only once the check has found a board that fails/, fixable('levels.py')],
  ];
  for (const [title, reason, source] of REFUSED) {
    it(`runs no copy of ${title}, and says why`, async () => {
      const { result, builds, words } = await fixOf(source);
      assert.match(words, reason);
      assert.deepEqual([result.kind, builds], ['none', []]);
    });
  }
});
