/** The kinds of token that jsonc-parser's scanner gives. It declares them as a const enum, which no bundle can import. */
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
