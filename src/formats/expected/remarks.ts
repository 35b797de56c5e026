import type { Expected } from '../types';
import type { Subject } from './assertions';
import { PLAIN, RIGHT } from './labelWords';

const REACH = 60;
const LABEL = String.raw`(?:${RIGHT}|${PLAIN}|prints?|returns?|out)(?: is|는|은)? ?(?:[:=]|[-=]>)?`;
const REMARK = new RegExp(
  String.raw`^(?<lead>[/#*-]+?\s*(?:[-=]{1,2}>|→|=)?\s*(?<label>${LABEL})?\s*)(?<digits>-?\d{1,7})(?<rest>\s*(?:\*/)?$|\.?\s*$| moves?\b|,? [(a-z✓✅])`,
  'i',
);
const NEXT_LINE_REMARK = /^\r?\n[ \t]*((?:\/\/|#)[^\r\n]*)(?:\s*$|\r?\n[ \t]*[\r\n}])/;

function answerIn(remark: string, offset: number, needsLabel: boolean): Expected | undefined {
  const groups = REMARK.exec(remark.slice(0, 200))?.groups;
  if (!groups) return undefined;
  const { lead, label, digits, rest } = groups;
  const isOnlyNumber = !/[(a-z]/i.test(rest.replace(/moves?/, ''));
  if (!label && (needsLabel || !isOnlyNumber)) return undefined;
  return { moves: Number(digits), span: { offset: offset + lead.length, length: digits.length }, isUnmarked: !label };
}

function isLineBoundary(text: string): boolean {
  return text === '\n' || text === '✂';
}

/**
 * The answer in a comment at the end of the subject's line or, below a call, in a labelled one that ends the paragraph.
 * None if the line has any board but the one at `ownBoard`.
 */
export function remarkAfter(view: string, { code, last, solved }: Subject, ownBoard: number): Expected | undefined {
  let end = last + 1;
  while (!isLineBoundary(code.text(end)) && code.text(end) !== '//') if (++end > last + REACH) return undefined;
  for (let at = end - 1; !isLineBoundary(code.text(at)) && at > last - REACH; at--) {
    if (code.text(at) === '¤' && at !== ownBoard) return undefined;
  }
  const token = code.tokens.at(end);
  if (!token) return undefined;
  if (token.text === '//') return answerIn(view.slice(token.offset, token.end), token.offset, false);
  const below = solved && NEXT_LINE_REMARK.exec(view.slice(token.offset, token.offset + 200));
  return below ? answerIn(below[1], token.offset + below[0].indexOf(below[1]), true) : undefined;
}
