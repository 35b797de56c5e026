// Edits to a solution's text that leave every remaining character on its line and column.

function blank(text: string): string {
  return text.replace(/[^\n]/g, ' ');
}

const COMMENT_OR_STRING =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"""[^]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.[^'\n]{0,8}|[^'\\\n])'|`[^`]*`/g;

/** The code of a language with C's comments, without those and without its strings. */
export function codeOnly(text: string): string {
  return text.replace(COMMENT_OR_STRING, blank);
}

/** The code outside all braces. The outermost braces stay. */
export function topLevel(text: string): string {
  let depth = 0;
  return codeOnly(text).replace(/[{}]|[^{}]+/g, (part) => {
    if (part === '}') depth--;
    const shown = depth > 0 ? blank(part) : part;
    if (part === '{') depth++;
    return shown;
  });
}

/** Overwrites what a global pattern matches in the top-level code, padding the replacement with blanks. */
export function overwriteTopLevel(text: string, pattern: RegExp, replacement = ''): string {
  let result = text;
  for (const { 0: found, index } of topLevel(text).matchAll(pattern)) {
    const written = replacement + blank(found).slice(replacement.length);
    result = result.slice(0, index) + written + result.slice(index + found.length);
  }
  return result;
}

const START_MARKER = /@lc code=(start|begin)\b|@leet start\b|leetcode submit region begin/;
const END_MARKER = /@lc code=end\b|@leet end\b|leetcode submit region end/;
export const ENTRY_POINT = /\bsnakes(?:AndLadders|_and_ladders)\b/;

/** What a LeetCode plug-in would submit: the lines between its markers, and those that `kept` matches. */
export function submittedPart(text: string, kept?: RegExp): string {
  let isInside = false;
  const marked = text.split('\n').map((line) => {
    if (END_MARKER.test(line)) isInside = false;
    const shown = isInside || kept?.test(line) ? line : '';
    if (START_MARKER.test(line)) isInside = true;
    return shown;
  });
  const part = marked.join('\n');
  return START_MARKER.test(text) && ENTRY_POINT.test(part) ? part : text;
}

/** The texts worth compiling: the submitted part, and then the whole file, whose rest it may lean on. */
export function submissions(text: string): string[] {
  const part = submittedPart(text);
  const words = (each: string): string => codeOnly(each).replace(/\s/g, '');
  return words(part) === words(text) ? [part] : [part, text];
}

/** The name by which the code calls LeetCode's function. */
export function entryPointOf(text: string, usual: string): string {
  const code = codeOnly(text);
  return code.includes(usual) ? usual : (ENTRY_POINT.exec(code)?.[0] ?? usual);
}

const MOST_DEFINITIONS = 20;
const SCOPE =
  /\b(?:class|struct|interface|object|namespace|mod|impl(?:\s+\w+\s+for)?)\s+([\p{L}\p{N}_:]*[\p{L}\p{N}_])/gu;

/**
 * The names of the classes, namespaces and the like around a definition, outermost first. Of several matches of the
 * global pattern, one within a `Solution` wins, since that is the one that a judge would call.
 */
export function scopeOf(text: string, pattern: RegExp): string[] | undefined {
  const code = codeOnly(text);
  const scopes = [...code.matchAll(pattern)].slice(0, MOST_DEFINITIONS).map(({ index }) => {
    const open: (string | undefined)[] = [];
    for (const [, header, end] of code.slice(0, index).matchAll(/([^{};]*)([{};]|$)/g)) {
      if (end === '{') open.push([...header.matchAll(SCOPE)].at(-1)?.[1]);
      if (end === '}') open.pop();
    }
    return open.filter((name) => name !== undefined);
  });
  return scopes.find((scope) => scope.at(-1) === 'Solution') ?? scopes.at(0);
}
