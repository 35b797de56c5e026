// Fixes for a miswritten expression: a wrong operator, a negated condition, swapped operands, or a needless term.
import { message } from '../../../core/message';
import { replacement } from '../../../core/text';
import type { SyntaxNode } from '../../../source/tree';
import { type Alternative, type Change, Cost, change, replacements, withCost } from './change';
import {
  accessAt,
  accessesIn,
  binaryOf,
  edited,
  inPlaceOf,
  isSame,
  logicWord,
  namesIn,
  negated,
  testsIn,
  ungrouped,
  withNegations,
  withoutOperand,
} from './expressions';
import { SAME_AS_EQUALS_SIGN, isRead, shifted } from './numbers';
import { TO_FRONT } from './order';
import type { Program } from './program';
import { ifsIn, statementOf } from './statements';
import type { Types } from './types';

const COMPARISONS = ['<', '<=', '>', '>=', '==', '!='];
/** For each operator, the ones that were most likely meant instead. */
const LIKELY: Readonly<Record<string, readonly string[]>> = {
  '<': ['<='],
  '<=': ['<'],
  '>': ['>='],
  '>=': ['>'],
  '+': ['-'],
  '-': ['+'],
  '&&': ['||'],
  '||': ['&&'],
  and: ['or'],
  or: ['and'],
};
const UNLIKELY: Readonly<Record<string, readonly string[]>> = {
  '/': ['%', '*'],
  '//': ['%', '*'],
  '%': ['/'],
  '*': ['+', '/'],
  '+': ['*'],
  '**': ['*'],
  '&': ['|', '%'],
  '|': ['&'],
};
const MIRRORED: Readonly<Record<string, string>> = { '<': '>', '>': '<', '<=': '>=', '>=': '<=' };
const OPPOSITE_WORDS = [
  ['min', 'max'],
  ['true', 'false'],
  ['True', 'False'],
  ['floor', 'ceil'],
  ['first', 'second'],
];
const CHANGING_METHODS = ['reverse', 'sort', 'clear', 'pop', 'popleft', 'shift'];
const MOST_ITEMS = 4;

function conditionsIn(program: Program): SyntaxNode[] {
  const filters = program
    .all('comprehension')
    .flatMap(({ clauses }) => clauses.flatMap((each) => ('condition' in each ? each.condition : [])));
  const others = [...program.all('branch'), ...program.all('loop')].flatMap(({ condition }) => condition ?? []);
  return [...others, ...filters];
}

/** Fixes `=` written for `==` in a condition, and `==` written for `=` in a statement. */
export function equalsSigns(program: Program): Change[] {
  const tests = ifsIn(program).flatMap(({ condition }) => testsIn(program, condition));
  const assigning = tests.flatMap(({ node }) => node.children.filter((child) => child.is('=')));
  const comparing = program.nodes.flatMap((node) =>
    node.parent?.is('expression_statement') && node.parent.fieldName !== 'condition'
      ? (binaryOf(node, '==', '===')?.operator ?? [])
      : [],
  );
  // These slips are almost never intended, so their fixes get a negative cost and are tried first.
  return withCost(Cost.proven, [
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
  ]);
}

/** Adds the forgotten `()` to a method, as in `columns.reverse`, which Python and JavaScript accept without it. */
export function uncalledMethods(program: Program): Change[] {
  return program
    .all('member')
    .filter(({ node, name }) => !program.isTyped && node.fieldName !== 'function' && CHANGING_METHODS.includes(name))
    .flatMap(({ node }) => {
      const why = message('Line {0} names `{1}`, but does not call it.', program.lineOf(node), node.text);
      return withCost(Cost.proven, change(why, replacement(node, `${node.text}()`)));
    });
}

/** Spells an operator as the program does: `===` in a program that uses it, and `//` for Python's division. */
function spellOperator({ solution, spelling }: Program, operator: string): string {
  if (operator === '/' && !spelling.hasBraces) return '//';
  return ['==', '!='].includes(operator) && solution.mentions('===', '!==') ? `${operator}=` : operator;
}

/** Whether a loop's counter moves away from its bound, as in `for (i = 0; i > n; i++)`. */
function runsAwayFromBound(program: Program, test: SyntaxNode, operator: string): boolean {
  const loop = program.all('loop').find(({ condition }) => condition && ungrouped(condition) === test);
  return loop?.steps?.at(0)?.text.includes(operator.startsWith('>') ? '++' : '--') ?? false;
}

/**
 * Whether a comparison ends in a `± 1` that is better dropped than cancelled out by a new operator. For example,
 * `a < b - 1` should become `a < b`, not `a <= b - 1`.
 */
function hasNeedlessTerm(node: SyntaxNode): boolean {
  const comparison = binaryOf(node, ...Object.keys(SAME_AS_EQUALS_SIGN));
  const sign = comparison && SAME_AS_EQUALS_SIGN[comparison.operator.type] > 0 ? '-' : '+';
  return binaryOf(comparison?.right, sign)?.right.text === '1';
}

function otherOperators(program: Program, types: Types): Alternative[] {
  return program.nodes.flatMap((node) => {
    // A chained comparison, such as Python's `1 <= cell <= 100`, has two operators.
    const operators = /^(binary|boolean|comparison)_/.test(node.type)
      ? node.children.filter(({ isNamed }) => !isNamed)
      : [];
    const isOfNumbers = node.parts.some((part) => types.isNumber(part)) && !node.text.includes('"');
    return operators.flatMap((operator) => {
      const { type } = operator;
      const others =
        COMPARISONS.includes(type.slice(0, 2)) && isOfNumbers ? COMPARISONS : isOfNumbers ? UNLIKELY[type] : [];
      const likely = isOfNumbers || program.as('logic', node) ? (LIKELY[type] ?? []) : [];
      const costOf = (other: string): number => {
        if (likely.includes(other)) return Cost.common + (isOfNumbers && !hasNeedlessTerm(node) ? 0.1 : 0.4);
        if (other === MIRRORED[type]) return runsAwayFromBound(program, node, type) ? 1 : Cost.usual;
        return Cost.rare - Number(['==', '!='].includes(other)) / 4;
      };
      const isTestOfIf = program.as('comparison', node) && statementOf(node).is('if_statement');
      const power = type === '*' && node.parts[1].text === '2' && !program.isTyped ? ['**'] : [];
      return [...new Set([...likely, ...(others ?? []), ...power])].map((other) => ({
        node,
        text: edited(node, [replacement(operator, spellOperator(program, other))]),
        cost: costOf(other),
        likeness: likely.includes(other) && isTestOfIf ? `${other} ${node.parts[1].text}` : undefined,
      }));
    });
  });
}

function negations(program: Program, types: Types): Alternative[] {
  const assigned = program
    .all('assignment')
    .flatMap(({ value }) => (value && types.kindOfName(value.text, value) === 'truth' ? value : []));
  const tests = [...conditionsIn(program), ...assigned].flatMap((condition) => testsIn(program, condition));
  const turned = tests.map(({ node }) => ({ node, text: negated(program, node), cost: Cost.usual }));
  const unturned = program
    .all('logic')
    .flatMap(({ node, operands }) =>
      operands.length === 1 ? { node, text: ungrouped(operands[0]).text, cost: Cost.common } : [],
    );
  return [...unturned, ...turned.filter(({ node }) => program.as('logic', node.parent)?.operands.length !== 1)];
}

function otherWords(program: Program): Alternative[] {
  const dequeEnds = Object.entries(TO_FRONT).filter(([, front]) => program.solution.mentions(front));
  const pairs = [...OPPOSITE_WORDS, ...dequeEnds];
  const macros = program.root.findAll('preproc_function_def').map(({ parts }) => parts[0].text);
  const defined = [...macros, ...program.all('function').map(({ name }) => name)];
  return program.solution.tokens.flatMap((node) => {
    const pair = pairs.find((each) => each.includes(node.text));
    if (!pair) return [];
    const text = pair[1 - pair.indexOf(node.text)];
    const isVariable = program.declarations.some(({ name }) => name.text === node.text);
    // A C program that defines only `min` has no `max`. One copy that called `max` would fail the whole shared build.
    const isMissing = defined.includes(node.text) && !defined.includes(text);
    const isEndless = node
      .ancestors()
      .slice(0, 2)
      .some((each) => each.is('while_statement'));
    const isOfCall = node.fieldName === 'field' && /\b(insert|emplace)\(/.test(node.parent?.text ?? '');
    return isVariable || isMissing || isEndless || isOfCall ? [] : { node, text, cost: Cost.common + 0.2 };
  });
}

/** Tries other assignment operators, such as `+=` for `=`, `--` for `++`, or `++i` for `i++`. */
function otherAssignments(program: Program, types: Types): Alternative[] {
  const OTHERS: Readonly<Record<string, readonly string[]>> = {
    '=': ['+='],
    '+=': ['=', '-='],
    '-=': ['+='],
    '|=': ['='],
    '++': ['--'],
    '--': ['++'],
  };
  return program.all('assignment').flatMap(({ node, value, targets: [target] }) => {
    const sign = node.children.find(({ type }) => Object.hasOwn(OTHERS, type));
    const mayGrow = value?.text === '1' || (!program.isTyped && program.around('loop', node).length > 0);
    const isPlain = node.type.includes('assignment') && !program.as('list', target);
    if (!sign || (sign.is('=') && !(mayGrow && isPlain && (!program.isTyped || types.isNumber(target))))) return [];
    const isUsed = sign.is('++', '--') && !node.parent?.is('expression_statement', 'for_statement');
    const texts = OTHERS[sign.type].map((other) => edited(node, [replacement(sign, other)]));
    return [
      ...texts,
      ...(isUsed
        ? [
            node.children
              .map(({ text }) => text)
              .reverse()
              .join(''),
          ]
        : []),
    ].map((text) => ({ node, text, cost: sign.is('=') && value?.text !== '1' ? Cost.rare : Cost.usual }));
  });
}

/** Changes both the operator and the right side of a comparison, as from `jump > cell` to `jump != -1`. */
function otherComparisons(program: Program, types: Types): Alternative[] {
  return program.all('comparison').flatMap(({ node, operands }) => {
    if (operands.length !== 2 || !operands.every((each) => types.isNumber(each))) return [];
    const [left] = operands;
    const ofNone = ['!= -1', '== -1', '> 0', '!= 0', '== 0'].map((test) => test.split(' '));
    const ofVariables = types
      .variablesAt(node, 'number')
      .flatMap((name) => (name === left.text ? [] : COMPARISONS.map((operator) => [operator, name])));
    return [...ofNone, ...ofVariables].map(([operator, right], index) => ({
      node,
      text: `${left.text} ${spellOperator(program, operator)} ${right}`,
      cost: index < ofNone.length ? Cost.odd - 0.5 : Cost.wild,
    }));
  });
}

/**
 * Keeps only a part of an expression, so that `max(a, b)` becomes `b` or `b ± 1`, `a - b` becomes `a`, or a ternary
 * becomes one of its arms. For `range` and `enumerate`, it drops an argument or adds a start of 1.
 */
function partsAlone(program: Program, types: Types): Alternative[] {
  return program.nodes.flatMap((node): Alternative[] => {
    const [call, choice, sum] = [
      program.as('call', node),
      program.as('branch', node),
      binaryOf(node, '+', '-', '*', '%', '/', '//'),
    ];
    const alone = (part: SyntaxNode | undefined, cost: number): Alternative[] =>
      part && !program.as('constant', part) ? [{ node, text: inPlaceOf(node, part.text), cost }] : [];
    if (choice && node.type.endsWith('expression'))
      return [choice.then, choice.otherwise].flatMap((arm) => alone(arm, Cost.odd));
    if (sum) {
      const isTest = program.as('comparison', ungrouped(sum.right)) !== undefined;
      const withoutRight = alone(sum.left, isTest ? Cost.common : Cost.odd).map((each) => ({
        ...each,
        deletes: sum.right,
      }));
      return [...withoutRight, ...alone(sum.right, Cost.odd)];
    }
    if (/^unary/.test(node.type) && /^[-~]/.test(node.text)) return alone(node.parts[0], Cost.rare);
    if (call && /^(min|max|abs|reversed|sorted)$/.test(call.name)) {
      const offByOne = call.args
        .filter((each) => types.isNumber(each) && !program.as('constant', each))
        .flatMap((each) => [shifted(each, 1), shifted(each, -1)]);
      return [
        ...call.args.flatMap((each) => alone(each, Cost.rare)),
        ...offByOne.map((text) => ({ node, text: inPlaceOf(node, text), cost: Cost.odd })),
      ];
    }
    if (!call || !/^(range|enumerate)$/.test(call.name) || call.args.length === 0) return [];
    const args = call.args.map(({ text }) => text);
    const lists =
      args.length > 1
        ? [args.slice(0, -1), args.slice(1)]
        : call.name === 'range'
          ? [['1', ...args]]
          : [[...args, '1']];
    return lists.map((list) => ({ node, text: `${call.name}(${list.join(', ')})`, cost: Cost.rare }));
  });
}

/** The parts of a node that could have been written in the wrong order. */
function itemsOf(program: Program, node: SyntaxNode): readonly (SyntaxNode | undefined)[] {
  const shape = program.shapeOf(node);
  switch (shape?.kind) {
    case 'list':
      return shape.items;
    case 'logic':
      return shape.operands;
    case 'call':
      return /^(min|max|printf?)$/.test(shape.name) ? [] : shape.args;
    case 'operation':
      return [...shape.keys, ...shape.items, ...(shape.others ?? [])];
    case 'index':
      return [...(program.as('index', shape.object)?.keys ?? []), ...shape.keys];
    case 'assignment':
      if (shape.isInput) return shape.targets;
      return shape.value ? [accessAt(program, shape.targets[0])?.key, shape.value] : [];
    case 'branch':
      return node.type.endsWith('expression') ? [shape.then, shape.otherwise] : [];
    default: {
      const isMade = node.is('argument_list', 'arguments') && /creation|^new_|declarator/.test(node.parent?.type ?? '');
      return isMade || node.is('array_initializer') || binaryOf(node, '-', '/', '//', '%') ? node.parts : [];
    }
  }
}

/** Whether two names look swapped, as in `end, start`, `b, a` or `col, row`. */
function readsBackwards({ text: one }: SyntaxNode, { text: other }: SyntaxNode): boolean {
  if (/^(c|\w*col\w*)$/i.test(one) && /^(r|\w*row\w*)$/i.test(other)) return true;
  // Single letters usually come in the alphabet's order, but `r, c` is a row and a column, and `s, e` a start and an end.
  if (one.length + other.length === 2)
    return one + other === 'es' || (one > other && !['rc', 'se'].includes(one + other));
  return /^(end|to|dest|dst)/.test(one) && /^(start|from|src)/.test(other);
}

function swaps(program: Program, types: Types): Alternative[] {
  return program.nodes.flatMap((node) => {
    const items = itemsOf(program, node);
    return (items.length > MOST_ITEMS ? [] : items).flatMap((one, index) => {
      const other = items[index + 1];
      if (!one || !other || isSame(one, other) || (program.isTyped && types.isNumber(one) !== types.isNumber(other)))
        return [];
      return {
        node,
        text: edited(node, [replacement(one, other.text), replacement(other, one.text)]),
        cost: binaryOf(node)
          ? Cost.odd
          : Cost.usual - Number(readsBackwards(one, other)) + Number(readsBackwards(other, one)) / 2,
      };
    });
  });
}

function fewerOperands(program: Program): Change[] {
  const operands = program.all('logic').flatMap((logic) => (logic.operands.length === 2 ? logic.operands : []));
  return operands.flatMap((operand) => {
    const why = message('The condition on line {0} is right without `{1}`.', program.lineOf(operand), operand.text);
    const tests = testsIn(program, operand);
    const deletion = tests.length === 1 ? { deletes: operand, test: tests[0].node } : {};
    return withCost(Cost.common + 0.35, change(why, withoutOperand(operand)), deletion);
  });
}

/**
 * Makes a condition ask of a second table what it asks of one, if both are declared alike and read for the same cell:
 * `if to not in snakes` becomes `if to not in snakes and to not in ladders`.
 */
function twinTests(program: Program): Change[] {
  const reads = accessesIn(program, program.root).filter(({ node }) => isRead(program, node));
  const formOf = (table: string): string => {
    const declared = program.declarations.find(({ name }) => name.text === table);
    return declared ? `${declared.type} ${declared.value?.text}` : table;
  };
  return ifsIn(program).flatMap(({ condition }) =>
    testsIn(program, condition).flatMap((test) => {
      const [whole, own] = [withNegations(program, test.node), accessesIn(program, test.node).at(0)];
      const table = whole.findAll('identifier').find(({ text }) => text === own?.name);
      if (!own || !table) return [];
      const twins = reads
        .filter(({ name, key }) => isSame(key, own.key) && formOf(name) === formOf(own.name))
        .flatMap(({ name }) => (namesIn(condition).includes(name) ? [] : edited(whole, [replacement(table, name)])));
      return twins.flatMap((twin) => {
        const why = message('The condition on line {0} also has to ask `{1}`.', program.lineOf(whole), twin);
        const [both, either] = (['and', 'or'] as const).map(
          (word) => `${whole.text} ${logicWord(program, word)} ${twin}`,
        );
        const texts = [both, binaryOf(whole.parent, '&&', 'and') ? `(${either})` : either];
        return withCost(
          Cost.common - 0.1,
          texts.flatMap((text) => change(why, replacement(whole, text))),
        );
      });
    }),
  );
}

export function operatorSlips(program: Program, types: Types): Change[] {
  const alternatives = [otherOperators, negations, otherWords, otherAssignments, otherComparisons, partsAlone].flatMap(
    (propose) => propose(program, types),
  );
  return [
    ...replacements(program, alternatives),
    ...replacements(program, swaps(program, types), (line, _, mended) =>
      message('Line {0} has two things the wrong way round: it needs `{1}`.', line, mended),
    ),
    ...fewerOperands(program),
    ...twinTests(program),
  ];
}
