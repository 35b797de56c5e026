import type { Span } from '../../formats/types';

export interface Replacement {
  readonly rangeOffset: number;
  readonly rangeLength: number;
  readonly text: string;
}

/** Where a span stands after an edit. Text that replaces part of it, or refills it once emptied, joins it. */
export function moveSpan({ offset, length }: Span, { rangeOffset, rangeLength, text }: Replacement): Span {
  const growth = text.length - rangeLength;
  const rangeEnd = rangeOffset + rangeLength;
  const end = offset + length;
  const refills = length === 0 && rangeOffset <= offset && offset <= rangeEnd;
  if (!refills && rangeEnd <= offset) return { offset: offset + growth, length };
  if (!refills && rangeOffset >= end) return { offset, length };
  const start = Math.min(offset, rangeOffset);
  return { offset: start, length: Math.max(end, rangeEnd) + growth - start };
}

export function overlap(a: Span, b: Span): boolean {
  return a.offset < b.offset + b.length && b.offset < a.offset + a.length;
}
