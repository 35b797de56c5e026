// What solutions use that only a newer Java has.
import type { ParsedSolution } from '../../source/solution';
import { type VersionedFeature, type Use, usesOf } from '../shortcomings';

const NEWER_SYNTAX: readonly VersionedFeature[] = [
  ['var', '10', (node) => node.is('type_identifier') && node.text === 'var'],
  ['case ->', '14', (node) => node.is('switch_rule', 'yield_statement')],
  ['"""', '15', (node) => node.is('"""')],
  ['record', '16', (node) => node.is('record_declaration')],
  ['instanceof T t', '16', (node) => node.is('instanceof_expression') && node.field('name') !== undefined],
  ['sealed', '17', (node) => node.is('sealed')],
  ['case T t', '21', (node) => node.is('type_pattern', 'record_pattern')],
];

/** The version, the types, and the methods that they gained in it. */
const NEWER_LIBRARY: readonly (readonly [string, RegExp, string])[] = [
  ['9', /\b(List|Set|Map)\b/, 'of ofEntries entry'],
  ['9', /\bArrays\b/, 'compare mismatch'],
  ['9', /Stream\b/, 'takeWhile dropWhile readAllBytes'],
  ['10', /\b(List|Set|Map)\b/, 'copyOf'],
  ['11', /\bString\b/, 'isBlank strip stripLeading stripTrailing repeat lines'],
  ['15', /\b(String|StringBuilder)\b/, 'formatted isEmpty'],
  ['16', /\bStream\b/, 'toList mapMulti'],
  ['18', /\bMath\b/, 'ceilDiv ceilMod'],
  ['21', /\bMath\b/, 'clamp'],
  [
    '21',
    /\b((Array|Linked)?List|Stack|Vector|(Tree|LinkedHash)Set|(Array)?Deque)</,
    'getFirst getLast addFirst addLast removeFirst removeLast reversed',
  ],
  ['21', /\bLinkedHashMap</, 'firstEntry lastEntry pollFirstEntry pollLastEntry putFirst putLast'],
];

const UNKNOWN_METHOD = /:(\d+): error: cannot find symbol\n.*\n.*\n\s*symbol:\s+method (\w+)\(.*\n\s*location: (.*)/g;

/** `output` is that of a javac that refused the solution. Only it knows the type that a method was sought in. */
export function newerUses({ root }: ParsedSolution, output: string): Use[] {
  const methods = [...output.matchAll(UNKNOWN_METHOD)].flatMap(([, line, method, location]) =>
    // The type's own name, and not those of its elements.
    NEWER_LIBRARY.filter(
      ([, type, list]) => type.test(location.replace(/<.*/, '<')) && list.split(' ').includes(method),
    ).map(([since]) => ({ name: `${method}()`, since, line: Number(line) })),
  );
  return [...usesOf(NEWER_SYNTAX, root), ...methods];
}
