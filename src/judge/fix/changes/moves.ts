// Changes to how a move is made: the goal, the edge of the board, the jump, and the order of the queue.
import { message } from '../../../core/message';
import { replacement } from '../../../source/fix/edits';
import { insertion } from '../../../source/rewrite';
import type { SyntaxNode } from '../../../source/tree';
import { binaryOf, isSame, namesIn, substitutions, ungrouped } from '../reading/expressions';
import { type Program, holds } from '../reading/program';
import { type Rolls, type Search, cellsOf } from '../reading/search';
import { assignedIn, ifsIn, isExit, siblingsOf, statementOf, statementsIn } from '../reading/statements';
import { type Change, change } from './change';
import type { Layout } from './layout';

const FRONT: Readonly<Record<string, string>> = { append: 'appendleft', push_back: 'push_front', addLast: 'addFirst' };

/** Moves the test for the goal to after the jump, or repeats it where a jump's end is queued. */
function goalAfterJump(program: Program, layout: Layout, { puts }: Search, { loop, landing }: Rolls): Change[] {
  const tests = ifsIn(program, loop.body).filter(
    ({ node, condition, then, otherwise }) =>
      !otherwise &&
      node.is('if_statement') &&
      substitutions(condition, landing, '').length > 0 &&
      [...then.walk()].some((each) => each.is('return_statement') || program.as('operation', each)?.does === 'print') &&
      !puts.some((put) => holds(then, put.node)),
  );
  return tests.flatMap(({ node, condition }) => {
    const why = message(
      'Line {0} tests for the goal before the jump, so a ladder to the goal is missed.',
      program.lineOf(node),
    );
    const testOf = (cell: SyntaxNode): string[] => layout.linesOf(node, substitutions(condition, landing, cell.text));
    const later = siblingsOf(node).filter(({ start }) => start > node.start);
    const moved = later.flatMap((statement) =>
      assignedIn(program, statement).flatMap((cell) =>
        change(why, layout.remove(node), layout.after(statement, testOf(cell))),
      ),
    );
    const repeated = cellsOf(program, puts).flatMap((cells) => {
      const ends = cells.filter((cell) => !isSame(cell, landing));
      return change(why, ...ends.map((cell) => layout.before(statementOf(cell), testOf(cell))));
    });
    return [...moved, ...repeated];
  });
}

/** The expressions that may be the last cell: a square, a variable that holds one, or the number itself. */
function goalsAt(program: Program, node: SyntaxNode, lastCell: number): Set<string> {
  const isGoal = (each: SyntaxNode | undefined): boolean => {
    const product = binaryOf(each, '*', '**');
    if (product) return product.operator.is('**') || isSame(product.left, product.right);
    return each?.text === String(lastCell) || (binaryOf(each, '-') !== undefined && isGoal(each?.parts[0]));
  };
  const variables = program.visibleAt(node).filter(({ value }) => isGoal(value));
  return new Set([...variables.map(({ name }) => name), ...program.nodes.filter(isGoal)].map(({ text }) => text));
}

function staysOnBoard(program: Program, layout: Layout, { loop, landing }: Rolls, lastCell: number): Change[] {
  const isAssigned = landing.is('identifier') && holds(loop.body, landing);
  const why = message(
    'The loop on line {0} uses a roll before it asks whether that passes the last cell.',
    program.lineOf(loop.node),
  );
  return [...goalsAt(program, loop.node, lastCell)].flatMap((goal) =>
    ['>', '>='].flatMap((operator) => {
      const skip = layout.skipIf(`${landing.text} ${operator} ${goal}`);
      return change(
        why,
        isAssigned ? layout.after(statementOf(landing), skip) : layout.before(statementsIn(loop.body)[0], skip),
      );
    }),
  );
}

/** A branch that queues a jump's end must not go on to queue the landing, and one jump must not lead into another. */
function oneJump(program: Program, layout: Layout, { loop, puts }: Search): Change[] {
  const forced = ifsIn(program, loop.body).flatMap(({ node, then, otherwise }) => {
    const last = statementsIn(then).at(-1);
    const after = puts.filter((put) => put.node.start > node.end);
    if (!last || otherwise || isExit(last) || after.length === 0 || !puts.some((put) => holds(then, put.node)))
      return [];
    const why = message(
      'The jump on line {0} is not a choice, so the move cannot also end where it starts.',
      program.lineOf(node),
    );
    return change(why, layout.after(last, [layout.statement('continue')]));
  });
  const chained = program.all('loop', loop.body).flatMap(({ node }) => {
    const why = message('Line {0} follows one jump into the next, but a move takes only one.', program.lineOf(node));
    return node.is('while_statement') ? change(why, replacement(node.children[0], 'if')) : [];
  });
  const exclusive = ifsIn(program, loop.body).flatMap(({ node, otherwise }) => {
    const next = siblingsOf(node).find(({ start }) => start > node.start);
    if (otherwise || !next?.is('if_statement')) return [];
    const why = message(
      'The test on line {0} is only for a move that the one before it did not take.',
      program.lineOf(next),
    );
    return change(why, insertion(next.start, program.spelling.hasBraces ? 'else ' : 'el'));
  });
  return [...forced, ...chained, ...exclusive];
}

/** A jump that is taken on leaving the queue costs no move, so its end must not wait behind cells that cost more. */
function jumpAtOnce(program: Program, layout: Layout, { loop, puts, rolls }: Search): Change[] {
  const from = rolls.at(0)?.from;
  const jumps = puts.filter(({ node }) => !rolls.some((each) => holds(each.loop.node, node)));
  if (!from || jumps.length === 0) return [];
  const why = message('Line {0} queues a jump’s end behind cells that take more moves.', program.lineOf(jumps[0].node));
  const names = jumps.flatMap(({ node }) => [...node.walk()].filter((each) => Object.hasOwn(FRONT, each.text)));
  const atFront = change(
    why,
    names.map((name) => replacement(name, FRONT[name.text])),
  );
  const inPlace = cellsOf(program, jumps).flatMap((cells) => {
    const branches = ifsIn(program, loop.body).filter(({ then }) =>
      cells.some((cell) => statementsIn(then).includes(statementOf(cell))),
    );
    const exits = branches.flatMap(({ then }) => statementsIn(then).filter(isExit));
    const assignments = cells.map((cell) =>
      replacement(statementOf(cell), layout.statement(`${from.text} = ${cell.text}`)),
    );
    const rest = branches.at(-1)?.otherwise;
    const body = rest?.is('else_clause') ? (rest.field('body') ?? rest.parts[0]) : rest;
    const keyword = rest?.is('else_clause') ? rest : branches.at(-1)?.node.children.find((each) => each.is('else'));
    const unwrapped = body && keyword ? layout.unwrap(keyword, body) : [];
    return change(why, assignments, ...exits.map((exit) => layout.remove(exit)), unwrapped);
  });
  return [...atFront, ...inPlace];
}

function levelSize(program: Program, layout: Layout, { loop, puts }: Search): Change[] {
  const name = program.freeName('size', 'levelSize');
  return program.all('loop', loop.body).flatMap(({ node, condition }) => {
    const size = program
      .as('comparison', condition)
      ?.operands.map(ungrouped)
      .find((each) => puts.some(({ queue }) => namesIn(each).includes(queue)));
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

function firstInFirstOut(program: Program): Change[] {
  const { solution, syntax, text } = program;
  return syntax.queueOrders.flatMap((order) => {
    const found = solution.tokens.flatMap((token) => {
      const old = Object.keys(order).find((each) => text.startsWith(each, token.start) || token.text === `<${each}`);
      return old ? { token, old, start: text.indexOf(old, token.start) } : [];
    });
    const line = found.length > 0 ? program.lineOf(found[found.length - 1].token) : 0;
    const edits = found.map(({ old, start }) => replacement({ start, end: start + old.length }, order[old]));
    return change(
      message('Cells have to leave the queue in the order in which they came, which line {0} breaks.', line),
      edits,
    );
  });
}

export function moveChanges(program: Program, layout: Layout, search: Search, lastCell: number): Change[] {
  return [
    ...search.rolls.flatMap((rolls) => [
      ...goalAfterJump(program, layout, search, rolls),
      ...staysOnBoard(program, layout, rolls, lastCell),
    ]),
    ...oneJump(program, layout, search),
    ...jumpAtOnce(program, layout, search),
    ...levelSize(program, layout, search),
    ...firstInFirstOut(program),
  ];
}
