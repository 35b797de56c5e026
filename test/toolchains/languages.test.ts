import assert from 'node:assert/strict';
import { LANGUAGES } from '../../src/languages';
import { answersOf, assertRight, edited, right, slowIfKotlin, tryOut } from './support';

const EXTENSIONS = LANGUAGES.map(({ extensions }) => extensions[0]);

describe('each language', function () {
  this.timeout(240_000);

  for (const extension of EXTENSIONS) {
    for (const problem of ['leetcode', 'boj']) {
      it(`runs a right .${extension} solution for ${problem}${slowIfKotlin(extension)}`, async () => {
        const runs = await assertRight(problem, extension, right(problem, extension));
        assert.deepEqual(
          runs.map(({ output, earlierCalls }) => [output, earlierCalls]),
          runs.map((_, index) => ['', problem === 'leetcode' ? index : 0]),
        );
        for (const { milliseconds } of runs) assert.ok(milliseconds >= 0);
      });

      // `npm test` tries one language for each way of being run.
      const isQuick = extension === (problem === 'leetcode' ? 'c' : 'py');
      it(`runs a wrong .${extension} solution for ${problem}${isQuick ? '' : ' @slow'}`, async () => {
        const { runs } = await tryOut(problem, extension, edited(right(problem, extension), 'cell + 6', 'cell + 5'));
        // The third board has no useful jump: 399 or 99 cells to go, five at a time.
        const [rightAnswer, wrongAnswer] = problem === 'leetcode' ? ['67', '80'] : ['17', '20'];
        assert.deepEqual([answersOf(problem)[2], runs[2].answer], [rightAnswer, wrongAnswer]);
      });
    }
  }
});
