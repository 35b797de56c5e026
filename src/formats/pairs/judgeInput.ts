// Reads one judge's input that has a pair on each line. BOJ's starts with both counts, `N M`. A case of HackerRank has
// one count above the ladders, and another above the snakes.
import chunk from 'lodash/chunk';
import { message } from '../../core/message';
import { replacement } from '../../core/text';
import { errorAt, withFix } from '../faults';
import type { Fault, Pair, PairList, Token } from '../types';
import { LARGEST_MISCOUNT, LIST_CELLS, type WrittenPairs, countErrors, countLeadingLadders, toPair } from './board';
import { type NumberLine, type NumberRun, isPair } from './numberLines';
import { commaErrors, interruption, lineErrors } from './slips';

export interface JudgeInput extends WrittenPairs {
  readonly problem: 'boj' | 'hackerrank';
  /** The numbers of ladders and of snakes as the input states them, which may be wrong. */
  readonly counts: readonly [number, number];
  /** How many lines of numbers the input takes up, including the lines with its counts. */
  readonly lineCount: number;
}

/** No board has more jumps than cells, so a longer list is not followed further. */
const MOST_LINES = LIST_CELLS + 1;
const LARGEST_USUAL_COUNT = 15;

function hasTwoTokens(line: NumberLine | undefined): line is NumberLine {
  return line?.tokens.length === 2;
}

function pairsIn(lines: readonly NumberLine[]): Pair[] {
  return lines.filter(isPair).map(({ tokens }) => toPair(tokens));
}

/** Reads the line as BOJ's header `N M`, and returns N + M. Undefined if it cannot be a header. */
function announced(line: NumberLine | undefined, largest = Infinity): number | undefined {
  if (!hasTwoTokens(line) || !line.tokens.every(({ value }) => value >= 0 && value <= largest)) return undefined;
  return line.tokens[0].value + line.tokens[1].value;
}

/** Whether a complete BOJ input starts on line `index`: a header `N M`, each at most 15, and N + M pairs below it. */
function startsInput(run: NumberRun, index: number): boolean {
  const pairs = announced(run.line(index), LARGEST_USUAL_COUNT);
  if (pairs === undefined) return false;
  for (let pair = 1; pair <= pairs; pair++) if (!hasTwoTokens(run.line(index + pair))) return false;
  return true;
}

/** Whether a complete BOJ input, set apart by blank lines, starts on line `index`. If so, the list above ends here. */
function startsParagraph(run: NumberRun, index: number): boolean {
  if (!run.line(index)?.afterGap || run.line(index + 1)?.afterGap !== false || !startsInput(run, index)) return false;
  const after = run.line(index + announced(run.line(index))! + 1);
  return !hasTwoTokens(after) || after.afterGap;
}

/** The lines of pairs below the header `N M`. There may be more or fewer than `wanted`, which is N + M. */
function linesUnderHeader(run: NumberRun, wanted: number): NumberLine[] {
  const body: NumberLine[] = [];
  for (let index = 1; index <= MOST_LINES; index++) {
    const line = run.line(index);
    if (!line || startsParagraph(run, index)) break;
    const isComplete = body.length >= wanted;
    if (isComplete && (!isPair(line) || startsInput(run, index))) break;
    // A blank line usually ends the list, since the expected answer may come next. But read on if the list is still
    // short of pairs and more of them follow.
    const pairsGoOn = line.tokens.length === 2 || (hasTwoTokens(run.line(index + 1)) && !startsInput(run, index + 1));
    if (line.afterGap && body.at(-1)?.afterGap === false && (isComplete || !pairsGoOn)) break;
    body.push(line);
  }
  return body;
}

function headerError(header: NumberLine, pairs: readonly Pair[]): Fault {
  const [n, m] = header.tokens;
  const text = message('N and M add up to {0}, but the number of pairs is {1}.', n.value + m.value, pairs.length);
  const fault = errorAt(header, text);
  const ladders = countLeadingLadders(pairs);
  if (ladders === undefined || pairs.length === 0 || pairs.length >= MOST_LINES) return fault;
  const snakes = pairs.length - ladders;
  const isTooFew = n.value <= ladders && m.value <= snakes;
  if (!isTooFew && Math.abs(n.value - ladders) + Math.abs(m.value - snakes) > LARGEST_MISCOUNT) return fault;
  const title = message('Change N and M to {0} {1}', ladders, snakes);
  return withFix(fault, title, replacement(n, ladders), replacement(m, snakes));
}

function splitByHeader([n, m]: readonly Token[], pairs: Pair[]): Pick<JudgeInput, 'problem' | 'counts' | 'lists'> {
  const lists = [
    { anchor: n, pairs: pairs.slice(0, n.value) },
    { anchor: m, pairs: pairs.slice(n.value) },
  ];
  return { problem: 'boj', counts: [n.value, m.value], lists };
}

/** Reads a BOJ input written on one line, such as `1 1 5 88 94 90`, which `scanf` and the like accept too. */
function oneLineInput({ tokens, start, end }: NumberLine): JudgeInput | undefined {
  const [n, m, ...cells] = tokens;
  if (cells.length < 4 || n.value < 0 || m.value < 0 || cells.length !== 2 * (n.value + m.value)) return undefined;
  return { ...splitByHeader(tokens, chunk(cells, 2).map(toPair)), span: { start, end }, faults: [], lineCount: 1 };
}

export function bojInput(view: string, run: NumberRun): JudgeInput | undefined {
  const header = run.line(0)!;
  const wanted = announced(header);
  if (wanted === undefined) return oneLineInput(header);
  const body = linesUnderHeader(run, wanted);
  const pairs = pairsIn(body);
  const faults = lineErrors(view, body);
  let { end } = body.at(-1) ?? header;
  if (faults.length === 0 && pairs.length !== wanted) {
    const interrupted = interruption(view, end, wanted - pairs.length);
    faults.push(interrupted?.fault ?? headerError(header, pairs));
    end = interrupted?.end ?? end;
  }
  if (faults.length === 0) faults.push(...commaErrors(view, [header, ...body]));
  const span = { start: header.start, end };
  return { ...splitByHeader(header.tokens, pairs), span, faults, lineCount: body.length + 1 };
}

interface CountedList extends PairList {
  readonly anchor: Token;
  readonly lines: readonly NumberLine[];
  readonly faults: readonly Fault[];
}

/** A count on a line of its own, and the pairs below it. */
function countedList(view: string, run: NumberRun, index: number): CountedList | undefined {
  const [count, surplus] = run.line(index)?.tokens ?? [];
  if (!count || surplus || !(count.value >= 0)) return undefined;
  const lines: NumberLine[] = [];
  for (let line = run.line(index + 1); line && lines.length < MOST_LINES; line = run.line(index + lines.length + 1)) {
    const mayBeCount = line.tokens.length === 1 && line.tokens[0].value <= LIST_CELLS;
    if (!isPair(line) && (mayBeCount || lines.length >= count.value)) break;
    lines.push(line);
  }
  const mistyped = lineErrors(view, lines);
  const faults = mistyped.length > 0 ? mistyped : countErrors(count, lines.length);
  return { anchor: count, pairs: pairsIn(lines), lines, faults };
}

export function hackerRankCase(view: string, run: NumberRun): JudgeInput | undefined {
  const ladders = countedList(view, run, 0);
  const snakes = ladders && countedList(view, run, ladders.lines.length + 1);
  if (!ladders || !snakes) return undefined;
  const lines = [...ladders.lines, ...snakes.lines];
  const faults = [...ladders.faults, ...snakes.faults];
  // Reject a poor match: a lone number that looked like a ladder count may be an answer, or the number of cases.
  if (faults.length > 1 || lines.length === 0 || (faults.length > 0 && ladders.lines.length === 0)) return undefined;
  return {
    problem: 'hackerrank',
    counts: [ladders.anchor.value, snakes.anchor.value],
    lists: [ladders, snakes],
    span: { start: ladders.anchor.start, end: (snakes.lines.at(-1) ?? snakes.anchor).end },
    faults: faults.length > 0 ? faults : commaErrors(view, lines),
    lineCount: lines.length + 2,
  };
}
