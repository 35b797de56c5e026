// How fixes are written in Java. Many changed copies of a solution share one build, so each copy's classes are renamed.
import { message } from '../../core/message';
import { type TextEdit, insertion, replacement } from '../../core/text';
import {
  arrayOfFlags,
  bracesSpelling,
  countingCalls,
  countingLoops,
  narrowTypes,
  overflows,
} from '../../source/fix/braces';
import { VARIANT } from '../../source/fix/switches';
import {
  type Bundle,
  type BundledEntry,
  CRASHED,
  type FixSyntax,
  OUT_OF_STEPS,
  type OwnSlip,
  slipAt,
} from '../../source/fix/syntax';
import type { ParsedSolution } from '../../source/solution';
import type { SyntaxNode } from '../../source/tree';
import { javaRecord } from './record';

const HEADER = ['package_declaration', 'import_declaration'];
const ENTRY = 'ladderLensEntry';
/** Newer Java allows `main` outside any class. We wrap such a file in a class named `owner`, and add `imports`. */
const COMPACT = {
  owner: 'Compact',
  imports: ['util', 'util.function', 'util.stream', 'io', 'math'].map((name) => `import java.${name}.*;`),
};

const STEPS = `class LadderLensSteps {
  static int left, variant;
  static java.io.InputStream selectors;
  static boolean step() { if (--left < 0) throw new Error(); return false; }
  static int number() throws Exception {
    int number = 0;
    for (int digit; (digit = selectors.read()) >= '0';) number = number * 10 + digit - '0';
    return number;
  }
  static int select(boolean isFunction) throws Exception {
    if (selectors == null) selectors = isFunction ? new java.io.BufferedInputStream(new java.io.FileInputStream(".copies")) : System.in;
    selectors.read();
    int text = number();
    variant = number();
    left = number();
    return text;
  }
  static int failure() { return left < 0 ? ${OUT_OF_STEPS} : ${CRASHED}; }
}`;

/**
 * Gives locals an initial value, and ends methods with a `throw`. Without these, a single candidate fix that skips an
 * assignment or a `return` would make javac reject a line that all the candidates share.
 */
function withoutFlowErrors({ root }: ParsedSolution): TextEdit[] {
  const starts = root.findAll('local_variable_declaration').flatMap((declaration) => {
    const type = declaration.field('type');
    return declaration.fields('declarator').flatMap((each) => {
      if (each.field('value') || declaration.text.startsWith('final')) return [];
      const isPlain = !each.field('dimensions');
      const isNumber = isPlain && type?.is('integral_type', 'floating_point_type');
      return insertion(each.end, isNumber ? ' = 0' : isPlain && type?.is('boolean_type') ? ' = false' : ' = null');
    });
  });
  const endings = root.findAll('method_declaration').flatMap((method) => {
    const body = method.field('body');
    if (!body || method.field('type')?.is('void_type')) return [];
    return [insertion(body.start, '{ if (true) '), insertion(body.end, ' throw new Error(); }')];
  });
  return [...starts, ...endings];
}

function copyEdits(solution: ParsedSolution): TextEdit[] {
  return [
    ...withoutFlowErrors(solution),
    ...countingCalls(solution, 'LadderLensSteps.step()'),
    ...solution.root.findAll(...HEADER).map((node) => replacement(node, '')),
    ...countingLoops(solution, 'LadderLensSteps.step()'),
  ];
}

function bundle(solution: ParsedSolution, copies: readonly string[], entry?: BundledEntry): Bundle {
  const main = solution.definitionOf('main');
  const isCompact = !entry && main?.scope?.length === 0;
  const [owner = COMPACT.owner, ...inner] = (entry ?? main)?.scope ?? [];
  const types = isCompact
    ? []
    : solution.root.parts.flatMap((node) => (node.is(...HEADER) ? [] : (node.field('name')?.text ?? [])));
  const renamed = copies.map((copy, index) => {
    const own = copy
      .replace(/(?<![\p{IDC}.$])[\p{IDC}$]+/gu, (word) => (types.includes(word) ? `${word}_copy${index}` : word))
      .replaceAll(VARIANT, 'LadderLensSteps.variant');
    if (isCompact) return `class ${owner}_copy${index} {\n${own}\n}`;
    return entry ? own.replace(new RegExp(`\\b${entry.name}\\b`, 'g'), ENTRY) : own;
  });
  const typeOf = (index: number): string => [`${owner}_copy${index}`, ...inner].join('.');
  // A class that is nested without `static` can be made only from an instance of the class around it.
  const needsOuter = solution.root
    .findAll('class_declaration')
    .some((each) => each.field('name')?.text === inner[0] && !/\bstatic\b/.test(each.parts[0].text));
  const instanceOf = (index: number): string =>
    needsOuter ? `new ${owner}_copy${index}().new ${inner[0]}()` : `new ${typeOf(index)}()`;
  const selection = (statement: (index: number) => string): string => {
    const cases = copies.map((_, index) => `case ${index}: ${statement(index)};`);
    return `switch (LadderLensSteps.select(${entry !== undefined})) { ${cases.join('\n')} }`;
  };
  if (entry) {
    const call = selection((index) => `return ${instanceOf(index)}.${ENTRY}(${entry.parameters.join()})`);
    return {
      head: entry.forwardingBy(
        `try { ${call} } catch (Throwable ladderLensFailure) { return LadderLensSteps.failure(); }`,
      ),
      parts: renamed,
      tail: STEPS,
    };
  }
  const isStatic = main?.name.parent?.parts[0].text.includes('static');
  const call = selection(
    (index) => `${isStatic ? typeOf(index) : instanceOf(index)}.main(${main?.parameters?.length ? 'args' : ''}); break`,
  );
  return {
    head: [
      ...solution.root.findAll('import_declaration').map(({ text }) => text),
      ...(isCompact ? COMPACT.imports : []),
    ].join('\n'),
    parts: renamed,
    tail: `${STEPS}
      class Main {
        public static void main(String[] args) { try { ${call} } catch (Throwable failure) { System.out.print(LadderLensSteps.failure()); } }
      }`,
  };
}

function boxedComparisons({ root }: ParsedSolution): OwnSlip[] {
  const boxed = root
    .findAll('variable_declarator', 'formal_parameter', 'enhanced_for_statement')
    .filter((each) => (each.field('type') ?? each.parent?.field('type'))?.text === 'Integer')
    .map((each) => each.field('name')?.text);
  const mayBeBoxed = (node: SyntaxNode): boolean =>
    boxed.includes(node.text) || /\.(get\w*|poll|peek)\(.*\)$/.test(node.text);
  return root.findAll('binary_expression').flatMap((node) => {
    const [left, right] = node.parts;
    const operator = node.field('operator');
    if (!operator?.is('==', '!=') || !node.parts.every(mayBeBoxed)) return [];
    return slipAt(node, `${operator.is('!=') ? '!' : ''}${left.text}.equals(${right.text})`, (line) =>
      message('Line {0} compares two Integer objects, not their values, which differs above 127.', line),
    );
  });
}

export const javaFix: FixSyntax = {
  meaning: javaRecord,
  spelling: {
    ...bracesSpelling,
    store: (table, key, value, type) =>
      type.includes('Map') ? `${table}.put(${key}, ${value})` : `${table}[${key}] = ${value}`,
    put: (queue, item) => `${queue}.add(${item})`,
    fill: (table, value) => `Arrays.fill(${table}, ${value})`,
    print: (value) => `System.out.println(${value})`,
    newSet: (name, size) => arrayOfFlags(name, `boolean[] ${name} = new boolean[${size}];`),
  },
  isTyped: true,
  queueOrders: [
    { 'pollLast(': 'pollFirst(', 'removeLast(': 'removeFirst(' },
    { 'push(': 'add(', 'addFirst(': 'addLast(', 'offerFirst(': 'offerLast(' },
    { 'PriorityQueue<': 'LinkedList<' },
  ],
  ownSlips: (solution) => [
    ...boxedComparisons(solution),
    ...overflows(solution, 'Integer.MAX_VALUE'),
    ...narrowTypes(solution, 'byte'),
  ],
  copyEdits,
  bundle,
};
