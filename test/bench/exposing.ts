// How soon the designed boards expose each mistake, and how long a person waits for its name.
import { randomUUID } from 'node:crypto';
import { isLegal } from '../../src/core/problems';
import { Random } from '../../src/judge/boards/random';
import { createHost } from '../../src/host';
import { checkSource, edited } from '../diagnosis/support';
import { HARMFUL } from '../unit/judge/support/entries';
import { failsOn, plannedBoards } from '../unit/judge/support/planned';

const MOST_BOARDS = 10_000;
const SEEDS = [1, 2, 3];
const RUNS = 3;

/** Boards as a quick script would draw them: any legal size, and jumps anywhere. */
const PLAIN = {
  leetcode(random) {
    const side = random.between(2, 20);
    const share = 0.3 * random.fraction();
    const starts = Array.from({ length: side * side - 2 }, (_, index) => index + 2).filter(() => random.chance(share));
    return { side, jumps: starts.map((from) => ({ from, to: random.between(1, side * side) })) };
  },
  boj(random) {
    const cells = random.shuffled(Array.from({ length: 98 }, (_, index) => index + 2));
    const pairs = (direction) =>
      Array.from({ length: random.between(1, 15) }, () => {
        const [from, to] = cells.splice(0, 2).sort((a, b) => direction * (a - b));
        return { from, to };
      });
    return { side: 10, jumps: [...pairs(1), ...pairs(-1)] };
  },
};

function plainBoards(problem, seed) {
  const random = new Random(seed, 'plain');
  const boards = [];
  while (boards.length < MOST_BOARDS) {
    const board = PLAIN[problem](random);
    if (isLegal(problem, board)) boards.push(board);
  }
  return boards;
}

/** The most boards that any harmful entry of mistakes.json takes to show. */
function worstCase(problem, boards) {
  const counts = HARMFUL.filter((entry) => entry.problem === problem).map(
    ({ programs }) => boards.findIndex((board) => failsOn(programs[0], problem, board)) + 1 || MOST_BOARDS,
  );
  return Math.max(...counts);
}

/** `target` is the most that measured ÷ baseline may be. Plain boards get their best seed, and ours their worst. */
export async function measureExposing() {
  const rows = [];
  for (const problem of Object.keys(PLAIN)) {
    const plans = await Promise.all(SEEDS.map((seed) => plannedBoards(problem, seed)));
    rows.push({
      name: `Boards until every mistake has shown: ${problem}`,
      baseline: Math.min(...SEEDS.map((seed) => worstCase(problem, plainBoards(problem, seed)))),
      measured: Math.max(
        ...plans.map((plan) =>
          worstCase(
            problem,
            plan.map(({ board }) => board),
          ),
        ),
      ),
      unit: 'boards',
      target: 1 / 50,
    });
  }
  return rows;
}

const DEAD_END = {
  'Python, LeetCode': ['#', 'leetcode/levels.py', ['if dest not in seen', 'if dest >= nxt and dest not in seen']],
  'C++, LeetCode': ['//', 'leetcode/dead-end.cpp'],
  'Java, LeetCode': ['//', 'leetcode/returns-at-push.java', ['if (visited[to])', 'if (to < next || visited[to])']],
  'Python, BOJ': ['#', 'boj/two-tables.py', ['nx = snakes[nx]', 'continue']],
  'C++, BOJ': ['//', 'boj/dead-end.cpp'],
  'Java, BOJ': ['//', 'boj/dead-end.java'],
};

/** A host that notes how long its build took. */
function timedHost() {
  const host = createHost({});
  const timed = {
    async build(...order) {
      const start = performance.now();
      const build = await host.build(...order);
      timed.buildMs = performance.now() - start;
      return build;
    },
  };
  return timed;
}

/** From asking to a shrunk, named counterexample, beside the part of that time that went on building. */
export async function measureNaming() {
  const rows = [];
  for (const [title, [comment, ...program]] of Object.entries(DEAD_END)) {
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
      const { path, text } = edited(...program);
      const host = timedHost();
      const start = performance.now();
      // New text is never in the cache of builds.
      const { names } = await checkSource({ path, text: `${text}${comment} ${randomUUID()}\n` }, host);
      if (names.join() !== 'snake-dead-end') throw new Error(`${title} was told: ${names}`);
      runs.push({ baseline: host.buildMs, measured: performance.now() - start });
    }
    const [quickest] = runs.sort((a, b) => a.measured - b.measured);
    rows.push({ name: `A named counterexample, beside its build: ${title}`, ...quickest, unit: 'ms' });
  }
  return rows;
}
