import type { Expected } from '../types';
import type { Code } from './code';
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
 * The answer in a comment at the end of a token's line, or in a labelled one that closes the paragraph below it.
 * None if the line has any board but the one at `ownBoard`.
 */
export function remarkAfter(view: string, code: Code, index: number, ownBoard: number): Expected | undefined {
  let end = index + 1;
  while (!isLineBoundary(code.text(end)) && code.text(end) !== '//') if (++end > index + REACH) return undefined;
  for (let at = end - 1; !isLineBoundary(code.text(at)) && at > index - REACH; at--) {
    if (code.text(at) === '¤' && at !== ownBoard) return undefined;
  }
  const token = code.tokens.at(end);
  if (!token) return undefined;
  if (token.text === '//') return answerIn(view.slice(token.offset, token.end), token.offset, false);
  const below = NEXT_LINE_REMARK.exec(view.slice(token.offset, token.offset + 200));
  return below ? answerIn(below[1], token.offset + below[0].indexOf(below[1]), true) : undefined;
}
