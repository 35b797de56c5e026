// Changes to the order in which cells are expanded.
import { message } from '../../../core/message';
import { replacement } from '../../../core/text';
import { type Change, change } from './change';
import { namesIn, ungrouped } from './expressions';
import type { CodeLayout } from './layout';
import type { Program, Shaped } from './program';
import type { SearchCode } from './searchCode';
import { assignedIn, counterOf, statementsIn } from './statements';

/** A fix may repeat the program's whole pass over its table, once per cell. With more cells, that takes too long. */
const MOST_CELLS_SWEPT = 400;

/**
 * Saves the queue's size before a loop over one BFS level, since the queue grows during the loop. It fixes this:
 *     for (int i = 0; i < queue.size(); i++) { … queue.add(to); }
 */
export function levelSize(program: Program, layout: CodeLayout, { loop, puts }: SearchCode): Change[] {
  const name = program.freeName('size', 'levelSize');
  // The names that change as cells are queued: the queue, and `tail` in `queue[tail++] = cell`.
  const growing = puts.flatMap(({ node, queue }) => [queue, ...assignedIn(program, node).map(({ text }) => text)]);
  return program.all('loop', loop.body).flatMap(({ node, condition }) => {
    const size = program
      .as('comparison', condition)
      ?.operands.map(ungrouped)
      .find((each) => namesIn(each).some((name) => growing.includes(name)));
    if (!size || !name) return [];
    const why = message(
      'The queue changes while the loop on line {0} runs, so the level’s size is taken before it.',
      program.lineOf(node),
    );
    return change(
      why,
      layout.before(node, [program.spelling.declareInteger(name, size.text)]),
      replacement(size, name),
    );
  });
}

/**
 * Adds a loop over one BFS level to a search that counts a move for every cell it takes. It fixes this:
 *     while queue:
 *         cell = queue.popleft(); moves += 1
 */
export function levelLoop(program: Program, layout: CodeLayout, { loop, puts, rolls }: SearchCode): Change[] {
  const name = program.freeName('size', 'levelSize');
  const statements = statementsIn(loop.body);
  const counter = statements.find(
    (each) => program.as('assignment', each.parts[0])?.operator === '+' && assignedIn(program, each).length === 1,
  );
  const rest = statements.filter((each) => each !== counter);
  if (!name || !counter || puts.length === 0 || !rolls.some((each) => rest.includes(each.loop.node))) return [];
  const why = message(
    'Line {0} counts a move for each cell, but all the cells of one level take the same number.',
    program.lineOf(counter),
  );
  const level = layout.block(program.spelling.forEachQueued(puts[0].queue, name));
  const [first, last] = [rest[0], rest[rest.length - 1]];
  if (counter.start < first.start || counter.start > last.start)
    return change(why, layout.surround(first, last, level));
  const removal = layout.remove(counter);
  const counting = layout.linesOf(counter);
  return [
    { ...level, before: [...counting, ...level.before] },
    { ...level, after: [...level.after, ...counting] },
  ].flatMap((surroundings) => {
    const edits = layout.surround(first, last, surroundings);
    return change(
      why,
      removal,
      edits.filter(({ start }) => !removal || start <= removal.start || start >= removal.end),
    );
  });
}

/**
 * Repeats a pass over a table of counts, since one pass cannot follow a route that goes back down a snake:
 *     for cell in range(1, 100):
 *         for to in ends[cell]: moves[to] = min(moves[to], moves[cell] + 1)
 */
export function repeatedPass(program: Program, layout: CodeLayout, cells: number): Change[] {
  // Only a plain outermost `for` is sure to make just one pass. Any other loop may already go over the table again.
  const isOnePass = (loop: Shaped<'loop'>): boolean =>
    loop.node.type.includes('for') &&
    program.around('loop', loop.node).length === 0 &&
    !(loop.setup && assignedIn(program, loop.body).some(({ text }) => text === counterOf(loop))) &&
    loop.body.findAll('break_statement').every((each) => program.around('loop', each)[0] !== loop);
  return (cells > MOST_CELLS_SWEPT ? [] : program.all('loop').filter(isOnePass)).flatMap(({ node, body }) => {
    const called = program.all('call', body).map((call) => call.name);
    const helpers = program.all('function').filter((each) => called.includes(each.name ?? ''));
    const code = [body, ...helpers.map((each) => each.body)];
    const keepsLeastCount = code.some(({ text }) => /min|[<>]/i.test(text) && /\+\s*1\b/.test(text));
    const table = code
      .flatMap((each) => program.all('assignment', each))
      .findLast(({ targets }) => program.as('index', targets[0]))?.targets[0];
    const repeat = program.spelling.repeat(program.solution, cells, table?.text.split('[')[0]);
    if (!keepsLeastCount || !repeat) return [];
    const why = message(
      'One pass of the loop on line {0} leaves some counts too high, so the pass is repeated.',
      program.lineOf(node),
    );
    const block = layout.block(repeat.header, repeat.first);
    return change(why, layout.surround(node, node, { ...block, before: [...(repeat.before ?? []), ...block.before] }));
  });
}

export function firstInFirstOut(program: Program): Change[] {
  const { solution, syntax, text } = program;
  return syntax.queueOrders.flatMap((order) => {
    const found = solution.tokens.flatMap((token) => {
      const old = Object.keys(order).find((each) => text.startsWith(each, token.start) || token.text === `<${each}`);
      return old ? { token, old, start: text.indexOf(old, token.start) } : [];
    });
    // Skip a fix that changes a type, such as `stack<` to `queue<`, if the program never uses the old type.
    const type = Object.keys(order).find((each) => each.endsWith('<'));
    if (type && !found.some(({ old }) => old === type)) return [];
    const line = found.length > 0 ? program.lineOf(found[found.length - 1].token) : 0;
    const edits = found.map(({ old, start }) => replacement({ start, end: start + old.length }, order[old]));
    return change(
      message('Cells have to leave the queue in the order in which they came, which line {0} breaks.', line),
      edits,
    );
  });
}

/** For each method that adds to the back of a deque, the one that adds to its front. */
export const TO_FRONT: Readonly<Record<string, string>> = {
  append: 'appendleft',
  push_back: 'push_front',
  addLast: 'addFirst',
  offerLast: 'offerFirst',
};

/**
 * Sends an append that costs no move, such as `queue.append((top, moves))`, to the front of the deque. Such an append
 * is recognised by lacking the `+ 1` that another append to the same deque has.
 */
export function freeMoveFirst(program: Program): Change[] {
  const puts = program
    .all('operation')
    .filter(({ node, does }) => does === 'put' && program.around('loop', node).length > 0);
  const counts = ({ node }: (typeof puts)[number]): boolean => /\+\s*1\b/.test(node.text);
  const free = puts.filter(
    (put) => !counts(put) && puts.some((other) => counts(other) && other.container?.text === put.container?.text),
  );
  const methods = free.flatMap(({ node }) => [...node.walk()].find(({ text }) => Object.hasOwn(TO_FRONT, text)) ?? []);
  return methods.slice(0, 1).flatMap((first) =>
    change(
      message('A jump costs no move, so line {0} has to put its end at the front of the queue.', program.lineOf(first)),
      methods.map((method) => replacement(method, TO_FRONT[method.text])),
    ),
  );
}
