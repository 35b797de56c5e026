import assert from 'node:assert/strict';
import path from 'node:path';
import { inWords } from '../../src/core/message';
import { createHost } from '../../src/service/host';
import { lineOf } from '../toolchains/support';
import { edited } from '../support/requests';
import { checkSource, hostWithBatches } from './support';

const ONE_TABLE = 'boj/one-table.c';
const DISTANCES = 'leetcode/distances.c';
const READS_PAST_A_ROW = ['return dist[goal];', 'return 1000 + (board[0][n] & 1); // oops'];
const WRITES_TO_NULL = ['warp[x] = y;', 'warp[x] = y;\n*(volatile int *) 0 = 1; // oops'];

/** What the checks report, the verdict, the file and the edits. The faulty line says "oops". */
const PROGRAMS = [
  [/null pointer/, 'runtime-error', ONE_TABLE, WRITES_TO_NULL],
  [
    /index -1 out of bounds/,
    'wrong-answer',
    ONE_TABLE,
    ['warp[x] = y;', 'if (i) warp[x] = y; else flag[i - 1] = 0; // oops'],
  ],
  [/heap-buffer-overflow(\. Changing [^.]+\.)?$/, 'runtime-error', DISTANCES, READS_PAST_A_ROW],
  [
    /without returning a value/,
    'runtime-error',
    'boj/dead-end.cpp',
    ['int main() {', 'int greet() { cerr << "hello"; } // oops\nint main() {\ngreet();'],
  ],
  [
    /taken from an empty container/,
    'wrong-answer',
    'boj/dead-end.cpp',
    ['cout << throws[100];', 'cout << 1000;\nqueue<int>().front(); // oops'],
  ],
  [
    /an index is out of range/,
    'runtime-error',
    'boj/dead-end.cpp',
    ['cout << throws[100];', 'cout << vector<int>(3).at(ladder[0] + 3); // oops'],
  ],
];

/** What the run-time checks found. Beside a wrong answer it is a warning, and may be a place too. */
function checksNotes({ places, warnings }) {
  const notes = [...places, ...warnings].map(({ line, text }) => `on line ${line}: ${inWords(text)}`);
  return [...new Set(notes)].filter((note) => /run-time checks/.test(note));
}

describe('a failure in C or C++ that has no name', function () {
  this.timeout(120_000);

  for (const [cause, verdict, file, ...edits] of PROGRAMS) {
    it(`is traced to its line: ${cause.source}`, async () => {
      const source = edited(file, ...edits);
      const line = lineOf(source.text, 'oops');
      // Little ties the shortest of them to the game, and then only a named problem gets a line.
      const report = await checkSource(source, hostWithBatches(1), path.dirname(file));
      const [note] = checksNotes(report);
      assert.equal(report.verdict, verdict);
      assert.match(note, new RegExp(`on line ${line}: `));
      assert.match(note, cause);
      assert.equal(report.places[0].line, line);
      assert.equal(report.counterexample.place?.line, verdict === 'runtime-error' ? line : undefined);
    });
  }

  it('gets the same line from a cached build', async () => {
    const source = edited(DISTANCES, READS_PAST_A_ROW);
    const notesOn = async (each) => checksNotes(await checkSource(each, hostWithBatches(0)));
    const [first, second] = [await notesOn(source), await notesOn(source)];
    assert.deepEqual([second.length, second], [1, first]);
  });

  it('gets no line when the checks find nothing', async () => {
    const report = await checkSource(edited(ONE_TABLE, ['now == 100', 'now >= 99']), hostWithBatches(0));
    assert.deepEqual([report.verdict, checksNotes(report)], ['wrong-answer', []]);
  });

  it('keeps its verdict when it cannot be built with the checks', async () => {
    const refusal = ['#include <stdio.h>', '#ifdef _GLIBCXX_ASSERTIONS\n#error no checks\n#endif\n#include <stdio.h>'];
    const report = await checkSource(edited(ONE_TABLE, WRITES_TO_NULL, refusal), hostWithBatches(0));
    assert.deepEqual([report.verdict, checksNotes(report)], ['runtime-error', []]);
  });
});

describe('the recording copy of a right solution in C', function () {
  this.timeout(120_000);

  async function usesIn(file) {
    const real = createHost({});
    const uses = [];
    async function record(...request) {
      uses.push('built');
      const build = await real.record(...request);
      const spied =
        (name) =>
        (...args) => (uses.push(name), build.recorder[name](...args));
      return { ...build, recorder: { ...build.recorder, run: spied('run'), dispose: spied('dispose') } };
    }
    let recording;
    // The check waits for the copy, since it would cancel a build that outlasts it.
    const build = (...request) => real.build(...request).finally(() => recording);
    const host = { ...real, build, record: (...request) => (recording = record(...request)) };
    assert.equal((await checkSource(edited(file), host)).verdict, 'passed');
    return uses;
  }

  it('is built beside a whole program, but never run, and is removed', async () => {
    assert.deepEqual(await usesIn(ONE_TABLE), ['built', 'dispose']);
  });

  it('is not built for a function', async () => {
    assert.deepEqual(await usesIn(DISTANCES), []);
  });
});
