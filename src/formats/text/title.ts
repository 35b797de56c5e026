const TITLE_LINES = 3;
/** Words, not code or data: no brace, `=` or `;`, and no row of numbers. */
const TITLE = new RegExp(
  String.raw`^(?:\s{0,200}(?!-?\d{1,3}(?:[\s,]+-?\d+)*[ \t]*[\r\n])(?:={3,120}|(?:#|//) [^\r\n{}]{0,160}|[^\s{}=;][^\r\n{}=;]{0,160})[\r\n]){0,${TITLE_LINES}}`,
);
const LONGEST_TITLE = 1200;

/** Where the lines of a title end, before `limit` at the latest. It is 0 when there is none. */
export function titleEnd(view: string, limit: number): number {
  return TITLE.exec(view.slice(0, Math.min(limit, LONGEST_TITLE)))![0].length;
}
