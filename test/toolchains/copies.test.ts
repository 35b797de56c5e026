import assert from 'node:assert/strict';
import { insertion } from '../../src/core/text';
import { fixable } from '../support/fixable';
import { edited, requestOf } from '../support/requests';

/** The answer is 17. */
const INPUT = '1 1\n2 3\n9 8\n';

/** What each of the copies does on the input, when all are in one build. */
async function outcomesOf(source, copies, inputs = [INPUT], problem = undefined) {
  const request = requestOf(source, problem);
  const built = await request.host.copies({ ...request, copies, isSeparate: false });
  assert.ok(built, 'The copies were not built.');
  const tasks = inputs.flatMap((input) => copies.map((_, copy) => ({ copy, input, steps: 10_000 })));
  return built.run(tasks, request.signal).finally(() => built.dispose());
}

const inserting =
  ({ text }) =>
  (code, added) => [insertion(text.indexOf(code), added)];

describe('changed copies in C and C++', function () {
  this.timeout(120_000);

  it('of a program are not harmed by one that crashes, loops or is refused, in a warm process either', async () => {
    const source = fixable('pairs.cpp');
    const before = inserting(source);
    const copies = [
      [],
      before('open.pop', 'abort(); '),
      before('open.pop', 'if (spot < 0) '),
      before('used + 1', 'unknown + '),
      before('used;', '1 + '),
    ];
    const outcomes = [{ answer: '17' }, 'failed', 'slow', 'failed', { answer: '18' }];
    assert.deepEqual(await outcomesOf(source, copies, [INPUT, INPUT, INPUT]), [...outcomes, ...outcomes, ...outcomes]);
  });

  it('crash on a read past an array’s end only if they are built with run-time checks', async () => {
    const request = requestOf(fixable('pairs.cpp', ['cout << used', 'cout << used + 0 * (spot = warp[spot + 1])']));
    const outcomes = [];
    for (const hasChecks of [false, true]) {
      const built = await request.host.copies({ ...request, copies: [[]], isSeparate: false, hasChecks });
      outcomes.push(...(await built.run([{ copy: 0, input: INPUT, steps: 10_000 }], request.signal)));
      await built.dispose();
    }
    assert.deepEqual(outcomes, [{ answer: '17' }, 'failed']);
  });

  for (const [title, include] of [
    ['in quotes', '#include "bits/stdc++.h"'],
    ['under a condition', '#ifdef _DEBUG\n#include "debug.h"\n#else\n// The judge\n#include <bits/stdc++.h>\n#endif'],
  ]) {
    it(`share a build when the library is included ${title}`, async () => {
      const { path, text } = fixable('pairs.cpp');
      const source = { path, text: `${include}\n${text.replace(/^#include.*\n/gm, '')}` };
      const copies = [[], inserting(source)('used;', '1 + ')];
      assert.deepEqual(await outcomesOf(source, copies), [{ answer: '17' }, { answer: '18' }]);
    });
  }

  it('of a function each get their own board after one that calls exit', async () => {
    const source = fixable('array-queue.c');
    const copies = [[], inserting(source)('int size', 'exit(0); ')];
    // The boards are more than the harness reads at once.
    const sides = [20, 19, 18, 17, 16, 15];
    const inputs = sides.map((side) => JSON.stringify(Array(side).fill(Array(side).fill(-1))));
    const outcomes = sides.flatMap((side) => [{ answer: String(Math.ceil((side * side - 1) / 6)) }, 'failed']);
    assert.deepEqual(await outcomesOf(source, copies, inputs), outcomes);
  });

  it('of a function go on after one that indexes out of range', async () => {
    const source = fixable('array-queue.c');
    const before = inserting(source);
    const copies = [[], before('goes] = 1', '401 + '), before('turns;', '1 + ')];
    assert.deepEqual(await outcomesOf(source, copies, ['[[-1,-1],[-1,-1]]']), [
      { answer: '1' },
      'failed',
      { answer: '2' },
    ]);
  });

  it('keep what a function needs from outside the markers of a plug-in', async () => {
    const { path, text } = fixable('array-queue.c', ['int line[401]', 'cell line[401]']);
    const source = { path, text: `typedef int cell;\n// @lc code=start\n${text}// @lc code=end\n` };
    const copies = [[], inserting(source)('turns;', '1 + ')];
    assert.deepEqual(await outcomesOf(source, copies, ['[[-1,-1],[-1,-1]]']), [{ answer: '1' }, { answer: '2' }]);
  });
});

describe('changed copies in Python', () => {
  it('count as slow when they recurse without end, or take long over few steps', async () => {
    const text =
      'def half(n):\n    return 17 if n < 1 else min(half(n - 1), half(n - 2))\nn = 2\nfor _ in range(3):\n    n = n + 0\nprint(half(3))\n';
    const source = { path: 'solution.py', text };
    const before = inserting(source);
    const copies = [[], before('3))', '9'), [...before('3):', '99'), ...before('0\n', 'sum(range(10**6)) + ')]];
    assert.deepEqual(await outcomesOf(source, copies), [{ answer: '17' }, 'slow', 'slow']);
  });

  it('are translated from Python 2, in a whole program too', async () => {
    const source = { path: 'solution.py', text: 'cases = int(raw_input())\nprint 35 / 2\n', invocation: 'stdin' };
    const outcomes = await outcomesOf(source, [[], inserting(source)('35', '2 + ')], [`1\n${INPUT}`], 'hackerrank');
    assert.deepEqual(outcomes, [{ answer: '17' }, { answer: '19' }]);
  });
});

describe('changed copies of a function', () => {
  const PROGRAMS = {
    'solution.py': `class Solution:\n    def snakesAndLadders(self, board):\n        return FACES\nFACES = 6\nassert Solution().snakesAndLadders(input())\n`,
    'solution.js': `const snakesAndLadders = (\n  board,\n) => {\n  return FACES;\n};\nconst FACES = 6;\nconsole.log(snakesAndLadders(missing));\n`,
  };
  for (const [path, text] of Object.entries(PROGRAMS)) {
    it(`keep it and a later constant, but not its tests, in ${path}`, async () => {
      const copies = [[], inserting({ text })('FACES', '1 + ')];
      assert.deepEqual(await outcomesOf({ path, text }, copies, ['[[-1,-1],[-1,-1]]']), [
        { answer: '6' },
        { answer: '7' },
      ]);
    });
  }
});

describe('changed copies for a judge without Python 2', () => {
  it('are not translated, even if they would run under it', async () => {
    const text = 'try: input = raw_input\nexcept NameError: pass\nprint(35 / 2)\n';
    assert.deepEqual(await outcomesOf({ path: 'solution.py', text }, [[]]), [{ answer: '17.5' }]);
  });
});

describe('a changed copy with a long do-while loop', function () {
  this.timeout(120_000);

  const PROGRAMS = {
    'solution.js': 'let moves = 0;\ndo { moves++; } while (moves < 17);\nconsole.log(moves);\n',
    'Main.java': `class Main { public static void main(String[] args) {
      int moves = 0; do { moves++; } while (moves < 17); System.out.println(moves); } }`,
  };
  for (const [path, text] of Object.entries(PROGRAMS)) {
    it(`runs out of steps in ${path}`, async () => {
      const longer = inserting({ text })('17', '1000 * ');
      assert.deepEqual(await outcomesOf({ path, text }, [[], longer]), [{ answer: '17' }, 'slow']);
    });
  }
});

describe('changed copies in Java', function () {
  this.timeout(120_000);

  it('are not all lost to several that use a variable before it has a value', async () => {
    const source = edited('boj/objects.java');
    const before = inserting(source);
    const refused = [1, 2, 3, 4].map((factor) => before('token.cell + pips', `${factor} * next + `));
    assert.deepEqual(await outcomesOf(source, [[], ...refused, before('token.turns);', '1 + ')]), [
      { answer: '17' },
      ...refused.map(() => 'failed'),
      { answer: '18' },
    ]);
  });

  it('share a build when their class has a Korean name', async () => {
    const source = fixable('Steps.java', ['class Main', 'class 뱀과_사다리']);
    const copies = [[], inserting(source)('now.used);', '1 + ')];
    assert.deepEqual(await outcomesOf(source, copies), [{ answer: '17' }, { answer: '18' }]);
  });

  it('each get a class for a compact source file, which any JDK compiles', async () => {
    const text = `int goal = 100;

void main() {
    List<Integer> cells = new ArrayList<>();
    for (int cell = 1; cell < goal; cell += 6) cells.add(cell);
    System.out.println(cells.size());
}
`;
    const copies = [[], [insertion(text.indexOf('100'), '6 + ')]];
    assert.deepEqual(await outcomesOf({ path: 'Main.java', text }, copies), [{ answer: '17' }, { answer: '18' }]);
  });

  it('include a recorded one where a pattern names the cell', async () => {
    const pattern = 'if (!(waiting.poll() instanceof Token token)) continue;';
    const { host, source, problem, signal } = requestOf(
      edited('boj/objects.java', ['Token token = waiting.poll();', pattern], ['Queue<Token>', 'Queue<Object>']),
    );
    const { recorder, failure } = await host.record(source, problem, signal);
    assert.ok(recorder, failure?.output);
    const { run, events } = await recorder.run([INPUT], signal).finally(() => recorder.dispose());
    assert.deepEqual([run.answer, events.length > 100], ['17', true]);
  });
});
