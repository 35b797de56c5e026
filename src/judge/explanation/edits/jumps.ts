// Changes to how snakes and ladders are taken. A jump is compulsory, and a move takes at most one. The jump is taken
// before the cell is tested and queued.
import { message } from '../../../core/message';
import { contains, replacement } from '../../../core/text';
import type { SyntaxNode } from '../../../source/tree';
import { type Change, Cost, change, withCost } from './change';
import {
  accessAt,
  accessesIn,
  binaryOf,
  edited,
  isLookup,
  isSame,
  joined,
  logicWord,
  opposite,
  substitutions,
  testsIn,
  ungrouped,
  valueWithin,
  withNegations,
} from './expressions';
import type { CodeLayout } from './layout';
import { TO_FRONT } from './order';
import type { Program, Shaped } from './program';
import type { Rolls, SearchCode } from './searchCode';
import {
  assignedIn,
  elseBodyOf,
  elseOf,
  ifsIn,
  isBlock,
  isExit,
  nextInChain,
  siblingsOf,
  statementOf,
  statementsIn,
} from './statements';
import type { Types } from './types';

/** An `if` that queues a jump's end. */
interface JumpBranch {
  readonly branch: Shaped<'branch'>;
  /** The part of the branch's condition that asks whether the cell has a jump, such as `cell in ladders`. */
  readonly test: SyntaxNode;
  /** The expression for the jump's end, such as `ladders[cell]`. */
  readonly end: SyntaxNode;
}

function jumpBranchOf(program: Program, { puts }: SearchCode, branch: Shaped<'branch'>): JumpBranch | undefined {
  const own = puts.filter(({ node }) => contains(branch.then, node));
  if (own.length !== 1) return undefined;
  const end = valueWithin(program, branch.then, own[0].cell);
  const table = isLookup(program, end) ? accessAt(program, end)?.name : undefined;
  const isJump = (operand: SyntaxNode): boolean => isLookup(program, valueWithin(program, program.root, operand));
  const test = testsIn(program, branch.condition).find(({ node }) =>
    (program.as('comparison', node)?.operands ?? [node])
      .map(ungrouped)
      .some((each) => (isSame(each, end) && isJump(each)) || (table && accessAt(program, each)?.name === table)),
  );
  return test && { branch, test: withNegations(program, test.node), end };
}

/** Collects the branches of an `if … else if` chain, from `branch` on, for as long as each one queues a jump's end. */
function chainFrom(program: Program, search: SearchCode, branch: Shaped<'branch'> | undefined): JumpBranch[] {
  const jump = branch && jumpBranchOf(program, search, branch);
  return jump ? [jump, ...chainFrom(program, search, nextInChain(program, jump.branch))] : [];
}

function jumpChains(program: Program, search: SearchCode): JumpBranch[][] {
  return ifsIn(program, search.loop.body)
    .filter(({ node }) => node.is('if_statement') && isBlock(node.parent))
    .map((head) => chainFrom(program, search, head))
    .filter((chain) => chain.length > 0);
}

/**
 * Makes a branch that queues a jump's end assign it instead, so that the code after it queues every cell:
 *     if to in ladders: queue.append(ladders[to])  # before
 *     if to in ladders: to = ladders[to]           # after
 */
export function jumpOnLanding(program: Program, layout: CodeLayout, search: SearchCode, rolls: Rolls): Change[] {
  const { loop, from, landing } = rolls;
  if (!landing.is('identifier')) return [];
  const chains = jumpChains(program, search);
  // Ladders and snakes may each have an `if` of their own, so try changing them all together, and also each alone.
  return (chains.length > 1 ? [chains, ...chains.map((chain) => [chain])] : chains.map((chain) => [chain])).flatMap(
    (group) => {
      const head = group[0][0].branch;
      const isInRolls = contains(loop.body, head.node);
      const atLanding = (node: SyntaxNode): string =>
        edited(node, isInRolls ? [] : substitutions(node, from, landing.text));
      const lines = group.flat().flatMap(({ test, end }, index) => {
        const [first, ...rest] = layout.shortIf(atLanding(test), `${landing.text} = ${atLanding(end)}`);
        return [index > 0 ? layout.asElse(first) : first, ...rest];
      });
      const why = isInRolls
        ? message(
            'Line {0} gives a jump a branch of its own, but if it is taken first, its end is tested, marked and queued like any cell.',
            program.lineOf(head.node),
          )
        : message(
            'Line {0} takes a jump only when its start leaves the queue, but it belongs to the move that lands there.',
            program.lineOf(group[0][0].end),
          );
      const [own, ...others] = group.map((chain) =>
        layout.removeBranches(chain[0].branch, chain[chain.length - 1].branch),
      );
      const standsAlone = !group[0][group[0].length - 1].branch.otherwise;
      const firstPut = search.puts.find(({ node }) => contains(loop.body, node))?.node ?? loop.body;
      return statementsIn(loop.body)
        .filter(({ start }) => start > landing.start && start <= firstPut.start)
        .flatMap((place) =>
          place === head.node && standsAlone
            ? change(why, layout.replace(place, lines), ...others)
            : change(why, layout.before(place, lines), own, ...others),
        );
    },
  );
}

/**
 * Fixes a program that puts a jump's end at the back of the queue, although a jump costs no move. For example:
 *     cell = queue.popleft()
 *     if cell in jumps: queue.append(jumps[cell]); continue
 */
export function jumpAtOnce(program: Program, layout: CodeLayout, { loop, puts, rolls }: SearchCode): Change[] {
  const from = rolls.at(0)?.from;
  const jumps = puts.filter(({ node }) => !rolls.some((each) => contains(each.loop.node, node)));
  if (!from || jumps.length === 0) return [];
  const why = message('Line {0} queues a jump’s end behind cells that take more moves.', program.lineOf(jumps[0].node));
  const names = jumps.flatMap(({ node }) => [...node.walk()].filter((each) => Object.hasOwn(TO_FRONT, each.text)));
  const atFront = change(
    why,
    names.map((name) => replacement(name, TO_FRONT[name.text])),
  );
  const cells = jumps.map(({ cell }) => cell);
  const branches = ifsIn(program, loop.body).filter(({ then }) =>
    cells.some((cell) => statementsIn(then).includes(statementOf(cell))),
  );
  const exits = branches.flatMap(({ then }) => statementsIn(then).filter(isExit));
  const assignments = cells.map((cell) =>
    replacement(statementOf(cell), layout.statement(`${from.text} = ${cell.text}`)),
  );
  const last = branches.at(-1);
  const [body, keyword] = [last && elseBodyOf(last), last && elseOf(last)];
  const unwrapped = body && keyword ? layout.unwrap(keyword, body) : [];
  return [...atFront, ...change(why, assignments, ...exits.map((exit) => layout.remove(exit)), unwrapped)];
}

/**
 * Adds `continue` to a branch that queues a jump's end, so that the jump's start is not queued too. It fixes this:
 *     if to in jumps: queue.append(jumps[to])
 *     queue.append(to)
 */
export function forcedJump(program: Program, layout: CodeLayout, { loop, puts }: SearchCode): Change[] {
  return ifsIn(program, loop.body).flatMap(({ node, then, otherwise }) => {
    const last = statementsIn(then).at(-1);
    const queuesBoth = puts.some((put) => contains(then, put.node)) && puts.some((put) => put.node.start > node.end);
    if (!last || otherwise || isExit(last) || !queuesBoth) return [];
    const why = message(
      'The jump on line {0} is not a choice, so the move cannot also end where it starts.',
      program.lineOf(node),
    );
    return change(why, layout.after(last, [layout.statement('continue')]));
  });
}

/**
 * Changes code like the following so that it queues `to` only if `to` has no jump. One change fixes every such place.
 *     queue.append(to)
 *     if to in jumps: queue.append(jumps[to])
 */
export function landingWithoutJump(program: Program, layout: CodeLayout, { loop, puts }: SearchCode): Change[] {
  const pairs = ifsIn(program, loop.body).flatMap(({ node, condition, then }) => {
    const first = siblingsOf(node).findLast(({ end }) => end <= node.start);
    const landing = first && puts.find((put) => contains(first, put.node))?.cell;
    const jump =
      landing &&
      testsIn(program, condition).find((test) =>
        accessesIn(program, test.node).some(({ key }) => isSame(key, landing)),
      );
    if (!first || !jump || !puts.some((put) => contains(then, put.node))) return [];
    const noJump = opposite(program, jump);
    const guard = program.as('branch', first)?.condition;
    const edits = guard
      ? joined(program, guard, 'and', noJump)
      : layout.surround(first, first, layout.onlyIf(noJump, []));
    return { line: program.lineOf(first), edits };
  });
  const why = (line: number): Change['why'] =>
    message('Line {0} lets a move stay where a jump starts, but the jump is not a choice.', line);
  return pairs.slice(0, 1).flatMap(({ line }) => change(why(line), ...pairs.map(({ edits }) => edits)));
}

/**
 * Stops a jump to a visited cell from being treated as no jump at all. It adds a test to the `else`, or adds an
 * `if (…) continue` where there is no `else`. It fixes this:
 *     if to in jumps and not seen[jumps[to]]: queue.append(jumps[to])
 *     else: queue.append(to)
 */
export function noFallThrough(program: Program, layout: CodeLayout, search: SearchCode): Change[] {
  const why = (node: SyntaxNode): Change['why'] =>
    message('When a jump’s end was visited, line {0} lets the move stay on the jump’s start.', program.lineOf(node));
  const hasVisitedTest = ({ branch: { condition } }: JumpBranch): boolean =>
    binaryOf(ungrouped(condition), '&&', 'and') !== undefined &&
    search.marks.some((name) => condition.text.includes(name));
  return jumpChains(program, search).flatMap((chain) => {
    const [head, last] = [chain[0].branch, chain[chain.length - 1].branch];
    const guarded = chain.filter(hasVisitedTest);
    if (guarded.length === 0) return [];
    const [keyword, next] = [elseOf(last), nextInChain(program, last)];
    const noJump = guarded
      .flatMap(({ test }) => testsIn(program, test))
      .map((test) => opposite(program, test))
      .join(` ${logicWord(program, 'and')} `);
    if (next) return change(why(next.node), joined(program, next.condition, 'and', noJump));
    if (keyword) return change(why(keyword), layout.elseIf(last, noJump));
    const isJump = guarded.map(({ test }) => test.text).join(` ${logicWord(program, 'or')} `);
    return change(why(head.node), layout.after(head.node, layout.skipIf(isJump)));
  });
}

/**
 * Gives the die loop a separate counter if the loop's body assigns to the present one. It fixes this:
 *     for (int to = at + 1; to <= at + 6; to++) { if (jumps[to] != -1) to = jumps[to]; … }
 */
export function keptCounter(program: Program, layout: CodeLayout, { loop, counter }: Rolls): Change[] {
  const { node, body, setup = [] } = loop;
  const written = assignedIn(program, body).find((each) => isSame(each, counter));
  const name = program.freeName('landed', 'landing');
  const type = setup.length > 0 && program.text.slice(setup[0].start, counter.start);
  if (!written || !name || !type) return [];
  const why = message(
    'Line {0} changes `{1}`, which the loop on line {2} counts with, so the next roll starts from there.',
    program.lineOf(written),
    counter.text,
    program.lineOf(node),
  );
  const renamed = substitutions(node, counter, name).filter(({ start }) => start < body.start);
  const copied = layout.before(statementsIn(body)[0], [layout.statement(`${type}${counter.text} = ${name}`)]);
  return withCost(Cost.likely, change(why, renamed, copied), { about: [written] });
}

/** Stops a move from taking a second jump: turns a `while` into an `if`, or a second `if` into an `else if`. */
export function oneJump(program: Program, layout: CodeLayout): Change[] {
  const why = (node: SyntaxNode): Change['why'] =>
    message('Line {0} follows one jump into the next, but a move takes only one.', program.lineOf(node));
  const chained = program
    .all('loop')
    .filter(({ node, body }) => node.is('while_statement') && program.all('loop', body).length === 0)
    .filter(({ body }) => assignedIn(program, body).length > 0)
    .flatMap(({ node }) => change(why(node), replacement(node.children[0], 'if')));
  const repeated = ifsIn(program).flatMap(({ node, then, otherwise }) => {
    const next = siblingsOf(node).find(({ start }) => start > node.start);
    if (otherwise || !next?.is('if_statement')) return [];
    const isSecondJump = assignedIn(program, next).some((name) =>
      assignedIn(program, then).some((each) => isSame(each, name)),
    );
    const reason = isSecondJump
      ? why(next)
      : message('The test on line {0} is only for a move that the one before it did not take.', program.lineOf(next));
    return change(reason, replacement(next.children[0], layout.asElse('if')));
  });
  return [...chained, ...repeated];
}

/** Fixes code that ignores snakes: `to = max(to, jumps[to])`, `if jumps[to] > to:` or `if to in snakes: continue`. */
export function snakesToo(program: Program, layout: CodeLayout, types: Types, { loop, landing }: Rolls): Change[] {
  const isEnd = (node: SyntaxNode): boolean => isLookup(program, valueWithin(program, loop.body, node));
  const why = (node: SyntaxNode): Change['why'] =>
    message('Line {0} leaves out the snakes, but a move that lands on one has to go down it.', program.lineOf(node));
  const upOnly = [...loop.body.walk()].flatMap((node) => {
    const [comparison, call] = [binaryOf(node, '>', '<', '>=', '<='), program.as('call', node)];
    const operands = comparison ? [comparison.left, comparison.right] : call?.name === 'max' ? call.args : [];
    const end = operands.find(isEnd);
    if (!end || !operands.some((each) => each !== end && isSame(each, landing))) return [];
    const tests = ['!= -1', '> 0'].map((test) => `${end.text} ${test}`);
    const choices = [end.text, ...tests.map((test) => program.spelling.choose(test, end.text, landing.text))];
    return (comparison ? tests : choices).flatMap((text) => change(why(node), replacement(node, text)));
  });
  const avoided = ifsIn(program, loop.body).flatMap(({ node, condition, then }) => {
    const [exit] = statementsIn(then);
    const [operand] = program.as('comparison', ungrouped(condition))?.operands ?? [condition];
    const table = accessAt(program, ungrouped(operand));
    if (!exit?.is('continue_statement') || !table || !isSame(table.key, landing)) return [];
    if (program.isTyped && isLookup(program, table.node) && !types.isNumber(table.node)) return [];
    const end = isLookup(program, table.node) ? table.node.text : program.spelling.lookUp(table.name, landing.text);
    return change(why(node), replacement(exit, layout.statement(`${landing.text} = ${end}`)));
  });
  return [...upOnly, ...avoided];
}
