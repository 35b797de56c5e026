import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mock } from 'node:test';
import range from 'lodash/range';
import { fewestMoves } from '../../../src/core/bfs';
import { inWords, message } from '../../../src/core/message';
import { boardsInInput } from '../../../src/core/target';
import { CopyTester } from '../../../src/judge/explanation/experiment/copyTester';
import { lineName } from '../../../src/judge/explanation/laws/violation';
import { accusedPlaces } from '../../../src/judge/explanation/places';
import { boardOf } from '../../support/boards';
import { requestOf } from '../../support/requests';

const request = { ...requestOf({ path: 'solution.py', text: '' }, 'leetcode'), seconds: 40 };

describe('one fault of several', () => {
  const board = boardOf(3, [2, 9]);
  const failure = { board, verdict: 'wrong-answer', actual: '2' };

  /** Each copy is given as the sides on which it is wrong. */
  function onlyHelps(wrongSides, isBlamed = true) {
    const outcomeOf = ({ copy, input }) => {
      const [given] = boardsInInput(request, input);
      return { answer: String(fewestMoves(given) + Number(wrongSides[copy].includes(given.columns))) };
    };
    return new CopyTester(request, 1, failure).onlyHelps({ run: async (tasks) => tasks.map(outcomeOf) }, 1, isBlamed);
  }

  it('is confirmed by a change that makes the counterexample right, though other boards still fail', async () => {
    assert.equal(await onlyHelps([[3, 4], [4]]), true);
  });

  it('is not confirmed by a change that leaves it wrong, or that breaks another board', async () => {
    assert.deepEqual([await onlyHelps([[3, 4], [3]]), await onlyHelps([[3], [4]])], [false, false]);
  });

  it('is not confirmed by breaking no board, where the program passes hardly any', async () => {
    const nearlyAll = [range(3, 21), range(4, 21)];
    assert.deepEqual([await onlyHelps(nearlyAll, true), await onlyHelps(nearlyAll, false)], [false, false]);
  });

  it('is confirmed by mending most boards of such a program, if the recorded run blames the same line', async () => {
    const mostlyMended = [range(3, 21), [4]];
    assert.deepEqual([await onlyHelps(mostlyMended, true), await onlyHelps(mostlyMended, false)], [true, false]);
  });

  const brokenAt = (law) => ({ law, sites: [{ line: 9 }], text: message('The program stops at {0}.', lineName(9)) });

  it('has its line, with the word that others remain', () => {
    const [{ line, text, isConfirmed }] = accusedPlaces(failure, [], brokenAt('real-edge'), { partLine: 7 });
    assert.deepEqual([line, isConfirmed], [7, true]);
    assert.match(inWords(text), /^Changing this line puts this board right, but other boards still fail\.$/);
  });

  it('has the broken law’s sentence only on a line where it broke', () => {
    const [{ text }] = accusedPlaces(failure, [], brokenAt('real-edge'), { partLine: 9 });
    assert.match(inWords(text), /^The program stops at this line\. Changing this line puts this board right/);
  });

  it('is not looked for in a greedy walk, which any change may help by chance', () => {
    const [{ line, isConfirmed }] = accusedPlaces(failure, [], brokenAt('one-route'), { partLine: 7 });
    assert.deepEqual([line, isConfirmed], [9, undefined]);
  });

  it('is not confirmed by a change that only stops a crash', () => {
    const places = accusedPlaces({ ...failure, verdict: 'runtime-error' }, [], brokenAt('in-range'), { partLine: 7 });
    assert.deepEqual(
      places.map(({ line, isConfirmed }) => [line, isConfirmed]),
      [[9, undefined]],
    );
  });
});

describe('copies that run out of steps', () => {
  it('get more steps in the order of how far they got, not of their cost', async () => {
    const tester = new CopyTester(request, 1, { board: boardOf(3, [2, 9]), verdict: 'wrong-answer', actual: '0' });
    const RIGHT = 60;
    const outcomeOf = ({ copy, input, steps }) => {
      const [board] = boardsInInput(request, input);
      if (copy === 0) return { answer: '0' };
      return copy === RIGHT && steps > board.cells ** 2 ? { answer: String(fewestMoves(board)) } : 'slow';
    };
    const copies = { run: async (tasks) => tasks.map(outcomeOf) };
    await tester.runBaseline(copies);
    assert.deepEqual(await tester.quickTest(copies, range(1, RIGHT + 1)), [RIGHT]);
  });
});

describe('a copy that fits the recorded search', () => {
  it('gets more steps, however many cheaper copies ran out of them', async () => {
    const tester = new CopyTester(request, 1, { board: boardOf(3, [2, 9]), verdict: 'time-limit' });
    const RIGHT = 60;
    const outcomeOf = ({ copy, input, steps }) => {
      const [board] = boardsInInput(request, input);
      return copy === RIGHT && steps > 100 * board.cells + 2000 ? { answer: String(fewestMoves(board)) } : 'slow';
    };
    const copies = { run: async (tasks) => tasks.map(outcomeOf) };
    await tester.runBaseline(copies);
    const passing = (likely) => tester.quickTest(copies, range(1, RIGHT + 1), likely);
    assert.deepEqual([await passing([]), await passing([RIGHT])], [[], [RIGHT]]);
  });
});

describe('the first board of the changed copies', () => {
  async function batchesOn(board) {
    const tester = new CopyTester(request, 1, { board, verdict: 'wrong-answer', actual: '0' });
    let batches = 0;
    const copies = { run: async (tasks) => (batches++, tasks.map(() => ({ answer: '0' }))) };
    assert.equal(await tester.reproducesFailure(copies, range(1, 121)), true);
    assert.deepEqual(await tester.quickTest(copies, range(1, 121)), []);
    return batches;
  }

  it('runs in one batch with the unchanged copy, unless a smaller board may come first', async () => {
    assert.deepEqual([await batchesOn(boardOf(2)), await batchesOn(boardOf(9))], [1, 2]);
  });
});

describe('copies of a slow program', () => {
  afterEach(() => mock.timers.reset());

  it('are stopped in the middle of a batch, and none passes for it', async () => {
    mock.timers.enable({ apis: ['setTimeout'] });
    const tester = new CopyTester(request, 1, { board: boardOf(3, [2, 9]), verdict: 'wrong-answer', actual: '0' });
    let batches = 0;
    const run = (tasks, signal) => (batches++, once(signal, 'abort').then(() => tasks.map(() => 'slow')));
    const passing = tester.passesMore({ run }, 1);
    await new Promise(setImmediate);
    assert.equal(batches, 1);
    mock.timers.tick(59_000);
    assert.equal(tester.hasStopped, false);
    mock.timers.tick(1000);
    assert.deepEqual([await passing, tester.hasStopped], [false, true]);
    assert.deepEqual([await tester.quickTest({ run }, [1, 2]), batches], [[], 1]);
  });
});

describe('the quick test of copies', () => {
  it('keeps a copy that mends the failing board and needs more steps on others, though another copy passes', async () => {
    const board = boardOf(3, [2, 9]);
    const outcomeOf = ({ copy, input, steps }) => {
      const [given] = boardsInInput(request, input);
      if (copy === 1 && given.columns > 3 && steps < 100 * given.cells + 2000) return 'slow';
      return { answer: String(fewestMoves(given) + Number(copy === 0 && given.columns === 3)) };
    };
    const copies = { run: async (tasks) => tasks.map(outcomeOf) };
    const tester = new CopyTester(request, 1, { board, verdict: 'wrong-answer', actual: '2' });
    await tester.runBaseline(copies);
    assert.deepEqual(await tester.quickTest(copies, [1, 2]), [1, 2]);
  });
});

describe('the sentence at a confirmed line', () => {
  const failure = { board: boardOf(3), verdict: 'wrong-answer', actual: '3' };
  const violation = { law: 'answer', sites: [{ line: 9 }], text: message('{0} answers 3.', lineName(9, true)) };
  const placesAt = (step, otherLines = []) =>
    accusedPlaces(failure, [], violation, { mend: { steps: [step], otherLines } }).map(({ line, text }) => [
      line,
      inWords(text),
    ]);
  const sentenceAt = (step) => placesAt(step)[0][1];

  it('calls its own line "this line", unless it names another', () => {
    assert.equal(sentenceAt({ line: 9 }), 'This line answers 3. Changing this line puts it right.');
    assert.equal(sentenceAt({ line: 4 }), 'Line 9 answers 3. Changing line 4 puts it right.');
  });

  it('does not ask to change a line that only has something missing next to it', () => {
    assert.equal(
      sentenceAt({ line: 4, isAddition: true }),
      'Line 9 answers 3. Adding code next to line 4 puts it right.',
    );
  });

  it('names every line that one change alters, and leaves room for another change', () => {
    assert.deepEqual(placesAt({ line: 9, alters: [9, 12, 15] }, [2]), [
      [9, 'This line answers 3. Changing this line and lines 12, 15 puts it right.'],
      [12, 'This line has to change too.'],
      [2, 'A change here could make up for it instead.'],
    ]);
  });

  it('is followed by the place of the new code, if that is another line', () => {
    assert.deepEqual(placesAt({ line: 9, isAddition: true, addsAt: [10] }), [
      [9, 'This line answers 3. Adding code next to this line puts it right.'],
      [10, 'The new code goes here.'],
    ]);
    assert.match(sentenceAt({ line: 9, isAddition: true, addsAt: [14] }), /Adding code next to line 14 puts it right/);
  });

  it('names every place where new code goes', () => {
    assert.deepEqual(placesAt({ line: 9, isAddition: true, addsAt: [14, 9] }), [
      [9, 'This line answers 3. Adding code next to lines 9, 14 puts it right.'],
      [14, 'The new code goes here.'],
    ]);
  });

  it('tells of no broken law that the line cannot have caused', () => {
    assert.equal(sentenceAt({ line: 4, isOutsideSlice: true }), 'Changing this line puts it right.');
  });
});
