// Finds the habits that let a whole program run on its author's machine, but not on the judge:
//
//     freopen("input.txt", "r", stdin);
//     const lines = text.split('\r\n');
import { existsSync } from 'node:fs';
import path from 'node:path';
import uniqBy from 'lodash/uniqBy';
import { rewrite } from '../../source/rewrite';
import type { ParsedSolution, StringLiteral } from '../../source/solution';
import { WORKING_DEPTH } from '../processes/scratch';

export interface LocalFile {
  /** The file's path, relative to the program's working folder. */
  readonly name: string;
  readonly line: number;
}

export interface InputQuirks {
  /** The files that the program seems to open, such as input.txt. Each gets the same text as standard input. */
  readonly files: readonly LocalFile[];
  /** The number of the source line where the program splits its input at `\r\n`, if it does. */
  readonly crlfLine?: number;
}

interface LocalisedLiteral extends StringLiteral {
  /** Where the string's value starts in the text. */
  readonly start: number;
  /** The string's value in the copy that we run, such as `./input.txt` for `C:/practice/input.txt`. */
  readonly local: string;
}

/** The file for a program's answers, if its judge passes an output path in a variable such as OUTPUT_PATH. */
export const ANSWER_FILE = '.answers';
const MOST_FILES = 8;
const DATA_FILE = /^.{0,200}\.(?:txt|in|inp|input|out|dat)$/i;
const OPENS_FILE = /(?:open(?:Sync)?|Open|readFileSync|createReadStream|File\w*|Paths? \w+|Path|[io]fstream(?: \w+)?)$/;
const WRITES = /write|append|ofstream|OutputStream|PrintStream/i;
const WRITING_MODE = /^["'`]\s*,\s*(?:mode\s*=\s*)?["'][wa]/;
/** How many characters on each side of a string are read to tell what it is used for. */
const NEARBY = 48;

/** Guesses quirks from the source, such as opening input.txt. It is only a guess, since that code may never run. */
export function suspectQuirks(solution: ParsedSolution): InputQuirks {
  const strings = localiseStrings(solution);
  const files = strings
    .filter(namesFile)
    .flatMap(({ local, node }) => asRelative(local).map((name) => ({ name, line: node.line })));
  return {
    files: uniqBy(files, 'name').slice(0, MOST_FILES),
    crlfLine: strings.find(({ value, callee = '' }) => value === '\\r\\n' && /split$/i.test(callee))?.node.line,
  };
}

/** A program that opens `C:/practice/input.txt` would never see our boards, so its copy opens `./input.txt`. */
export function withLocalPaths(solution: ParsedSolution): string {
  const edits = localiseStrings(solution)
    .filter(({ value, local }) => local !== value)
    .map(({ start, value, local }) => ({ start, end: start + value.length, text: local }));
  // A string inside a macro can be listed more than once, so keep only one edit for each position.
  return rewrite(solution.text, uniqBy(edits, 'start')).text;
}

/**
 * Lists the solution's strings, each with the value that it gets in the copy that we run. A full path that seems to
 * name the input file or the answer file is pointed at the working folder. Other strings keep their values.
 */
function localiseStrings({ text, strings }: ParsedSolution): LocalisedLiteral[] {
  const literals = strings.map((literal) => {
    const start = text.indexOf(literal.value, literal.node.start);
    const end = start + literal.value.length;
    const isWritten = WRITES.test(literal.callee ?? '') || WRITING_MODE.test(text.slice(end, end + NEARBY));
    return { ...literal, start, isWritten, around: text.slice(Math.max(start - NEARBY, 0), end + NEARBY) };
  });
  const readsFile = literals.some((each) => namesFile(each) && !each.isWritten && !/^\/?dev\//.test(each.value));
  return literals.map(({ isWritten, around, ...literal }) => {
    const { value } = literal;
    const isMoved = isWritten ? /stdout|setOut/.test(around) || (readsFile && DATA_FILE.test(value)) : readsFile;
    if (!isMoved || !isFullPath(literal)) return { ...literal, local: value };
    // For example, `C:/practice` becomes `.`, and `C:/practice/input.txt` becomes `./input.txt`.
    const name = value.split(/[\\/]/).at(-1);
    return { ...literal, local: namesFile(literal) || name === '' ? `./${name}` : '.' };
  });
}

function namesFile({ value, callee = '' }: StringLiteral): boolean {
  return DATA_FILE.test(value) || OPENS_FILE.test(callee);
}

function isFullPath({ value, isAppended }: StringLiteral): boolean {
  // Matches `C:/…`, `C:\…` and `~/…`. The lookahead keeps a debug print such as "q:\n" from being taken for a drive.
  if (/^(?:[a-z]:|~)(?:\/|\\(?![nt](?![a-z])))/i.test(value)) return true;
  // A string with a leading slash may be only the end of a path, as in `folder + "/data/input.txt"`. So it counts as a
  // full path only if its first folder exists on this machine, or is /home or /Users.
  const [root] = /^\/(?!dev\/|proc\/)[\w.-]+\//.exec(value) ?? [];
  return root !== undefined && !isAppended && (/^\/(home|Users)\//.test(root) || existsSync(root));
}

/**
 * Says where to create the file that a string names, relative to the working folder. Returns `[]` for a device, or for
 * a path that would leave the scratch folder. In `__dirname + '/input.txt'` the leading slash is dropped, since the
 * harnesses make `__dirname` the working folder.
 */
function asRelative(literal: string): string[] {
  const written = literal.replace(/^\$?\{[^}]*\}/, '').replaceAll('\\\\', '\\');
  const file = path.normalize(written.replace(/^[\\/]+/, ''));
  const stepsUp = file.split(path.sep).filter((part) => part === '..').length;
  return path.isAbsolute(file) || stepsUp > WORKING_DEPTH || /^dev[\\/]|^\.*$|^CON$/.test(file) ? [] : [file];
}
