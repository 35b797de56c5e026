// A view is a copy of a text with its escapes, markup and look-alike characters replaced by plain ones. It has the same
// length, so offsets hold in both, and no reader has to know how the text was quoted or marked up.

const LOOK_ALIKE =
  /[\u00a0\u2000-\u2015\u2028\u2029\u202f\u2060\u2212\u3000\ufeff\uff0c-\uff0d\uff10-\uff1a\uff3b\uff3d]/g;

function plainCharacter(character: string): string {
  if (/[\u2010-\u2015\u2212]/.test(character)) return '-';
  if (/[\u2028\u2029]/.test(character)) return '\n';
  return /[\uff0c-\uff3d]/.test(character) ? character.normalize('NFKC') : ' ';
}

/** Replaces the special spaces, dashes and full-width characters of web pages and word processors with ASCII. */
export function plainView(text: string): string {
  // Skip the replacing if possible. V8 runs both tests very quickly on Latin-1 text, which most large files are.
  const mayHaveAny = text.includes('\u00a0') || /[\u0100-\uffff]/.test(text);
  return mayHaveAny ? text.replace(LOOK_ALIKE, plainCharacter) : text;
}

const OPENING_FENCE = /^\s*```\w*(?=\s)/;
const CLOSING_FENCE = /[\r\n]```\s*$/;
const FENCE_REACH = 100;

/** Blanks the code fence around a whole text, which is often copied with it from a chat or a README. */
export function unfenced(plain: string): string {
  const closing = CLOSING_FENCE.exec(plain.slice(-FENCE_REACH))?.[0].length;
  if (!closing) return plain;
  const opening = OPENING_FENCE.exec(plain.slice(0, FENCE_REACH))?.[0].length ?? 0;
  return ' '.repeat(opening) + plain.slice(opening, -closing).padEnd(plain.length - opening);
}

const BLOCK_TAGS = 'br|p|pre|div|li|ul|ol|tr|td|th|table|tbody|h[1-6]|section|blockquote';
export const INLINE_TAGS = 'b|i|u|em|strong|span|code|font|kbd|samp|tt|mark|button';
/** The `", "` between two strings that each hold one line of input, as in `["1 1", "5 88"]`. */
const LINE_SEAM = String.raw`["'](?<=["']\d{1,3} \d{1,3}.),\s{0,80}["'](?=\d{1,3} \d{1,3}["'])`;
const DECORATION = new RegExp(
  [
    // The quotes and `+` between two concatenated strings: `"1 1\n" + "5 88"`.
    String.raw`(?<=\\n|[\],])(["'])(?:[ \t]{0,8}[+.]\s{0,80}|[ \t]{0,8}\\?\r?\n\s{0,80}(?:\+ ?)?)\1(?!\1)`,
    // Escapes in strings and in Markdown, such as `\n` or `\[`.
    String.raw`(?:\\{1,2}r)?\\{1,2}n|\\t|\\(?=[[\]*_"\r\n-])|\\u[\da-fA-F]{4}`,
    String.raw`</?(?:${BLOCK_TAGS}|${INLINE_TAGS})(?: [a-z][^<>\n]{0,300}| ?/)?>`,
    LINE_SEAM,
    // ANSI colour codes, as copied from a terminal.
    String.raw`\x1b\[[\d;]{0,20}m`,
    '&(?:nbsp|minus|quot|gt|#\\d{2,5});',
  ].join('|'),
  'g',
);
const LINE_BREAK = new RegExp(String.raw`^["'],|^\\.*n$|^</?(?:${BLOCK_TAGS})\b`);
const ENTITIES: Readonly<Record<string, string>> = { '&minus;': '-', '&quot;': '"', '&gt;': '>' };

function meaning(decoration: string): string {
  if (LINE_BREAK.test(decoration)) return '\n';
  if (decoration.startsWith('\\u')) return plainView(String.fromCharCode(parseInt(decoration.slice(2), 16)));
  if (decoration.startsWith('&#')) return plainView(String.fromCharCode(parseInt(decoration.slice(2), 10)));
  return ENTITIES[decoration] ?? '';
}

/**
 * In a view, this stands for each `|` of a Markdown table row that has `<br>`. Readers can then tell a table's border
 * from a `|` between a matrix's entries.
 */
export const CELL_BORDER = '│';
const ROW_WITH_BREAKS = /^(?=.*\|).*<br ?\/?>.*/gm;

/** Decodes escapes and HTML, and joins concatenated strings. Padding with spaces keeps every offset the same. */
export function proseView(plain: string): string {
  const text = plain.includes('<br')
    ? plain.replace(ROW_WITH_BREAKS, (row) => row.replaceAll('|', CELL_BORDER))
    : plain;
  return text.replace(DECORATION, (decoration) => meaning(decoration).padStart(decoration.length));
}
