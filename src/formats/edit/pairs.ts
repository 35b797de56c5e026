// Edits to a board that is written as pairs: a judge's input with a pair on each line, or lists in JSON or code.
import { type Jump, isLadder } from '../../core/board';
import { type Span, type TextEdit, insertion, replacement, textIn } from '../../core/text';
import { lineBefore, matchAt, textBefore, usualLineBreak } from '../text/strings';
import { INLINE_TAGS } from '../text/views';
import type { JumpChange, Pair, PairList } from '../types';
import { arrayEdits } from './arrays';

/** A list of pairs, with the pairs to remove from it and the jumps to add to it. */
interface Plan extends PairList {
  readonly removed: Set<Pair>;
  readonly added: Jump[];
}

const INLINE_TAG = new RegExp(`<(/?)(${INLINE_TAGS})(?: [^<>]*)?>`, 'g');
const OPENING_QUOTE = /("""|'''|["'`])(?:\s|\\[rn]?)*$/;
/** Matches comment lines between two pairs, such as `// snakes`, so that they stay when the pair below is removed. */
const COMMENT_LINES = /^[^]*[\r\n][ \t]*(?:\/\/|#)[^\r\n]*[^\s/#][^\r\n]*(?=[\r\n])/;

function lastPair(plans: readonly Plan[]): Pair | undefined {
  return plans.flatMap(({ pairs }) => pairs).at(-1);
}

function countEdits({ anchor, items, count, pairs, removed, added }: Plan): TextEdit[] {
  const written = items ? count : anchor;
  if (!written || added.length === removed.size) return [];
  return [replacement(written, pairs.length - removed.size + added.length)];
}

/** Builds a pattern for what may follow a pair on its line: closing HTML tags, then a comment such as `// snake`. */
function restOfLinePattern(text: string, inputStart: number): RegExp {
  const quote = OPENING_QUOTE.exec(textBefore(text, inputStart, 200))?.[1] ?? '```';
  const end = String.raw`[\r\n]|$|\\{1,2}[rn]|</?(?!(?:${INLINE_TAGS})\b)[a-z]\w*[ />]|\*/|-->|"""|'''|(?<!\\)${quote}`;
  const closingTags = String.raw`(?:[ \t]*</(?:${INLINE_TAGS})>)*`;
  return new RegExp(String.raw`${closingTags}(?:[ \t]*(?:\/\/|#|<-|←|\().*?(?=${end})|[ \t]*(?=[\r\n]|$))?`, 'y');
}

/** The HTML tags in `stretch` whose matching tag is outside it. They must stay when the stretch is deleted. */
function unpairedTags(stretch: string): string {
  const tags: RegExpExecArray[] = [];
  for (const tag of stretch.matchAll(INLINE_TAG)) {
    const last = tags.at(-1);
    if (tag[1] && last?.[2] === tag[2] && !last[1]) tags.pop();
    else tags.push(tag);
  }
  return tags.map(([written]) => written).join('');
}

function withoutTags(text: string): string {
  return text.replace(INLINE_TAG, '');
}

/**
 * The edits for an input with one pair on each line, perhaps inside a comment, a string or HTML. A pair is removed with
 * its trailing comment and the line break before it. A new pair gets the same text before it as the others have, such
 * as a line break and `// `, or the escape `\n`.
 */
function lineEdits(text: string, plans: readonly Plan[]): TextEdit[] {
  const [ladderCount, snakeCount] = plans.map(({ anchor }) => anchor);
  const restOfLine = restOfLinePattern(text, ladderCount.start);
  const lineEnd = ({ end }: Span): number => end + matchAt(restOfLine, text, end)![0].length;
  const sharesHeader = !/[\r\n\\<]/.test(withoutTags(text.slice(ladderCount.start, snakeCount.start)));
  const removals: TextEdit[] = [];
  const lineBreaks: string[] = [];
  let end = lineEnd(snakeCount);
  const listEnds = plans.map(({ anchor, pairs, removed }) => {
    if (!sharesHeader) end = lineEnd(anchor);
    for (const pair of pairs) {
      const start = end + (COMMENT_LINES.exec(text.slice(end, pair.start))?.[0].length ?? 0);
      end = lineEnd(pair);
      lineBreaks.push(withoutTags(text.slice(start, pair.start)));
      if (removed.has(pair)) removals.push(replacement({ start, end }, unpairedTags(text.slice(start, end))));
    }
    return end;
  });

  const prefix = withoutTags(lineBefore(text, ladderCount.start));
  const firstLineBreak = prefix.endsWith('"') ? '\\n' : usualLineBreak(text) + prefix;
  const lineBreak = lineBreaks.sort((a, b) => a.length - b.length)[0] ?? firstLineBreak;
  const model = lastPair(plans);
  const gap = model ? withoutTags(text.slice(model.from.end, model.to.start)) : ' ';
  const additions = plans.flatMap(({ added }, list) =>
    added.map(({ from, to }) => insertion(listEnds[list], lineBreak + from + gap + to)),
  );
  return [...removals, ...additions];
}

/** Writes a jump in the style of the pair `model`, unless `model` has line breaks, comments, quotes or decimals. */
function writeItem(text: string, { anchor, items }: Plan, model: Pair | undefined, { from, to }: Jump): string {
  const around = model && [
    text.slice(model.start, model.from.start),
    text.slice(model.from.end, model.to.start),
    text.slice(model.to.end, model.end),
  ];
  if (around && !/[\r\n/#"']|\.\d/.test(around.join(''))) return around[0] + from + around[1] + to + around[2];
  if (items === 'flat') return `${from}, ${to}`;
  return textIn(text, anchor).endsWith('}') ? `{${from}, ${to}}` : `[${from}, ${to}]`;
}

/** The edits for lists in brackets, and for a list that is one row of numbers. */
function itemEdits(text: string, plans: readonly Plan[]): TextEdit[] {
  const gaps = plans.flatMap(({ pairs }) => pairs.slice(1).map(({ start }, at) => text.slice(pairs[at].end, start)));
  const hasCommas = gaps.length === 0 || gaps.some((gap) => gap.includes(','));
  return plans.flatMap((plan) => {
    const { anchor, pairs, removed, added } = plan;
    const items = pairs.map((pair) => ({ ...pair, removed: removed.has(pair) }));
    const written = added.map((jump) => writeItem(text, plan, pairs.at(-1) ?? lastPair(plans), jump));
    const isRow = /\d/.test(text[anchor.start]);
    return arrayEdits(text, anchor, items, written, isRow ? ' ' : undefined, hasCommas && !isRow ? ',' : '');
  });
}

/**
 * Edits a pair in place if one of its ends moves and it stays in the same list. A new jump, or a ladder that becomes a
 * snake or the reverse, goes to the end of its list.
 */
export function pairEdits(text: string, lists: readonly PairList[], changes: readonly JumpChange[]): TextEdit[] {
  const plans = lists.map((list): Plan => ({ ...list, removed: new Set(), added: [] }));
  const edits: TextEdit[] = [];
  for (const { from, to } of changes) {
    const startsThere = (pair: Pair): boolean => pair.from.value === from;
    const source = plans.find(({ pairs }) => pairs.some(startsThere));
    const target = to === undefined ? undefined : plans.at(isLadder({ from, to }) ? 0 : -1);
    const pair = source?.pairs.find(startsThere);
    if (pair && source === target) {
      edits.push(replacement(pair.to, to!));
    } else {
      if (pair) source!.removed.add(pair);
      target?.added.push({ from, to: to! });
    }
  }
  // When a jump's start is moved, we get a removed pair and an added pair with the same `to`. Edit the old pair's
  // `from` in place instead.
  for (const { removed, added } of plans) {
    for (const pair of removed) {
      const moved = added.findIndex(({ to }) => to === pair.to.value);
      if (moved < 0) continue;
      edits.push(replacement(pair.from, added.splice(moved, 1)[0].from));
      removed.delete(pair);
    }
  }
  return [...edits, ...plans.flatMap(countEdits), ...(lists[0].items ? itemEdits : lineEdits)(text, plans)];
}
