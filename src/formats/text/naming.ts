// Tells whether a text or its path names the game, by its title, a site's function or a problem's number.
import { ENTRY_NAMES, PROBLEMS, type ProblemId } from '../../core/problems';

/** What may separate the words of a title: `snakes and ladders`, `snake_ladder`, `snakes%20n%20ladders`. */
const JOINT = String.raw`(?:[ \t\u00a0\u2005_+.'’-]|%20){0,3}`;
const AND = `${JOINT}(?:(?:and|n|&|&amp;)${JOINT})?`;

/** The game's English titles. Each alternative starts with plain letters, so that a large text is searched quickly. */
const TITLE = new RegExp(
  [`ladder(?<=(?:snake|chute)s?${AND}ladder)`, `ladders?${AND}snake`, `quickest${JOINT}way${JOINT}up`].join('|'),
  'i',
);
const ASIAN_TITLE = new RegExp(`뱀${JOINT}(?:[과&]${JOINT})?사다리|蛇梯棋|蛇[与和與]梯`);

/**
 * BOJ's problem number, unless it is in a list of numbers, a longer number or a hash: `[4, 16928]`, `0.16928`,
 * `ab16928f3c`.
 */
const BOJ_NUMBER =
  /16928(?<!(?:\d[a-f]{0,4}|\d[.,]|\d,?\s{1,12}|[=+*<>-] |\de?-|null, ?|[\][],? ?\[)16928)(?![a-f]{0,4}\d|[.,]\d|,\s{0,12}(?:-?\d|null)| \d)/i;
const BOJ_NUMBER_IN_PATH = /(?<!\d[a-f]{0,4})16928(?![a-f]{0,4}\d)/i;

const NUMBER_PREFIX = '(?:leet_?code|lc|problem|prob|question|solution|力扣|리트코드)';
/** LeetCode's problem number, but only where it is written as one: `LeetCode #909`, `P0909`, `id=909`, `909번`. */
const LEETCODE_NUMBER = new RegExp(
  String.raw`909(?!\d|[.,]\d)(?:(?<=(?:(?<![a-z])${NUMBER_PREFIX}[\s_#:.([\]-]{0,3}(?:no\.? ?)?|(?<![\w?&])id=|\b(?:p|q|no\. ?))0{0,2}909)(?![a-f]\d)|(?<![\d.,]909) ?[번题](?!째))`,
  'i',
);
const LEETCODE_NUMBER_IN_PATH =
  /(?<!\d[a-f]{0,4}|\d\.|[a-f]{2}(?<!code))0{0,2}909(?![a-f]{0,4}\d|\.\d|[a-f]{1,4}(?![a-z]))/i;

/** Matches `// 909` on the first line only. Further down, such a comment is more likely an expected output. */
const OPENING_NUMBER =
  /^\s{0,200}(?:#{1,6}|\/\/|\/\*{1,2}|--)[ \t]{0,8}0?909\.?[ \t]{0,8}(?:\*\/[ \t]{0,8})?(?:[\r\n]|$)/;
const NUMBER_HEADING = /^#{1,6}[ \t]{1,8}0?909\.?[ \t]{0,8}$/m;
const MARKDOWN_PATH = /\.(?:md|markdown)$/i;
const CODE_FENCE = /^ {0,3}(```|~~~)[^]*?^ {0,3}\1/gm;

function isHeadedByNumber(text: string, path: string): boolean {
  if (OPENING_NUMBER.test(text)) return true;
  return MARKDOWN_PATH.test(path) && NUMBER_HEADING.test(text) && NUMBER_HEADING.test(text.replace(CODE_FENCE, '```'));
}

const ENTRY_NAME = new RegExp(String.raw`\b(?:${ENTRY_NAMES.join('|')})\b`);

function hasTitle(text: string): boolean {
  return TITLE.test(text) || ASIAN_TITLE.test(text) || ENTRY_NAME.test(text);
}

/** Whether a text or its path mentions Snakes and Ladders: its title, a judge's function, or a problem's number. */
export function namesTheGame(text: string, path: string): boolean {
  // macOS stores Korean file names decomposed.
  const name = path.normalize();
  return (
    hasTitle(name) ||
    BOJ_NUMBER_IN_PATH.test(name) ||
    LEETCODE_NUMBER_IN_PATH.test(name) ||
    hasTitle(text) ||
    BOJ_NUMBER.test(text) ||
    LEETCODE_NUMBER.test(text) ||
    isHeadedByNumber(text, name)
  );
}

/** Whether a text has this problem's number or title. For LeetCode, `909` counts, but the word `LeetCode` does not. */
export function namesProblem(problem: ProblemId, text: string): boolean {
  const signs = text.normalize().matchAll(new RegExp(PROBLEMS[problem].signs, 'gi'));
  return [...signs].some(([sign]) => namesTheGame('', sign));
}

/** A quick test that most unrelated programs fail, so that a search of the workspace need not parse them. */
export function mayBeSolution(text: string, path: string): boolean {
  return /\b(?:99|100|101)\b|ladder|사다리/i.test(text) || namesTheGame(text, path);
}
