// A solution in a notebook's cell may use what the cells above it define.
import type { SolutionSource } from '../judge/host';
import { builtInLanguageOf } from '../languages';
import { unchanged } from '../source/rewrite';
import { parseSolution, plainText } from '../source/solution';
import type { SyntaxNode } from '../source/tree';

/**
 * Prepends the definitions that this cell needs from earlier cells, and nothing else, so that their tests do not run.
 * An error inside such a definition is reported on the line of this cell that first uses it.
 */
export async function withEarlierCells(source: SolutionSource, cells: readonly string[] = []): Promise<SolutionSource> {
  const syntax = builtInLanguageOf(source)?.syntax;
  const namesDefinedBy = syntax?.namesDefinedBy;
  if (!namesDefinedBy || cells.length === 0) return source;
  const own = await parseSolution(plainText(source.text), syntax);
  const earlier = await Promise.all(cells.map((cell) => parseSolution(plainText(cell), syntax)));
  const statements = earlier.flatMap(({ root }) => root.parts);
  const latest = new Map(statements.flatMap((statement) => namesDefinedBy(statement).map((name) => [name, statement])));
  for (const name of own.root.parts.flatMap(namesDefinedBy)) latest.delete(name);

  const neededAt = new Map<SyntaxNode, number>();
  const need = (user: SyntaxNode, line?: number): void => {
    for (const name of user.findAll('identifier')) {
      const statement = latest.get(name.text);
      if (!statement || neededAt.has(statement)) continue;
      neededAt.set(statement, line ?? name.line);
      need(statement, line ?? name.line);
    }
  };
  need(own.root);
  const added = statements.filter((statement) => neededAt.has(statement));
  if (added.length === 0) return source;
  const addedLines = added.flatMap((statement) => statement.text.split('\n').map(() => neededAt.get(statement) ?? 1));
  const text = [...added.map((statement) => statement.text), own.text].join('\n');
  return { ...source, text, lines: [...addedLines, ...unchanged(own.text).lines] };
}
