// Proposes fixes to how a program reaches the last cell, counts its moves and gives its answer.
import { DIE_FACES } from '../../../core/board';
import { message } from '../../../core/message';
import { PROBLEMS } from '../../../core/problems';
import { type Target, isCalledAsFunction } from '../../../core/target';
import { contains, replacement } from '../../../core/text';
import type { SyntaxNode } from '../../../source/tree';
import type { Law } from '../laws/violation';
import { type Change, Cost, change, replacements, withCost } from './change';
import { binaryOf, isSame, joined, namesIn, substitutions, valueWithin } from './expressions';
import type { CodeLayout } from './layout';
import type { Program } from './program';
import type { Rolls, SearchCode } from './searchCode';
import { assignedIn, ifsIn, isExit, onlyLeaves, siblingsOf, statementOf, statementsIn } from './statements';
import type { Types } from './types';

/** Whether this block seems to give the answer, as `print(moves)`, `return moves` or `best = moves; break` does. */
function givesAnswer(program: Program, body: SyntaxNode): boolean {
  const statements = statementsIn(body);
  return (
    program.prints(body).length > 0 ||
    statements.some((each) => each.is('return_statement')) ||
    (statements.length > 1 && isExit(statements.at(-1)))
  );
}

/**
 * Fixes a program that tests for the goal only before the jump, by moving or copying the test to after the jump:
 *     if to == last: return moves + 1
 *     if jumps[to]: to = jumps[to]
 */
export function goalAfterJump(
  program: Program,
  layout: CodeLayout,
  { puts }: SearchCode,
  { loop, landing }: Rolls,
): Change[] {
  const tests = ifsIn(program, loop.body).filter(
    ({ node, condition, then, otherwise }) =>
      !otherwise &&
      node.is('if_statement') &&
      substitutions(condition, landing, '').length > 0 &&
      givesAnswer(program, then) &&
      !puts.some((put) => contains(then, put.node)),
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
        // A goal test such as `to >= last` also stops rolls that go past the last cell, so it may still be needed here.
        // Besides moving the test to after the jump, try leaving it here and adding a copy there.
        return [
          ...change(why, layout.remove(node), again),
          ...(condition.text.includes('>') ? change(why, again) : []),
        ];
      }),
    );
    const ends = puts.map(({ cell }) => cell).filter((cell) => !isSame(cell, landing));
    return [...moved, ...change(why, ...ends.map((cell) => layout.before(statementOf(cell), testOf(cell))))];
  });
}

/** Expressions that may be the last cell's number, such as `n * n`, `n * n - 1` or `100`, and variables set to one. */
function goalsAt(program: Program, node: SyntaxNode, lastCell: number): Set<string> {
  const isGoal = (each: SyntaxNode | undefined): boolean => {
    const product = binaryOf(each, '*', '**');
    if (product) return product.operator.is('**') || isSame(product.left, product.right);
    return each?.text === String(lastCell) || (binaryOf(each, '-') !== undefined && isGoal(each?.parts[0]));
  };
  const variables = program.visibleAt(node).filter(({ value }) => isGoal(value));
  return new Set([...variables.map(({ name }) => name), ...program.nodes.filter(isGoal)].map(({ text }) => text));
}

/** Adds the missing limit of six to a loop over the die, such as `for (to = from + 1; to <= last; to++)`. */
export function dieLimit(program: Program, { loop, counter, from, landing }: Rolls): Change[] {
  const { condition, node } = loop;
  if (!condition) return [];
  const limit = isSame(counter, landing) ? `${from.text} + ${DIE_FACES}` : DIE_FACES;
  const why = message('The loop on line {0} goes on past a roll of {1}.', program.lineOf(node), DIE_FACES);
  // A condition such as `roll <= 7` already has a limit, which needs correcting. So adding a limit is tried late there.
  const cost = condition.text.match(/\b[2-9]\b/) ? Cost.odd : Cost.common;
  return withCost(cost, change(why, joined(program, condition, 'and', `${counter.text} <= ${limit}`)));
}

/**
 * Adds a missing test that the roll does not pass the last cell. It fixes this:
 *     for roll in range(1, 7):
 *         to = jumps[cell + roll]
 */
export function staysOnBoard(
  program: Program,
  layout: CodeLayout,
  { loop, landing }: Rolls,
  lastCell: number,
): Change[] {
  const isAssigned = landing.is('identifier') && contains(loop.body, landing);
  const firstUse = statementsIn(loop.body).find(({ start }) => !isAssigned || start > landing.start);
  const why = (node: SyntaxNode): Change['why'] =>
    message('Line {0} uses a roll before it asks whether that passes the last cell.', program.lineOf(node));
  const users = ifsIn(program, loop.body).filter(
    ({ condition }) => condition.start > landing.start || condition.text.includes(landing.text),
  );
  // The landing cell as the loop's condition must write it. If the body sets `to = cell + roll`, the condition runs
  // before `to` is set, so it must use `cell + roll`.
  const inHeader = isAssigned ? program.as('assignment', landing.parent)?.value : landing;
  const bound =
    program.as('comparison', loop.condition)?.operands.at(1) ?? loop.iterable?.field('arguments')?.parts.at(1);
  const lacking = (node: SyntaxNode): Change['why'] =>
    message('The condition on line {0} does not ask whether the roll passes the last cell.', program.lineOf(node));
  return [...goalsAt(program, loop.node, lastCell)].flatMap((goal) => {
    const guards = [
      ['>', '<='],
      ['>=', '<'],
    ].flatMap(([past, within]) => {
      const skip = layout.skipIf(`${landing.text} ${past} ${goal}`);
      return [
        ...users.flatMap((branch) => {
          const skips = onlyLeaves(branch) && !branch.then.text.includes('return');
          const test = `${landing.text} ${skips ? past : within} ${goal}`;
          const edit = joined(program, branch.condition, skips ? 'or' : 'and', test, 'before');
          // People test a roll before they use it, so a later `if` is a less likely place for the test.
          return withCost(branch.node === firstUse ? Cost.usual : Cost.rare, change(lacking(branch.node), edit));
        }),
        ...(loop.condition && inHeader
          ? change(lacking(loop.node), joined(program, loop.condition, 'and', `${inHeader.text} ${within} ${goal}`))
          : []),
        ...withCost(Cost.usual + 0.2, firstUse ? change(why(firstUse), layout.before(firstUse, skip)) : []),
      ];
    });
    const capped =
      bound && namesIn(bound).length > 0
        ? [goal, `${goal} + 1`].map((most) => ({
            node: bound,
            text: program.spelling.smaller(bound.text, most),
            cost: Cost.rare,
          }))
        : [];
    return [...guards, ...replacements(program, capped, () => why(loop.node))];
  });
}

/**
 * Adds a missing test that an index is not negative, to the condition of an `if` or a loop. For example:
 *     if (moves[cell - roll] == -1)                          // gets `cell - roll >= 0`
 *     while (column < n) { cells.add(row[column]); column--; }  // gets `column >= 0`
 */
export function staysAboveZero(program: Program): Change[] {
  const keysIn = (code: SyntaxNode): SyntaxNode[] =>
    program.all('index', code).flatMap((index) => index.keys.flatMap((key) => [...key.walk()]));
  const guarding = (condition: SyntaxNode, { text }: SyntaxNode, skips: boolean): Change[] =>
    change(
      message('The condition on line {0} does not ask whether an index is below 0.', program.lineOf(condition)),
      joined(program, condition, skips ? 'or' : 'and', `${text} ${skips ? '<' : '>='} 0`, 'before'),
    );
  const inIfs = ifsIn(program).flatMap((branch) => {
    const loop = program.around('loop', branch.node).at(0);
    return keysIn(branch.condition)
      .filter((key) => loop && binaryOf(valueWithin(program, loop.body, key), '-'))
      .flatMap((key) => guarding(branch.condition, key, onlyLeaves(branch)));
  });
  const inLoops = program.all('loop').flatMap(({ node, condition, body }) => {
    const assigned = assignedIn(program, body);
    const keys = node.is('while_statement') ? keysIn(body).filter((key) => assigned.some((a) => isSame(a, key))) : [];
    return keys.flatMap((key) =>
      condition && namesIn(condition).includes(key.text) ? guarding(condition, key, false) : [],
    );
  });
  return [...inIfs, ...inLoops];
}

/** Stops a smaller count from being overwritten: `best[to] = moves` becomes `best[to] = min(best[to], moves)`. */
function keepSmaller(program: Program, types: Types): Change[] {
  return program.all('assignment').flatMap(({ node, targets: [target], value, operator }) => {
    const isKept = program.as('index', target)
      ? program.around('loop', node).length > 0
      : types.isNumber(target) && node.type.includes('assignment') && program.around('branch', node).length > 0;
    if (!isKept || !value || operator || namesIn(value).length === 0) return [];
    if (/\bmin\(|input|next(Token|Int)/.test(value.text)) return [];
    const why = message('Line {0} can overwrite `{1}` with a larger value.', program.lineOf(node), target.text);
    return change(why, replacement(value, program.spelling.smaller(target.text, value.text)));
  });
}

/** The prints that start a statement. The one in `write = lambda text: out.write(text)` is a helper, and is left out. */
function printStatements(program: Program): SyntaxNode[] {
  return program.prints().flatMap(({ node }) => (statementOf(node).start === node.start ? statementOf(node) : []));
}

/** Removes a function's debug print that crashes, as `print(cells[to])` does before `if to < last:`. */
function withoutCrashingPrint(program: Program, layout: CodeLayout): Change[] {
  return printStatements(program).flatMap((print) =>
    change(message('The print on line {0} crashes, and is not needed.', program.lineOf(print)), layout.remove(print)),
  );
}

/** Removes debug prints, since the judge reads all of the output. */
function withoutPrints(program: Program, layout: CodeLayout): Change[] {
  const prints = printStatements(program);
  const allBut = prints.length > 2 ? prints.map((kept) => prints.filter((each) => each !== kept)) : [];
  return (prints.length > 1 ? [...prints.map((each) => [each]), ...allBut] : []).flatMap((removed) =>
    change(
      message('Line {0} prints something that is not the answer.', program.lineOf(removed[0])),
      ...removed.map((each) => layout.remove(each)),
    ),
  );
}

/**
 * Proposes ways to answer -1 for an unreachable goal, such as adding a final `return -1`, or turning the answer
 * `moves` into `moves == INF ? -1 : moves`.
 */
function unreachable(program: Program, layout: CodeLayout, isFunction: boolean): Change[] {
  // The message names the statement's last line, since a missing `return` belongs after a function's last statement,
  // which is often a long loop.
  const why = (node: SyntaxNode): Change['why'] =>
    message('Where the goal cannot be reached, line {0} has to lead to -1.', program.lastLineOf(node));
  const givesList = (node: SyntaxNode): boolean => /[[<]/.test(node.field('type')?.text ?? '');
  const endings = program
    .all('function')
    .filter(({ node, body, isVoid }) => !isVoid && !givesList(node) && program.all('loop', body).length > 0)
    .flatMap(({ body }) => statementsIn(body).slice(-1));
  const printed = isFunction ? [] : program.prints().flatMap(({ items }) => items.slice(0, 1));
  const large = program.nodes.filter(({ text }) =>
    /^(float\(.inf.\)|(math\.)?inf|INF|INT_MAX|Integer\.MAX_VALUE|Infinity|1e\d|\d{4,})$/.test(text),
  );
  const answers = [...endings.flatMap((last) => program.as('return', last)?.value ?? []), ...printed];
  return [
    ...endings.flatMap((last) =>
      isExit(last) ? [] : change(why(last), layout.after(last, [layout.statement('return -1')])),
    ),
    ...answers.flatMap((value) => {
      const always = change(why(value), replacement(value, '-1'));
      if (!program.as('index', value) && !program.as('name', value)) return always;
      const choices = [...new Set(large.map(({ text }) => text)), '0'].flatMap((unset) => {
        const choice = program.spelling.choose(`${value.text} == ${unset}`, '-1', value.text);
        return change(why(value), replacement(value, binaryOf(value.parent) ? `(${choice})` : choice));
      });
      return [...always, ...choices];
    }),
  ];
}

export function countChanges(program: Program, layout: CodeLayout, types: Types, target: Target, law?: Law): Change[] {
  const isFunction = isCalledAsFunction(target);
  return [
    ...withCost(Cost.rare, keepSmaller(program, types)),
    ...(PROBLEMS[target.problem].goalMayBeUnreachable
      ? withCost(Cost.common, unreachable(program, layout, isFunction))
      : []),
    ...withCost(law === 'one-output' ? Cost.proven : Cost.usual, isFunction ? [] : withoutPrints(program, layout)),
    ...withCost(Cost.proven, isFunction && law === 'in-range' ? withoutCrashingPrint(program, layout) : []),
  ];
}
