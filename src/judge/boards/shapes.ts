// Ways to add jumps to a board that is being built (a `Draft`). Most are random, and a draft ignores illegal jumps, so
// the board may not come out as described. A caller can test the finished board with `Recipe.wanted`.
import { DIE_FACES, FIRST_CELL, isLadder } from '../../core/board';
import type { Draft } from './draft';

/** Jumps between random cells. There may be fewer than `attempts`, since the draft ignores illegal ones. */
export function scatter(draft: Draft, attempts: number): void {
  for (let attempt = 0; attempt < attempts; attempt++) draft.add(draft.anyCell(), draft.anyCell());
}

/** Adds up to `count` jumps. Many start or end near an earlier one, so that the jumps affect each other. */
export function tangle(draft: Draft, count: number): void {
  const { random, goal, jumps } = draft;
  const start = (): number => {
    if (jumps.length === 0) return random.chance(0.7) ? draft.rollFrom(FIRST_CELL) : draft.anyCell();
    const { from, to } = random.pick(jumps);
    const fullRolls = DIE_FACES * random.between(1, 3);
    const near = [to, draft.rollFrom(to), draft.rollFrom(to), to + fullRolls, from + 1, from - 1];
    return random.pick([...near, draft.rollFrom(FIRST_CELL), FIRST_CELL + fullRolls, draft.anyCell()]);
  };
  const end = (from: number): number => {
    const other = jumps.length === 0 ? from : random.pick(jumps).from;
    const near = [other, other - random.between(1, DIE_FACES), from + random.between(-DIE_FACES, DIE_FACES)];
    return random.pick([...near, goal, goal - random.between(1, DIE_FACES), draft.anyCell(), draft.anyCell()]);
  };
  const wanted = jumps.length + count;
  for (let attempt = 0; attempt < 8 * count && jumps.length < wanted; attempt++) {
    const from = start();
    const to = end(from);
    if (to !== from) draft.add(from, to);
  }
}

/** Jumps of about one roll's length, which make many routes that tie or differ by one move. */
export function hops(draft: Draft, attempts: number): void {
  for (let attempt = 0; attempt < attempts; attempt++) {
    const from = draft.anyCell();
    draft.add(from, from + draft.random.between(-DIE_FACES, 1.5 * DIE_FACES));
  }
}

/** Adds `count` chains of two jumps: a ladder 1 to 6 cells long, and a jump that starts on the ladder's top. */
export function chains(draft: Draft, count: number): void {
  const { random, goal } = draft;
  for (let chain = 0; chain < count; chain++) {
    const from = draft.anyCell();
    const middle = draft.rollFrom(from);
    draft.add(from, middle);
    draft.add(middle, random.chance(0.5) ? goal - random.between(0, DIE_FACES) : draft.anyCell());
  }
}

/**
 * Traps the player in a cycle of `moves` cells. From each of them, every roll lands on a jump to the cycle's next cell.
 */
export function closedLoop(draft: Draft, moves: number): void {
  const { random } = draft;
  const cells = [FIRST_CELL];
  while (cells.length <= moves) cells.push(cells[cells.length - 1] + DIE_FACES + random.between(0, 1));
  // The cycle begins either on the start cell (0) or one move after it (1).
  const reentry = random.between(0, 1);
  cells.slice(0, moves + reentry).forEach((cell, index, stops) => {
    for (let roll = 1; roll <= DIE_FACES; roll++) draft.add(cell + roll, stops[index + 1] ?? stops[reentry]);
  });
}

/** Nearly every cell jumps to one of `count` cells, so that routes circle and the goal is often cut off. */
export function funnels(draft: Draft, count: number): void {
  const { random, goal } = draft;
  const ends = Array.from({ length: count }, () => random.between(FIRST_CELL, goal - 1));
  for (let cell = FIRST_CELL + 1; cell < goal; cell++) if (random.chance(0.9)) draft.add(cell, random.pick(ends));
}

/** Adds one jump for each of `cells`, so that a route can go start → cells[0] → cells[1] → …, one move each. */
function jumpThrough(draft: Draft, cells: readonly number[]): void {
  let cell = FIRST_CELL;
  for (const to of cells) {
    draft.add(draft.rollFrom(cell), to);
    cell = to;
  }
}

/** Adds a route that climbs a ladder, slides down `snakes` snakes, and then climbs a ladder to near the goal. */
export function detour(draft: Draft, snakes: number): void {
  const { random, goal } = draft;
  const cells = [random.between(DIE_FACES * snakes + 2, Math.floor(goal / 2))];
  for (let snake = 0; snake < snakes; snake++) cells.unshift(cells[0] + random.between(3, 9));
  jumpThrough(draft, [...cells, goal - random.between(0, 3)]);
}

/**
 * Adds a ladder that ends just before three adjacent snakes. Only the middle snake helps: it leads back to a second
 * ladder, which ends near the goal. The other two are `decoys`, too short or too long to reach that ladder in a roll.
 */
export function snakeAmongDecoys(draft: Draft, decoys: 'shorter' | 'longer'): void {
  const { random, goal } = draft;
  const tail = random.between(3 * DIE_FACES, goal / 2);
  const foot = draft.rollFrom(tail);
  const top = foot + random.between(3, 2 * DIE_FACES);
  const head = top + random.between(2, DIE_FACES - 1);
  jumpThrough(draft, [top]);
  draft.add(head, tail);
  draft.add(foot, goal - random.between(1, 3));
  for (const beside of [head - 1, head + 1]) {
    draft.add(beside, decoys === 'shorter' ? random.between(foot + 1, top - 1) : foot - draft.rollFrom(DIE_FACES));
  }
}

/** Adds two ladders six cells apart, to catch a program that can skip the first and roll straight to the second. */
export function ladderInTheWay(draft: Draft): void {
  const foot = FIRST_CELL + DIE_FACES * draft.random.between(1, draft.side / 2);
  draft.add(foot, draft.rollFrom(foot + DIE_FACES));
  draft.add(foot + DIE_FACES, draft.goal - draft.random.between(0, DIE_FACES));
}

/** Adds two overlapping ladders, and a snake that leads back to before the second, so that a route can loop. */
export function loopThroughLadder(draft: Draft): void {
  const cells = Array.from({ length: 5 }, () => draft.anyCell()).sort((a, b) => a - b);
  const [firstFoot, secondFoot, firstTop, secondTop, head] = cells;
  draft.add(firstFoot, firstTop);
  draft.add(secondFoot, secondTop);
  draft.add(head, secondFoot - draft.random.between(1, 2 * DIE_FACES));
}

/** A ladder, and snakes 5 and 6 cells past its top. The second snake ends on the head of the first. */
export function snakeOntoSnake(draft: Draft): void {
  const top = draft.anyCell();
  jumpThrough(draft, [top]);
  draft.add(top + DIE_FACES - 1, top - draft.random.between(1, DIE_FACES));
  draft.add(top + DIE_FACES, top + DIE_FACES - 1);
}

/** Snakes on `length` consecutive cells, from `first` on. They all end before `first`. */
export function wall(draft: Draft, first: number, length: number): void {
  for (let head = first; head < first + length; head++) {
    for (let attempt = 0; attempt < 10; attempt++) {
      if (draft.add(head, draft.random.between(FIRST_CELL, first - 1))) break;
    }
  }
}

/** Snakes on six consecutive cells, and a ladder that may lead past them. */
export function ladderOverWall(draft: Draft): void {
  const { random, goal } = draft;
  const first = random.between(FIRST_CELL + 2, goal - DIE_FACES);
  draft.add(random.between(FIRST_CELL + 1, first - 1), random.between(first, goal));
  wall(draft, first, DIE_FACES);
}

/** Adds a long ladder that no route can use. Cells 2 to 7 all get short ladders that carry the player past its foot. */
export function ladderBehindWall(draft: Draft): void {
  const foot = draft.rollFrom(FIRST_CELL + DIE_FACES + 1);
  draft.add(foot, draft.highestEnd);
  for (let roll = 1; roll <= DIE_FACES; roll++) draft.add(FIRST_CELL + roll, foot + roll);
}

/** Like `ladderBehindWall`, with a snake that leads back to just before the long ladder. */
export function snakeBehindWall(draft: Draft): void {
  ladderBehindWall(draft);
  const [{ from: foot }] = draft.jumps;
  draft.add(draft.rollFrom(foot + DIE_FACES), foot - 1);
}

/** Adds `length` adjacent snakes, each `length` cells long, so that a route can go round in circles there. */
export function shortSnakes(draft: Draft, first: number, length: number): void {
  for (let head = first; head < first + length; head++) draft.add(head, head - length);
}

/** Adds a cycle of `length` jumps, such as 5→9 and 9→5. With length 1, it is a jump from a cell to itself. */
export function ring(draft: Draft, length: number): void {
  const cells = [draft.rollFrom(FIRST_CELL), ...Array.from({ length: length - 1 }, () => draft.anyCell())];
  cells.forEach((cell, index) => draft.add(cell, cells[(index + 1) % length]));
}

/** Crowds the board with random jumps, within the problem's limit on their number. */
export function fill(draft: Draft): void {
  if (draft.problem.jumpsOfEachKind ?? draft.problem.jumpsInAll) scatter(draft, 2 * draft.goal);
  else for (let cell = FIRST_CELL; cell < draft.goal; cell++) draft.add(cell, draft.anyCell());
}

/** A snake five cells long on every cell, so that only a roll of 6 gains ground, and then just one cell. */
export function crawl(draft: Draft): void {
  for (let cell = FIRST_CELL + 1; cell < draft.goal; cell++)
    draft.add(cell, Math.max(FIRST_CELL, cell - DIE_FACES + 1));
}

/** If the problem demands a ladder or a snake, adds one that changes no answer: one cell long, near the goal. */
export function pad(draft: Draft): void {
  const { jumpsOfEachKind, jumpsInAll } = draft.problem;
  const { jumps, goal } = draft;
  if ((jumpsOfEachKind ?? jumpsInAll) && !jumps.some(isLadder)) draft.add(goal - 4, goal - 3);
  if (jumpsOfEachKind && jumps.length > 0 && jumps.every(isLadder)) draft.add(goal - 1, goal - 2);
}
