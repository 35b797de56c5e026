import { type Node, type ParseError, createScanner, parseTree } from 'jsonc-parser';
import { MAX_NESTING } from '../limits';

/** The kinds of token that jsonc-parser gives. It declares them as a const enum, which a bundle cannot import. */
export const JSON_TOKEN = {
  openBrace: 1,
  closeBrace: 2,
  openBracket: 3,
  closeBracket: 4,
  comma: 5,
  colon: 6,
  string: 10,
  number: 11,
  unknown: 16,
  end: 17,
} as const;

/** jsonc-parser's parser calls itself for each level, so a text that is nested too deep must not reach it. */
export function isNestedTooDeep(text: string): boolean {
  const tokens = createScanner(text, true);
  const closers: number[] = [];
  while (closers.length <= MAX_NESTING) {
    const kind: number = tokens.scan();
    if (kind === JSON_TOKEN.end) return false;
    if (kind === JSON_TOKEN.openBrace) closers.push(JSON_TOKEN.closeBrace);
    else if (kind === JSON_TOKEN.openBracket) closers.push(JSON_TOKEN.closeBracket);
    else if (kind === closers.at(-1)) closers.pop();
  }
  return true;
}

/** Parses JSON, allowing comments and trailing commas. Returns the tree and the first error. */
export function parseJson(json: string): { root?: Node; error?: ParseError } {
  const errors: ParseError[] = [];
  return { root: parseTree(json, errors, { allowTrailingComma: true, allowEmptyContent: true }), error: errors.at(0) };
}
