// Answers in a column of a Markdown table:
//   | Board            | Expected |
//   | ---------------- | -------- |
//   | [[-1,-1],[-1,3]] | 1        |
import { textIn } from '../../core/text';
import { gapsAround, lineStartAt } from '../text/strings';
import type { Expected, FoundBoard } from '../types';
import { PLAIN, RIGHT, answerAt } from './labels';

const REACH = 2000;
const HEADER = /^([^|\r\n]*\|.*)[\r\n]+(?=.*\|)[ \t:|]*-[ :|-]*$/gm;
const LINE_WITHOUT_BAR = /(?:\r(?!\n)|\n)[^|\r\n]*[\r\n]/;
const HEADINGS = [RIGHT, PLAIN].map((label) => new RegExp(`^[ *\`]*(?:${label})[ *\`]*$`, 'i'));
const NUMBER_ON_EACH_LINE = /^[\s*`]*(?:-?\d{1,7}(?:[ *`]*\n[\s*`]*|[\s*`]*$))+$/;

/** Splits a table's row into its cells. The leading `|` is optional. */
function splitRow(row: string): string[] {
  return row.replace(/^\s*\|/, '').split('|');
}

/** The index of the column headed "Expected" or, failing that, "Output". Undefined if there is none, or several. */
function answerColumn(header: string): number | undefined {
  const cells = splitRow(header);
  const heading = HEADINGS.find((pattern) => cells.some((cell) => pattern.test(cell)));
  const columns = cells.flatMap((cell, index) => (heading?.test(cell) ? [index] : []));
  return columns.length === 1 ? columns[0] : undefined;
}

/** The numbers in `column` of the table row where a board ends. Empty unless that column comes after the board's. */
function answersInRow(plain: string, view: string, boardEnd: number, column: number): Expected[] {
  const cellsOnward = column - (splitRow(plain.slice(lineStartAt(plain, boardEnd), boardEnd)).length - 1);
  const [restOfRow] = plain.slice(boardEnd, boardEnd + REACH).split(/[\r\n]/, 1);
  const cells = restOfRow.split('|');
  if (cellsOnward < 1 || cellsOnward >= cells.length) return [];
  const start = boardEnd + cells.slice(0, cellsOnward).join('|').length + 1;
  const cell = view.slice(start, start + cells[cellsOnward].length);
  if (!NUMBER_ON_EACH_LINE.test(cell)) return [];
  return Array.from(cell.matchAll(/-?\d+/g), ({ 0: digits, index }) => answerAt(start + index, digits));
}

/**
 * For each board in a Markdown table, the expected answer in its row. If a table cell holds several boards, the row
 * must give as many answers, or none is used.
 * `plain` is the text as written. `view` is the same with its HTML decoded, where a `<br>` splits a row into lines.
 */
export function tabledAnswers(plain: string, view: string, boards: readonly FoundBoard[]): (Expected | undefined)[] {
  const answers: (Expected | undefined)[] = boards.map(() => undefined);
  const gaps = gapsAround(plain, boards).map((gap) => textIn(plain, gap).slice(-REACH));
  let column: number | undefined;
  let rowIsDone = false;
  for (let first = 0, last = 0; first < boards.length; first = ++last) {
    const gap = gaps[first];
    const header = gap.includes('|') ? [...gap.matchAll(HEADER)].at(-1) : undefined;
    if (header) column = answerColumn(header[1]);
    if (LINE_WITHOUT_BAR.test(gap.slice(header?.index))) column = undefined;
    rowIsDone &&= !/[\r\n]/.test(gap);
    if (column === undefined || rowIsDone) continue;
    while (last + 1 < boards.length && !/[|\r\n]/.test(gaps[last + 1])) last++;
    const numbers = answersInRow(plain, view, boards[last].span.end, column);
    if (numbers.length === last - first + 1) numbers.forEach((number, index) => (answers[first + index] = number));
    rowIsDone = true;
  }
  return answers;
}
