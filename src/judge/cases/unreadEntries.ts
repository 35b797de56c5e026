// A cases file holds nothing but cases, so any part of it in which no board was found deserves a note.
import { type ParseError, findNodeAtLocation } from 'jsonc-parser';
import { type Message, message } from '../../core/message';
import { parseJson } from '../../formats/json/tokens';
import { plainView } from '../../formats/text/normalize';
import { endOf } from '../../formats/text/spans';
import { lineNumberAt } from '../../formats/text/strings';
import type { FoundBoard, Span } from '../../formats/types';

/** The items of the file's list, or its lines if it is JSON Lines; or where it stops being JSON. */
function entriesOf(json: string): readonly Span[] | ParseError {
  const { root, error } = parseJson(json);
  if (error) {
    const lines = [...json.matchAll(/[^\r\n]+/g)].map((line) => ({ start: line.index, ...parseJson(line[0]) }));
    if (lines.some((line) => line.error)) return error;
    return lines.flatMap(({ start, root: value }) =>
      value ? [{ offset: start + value.offset, length: value.length }] : [],
    );
  }
  if (!root) return [];
  const list = findNodeAtLocation(root, ['cases']) ?? root;
  return list.type === 'array' ? (list.children ?? []) : [list];
}

/** Each note is made only when it is asked for, since counting lines is slow in a large file. */
export function unreadEntries(name: string, text: string, boards: readonly FoundBoard[]): (() => Message)[] {
  const entries = entriesOf(plainView(text));
  const lineOf = ({ offset }: Span): number => lineNumberAt(text, offset);
  if ('error' in entries) {
    return [
      () => message('Cases in {0} may have been missed: it is not valid JSON on line {1}.', name, lineOf(entries)),
    ];
  }
  const read = boards.flatMap(({ span, expected }) => (expected?.span ? [span, expected.span] : [span]));
  return entries
    .filter((entry) => !read.some((span) => span.offset < endOf(entry) && entry.offset < endOf(span)))
    .map((entry) => () => message('The case at {0} holds no board, so it was not run.', `${name}:${lineOf(entry)}`));
}
