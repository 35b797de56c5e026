import type { Span } from '../types';

export function spanOf(start: number, end: number): Span {
  return { offset: start, length: end - start };
}

export function endOf({ offset, length }: Span): number {
  return offset + length;
}

export function textOf(text: string, span: Span): string {
  return text.slice(span.offset, endOf(span));
}

/** The span's text, cut to a length that fits in a message. */
export function excerpt(text: string, { offset, length }: Span): string {
  return length > 24 ? `${text.slice(offset, offset + 20)}…` : text.slice(offset, offset + length);
}
