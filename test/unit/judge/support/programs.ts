// Solutions as people write them, sharing nothing with the product's models. Each is a reader of the
// input and a search over `jump`, which holds a destination or 0 for each cell up to `goal`.
import { TooSlow } from './fakeHost';

/** Stands for a time limit: a program calls the result once for each turn of its main loop. */
function clock(turns = 300_000) {
  return () => {
    if (turns-- === 0) throw new TooSlow();
  };
}

const zigzag = (n, r, c) => [n - 1 - r, r % 2 ? n - 1 - c : c];

/** `locate` turns a cell's quotient and remainder by n into matrix indices. */
export function read(input, locate = zigzag) {
  if (!input.startsWith('[')) {
    const jump = new Array(101).fill(0);
    const pairs = input.trim().split('\n').slice(1);
    for (const [from, to] of pairs.map((line) => line.split(' ').map(Number))) jump[from] = to;
    return { jump, goal: 100, n: 10 };
  }
  const matrix = JSON.parse(input);
  const n = matrix.length;
  const jump = [0];
  for (let index = 0; index < n * n; index++) {
    const [row, column] = locate(n, Math.floor(index / n), index % n);
    jump.push(Math.max(0, matrix[row][column]));
  }
  return { jump, goal: n * n, n, matrix };
}

export const program = (search, locate?) => (input) => search(read(input, locate));

function rolls(cell, goal, low = 1, high = 6) {
  const cells = [];
  for (let next = cell + low; next <= Math.min(cell + high, goal); next++) cells.push(next);
  return cells;
}

/** A right BFS over whatever `next` says follows a cell. */
function bfs(goal, next, unreachable = () => -1) {
  const seen = new Set([1]);
  let moves = 0;
  for (let level = [1]; level.length > 0; moves++) {
    if (level.includes(goal)) return moves;
    level = level.flatMap(next).filter((cell) => !seen.has(cell) && seen.add(cell));
  }
  return unreachable(moves);
}

/** A BFS in which `land` gives the cell or cells where a landing ends. */
export const landing = (land) => (game) =>
  bfs(game.goal, (cell) => rolls(cell, game.goal).flatMap((next) => land(next, game, cell)));

const taken = (next, { jump }) => jump[next] || next;
export const right = landing(taken);

const die = (low, high) => (game) =>
  bfs(game.goal, (cell) => rolls(cell, game.goal, low, high).map((next) => taken(next, game)));

/** A queue of `[cell, moves, ...]`. `expand` pushes what follows, or returns the answer. */
function withQueue(goal, expand, { start = 0, stack = false } = {}) {
  const queue = [[1, start]];
  const seen = new Set([1]);
  const tick = clock();
  for (let head = 0; head < queue.length;) {
    tick();
    const item = stack ? queue.pop() : queue[head++];
    if (item[0] === goal) return item[1];
    const answer = expand(item, (...next) => queue.push(next), seen);
    if (answer !== undefined) return answer;
  }
  return -1;
}

/** `follows(seen, landed, end)` tests and marks, and says whether to queue the end. */
const marking =
  (follows, options?) =>
  ({ jump, goal }) =>
    withQueue(
      goal,
      ([cell, moves], push, seen) => {
        for (const next of rolls(cell, goal)) {
          const end = jump[next] || next;
          if (follows(seen, next, end)) push(end, moves + 1);
        }
      },
      options,
    );
const isNewEnd = (seen, _next, end) => !seen.has(end) && seen.add(end);

const withFlag =
  (onJumpCell, { keyOf = (cell) => cell, testsLandingFirst = false, order = (cells) => cells } = {}) =>
  ({ jump, goal }) =>
    withQueue(goal, ([cell, moves, prev], push, seen) => {
      for (const next of order(rolls(cell, goal))) {
        if (testsLandingFirst && seen.has(next)) continue;
        if (prev && jump[next] && onJumpCell === 'skip') continue;
        const jumped = !prev && jump[next] > 0;
        const end = jumped ? jump[next] : next;
        if (isNewEnd(seen, next, keyOf(end, jumped))) push(end, moves + 1, jumped);
      }
    });
const byState = { keyOf: (cell, jumped) => (jumped ? -cell : cell) };
const downwards = { order: (cells) => cells.reverse() };

const earlyExit =
  (winsAtOnce) =>
  ({ jump, goal }) =>
    withQueue(goal, ([cell, moves], push, seen) => {
      if (jump[cell] === goal) return moves + 1;
      for (const next of rolls(cell, goal)) {
        const end = jump[next] || next;
        if (winsAtOnce && end === goal) return moves + 1;
        if (isNewEnd(seen, next, end)) push(end, moves + 1);
      }
    });

const jumpsLate =
  (cost, { snakes = true, rollsOn = false } = {}) =>
  ({ jump, goal }) =>
    withQueue(goal, ([cell, moves], push, seen) => {
      if (jump[cell]) {
        if ((snakes || jump[cell] > cell) && isNewEnd(seen, cell, jump[cell])) push(jump[cell], moves + cost);
        if (!rollsOn) return;
      }
      for (const next of rolls(cell, goal)) if (isNewEnd(seen, next, next)) push(next, moves + 1);
    });

/** The counts are in an array, which a jump writes to when `rewrites` says so. */
const jumpsLateWithArray =
  (rewrites) =>
  ({ jump, goal }) => {
    const dist = { 1: 0 };
    const queue = [1];
    const tick = clock();
    for (const cell of queue) {
      tick();
      if (cell === goal) return dist[cell];
      if (jump[cell]) {
        if (jump[cell] in dist && !rewrites(dist[cell], dist[jump[cell]])) continue;
        dist[jump[cell]] = dist[cell];
        queue.push(jump[cell]);
      } else {
        for (const next of rolls(cell, goal).filter((other) => !(other in dist))) {
          dist[next] = dist[cell] + 1;
          queue.push(next);
        }
      }
    }
    return -1;
  };

const passes =
  (count, { optional = false, jumpCost = 0 } = {}) =>
  ({ jump, goal }) => {
    const dp = new Array(goal + 1).fill(Infinity).with(1, 0);
    for (let pass = 0; pass < count; pass++) {
      for (let cell = 1; cell < goal; cell++) {
        for (const next of rolls(cell, goal)) {
          const end = jump[next] || next;
          dp[end] = Math.min(dp[end], dp[cell] + 1 + (jump[next] ? jumpCost : 0));
          if (optional) dp[next] = Math.min(dp[next], dp[cell] + 1);
        }
      }
    }
    return dp[goal] === Infinity ? -1 : dp[goal];
  };

function fromTheGoal({ jump, goal }) {
  const left = new Array(goal + 1).fill(Infinity).with(goal, 0);
  for (let cell = goal - 1; cell >= 1; cell--) {
    left[cell] = 1 + Math.min(...rolls(cell, goal).map((next) => left[jump[next] || next]));
  }
  return left[1] === Infinity ? -1 : left[1];
}

const greedy =
  (avoidsVisited) =>
  ({ jump, goal }) => {
    const seen = new Set([1]);
    let moves = 0;
    for (let cell = 1; cell !== goal; moves++) {
      const ends = rolls(cell, goal).map((next) => jump[next] || next);
      cell = Math.max(0, ...ends.filter((end) => !avoidsVisited || !seen.has(end)));
      if (cell === 0 || seen.has(cell)) return -1;
      seen.add(cell);
    }
    return moves;
  };

function firstLadder({ jump, goal }) {
  let moves = 0;
  for (let cell = 1; cell !== goal; moves++) {
    const cells = rolls(cell, goal);
    cell = jump[cells.find((next) => jump[next] > next)] ?? cells.findLast((next) => !jump[next]);
    if (!cell) return -1;
  }
  return moves;
}

/** Takes the first jump in reach, and so circles for ever where that is a snake. */
export function firstJump({ jump, goal }) {
  let moves = 0;
  for (let cell = 1, tick = clock(1000); cell !== goal; moves++, tick()) {
    const cells = rolls(cell, goal);
    cell = cells.includes(goal) ? goal : (jump[cells.find((next) => jump[next])] ?? cells.at(-1));
  }
  return moves;
}

/** Has no visited set, and gives up only when one level is the same as the one before. */
export function untilLevelRepeats(game) {
  for (let moves = 0, level = [1], tick = clock(1000); ; moves++, tick()) {
    if (level.includes(game.goal)) return moves;
    const next = new Set(level.flatMap((cell) => rolls(cell, game.goal).map((landed) => taken(landed, game))));
    if (next.size === level.length && level.every((cell) => next.has(cell))) return -1;
    level = [...next];
  }
}

/** Tells landing on a cell from arriving there by a jump, but keeps one count for both. */
export function oneCostTable({ jump, goal }) {
  const cost = { 1: 0 };
  const seen = new Set();
  const queue = [];
  const offer = (cell, moves, arrived) => {
    if (seen.has(arrived ? -cell : cell) && cost[cell] <= moves) return;
    seen.add(arrived ? -cell : cell);
    cost[cell] = moves;
    queue.push([cell, moves, arrived]);
  };
  let best = Infinity;
  offer(1, 0, false);
  for (const [cell, moves, arrived] of queue) {
    if (cell === goal) best = Math.min(best, moves);
    else if (jump[cell] && !arrived) offer(jump[cell], moves, true);
    else for (const next of rolls(cell, goal)) offer(next, moves + 1, false);
  }
  return best === Infinity ? -1 : best;
}

/** Takes a jump only while its end is unvisited. */
export const staysWhenEndIsVisited = ({ jump, goal }) =>
  withQueue(goal, ([cell, moves], push, seen) => {
    for (const next of rolls(cell, goal)) {
      const end = jump[next] && !seen.has(jump[next]) ? jump[next] : next;
      if (isNewEnd(seen, next, end)) push(end, moves + 1);
    }
  });

/** One pass that goes back after a snake, but only to the last snake's tail of each roll. */
export function rewindsAfterSnake({ jump, goal }) {
  const dp = new Array(goal + 1).fill(Infinity).with(1, 0);
  for (let cell = 1; cell < goal;) {
    let next = cell + 1;
    for (const end of rolls(cell, goal).map((landed) => jump[landed] || landed)) {
      if (end < cell && dp[cell] + 1 < dp[end]) next = end;
      dp[end] = Math.min(dp[end], dp[cell] + 1);
    }
    cell = next;
  }
  return dp[goal];
}

const memoised =
  (guarded) =>
  ({ jump, goal }) => {
    const memo = new Map([[goal, 0]]);
    const from = (cell, depth) => {
      if (depth > 1000) throw new RangeError('too deep');
      if (memo.has(cell)) return memo.get(cell);
      if (guarded) memo.set(cell, Infinity);
      memo.set(cell, 1 + Math.min(...rolls(cell, goal).map((next) => from(jump[next] || next, depth + 1))));
      return memo.get(cell);
    };
    return from(1, 0) === Infinity ? -1 : memo.get(1);
  };

function overwritesDistance({ jump, goal }) {
  const dist = { 1: 0 };
  const queue = [1];
  const seen = new Set([1]);
  for (const cell of queue) {
    if (cell === goal) return dist[cell];
    for (const next of rolls(cell, goal)) {
      const end = jump[next] || next;
      if (jump[next] || !seen.has(end)) dist[end] = dist[cell] + 1;
      if (isNewEnd(seen, next, end)) queue.push(end);
    }
  }
  return -1;
}

function keepsTies({ jump, goal }) {
  const dist = new Array(goal + 1).fill(Infinity);
  return withQueue(goal, ([cell, moves], push) => {
    if (dist[cell] < moves) return;
    for (const end of rolls(cell, goal).map((next) => jump[next] || next)) {
      if (dist[end] < moves + 1) continue;
      dist[end] = moves + 1;
      push(end, moves + 1);
    }
  });
}

function followChain(next, { jump }) {
  const passed = new Set();
  while (jump[next] && !passed.has(next)) next = passed.add(next) && jump[next];
  return next;
}

function checked(cell, goal) {
  if (cell > goal) throw new RangeError('index out of range');
  return cell;
}

const plus = (offset, search) => (game) => (search(game) < 0 ? -1 : search(game) + offset);
const numbered = (locate) => program(right, locate);
const winsBeforeJump = landing((next, game) => (next === game.goal ? next : taken(next, game)));
const fromTop = (n, r, c) => [r, r % 2 ? n - 1 - c : c];
const unmirrored = (n, r, c) => [n - 1 - r, c];
const withoutSnakes = (game) => ({ ...game, jump: game.jump.map((to, from) => (to > from ? to : 0)) });
const laddersOnly = (next, { jump }) => Math.max(next, jump[next]);

const searches = {
  'chained-jumps': [
    landing(followChain),
    landing((next, game) => taken(taken(next, game), game)),
    landing((next, game) => (game.jump[followChain(next, game)] ? [] : followChain(next, game))),
  ],
  'chained-jumps-unguarded': [
    landing((next, { jump }) => {
      for (const tick = clock(1000); jump[next]; next = jump[next]) tick();
      return next;
    }),
  ],
  'chain-ladder-then-snake': [
    landing((next, { jump }) => {
      if (jump[next] > next) next = jump[next];
      return jump[next] && jump[next] < next ? jump[next] : next;
    }),
  ],
  'optional-jump': [
    landing((next, game) => [next, taken(next, game)]),
    passes(20, { optional: true }),
    ({ jump, goal }) =>
      withQueue(goal, ([cell, moves], push, seen) => {
        for (const next of rolls(cell, goal)) {
          if (!isNewEnd(seen, next, next)) continue;
          push(next, moves + 1);
          if (jump[next] && isNewEnd(seen, next, jump[next])) push(jump[next], moves + 1);
        }
      }),
    ({ jump, goal }) =>
      withQueue(goal, ([cell, moves], push, seen) => {
        for (const next of rolls(cell, goal)) {
          if (jump[next] && isNewEnd(seen, next, jump[next])) push(jump[next], moves + 1);
          else if (isNewEnd(seen, next, next)) push(next, moves + 1);
        }
      }),
  ],
  'snake-dead-end': [
    landing((next, game) => (taken(next, game) < next ? [] : taken(next, game))),
    landing((next, { jump }) => (!jump[next] ? next : jump[next] > next ? jump[next] : [])),
  ],
  'jumps-ignored': [landing((next) => next)],
  'ladder-ignored': [landing((next, game) => Math.min(next, taken(next, game)))],
  'snake-ignored': [landing(laddersOnly), (game) => passes(1)(withoutSnakes(game))],
  'visited-shared': [
    marking((seen, next, end) => !seen.has(next) && !seen.has(end) && seen.add(next).add(end)),
    marking((seen, next, end) => isNewEnd(seen, next, next) && (end === next || isNewEnd(seen, next, end))),
    marking((seen, next, end) => !seen.has(next) && seen.add(next).add(end)),
  ],
  'visited-check-pre-mark-post': [marking((seen, next, end) => !seen.has(next) && !seen.has(end) && seen.add(end))],
  'visited-check-post-mark-pre': [
    ({ jump, goal }) => {
      const marked = new Set([1]);
      return bfs(goal, (cell) =>
        rolls(cell, goal)
          .filter((next) => !marked.has(jump[next] || next) && marked.add(next))
          .map((next) => jump[next] || next),
      );
    },
    marking((seen, next, end) => !seen.has(end) && !seen.has(next) && seen.add(next)),
  ],
  'visited-pre-only': [marking((seen, next) => isNewEnd(seen, next, next))],
  'distance-overwritten': [overwritesDistance],
  'target-not-rebased': [landing((next, { jump, goal }) => (jump[next] ? checked(jump[next] + 1, goal) : next))],
  'die-1-to-5': [die(1, 5)],
  'die-0-to-6': [die(0, 6)],
  'die-0-to-5': [die(0, 5)],
  'die-1-to-7': [die(1, 7)],
  'count-plus-one': [plus(1, right), marking(isNewEnd, { start: 1 })],
  'count-minus-one': [plus(-1, right), (game) => right(game) - 1],
  'unreachable-not-reported': [
    (game) =>
      bfs(
        game.goal,
        (cell) => rolls(cell, game.goal).map((next) => taken(next, game)),
        (moves) => moves,
      ),
  ],
  'no-visited': [
    (game) => {
      const tick = clock(1000);
      for (let moves = 0, level = [1]; ; moves++, tick()) {
        if (level.includes(game.goal)) return moves;
        level = [...new Set(level.flatMap((cell) => rolls(cell, game.goal).map((next) => taken(next, game))))];
      }
    },
  ],
  'forward-dp': [passes(1), fromTheGoal],
  'forward-dp-optional': [passes(1, { optional: true })],
  'two-pass-dp': [passes(2)],
  greedy: [greedy(false), greedy(true), firstLadder],
  'ladder-forced': [
    ({ jump, goal }) =>
      bfs(goal, (cell) => {
        const ladders = rolls(cell, goal).filter((next) => jump[next] > next);
        return (ladders.length > 0 ? ladders : rolls(cell, goal)).map((next) => jump[next] || next);
      }),
  ],
  'jump-costs-roll': [
    jumpsLate(1),
    ({ jump, goal }) =>
      withQueue(goal, ([cell, moves, arrived], push, seen) => {
        const jumps = jump[cell] > 0 && !arrived;
        for (const next of jumps ? [jump[cell]] : rolls(cell, goal)) {
          if (isNewEnd(seen, next, next)) push(next, moves + 1, jumps);
        }
      }),
    passes(20, { jumpCost: 1 }),
    ({ jump, goal }) =>
      withQueue(goal, ([cell, moves], push, seen) => {
        for (const next of rolls(cell, goal)) {
          const end = jump[next] || next;
          if (isNewEnd(seen, next, end)) push(end, moves + (jump[next] ? 2 : 1));
        }
      }),
  ],
  'overshoot-wins': [
    ({ jump, goal }) => bfs(goal, (cell) => rolls(cell, Infinity).map((next) => Math.min(goal, jump[next] || next))),
  ],
  'overshoot-unchecked': [
    ({ jump, goal }) => bfs(goal, (cell) => rolls(cell, Infinity).map((next) => jump[checked(next, goal)] || next)),
  ],
  'needs-full-six': [landing((next, game, cell) => (cell + 6 > game.goal ? [] : taken(next, game)))],
  'goal-excluded': [landing((next, game) => (next < game.goal ? taken(next, game) : []))],
  'goal-before-jump-only': [landing((next, game) => (game.jump[next] === game.goal ? [] : taken(next, game)))],
  'dfs-memo-cycle': [memoised(true)],
  'dfs-memo-unguarded': [memoised(false)],
  'stack-not-queue': [marking(isNewEnd, { stack: true })],
  'no-jump-after-jump': [withFlag('plain'), withFlag('plain', byState), withFlag('plain', downwards)],
  'no-landing-on-jump-after-jump': [withFlag('skip'), withFlag('skip', byState), withFlag('skip', downwards)],
  'early-exit-on-jump-to-goal': [earlyExit(false), earlyExit(true)],
  'depth-cap-n': [(game) => (right(game) >= game.n ? -1 : right(game))],
  'six-snakes-means-unreachable': [
    (game) =>
      game.jump
        .map((to, from) => Number(to > 0 && to < from))
        .join('')
        .includes('111111')
        ? -1
        : right(game),
  ],
  'top-left-is-goal': [(game) => (game.matrix[0][0] === -1 ? right(game) : -1)],
  'furthest-plain-only': [
    ({ jump, goal }) =>
      bfs(goal, (cell) => {
        const cells = rolls(cell, goal);
        return [...cells.filter((next) => !jump[next]).slice(-1), ...cells.map((next) => jump[next]).filter(Boolean)];
      }),
  ],
  'jump-requeued-at-back': [
    jumpsLate(0),
    jumpsLateWithArray(() => true),
    jumpsLateWithArray((now, old) => now < old),
    ({ jump, goal }) =>
      withQueue(goal, ([cell, moves], push, seen) => {
        if (jump[cell]) return void (isNewEnd(seen, cell, jump[cell]) && push(jump[cell], moves));
        for (const end of rolls(cell, goal).map((next) => Math.min(next, jump[next] || next))) {
          if (isNewEnd(seen, end, end)) push(end, moves + 1);
        }
      }),
  ],
  'visited-at-dequeue': [
    ({ jump, goal }) =>
      withQueue(goal, ([cell, moves], push, seen) => {
        seen.add(cell);
        for (const end of rolls(cell, goal).map((next) => jump[next] || next)) if (!seen.has(end)) push(end, moves + 1);
      }),
  ],
  'duplicates-not-skipped': [keepsTies],
  'jump-target-never-visited': [marking((seen, next, end) => end !== next || isNewEnd(seen, next, end))],
};

/** By the ids of mistakes.json: one or more spellings of each. */
export const PROGRAMS = {
  ...Object.fromEntries(Object.entries(searches).map(([id, list]) => [id, list.map((search) => program(search))])),
  'rows-from-top': [
    numbered(fromTop),
    numbered((n, r, c) => [r, (n - 1 - r) % 2 ? n - 1 - c : c]),
    program(winsBeforeJump, fromTop),
  ],
  'parity-from-top': [
    numbered((n, r, c) => [n - 1 - r, (n - 1 - r) % 2 ? n - 1 - c : c]),
    numbered((n, r, c) => [n - 1 - r, (n - 1 - r) % 2 ? c : n - 1 - c]),
  ],
  'no-zigzag': [numbered(unmirrored), program(winsBeforeJump, unmirrored)],
  'zigzag-flipped': [numbered((n, r, c) => [n - 1 - r, r % 2 ? c : n - 1 - c])],
};

/** Programs with two mistakes, whose ids are in the catalogue's order. */
export const PAIRS = [
  ['boj', ['snake-ignored', 'greedy'], program((game) => greedy(false)(withoutSnakes(game)))],
  ['boj', ['snake-dead-end', 'jump-requeued-at-back'], program(jumpsLate(0, { snakes: false }))],
  ['boj', ['optional-jump', 'jump-costs-roll'], program(jumpsLate(1, { rollsOn: true }))],
  ['boj', ['snake-ignored', 'count-plus-one'], program(plus(1, landing(laddersOnly)))],
  ['boj', ['die-1-to-5', 'count-minus-one'], program(plus(-1, die(1, 5)))],
  ['leetcode', ['rows-from-top', 'no-zigzag'], numbered((_n, r, c) => [r, c])],
  ['leetcode', ['chained-jumps', 'no-zigzag'], program(landing(followChain), unmirrored)],
  ['leetcode', ['early-exit-on-jump-to-goal', 'count-plus-one'], program(plus(1, earlyExit(false)))],
  ['leetcode', ['no-jump-after-jump', 'rows-from-top'], program(withFlag('plain'), fromTop)],
];
