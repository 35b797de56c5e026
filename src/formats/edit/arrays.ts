// Removes and appends items of an array in JSON or code. Its comments and any trailing comma stay as they are.
import { type Span, type TextEdit, insertion, replacement, textIn } from '../../core/text';
import { lineBefore, matchAt, usualLineBreak } from '../text/strings';

const TO_COMMA = /(?:\s|(?:\/\/|#)[^\r\n]*[\r\n]|\/\*(?:[^*]|\*(?!\/))*\*\/)*,/y;
const LINE_COMMENT = /[ \t]*(?:\/\/|#)[^\r\n]*/y;
/** Matches a comment. A line comment includes its line break, so code that is put after it is not commented out. */
const COMMENT = /(?:\/\/|#)[^\r\n]*\s*|\/\*[^]*?\*\//g;
const SPACE_BEFORE_ITEM = /[ \t]+(?=\d)|\s+(?=\[)/y;

interface ArrayItem extends Span {
  readonly removed?: boolean;
}

function commaAfter(text: string, item: Span): Span | undefined {
  return matchAt(TO_COMMA, text, item.end) ? { start: TO_COMMA.lastIndex - 1, end: TO_COMMA.lastIndex } : undefined;
}

function spaceBefore(text: string, offset: number): string {
  return matchAt(/(?<=(\s*))/y, text, offset)![1];
}

function endAfter(pattern: RegExp, text: string, offset: number): number {
  return offset + (matchAt(pattern, text, offset)?.[0].length ?? 0);
}

/** The space to put before a new item. If the last item starts a line, that is a line break and its indentation. */
export function itemSeparator(text: string, items: readonly Span[]): string {
  const space = items.length > 0 ? spaceBefore(text, items.at(-1)!.start) : '';
  if (/[\r\n]/.test(space)) return usualLineBreak(space) + /[ \t]*$/.exec(space.slice(-200))![0];
  return items.length > 1 ? space : ' ';
}

/** The edits that remove an item, its comma, and the space on one side. Comments inside the item stay. */
function removal(text: string, item: Span, followsKeptItem: boolean): TextEdit[] {
  const comma = commaAfter(text, item);
  const comments = textIn(text, item).match(COMMENT)?.join(' ') ?? '';
  const space = spaceBefore(text, item.start);
  const next = text.charAt(endAfter(/,?[ \t]*/y, text, item.end));
  const lineAbove = lineBefore(text, item.start - space.length);
  // Keep the line break before the item if, without that break, a comment would move up a line, or the code after the
  // item would become part of a line comment above.
  const keepsLineBreak =
    /[\r\n]/.test(space) &&
    (comments !== '' || /[/#]/.test(next) || (/\/\/|#/.test(lineAbove) && !/[\r\n]/.test(next)));
  const takesSpaceBefore = followsKeptItem && !keepsLineBreak;
  const start = item.start - (takesSpaceBefore ? space.length : 0);
  const end = comma || followsKeptItem ? item.end : endAfter(SPACE_BEFORE_ITEM, text, item.end);
  const edit = replacement({ start, end }, comments);
  if (!comma) return [edit];
  return [edit, replacement({ ...comma, end: takesSpaceBefore ? comma.end : endAfter(/\s*/y, text, comma.end) }, '')];
}

/** The edits that delete the `removed` items and append `added`. New items are joined by `comma + separator`. */
export function arrayEdits(
  text: string,
  array: Span,
  items: readonly ArrayItem[],
  added: readonly string[],
  separator = itemSeparator(text, items),
  comma = ',',
): TextEdit[] {
  const newItems = added.join(comma + separator);
  const last = items.at(-1);
  if (!last) {
    const inside = array.start + textIn(text, array).search(/[)\]}]+$|(?<=^[[{])/);
    return newItems ? [insertion(inside, newItems)] : [];
  }
  const firstKept = items.findIndex(({ removed }) => !removed);
  const edits = items.flatMap((item, at) =>
    item.removed ? removal(text, item, firstKept >= 0 && firstKept < at) : [],
  );
  const trailingComma = commaAfter(text, last);
  const lastKept = items.findLast(({ removed }) => !removed);
  if (lastKept && !trailingComma) {
    const ownComma = commaAfter(text, lastKept);
    if (newItems && !ownComma) edits.push(insertion(lastKept.end, comma));
    if (!newItems && ownComma) edits.push(replacement(ownComma, ''));
  }
  if (!newItems) return edits;
  const content = newItems + (trailingComma ? ',' : '');
  if (!lastKept) return [...edits, insertion(last.start, content)];
  // If each item has its own line, insert after the last item's line comment, which then stays with that item.
  const { end } = trailingComma ?? last;
  const place = /[\r\n]/.test(separator) ? endAfter(LINE_COMMENT, text, end) : end;
  return [...edits, insertion(place, separator + content)];
}
