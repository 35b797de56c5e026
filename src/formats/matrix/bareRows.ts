// Matrices without brackets: a row of numbers on each line, perhaps in a comment, a string or a table's cell.
import type { Findings } from '../findings';
import { MAX_SIDE } from '../limits';
import { betweenTitleAnd, lineStartAt, matchAt, searchFrom, textBefore } from '../text/strings';
import { CELL_BORDER } from '../text/views';
import type { FoundBoard, Token } from '../types';
import { matrixAsBoard } from './evidence';
import { NOT_AN_INTEGER, ScannedMatrix, entryValue } from './scanned';

interface BareRow {
  readonly entries: readonly Token[];
  readonly lineEnd: number;
  readonly endsTableCell: boolean;
}

const MARKER = String.raw`(?:\/\/+|\/\*+|#+|--(?= )|\*|>)`;
const QUOTE = String.raw`["'\x60]`;
/** What may stand before the first row on its line: `Input:`, `case1 = "` or the start of a table's cell. */
const LABEL_OR_QUOTE = String.raw`[^\d\r\n-]{0,80}["'\x60:=]|[^"'\x60\r\n]{0,80}[\s=(,]${QUOTE}{1,3}|[^\r\n]{0,80}${CELL_BORDER}[ \x60]{0,8}`;
/** The pattern of one entry: a word like `null`, or an integer that may have one typo matching `slip`, as in `1x`. */
const entry = (slip: string): string =>
  String.raw`(?:[\d-]{1,8}(?:${slip}[\d-]{0,8})?|${slip}[\d-]{0,8}|NaN|nan|null|None|#?N\/A)`;
const SLIP = String.raw`[^\s\d,;|${CELL_BORDER}-]`;
/** What may follow a row on its line: a comment, or the end of a string, a block comment or a table cell. */
const TRAIL = String.raw`[ \t,;|]{0,200}(?:(?:\/\/ |# |${CELL_BORDER})[^\r\n]*|(?:["'\x60]|\*\/)[^\d\r\n-][^\r\n]*|["'\x60]|\*\/)?(?![^\r\n])`;
const rowPattern = (lead: string, each = entry(SLIP)): RegExp =>
  new RegExp(
    String.raw`[ \t]{0,200}(?:${lead})?[ \t,;|]{0,200}(${each}(?:[ \t,;|]{1,40}${each}){0,${MAX_SIDE}}?)${TRAIL}`,
    'dy',
  );
const FIRST_ROW = rowPattern(`${MARKER}|${LABEL_OR_QUOTE}`);
const NEXT_ROW = rowPattern(MARKER);
/** A row inside a string, where a quote after the last entry closes the string and is not a typo. */
const ROW_IN_STRING = rowPattern(MARKER, entry(String.raw`(?!${QUOTE}(?![\d-]))${SLIP}`));
/** An opening quote, and perhaps the board's side after it. */
const OPENS_STRING = new RegExp(String.raw`(?<![\d-])${QUOTE}\s*(?:\d+\s+)?$`);
const LINE_BREAKS = new RegExp(String.raw`\r?\r?\n?((?:[ \t,;]{0,200}(?:${MARKER}[ \t]{0,200})?[\r\n]){0,8})`, 'y');
/** Finds a -1 that may be in a row without brackets, as in `-1 14` or `14 -1`, but not in `[14, -1]`. */
const FREE_CELL = /-1(?:[ \t,;|]{1,40}\S{0,2}\d|(?<=\d\S?[ \t,;|]{1,40}-1)(?![\]})]))/g;
/** If more characters than this come before or after the rows, the file holds more than just the matrix. */
const LONGEST_MARGIN = 2000;

/** The row on the line that starts at an offset: integers, of which one may be mistyped. */
function bareRowAt(text: string, lineStart: number, pattern = FIRST_ROW): BareRow | undefined {
  const row = matchAt(pattern, text, lineStart);
  if (!row) return undefined;
  const offset = row.indices![1]![0];
  const entries = [...row[1].matchAll(/[^\s,;|]+/g)].map(({ 0: word, index }) => ({
    value: entryValue(word),
    start: offset + index,
    end: offset + index + word.length,
  }));
  const mistyped = entries.filter(({ value }) => value === NOT_AN_INTEGER).length;
  if (mistyped > 1 || (mistyped === entries.length && row[1] !== '-')) return undefined;
  const lineEnd = lineStart + row[0].length;
  return { entries, lineEnd, endsTableCell: text.slice(offset, lineEnd).includes(CELL_BORDER) };
}

/** Reads a matrix without brackets. `scan` takes the start of the first row's line. */
class BareRowsScanner extends ScannedMatrix {
  override scan(lineStart: number): void {
    this.reset(lineStart);
    this.ending = 'closed';
    let width = 0;
    for (let row = bareRowAt(this.text, lineStart); row && this.rowCount < MAX_SIDE; row = this.rowAfter(row, width)) {
      const { entries } = row;
      for (const { value, start, end } of entries) this.addEntry(value, start, end);
      this.end = entries[entries.length - 1].end;
      this.addRow(entries.length, entries[0].start, this.end);
      width = Math.max(width, entries.length);
    }
  }

  /** The next row, if any. Once the matrix is square, a further row needs `width` integers and no blank line above. */
  private rowAfter({ lineEnd, endsTableCell }: BareRow, width: number): BareRow | undefined {
    if (endsTableCell) return undefined;
    const [breaks, blankLines] = matchAt(LINE_BREAKS, this.text, lineEnd)!;
    const pattern = OPENS_STRING.test(textBefore(this.text, this.entryStarts[0], 80)) ? ROW_IN_STRING : NEXT_ROW;
    const next = breaks === '' ? undefined : bareRowAt(this.text, lineEnd + breaks.length, pattern);
    if (!next) return undefined;
    if (this.rowCount < width) return blankLines && next.entries.length === 1 ? undefined : next;
    const isFull = next.entries.length === width && next.entries.every(({ value }) => value !== NOT_AN_INTEGER);
    return isFull && !blankLines ? next : undefined;
  }
}

/**
 * Scans a matrix's rows, starting at a line that has a -1. If there are too few rows for a square, it scans again from
 * the line above, since the top row may have no -1.
 */
function scanAround(rows: BareRowsScanner, lineStart: number, earliest: number): void {
  rows.scan(lineStart);
  if (rows.rowCount === 0 || rows.rowCount >= rows.rowLength(rows.rowCount - 1) || lineStart <= earliest) return;
  const above = lineStartAt(rows.text, lineStart - (rows.text.startsWith('\r\n', lineStart - 2) ? 2 : 1));
  const entries = above < earliest ? [] : (bareRowAt(rows.text, above)?.entries ?? []);
  const isSize = entries.length <= 2 && entries.every(({ value }) => value === rows.rowLength(0));
  if (entries.length > 1 && !isSize) rows.scan(above);
}

/** Whether the text around the rows is at most a title and some numbers, such as the side. */
function isAlone({ text, start, end }: BareRowsScanner): boolean {
  if (start >= LONGEST_MARGIN || text.length - end >= LONGEST_MARGIN) return false;
  return /^[\d\s]*$/.test(betweenTitleAnd(text, start) + text.slice(end));
}

/** Finds the boards written as rows without brackets. It assumes that the text is about Snakes and Ladders. */
export function bareMatricesInText(view: string, findings: Findings): FoundBoard[] {
  const boards: FoundBoard[] = [];
  const rows = new BareRowsScanner(view);
  for (let at = 0; boards.length < findings.wanted;) {
    const freeCell = searchFrom(FREE_CELL, view, at);
    if (freeCell === view.length) break;
    scanAround(rows, lineStartAt(view, freeCell), at);
    const found = rows.rowCount > 1 && matrixAsBoard(rows, isAlone(rows) ? 'alone' : 'prose', findings);
    if (found) boards.push(found);
    at = searchFrom(/[\r\n]/g, view, Math.max(freeCell, rows.end));
  }
  return boards;
}
