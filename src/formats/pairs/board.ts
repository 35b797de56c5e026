// Turns lists of pairs into a board, or into the errors that keep them from being one.
import { FIRST_CELL, type Size, square } from '../../core/board';
import { type Message, message } from '../../core/message';
import { COUNTED_BY } from '../../core/notation';
import type { Part } from '../../core/problem';
import { PROBLEMS, type ProblemId, sizeNear, violations } from '../../core/problems';
import { type Span, replacement } from '../../core/text';
import { brokenBoard, errorAt, isError, warningAt, withFix } from '../faults';
import { MAX_FAULTS_PER_BOARD, MAX_SIDE } from '../limits';
import { excerpt } from '../text/strings';
import type { Fault, FoundBoard, Layout, Pair, PairList, Token } from '../types';

/** A board as lists of pairs, in a judge's input, in code or in JSON. */
export interface WrittenPairs {
  readonly problem: ProblemId;
  readonly span: Span;
  /** The size that the text states. If it is absent, the problem's smallest size is used. */
  readonly size?: Size;
  /** Whether the user chose a size that no site uses, so that no site's limits apply. */
  readonly isOwnSize?: boolean;
  /** The ladders and then the snakes, or one list of both. */
  readonly lists: readonly PairList[];
  /** Errors and warnings about how the board is written, such as a wrong count or an item that is not a pair. */
  readonly faults: readonly Fault[];
}

/** A list of pairs, with an error for each item that is not a pair. */
export interface CheckedList extends PairList {
  readonly faults: readonly Fault[];
}

/** The number or list that the text gives for each part of a problem's input, such as `side` or `ladders`. */
export type WrittenParts = Partial<Record<Part, Token | CheckedList>>;

/** A graph's edges look like a board's pairs. Sample graphs rarely have a number above this, but most boards do. */
export const SMALL_NUMBER = 20;
/** The number of cells on BOJ's and HackerRank's boards. */
export const LIST_CELLS = 100;
/** A count of pairs that is too high by more than this gets no quick fix: it may be a cell from a mistyped pair. */
export const LARGEST_MISCOUNT = 3;
export const NOT_A_PAIR: Message = message('A snake or ladder is two numbers: where it starts and where it ends.');

export function toPair([from, to]: readonly Token[]): Pair {
  return { from, to, start: from.start, end: to.end };
}

export function allPairs({ lists }: WrittenPairs): Pair[] {
  return lists.flatMap(({ pairs }) => pairs);
}

export function goesUp({ from, to }: Pair): boolean {
  return to.value > from.value;
}

function goesDown({ from, to }: Pair): boolean {
  return to.value < from.value;
}

/** The starts and ends in `pairs` that are not cells of the board, such as 0, 101 or `1x`. */
export function strayEnds(pairs: readonly Pair[], cells = LIST_CELLS): Token[] {
  return pairs.flatMap(({ from, to }) => [from, to]).filter(({ value }) => !(value >= FIRST_CELL && value <= cells));
}

/** Whether any number is above `SMALL_NUMBER`, which suggests a board's cells and not a small graph's edges. */
export function hasLargeCells(pairs: readonly Pair[]): boolean {
  return pairs.some(({ from, to }) => from.value > SMALL_NUMBER || to.value > SMALL_NUMBER);
}

/** The number of ladders, if the pairs are all ladders first and then all snakes. Otherwise undefined. */
export function countLeadingLadders(pairs: readonly Pair[]): number | undefined {
  const ladders = pairs.filter(goesUp).length;
  return pairs.slice(ladders).every(goesDown) ? ladders : undefined;
}

/** The ladders that do not go up, and the snakes that do not go down. Empty if both kinds share one list. */
export function misdirected([ladders, snakes]: readonly PairList[]): Pair[] {
  if (!snakes) return [];
  return [...ladders.pairs.filter((pair) => !goesUp(pair)), ...snakes.pairs.filter((pair) => !goesDown(pair))];
}

/** Whether the ladders go up, the snakes go down, and the number of jumps is within the problem's limits. */
export function areExactLists(problem: ProblemId, lists: readonly PairList[]): boolean {
  const { jumpsOfEachKind, jumpsInAll } = PROBLEMS[problem];
  const { min, max } = jumpsOfEachKind ?? jumpsInAll ?? { min: 1, max: Infinity };
  const lengths = lists.map(({ pairs }) => pairs.length);
  const counts = jumpsInAll ? [lengths.reduce((sum, length) => sum + length)] : lengths;
  return counts.every((count) => count >= min && count <= max) && misdirected(lists).length === 0;
}

/** Whether the lists have no error and pass `areExactLists`. That is good evidence that they are a board. */
export function hasExactShape(written: WrittenPairs): boolean {
  const { problem, lists, faults } = written;
  return !faults.some(isError) && areExactLists(problem, lists) && cellErrors('', written).length === 0;
}

function boardSize({ size, problem }: WrittenPairs): Size {
  return size ?? sizeNear(PROBLEMS[problem], 0);
}

export function strayError(text: string, token: Token, cells = LIST_CELLS): Fault {
  const written = excerpt(text, token);
  const reason = Number.isNaN(token.value)
    ? message('{0} is not an integer. A cell is from 1 to {1}.', written, cells)
    : message('{0} is off the board. A cell is from 1 to {1}.', written, cells);
  return errorAt(token, reason);
}

export function cellErrors(text: string, written: WrittenPairs): Fault[] {
  const { cells } = boardSize(written);
  const errors: Fault[] = [];
  const starts = new Set<number>();
  for (const pair of allPairs(written)) {
    const { from } = pair;
    const strays = strayEnds([pair], cells);
    errors.push(...strays.map((token) => strayError(text, token, cells)));
    if (starts.has(from.value) && !strays.includes(from)) {
      errors.push(errorAt(from, message('A second jump starts on cell {0}. A cell has at most one.', from.value)));
    }
    starts.add(from.value);
    if (errors.length >= MAX_FAULTS_PER_BOARD) break;
  }
  return errors;
}

export function sideError(text: string, side: Token): Fault | undefined {
  if (side.value >= 1 && side.value <= MAX_SIDE) return undefined;
  const written = excerpt(text, side);
  return errorAt(
    side,
    message('{0} is no side of a board. A side is a whole number from 1 to {1}.', written, MAX_SIDE),
  );
}

/** Returns an error if the count written in the text differs from the number of pairs. Otherwise the list is empty. */
export function countErrors(count: Token, pairs: number): Fault[] {
  if (count.value === pairs) return [];
  const fault = errorAt(count, message('The count is {0}, but the number of pairs is {1}.', count.value, pairs));
  if (count.value - pairs > LARGEST_MISCOUNT) return [fault];
  return [withFix(fault, message('Change the count to {0}', pairs), replacement(count, pairs))];
}

export function fromParts(text: string, problem: ProblemId, span: Span, parts: WrittenParts): WrittenPairs {
  const listParts: Part[] = ['flatJumps', 'ladders', 'flatLadders', 'snakes', 'flatSnakes'];
  const lists = listParts.flatMap((part) => {
    const list = parts[part] as CheckedList | undefined;
    return list ? { ...list, count: parts[COUNTED_BY[part]!] as Token | undefined } : [];
  });
  const faults = lists.flatMap(({ faults: own, count, pairs }) =>
    count && own.length === 0 ? countErrors(count, pairs.length) : own,
  );
  const side = parts.side as Token | undefined;
  const wrongSide = side && sideError(text, side);
  if (wrongSide) return { problem, span, size: square(MAX_SIDE), lists, faults: [wrongSide] };
  return { problem, span, size: side && square(side.value), lists, faults };
}

function directionWarnings(lists: readonly PairList[]): Fault[] {
  return misdirected(lists)
    .slice(0, MAX_FAULTS_PER_BOARD)
    .map((pair) => {
      const { from, to } = pair;
      const reason = lists[0].pairs.includes(pair)
        ? message('{0}→{1} is listed as a ladder, but does not go up.', from.value, to.value)
        : message('{0}→{1} is listed as a snake, but does not go down.', from.value, to.value);
      return warningAt(to, reason);
    });
}

export function foundPairs(text: string, written: WrittenPairs, named: boolean): FoundBoard {
  const { problem, span, lists } = written;
  const ownFaults = [...written.faults, ...cellErrors(text, written)].slice(0, MAX_FAULTS_PER_BOARD);
  if (ownFaults.some(isError)) return brokenBoard(problem, span, ownFaults, named);
  const pairs = allPairs(written);
  const jumps = pairs.map(({ from, to }) => ({ from: from.value, to: to.value }));
  const board = { ...boardSize(written), jumps };
  const directions = directionWarnings(lists);
  // A snake listed among the ladders, or the reverse, gets a warning in `directions`. It may also put the number of
  // ladders or snakes outside the problem's limits. So if there is such a warning, report only faults of single jumps.
  const constraints = (written.isOwnSize ? [] : violations(problem, board))
    .filter(({ jump }) => jump !== undefined || directions.length === 0)
    .map(({ message: reason, jump }) => warningAt(jump ? pairs[jump.index][jump.end] : lists[0].anchor, reason));
  const faults = [...directions, ...constraints, ...ownFaults].slice(0, MAX_FAULTS_PER_BOARD);
  const layout = (): Layout => {
    const entries = pairs.flatMap(({ from, to }, index) =>
      [from, to].map((token) => ({ cell: token.value, span: token, jump: jumps[index] })),
    );
    return { entries: entries.sort((a, b) => a.span.start - b.span.start), rows: [], lists };
  };
  return { problem, span, board, faults, named, layout };
}
