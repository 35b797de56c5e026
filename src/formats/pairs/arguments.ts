// Boards that are written as the arguments of a site's function: by name, as in `n = 6, lad[] = […], sn[] = […]`, or
// in order, as in a call or a row of a test table.
import { givesMatrix } from '../../core/notation';
import { type Part, dimensionsOf } from '../../core/problem';
import { PROBLEMS, PROBLEM_IDS } from '../../core/problems';
import type { Span } from '../../core/text';
import type { Findings } from '../findings';
import { covering, matchAt, textBefore } from '../text/strings';
import type { FoundBoard, Token } from '../types';
import {
  type WrittenPairs,
  type WrittenParts,
  allPairs,
  cellErrors,
  foundPairs,
  fromParts,
  hasExactShape,
  hasLargeCells,
  misdirected,
} from './board';
import { type ListLiteral, ListScanner, tokenIn } from './listLiteral';

type Value = Token | ListLiteral;

/** What may precede the next parameter's name: `;` or closing markup, then spaces, commas, comment markers or "and". */
const BEFORE_NAME = String.raw`[;*\x60]{0,4}(?:[\s,;/#*>\x60-]|and\b){0,200}`;
const AFTER_NAME = String.raw`(?: ?\[ ?\]){0,2}[*\x60]{0,2} ?[=:]\s{0,80}`;
const NUMBER = /[+-]?\d[\w.]{0,20}/y;
const VARIABLE = /[A-Za-z_]\w{0,40}/y;
const KEYWORD = /\w{1,40} ?[=:] ?/y;
const ARGUMENT_END = /\s{0,200}(?:[,)\]}]|\/[/*]|#)/y;
/** What follows a variable's name where it is given a literal: ` = `, `[8] = `, `: List[int] = ` or a brace. */
const ASSIGNS = /(?:\[\d{0,4}\]){0,2}(?: ?: ?[\w<>[\], ]{1,40}?)? ?(?::?=\s{0,80}|(?=\{))/y;
const OPERATOR = / *(?:[-+*%.]|\/(?![/*]))/y;
const VARIABLE_REACH = 5000;

/** The signatures of the sites' functions that take lists of jumps, with patterns for finding their arguments. */
const SIGNATURES = PROBLEM_IDS.flatMap((problem) => {
  const { entry } = PROBLEMS[problem];
  if (!entry || givesMatrix(problem)) return [];
  const { names } = entry;
  const mention = new RegExp(String.raw`\b(?:${names.join('|')})\b`);
  return [...new Set([entry.signature, ...Object.values(entry.signatureIn ?? {})])].map((signature) => {
    const parameters = Object.entries(signature).map(([name, part]) => {
      return { name, part, lead: new RegExp(`${BEFORE_NAME}${name}${AFTER_NAME}`, 'iy') };
    });
    return { problem, names, mention, parameters, start: new RegExp(`\\b${parameters[0].name}${AFTER_NAME}`, 'gi') };
  });
});
type Signature = (typeof SIGNATURES)[number];

function valueSpan(value: Value): Span {
  return 'anchor' in value ? value.anchor : value;
}

/**
 * Reads the number or list at `start`. With `mayBeMistyped`, a flat list may have one entry like `l2`, which is then
 * taken for a typo and not for a variable.
 */
function valueAt(scanner: ListScanner, start: number, part: Part, mayBeMistyped = false): Value | undefined {
  const dimensions = dimensionsOf(part);
  if (dimensions === 0) {
    const digits = matchAt(NUMBER, scanner.text, start)?.[0];
    return digits ? tokenIn(scanner.text, { start, end: start + digits.length }) : undefined;
  }
  const list = scanner.listAt(start, dimensions === 1 ? 'flat' : 'nested');
  if (!list || list.words.length === 0) return list;
  const hasStrayLetter = dimensions === 1 && list.pairs.length > 0 && /^[a-z]\d{0,6}$/i.test(list.words.join());
  return mayBeMistyped && hasStrayLetter ? list : undefined;
}

/**
 * Whether the lists form a valid board, and so are unlikely to be other data. With four or more pairs, one mistake is
 * allowed, such as a ladder that goes down.
 */
function isNearlyExact(view: string, board: WrittenPairs): boolean {
  const { length } = allPairs(board);
  const slips = board.faults.length + misdirected(board.lists).length + cellErrors(view, board).length;
  const miscount = Math.abs((board.lists[0].count?.value ?? length) - length);
  const mayHaveSlip = length > 3 && (board.lists.length > 1 || miscount <= 1);
  return length > 0 && slips <= (mayHaveSlip ? 1 : 0);
}

function namedArgumentsAt(scanner: ListScanner, signature: Signature, start: number): WrittenPairs | undefined {
  const { text } = scanner;
  const parts: WrittenParts = {};
  let end = start;
  for (const { part, lead } of signature.parameters) {
    const name = matchAt(lead, text, end)?.[0];
    const value = name && valueAt(scanner, end + name.length, part, true);
    if (!value) return undefined;
    parts[part] = value;
    end = valueSpan(value).end;
  }
  const board = fromParts(text, signature.problem, { start, end }, parts);
  // Accept empty lists only if the arguments are the whole text, since in code such lists are usually filled later.
  const isEmpty = allPairs(board).length + board.faults.length === 0;
  if (isEmpty) return end - start === text.trim().length ? board : undefined;
  // A parameter named `lad` or `ladders` is proof enough, since no other problem's statement has one.
  const isTelling = signature.parameters.some(({ name }) => name.startsWith('lad'));
  return isTelling || isNearlyExact(text, board) ? board : undefined;
}

function* byName(scanner: ListScanner, signature: Signature): Generator<WrittenPairs> {
  for (const { index } of scanner.text.matchAll(signature.start)) {
    const board = namedArgumentsAt(scanner, signature, index);
    if (board) yield board;
  }
}

/** The literal last assigned to the variable `name` before offset `use`. Undefined after a line like `name[0] = 5`. */
function variableValue(scanner: ListScanner, name: string, use: number, part: Part): Value | undefined {
  const before = textBefore(scanner.text, use, VARIABLE_REACH);
  const last = [...before.matchAll(new RegExp(String.raw`(?<![\w.])${name}\b(?! ?[,)])`, 'g'))].at(-1);
  const assigns = last && matchAt(ASSIGNS, scanner.text, use - before.length + last.index + name.length);
  const value = assigns && valueAt(scanner, assigns.index + assigns[0].length, part);
  return value && !matchAt(OPERATOR, scanner.text, valueSpan(value).end) ? value : undefined;
}

/**
 * Reads a board from the arguments after the bracket at `opening`. An argument may be a variable only in a call of the
 * site's function, such as `minThrow(n, arr)`. The variable's value is then read from its last assignment.
 */
function argumentsAt(scanner: ListScanner, signature: Signature, opening: number): WrittenPairs | undefined {
  const { text } = scanner;
  const isCall = text[opening] === '(' && signature.names.some((name) => text.endsWith(name, opening));
  const parts: WrittenParts = {};
  const values: Value[] = [];
  let at = opening + 1;
  for (const { name, part } of signature.parameters) {
    at = scanner.afterGap(opening, at);
    const keyword = matchAt(KEYWORD, text, at)?.[0] ?? '';
    if (keyword && !keyword.startsWith(name)) return undefined;
    at += keyword.length;
    const literal = valueAt(scanner, at, part);
    const variable = literal || !isCall ? undefined : matchAt(VARIABLE, text, at)?.[0];
    const value = literal ?? (variable && variableValue(scanner, variable, at, part));
    if (!value) return undefined;
    values.push((parts[part] = value));
    at = variable ? at + variable.length : valueSpan(value).end;
    if (!matchAt(ARGUMENT_END, text, at)) return undefined;
  }
  // The board's span normally covers the literal arguments of the call. But if a list is passed by name, as in
  // `f(ladders, snakes)`, the span covers only the lists, wherever they are written out.
  const lists = values.filter((value) => 'anchor' in value).map(valueSpan);
  const areInPlace = lists.every(({ start }) => start > opening);
  const passedOn = areInPlace ? values.map(valueSpan).filter(({ start }) => start > opening) : lists;
  const board = fromParts(text, signature.problem, covering(...passedOn), parts);
  const isMeant = isCall ? areInPlace || allPairs(board).length > 0 : hasExactShape(board);
  return isMeant ? board : undefined;
}

function* inOrder(scanner: ListScanner, signature: Signature): Generator<WrittenPairs> {
  if (!signature.mention.test(scanner.text)) return;
  for (const { index } of scanner.text.matchAll(/[([{](?=\s*[\w[{(])/g)) {
    const board = argumentsAt(scanner, signature, index);
    if (board) yield board;
  }
}

/** Finds boards written as a function's arguments, by position or by name. If both fit, position wins. */
export function argumentsInText(view: string, { wanted }: Findings): FoundBoard[] {
  const scanner = new ListScanner(view);
  const byFirstList = new Map<number, WrittenPairs>();
  for (const find of [inOrder, byName]) {
    for (const signature of SIGNATURES) {
      for (const board of find(scanner, signature)) {
        const { start } = board.lists[0].anchor;
        if (!byFirstList.has(start)) byFirstList.set(start, board);
        if (byFirstList.size >= 2 * wanted) break;
      }
    }
  }
  return [...byFirstList.values()].map((board) => foundPairs(view, board, true));
}

/** Reads a text that is only `n = 6, lad[] = […], sn[] = […]` or the like. It need not mention the game. */
export function loneArguments(plain: string): FoundBoard | undefined {
  if (!/^\s*\w+(?:\[\])* ?=/.test(plain)) return undefined;
  const scanner = new ListScanner(plain);
  const boards = SIGNATURES.map((signature) => namedArgumentsAt(scanner, signature, plain.search(/\S/)));
  const board = boards.find((each) => each?.span.end === plain.trimEnd().length);
  if (!board || board.lists.length === 1 || !hasExactShape(board)) return undefined;
  return board.size || hasLargeCells(allPairs(board)) ? foundPairs(plain, board, false) : undefined;
}
