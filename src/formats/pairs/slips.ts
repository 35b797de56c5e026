// Errors for mistyped lines in a list of pairs, with a quick fix when only one correction is plausible.
import { message } from '../../core/message';
import { type Span, textIn } from '../../core/text';
import { errorAt, withChange } from '../faults';
import { lineBefore, matchAt } from '../text/strings';
import type { Fault, Pair } from '../types';
import { LIST_CELLS, NOT_A_PAIR, countLeadingLadders, hasLargeCells, strayEnds, strayError, toPair } from './board';
import { type NumberLine, type NumberRun, isPair } from './numberLines';

const PAIR = /^([1-9]\d{0,2})[ \t]+([1-9]\d{0,2})$/;
const STAND_INS = ['', ...' 0123456789'];
/** Captures the next line, which may be stray text within a list, and then the lines of pairs below it. */
const STRAY_LINE =
  /[ \t]*[\r\n]+[ \t]*(\S[^\r\n]{0,80})((?:[\r\n]+[ \t]*\d{1,3}[ \t]+\d{1,3}[ \t]*(?![^\r\n])){1,30})/dy;
const LINE_ABOVE_REACH = 400;
/** Patterns for what may precede `N M` on its line: spaces, a comment marker, an opening quote, or `Input:`. */
const HEADER_LEADS = [/^\s*/, /^\s*(?:\/\/+|\/\*+|#+|\*|>)\s*/, /^.*["'`]\s*/, /^.*(?:input|입력|输入) ?\d? ?:\s*/i];

/**
 * Corrects a line that has one stray character among its digits and spaces: `12-98` gives `12 98`. It tries dropping
 * the character, or replacing it with a space or a digit. Undefined unless the tries give exactly one pair of cells.
 */
function onlyReading(line: string): string | undefined {
  if (line.replace(/[\d \t]/g, '').length !== 1) return undefined;
  const readings = new Set(
    STAND_INS.map((character) => PAIR.exec(line.replace(/[^\d \t]/, character).trim()))
      .filter((pair) => pair?.slice(1).every((cell) => Number(cell) <= LIST_CELLS))
      .map((pair) => `${pair![1]} ${pair![2]}`),
  );
  return readings.size === 1 ? [...readings][0] : undefined;
}

/** The errors of those lines of a list that are not two integers. */
export function lineErrors(view: string, lines: readonly NumberLine[]): Fault[] {
  return lines
    .filter((line) => !isPair(line))
    .map((line) => {
      const stray = line.tokens.length === 2 && strayEnds([toPair(line.tokens)])[0];
      const fault = stray ? strayError(view, stray) : errorAt(line, NOT_A_PAIR);
      return withChange(fault, onlyReading(textIn(view, line)), line);
    });
}

/** The errors of lines with a comma between their numbers, unless every line has one, as in a CSV file. */
export function commaErrors(view: string, lines: readonly NumberLine[]): Fault[] {
  const withComma = lines.filter((line) => textIn(view, line).includes(','));
  if (withComma.length === lines.length) return [];
  const reason = message('A space parts these numbers, not a comma.');
  return withComma.map((line) => withChange(errorAt(line, reason), onlyReading(textIn(view, line))));
}

/**
 * Finds a stray line that cut a list of pairs short at `listEnd`. Returns an error for it, and the list's true end.
 * `missing` is how many pairs the list still lacks. That many must follow the stray line, or one fewer, since the line
 * may itself be a mistyped pair.
 */
export function interruption(
  view: string,
  listEnd: number,
  missing: number,
): { fault: Fault; end: number } | undefined {
  const match = matchAt(STRAY_LINE, view, listEnd);
  const pairs = match?.[2].trim().split(/[\r\n]+/).length;
  if (!match || (pairs !== missing && pairs !== missing - 1)) return undefined;
  const [start, end] = match.indices![1]!;
  return { fault: errorAt({ start, end }, NOT_A_PAIR), end: listEnd + match[0].length };
}

/** Whether the two texts differ by at most one added, dropped or changed character. */
export function isOneSlipFrom(written: string, meant: string): boolean {
  let same = 0;
  while (same < meant.length && written[same] === meant[same]) same++;
  const [rest, meantRest] = [written.slice(same), meant.slice(same)];
  return rest.slice(1) === meantRest.slice(1) || rest.slice(1) === meantRest || rest === meantRest.slice(1);
}

/** The pairs on the first lines of a block of numbers. They stop at a blank line, unless the list is double-spaced. */
function pairsAtHead(run: NumberRun): Pair[] {
  const pairs: Pair[] = [];
  for (let line = run.line(0); line && isPair(line) && pairs.length <= LIST_CELLS; line = run.line(pairs.length)) {
    if (pairs.length > 1 && line.afterGap && !run.line(1)!.afterGap) break;
    pairs.push(toPair(line.tokens));
  }
  return pairs;
}

/** The spans that may be the header `N M` in the last non-blank line above `offset`, such as `3 7` in `// 3 7`. */
function headersAbove(view: string, offset: number, earliest: number): Span[] {
  const start = Math.max(earliest, offset - LINE_ABOVE_REACH);
  const above = view.slice(start, offset - lineBefore(view, offset).length).trimEnd();
  const line = lineBefore(above, above.length);
  const end = start + above.length;
  return HEADER_LEADS.flatMap((lead) => {
    const length = line.length - (lead.exec(line)?.[0].length ?? line.length);
    return length > 0 ? { start: end - length, end } : [];
  });
}

/** The header in `3 7"32 62`, where a quote was typed in place of the line break. */
function headerOnSameLine(view: string, offset: number, counts: string): Span | undefined {
  const before = lineBefore(view, offset).trimStart();
  return before.slice(0, -1) === counts ? { start: offset - before.length, end: offset } : undefined;
}

/** A list of pairs whose first line, `N M`, is mistyped. */
interface HeaderSlip {
  readonly fault: Fault;
  readonly span: Span;
  readonly lineCount: number;
}

/**
 * Finds a mistyped header `N M` above `run`, by comparing it with the numbers of ladders and snakes that follow.
 * For `3 7`, it recognises `3 7x`, `3`, and `3 732 62` (joined to the first pair). With `anyLineWillDo`, the line above
 * the first ladder is blamed whatever it says. Text before the offset `earliest` is ignored.
 */
export function headerSlip(
  view: string,
  run: NumberRun,
  earliest: number,
  anyLineWillDo: boolean,
): HeaderSlip | undefined {
  const pairs = pairsAtHead(run);
  const ladders = countLeadingLadders(pairs);
  if (ladders === undefined || ladders === pairs.length || strayEnds(pairs).length > 0) return undefined;
  if (!anyLineWillDo && !hasLargeCells(pairs)) return undefined;
  const snakes = pairs.length - ladders;
  const counts = `${ladders} ${snakes}`;
  const headers = headersAbove(view, pairs[0].start, earliest);
  const isNear = (header: string): boolean =>
    (header !== counts && isOneSlipFrom(header, counts)) || header === String(ladders) || header === String(snakes);
  const near = ladders > 0 ? headers.find((span) => isNear(textIn(view, span))) : undefined;
  // If its line break was lost, the header is joined to the first ladder: `3 7` and `32 62` give `3 732 62`.
  const runOn = new RegExp(String.raw`^${ladders + 1} ${snakes}.?\d{1,2} \d{1,3}$`);
  const header =
    near ??
    headers.find((span) => runOn.test(textIn(view, span))) ??
    headerOnSameLine(view, pairs[0].start, counts) ??
    (anyLineWillDo && ladders > 0 ? headers.at(0) : undefined);
  if (!header) return undefined;
  const fault = errorAt(header, message('The first line is two numbers: N, the ladders, and M, the snakes.'));
  const span = { start: header.start, end: pairs.at(-1)!.end };
  return { fault: withChange(fault, near && counts), span, lineCount: pairs.length };
}
