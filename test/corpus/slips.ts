// Writes one-line slips of the right programs that FOLDER/labels.json lists, and names them in FOLDER/candidates.json.
// A slip may be harmless or not build: `measure.ts --sift` finds those that fail.
// After a build: tsx test/corpus/slips.ts FOLDER [--each N] [--seed N]
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { Random } from '../../src/judge/boards/random';
import { parse } from '../../src/source/parser';

const NUMBER = ['integer', 'number', 'number_literal', 'decimal_integer_literal'];
const BINARY = ['binary_expression', 'binary_operator', 'comparison_operator', 'boolean_operator'];
const SUBSCRIPT = ['subscript', 'subscript_expression', 'array_access'];
const GROUP = ['argument_list', 'arguments', 'tuple', 'pattern_list', 'expression_list', 'list', 'array'];
const BRACED_GROUP = ['initializer_list', 'array_initializer', 'array_pattern'];
const BLOCK = ['block', 'compound_statement', 'statement_block', 'module', 'program', 'translation_unit'];
/** Lines that are no part of the search: imports, fast input, freeing, and boards written out. */
const BOILERPLATE =
  /^\s*(import|from|#include|using)\b|\.tie\(|sync_with|\b(free|close)\(|__name__|\.platform|(-1, ?){3}/;

/** Reads `a→b a→c` as: people write `b` or `c` where they mean `a`. */
function confusions(table, parents?) {
  const pairs = table.split(' ').map((pair) => pair.split('→'));
  return (node) =>
    node.children.length > 0 || (parents && !node.parent.is(...parents))
      ? []
      : pairs.filter(([meant]) => meant === node.text).map(([, written]) => written);
}

const operatorOf = (node) => (node.is(...BINARY) && node.children.length === 3 ? node.children[1].text : undefined);
const isIndex = ({ parent, start }) =>
  parent.is('subscript_argument_list') || (parent.is(...SUBSCRIPT) && parent.start !== start);
const isNumeric = (node) => isIndex(node) || /^([-+*/%]+|[<>]=?)$/.test(operatorOf(node.parent) ?? '');
const isTable = (node) => node.parent.is(...SUBSCRIPT) && !isIndex(node);
const isWritten = (node) => ['declarator', 'name'].includes(node.fieldName) || node.parent.is('pattern_list');
const textWith = (node, ...changes) =>
  changes.reduceRight(
    (text, [part, to]) => text.slice(0, part.start - node.start) + to + text.slice(part.end - node.start),
    node.text,
  );

/** The three names last used before this one, in a block around it, that hold the same sort of thing. */
function namesAtHand(node, names) {
  const sort = [isNumeric, isTable].find((is) => names.some((name) => name.text === node.text && is(name)));
  if (!sort) return [];
  const around = node.ancestors();
  const alike = new Set(names.filter(sort).map(({ text }) => text));
  const scopeOf = (name) => name.enclosing(...BLOCK, 'for_statement');
  const before = names.filter((name) => name.start < node.start && around.includes(scopeOf(name)));
  return [...new Set(before.map(({ text }) => text).reverse())]
    .filter((text) => text !== node.text && alike.has(text))
    .slice(0, 3);
}

/** Each kind gives the texts that might be written in place of a node. `weight` is how often it is drawn. */
const KINDS = {
  constant: {
    weight: 4,
    slip(node) {
      const value = Number(node.text);
      if (node.text === '-1') return ['0'];
      if (!node.is(...NUMBER) || node.parent.text === '-1' || !(value >= 0 && value <= 401)) return [];
      // Nobody writes `% 3` for `% 2`, or `+ 0`; and the 0 that `main` returns is no answer.
      const isTerm = ['+', '-'].includes(operatorOf(node.parent));
      if ((value === 2 && node.parent.is(...BINARY)) || node.parent.text === 'return 0;') return [];
      return [value - 1, value + 1].filter((near) => near >= (isTerm ? 1 : 0)).map(String);
    },
  },
  'dropped-one': {
    weight: 3,
    slip: (node) => (['+', '-'].includes(operatorOf(node)) && node.parts[1].text === '1' ? [node.parts[0].text] : []),
  },
  'added-one': {
    weight: 2,
    slip(node, names) {
      const isValue = isIndex(node) || node.parent.is('return_statement', 'argument_list', 'arguments');
      const isStored = ['right', 'value'].includes(node.fieldName) && /assignment|declarator/.test(node.parent.type);
      const isNumber = names.some((name) => name.text === node.text && isNumeric(name));
      const isCell = node.is(...SUBSCRIPT) && !isTable(node);
      return (isValue || isStored) && (isNumber || isCell) ? [`${node.text} + 1`, `${node.text} - 1`] : [];
    },
  },
  comparison: {
    weight: 3,
    slip: confusions('<→<= <=→< >→>= >=→> <→> >→< ==→!= !=→== ===→!== !==→===', BINARY),
  },
  arithmetic: {
    weight: 2,
    slip: (node) => [
      ...confusions('+→- -→+ **→* /→% //→% //→/', BINARY)(node),
      ...confusions('+=→= -=→+= ++→-- --→++ min→max max→min')(node),
    ],
  },
  'and-or': { weight: 1, slip: confusions('and→or or→and &&→|| ||→&&', BINARY) },
  variable: {
    weight: 4,
    slip(node, names) {
      const isTarget = node.fieldName === 'left' && !node.parent.is(...BINARY);
      return names.includes(node) && !isWritten(node) && !isTarget ? namesAtHand(node, names) : [];
    },
  },
  swap: {
    weight: 2,
    slip(node) {
      const index = (of) => of.parts[1].field('indices') ?? of.parts[1];
      const isPair = node.is(...GROUP, ...BRACED_GROUP) && node.parts.length === 2;
      const isGrid = node.is(...SUBSCRIPT) && node.parts[0].is(...SUBSCRIPT);
      if (isPair && /(min|max|map|range|scanf|printf|fill|reverse)$/.test(node.parent.parts[0].text)) return [];
      const [a, b] = isPair ? node.parts : isGrid ? [index(node.parts[0]), index(node)] : [];
      return a ? [textWith(node, [a, b.text], [b, a.text])] : [];
    },
  },
  negation: {
    weight: 1,
    slip(node) {
      if (node.parent.is('if_statement', 'elif_clause') && node.is('identifier', 'subscript'))
        return [`not ${node.text}`];
      if (node.is('not_operator') || (node.is('unary_expression') && node.text[0] === '!')) return [node.parts[0].text];
      const operator = operatorOf(node);
      const opposite = operator === 'in' ? 'not in' : operator === 'not in' && 'in';
      return opposite ? [textWith(node, [node.children[1], opposite])] : [];
    },
  },
  'dropped-condition': {
    weight: 2,
    slip: (node) => (['and', 'or', '&&', '||'].includes(operatorOf(node)) ? node.parts.map(({ text }) => text) : []),
  },
  'break-continue': { weight: 1, slip: confusions('break→continue continue→break') },
  'queue-end': {
    weight: 1,
    slip: (node) =>
      node.text === '(0)' && node.parent.text.endsWith('.pop(0)')
        ? ['()']
        : confusions('popleft→pop appendleft→append shift→pop front→back pollFirst→pollLast removeFirst→removeLast', [
            'attribute',
            'member_expression',
            'field_expression',
            'method_invocation',
          ])(node),
  },
  boolean: { weight: 1, slip: confusions('true→false false→true True→False False→True') },
  removed: {
    weight: 3,
    slip(node, names, language, lines) {
      const isSimple = node.is('expression_statement', 'break_statement', 'continue_statement');
      const isGuard = node.is('if_statement') && !node.field('alternative');
      const isWholeLine = node.parent.is(...BLOCK) && lines[node.line - 1].trim() === node.text;
      // Without a variable's first assignment, a Python program is one that does not build.
      const target = language === 'python' ? node.parts[0]?.field('left') : undefined;
      const isFirst = (name) => names.find(({ text }) => text === name.text) === name;
      if (target?.findAll('identifier').some(isFirst)) return [];
      return (isSimple || isGuard) && isWholeLine ? [language === 'python' ? 'pass' : ''] : [];
    },
  },
};

/** A missing statement has no line of its own: its neighbours, past any blank lines, and its block's header are as good. */
function linesNear({ line, parent }, lines) {
  const before = lines.findLastIndex((text, index) => index < line - 1 && text.trim()) + 1;
  const after = lines.findIndex((text, index) => index >= line && text.trim()) + 1;
  return [...new Set([line - 1, line + 1, before, after, parent.parent?.line].filter(Boolean))];
}

/** Up to `count` slips, each on a line of its own. A kind is drawn first, so that rare kinds get their share. */
export async function slipsOf(language, text, seed, count) {
  const { root, hasErrors } = await parse(language, text);
  const lines = text.split('\n');
  const names = root.findAll('identifier');
  const nodes = [...root.walk()].filter(
    (node) => node.parent && !node.isComment && !node.text.includes('\n') && !BOILERPLATE.test(lines[node.line - 1]),
  );
  let open = Object.entries(KINDS).flatMap(([kind, { slip }]) =>
    nodes.flatMap((node) =>
      slip(node, names, language, lines)
        .filter((written) => written !== node.text)
        .map((written) => ({ kind, node, written })),
    ),
  );
  const random = new Random(seed, text);
  const slips = [];
  while (slips.length < count && open.length > 0) {
    const kinds = [...new Set(open.map(({ kind }) => kind))];
    const kind = random.pick(kinds.flatMap((name) => Array(KINDS[name].weight).fill(name)));
    const ofKind = open.filter((edit) => edit.kind === kind);
    const line = random.pick([...new Set(ofKind.map(({ node }) => node.line))]);
    const { node, written } = random.pick(ofKind.filter((edit) => edit.node.line === line));
    open = open.filter((edit) => edit.node.line !== line);
    const source = text.slice(0, node.start) + written + text.slice(node.end);
    if ((await parse(language, source)).hasErrors && !hasErrors) continue;
    const slip = { kind, old: lines[line - 1].trim(), new: source.split('\n')[line - 1].trim() };
    slips.push({ source, lines: [line], near: kind === 'removed' ? linesNear(node, lines) : undefined, slip });
  }
  return slips;
}

async function main() {
  const { values, positionals } = parseArgs({
    options: { each: { type: 'string', default: '10' }, seed: { type: 'string', default: '1' } },
    allowPositionals: true,
  });
  const inFolder = (file) => path.join(positionals[0], file);
  const rights = JSON.parse(fs.readFileSync(inFolder('labels.json'), 'utf8')).filter(({ kind }) => kind === 'right');
  const candidates = [];
  for (const right of rights) {
    const text = fs.readFileSync(inFolder(right.file), 'utf8');
    const slips = await slipsOf(right.language, text, Number(values.seed), Number(values.each));
    for (const [index, { source, ...label }] of slips.entries()) {
      const file = `slips/${path.dirname(right.file)}-${index + 1}/${path.basename(right.file)}`;
      fs.mkdirSync(path.dirname(inFolder(file)), { recursive: true });
      fs.writeFileSync(inFolder(file), source);
      candidates.push({ ...right, file, kind: 'slip', of: right.file, ...label });
    }
  }
  fs.writeFileSync(inFolder('candidates.json'), JSON.stringify(candidates, null, 1));
  console.log(`${candidates.length} candidates from ${rights.length} programs`);
}

if (require.main === module) void main();
