// Finds the part of a file that a LeetCode plug-in would submit, and the code that the entry function depends on.
// The entry function is the one that the judge calls, such as `snakesAndLadders`.
import type { Span } from '../core/text';
import { ENTRY_NAMES } from '../core/problems';
import { type ParsedSolution, parseSolution } from './solution';
import type { SyntaxNode } from './tree';

// LeetCode plug-ins submit only the lines between markers. The rest may be prose, so markers are found line by line:
//   // @lc code=start
//   class Solution { … };
//   // @lc code=end
const START_MARKER = /@lc code=(start|begin)\b|@leet start\b|leetcode submit region begin/;
const END_MARKER = /@lc code=end\b|@leet end\b|leetcode submit region end/;

/**
 * The file as a LeetCode plug-in would submit it: lines outside the `@lc code=…` markers are blanked, though imports
 * may be kept. Returns the whole file if it has no markers, or if the marked part does not name the entry function.
 */
export async function submittedPart(whole: ParsedSolution): Promise<ParsedSolution> {
  const { text, syntax, root } = whole;
  if (!START_MARKER.test(text)) return whole;
  const kept = root.parts.filter((node) => node.is(...(syntax.keptOutsideMarkers ?? [])) && !node.text.includes('\n'));
  const keptLines = new Set(kept.map(({ line }) => line));
  let isInside = false;
  const marked = text.split('\n').map((line, index) => {
    if (END_MARKER.test(line)) isInside = false;
    const shown = isInside || keptLines.has(index + 1) ? line : '';
    if (START_MARKER.test(line)) isInside = true;
    return shown;
  });
  const part = await parseSolution(marked.join('\n'), syntax);
  return part.mentions(...ENTRY_NAMES) ? part : whole;
}

/** The texts to try compiling, in order: the part between a LeetCode plug-in's markers, then the whole file. */
export async function submissions(whole: ParsedSolution): Promise<ParsedSolution[]> {
  const part = await submittedPart(whole);
  return part.tokens.length === whole.tokens.length ? [part] : [part, whole];
}

/** The span between the `@lc code=…` markers around the entry function. Undefined if there are no such markers. */
export async function submittedStretch(whole: ParsedSolution): Promise<Span | undefined> {
  const part = await submittedPart(whole);
  const entry = part.definitionOf(...ENTRY_NAMES)?.name.line;
  if (part === whole || entry === undefined) return undefined;
  const [lines, kept] = [whole, part].map(({ text }) => text.split('\n'));
  const before = lines.findLastIndex((line, index) => index < entry && line !== kept[index]);
  const after = lines.findIndex((line, index) => index >= entry && line !== kept[index]);
  const endOf = (count: number): number => lines.slice(0, count).join('\n').length;
  return { start: endOf(before + 1) + 1, end: endOf(after < 0 ? lines.length : after) };
}

export interface Names {
  /** The names that a top-level statement defines. */
  boundBy(statement: SyntaxNode): readonly string[];
  /** The names that a top-level statement may use, including those in the functions that it defines. */
  usedBy(statement: SyntaxNode): readonly string[];
}

/** The top-level statements that define the entry function or anything it depends on, and the names that they use. */
export function neededByEntry(solution: ParsedSolution, names: Names): { statements: SyntaxNode[]; used: Set<string> } {
  const binders = new Map<string, SyntaxNode[]>();
  for (const statement of solution.root.parts) {
    for (const name of names.boundBy(statement)) binders.set(name, [...(binders.get(name) ?? []), statement]);
  }
  const needed = new Set(solution.definitionsOf(...ENTRY_NAMES).flatMap(({ name }) => name.ancestors().at(-2) ?? []));
  const used = new Set<string>();
  for (const statement of needed) {
    for (const name of names.usedBy(statement)) {
      if (!used.has(name)) binders.get(name)?.forEach((binder) => needed.add(binder));
      used.add(name);
    }
  }
  return { statements: [...needed], used };
}
