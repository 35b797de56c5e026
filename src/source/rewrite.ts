// Makes edited copies of a solution, with a map from each line of the copy back to the user's line.
import type { TextEdit } from '../core/text';

export interface Rewritten {
  readonly text: string;
  /** For each line of the copy, its line number in the user's file. Added lines get the line they were inserted at. */
  readonly lines: readonly number[];
}

function lineBreaksIn(text: string): number {
  return text.split('\n').length - 1;
}

/** Wraps the user's text as a `Rewritten` in which each line maps to itself. */
export function unchanged(text: string): Rewritten {
  return { text, lines: Array.from({ length: lineBreaksIn(text) + 1 }, (_, index) => index + 1) };
}

/** Applies edits, which must not overlap. At one offset, insertions keep their order and precede a replacement. */
export function rewrite(before: Rewritten | string, edits: readonly TextEdit[]): Rewritten {
  const { text, lines } = typeof before === 'string' ? unchanged(before) : before;
  const pieces: string[] = [];
  const mapped = [lines[0]];
  let offset = 0;
  let line = 0;
  const keepUpTo = (end: number): void => {
    const kept = text.slice(offset, end);
    // If `kept` starts a line of the copy, map that line to where `kept` came from, as an edit may have removed lines.
    if (kept !== '' && startsLine(pieces)) mapped[mapped.length - 1] = lines[line];
    pieces.push(kept);
    for (let count = lineBreaksIn(kept); count > 0; count--) mapped.push(lines[++line]);
  };
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (edit.start < offset) throw new Error('The edits overlap.');
    keepUpTo(edit.start);
    const last = line + lineBreaksIn(text.slice(edit.start, edit.end));
    for (let count = lineBreaksIn(edit.text); count > 0; count--) mapped.push(lines[line < last ? ++line : line]);
    pieces.push(edit.text);
    line = last;
    offset = edit.end;
  }
  keepUpTo(text.length);
  return { text: pieces.join(''), lines: mapped };
}

/** Whether the last line of the joined pieces is still blank. */
function startsLine(pieces: readonly string[]): boolean {
  const last = pieces.findLast((piece) => /[^ \t]/.test(piece)) ?? '\n';
  return last.slice(last.lastIndexOf('\n') + 1).trim() === '';
}

/**
 * An edit that writes `replacement` over a node and blanks out the rest of the node. Later code thus keeps its line,
 * and also its column if `replacement` fits.
 */
export function overwritten({ start, end, text }: TextEdit, replacement = ''): TextEdit {
  const blanks = text.replace(/[^\n]/g, ' ');
  return { start, end, text: replacement + blanks.replace(new RegExp(`^ {0,${replacement.length}}`), '') };
}

/** Maps a line of the copy to the user's line. It clamps, since a compiler may report a line just outside the file. */
export function userLine({ lines }: Pick<Rewritten, 'lines'>, copyLine: number): number {
  return lines[Math.min(Math.max(copyLine, 1), lines.length) - 1];
}
