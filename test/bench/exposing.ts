// How soon the designed boards expose each mistake, and how long a person waits for its name.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { square } from '../../src/core/board';
import { isLegal } from '../../src/core/problems';
import { Random } from '../../src/judge/boards/random';
import { check } from '../../src/judge/check';
import { createHost } from '../../src/service/host';
import { edited, requestOf } from '../support/requests';
import { ladderlens } from '../support/cli';
import { inTemporaryFolder } from '../toolchains/support';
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
    return { ...square(side), jumps: starts.map((from) => ({ from, to: random.between(1, side * side) })) };
  },
  boj(random) {
    const cells = random.shuffled(Array.from({ length: 98 }, (_, index) => index + 2));
    const pairs = (direction) =>
      Array.from({ length: random.between(1, 15) }, () => {
        const [from, to] = cells.splice(0, 2).sort((a, b) => direction * (a - b));
        return { from, to };
      });
    return { ...square(10), jumps: [...pairs(1), ...pairs(-1)] };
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

/** Plain boards get their best seed, and ours their worst. */
export function measureExposing() {
  const rows = [];
  for (const problem of Object.keys(PLAIN)) {
    const plans = SEEDS.map((seed) => plannedBoards(problem, seed));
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

async function leastMilliseconds(work) {
  let least = Infinity;
  for (let run = 0; run < RUNS; run++) {
    const start = performance.now();
    await work();
    least = Math.min(least, performance.now() - start);
  }
  return least;
}

/** A check up to its shrunk, named counterexample, beside building the program alone. `locating.ts` times the line. */
export async function measureNaming() {
  const rows = [];
  for (const [title, [comment, name, ...edits]] of Object.entries(DEAD_END)) {
    const source = edited(name, ...edits);
    // New text is never in the cache of builds.
    const newRequest = () => requestOf({ ...source, text: `${source.text}${comment} ${randomUUID()}\n` });
    const baseline = await leastMilliseconds(async () => {
      const { host, source: fresh, problem, signal } = newRequest();
      await (await host.build(fresh, problem, signal)).runner.dispose();
    });
    const measured = await leastMilliseconds(async () => {
      const ids = (await check(newRequest())).mistakes.map(({ id }) => id);
      assert.deepEqual(ids, ['snake-dead-end']);
    });
    rows.push({ name: `A named counterexample, beside the build alone: ${title}`, baseline, measured, unit: 'ms' });
  }
  return rows;
}

const BLOW_UPS = {
  'Python, LeetCode': [
    'leetcode/levels.py',
    ['seen.add(dest)', 'pass'],
    ['if square == n * n:', 'seen.add(square)\n                if square == n * n:'],
  ],
  'C++, LeetCode, endless': [
    'leetcode/dead-end.cpp',
    ['if (line[next] != -1 && line[next] < next) continue;', ''],
    ['max(next, line[next])', 'line[next] < 0 ? next : line[next]'],
    ['return moves.count(goal)', 'for (volatile bool waits = !moves.count(goal); waits;) {}\nreturn moves.count(goal)'],
  ],
  'Python, BOJ': [
    'boj/two-tables.py',
    ['if not visited[nx]:', 'if nx != x + d or not visited[nx]:'],
    ['q = deque([1])', 'q = deque([(1, 0)])'],
    ['x = q.popleft()', 'x, moves = q.popleft()\n    if x == 100: break'],
    ['q.append(nx)', 'q.append((nx, moves + 1))'],
    ['print(count[100])', 'print(moves)'],
  ],
};

/** The whole of `ladderlens check` with its builds in the cache, beside the time limit of one board. */
export function measureBlowUp() {
  return inTemporaryFolder(async (folder) => {
    const rows = [];
    for (const [title, [name, ...edits]] of Object.entries(BLOW_UPS)) {
      const source = { path: path.join(folder, path.basename(name)), text: edited(name, ...edits).text };
      fs.writeFileSync(source.path, source.text);
      const { runner } = await createHost({}).build(source, path.dirname(name), new AbortController().signal);
      await runner.dispose();
      const measured = await leastMilliseconds(() => {
        assert.match(JSON.parse(ladderlens(['check', '--json', source.path]).stdout).verdict, /^(time|memory)-limit$/);
      });
      const baseline = runner.timeLimitSeconds * 1000;
      rows.push({ name: `A blow-up's verdict, beside one time limit: ${title}`, baseline, measured, unit: 'ms' });
    }
    return rows;
  });
}
