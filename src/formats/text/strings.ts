// Helpers that read the text around an offset. Most have a bounded reach, so that many boards on one line do not take
// quadratic time.
import { type Span, textIn } from '../../core/text';

const LINE_REACH = 200;
const TITLE_REACH = 1200;
/** A title at the top of a text: up to three lines of words or `===`. It stops before a row of numbers or code. */
const TITLE = new RegExp(
  String.raw`^(?:\s{0,200}(?!-?\d{1,3}(?:[\s,]+-?\d+)*[ \t]*[\r\n])(?:={3,120}|(?:#|//) [^\r\n{}]{0,160}|[^\s{}=;][^\r\n{}=;]{0,160})[\r\n]){0,3}`,
);

/** Runs a sticky or global pattern from an offset. */
export function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

/** Where a global pattern next matches, or else the end of the text. */
export function searchFrom(pattern: RegExp, text: string, offset: number): number {
  return matchAt(pattern, text, offset)?.index ?? text.length;
}

export function textBefore(text: string, offset: number, reach: number): string {
  return text.slice(Math.max(0, offset - reach), offset);
}

/** The text from the start of the line to `offset`, cut to its last `LINE_REACH` characters. */
export function lineBefore(text: string, offset: number): string {
  const before = textBefore(text, offset, LINE_REACH);
  return before.slice(Math.max(before.lastIndexOf('\n'), before.lastIndexOf('\r')) + 1);
}

export function lineStartAt(text: string, offset: number): number {
  while (offset > 0 && text[offset - 1] !== '\n' && text[offset - 1] !== '\r') offset--;
  return offset;
}

/** The line number of an offset, from 1. This scans all the text before it, so do not call it for every board. */
export function lineNumberAt(text: string, offset: number): number {
  return text.slice(0, offset).split(/\r\n?|\n/).length;
}

export function usualLineBreak(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? '\n';
}

/** The text up to `offset`, without any title lines at its top. */
export function betweenTitleAnd(text: string, offset: number): string {
  return text.slice(TITLE.exec(text.slice(0, Math.min(offset, TITLE_REACH)))![0].length, offset);
}

/** The span's text, cut to a length that fits in a message. */
export function excerpt(text: string, span: Span): string {
  const written = textIn(text, span);
  return written.length > 24 ? `${written.slice(0, 20)}…` : written;
}

/** The smallest span that covers all of `spans`. */
export function covering(...spans: Span[]): Span {
  return { start: Math.min(...spans.map(({ start }) => start)), end: Math.max(...spans.map(({ end }) => end)) };
}

/** The spans of text around the boards: one before each board, and one after the last. */
export function gapsAround(text: string, boards: readonly { readonly span: Span }[]): Span[] {
  const starts = [0, ...boards.map(({ span }) => span.end)];
  return starts.map((start, index) => ({ start, end: boards.at(index)?.span.start ?? text.length }));
}
