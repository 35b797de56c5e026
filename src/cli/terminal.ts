// Writes to the terminal in the user's language, with control characters escaped.
import korean from '../../media/l10n/bundle.l10n.ko.json';
import { type Message, inWords } from '../core/message';

/** Characters that could garble a terminal: controls other than line breaks and tabs, and text direction marks. */
const UNSAFE = /(?!\r\n)[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Node takes its locale from `LC_ALL`, `LC_MESSAGES` or `LANG`, and on Windows from the user's settings. */
const bundle = /^ko\b/.test(new Intl.Collator().resolvedOptions().locale) ? korean : {};

/** Puts a message into the user's language. JSON output does not use this, so scripts always get English. */
export function words(text: Message): string {
  return inWords(text, bundle);
}

/** Prints lines, with control characters written as `\u001b` and so on. That is a valid escape in JSON output too. */
export function printLines(stream: NodeJS.WriteStream, lines: readonly string[]): void {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  if (lines.length > 0) stream.write(`${lines.join('\n')}\n`.replace(UNSAFE, escape));
}

let shownStatus = '';

/** Replaces the progress line on the terminal, or clears it. Nothing is written if stderr is a file or a pipe. */
export function showStatus(status?: Message): void {
  const { stderr } = process;
  const text = status && stderr.isTTY ? words(status) : '';
  if (text === shownStatus) return;
  stderr.cursorTo(0);
  stderr.clearLine(0);
  stderr.write(text);
  shownStatus = text;
}
