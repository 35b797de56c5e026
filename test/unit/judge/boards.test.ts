import assert from 'node:assert/strict';
import { isLegal } from '../../../src/core/problems';
import { judgeInput } from '../../../src/formats/write/judgeInput';
import { randomBoard } from '../../../src/judge/boards/randomBoard';
import { ENTRIES, HARMFUL } from './support/entries';
import { failsOn, plannedBoards } from './support/planned';

const SEEDS = [1, -7, 20240229];

describe('the programs that stand for mistakes.json', () => {
  it('fail on their listed boards', () => {
    const passing = HARMFUL.filter(({ problem, listed, programs }) => !failsOn(programs[0], problem, listed));
    assert.deepEqual(
      passing.map(({ id, problem }) => `${id} ${problem}`),
      [],
    );
  });
});

for (const [problem, fewest] of Object.entries({ leetcode: 1000, boj: 100 })) {
  describe(`the boards for ${problem}`, () => {
    let plans;
    before(async function () {
      this.timeout(60_000);
      plans = await Promise.all(SEEDS.map((seed) => plannedBoards(problem, seed)));
    });
    const inputs = (plan) => plan.map(({ board }) => judgeInput(problem, board));

    it(`are at least ${fewest}, from the samples to the random ones, and all legal`, () => {
      for (const plan of plans) {
        assert.ok(plan.length >= fewest);
        assert.deepEqual([plan[0].group.id, plan.at(-1).group.id], ['samples', 'random']);
        assert.deepEqual(
          plan.filter(({ board }) => !isLegal(problem, board)),
          [],
        );
      }
    });

    it('depend on the seed alone', async () => {
      assert.deepEqual(inputs(await plannedBoards(problem, SEEDS[0])), inputs(plans[0]));
      const others = new Set(inputs(plans[1]));
      assert.ok(inputs(plans[0].slice(0, 60)).filter((input) => others.has(input)).length < 20);
    });

    for (const { id, listed, programs } of ENTRIES.filter((entry) => entry.problem === problem)) {
      if (listed) {
        it(`expose ${id} within the first 60, without its listed board or luck`, () => {
          plans.forEach((plan, index) => {
            const designed = plan
              .slice(0, 60)
              .filter(
                ({ board, group }) =>
                  group.id !== 'random' && judgeInput(problem, board) !== judgeInput(problem, listed),
              );
            for (const program of programs) {
              assert.ok(
                designed.some(({ board }) => failsOn(program, problem, board)),
                `seed ${SEEDS[index]}`,
              );
            }
          });
        });
      } else {
        it(`never expose ${id}, which is harmless`, () => {
          for (const program of programs) assert.ok(plans[0].every(({ board }) => !failsOn(program, problem, board)));
        });
      }
    }
  });
}

describe('a random board for the grid', () => {
  it('is legal and has jumps', () => {
    for (const problem of ['leetcode', 'boj']) {
      for (const board of SEEDS.map((seed) => randomBoard(problem, seed))) {
        assert.ok(isLegal(problem, board) && board.jumps.length >= 6);
      }
    }
  });
});
