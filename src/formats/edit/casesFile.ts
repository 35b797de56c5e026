// Adds a case to a solution's `NAME.cases.json`, whatever shape the user has given that file.
import { type Node, findNodeAtOffset } from 'jsonc-parser';
import { type Board, type Jump, isLadder, isSnake, toMatrix } from '../../core/board';
import { message } from '../../core/message';
import { givesMatrix, judgeInput } from '../../core/notation';
import { DEFAULT_PROBLEM, type ProblemId, hasAnySide } from '../../core/problems';
import { type Span, type TextEdit, applyEdits, insertion, replacement, textIn } from '../../core/text';
import { findBoards } from '..';
import { isNestedTooDeep, parseJson } from '../json/tokens';
import { TOO_DEEP } from '../limits';
import { alignedMatrix, whyNotWritten } from '../spellings';
import { lineBefore, lineNumberAt, usualLineBreak } from '../text/strings';
import { plainView } from '../text/views';
import type { Attempt, FoundBoard } from '../types';
import { arrayEdits, itemSeparator } from './arrays';

export const ALREADY_SAVED = message('This board is already a test case.');

interface SavedCase {
  readonly problem: ProblemId;
  readonly board: Board;
  readonly expected: number;
  readonly name?: string;
}

const INDENT = '  ';

function indented(lines: string): string {
  return INDENT + lines.replaceAll('\n', `\n${INDENT}`);
}

function nodeSpan({ offset, length }: Node): Span {
  return { start: offset, end: offset + length };
}

/** The `"key": value` strings for a board written as two lists. The problem and size are included only if needed. */
function listMembers(problem: ProblemId, { columns, jumps }: Board): string[] {
  const pairs = (some: Jump[]): string => `[${some.map(({ from, to }) => `[${from}, ${to}]`).join(', ')}]`;
  return [
    ...(problem === DEFAULT_PROBLEM ? [] : [`"problem": "${problem}"`]),
    ...(hasAnySide(problem) ? [`"n": ${columns}`] : []),
    `"ladders": ${pairs(jumps.filter(isLadder))}`,
    `"snakes": ${pairs(jumps.filter(isSnake))}`,
  ];
}

function caseText({ problem, board, expected, name }: SavedCase, oneLine = false): string {
  const matrix = (): string => (oneLine ? JSON.stringify(toMatrix(board)) : alignedMatrix(board).trimEnd());
  const members = [
    ...(name === undefined ? [] : [`"name": ${JSON.stringify(name)}`]),
    ...(givesMatrix(problem) ? [`"board": ${matrix()}`] : listMembers(problem, board)),
    `"expected": ${expected}`,
  ];
  return oneLine ? `{${members.join(', ')}}` : `{\n${indented(members.join(',\n'))}\n}`;
}

/** The text of a new cases file. It names the game, since otherwise a board with a typo may be skipped. */
function newFileText(entry: SavedCase): string {
  const members = `"game": "Snakes and Ladders",\n"cases": [\n${indented(caseText(entry))}\n]`;
  return `{\n${indented(members)}\n}\n`;
}

function appendToArray(text: string, node: Node, entry: SavedCase): TextEdit[] {
  const array = nodeSpan(node);
  const items = node.children?.map(nodeSpan) ?? [];
  const outer = usualLineBreak(text) + /^[ \t]*/.exec(lineBefore(text, array.start))![0];
  const usual = itemSeparator(text, items);
  const separator = /[\r\n]/.test(usual) ? usual : outer + INDENT;
  const content = caseText(entry).replaceAll('\n', separator);
  if (items.length > 0) return arrayEdits(text, array, items, [content], separator);
  const start = array.start + textIn(text, array).slice(0, -1).trimEnd().length;
  return [replacement({ start, end: array.end - 1 }, separator + content + outer)];
}

/** Turns a file that holds a single JSON value into an array of that value and the new case. */
function wrapInArray(text: string, root: Node, entry: SavedCase): TextEdit[] {
  const lineBreak = usualLineBreak(text);
  const tail = `,\n${caseText(entry)}\n]`.replaceAll('\n', lineBreak);
  return [insertion(root.offset, `[${lineBreak}`), insertion(nodeSpan(root).end, tail)];
}

function appendText(text: string, content: string): TextEdit[] {
  const separator = text === '' || /[\r\n]$/.test(text) ? '' : '\n';
  return [insertion(text.length, (separator + content).replaceAll('\n', usualLineBreak(text)))];
}

/** The arrays that may be the list of cases, the likeliest first. */
function caseLists(root: Node, last: FoundBoard | undefined): Node[] {
  if (!last) {
    const values = root.children?.flatMap(({ children = [] }) => children.slice(1)) ?? [];
    return root.type === 'array'
      ? [root]
      : values.filter(({ type, children }) => type === 'array' && !children?.length);
  }
  const lists: Node[] = [];
  for (let node = findNodeAtOffset(root, last.span.start); node?.parent; node = node.parent) {
    if (node.parent.type === 'array' && (node.type === 'object' || node.parent === root)) lists.push(node.parent);
  }
  return lists;
}

/** The possible sets of edits that add the case, the neatest first. */
function waysToAdd(text: string, last: FoundBoard | undefined, entry: SavedCase): Attempt<TextEdit[][]> {
  const plain = plainView(text);
  if (isNestedTooDeep(plain)) return { refusal: TOO_DEEP };
  const { root, error } = parseJson(plain);
  if (error) {
    const isJsonLines = plain.split(/[\r\n]+/).every((line) => !parseJson(line).error);
    if (isJsonLines) return { value: [appendText(text, `${caseText(entry, true)}\n`)] };
    const line = lineNumberAt(text, error.offset);
    return { refusal: message('The cases file is not valid JSON on line {0}. Correct it first.', line) };
  }
  if (!root) return { value: [appendText(text, newFileText(entry))] };
  const appended = caseLists(root, last).map((array) => appendToArray(text, array, entry));
  return { value: [...appended, wrapInArray(text, root, entry)] };
}

function hasSameBoard({ problem, board }: FoundBoard, entry: SavedCase): boolean {
  if (givesMatrix(problem) !== givesMatrix(entry.problem) || board?.cells !== entry.board.cells) return false;
  const written = ({ jumps, ...size }: Board): string =>
    judgeInput(entry.problem, { ...size, jumps: jumps.toSorted((a, b) => Number(isSnake(a)) - Number(isSnake(b))) });
  return written(board) === written(entry.board);
}

/** Whether the edited file, read again, has the new case and all the old expected answers. */
function readsBack(text: string, edits: readonly TextEdit[], entry: SavedCase): boolean {
  const answers = (boards: readonly FoundBoard[]): string => boards.map(({ expected }) => expected?.moves).join();
  const after = findBoards(applyEdits(text, edits), { path: '' }).boards;
  const saved = after.findLast((found) => hasSameBoard(found, entry) && found.expected?.moves === entry.expected);
  const others = after.filter((found) => found !== saved);
  return saved !== undefined && answers(others) === answers(findBoards(text, { path: '', forced: saved.named }).boards);
}

function withCase(text: string, entry: SavedCase): Attempt<string> {
  const { boards, faults } = findBoards(text, { path: '', forced: true });
  const refusal = faults[0]?.message ?? whyNotWritten(entry.problem, entry.board);
  if (refusal) return { refusal };
  const ways = waysToAdd(text, boards.at(-1), entry);
  if ('refusal' in ways) return ways;
  const edits = ways.value.find((way) => readsBack(text, way, entry));
  return edits
    ? { value: applyEdits(text, edits) }
    : { refusal: message('The case cannot be added to this file safely.') };
}

/**
 * The text of a `.cases.json` file with these cases added, whatever its shape. For a new file, pass an empty `text`.
 * All are added or none. One that the file already has is added again, since a failure may need them in a row.
 */
export function withCases(text: string, entries: readonly SavedCase[]): Attempt<string> {
  const { boards } = findBoards(text, { path: '', forced: true });
  if (entries.every((entry) => boards.some((found) => hasSameBoard(found, entry)))) return { refusal: ALREADY_SAVED };
  return entries.reduce<Attempt<string>>((sum, entry) => ('value' in sum ? withCase(sum.value, entry) : sum), {
    value: text,
  });
}
