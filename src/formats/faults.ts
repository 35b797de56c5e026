import type { Message } from '../core/message';
import type { Fault, Layout, Span } from './types';

/** The layout of a board that has an error. */
export const NO_LAYOUT: Layout = { entries: [], rows: [] };

export function errorAt(span: Span, message: Message): Fault {
  return { severity: 'error', span, message };
}

export function warningAt(span: Span, message: Message): Fault {
  return { severity: 'warning', span, message };
}

export function isError({ severity }: Fault): boolean {
  return severity === 'error';
}
