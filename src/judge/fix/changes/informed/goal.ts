// Changes to how the last cell is reached, and not passed.
import { message } from '../../../../core/message';
import type { SyntaxNode } from '../../../../source/tree';
import { binaryOf, isSame, substitutions } from '../../reading/expressions';
import { type Program, holds } from '../../reading/program';
import { type Rolls, type SearchLoop, cellsOf } from '../../reading/search';
import { assignedIn, ifsIn, isExit, siblingsOf, statementOf, statementsIn } from '../../reading/statements';
import { type Change, change } from '../change';
import type { CodeLayout } from '../layout';

/** More than `break` or `continue`, which only keep a roll on the board. */
function givesAnswer(program: Program, body: SyntaxNode): boolean {
  const statements = statementsIn(body);
  const prints = program.all('operation', body).some(({ does }) => does === 'print');
  return (
    prints ||
    statements.some((each) => each.is('return_statement')) ||
    (statements.length > 1 && isExit(statements.at(-1)))
  );
}

/** Moves the test for the goal to after the jump, or repeats it where a jump's end is queued. */
export function goalAfterJump(
  program: Program,
  layout: CodeLayout,
  { puts }: SearchLoop,
  { loop, landing }: Rolls,
): Change[] {
  const tests = ifsIn(program, loop.body).filter(
    ({ node, condition, then, otherwise }) =>
      !otherwise &&
      node.is('if_statement') &&
      substitutions(condition, landing, '').length > 0 &&
      givesAnswer(program, then) &&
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
      assignedIn(program, statement).flatMap((cell) => {
        const again = layout.after(statement, testOf(cell));
        // A test with `>=` also keeps the roll on the board, so it has to stay.
        return [
          ...change(why, layout.remove(node), again),
          ...(condition.text.includes('>') ? change(why, again) : []),
        ];
      }),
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

export function staysOnBoard(
  program: Program,
  layout: CodeLayout,
  { loop, landing }: Rolls,
  lastCell: number,
): Change[] {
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
