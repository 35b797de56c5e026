// Spans of a text, and edits to it. Offsets count UTF-16 code units, like JavaScript's string indices.

/** The characters from `start` up to, but not including, `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Replaces a span with `text`. With an empty span it is an insertion. */
export interface TextEdit extends Span {
  readonly text: string;
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** Spans that only touch do not overlap. */
export function overlaps(one: Span, other: Span): boolean {
  return one.start < other.end && other.start < one.end;
}

export function textIn(text: string, { start, end }: Span): string {
  return text.slice(start, end);
}

export function replacement({ start, end }: Span, text: string | number): TextEdit {
  return { start, end, text: String(text) };
}

export function insertion(offset: number, text: string): TextEdit {
  return { start: offset, end: offset, text };
}

/** Sorts the edits, and merges those that touch or overlap, which an editor might otherwise apply in another order. */
export function joinEdits(edits: readonly TextEdit[]): TextEdit[] {
  const joined: TextEdit[] = [];
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    const last = joined.at(-1);
    if (!last || last.end < edit.start) joined.push(edit);
    else joined[joined.length - 1] = { ...last, end: Math.max(last.end, edit.end), text: last.text + edit.text };
  }
  return joined;
}

/** Applies the edits. They must not overlap, unless they are deletions. Insertions at one offset keep their order. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let result = '';
  let done = 0;
  for (const edit of joinEdits(edits)) {
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done);
}
