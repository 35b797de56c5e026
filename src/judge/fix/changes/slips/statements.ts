// Slips in where a statement stands, and in how a loop is left.
import { message } from '../../../../core/message';
import { replacement } from '../../../../source/fix/edits';
import type { SyntaxNode } from '../../../../source/tree';
import type { Program } from '../../reading/program';
import {
  ifsIn,
  isBlock,
  isExit,
  isStatement,
  onlyLeaves,
  siblingsOf,
  statementOf,
  statementsIn,
} from '../../reading/statements';
import { type Change, change } from '../change';
import type { CodeLayout } from '../layout';

function otherExits(program: Program): Change[] {
  return program.nodes.flatMap((node) => {
    const [line, keyword] = [program.lineOf(node), node.children[0]];
    if (node.is('break_statement')) {
      return change(
        message('`break` on line {0} also drops the rest of the loop, so it becomes `continue`.', line),
        replacement(keyword, 'continue'),
      );
    }
    if (!node.is('continue_statement')) return [];
    return change(
      message('The loop has to end at line {0}, so `continue` becomes `break`.', line),
      replacement(keyword, 'break'),
    );
  });
}

/** C's `main` returns a number. */
function returnAt(node: SyntaxNode): string {
  return node.enclosing('function_definition')?.field('type')?.text === 'int' ? 'return 0' : 'return';
}

/** Where a loop prints or stores its answer and goes on. */
function missingExits(program: Program, layout: CodeLayout): Change[] {
  return ifsIn(program).flatMap(({ node, then }) => {
    const last = statementsIn(then).at(-1);
    if (!last || isExit(last) || program.around('loop', node).length === 0) return [];
    const line = program.lineOf(last);
    const prints = program.all('operation', then).some(({ does }) => does === 'print');
    const exits = ['break', ...(prints ? [returnAt(node)] : [])];
    return exits.flatMap((exit) =>
      change(
        message('The loop must not go on after line {0}, so `{1}` follows it.', line, exit),
        layout.after(last, [layout.statement(exit)]),
      ),
    );
  });
}

function otherPlaces(program: Program, layout: CodeLayout, statement: SyntaxNode): Change[] {
  const line = program.lineOf(statement);
  const lines = layout.linesOf(statement);
  const siblings = siblingsOf(statement);
  const [previous, next] = [-1, 1].map((step): SyntaxNode | undefined => siblings[siblings.indexOf(statement) + step]);
  const holder = statement.parent && statementOf(statement.parent);
  const moved = (why: Change['why'], side: 'before' | 'after', neighbour: SyntaxNode | undefined): Change[] =>
    neighbour && !(side === 'after' && isExit(neighbour))
      ? change(why, layout.remove(statement), layout[side](neighbour, lines))
      : [];
  const outside = (): Change[] => {
    if (!holder || !isBlock(holder.parent) || !(program.as('loop', holder) ?? program.as('branch', holder))) return [];
    const why = message('Line {0} belongs outside the block that starts on line {1}.', line, program.lineOf(holder));
    return [...moved(why, 'after', holder), ...(isExit(statement) ? [] : moved(why, 'before', holder))];
  };
  const inside = (neighbour: SyntaxNode | undefined, side: 'before' | 'after'): Change[] => {
    const body = program.as('loop', neighbour)?.body ?? program.as('branch', neighbour)?.then;
    if (!neighbour || !body) return [];
    const why = message('Line {0} belongs inside the block that starts on line {1}.', line, program.lineOf(neighbour));
    return moved(why, side, statementsIn(body).at(side === 'after' ? -1 : 0));
  };
  if (isExit(statement)) return next ? [] : outside();
  return [
    ...outside(),
    ...inside(previous, 'after'),
    ...inside(next, 'before'),
    ...(next ? moved(message('Line {0} has to come after line {1}.', line, program.lineOf(next)), 'after', next) : []),
    ...(previous
      ? moved(message('Line {0} has to come before line {1}.', line, program.lineOf(previous)), 'before', previous)
      : []),
  ];
}

function whyRemoved(program: Program, statement: SyntaxNode): Change['why'] {
  if (statement.is('expression_statement'))
    return message('The statement on line {0} does harm, and is not needed.', program.lineOf(statement));
  const exit = [...statement.walk()].find(isExit) ?? statement;
  return message('`{1}` on line {0} skips work that has to be done.', program.lineOf(exit), exit.children[0].text);
}

export function statementSlips(program: Program, layout: CodeLayout): Change[] {
  const simple = program.nodes.filter((node) => isStatement(node) && node.is('expression_statement'));
  const branches = ifsIn(program).filter(({ node, otherwise }) => node.is('if_statement') && !otherwise);
  const short = branches.filter(({ then }) => statementsIn(then).length <= 2).map(({ node }) => node);
  const exits = program.nodes.filter(isExit);
  const removable = [
    ...simple.filter((node) => program.around('loop', node).length > 0),
    ...branches.filter(onlyLeaves).map(({ node }) => node),
    ...exits.filter((node) => !node.is('return_statement')),
  ];
  return [
    ...otherExits(program),
    ...missingExits(program, layout),
    ...[...simple, ...short, ...exits].flatMap((statement) => otherPlaces(program, layout, statement)),
    ...removable.flatMap((statement) => change(whyRemoved(program, statement), layout.remove(statement))),
  ];
}
