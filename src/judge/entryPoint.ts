// Recognises a solution by its text. This runs on every open file, so each pattern does bounded work at each place.
import type { JudgedProblemId } from '../core/problems';

const FUNCTION_NAME = /\b(?:snakesAndLadders|snakes_and_ladders)\b/g;
const MAIN = /\bmain\b/g;
/** How far around a name its definition is looked for. */
const REACH = 200;

const SLASH_COMMENTS = /\/\/|\/\*|["'`]/g;
const HASH_COMMENTS = /#|"""|'''|["']/g;
const CLOSERS: Readonly<Record<string, string>> = { '//': '\n', '#': '\n', '/*': '*/' };
const HASH_LANGUAGES = ['python', 'ruby', 'perl', 'r', 'julia', 'shellscript'];

/** Where the comment or string that `opener` begins ends. A lone quote, such as a Rust lifetime, ends with its line. */
function endOfInertText(text: string, opener: string, start: number): number {
  if (opener === '"' || opener === "'") {
    let index = start;
    while (index < text.length && text[index] !== opener && text[index] !== '\n') index += text[index] === '\\' ? 2 : 1;
    return index + 1;
  }
  const closer = CLOSERS[opener] ?? opener;
  const index = text.indexOf(closer, start);
  return index < 0 ? text.length : index + closer.length;
}

/** Tells whether an offset is outside comments and strings. Ask about offsets in rising order. */
function codeTest(text: string, syntax: RegExp): (offset: number) => boolean {
  const openers = new RegExp(syntax);
  let inert = { start: 0, end: 0 };
  return (offset) => {
    while (inert.end <= offset) {
      openers.lastIndex = inert.end;
      const found = openers.exec(text);
      inert = found
        ? { start: found.index, end: endOfInertText(text, found[0], openers.lastIndex) }
        : { start: Infinity, end: Infinity };
    }
    return offset < inert.start;
  };
}

const DEFINING_WORD = /^(?:def|fn|fun|func|function|int|void|Int|Integer|auto|long|signed|short|int32_t|i32)$/;
const PARAMETERS = /^\s*(?:\(|<\w)/;
/** `= function`, `= (board) =>` or `: board =>`, perhaps after a type. */
const ASSIGNED_FUNCTION =
  /^\s*(?::[^=\n;]{1,80}(?:=>[^=\n;]{1,40})?)?[=:]\s*(?:function\b|lambda\b|\w+\s*=>|\([^()]*\)[^=\n;]{0,40}=>)/;
/** A JavaScript or TypeScript method, or a C function whose type is on the line above: no word introduces it. */
const METHOD = /^\([\w\s:,<>[\]*&]*\)\s*(?::[ \t]*\w+\s*)?\{/;

/** The word just before an offset on the same line, past any `Solution::` or Go receiver. */
function wordBefore(text: string, offset: number): string {
  let end = offset;
  if (text.endsWith('Solution::', end)) end -= 'Solution::'.length;
  const limit = Math.max(0, end - REACH);
  while (end > limit && (text[end - 1] === ' ' || text[end - 1] === '\t')) end--;
  let start = end;
  while (start > limit && /\w/.test(text[start - 1])) start--;
  return text.slice(start, end);
}

/** A prototype or an interface's member has a `;` where a definition has its body. */
const PROTOTYPE = /^[^{}:=;]*\)\s*;/;

function textAfter(text: string, offset: number, name: string): string {
  return text.slice(offset + name.length, offset + name.length + REACH);
}

function isDefinition(text: string, offset: number, name: string): boolean {
  const after = textAfter(text, offset, name);
  const word = wordBefore(text, offset);
  if (DEFINING_WORD.test(word)) return PARAMETERS.test(after) ? !PROTOTYPE.test(after) : ASSIGNED_FUNCTION.test(after);
  const isMethod = ['', 'public', 'static'].includes(word) && text[offset - 1] !== '.' && METHOD.test(after);
  return isMethod || ASSIGNED_FUNCTION.test(after);
}

const PARAMETER_LIST = /^(?:\s*[=:]\s*(?:function\s*\w*)?)?\s*\(([^()]*)\)/;

/** False for a BOJ program's helper of the same name, which takes nothing, or the ladders and the snakes. */
function takesOneBoard(after: string): boolean {
  const list = PARAMETER_LIST.exec(after)?.[1];
  // In C the board comes with its sizes.
  if (list === undefined || /\*\s*\*|\*\s*\w+\[|\/[/*]|#/.test(list)) return true;
  const parameters = list
    .replace(/<[^]*?>|\[[^]*?\]/g, '')
    .split(',')
    .filter((parameter) => /\w/.test(parameter) && !/\b(?:self|cls|this|void)\b/.test(parameter));
  return parameters.length > 0 && parameters.slice(1).every((parameter) => /[=?]/.test(parameter));
}

/** No solution mentions a name this often before defining it, and stopping here keeps hostile text cheap. */
const MAX_MENTIONS = 10_000;

function firstInCode(
  text: string,
  syntax: RegExp,
  pattern: RegExp,
  accepts: (text: string, offset: number, found: string) => boolean = () => true,
): number | undefined {
  const isCode = codeTest(text, syntax);
  let mentions = 0;
  for (const { index, 0: found } of text.matchAll(pattern)) {
    if (++mentions > MAX_MENTIONS) break;
    if (isCode(index) && accepts(text, index, found)) return index;
  }
  return undefined;
}

const READS_INPUT =
  /\b(?:(?:input|open) ?\(|(?:[sS]tdin|STDIN|readFileSync|createInterface|readLine|readln|gets|cin|scanf|System\.in)\b)/g;
const SOLUTION_CLASS = /\b(?:class|struct|impl|object) Solution\b/g;
/** Python lets a method call its first parameter anything. */
const RECEIVER_AND_BOARD = /^ ?\(\w+, ?\w+ ?[:)]/;
const HUNDRED_CELLS = /\b10[01]\b/g;
/** `int[][]`, `int**`, or a collection of collections. */
const MATRIX_TYPE = /^[^)]*(?:\] ?\[|\* ?\*|[<[][\w:]+[<[]|<IntArray)/;

/** Where LeetCode's function is defined. A BOJ program may give that name to a helper of its own. */
function leetCodeFunction(text: string, syntax: RegExp): number | undefined {
  if (firstInCode(text, syntax, FUNCTION_NAME, isDefinition) === undefined) return undefined;
  const has = (pattern: RegExp): boolean => firstInCode(text, syntax, pattern) !== undefined;
  const hasSolution = has(SOLUTION_CLASS);
  const playsBoj = !hasSolution && has(READS_INPUT) && has(HUNDRED_CELLS);
  return firstInCode(text, syntax, FUNCTION_NAME, (_, offset, name) => {
    const after = textAfter(text, offset, name);
    const takesBoard = takesOneBoard(after) || (hasSolution && RECEIVER_AND_BOARD.test(after));
    return isDefinition(text, offset, name) && takesBoard && (!playsBoj || MATRIX_TYPE.test(after));
  });
}

/** The comments and strings of a text whose language is not known. */
function guessedSyntax(text: string): RegExp {
  const isPython = /^[ \t]{0,40}(?:def \w{1,80} ?\(|class \w{1,80}(?:\(\w{0,80}\))?:[ \t]{0,40}\r?$)/m.test(text);
  return isPython ? HASH_COMMENTS : /\/\/|\/\*|"""|'''|#(?=[\s#])|["'`]/g;
}

/** LeetCode when the text defines that problem's function, else BOJ. */
export function inferProblem(text: string): JudgedProblemId {
  return leetCodeFunction(text, guessedSyntax(text)) === undefined ? 'boj' : 'leetcode';
}

export function hasSolutionClass(text: string): boolean {
  return firstInCode(text, guessedSyntax(text), SOLUTION_CLASS) !== undefined;
}

/** Too loose to tell a solution by, but a program without any of these words hardly reads its input. */
const HINTS_AT_INPUT = /\b(?:f?scan|f?read|f?get(?:c|s\b|line)|(?:file|raw_)?input|ARGF\b|StreamTokenizer)/gi;

export function mayReadInput(text: string): boolean {
  const syntax = guessedSyntax(text);
  return [READS_INPUT, HINTS_AT_INPUT].some((sign) => firstInCode(text, syntax, sign) !== undefined);
}

const SCRIPT_LANGUAGES = [...HASH_LANGUAGES, 'javascript', 'typescript'];

/** Texts that may quote a program, but are none. */
const PROSE_LANGUAGES = ['markdown', 'html', 'xml', 'latex', 'restructuredtext', 'yaml', 'diff', 'log'];
const KOTLIN_FUNCTION = /\bfun (?:main|snakesAndLadders) ?\(/;

function isProse(text: string, languageId: string): boolean {
  // Without an extension for it, the editor takes Kotlin for plain text.
  return languageId === 'plaintext' ? !KOTLIN_FUNCTION.test(text) : PROSE_LANGUAGES.includes(languageId);
}

function firstLineOfCode(text: string, syntax: RegExp): number | undefined {
  return firstInCode(text, syntax, /(?<=^[ \t\uFEFF]{0,40})[\w(;[{]/gm);
}

/**
 * The offset for the lens that starts a check: LeetCode's function, else `main`, else the first line
 * of code in a script that reads input. Undefined when the text is no solution.
 */
export function findEntryPoint(text: string, languageId: string): number | undefined {
  if (isProse(text, languageId)) return undefined;
  const syntax = HASH_LANGUAGES.includes(languageId) ? HASH_COMMENTS : SLASH_COMMENTS;
  const definition = leetCodeFunction(text, syntax);
  if (definition !== undefined) return definition;
  // A file that calls the function without defining it is a test or a driver, whatever else it has.
  const isMentioned = firstInCode(text, syntax, FUNCTION_NAME) !== undefined;
  if (isMentioned && firstInCode(text, syntax, FUNCTION_NAME, isDefinition) === undefined) return undefined;

  const isScript = SCRIPT_LANGUAGES.includes(languageId);
  if (isScript && firstInCode(text, syntax, READS_INPUT) === undefined) return undefined;
  return firstInCode(text, syntax, MAIN, isDefinition) ?? (isScript ? firstLineOfCode(text, syntax) : undefined);
}
