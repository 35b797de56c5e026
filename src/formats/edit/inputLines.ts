// Edits to a judge's input, which may stand in a comment, a string or HTML, with remarks on its lines.
import { insertion, replacement } from '../text/edits';
import { INLINE_TAGS } from '../text/normalize';
import { endOf, spanOf, textOf } from '../text/spans';
import { lineBefore, lineBreakOf, matchAt } from '../text/strings';
import type { Span, TextEdit } from '../types';
import type { ListEditing } from './listEditing';

const INLINE_TAG = new RegExp(`<(/?)(${INLINE_TAGS})(?: [^<>]*)?>`, 'g');
const OPENING_QUOTE = /("""|'''|["'`])(?:\s|\\[rn]?)*$/;
/** The lines of a gap that hold words, and whatever stands before them. */
const COMMENT_LINES = /^[^]*[\r\n][ \t]*(?:\/\/|#)[^\r\n]*[^\s/#][^\r\n]*(?=[\r\n])/;
const LOOK_BACK = 200;

/** What follows a number on its line: closing tags, and a remark up to the end of the line, string or comment. */
function restOfLinePattern(text: string, start: number): RegExp {
  const quote = OPENING_QUOTE.exec(text.slice(Math.max(0, start - LOOK_BACK), start))?.[1] ?? '```';
  const end = String.raw`[\r\n]|$|\\{1,2}[rn]|</?(?!(?:${INLINE_TAGS})\b)[a-z]\w*[ />]|\*/|-->|"""|'''|(?<!\\)${quote}`;
  const closingTags = String.raw`(?:[ \t]*</(?:${INLINE_TAGS})>)*`;
  return new RegExp(String.raw`${closingTags}(?:[ \t]*(?:\/\/|#|<-|←|\().*?(?=${end})|[ \t]*(?=[\r\n]|$))?`, 'y');
}

/** The tags of a stretch whose partners are outside it, and which therefore outlive it. */
function unpairedTags(stretch: string): string {
  const tags: RegExpExecArray[] = [];
  for (const tag of stretch.matchAll(INLINE_TAG)) {
    const last = tags.at(-1);
    if (tag[1] && last?.[2] === tag[2] && !last[1]) tags.pop();
    else tags.push(tag);
  }
  return tags.map(([written]) => written).join('');
}

/** The text between two numbers, fit to be written again. */
function withoutTags(gap: string): string {
  return gap.replace(INLINE_TAG, '');
}

/** Each pair owns its line's remark, and the line break before it. */
export function inputEdits(text: string, plans: readonly ListEditing[], innerGap = ' '): TextEdit[] {
  const restOfLine = restOfLinePattern(text, plans[0].anchor.offset);
  const lineEnd = (last: Span): number => endOf(last) + matchAt(restOfLine, text, endOf(last))![0].length;
  const edits: TextEdit[] = [];
  const gaps: string[] = [];
  const listEnds: number[] = [];
  const snakeCount = plans[1].anchor;
  const sharesHeader = !/[\r\n\\<]/.test(withoutTags(text.slice(plans[0].anchor.offset, snakeCount.offset)));
  let end = lineEnd(snakeCount);
  for (const { anchor, pairs, removed, added } of plans) {
    if (!sharesHeader) end = lineEnd(anchor);
    for (const pair of pairs) {
      const start = end + (COMMENT_LINES.exec(text.slice(end, pair.from.offset))?.[0].length ?? 0);
      const owned = spanOf(start, lineEnd(pair.to));
      gaps.push(withoutTags(text.slice(start, pair.from.offset)));
      if (removed.has(pair)) edits.push(replacement(owned, unpairedTags(textOf(text, owned))));
      end = endOf(owned);
    }
    listEnds.push(end);
    if (added.length !== removed.size) edits.push(replacement(anchor, pairs.length - removed.size + added.length));
  }
  const prefix = withoutTags(lineBefore(text, plans[0].anchor.offset));
  const gap =
    gaps.sort((a, b) => a.length - b.length)[0] ?? (prefix.endsWith('"') ? '\\n' : lineBreakOf(text) + prefix);
  const additions = plans.flatMap(({ added }, list) =>
    added.map(({ from, to }) => insertion(listEnds[list], gap + from + withoutTags(innerGap) + to)),
  );
  return [...edits, ...additions];
}
