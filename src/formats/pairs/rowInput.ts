// Reads inputs that put a whole list of jumps on one line, such as `32,62 42,68 12,98` or `3 22 5 8`.
import chunk from 'lodash/chunk';
import { partsIn } from '../../core/notation';
import { dimensionsOf } from '../../core/problem';
import { PROBLEMS, PROBLEM_IDS } from '../../core/problems';
import { type Span, textIn } from '../../core/text';
import type { Findings } from '../findings';
import { covering } from '../text/strings';
import type { FoundBoard } from '../types';
import { type WrittenParts, allPairs, foundPairs, fromParts, hasLargeCells, misdirected, toPair } from './board';
import { NumberRun } from './numberLines';

/** The input formats that put a whole list on one line. `lines` names the values on each line of the format. */
const LAYOUTS = PROBLEM_IDS.flatMap((problem) =>
  PROBLEMS[problem].stdin
    .filter((layout) => layout.lists === 'commas' || partsIn(layout).some((part) => dimensionsOf(part) === 1))
    .map((layout) => {
      const templates = layout.template.trimEnd().split('\n');
      const lines = templates.map((template) => partsIn({ ...layout, template }));
      return { problem, hasCommas: layout.lists === 'commas', lines };
    }),
);
type RowLayout = (typeof LAYOUTS)[number];

/** After this many lines of numbers without a board, the rest of the block is skipped as unrelated data. */
const MOST_MISSES = 50;
const MOST_CASES = 50;
const PAIRS_WITH_COMMAS = /^\d\w*,\w+(?: +\d\w*,\w+)*$/;
/** A line of die odds, `0.32,0.32,0.12,…`. A board below it is for HackerRank's "Markov" problem, and is skipped. */
const ODDS = /^(?:\d*\.\d+,){5}/;

function readParts(view: string, run: NumberRun, { hasCommas, lines }: RowLayout): WrittenParts | undefined {
  const found: WrittenParts = {};
  for (const [index, parts] of lines.entries()) {
    const line = run.line(index);
    if (!line) return undefined;
    const { tokens } = line;
    const written = textIn(view, line);
    if (hasCommas && tokens.length > 1 ? !PAIRS_WITH_COMMAS.test(written) : written.includes(',')) return undefined;
    if (dimensionsOf(parts[0]) === 0) {
      if (tokens.length !== parts.length || line.isMistyped) return undefined;
      parts.forEach((part, place) => (found[part] = tokens[place]));
    } else {
      if (tokens.length % 2 === 1) return undefined;
      found[parts[0]] = { anchor: line, items: 'flat', pairs: chunk(tokens, 2).map(toPair), faults: [] };
    }
  }
  return found;
}

/** Reads a board from the first lines of `run`. `casesLeft` is how many more cases the input has announced. */
function boardAtHead(view: string, run: NumberRun, layout: RowLayout, casesLeft: number): FoundBoard | undefined {
  const { problem, lines } = layout;
  const parts = readParts(view, run, layout);
  if (!parts) return undefined;
  const written = fromParts(view, problem, covering(run.line(0)!, run.line(lines.length - 1)!), parts);
  const found = foundPairs(view, written, true);
  const pairs = allPairs(written);
  // These lines are more likely a board if a count of cases above announced them. A board of one pair needs more
  // evidence: the numbers must also end, or reach a blank line, right after the last announced case.
  const isCounted = casesLeft > 0 && (pairs.length > 1 || (run.line(casesLeft * lines.length)?.afterGap ?? true));
  // Without commas, a row such as `3 22 5 8` could be any problem's input, so it must give a board with no error.
  const isMeant = textIn(view, written.span).includes(',')
    ? hasLargeCells(pairs) && (pairs.length > 2 || isCounted) && misdirected(written.lists).length <= pairs.length / 4
    : found.board !== undefined &&
      (found.faults.length === 0 || PROBLEMS[problem].signs.test(view)) &&
      (isCounted || (pairs.length > 2 && hasLargeCells(pairs)));
  return isMeant ? found : undefined;
}

/**
 * Finds the inputs that put a whole list of jumps on one line. `taken` lists, in order, the spans that other readers
 * must skip: these inputs, and similar inputs for a different problem, HackerRank's "Markov's Snakes And Ladders".
 */
export function rowInputsInText(view: string, { wanted }: Findings): { boards: FoundBoard[]; taken: Span[] } {
  const boards: FoundBoard[] = [];
  const taken: Span[] = [];

  const readRun = (run: NumberRun): void => {
    for (let misses = 0, casesLeft = 0; run.line(0) && boards.length < wanted;) {
      const candidates = LAYOUTS.map((layout) => boardAtHead(view, run, layout, casesLeft));
      const index = candidates.findIndex(Boolean);
      const found = candidates[index];
      if (found) {
        const isMarkov = run.previous !== undefined && ODDS.test(textIn(view, run.previous));
        if (!isMarkov) boards.push(found);
        taken.push(isMarkov ? { start: run.start, end: found.span.end } : found.span);
        [misses, casesLeft] = [0, casesLeft - 1];
        run.drop(LAYOUTS[index].lines.length);
      } else {
        const { tokens } = run.line(0)!;
        casesLeft = misses === 0 && tokens.length === 1 && tokens[0].value <= MOST_CASES ? tokens[0].value : 0;
        run.drop(1);
        if (++misses > MOST_MISSES) return run.skipRest();
      }
    }
  };

  for (let run = NumberRun.after(view, 0); run && boards.length < wanted; run = NumberRun.after(view, run.end)) {
    readRun(run);
  }
  return { boards, taken };
}
