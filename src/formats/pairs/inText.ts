import { message } from '../../core/message';
import { type ListInput, bojInput, laddersAtHead, lineSpan } from './bojInput';
import type { Findings } from '../findings';
import { hackerRankCase } from './hackerRankInput';
import { NumberRun } from './numberLines';
import { LIST_CELLS, type WrittenPairs, foundPairs, hasExactShape, misdirected } from './board';
import { endOf, textOf } from '../text/spans';
import { warningAt } from '../faults';
import { matchAt } from '../text/strings';
import { titleEnd } from '../text/title';
import type { FoundBoard } from '../types';

/** The vertices of a sample graph stay below this, and the cells of a board seldom do. */
const SMALL_NUMBER = 20;
/** After this many lines without a board, a run is some other data, and is passed over whole. */
const PATIENCE = 200;
const NOT_NUMBERS = /[^\d\s.,+-][\w가-힣:]{0,20}/g;
const MOST_SLIPS = 2;

/** Whether pairs among code or words are a board, and not another problem's input or a table. */
function isMeantInProse(view: string, written: WrittenPairs): boolean {
  const pairs = [...written.ladders.pairs, ...written.snakes.pairs];
  const values = pairs.flat().map(({ value }) => value);
  const strays = values.filter((value) => !(value >= 1 && value <= LIST_CELLS)).length;
  const spread = values.some((value) => value > SMALL_NUMBER);
  if (written.faults.length > 0) {
    const inOrder = laddersAtHead(pairs) ?? 0;
    // Pairs that are listed without counts start with one that is far from counting the rest.
    const announced = Number(textOf(view, written.ladders.anchor)) + Number(textOf(view, written.snakes.anchor));
    const hasCounts = Math.abs(announced - pairs.length) <= MOST_SLIPS;
    return (
      hasCounts && spread && strays === 0 && inOrder > 0 && inOrder < pairs.length && misdirected(written).length <= 1
    );
  }
  const wrongWay = misdirected(written).length;
  if (!spread)
    return (
      pairs.length > 1 && strays + wrongWay === 0 && new Set(pairs.map(([from]) => from.value)).size === pairs.length
    );
  return strays <= 1 && wrongWay <= Math.max(1, pairs.length / 4) && pairs.length > strays + wrongWay;
}

/** Whether the text is a file of numbers: after its title, hardly anything else. */
function isData(view: string, run: NumberRun): boolean {
  const start = run.line(0)!.tokens[0].offset;
  if (view.slice(titleEnd(view, start), start).trim() !== '') return false;
  for (let slips = 0, at = start; slips <= MOST_SLIPS; slips++, at = NOT_NUMBERS.lastIndex) {
    const slip = matchAt(NOT_NUMBERS, view, at);
    if (!slip) return true;
    if (!/^[\p{L}:]/u.test(slip[0])) return false;
  }
  return false;
}

function withStrayNumber({ written, lineCount }: ListInput, run: NumberRun): WrittenPairs {
  const next = run.line(lineCount);
  if (written.problem !== 'boj' || !next || next.tokens.length === 2) return written;
  const stray = warningAt(lineSpan(next), message('This comes after the last pair, and is ignored.'));
  return { ...written, faults: [...written.faults, stray] };
}

function nextInput(run: NumberRun): ListInput | undefined {
  return run.line(0)!.tokens.length === 1 ? hackerRankCase(run) : bojInput(run);
}

/** Every BOJ input and HackerRank case in a named text. */
export function listsInText(view: string, { wanted }: Findings): FoundBoard[] {
  const boards: FoundBoard[] = [];
  let run = NumberRun.after(view, 0);
  const data = run !== undefined && isData(view, run);
  while (run && boards.length < wanted) {
    let misses = 0;
    for (; run.line(0) && misses < PATIENCE && boards.length < wanted;) {
      const input = nextInput(run);
      const isSure = data && misses <= 1 && (input?.written.problem === 'boj' || input?.written.faults.length === 0);
      if (input && (isSure || isMeantInProse(view, input.written))) {
        boards.push(foundPairs(view, data ? withStrayNumber(input, run) : input.written, true));
        misses = 0;
        run.drop(input.lineCount);
        // A list longer than any board is one error, not one for each hundred lines.
        if (input.lineCount > LIST_CELLS + 1) misses = PATIENCE;
      } else {
        // A list starts after a break, never in the middle of other pairs.
        const lines = input?.written.problem === 'boj' ? input.lineCount : 1;
        misses += lines;
        run.drop(lines);
      }
    }
    let { end } = run;
    if (misses >= PATIENCE) {
      end = matchAt(NOT_NUMBERS, view, end)?.index ?? view.length;
    }
    run = NumberRun.after(view, end);
  }
  return boards;
}

/** The BOJ input of an unnamed text that holds nothing else but a title. */
export function loneList(view: string): FoundBoard | undefined {
  let run = NumberRun.after(view, 0);
  // A title may be a number, such as a date.
  if (run?.line(0)!.tokens.length === 1 && !(run.line(0)!.tokens[0].value <= LIST_CELLS))
    run = NumberRun.after(view, run.end);
  const written = run && bojInput(run)?.written;
  if (!written || !hasExactShape(written)) return undefined;
  const { span } = written;
  const rest = view.slice(titleEnd(view, span.offset), span.offset) + view.slice(endOf(span));
  return rest.trim() === '' ? foundPairs(view, written, false) : undefined;
}
