// Recognises a solution that is written for a newer Python than this machine has, or for Python 2.
import { message } from '../../core/message';
import { cannotRun } from '../../runner/failure';
import type { ParsedSolution } from '../../source/solution';
import type { SyntaxNode } from '../../source/tree';
import type { Additions } from '../shortcomings';
import type { KnownNames } from './imports';

const NEWER_NAMES = `cache lcm pairwise batched sumprod cbrt exp2 heappush_max heappop_max heapify_max
  TypeAlias TypeGuard ParamSpec Self Never override`.split(/\s+/);
const NEWER_USES = [
  /'(int|str|Counter)' object has no attribute '(bit_count|removeprefix|removesuffix|total)'/,
  /zip\(\) takes no keyword arguments|'key' is an invalid keyword argument for (bisect|insort)\w*\(\)/,
  /dataclass\(\) got an unexpected keyword argument '(slots|kw_only)'/,
  // Old Pythons reject the annotations `int | None` and `list[int]`. A typo such as `range[6]` gives the same error as
  // `list[int]`, so the last pattern also requires an annotation in the traceback.
  /unsupported operand type\(s\) for \|: '(type|[\w.]*GenericAlias)'.*/,
  /(?<=[:>] ?(list|dict|set|tuple|deque)\[.*\nTypeError: )'type' object is not subscriptable/,
];

/**
 * Patterns for the errors that show the installed Python is too old, such as "name 'lcm' is not defined". If this
 * Python does have `lcm`, that error only means a forgotten import, so it is not matched.
 */
export function additionsBeyond({ supplied }: KnownNames): Additions {
  const absent = NEWER_NAMES.filter((name) => !supplied.some(([known]) => known === name)).join('|');
  const name = `name '(${absent})' is not defined|(cannot import name|module '\\w+' has no attribute) '(${absent})'`;
  return {
    names: new RegExp([name, ...NEWER_USES.map(({ source }) => source)].join('|')),
    syntax: {
      errors: /invalid syntax$|f-string|expected '\('/,
      nodes: ['match_statement', 'type_alias_statement', 'type_parameter', 'interpolation'],
    },
  };
}

/** If the node is valid only in Python 2, returns a short example to show the user, such as `print >>`. */
type Python2Test = (node: SyntaxNode) => string | undefined;

const python2Syntax: Python2Test = (node) => {
  const { text, parent } = node;
  if (node.is('<>')) return '<>';
  if (node.is('chevron')) return 'print >>';
  if (node.is('exec_statement')) return 'exec';
  if (node.is('string_start') && text === '`') return '`…`';
  if (node.is('integer') && /L$|^0+[1-7]/i.test(text)) return '10L, 010';
  if (node.is('tuple_pattern') && parent?.type.endsWith('parameters')) return 'lambda (a, b)';
  return node.is('except_clause') && node.fields('value').length > 1 ? 'except E, e' : undefined;
};

/** Returns a test for calls of these Python 2 `names`. Calls inside a `try` or of the user's own names are ignored. */
function python2Calls({ root }: ParsedSolution, names: RegExp): Python2Test {
  const lastName = (node?: SyntaxNode): string => (node?.field('attribute') ?? node)?.text ?? '';
  const definitions = root.findAll('function_definition', 'assignment');
  const own = new Set(definitions.map((node) => lastName(node.field('name') ?? node.field('left'))));
  return (node) => {
    const name = node.is('call') ? lastName(node.field('function')) : '';
    const hasCmp = node.field('arguments')?.parts.some((part) => part.field('name')?.text === 'cmp');
    const spelling = `${name}(${hasCmp ? 'cmp=…' : ''})`;
    return names.test(spelling) && !own.has(name) && !node.enclosing('try_statement') ? spelling : undefined;
  };
}

const UNTRANSLATED_CALLS =
  /^(has_key|cmp|unicode|unichr|izip|izip_longest|imap|ifilter|view(keys|items|values))\(|^sort(ed)?\(cmp/;

/** Throws if the solution uses a Python 2 feature that `python2.py` has not translated, such as `d.has_key(k)`. */
export function refusePython2(
  solution: ParsedSolution,
  { isFunction, isTranslated, hasSyntaxError }: Record<'isFunction' | 'isTranslated' | 'hasSyntaxError', boolean>,
): void {
  let test: Python2Test;
  if (!isFunction && !isTranslated) test = python2Calls(solution, /^(raw_input|xrange)\(/);
  else if (!isTranslated && !solution.hasPhrase('Solution', '(', 'object', ')')) return;
  else test = hasSyntaxError ? python2Syntax : python2Calls(solution, UNTRANSLATED_CALLS);
  for (const node of solution.root.walk()) {
    const spelling = test(node);
    if (!spelling) continue;
    throw cannotRun(
      message(
        'Line {0} uses {1}, which only Python 2 has. Write it for Python 3 to check it here.',
        node.line,
        spelling,
      ),
    );
  }
}
