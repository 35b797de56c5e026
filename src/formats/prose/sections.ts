// Notes may cover several problems. This drops the boards that are found under another problem's heading.
import sortedLastIndex from 'lodash/sortedLastIndex';
import { PROBLEMS } from '../../core/problems';
import { namesTheGame } from '../text/naming';
import type { FoundBoard } from '../types';

interface Heading {
  readonly offset: number;
  readonly level: number;
  readonly title: string;
}

/** Matches Markdown, text and HTML files, and those with no extension. In other files, `#` may start a comment. */
const NOTES_PATH = /(?:^|\/)[^./]*$|\.(?:md|markdown|mdx|txt|html?)$/i;
const MARKUP_PATH = /\.(?:md|markdown|mdx|html?)$/i;
/** Matches a Markdown or HTML heading, or a code fence, so that `#` lines inside code can be skipped. */
const MARKED_HEADING =
  /^ {0,3}(?:(?<fence>```|~~~)[`~]*(?<language>[^`\r\n]*)$|(?<hashes>#{1,6})[ \t]+(?<title>.{1,300})|<h(?<rank>[1-6])[^>\r\n]{0,200}>(?<html>.{1,500}))/gm;
const JUDGE = '(?:leet_?code|lc|boj|baekjoon|백준|swea|programmers|프로그래머스|problem|力扣)';
/** The start of a title such as `741. Cherry Pickup`, `LeetCode 64` or `[백준] 1260번`. */
const PROBLEM_NUMBER = new RegExp(
  String.raw`^[^\p{L}\d]{0,8}(?:\[[^\]]{1,20}\] ?)?(?:${JUDGE}[^\p{L}\d]{0,4}(?:no\. ?)?\d{2,5}(?!\d)|\d{4,5}번|(?!100 )\d{3,5}[.:]? (?![칸번]|moves|cells|squares|test)\p{L})`,
  'iu',
);
const PLAIN_HEADING = /^[^\r\n]{0,30}\d{2}[^\r\n]{0,80}$/gm;
const PLAIN_LEVEL = 7;
/** The usual headings within the notes on one problem, such as "Example" or "Solution". */
const PART_OF_NOTES = new RegExp(
  [
    String.raw`\b(?:example|sample|input|output|expected|test|case|counter|constraint|description|statement|explanation)`,
    String.raw`\b(?:solution|approach|attempt|intuition|idea|code|complexity|note|hint|wrong|fail|bug|mistake|answer|result|board|snake|ladder|my\b|why\b)`,
    String.raw`^\W*(?:problem|question|bfs|python|java|c\+\+)\W*\d?\W*$`,
    '예제|예시|입력|출력|반례|풀이|설명|접근|코드|소스|테스트|시도|틀|실패|오답|정답|결과|제한|힌트|회고|뱀|사다리|^[^가-힣]*문제[^가-힣]*$',
    '示例|样例|[输輸][入出]|题解|解法|思路|代码|测试|提示|描述|题目|方法',
  ].join('|'),
  'i',
);

/** Whether a heading is only a site's name, such as "LeetCode". Such a heading does not start another problem. */
function isSiteName(title: string): boolean {
  return Object.values(PROBLEMS).some(({ signs }) => signs.test(title) && !/\p{L}/u.test(title.replace(signs, '')));
}

function markedHeadings(plain: string, topLevel: number): Heading[] {
  const headings: Heading[] = [];
  let openFence: string | undefined;
  for (const { groups, index } of plain.matchAll(MARKED_HEADING)) {
    const { fence, language = '', hashes, title, rank, html = '' } = groups as Partial<Record<string, string>>;
    if (fence) openFence = fence === openFence && language.trim() === '' ? undefined : (openFence ?? fence);
    const level = hashes?.length ?? Number(rank);
    if (openFence || !(level >= topLevel)) continue;
    headings.push({ offset: index, level, title: title ?? html.replace(/<[^>]*>/g, '') });
  }
  return headings;
}

/** Without markup, a heading is a line that starts with a problem's number. */
function plainHeadings(plain: string): Heading[] {
  return [...plain.matchAll(PLAIN_HEADING)]
    .filter(([title]) => PROBLEM_NUMBER.test(title))
    .map(({ 0: title, index }) => ({ offset: index, level: PLAIN_LEVEL, title }));
}

/** For each heading, whether the text below it is about a problem other than Snakes and Ladders. */
function otherProblems(plain: string, headings: readonly Heading[]): boolean[] {
  const gameLevels = new Set(headings.filter(({ title }) => namesTheGame(title, title)).map(({ level }) => level));
  const open: { level: number; isOther: boolean }[] = [];
  return headings.map(({ offset, level, title }, index) => {
    const isGame = namesTheGame(title, title);
    const isNumbered = PROBLEM_NUMBER.test(title);
    const isPart = !isGame && !isNumbered && (PART_OF_NOTES.test(title) || isSiteName(title));
    // A heading such as "Example" belongs to the problem above it, even if both headings have the same level.
    while (open.length > 0 && open.at(-1)!.level >= (isPart ? level + 1 : level)) open.pop();
    const inherited = open.at(-1)?.isOther ?? false;
    if (isPart) return inherited;
    const mayBeOther = !isGame && (isNumbered || inherited || gameLevels.has(level));
    const isOther = mayBeOther && (isNumbered || !namesTheGame(plain.slice(offset, headings[index + 1]?.offset), ''));
    open.push({ level, isOther });
    return isOther;
  });
}

export function withoutOtherProblems(boards: FoundBoard[], plain: string, path: string): FoundBoard[] {
  if (!NOTES_PATH.test(path)) return boards;
  const marked = markedHeadings(plain, MARKUP_PATH.test(path) ? 1 : 2);
  const headings = marked.length > 0 ? marked : plainHeadings(plain);
  const offsets = headings.map(({ offset }) => offset);
  const isOther = otherProblems(plain, headings);
  return boards.filter(({ span }) => !isOther[sortedLastIndex(offsets, span.start) - 1]);
}
