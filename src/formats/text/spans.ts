import type { Message } from '../../core/message';
import type { Fault, FoundBoard, Layout, Span, TextEdit } from '../types';

export const NO_LAYOUT: Layout = { entries: [], rows: [] };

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

export function errorAt(span: Span, message: Message): Fault {
  return { severity: 'error', span, message };
}

export function warningAt(span: Span, message: Message): Fault {
  return { severity: 'warning', span, message };
}

export function isError({ severity }: Fault): boolean {
  return severity === 'error';
}

export function replacement({ offset, length }: Span, content: string | number): TextEdit {
  return { offset, length, content: String(content) };
}

export function insertion(offset: number, content: string): TextEdit {
  return { offset, length: 0, content };
}

/** In text order, with edits that touch joined into one, so that no editor can apply them in another order. */
export function joined(edits: readonly TextEdit[]): TextEdit[] {
  const result: TextEdit[] = [];
  for (const edit of [...edits].sort((a, b) => a.offset - b.offset || a.length - b.length)) {
    const last = result.at(-1);
    if (!last || endOf(last) < edit.offset) result.push(edit);
    else result[result.length - 1] = replacement(spanOf(last.offset, endOf(edit)), last.content + edit.content);
  }
  return result;
}

/** The edits must not overlap. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let result = '';
  let done = 0;
  for (const edit of joined(edits)) {
    result += text.slice(done, edit.offset) + edit.content;
    done = endOf(edit);
  }
  return result + text.slice(done);
}

/** A board that was found in a slice of a text, placed in the whole. */
export function shifted(found: FoundBoard, by: number): FoundBoard {
  const move = <T extends Span>(span: T): T => ({ ...span, offset: span.offset + by });
  const { expected } = found;
  return {
    ...found,
    span: move(found.span),
    expected: expected?.span ? { ...expected, span: move(expected.span) } : expected,
    faults: found.faults.map(({ fix, ...fault }) => ({
      ...fault,
      span: move(fault.span),
      ...(fix && { fix: { ...fix, edits: fix.edits.map(move) } }),
    })),
    layout() {
      const { entries, rows, lists } = found.layout();
      return {
        entries: entries.map((entry) => ({ ...entry, span: move(entry.span) })),
        rows: rows.map(move),
        lists: lists?.map(({ anchor, pairs }) => ({
          anchor: move(anchor),
          pairs: pairs.map(({ jump, from, to }) => ({ jump, from: move(from), to: move(to) })),
        })),
      };
    },
  };
}
