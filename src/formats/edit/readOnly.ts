// This is separate from the other edit modules, so that the editor can use it without loading the readers.
import { NO_JUMP } from '../../core/board';
import { type Message, message } from '../../core/message';
import { textIn } from '../../core/text';
import { plainView } from '../text/views';
import type { FoundBoard, Layout } from '../types';

/** Whether any number is written like `\-1` or `&minus;1`. Replacing its span would leave part of the escape behind. */
function hasEscapedNumber(text: string, { entries, lists }: Layout): boolean {
  return entries.some(({ cell, span, jump }) => {
    const written = parseInt(plainView(textIn(text, span)).replace(/[^\w.-]/g, ''), 10);
    return text[span.start - 1] === '\\' || written !== (lists ? cell : (jump?.to ?? NO_JUMP));
  });
}

/** Why the grid cannot change this board's text, if it cannot. */
export function whyReadOnly(text: string, found: FoundBoard): Message | undefined {
  if (!found.board) return message('The board has an error. Correct it in the text first.');
  if (hasEscapedNumber(text, found.layout())) return message('The numbers of this board are written with escapes.');
  return undefined;
}
