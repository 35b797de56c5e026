// What a LeetCode plug-in would submit. Like the plug-ins, this finds their markers by lines: all else may be prose.
import { ENTRY_NAMES, type ParsedSolution, parseSolution } from './solution';

const START_MARKER = /@lc code=(start|begin)\b|@leet start\b|leetcode submit region begin/;
const END_MARKER = /@lc code=end\b|@leet end\b|leetcode submit region end/;

/** The lines between the markers, each where it was. The whole file when no markers hold the function. */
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

/** The texts worth compiling: the submitted part, and then the whole file, whose rest it may lean on. */
export async function submissions(whole: ParsedSolution): Promise<ParsedSolution[]> {
  const part = await submittedPart(whole);
  return part.tokens.length === whole.tokens.length ? [part] : [part, whole];
}
