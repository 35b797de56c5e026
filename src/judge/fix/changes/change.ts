import type { Message } from '../../../core/message';
import type { SourceEdit } from '../../../source/rewrite';
import type { SyntaxNode } from '../../../source/tree';

/** One way to change a program. */
export interface Change {
  readonly edits: readonly SourceEdit[];
  readonly why: Message;
  /** Code that it puts right without touching it, and that the check may have pointed at. */
  readonly about?: readonly SyntaxNode[];
}

/** Nothing, where one of the parts could not be written. */
export function change(why: Message, ...parts: readonly (SourceEdit | readonly SourceEdit[] | undefined)[]): Change[] {
  const edits = parts.flat();
  return edits.length > 0 && edits.every((edit) => edit !== undefined) ? [{ why, edits }] : [];
}
