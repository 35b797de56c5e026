// What kind of value an expression has, as far as its declaration and its uses show. This helps to avoid edits that mix
// kinds, which may not compile.
import { contains } from '../../../core/text';
import type { SyntaxNode } from '../../../source/tree';
import { binaryOf, ungrouped } from './expressions';
import type { Declared, Program } from './program';

const ARITHMETIC = ['+', '-', '*', '/', '//', '%', '**'];
const WHOLE_NUMBER =
  /^\W*(?:(?:const|unsigned|static)\s+)*(?:int|long|short|size_t|ll|lld|Integer|u?int\d+_t|long long|number)\s*$/;
const NO_NUMBER = /list|tuple|array(?!_access)|string|dictionary|set|object|creation|^new_|lambda|function|^none|^null/;

export class Types {
  /** For each name, how many levels deep the code looks into it: 2 for `board[r][c]`, and 1 for `queue.pop()`. */
  private readonly depths = new Map<string, number>();

  /** The names of macros that stand for numbers, such as `SIZE` in `#define SIZE 101`. */
  private readonly macros: readonly SyntaxNode[];

  constructor(private readonly program: Program) {
    this.macros = program.root
      .findAll('preproc_def')
      .flatMap((node) => (/^\s*\d/.test(node.field('value')?.text ?? '') ? node.parts[0] : []));
    const holders = [
      ...program.all('index').map(({ node }) => node),
      ...program.all('member').map(({ object }) => object),
      ...program.all('operation').map(({ container }) => container),
      ...program.all('call').map(({ name, receiver, args }) => receiver ?? (name === 'len' ? args[0] : undefined)),
      ...program.all('loop').map(({ iterable }) => iterable),
    ];
    for (const node of holders.filter((each) => each !== undefined)) {
      const { base, depth } = this.pathOf(node);
      const isLookedInto = !program.as('index', node) || holders.filter((each) => each === node).length > 1;
      this.depths.set(base.text, Math.max(this.depths.get(base.text) ?? 0, depth + Number(isLookedInto)));
    }
    // A table may be looked into only under a parameter's name, as `jumps` is in `search(jumps)`.
    for (const { name, args } of program.all('call')) {
      const own = program.all('function').find((each) => (each.name ?? each.node.parent?.parts[0].text) === name);
      for (const [at, { text }] of own?.parameters.filter(({ text }) => text !== 'self').entries() ?? []) {
        const [given, depth] = [args.at(at)?.text, this.depths.get(text)];
        if (given && depth && !this.depths.has(given)) this.depths.set(given, depth);
      }
    }
  }

  /** A label that interchangeable variables share: `number`, `truth` for a boolean, or one made from the type. */
  kindOf({ name, type = '', dimensions, value }: Declared): string {
    const depth = this.depths.get(name.text) ?? 0;
    const isTyped = this.program.isTyped && !/\b(auto|var)\b/.test(type);
    const isPointer =
      name
        .ancestors()
        .slice(0, 2)
        .some((each) => each.is('pointer_declarator')) || name.parent?.field('dimensions');
    // `depth` is looked up by name, so it may belong to another variable, an array with the same name. A variable
    // declared as a plain `int` is a number, whatever `depth` says.
    if (isTyped && WHOLE_NUMBER.test(type) && !dimensions && !isPointer) return 'number';
    if (depth > 0 || dimensions || isPointer) return isTyped ? `${type} ${dimensions} ${depth}` : `${depth}`;
    if (/\bbool/i.test(type) || this.isTruth(value)) return 'truth';
    if (isTyped) return type;
    return value && name.parent?.parts[0] === name && NO_NUMBER.test(value.type) ? value.type : 'number';
  }

  /** The variables that can be used at `node` and have the given `kind`, such as 'number'. Last declared first. */
  variablesAt(node: SyntaxNode, kind: string): string[] {
    const { program } = this;
    const called = new Set([
      'self',
      '_',
      ...program.all('function').map(({ name }) => name),
      ...program.all('call').flatMap(({ name, receiver }) => (receiver ? [] : name)),
    ]);
    const own = program.around('function', node).at(0)?.node;
    const isSet = ({ name, scope }: Declared): boolean =>
      name.end <= node.start || (scope !== undefined && scope !== own) || (!scope && own !== undefined);
    // `int next = next + 1` and `for (int next : edges[next])` would use the variable before it has a value.
    const isReady = ({ name }: Declared): boolean => {
      const loop = program.around('loop', name).find(({ target }) => target && contains(target, name));
      const declared = program.as('list', name.parent)?.node ?? name;
      const own = program.as('assignment', declared.parent)?.node ?? loop?.iterable;
      return !own || !contains(own, node);
    };
    const names = program.visibleAt(node).filter((each) => isSet(each) && isReady(each) && !called.has(each.name.text));
    return [...new Set(names.map(({ name }) => name.text).reverse())].filter(
      (name) => this.kindOfName(name, node) === kind,
    );
  }

  /** The macros for numbers that are defined above a node. */
  macrosAt({ start }: SyntaxNode): string[] {
    return this.macros.flatMap((name) => (name.start < start ? name.text : []));
  }

  isLookedInto(name: string): boolean {
    return [name, `self.${name}`, `this.${name}`].some((each) => this.depths.has(each));
  }

  /** Whether the collection can hold plain numbers, as far as its declared type shows. */
  takesNumbers(declared: Declared): boolean {
    const { type = '' } = declared;
    const isOfNumbers = /\b(int|long|short|ll|Integer)\b/.test(type) && !/pair|tuple|<.*[<[]/i.test(type.split(' ')[0]);
    return !this.program.isTyped || (isOfNumbers && this.depthOf(declared) === 1);
  }

  /** The tables of numbers with `depth` dimensions that are in scope at a node. `withFlags` adds tables of booleans. */
  tablesAt(node: SyntaxNode, depth: number, withFlags = false): string[] {
    const { program } = this;
    const isTable = (declared: Declared): boolean => {
      const { name, type = '' } = declared;
      if (name.text === 'board' && /param/.test(name.parent?.type ?? '') && !this.depths.has(name.text))
        return depth === 2;
      const holdsNumbers = program.isTyped
        ? /^(const |static |std::|vector ?<)*(int|long|short|ll)\b/.test(type) || (withFlags && /\bbool\b/.test(type))
        : !/deque|set|dict|map/i.test(type);
      return holdsNumbers && this.depthOf(declared) === depth;
    };
    return [...new Set(program.visibleAt(node).flatMap((each) => (isTable(each) ? each.name.text : [])))];
  }

  isConstant(name: string, at: SyntaxNode): boolean {
    const declared = this.declarationAt(name, at)?.name;
    // The words before the name, as in `const int side = …` or `for (const auto &to : …)`.
    const words = declared?.parent?.parent?.text.replace(/^for\s*\(/, '').split(/:\s|[=(]/)[0] ?? '';
    return this.macrosAt(at).includes(name) || /\b(const|constexpr|final)\b/.test(words);
  }

  kindOfName(name: string, at: SyntaxNode): string | undefined {
    const visible = this.program.visibleAt(at).filter((each) => each.name.text === name);
    const scope = visible.at(-1)?.scope;
    const declared = visible.find((each) => each.scope === scope);
    return declared && this.kindOf(declared);
  }

  isNumber(whole: SyntaxNode | undefined): boolean {
    const { program } = this;
    const node = whole && ungrouped(whole);
    if (!node || this.isTruth(node)) return false;
    const binary = binaryOf(node, ...ARITHMETIC);
    if (binary)
      return !binary.operator.is('+', '*') || ![binary.left, binary.right].some(({ type }) => NO_NUMBER.test(type));
    if (/^[-~]|^\d+$|^[\w.[\]]+\.length$/.test(node.text)) return true;
    if (program.as('name', node))
      return this.kindOfName(node.text, node) === 'number' || this.macrosAt(node).includes(node.text);
    if (node.type.endsWith('expression') && program.as('branch', node))
      return this.isNumber(program.as('branch', node)?.then);
    const { base, depth } = this.pathOf(node);
    if (depth > 0) {
      const declared = this.declarationAt(base.text, node);
      const holdsNumbers =
        !program.isTyped ||
        !declared ||
        (/int|long|short|auto|\bll\b|\bv+i\b/i.test(declared.type ?? '') &&
          !/pair|bool|point/i.test(declared.type ?? ''));
      // A list such as Python's `seen = [False] * 101` holds numbers after all if the code has `seen[100] - 1`.
      const holdsFlags =
        /true|false/i.test(declared?.value?.text ?? '') &&
        !program.all('index').some((each) => each.object.text === base.text && binaryOf(each.node.parent, '+', '-'));
      return depth >= (this.depths.get(base.text) ?? 0) && holdsNumbers && !holdsFlags;
    }
    const name = program.as('call', node)?.name ?? program.as('member', node)?.name;
    const member = program.as('member', node);
    if (member && node.fieldName !== 'function' && !this.depths.has(node.text)) {
      const field = program.declarations.find((each) => each.name.text === member.name);
      if (!program.isTyped || (field ? this.kindOf(field) === 'number' : /^(first|second)$/.test(member.name)))
        return true;
    }
    if (/^(len|size|length|min|max|abs|floor|ceil|int|parseInt|nextInt|Number)$/.test(name ?? '')) return true;
    if (this.takesFromIntegers(node)) return true;
    // The type of any other call or member is unknown, so it is a number if it is used as one.
    const { parent } = whole;
    const target = program.as('assignment', parent)?.targets[0];
    const isUsedSo =
      binaryOf(parent, ...ARITHMETIC, '<', '>', '<=', '>=') !== undefined ||
      (target !== whole && this.isNumber(target)) ||
      (!program.isTyped && this.isAnswer(whole));
    return isUsedSo && (name !== undefined || program.as('operation', node) !== undefined);
  }

  /** The variable's number of dimensions: 1 for a list, 2 for a matrix. */
  depthOf({ name, dimensions = 0 }: Declared): number {
    return Math.max(this.depths.get(name.text) ?? 0, dimensions);
  }

  /** Whether the node is the first thing that a print writes. */
  isPrinted(node: SyntaxNode): boolean {
    return this.program.prints().some(({ items }) => items[0] === node);
  }

  private declarationAt(name: string, at: SyntaxNode): Declared | undefined {
    return this.program.visibleAt(at).findLast((each) => each.name.text === name);
  }

  /** Matches `jumps.get(to)` and `queue.poll()`, for a Java collection that holds `Integer`s. */
  private takesFromIntegers(node: SyntaxNode): boolean {
    const { does = '', container } = this.program.as('operation', node) ?? {};
    if (!container || !['read', 'take', 'peek'].includes(does)) return false;
    return /^\w+<(\w+, ?)?Integer>$/.test(this.declarationAt(container.text, node)?.type ?? '');
  }

  private isAnswer(node: SyntaxNode): boolean {
    const { program } = this;
    return (
      this.isPrinted(node) ||
      (program.as('return', node.parent) !== undefined && program.as('member', node) !== undefined)
    );
  }

  private isTruth(node: SyntaxNode | undefined): boolean {
    const { program } = this;
    return (
      /^(true|false)$/i.test(node?.text ?? '') ||
      (program.as('logic', node) ?? program.as('comparison', node)) !== undefined
    );
  }

  private pathOf(node: SyntaxNode): { base: SyntaxNode; depth: number } {
    const index = this.program.as('index', node);
    const outer = index && this.pathOf(index.object);
    return outer ? { ...outer, depth: outer.depth + 1 } : { base: node, depth: 0 };
  }
}
