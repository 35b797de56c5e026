// Changes that move or delete a statement, remove an `if`, or alter how a loop is left.
import { message } from '../../../core/message';
import { contains, replacement } from '../../../core/text';
import type { SyntaxNode } from '../../../source/tree';
import { type Change, Cost, change, withCost } from './change';
import { namesIn } from './expressions';
import type { CodeLayout } from './layout';
import type { Program } from './program';
import {
  elseBodyOf,
  elseOf,
  ifsIn,
  isBlock,
  isExit,
  nextInChain,
  onlyLeaves,
  siblingsOf,
  simpleStatementsIn,
  statementOf,
  statementsIn,
} from './statements';

function otherExits(program: Program): Change[] {
  return program.nodes.flatMap((node) => {
    const [line, keyword] = [program.lineOf(node), node.children[0]];
    if (node.is('break_statement')) {
      const why = message('`break` on line {0} also drops the rest of the loop, so it becomes `continue`.', line);
      return change(why, replacement(keyword, 'continue'));
    }
    const why = message('The loop has to end at line {0}, so `continue` becomes `break`.', line);
    return node.is('continue_statement') ? change(why, replacement(keyword, 'break')) : [];
  });
}

/** The `return` to use in the function around a node. An `int` function, such as C's `main`, needs `return 0`. */
function returnAt(node: SyntaxNode): string {
  return node.enclosing('function_definition')?.field('type')?.text === 'int' ? 'return 0' : 'return';
}

/**
 * Adds `break` to an `if` that lets its loop go on. If its body prints, `return` is tried too. It fixes this:
 *     if cell == 100: print(moves)
 */
function missingExits(program: Program, layout: CodeLayout): Change[] {
  return ifsIn(program).flatMap(({ node, then }) => {
    const last = statementsIn(then).at(-1);
    if (!last || isExit(last) || program.around('loop', node).length === 0) return [];
    const line = program.lastLineOf(last);
    const prints = program.prints(then).length > 0;
    const exits = ['break', ...(prints ? [returnAt(node)] : [])];
    return exits.flatMap((exit) => {
      const why = message('The loop must not go on after line {0}, so `{1}` follows it.', line, exit);
      return withCost(prints ? Cost.common : Cost.rare, change(why, layout.after(last, [layout.statement(exit)])));
    });
  });
}

function otherPlaces(program: Program, layout: CodeLayout, statement: SyntaxNode): Change[] {
  const line = program.lineOf(statement);
  const lines = layout.linesOf(statement);
  const siblings = siblingsOf(statement);
  const [previous, next] = [-1, 1].map((step): SyntaxNode | undefined => siblings[siblings.indexOf(statement) + step]);
  const holder = statement.parent && statementOf(statement.parent);
  const own = program.visibleAt(statement).filter(({ name }) => namesIn(statement).includes(name.text));
  // Skip places that would not compile: a name out of scope, unreachable code, or `break` or `continue` outside a loop.
  const fits = (side: 'before' | 'after', at: SyntaxNode): boolean =>
    own.every(
      ({ name, scope }) =>
        !scope ||
        !program.spelling.hasBraces ||
        (scope !== at && contains(scope, at) && name.start < (side === 'after' ? at.end : at.start)),
    ) &&
    !(side === 'after' && (isExit(at) || (isExit(statement) && siblingsOf(at).at(-1) !== at))) &&
    (!/\b(break|continue)\b/.test(statement.text) || program.around('loop', at).length > 0);
  const moved = (why: Change['why'], side: 'before' | 'after', neighbour: SyntaxNode | undefined): Change[] =>
    neighbour && fits(side, neighbour) ? change(why, layout.remove(statement), layout[side](neighbour, lines)) : [];
  const outside = (): Change[] => {
    if (!holder || !isBlock(holder.parent) || !(program.as('loop', holder) ?? program.as('branch', holder))) return [];
    const why = message('Line {0} belongs outside the block that starts on line {1}.', line, program.lineOf(holder));
    const isFirst = !previous && !isExit(statement);
    return [
      ...withCost(next ? Cost.rare : Cost.common, moved(why, 'after', holder)),
      ...withCost(isFirst ? Cost.common : Cost.rare, isExit(statement) ? [] : moved(why, 'before', holder)),
    ];
  };
  const inside = (neighbour: SyntaxNode | undefined, side: 'before' | 'after'): Change[] => {
    const branch = program.as('branch', neighbour);
    const otherwise = branch && !nextInChain(program, branch) ? elseBodyOf(branch) : undefined;
    return [program.as('loop', neighbour)?.body ?? branch?.then, otherwise].flatMap((body) => {
      const header = branch && body === otherwise ? elseOf(branch) : neighbour;
      if (!header || !body) return [];
      const why = message('Line {0} belongs inside the block that starts on line {1}.', line, program.lineOf(header));
      return moved(why, side, statementsIn(body).at(side === 'after' ? -1 : 0));
    });
  };
  if (isExit(statement)) return next ? [] : outside();
  const others = [
    ...inside(previous, 'after'),
    ...inside(next, 'before'),
    ...(next ? moved(message('Line {0} has to come after line {1}.', line, program.lineOf(next)), 'after', next) : []),
    ...(previous
      ? moved(message('Line {0} has to come before line {1}.', line, program.lineOf(previous)), 'before', previous)
      : []),
  ];
  return [...outside(), ...withCost(Cost.rare, others)];
}

/**
 * Tries doing without each `if`. One change deletes the branch, as if its condition were never true. Another keeps only
 * the body, as if the condition were always true.
 */
function forcedBranches(program: Program, layout: CodeLayout): Change[] {
  return ifsIn(program).flatMap((branch) => {
    const { node, condition, then, otherwise } = branch;
    const line = program.lineOf(node);
    const never = program.as('return', statementsIn(then).at(0))?.value
      ? message('The early answer on line {0} is not right for every board, and is not needed.', line)
      : message('The branch on line {0} does harm, and is not needed.', line);
    const test = isExit(statementsIn(then).at(-1)) ? condition : undefined;
    const always = message('What the condition on line {0} guards has to be done every time.', line);
    return [
      ...withCost(Cost.usual, change(never, layout.removeBranches(branch)), { deletes: node, test }),
      ...withCost(Cost.odd, otherwise || onlyLeaves(branch) ? [] : change(always, layout.unwrap(node, then)), {
        deletes: condition,
        test: condition,
      }),
    ];
  });
}

export function misplacedStatements(program: Program, layout: CodeLayout): Change[] {
  const simple = simpleStatementsIn(program);
  const short = ifsIn(program).filter(
    ({ node, then, otherwise }) => node.is('if_statement') && !otherwise && statementsIn(then).length <= 2,
  );
  const exits = program.nodes.filter(isExit);
  const removable = [...simple, ...exits.filter((node) => !node.is('return_statement'))];
  return [
    ...withCost(Cost.common, otherExits(program)),
    ...missingExits(program, layout),
    ...forcedBranches(program, layout),
    ...[...simple, ...short.map(({ node }) => node), ...exits].flatMap((statement) =>
      otherPlaces(program, layout, statement),
    ),
    ...removable.flatMap((statement) => {
      const why = message('The statement on line {0} does harm, and is not needed.', program.lineOf(statement));
      return withCost(Cost.odd, change(why, layout.remove(statement)), { deletes: statement });
    }),
  ];
}
