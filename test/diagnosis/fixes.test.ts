import assert from 'node:assert/strict';
import path from 'node:path';
import { inWords } from '../../src/core/message';
import { textWith } from '../../src/judge/explanation/experiment/candidate';
import { suggestFix } from '../../src/judge/explanation/fix';
import { createHost } from '../../src/service/host';
import { editedProgram } from '../support/editedProgram';
import { fixable } from '../support/fixable';
import { ROOT } from '../support/machine';
import { edited, requestOf } from '../support/requests';
import { checkSource, fixOf, hostWithBatches } from './support';

const POPS_FROM_BACK = fixable('levels.py', ['popleft', 'pop']);

const confirmedLines = (places) => places.flatMap(({ line, isConfirmed }) => (isConfirmed ? line : [])).sort();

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
      const source = fixable(file, ...fault);
      const { result, bundles, words, places } = await fixOf(source);
      assert.match(words, why);
      assert.equal(result.source, fixable(file).text);
      assert.ok(result.boards >= 400);
      assert.ok(bundles.length <= 3 && bundles.every(({ isSeparate }) => !isSeparate));
      assert.ok(places[0].isConfirmed);
      assert.match(words, new RegExp(`[Ll]ine ${places[0].line}\\b`));
    });
  }

  it('mends two faults, and gives a reason for each', async () => {
    const source = fixable('levels.py', ['popleft', 'pop'], ['range(1, 7)', 'range(1, 6)']);
    const { result, words, places } = await fixOf(source);
    assert.equal(result.source, fixable('levels.py').text);
    assert.match(words, /which line 17 breaks/);
    assert.match(words, /Line 20 is off by one/);
    assert.deepEqual(confirmedLines(places), [17, 20]);
  });

  // Each wrong constant could be made up for by a `+ 1` on the line that uses it, where the fault shows.
  const withConstants = (first, stop) =>
    fixable(
      'levels.py',
      ['last = side', `first = ${first}\n        faces = ${stop}\n        last = side`],
      ['deque([1])', 'deque([start])'],
      ['waiting = deque', 'start = first\n        stop = faces\n        waiting = deque'],
      ['range(1, 7)', 'range(1, stop)'],
    );
  for (const [constants, line] of [
    [[0, 7], 4],
    [[1, 6], 5],
  ]) {
    it(`undoes a fault on line ${line}, rather than making up for it elsewhere`, async () => {
      const { result, places } = await fixOf(withConstants(...constants));
      assert.deepEqual([result.source, confirmedLines(places)], [withConstants(1, 7).text, [line]]);
    });
  }

  it('also names a line far from where the fault shows, if changing it does as well', async () => {
    const { places } = await checkSource(fixable('tables.py', ['throws[1] = 0', 'throws[1] = 1']));
    assert.deepEqual(
      places.slice(0, 2).map(({ line }) => line),
      [13, 28],
    );
  });

  it('mends a program with a variable named fetch', async () => {
    const renamed = ({ text, ...source }) => ({ ...source, text: text.replaceAll('target', 'fetch') });
    const { result } = await fixOf(renamed(POPS_FROM_BACK));
    assert.equal(result.source, renamed(fixable('levels.py')).text);
  });

  it('makes one edit in each of six unrolled places', async () => {
    const right = edited('boj/unrolled.js');
    const { result, words } = await fixOf({ ...right, text: right.text.replaceAll('<= 100', '< 100') });
    assert.equal(result.source?.replaceAll('< 101', '<= 100'), right.text, words);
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
    const { result, places } = await fixOf(POPS_FROM_BACK, { host, onProgress, seconds: 0 });
    assert.deepEqual([result.kind, confirmedLines(places)], ['none', []]);
    assert.ok(checks > 0);
  });

  it('keeps the line of a change that the full check refutes, unless the change broke that board', async () => {
    const faulty = fixable('levels.py', ['range(1, 7)', 'range(1, 6)']);
    const real = createHost({});
    const placesWhere = async (isSpoilt) => {
      const spoil = (text) => (isSpoilt(text) ? text.replace('return turns', 'return turns + (side == 2)') : text);
      const build = (source, ...rest) => real.build({ ...source, text: spoil(source.text) }, ...rest);
      const host = { ...real, build, copies: async () => undefined };
      return (await fixOf(faulty, { host, seconds: 0 })).places;
    };
    const [{ line, text }] = await placesWhere(() => true);
    assert.equal(line, 20);
    assert.match(inWords(text), /but other boards still fail\.$/);
    assert.deepEqual(await placesWhere((changed) => changed !== faulty.text), []);
  });

  it('gives nothing once it is cancelled, even in the full check of a right change', async () => {
    const cancel = new AbortController();
    const onProgress = ({ isChecking }) => isChecking && cancel.abort();
    const { result } = await fixOf(POPS_FROM_BACK, { signal: cancel.signal, onProgress });
    assert.deepEqual([result, cancel.signal.aborted], [undefined, true]);
  });

  it('says that a greedy walk takes a new search', async () => {
    const { result, words } = await fixOf(edited('leetcode/furthest.py'));
    assert.match(words, /^No small change will do/);
    assert.equal(result.kind, 'none');
  });

  it('says so too of one pass over a table, where repeating it does not help', async () => {
    const host = { ...createHost({}), copies: async () => undefined };
    const source = edited('leetcode/table.py');
    const report = await checkSource(source, host);
    const { reason } = await suggestFix({ ...requestOf(source, report.problem, host), report, seconds: 0 });
    assert.match(inWords(reason), /^No small change will do/);
    assert.match(inWords(report.places[0].text), /^It shows here: .*after the last pass has left it/);
  });

  it('does not take a queue that is a growing map for one pass over a table', async () => {
    const host = { ...createHost({}), copies: async () => undefined };
    const source = editedProgram(path.join(ROOT, 'test/fixtures/solutions/boj/right.js'), [['cell + 6', 'cell + 5']]);
    const report = await checkSource(source, host, 'boj');
    const { reason } = await suggestFix({ ...requestOf(source, report.problem, host), report, seconds: 0 });
    assert.match(inWords(reason), /^No small change was found/);
  });

  it('does not say that a search found no route, if it got to the goal through a second queue', async () => {
    const text = `jumps = dict(map(int, input().split()) for _ in range(sum(map(int, input().split()))))
moves, turn = {1: 0}, 0
now = [1]
while now:
    later = []
    while now:
        cell = now.pop(0)
        if cell in jumps and moves.get(jumps[cell], 999) > turn:
            moves[jumps[cell]] = turn
            now.append(jumps[cell])
        for to in range(cell + 1, min(cell + 7, 101)):
            if to not in moves:
                moves[to] = turn + 1
                later.append(to)
    now, turn = later, turn + 1
print(moves[100])
`;
    const { verdict, places } = await checkSource({ path: '16928.py', text });
    assert.equal(verdict, 'wrong-answer');
    assert.doesNotMatch(inWords(places[0].text), /no route/);
  });

  it('sees one pass over a table whose entries a helper fills', async () => {
    const text = `def fill(cell):
    fewest = min(best[max(1, cell - roll)] for roll in range(1, 7)) + 1
    end = jumps.get(cell, cell)
    if end >= cell:
        best[end] = min(best[end], fewest)

jumps = dict(map(int, input().split()) for _ in range(sum(map(int, input().split()))))
best = [999] * 101
best[1] = 0
for cell in range(2, 101):
    fill(cell)
print(best[100])
`;
    const { result, words, places } = await fixOf({ path: '16928.py', text });
    assert.deepEqual([result.kind, places.map(({ line }) => line)], ['none', [5, 10]]);
    assert.match(words, /^No small change will do/);
  });

  it('repeats the one pass over a table in C, as often as there are cells', async () => {
    const { result, words } = await fixOf(edited('boj/table.c'));
    assert.match(words, /^One pass of the loop on line 10 leaves some counts too high/);
    assert.match(result.source, /pass < 100; pass\+\+\) {\n {8}for \(int i = 2; i <= 100; i\+\+\) {/);
  });

  it('repeats a pass by rows and columns in Python, until the table stays the same', async () => {
    const text = `class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        flat = [end for up, row in enumerate(board[::-1]) for end in (row[::-1] if up % 2 else row)]
        moves = [0] + [999] * (n * n - 1)
        for up in range(n):
            for along in range(n):
                cell = up * n + along
                for to in range(cell + 1, min(cell + 7, n * n)):
                    end = to if flat[to] == -1 else flat[to] - 1
                    moves[end] = min(moves[end], moves[cell] + 1)
        return moves[-1] if moves[-1] < 999 else -1
`;
    const { result, places } = await fixOf({ path: 'solution.py', text });
    assert.match(result.source, /while before != str\(moves\):\n +before = str\(moves\)\n {12}for up in/);
    assert.equal(places[0].line, 6);
    assert.match(inWords(places[0].text), /after the last pass has left it/);
  });

  // Each can also be made to pass by a change that leaves it there with nothing to do.
  const NEEDLESS = [
    ['an early answer', '        waiting = deque', '        if board[0][0] != -1:\n            return -1\n'],
    [
      'a jump to the goal that is answered early',
      '                for face',
      '                elif entry(here) == side**2:\n                    return turns + 1\n',
    ],
    [
      'a second jump',
      '                    if there in',
      '                    if entry(there) != -1:\n                        there = entry(there)\n',
    ],
  ];
  for (const [title, next, lines] of NEEDLESS) {
    it(`deletes ${title}`, async () => {
      const { result, words } = await fixOf(fixable('levels.py', [next, lines + next]));
      assert.equal(result.source, fixable('levels.py').text, words);
    });
  }

  it('deletes a harmful test, and does not change it to one that is always true', async () => {
    const queueing = 'known.add(there)\n                    waiting.append(there)';
    const guarded = `if target != 2:\n                        ${queueing.replace('\n', '\n    ')}`;
    const { result, words } = await fixOf(fixable('levels.py', [queueing, guarded]));
    assert.equal(result.source, fixable('levels.py').text, words);
  });

  it('removes a debug print from a program that writes its output as it exits', async () => {
    const atExit = [
      'from collections',
      'import atexit, io, os, sys\nout = io.BytesIO()\nsys.stdout.write = lambda text: out.write(text.encode())\natexit.register(lambda: os.write(1, out.getvalue()))\nfrom collections',
    ];
    const { result, words } = await fixOf(
      fixable('tables.py', atExit, ['    for pips', '    print(spot)\n    for pips']),
    );
    assert.equal(result.source, fixable('tables.py', atExit).text, words);
  });

  it('goes on from a debug print to a second fault, before it tries unlikely changes', async () => {
    const source = fixable('tables.py', ['    for pips', '    print(spot)\n    for pips'], ['(1, 7)', '(1, 6)']);
    const { result, words, bundles } = await fixOf(source);
    assert.equal(result.source, fixable('tables.py').text, words);
    assert.ok(bundles.every(({ copies }) => copies.length <= 121));
  });

  it('removes a debug print that crashes a function', async () => {
    const print = '            System.out.println(flat[now[0] + 6]);\n';
    const { result, words } = await fixOf(
      fixable('Flat.java', ['            for (int pips', `${print}            for (int pips`]),
    );
    assert.deepEqual(
      [result.source, words],
      [fixable('Flat.java').text, 'The print on line 17 crashes, and is not needed.'],
    );
  });

  it('marks a cell with the count that the program compares it with', async () => {
    const marking = (whenTaken, whenQueued) =>
      fixable(
        'tables.py',
        ['[-1] * 101\nthrows[1] = 0\nline = deque([1])', '[999] * 101\nline = deque([(1, 0)])'],
        ['spot = line.popleft()\n', `spot, used = line.popleft()\n${whenTaken}`],
        ['== -1:\n            throws[goes] = throws[spot] + 1\n', `> used + 1:\n${whenQueued}`],
        ['append(goes)', 'append((goes, used + 1))'],
      );
    const source = marking('    throws[spot] = min(throws[spot], used)\n', '');
    const { experiments } = await checkSource(source, createHost({ timeLimitSeconds: 0.5 }));
    assert.equal(textWith(source, experiments.mend), marking('', '            throws[goes] = used + 1\n').text);
  });

  describe('in a program with unset local arrays', () => {
    // Stack memory is often 0 by luck, so the program dirties it first.
    const withLocals = (start) =>
      fixable(
        'pairs.cpp',
        [
          'int warp[101];\nbool been[101];\n',
          'void dirty() { volatile int junk[999]; for (auto &each : junk) each = 1; }\n',
        ],
        ['int main() {\n', `void solve() {\n\tint warp[101]${start};\n\tint been[101]${start};\n`],
        [
          '\t\t}\n\t}\n}',
          '\t\t}\n\t}\n}\nvoid (*volatile steps[])() = {dirty, solve};\nint main() { for (auto step : steps) step(); }',
        ],
      );

    it('sets them all', async () => {
      const { result, words, places } = await fixOf(withLocals(''));
      assert.equal(result.source, withLocals(' = {0}').text, words);
      assert.deepEqual(confirmedLines(places), [8, 9]);
    });

    it('keeps what the run-time checks found, if no fix is found', async () => {
      const host = { ...createHost({}), copies: async () => undefined };
      const report = await checkSource(withLocals(''), host);
      const { revised } = await suggestFix({ ...requestOf(withLocals(''), report.problem, host), report, seconds: 0 });
      assert.match(inWords(revised.places[0].text), /is read before it is given a value/);
    });
  });

  it('lets a build with run-time checks choose the changes to build one by one', async () => {
    // Whether a read past an array's end does harm is up to the compiler, so here the shared copy is spared by hand.
    const real = createHost({});
    const spared = ({ dispose }) => ({ dispose, run: async (tasks) => tasks.map(() => ({ answer: 'spared' })) });
    const copies = async (request) =>
      request.isSeparate || request.hasChecks ? real.copies(request) : spared(await real.copies(request));
    const source = fixable('pairs.cpp', ['warp[from] = to', 'warp[from + 100] = to']);
    const { experiments } = await checkSource(source, { ...real, copies });
    assert.deepEqual([textWith(source, experiments.mend), experiments.tried], [fixable('pairs.cpp').text, 4]);
  });

  it('does not blame the count of cases, in a program that goes wrong only after the first case', async () => {
    const text = `cases = int(input())
for _ in range(cases):
    jumps = dict(map(int, input().split()) for _ in range(int(input())))
    moves, line = {1: 0}, [1]
    for cell in line:
        for landing in range(cell + 1, min(cell + 7, 101)):
            end = jumps.get(landing, landing)
            if end not in moves:
                moves[end] = moves[cell] + 1
                line.append(end)
    print(moves.get(100, -1))
`;
    const { counterexample, places } = await checkSource({ path: 'main.py', text }, undefined, 'hackerrank');
    assert.deepEqual([counterexample.earlierBoards?.length > 0, places], [true, []]);
  });

  it('says that a program goes on after its answer, if a second attempt crashes', async () => {
    const { path: file, text } = fixable('tables.py');
    const { places } = await checkSource({ path: file, text: text + text }, hostWithBatches(1));
    assert.deepEqual(
      [places[0].line, inWords(places[0].text)],
      [31, 'It shows here: The program prints at line 28, but goes on, and stops at this line.'],
    );
  });

  it('shares one build among the copies of an inner class', async () => {
    const nested = ({ path, text }) => ({
      path,
      text: `${text.replace('class Solution', 'class Outer { class Solution')}}\n`,
    });
    const { result, bundles } = await fixOf(nested(fixable('Flat.java', ['if (flat[goes]', 'while (flat[goes]'])));
    assert.equal(result.source, nested(fixable('Flat.java')).text);
    assert.ok(bundles.every(({ isSeparate }) => !isSeparate));
  });

  it('shares one build among the copies of a C function that has a `main` of its own', async () => {
    const withMain = ({ path, text }) => ({ path, text: `${text}int main(void) { return 0; }\n` });
    const { result, bundles } = await fixOf(withMain(fixable('array-queue.c', ['spot + 6', 'spot + 5'])));
    assert.equal(result.source, withMain(fixable('array-queue.c')).text);
    assert.ok(bundles.every(({ isSeparate }) => !isSeparate));
  });

  it('tests a jump’s end where it is queued, if only that test is missing', async () => {
    const text = `jumps = dict(map(int, input().split()) for _ in range(sum(map(int, input().split()))))
seen, line = {1}, [(1, 0)]
while line[0][0] != 100:
    spot, used = line.pop(0)
    for goes in range(spot + 1, min(spot + 7, 101)):
        if goes not in seen:
            if goes not in jumps:
                line.append((goes, used + 1))
                seen.add(goes)
            else:
                line.append((jumps[goes], used + 1))
                seen.add(jumps[goes])
print(line[0][1])
`;
    const source = { path: '16928.py', text };
    const { experiments } = await checkSource(source, createHost({ timeLimitSeconds: 0.5 }));
    assert.deepEqual(
      experiments.mend.steps.map(({ why }) => inWords(why)),
      ['Line 11 queues `jumps[goes]` without asking whether that cell was visited.'],
    );
  });

  it('keeps the sound visited test of a search whose queue is too small, and makes room', async () => {
    const { result, words } = await fixOf(fixable('array-queue.c', ['line[401]', 'line[100]']));
    assert.match(words, /line 4\b/i);
    const [declaration, size] = /line\[(\d+)\];/.exec(result.source);
    assert.ok(size >= 400, declaration);
    assert.equal(result.source, fixable('array-queue.c', ['line[401];', declaration]).text);
  });

  it('does not raise a cap on the moves to just past the hardest board', async () => {
    const { result, words } = await fixOf(fixable('levels.py', ['while waiting:', 'while waiting and turns < 50:']));
    assert.equal(result.kind, 'fix', words);
    const [, cap = Infinity] = /turns <=? (\d+)/.exec(result.source) ?? [];
    assert.ok(cap >= 400, words);
  });

  const REFUSED = [
    [
      'a program that can start processes',
      /no changed copy of it is run/,
      fixable('levels.py', ['popleft', 'pop'], ['class', 'import subprocess\nclass']),
    ],
    ['a right program', /only once the check has found a board that fails/, fixable('levels.py')],
  ];
  for (const [title, reason, source] of REFUSED) {
    it(`runs no copy of ${title}, and says why`, async () => {
      const { result, bundles, words } = await fixOf(source);
      assert.match(words, reason);
      assert.deepEqual([result.kind, bundles], ['none', []]);
    });
  }
});
