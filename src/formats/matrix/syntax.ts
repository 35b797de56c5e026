// What languages write in and around the rows of a matrix.

/** What stands before a row's bracket: `new int[]`, `vec!`, `[]int`, `new ArrayList<>(Arrays.asList`, `Vec::from(`. */
export const CONSTRUCTOR =
  /(?:new +)?[&@#']?(?:\[\d{0,4}\](?=[a-z]))?(?:[A-Za-z][\w.:!]{0,40}(?:<[\w<>:, ]{0,30}>)?(?: ?\[\d{0,4}\](?=\s{0,40}\{)|\(\)(?=\s{0,40}\{))?|\[\](?=\s{0,40}\{))?\s{0,40}(?=[[{(])/y;
/** What may follow a row's bracket: `.to_vec()`. */
export const CONVERSION = /(?:\.\w{1,20}\(\)){1,3}| as &\[\w{1,5}\]/y;
export const ENTRY = /"[^"\s[\\,]{0,20}"|[\w.+"'…-]{1,400}/y;
export const COMMENT = /(?:\/\/|#(?![[(])|--(?!\d)|;;|%)[^\r\n]*|\/\*[^]{0,2000}?\*\//y;
/** The marker that starts each line of a comment, a quotation or a doctest. */
export const LINE_PREFIX = /(?:\/\/[/!]?|#+|--(?!\d)|;+|%+|\*(?!\/)|>+|\.\.\.(?= +\[))(?:[ \t]{1,8}[*>](?!\/))?/y;
export const WRAPPED_DIGITS = /\r?\n(?:\/\/|#)(\d{1,3})(?=[,\]])/y;
/** After a row, what leads on to more of them: dots, an operator, a variable or a further row. */
export const MORE_ROWS = /\s{0,200}(?:,\s{0,200})?(?:\.\.|…|[+*] ?[a-z_[]|[a-z_]\w{1,40}\s{0,200}\]|[[{]\s{0,8}-?\d)/y;
export const CLOSED_STRING_OR_COMMENT = /"[^"]*"|\/\*.*?\*\//g;
