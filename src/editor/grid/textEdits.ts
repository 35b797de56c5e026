// Moves spans through edits, diffs two texts, and keeps the grid's undo history. Nothing here needs VS Code.
import type { Span, TextEdit } from '../../core/text';

const MOST_TEXTS = 100;

/** One change of a text, as VS Code reports it. */
interface ContentChange {
  readonly rangeOffset: number;
  readonly rangeLength: number;
  readonly text: string;
}

/**
 * Where a span is after an edit. The span grows to include the new text if the edit overlaps the span, or if the span
 * is empty and the edit touches it.
 */
export function moveSpan({ start, end }: Span, { rangeOffset, rangeLength, text }: ContentChange): Span {
  const growth = text.length - rangeLength;
  const rangeEnd = rangeOffset + rangeLength;
  const refills = start === end && rangeOffset <= start && start <= rangeEnd;
  if (!refills && rangeEnd <= start) return { start: start + growth, end: end + growth };
  if (!refills && rangeOffset >= end) return { start, end };
  return { start: Math.min(start, rangeOffset), end: Math.max(end, rangeEnd) + growth };
}

/** The edit from `before` to `after`. Their common start and end are left alone, so a cursor there stays put. */
export function editBetween(before: string, after: string): TextEdit {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { start: head, end: before.length - tail, text: after.slice(head, after.length - tail) };
}

/** The grid's undo history, as a list of whole texts. A grid edit made after the user has typed starts a new list. */
export class EditHistory {
  private texts: string[] = [];
  private position = 0;

  add(before: string, after: string): void {
    const earlier = this.seek(before) ? this.texts.slice(0, this.position) : [];
    this.texts = [...earlier, before, after].slice(-MOST_TEXTS);
    this.position = this.texts.length - 1;
  }

  /** The edit that takes `text` one step back or forward. Undefined when there is no such step. */
  step(text: string, direction: 'undo' | 'redo'): TextEdit | undefined {
    const by = direction === 'undo' ? -1 : 1;
    if (!this.seek(text) || !(this.position + by in this.texts)) return undefined;
    this.position += by;
    return editBetween(text, this.texts[this.position]);
  }

  /**
   * Points `position` at `text`, or returns false if `text` is not in the history. The position may have to move
   * because the user can also undo in the text editor.
   */
  private seek(text: string): boolean {
    if (this.texts[this.position] === text) return true;
    const found = this.texts.lastIndexOf(text);
    if (found >= 0) this.position = found;
    return found >= 0;
  }
}
