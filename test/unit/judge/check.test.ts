import assert from 'node:assert/strict';
import { inWords, message } from '../../../src/core/message';
import { judge } from '../../../src/judge';
import { runOnBoard } from '../../../src/judge/check';
import { headlineOf } from '../../../src/judge/report/headline';
import { bySize } from '../../../src/judge/boards/traits';
import { boardOf } from '../../support/boards';
import { TooLarge, TIME_LIMIT, TooSlow, checkProgram, fakeHost, requestFor } from './support/fakeHost';
import { PROGRAMS, program, read, right } from './support/programs';

const solves = program(right);

/** Right, unless `fault` returns or throws something for the game. */
const rightUnless = (fault) => (input) => fault(read(input)) ?? solves(input);

function tooSlow() {
  throw new TooSlow();
}

function crash() {
  throw new RangeError('index out of range');
}

/** Aborts at the first progress that `when` accepts. */
function stoppingAt(when) {
  const controller = new AbortController();
  return { signal: controller.signal, onProgress: (progress) => when(progress) && controller.abort() };
}

describe('a check', () => {
  it('passes a right program, counts its boards by family and claims no proof', async () => {
    const progress = [];
    const report = await checkProgram('leetcode', solves, { onProgress: (step) => progress.push(step) });
    assert.equal(inWords(report.summary), `Passed ${report.log.inputs.length} boards.`);
    assert.equal(inWords(headlineOf(report).detail), 'That is no proof, but no fault showed.');
    assert.equal(
      report.families.reduce((sum, { cases }) => sum + cases, 0),
      report.cases,
    );
    assert.ok(report.families.every(({ status }) => status === 'passed'));
    assert.deepEqual(
      [progress[0].stage, progress.at(-1).cases, progress.at(-1).planned],
      ['building', report.cases, report.cases],
    );
    assert.deepEqual([report.verdict, report.notes, report.log.disposed], ['passed', [], 1]);
  });

  it('stops at the failing family, and shows the first failure before each smaller one', async () => {
    const shown = [];
    const onProgress = ({ counterexample }) => counterexample && shown.push(counterexample.board);
    const wrong = rightUnless(({ jump }) => (jump.filter(Boolean).length > 1 ? 99 : undefined));
    const { families, counterexample } = await checkProgram('leetcode', wrong, { onProgress });
    assert.deepEqual([...new Set(families.map(({ status }) => status))], ['failed', 'not-run']);
    assert.deepEqual(
      [shown[0].jumps.length, counterexample.board.jumps.length, counterexample.board.columns],
      [3, 2, 2],
    );
    assert.ok(shown.every((board, index) => index === 0 || bySize(board, shown[index - 1]) <= 0));
  });

  it('starts only a few processes for a function that crashes on every board', async () => {
    const { verdict, counterexample, log } = await checkProgram('leetcode', crash);
    assert.deepEqual([verdict, counterexample.input], ['runtime-error', '[[-1,-1],[-1,-1]]']);
    assert.equal(log.processes, 3);
  });

  it('starts as few for a program that crashes on every board, and shows the fewest jumps allowed', async () => {
    const { verdict, counterexample, log } = await checkProgram('boj', crash);
    assert.deepEqual([verdict, counterexample.board.jumps.length, log.processes], ['runtime-error', 2, 3]);
  });

  it('goes on shrinking a crash on the first board that the simplest board does not repeat', async () => {
    const needsJump = rightUnless(({ jump }) => (jump.some(Boolean) ? crash() : undefined));
    const { verdict, counterexample } = await checkProgram('leetcode', needsJump);
    assert.deepEqual(
      [verdict, counterexample.board.columns, counterexample.board.jumps.length],
      ['runtime-error', 2, 1],
    );
  });

  it('gives the same report for the same seed, and other boards for another', async function () {
    this.timeout(60_000);
    for (const id of ['snake-ignored', 'distance-overwritten']) {
      const [first, again, other] = await Promise.all(
        [5, 5, 6].map((seed) => checkProgram('boj', PROGRAMS[id][0], { seed })),
      );
      assert.deepEqual(again, first);
      assert.notDeepEqual(other.log.inputs, first.log.inputs);
    }
  });

  it('keeps the verdict while shrinking', async () => {
    const { verdict, counterexample } = await checkProgram(
      'leetcode',
      rightUnless(({ n }) => (n > 3 ? 99 : null.crash)),
    );
    assert.deepEqual([verdict, counterexample.board], ['wrong-answer', boardOf(4)]);
  });

  it('tells a debug print from a wrong number', async () => {
    const { verdict, words, names } = await checkProgram('boj', (input) => `queue: 1\n${solves(input)}`);
    assert.deepEqual([verdict, names], ['wrong-answer', []]);
    assert.match(words, /ends with the right answer, but must be that number alone/);
  });

  it('says only once that there was no answer', async () => {
    const { summary, words } = await checkProgram('boj', () => '');
    assert.match(inWords(summary), /prints nothing/);
    assert.doesNotMatch(words, /answer/);
  });

  it('reports a failed build without running anything', async () => {
    const errors = [{ line: 3, column: 1, text: 'expected ;' }];
    const host = { build: async () => ({ kind: 'compile-error', output: '', errors }), editing: () => undefined };
    const { verdict, summary, cases } = await judge.check(requestFor('boj', host));
    assert.deepEqual([verdict, inWords(summary), cases], ['compile-error', 'Compile error on line 3: expected ;', 0]);
  });
});

describe('a slow program', () => {
  it('goes on with smaller boards, and is told how far it got', async () => {
    const report = await checkProgram(
      'leetcode',
      rightUnless(({ n }) => (n > 12 ? tooSlow() : undefined)),
    );
    assert.deepEqual([report.verdict, report.counterexample.board, report.names], ['time-limit', boardOf(20), []]);
    assert.equal(inWords(report.summary), 'Too slow: over 5 s on this board.');
    assert.match(report.words, /^Every answer that it gave was right.*own tests may be gentler\.$/);
    assert.ok(
      report.cases > 500 && report.log.seconds < 1.5 * TIME_LIMIT,
      `${report.cases} boards, ${report.log.seconds} s`,
    );
  });

  it('is told of a wrong answer that comes later instead', async () => {
    const fault = ({ n }) => (n === 20 ? tooSlow() : n === 9 && ++nines > 10 ? 99 : undefined);
    let nines = 0;
    const { verdict, log } = await checkProgram('leetcode', rightUnless(fault));
    assert.deepEqual([verdict, log.timeOuts > 0], ['wrong-answer', true]);
  });

  for (const problem of ['leetcode', 'boj']) {
    it(`costs little more than one time limit when it never ends on ${problem}`, async () => {
      const { verdict, log } = await checkProgram(problem, tooSlow);
      assert.deepEqual([verdict, log.seconds < 1.5 * TIME_LIMIT], ['time-limit', true]);
    });

    it(`is told that it probably never ends when it finishes no board of ${problem}`, async () => {
      assert.match(inWords((await checkProgram(problem, tooSlow)).summary), /^Probably an endless loop/);
    });
  }

  it('is told of an endless loop when one snake stops it, and not when size does', async () => {
    const looping = await checkProgram(
      'leetcode',
      rightUnless(({ jump }) => (jump[17] === 13 ? tooSlow() : undefined)),
    );
    assert.match(inWords(looping.summary), /^Probably an endless loop/);
    assert.equal(looping.words, 'It was stopped at the limit of 5 s.');
    const growing = await checkProgram(
      'leetcode',
      rightUnless(({ n }) => (n > 5 ? tooSlow() : undefined)),
    );
    assert.match(inWords(growing.summary), /^Too slow/);
    assert.doesNotMatch(growing.words, /ladder|snake/);
  });

  it('passes when its one time-out does not happen again', async () => {
    let calls = 0;
    const { verdict, words, cases } = await checkProgram(
      'boj',
      rightUnless(() => (++calls === 5 ? tooSlow() : undefined)),
    );
    // Only the short limit was hit, which is nothing to tell, and the boards that were put off have run after all.
    assert.deepEqual([verdict, words, cases], ['passed', '', (await checkProgram('boj', solves)).cases]);
  });
});

describe('a failure that a fresh process does not repeat', () => {
  /** `fault` gets the games of the process's earlier calls too. */
  const remembering = (fault) => ({
    startProcess() {
      const games = [];
      return rightUnless((game) => fault(game, games.slice(0, games.push(game) - 1)));
    },
  });

  it('is replayed with the fewest earlier calls', async () => {
    const hadBoth = (earlier) => [3, 5].every((side) => earlier.some(({ n }) => n === side));
    const fault = (_game, earlier) => (hadBoth(earlier) ? 99 : undefined);
    const { verdict, counterexample, words, names } = await checkProgram('leetcode', undefined, remembering(fault));
    assert.deepEqual(
      [verdict, names, counterexample.earlierBoards.map(({ columns }) => columns)],
      ['wrong-answer', [], [3, 5]],
    );
    assert.match(
      words,
      /^State leaks between calls: this board passes alone, but fails when the same process is first given \[\[\S+, \[\[\S+\. /,
    );
  });

  it('ends the check when leaked state makes the program hang', async () => {
    const fault = (_game, earlier) => (earlier.length > 0 ? tooSlow() : undefined);
    const { verdict, words, log } = await checkProgram('leetcode', undefined, remembering(fault));
    assert.deepEqual([verdict, log.seconds < 1.5 * TIME_LIMIT], ['wrong-answer', true]);
    assert.match(words, /^State leaks between calls.*Too slow: over 5 s on this board/s);
  });

  it('is a wrong answer when leaked state makes the program crash, and tells of the crash', async () => {
    const fault = (_game, earlier) => (earlier.length > 0 ? crash() : undefined);
    const { verdict, counterexample, words } = await checkProgram('leetcode', undefined, remembering(fault));
    assert.deepEqual([verdict, counterexample.earlierBoards.length], ['wrong-answer', 1]);
    assert.match(words, /^State leaks between calls.*Runtime error/s);
  });

  it('counts when it was a wrong answer, but not when it was one crash', async () => {
    const once = (fault) => {
      let calls = 0;
      return rightUnless(() => (++calls === 5 ? fault() : undefined));
    };
    const wrong = await checkProgram(
      'boj',
      once(() => 99),
    );
    assert.deepEqual([wrong.verdict, wrong.names], ['wrong-answer', []]);
    assert.match(wrong.words, /did not fail when it was run again/);
    const forgiven = await checkProgram('boj', once(crash));
    assert.deepEqual(
      [forgiven.verdict, headlineOf(forgiven).outcome, inWords(forgiven.summary)],
      ['passed', 'caveat', 'Unsure: it crashed once, but not when repeated.'],
    );
    const usesUpMemory = () => {
      throw new TooLarge();
    };
    const { summary } = await checkProgram('boj', once(usesUpMemory));
    assert.equal(inWords(summary), 'Unsure: it hit a limit once, but not when repeated.');
  });
});

describe('stopping', () => {
  it('is no pass, and speaks only of the boards that ran', async () => {
    const report = await checkProgram(
      'boj',
      solves,
      stoppingAt(({ cases }) => cases === 10),
    );
    assert.deepEqual(
      [report.verdict, report.stopped, inWords(report.summary)],
      ['stopped', true, 'Stopped. Boards passed so far: 10.'],
    );
    assert.deepEqual([report.log.inputs.length, report.log.disposed], [10, 1]);
  });

  it('is no failure while building', async () => {
    const host = {
      build: async () => ({ kind: 'cannot-run', reason: message('It was stopped.') }),
      editing: () => undefined,
    };
    const { verdict, buildFailure } = await judge.check(
      requestFor(
        'boj',
        host,
        stoppingAt(() => true),
      ),
    );
    assert.deepEqual([verdict, buildFailure], ['stopped', undefined]);
  });

  for (const stage of ['shrinking', 'naming']) {
    it(`keeps the failure, unnamed, while ${stage}`, async () => {
      const report = await checkProgram(
        'boj',
        PROGRAMS['die-1-to-5'][0],
        stoppingAt((step) => step.stage === stage),
      );
      assert.deepEqual(
        [report.stopped, report.verdict, report.names, report.log.inputs.length],
        [true, 'wrong-answer', [], 2],
      );
    });
  }
});

describe('a stress test', () => {
  it('goes on until it is stopped', async () => {
    const report = await checkProgram('boj', solves, { stress: true, ...stoppingAt(({ cases }) => cases === 500) });
    assert.deepEqual([report.verdict, report.stopped, report.cases], ['stopped', true, 500]);
    assert.ok(new Set(report.log.inputs).size > 490);
  });

  it('goes on until a fault shows that a plain check misses', async () => {
    const met = new Set((await checkProgram('boj', solves)).log.inputs);
    const report = await checkProgram('boj', (input) => (met.has(input) ? solves(input) : 99), { stress: true });
    assert.deepEqual([report.verdict, report.stopped, report.cases > 100], ['wrong-answer', false, true]);
  });
});

describe('a run on one board', () => {
  const run = (problem, board) =>
    runOnBoard(
      requestFor(
        problem,
        fakeHost(() => solves),
      ),
      board,
    );

  it('gives the answer beside the right one', async () => {
    const { verdict, actual, expected, caveat } = await run('leetcode', boardOf(5));
    assert.deepEqual([verdict, actual, expected, caveat], ['passed', '4', 4, undefined]);
  });

  it('says when the judge would never give the board, and refuses one that cannot be written', async () => {
    assert.match(inWords((await run('boj', boardOf(10))).caveat), /number of ladders is 0/);
    const reason = message('A solution for {0} cannot be given a {1} board.', 'BOJ 16928', '5×5');
    assert.deepEqual(await run('boj', boardOf(5)), { kind: 'cannot-run', reason });
  });
});
