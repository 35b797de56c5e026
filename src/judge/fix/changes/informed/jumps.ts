// Changes to how a snake or a ladder is taken.
import { message } from '../../../../core/message';
import { replacement } from '../../../../source/fix/edits';
import { insertion } from '../../../../source/rewrite';
import { type Program, holds } from '../../reading/program';
import { type Search, cellsOf } from '../../reading/search';
import { ifsIn, isExit, siblingsOf, statementOf, statementsIn } from '../../reading/statements';
import { type Change, change } from '../change';
import type { Layout } from '../layout';

const FRONT: Readonly<Record<string, string>> = { append: 'appendleft', push_back: 'push_front', addLast: 'addFirst' };

/** A branch that queues a jump's end must not go on to queue the landing, and one jump must not lead into another. */
export function oneJump(program: Program, layout: Layout, { loop, puts }: Search): Change[] {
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
export function jumpAtOnce(program: Program, layout: Layout, { loop, puts, rolls }: Search): Change[] {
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
