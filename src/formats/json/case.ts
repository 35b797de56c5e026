// What the keys of a JSON object say about a test case: its lists, its size, its site, its name and its answer.
import { DIE_FACES, type Size, square } from '../../core/board';
import { message } from '../../core/message';
import { givesMatrix } from '../../core/notation';
import { DEFAULT_PROBLEM, PROBLEMS, PROBLEM_IDS, type ProblemId, hasAnySide, sizeNear } from '../../core/problems';
import type { Span } from '../../core/text';
import { agreed } from '../expected/answers';
import { errorAt, warningAt } from '../faults';
import { MAX_SIDE } from '../limits';
import { type CheckedList, type WrittenPairs, allPairs, sideError } from '../pairs/board';
import { covering, excerpt } from '../text/strings';
import type { Expected, Fault, FoundBoard, Token } from '../types';

/**
 * JSON keys that may ask for other rules, listed under their value in the standard game. So `"dice": 6` is fine, but
 * `"dice": 8` gets a warning. The keys under `no value` get a warning whatever their value.
 */
const RULE_KEYS = {
  [DIE_FACES]: 'die dice faces sides diesides dicesides diefaces dicefaces diesize dicesize maxroll',
  1: 'start startcell numdice dicecount',
  false: 'bounce bounceback overshoot chain chains chained optionaljumps',
  'no value': 'goal target finish end rows columns cols width height',
};

/** For each role that a JSON key can have, the keys that mean it, in lower case and without `_`, `-` or spaces. */
const KEYS = {
  board: 'board input',
  ladders: 'ladders lad',
  snakes: 'snakes sn',
  expected: 'expected expectedoutput expectedanswer expectedresult want',
  output: 'output out answer',
  name: 'name title',
  problem: 'problem',
  n: 'n',
  side: 'side',
  cells: 'cells squares',
  size: 'size boardsize',
  rule: Object.values(RULE_KEYS).join(' '),
};

export type Role = keyof typeof KEYS | 'other';

function byKey<Name extends string>(table: Record<Name, string>): Map<string, Name> {
  const entries = Object.entries(table) as [Name, string][];
  return new Map(entries.flatMap(([name, keys]) => keys.split(' ').map((key) => [key, name])));
}

const ROLES = byKey(KEYS);
const USUAL_VALUES = byKey<string>(RULE_KEYS);
const LIST_PROBLEMS = PROBLEM_IDS.filter((problem) => !givesMatrix(problem));
/**
 * A size above this is more likely a count of cells than a side. So `"size": 30` is read as 30 cells. `"n": 30` is
 * still read as a side, but may get a warning.
 */
const LARGEST_USUAL_SIDE = 20;

export interface JsonCase {
  name?: string;
  problem?: ProblemId;
  size?: Token & { readonly role: Role };
  ladders?: CheckedList;
  snakes?: CheckedList;
  readonly expected: Expected[];
  readonly output: Expected[];
  /** Warnings about ignored keys that ask for other rules, such as `"dice": 8`. */
  readonly warnings: Fault[];
}

function simplified(key: string): string {
  return key.toLowerCase().replace(/[_ -]/g, '');
}

export function findRole(key: string): Role {
  return ROLES.get(key) ?? ROLES.get(simplified(key)) ?? 'other';
}

export function ruleWarnings(key: string, span: Span, value: string): Fault[] {
  if (USUAL_VALUES.get(simplified(key)) === value) return [];
  const reason = message(
    'The key {0} is ignored. The answer is for the usual game: one die of 6, from cell 1 to the last cell.',
    key,
  );
  return [warningAt(span, reason)];
}

export function withNameAndAnswer(found: FoundBoard, { name, expected, output }: JsonCase): FoundBoard {
  // If an object has both keys, `expected` is the right answer and `output` is only what some program printed.
  const answer = agreed(expected.length > 0 ? expected : output);
  return { ...found, name: found.name ?? name, expected: found.expected ?? answer };
}

/**
 * Picks the most nearly square shape for this many cells. If no column count at or a little above the square root
 * divides `cells` evenly, the top row is left incomplete.
 */
function nearestToSquare(cells: number): Size {
  const least = Math.ceil(Math.sqrt(cells));
  const wider = Array.from({ length: Math.ceil(least / 2) + 1 }, (_, index) => least + index);
  return { cells, columns: wider.find((columns) => cells % columns === 0) ?? least };
}

function cellCountError(text: string, cells: Token): Fault | undefined {
  const most = MAX_SIDE ** 2;
  if (cells.value >= 1 && cells.value <= most) return undefined;
  return errorAt(cells, message('{0} is no number of cells. A board has from 1 to {1}.', excerpt(text, cells), most));
}

/**
 * Gives the board the size that the JSON states. `given` is the problem that the JSON names. If it names no problem:
 * - a problem that allows this size is picked
 * - the key `n` is ignored if it seems to count the ladders: there are n ladders, and a jump has a cell above n×n
 */
function withSize(
  text: string,
  written: WrittenPairs,
  stated: Token & { role: Role },
  given?: ProblemId,
): WrittenPairs {
  const { role, value } = stated;
  const highest = allPairs(written).reduce((most, { from, to }) => Math.max(most, from.value || 0, to.value || 0), 0);
  const countsLadders = role === 'n' && !given && value === written.lists[0].pairs.length && highest > value * value;
  if (countsLadders) return written;

  const jumpsShowSide = value <= LARGEST_USUAL_SIDE && highest > 2 * value && highest <= value * value;
  const isSide = role === 'n' || role === 'side' || (role === 'size' && jumpsShowSide);
  const error = isSide ? sideError(text, stated) : cellCountError(text, stated);
  if (error) return { ...written, size: square(MAX_SIDE), faults: [error] };
  const size = isSide ? square(value) : nearestToSquare(value);

  const fitting = LIST_PROBLEMS.filter((id) => sizeNear(PROBLEMS[id], size.columns).cells === size.cells);
  const problem = given ?? (role === 'n' ? fitting.find(hasAnySide) : undefined) ?? fitting.at(0);
  const mayCountCells = role === 'n' && !given && highest <= value && value > LARGEST_USUAL_SIDE;
  const doubt = message(
    'n is the side, so the board has {0} cells. For {1} cells, name the key "cells".',
    size.cells,
    value,
  );
  const faults = mayCountCells ? [...written.faults, warningAt(stated, doubt)] : written.faults;
  return { ...written, problem: problem ?? LIST_PROBLEMS.find(hasAnySide)!, size, isOwnSize: !problem, faults };
}

/** The ladders and snakes of `cases[0]`. The other `cases` are its parent objects, which may set problem and size. */
export function writtenPairs(text: string, cases: readonly JsonCase[]): WrittenPairs {
  const lists = [cases[0].ladders!, cases[0].snakes!];
  const span = covering(...lists.map(({ anchor }) => anchor));
  const written = { problem: DEFAULT_PROBLEM, span, lists, faults: lists.flatMap(({ faults }) => faults) };
  const named = cases.find(({ problem }) => problem)?.problem;
  const given = LIST_PROBLEMS.find((problem) => problem === named);
  const stated = cases.find(({ size }) => size)?.size;
  if (stated) return withSize(text, written, stated, given);
  return given && !hasAnySide(given) ? { ...written, problem: given } : written;
}
