import assert from 'node:assert/strict';
import { inWords } from '../../src/core/message';
import { isLegal } from '../../src/core/problems';
import { FAULTS } from '../support/faults';
import { edited } from '../support/requests';
import { checkSource, hostWithBatches } from './support';

const LEVELS = 'leetcode/levels.py';
const RIGHT_UNTIL_EDITED = [
  LEVELS,
  'leetcode/lookup-at-dequeue.js',
  'leetcode/distances.c',
  'boj/one-table.c',
  'boj/relaxing.c',
];

/** No small change mends these, so their line is given by the law alone. */
const UNCONFIRMED = ['one-route', 'fresh-state'];

/** Only a line needs changed copies, and a program that never ends is stopped early. */
function hostFor({ law }) {
  const batches = !law ? 0 : UNCONFIRMED.includes(law) ? 1 : Infinity;
  return hostWithBatches(batches, ['no-repeat', 'progress'].includes(law) ? { timeLimitSeconds: 0.5 } : {});
}

function assertLine({ places, experiments }, source, { law, seen, at }) {
  assert.ok(places.length > 0, 'No line is given.');
  const [{ line, text, isConfirmed = false }] = places;
  const pointedAt = source.text.split('\n')[line - 1];
  assert.ok(pointedAt.includes(at), pointedAt);
  assert.doesNotMatch(inWords(text).split(' Changing ')[0], new RegExp(`[Ll]ine ${line}\\b`));
  const numbered = inWords(text).replaceAll('This line', `Line ${line}`).replaceAll('this line', `line ${line}`);
  assert.match(numbered.replace(/^It shows here: /, ''), seen);
  assert.equal(isConfirmed, experiments?.mend !== undefined);
  assert.equal(inWords(text).startsWith('It shows here: '), !isConfirmed);
  if (UNCONFIRMED.includes(law)) assert.equal(isConfirmed, false);
}

function assertNames(report, { names, verdict = 'wrong-answer', mostJumps = 3 }) {
  assert.deepEqual([report.verdict, report.names], [verdict, names?.split(' ') ?? []]);
  if (!names) assert.deepEqual(report.others, []);
  const { board, input } = report.counterexample;
  assert.ok(isLegal(report.problem, board) && board.jumps.length <= mostJumps, input);
}

describe('a faulty program', function () {
  this.timeout(300_000);

  for (const fault of FAULTS) {
    const { program, law, at, names, unnamed } = fault;
    const told = [law && `breaks ${law} at ${at}`, names && `is named ${names}`, unnamed && `has no name: ${unnamed}`];
    it(`${program[0]} ${told.filter(Boolean).join(', and ')}`, async () => {
      const source = edited(...program);
      const report = await checkSource(source, hostFor(fault));
      if (law) assertLine(report, source, fault);
      if (names || unnamed) assertNames(report, fault);
    });
  }

  for (const file of RIGHT_UNTIL_EDITED) {
    it(`${file} passes before any edit`, async () => {
      assert.equal((await checkSource(edited(file))).verdict, 'passed');
    });
  }

  it('is offered forward-dp beside snake-dead-end for BOJ, where no board tells them apart', async () => {
    const { names, others } = await checkSource(edited('boj/table.c'), hostWithBatches(0));
    assert.deepEqual({ names, others }, { names: ['snake-dead-end'], others: ['forward-dp'] });
  });

  it('has its early exit shrunk to 2×2', async () => {
    const { program } = FAULTS.find(({ names }) => names === 'early-exit-on-jump-to-goal');
    const { input, expected, actual } = (await checkSource(edited(...program), hostWithBatches(0))).counterexample;
    assert.deepEqual([input, expected, actual], ['[[-1,4],[-1,3]]', 1, '2']);
  });

  it('with two named mistakes is blamed on one line, where one rewrite mends both', async () => {
    const source = edited(...FAULTS.find(({ names }) => names === 'snake-dead-end jump-requeued-at-back').program);
    const { places, names } = await checkSource(source);
    assert.deepEqual(names.sort(), ['jump-requeued-at-back', 'snake-dead-end']);
    const pointedAt = places.map(({ line, isConfirmed }) => [source.text.split('\n')[line - 1].trim(), isConfirmed]);
    assert.deepEqual(pointedAt, [
      ['line.append((moves_to[spot], throws))', true],
      ['if ahead not in marked:', undefined],
    ]);
    assert.equal(inWords(places[1].text), 'The new code goes here.');
  });

  it('with two named mistakes has them in the order of their lines', async () => {
    const source = edited(...FAULTS.find(({ names }) => names === 'no-zigzag die-1-to-5').program);
    const { places, names } = await checkSource(source);
    assert.deepEqual([names, places[0].line], [['die-1-to-5', 'no-zigzag'], 19]);
  });

  it('whose visited set outlives the call is replayed after the earlier call', async () => {
    const { program } = FAULTS.find(({ law }) => law === 'fresh-state');
    const { verdict, names, counterexample, notes, replay } = await checkSource(edited(...program));
    assert.deepEqual([verdict, names, counterexample.earlierBoards.length], ['wrong-answer', [], 1]);
    assert.match(inWords(notes[0]), /^State leaks between calls/);
    assert.equal(replay.events.at(-1).answer, counterexample.actual);
  });

  it('that marks cells as they leave the queue is too slow on a board with no jumps', async () => {
    const source = edited(
      LEVELS,
      ['seen.add(dest)', 'pass'],
      ['if square == n * n:', 'seen.add(square)\n                if square == n * n:'],
    );
    const report = await checkSource(source, hostWithBatches(0, { timeLimitSeconds: 0.5 }));
    assert.deepEqual([report.verdict, report.names, report.counterexample.board.jumps], ['time-limit', [], []]);
    assert.match(inWords(report.summary), /^Too slow: over 0\.5 s on this board/);
  });
});
