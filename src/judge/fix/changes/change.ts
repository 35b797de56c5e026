import type { Message } from '../../../core/message';
import type { SourceEdit } from '../../../source/rewrite';

/** One way to change a program. */
export interface Change {
  readonly edits: readonly SourceEdit[];
  readonly why: Message;
}

/** Nothing, where one of the parts could not be written. */
export function change(why: Message, ...parts: readonly (SourceEdit | readonly SourceEdit[] | undefined)[]): Change[] {
  const edits = parts.flat();
  return edits.length > 0 && edits.every((edit) => edit !== undefined) ? [{ why, edits }] : [];
}
