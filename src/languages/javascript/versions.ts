// What solutions use that only a newer Node has, or only an older LeetCode had.
import { type Message, message } from '../../core/message';
import type { ParsedSolution } from '../../source/solution';
import type { SyntaxNode } from '../../source/tree';
import { type VersionedFeature, type Use, usesOf } from '../shortcomings';

/** What a method of one of these names is called on, when the node is such a call. */
function receiverOf(node: SyntaxNode | undefined, ...methods: readonly string[]): SyntaxNode | undefined {
  const callee = node?.is('call_expression') ? node.field('function') : undefined;
  return methods.includes(callee?.field('property')?.text ?? '') ? callee?.field('object') : undefined;
}

function argumentsOf(node: SyntaxNode | undefined): SyntaxNode[] {
  return node?.field('arguments')?.parts ?? [];
}

function methods(since: string, list: string, isOwner: (receiver: SyntaxNode) => boolean): VersionedFeature[] {
  return list.split(' ').map((name) => [
    `${name}()`,
    since,
    (node) => {
      const receiver = receiverOf(node, name);
      return receiver !== undefined && isOwner(receiver);
    },
  ]);
}

const isNotLodash = ({ text }: SyntaxNode): boolean => !/^(_|lodash)\b/.test(text);
const isIterator = (node: SyntaxNode): boolean =>
  receiverOf(node, 'keys', 'values', 'entries') !== undefined && argumentsOf(node).length === 0 && isNotLodash(node);

const NEWER: readonly VersionedFeature[] = [
  ['structuredClone()', '17', (node) => node.field('function')?.text === 'structuredClone'],
  ...methods('16.6', 'at', isNotLodash),
  ...methods('18', 'findLast findLastIndex', isNotLodash),
  ...methods('20', 'toReversed toSorted toSpliced with', isNotLodash),
  ...methods('21', 'groupBy', ({ text }) => text === 'Object' || text === 'Map'),
  ...methods(
    '22',
    'union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom',
    isNotLodash,
  ),
  ...methods('22', 'map filter flatMap forEach reduce some every find take drop toArray', isIterator),
];

/** A method that the solution defines is its own, and so are those of the judge's `EnhancedSet`. */
export function newerUses(solution: ParsedSolution): Use[] {
  const isOwn = ({ name }: Use): boolean =>
    solution.definitionOf(name.slice(0, -2)) !== undefined || (name === 'union()' && solution.mentions('EnhancedSet'));
  return usesOf(NEWER, solution.root).filter((use) => !isOwn(use));
}

const QUEUES = ['PriorityQueue', 'MinPriorityQueue', 'MaxPriorityQueue'];

function isOldQueueUse(node: SyntaxNode, makesElements: boolean): boolean {
  const [first, second] = argumentsOf(node);
  const built = node.field('constructor')?.text ?? '';
  if (QUEUES.includes(built)) {
    const option = built === 'PriorityQueue' ? 'compare' : 'priority';
    return first?.is('object') && first.parts.some((part) => (part.parts[0] ?? part).text === option);
  }
  if (receiverOf(node, 'enqueue')) return second !== undefined;
  const isUnwrapped = node.parent?.field('property')?.text === 'element';
  return isUnwrapped && !makesElements && receiverOf(node, 'dequeue', 'front', 'back') !== undefined;
}

/** Many published solutions were accepted under version 4 or 5 of the package, and fail today. */
export function oldApiNotes(solution: ParsedSolution): Message[] {
  const isSupplied = (name: string): boolean =>
    solution.mentions(name) && !solution.hasPhrase('class', name) && !solution.definitionOf(name);
  if (!QUEUES.some(isSupplied) || solution.definitionOf('enqueue')) return [];
  const keys = solution.root.findAll('object').flatMap(({ parts }) => parts.map((part) => part.parts[0] ?? part));
  const makesElements = keys.some(({ text }) => text === 'element');
  const use = solution.root
    .findAll('new_expression', 'call_expression')
    .find((node) => isOldQueueUse(node, makesElements));
  if (!use) return [];
  return [
    message(
      'Line {0} uses a priority queue as LeetCode once had it. In its version 6, the constructor takes a function, enqueue takes no priority, and dequeue returns the element itself.',
      use.line,
    ),
  ];
}
