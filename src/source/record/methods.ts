// Reads a call of a collection's method by a language's table of them.
import type { SyntaxNode } from '../tree';
import type { Operation } from './syntax';

/** By name and number of arguments, as in `pop/0`. A name alone stands for any number but none. */
export type Methods = Readonly<Record<string, readonly [Operation['does'], Operation['side']?]>>;

export function operationOf(
  methods: Methods,
  container: SyntaxNode,
  name: string,
  args: readonly SyntaxNode[],
): Operation | undefined {
  const key = [`${name}/${args.length}`, ...(args.length > 0 ? [name] : [])].find((each) =>
    Object.hasOwn(methods, each),
  );
  if (!key) return undefined;
  const [does, side] = methods[key];
  const common = { kind: 'operation', does, container, side, keys: [], items: [] } as const;
  if (does === 'read' || does === 'contains') return { ...common, keys: args.slice(0, 1), others: args.slice(1) };
  if (does === 'store') return { ...common, keys: args.slice(0, 1), items: args.slice(1) };
  // As in `pop(0)` and `insert(0, x)`.
  const position = args[0]?.text === '0' ? 'front' : undefined;
  if (does === 'take' || does === 'peek') return { ...common, side: side ?? position, others: args };
  if (does === 'put' && key.endsWith('/2')) return { ...common, side: position, others: [args[0]], items: [args[1]] };
  return { ...common, items: args };
}
