// Slips in an operator or a condition.
import { message } from '../../../../core/message';
import { replacement } from '../../../../source/fix/edits';
import { binaryOf, edited, negated, testsIn, withoutOperand } from '../../reading/expressions';
import type { Program } from '../../reading/program';
import { ifsIn } from '../../reading/statements';
import { type Change, change } from '../change';
import { type Alternative, replacements } from '../replacements';

const OPERATORS: Readonly<Record<string, readonly string[]>> = {
  '<': ['<=', '>'],
  '<=': ['<', '>='],
  '>': ['>=', '<'],
  '>=': ['>', '<=', '=='],
  '==': ['>='],
  '===': ['>='],
  '+': ['-'],
  '-': ['+'],
  '/': ['%'],
  '//': ['%'],
  '&&': ['||'],
  '||': ['&&'],
  and: ['or'],
  or: ['and'],
};

const OPPOSITE_WORDS = [
  ['min', 'max'],
  ['true', 'false'],
  ['True', 'False'],
  ['floor', 'ceil'],
];

/** `=` in a condition, and `==` as a statement. */
export function equalsSigns(program: Program): Change[] {
  const tests = ifsIn(program).flatMap(({ condition }) => testsIn(program, condition));
  const assigning = tests.flatMap(({ node }) => node.children.filter((child) => child.is('=')));
  const comparing = program.nodes.flatMap((node) =>
    node.parent?.is('expression_statement') && node.parent.fieldName !== 'condition'
      ? (binaryOf(node, '==', '===')?.operator ?? [])
      : [],
  );
  return [
    ...assigning.flatMap((sign) =>
      change(
        message('Line {0} assigns with `=` where it has to compare.', program.lineOf(sign)),
        replacement(sign, '=='),
      ),
    ),
    ...comparing.flatMap((sign) =>
      change(
        message('Line {0} compares with `==` where it has to assign.', program.lineOf(sign)),
        replacement(sign, '='),
      ),
    ),
  ];
}

function otherOperators(program: Program): Alternative[] {
  const swapped = program.nodes.flatMap((node) => {
    // Python's `1 <= cell <= 100` has two.
    const operators = /^(binary|boolean|comparison)_/.test(node.type)
      ? node.children.filter(({ isNamed }) => !isNamed)
      : [];
    return operators.flatMap((operator) =>
      (OPERATORS[operator.type] ?? []).map((other) => ({ node, text: edited(node, [replacement(operator, other)]) })),
    );
  });
  const opposite = program
    .all('branch')
    .flatMap(({ condition }) => testsIn(program, condition))
    .map(({ node }) =>
      program.as('logic', node.parent)?.operands.length === 1 && node.parent
        ? { node: node.parent, text: node.text }
        : { node, text: negated(program, node) },
    );
  return [...swapped, ...opposite];
}

function otherWords(program: Program): Alternative[] {
  return program.solution.tokens.flatMap((node) => {
    const pair = OPPOSITE_WORDS.find((each) => each.includes(node.text));
    return pair && !node.parent?.is('while_statement') ? { node, text: pair[1 - pair.indexOf(node.text)] } : [];
  });
}

/** `=` for `+=`, and the other way round. */
function otherAssignments(program: Program): Alternative[] {
  return program.all('assignment').flatMap(({ node, value }) => {
    const sign = node.children.find((child) => child.is('=', '+='));
    const isPlausible = sign?.is('+=') || (value?.text === '1' && node.type.includes('assignment'));
    return sign && isPlausible ? { node, text: edited(node, [replacement(sign, sign.is('=') ? '+=' : '=')]) } : [];
  });
}

function fewerOperands(program: Program): Change[] {
  return program
    .all('logic')
    .flatMap(({ operands }) => (operands.length === 2 ? operands : []))
    .flatMap((operand) =>
      change(
        message('The condition on line {0} is right without `{1}`.', program.lineOf(operand), operand.text),
        withoutOperand(operand),
      ),
    );
}

export function operatorSlips(program: Program): Change[] {
  const alternatives = [...otherOperators(program), ...otherWords(program), ...otherAssignments(program)];
  const swapped = replacements(program, alternatives, (line, old, mended) =>
    message('Line {0} needs `{2}`, not `{1}`.', line, old, mended),
  );
  return [...swapped, ...fewerOperands(program)];
}
