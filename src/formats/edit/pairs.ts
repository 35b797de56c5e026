import { type Jump, isLadder } from '../../core/board';
import { arrayEdits } from './jsonArray';
import { endOf, spanOf } from '../text/spans';
import { insertion, replacement } from '../text/edits';
import { lineBefore, lineBreakOf, matchAt } from '../text/strings';
import type { JumpChange, ListLayout, Span, TextEdit } from '../types';

type WrittenPair = ListLayout['pairs'][number];

/** What becomes of one list. */
interface ListEditing extends ListLayout {
  readonly removed: Set<WrittenPair>;
  readonly added: Jump[];
}

const REST_OF_LINE = /[ \t]*(?:(?:\/\/|#|<-|←|\()[^\r\n\\"'`]*)?(?=[\r\n\\])/y;

/** The text between a pair's numbers, as the board has it. */
function innerGap(text: string, plans: readonly ListEditing[]): string | undefined {
  const pair = plans.flatMap(({ pairs }) => pairs).at(-1);
  return pair && text.slice(endOf(pair.from), pair.to.offset);
}

function jsonEdits(text: string, plans: readonly ListEditing[]): TextEdit[] {
  const gap = innerGap(text, plans);
  const comma = gap === ',' ? gap : ', ';
  return plans.flatMap(({ anchor, pairs, removed, added }) => {
    const items = pairs.map((pair) => ({
      ...spanOf(text.lastIndexOf('[', pair.from.offset), text.indexOf(']', endOf(pair.to)) + 1),
      removed: removed.has(pair),
    }));
    return arrayEdits(
      text,
      anchor,
      items,
      added.map(({ from, to }) => `[${from}${comma}${to}]`),
    );
  });
}

/** Each pair owns the text from the end of the line before it to the end of its own, remark included. */
function inputEdits(text: string, plans: readonly ListEditing[]): TextEdit[] {
  const lineEnd = (last: Span): number => endOf(last) + (matchAt(REST_OF_LINE, text, endOf(last))?.[0].length ?? 0);
  const edits: TextEdit[] = [];
  const gaps: string[] = [];
  const listEnds: number[] = [];
  const snakeCount = plans[1].anchor;
  const sharesHeader = !/[\r\n\\<]/.test(text.slice(plans[0].anchor.offset, snakeCount.offset));
  let end = lineEnd(snakeCount);
  for (const { anchor, pairs, removed, added } of plans) {
    if (!sharesHeader) end = lineEnd(anchor);
    for (const pair of pairs) {
      const owned = spanOf(end, lineEnd(pair.to));
      gaps.push(text.slice(end, pair.from.offset));
      if (removed.has(pair)) edits.push(replacement(owned, ''));
      end = endOf(owned);
    }
    listEnds.push(end);
    if (added.length !== removed.size) edits.push(replacement(anchor, pairs.length - removed.size + added.length));
  }
  const prefix = lineBefore(text, plans[0].anchor.offset);
  const gap =
    gaps.sort((a, b) => a.length - b.length)[0] ?? (prefix.endsWith('"') ? '\\n' : lineBreakOf(text) + prefix);
  const inner = innerGap(text, plans) ?? ' ';
  plans.forEach(({ added }, list) => {
    if (added.length > 0)
      edits.push(insertion(listEnds[list], added.map(({ from, to }) => gap + from + inner + to).join('')));
  });
  return edits;
}

/** A jump that keeps its kind is changed in place. Any other goes to the end of its kind's list. */
export function pairEdits(text: string, lists: readonly ListLayout[], changes: readonly JumpChange[]): TextEdit[] {
  const plans = lists.map((list): ListEditing => ({ ...list, removed: new Set(), added: [] }));
  const edits: TextEdit[] = [];
  for (const { from, to } of changes) {
    const target = to === undefined ? undefined : plans[isLadder({ from, to }) ? 0 : 1];
    const source = plans.find(({ pairs }) => pairs.some(({ jump }) => jump.from === from));
    const pair = source?.pairs.find(({ jump }) => jump.from === from);
    if (pair && source === target) {
      edits.push(replacement(pair.to, to!));
    } else {
      if (pair) source!.removed.add(pair);
      target?.added.push({ from, to: to! });
    }
  }
  const isJson = text[lists[0].anchor.offset] === '[';
  return edits.concat(isJson ? jsonEdits(text, plans) : inputEdits(text, plans));
}
