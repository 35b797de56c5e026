import { endOf } from '../text/spans';
import { lineBefore } from '../text/strings';
import type { Expected, FoundBoard } from '../types';
import { PLAIN, RIGHT } from './labelWords';

const REACH = 2000;
const HEADER = /^[ \t]*\|(.*)[\r\n]+[ \t]*\|[ :|-]+$/gm;
const LEAVES_TABLE = /(?:\r(?!\n)|\n)(?![ \t]*\|)/;
const HEADINGS = [RIGHT, PLAIN].map((label) => new RegExp(`^[ *\`]*(?:${label})[ *\`]*$`, 'i'));
const NUMBER_CELL = /^([ *`]*)(-?\d{1,7})[ *`]*$/;

/** The one column that says "expected", else the one that says "output". */
function answerColumn(header: string): number | undefined {
  const cells = header.split('|');
  const heading = HEADINGS.find((pattern) => cells.some((cell) => pattern.test(cell)));
  const columns = cells.flatMap((cell, index) => (heading?.test(cell) ? [index] : []));
  return columns.length === 1 ? columns[0] : undefined;
}

function answerInRow(view: string, { span }: FoundBoard, column: number): Expected | undefined {
  const before = lineBefore(view, span.offset).trimStart();
  const cellsOnward = column - (before.split('|').length - 2);
  if (!before.startsWith('|') || cellsOnward < 1) return undefined;
  const [rest] = view.slice(endOf(span), endOf(span) + REACH).split(/[\r\n]/, 1);
  const cells = rest.split('|');
  const match = NUMBER_CELL.exec(cells.at(cellsOnward) ?? '');
  if (!match) return undefined;
  const offset = endOf(span) + cells.slice(0, cellsOnward).join('|').length + 1 + match[1].length;
  return { moves: Number(match[2]), span: { offset, length: match[2].length } };
}

/** For each board in a row of a Markdown table, the number that the row has in a later column of answers. */
export function tabledAnswers(view: string, boards: readonly FoundBoard[]): (Expected | undefined)[] {
  let column: number | undefined;
  let done = 0;
  return boards.map((found) => {
    const gap = view.slice(Math.max(done, found.span.offset - REACH), found.span.offset);
    done = endOf(found.span);
    const header = gap.includes('|') ? [...gap.matchAll(HEADER)].at(-1) : undefined;
    if (header) column = answerColumn(header[1]);
    if (LEAVES_TABLE.test(gap.slice(header?.index))) column = undefined;
    return column === undefined ? undefined : answerInRow(view, found, column);
  });
}
