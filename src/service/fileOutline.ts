// Tells, without running a file, whether it is an attempt at this game.
import { type Message, message } from '../core/message';
import { mayBeSolution, namesProblem, namesTheGame } from '../formats/text/naming';
import type { HostSettings, SolutionSource } from '../judge/host';
import { builtInLanguageOf, customSettingFor } from '../languages';
import { misspeltEntry } from '../source/entryCall';
import { type GameSigns, gameSignsIn } from '../source/gameSigns';
import { type Outline, outlineSolution, problemsByLikelihood, programTargets } from '../source/outline';
import { MOST_SOURCE_KILOBYTES, type ParsedSolution, parseSolution, plainText } from '../source/solution';

/** The strength of the evidence that a file solves Snakes and Ladders. `identify.ts` handles the doubtful cases. */
export type Tie = { readonly strength: 'sure' | 'weak' } | { readonly strength: 'none'; readonly reason: Message };

export interface FileOutline extends Outline {
  readonly tie: Tie;
  /** Whether a search of a folder or a workspace lists the file as a solution. */
  readonly isSolution: boolean;
}

const SURE: Tie = { strength: 'sure' };
const WEAK: Tie = { strength: 'weak' };
/** Only the file's name and its two nearest folders hint at the problem, since outer folders hold many problems. */
const NAMES_IN_PATH = 3;
/** Matches the problem number in `1260.py` and `boj_1697/main.cpp`, but not a year or a date such as `0412`. */
const PROBLEM_NUMBER = /(?<![\da-z])[a-z_]*(?!20[1-3]\d(?!\d))[1-9]\d{3,4}(?![\da-z])/i;
const PROBLEM_ADDRESS =
  /\b(?:acmicpc\.net\/problem|boj\.kr|(?:leetcode\.\w+|interviewbit\.com|geeksforgeeks\.org|naukri\.com\/code360)\/problems|hackerrank\.com\/challenges)\/[\w-]+/;

function none(reason: Message): Tie {
  return { strength: 'none', reason };
}

/**
 * Whether the code looks like a half-written solution. It must have a board of about 100 cells, and also read jumps, or
 * search and mention 6 or 7, or divide by 6.
 */
function isBegun(solution: ParsedSolution, { hasHundred, readsJumps, searches }: GameSigns): boolean {
  const dividesBySix = solution.hasPhrase('/', '6') || solution.hasPhrase('//', '6');
  return hasHundred && (readsJumps || (searches && solution.mentions('6', '7')) || dividesBySix);
}

/** How sure we are that a file with no function for a judge to call is about this game. The first rule to fit wins. */
function tieToGame(solution: ParsedSolution, outline: Outline, names: readonly string[]): Tie {
  const { text, readsInput } = solution;
  const path = names.join('/');
  const isNamed = namesTheGame(text, path);
  const signs = gameSignsIn(solution);
  const { hasBothWords, hasHundred, rollsDie, readsJumps, searches, prints, walksGrid } = signs;

  const misspelt =
    !readsInput && misspeltEntry(solution, problemsByLikelihood(path, text), isNamed || (rollsDie && hasBothWords));
  if (misspelt) {
    const { site, wanted, written } = misspelt;
    return none(message('{0} calls a function named {1}, but this one is named {2}.', site, wanted, written));
  }
  if (namesProblem(outline.problem, `${names.slice(-2).join('/')}\n${text}`)) return SURE;
  const isAboutGame = isNamed || hasBothWords;
  if (isAboutGame && signs.playsGame) {
    return none(message('It plays the game or talks to a person, and reads no input of a judge.'));
  }
  if (!readsInput && (prints || solution.hasSolutionClass)) {
    return none(message('It reads no input, and defines no function that a judge calls.'));
  }

  const address = PROBLEM_ADDRESS.exec(text)?.[0];
  const otherProblem = names.slice(-2).findLast((name) => PROBLEM_NUMBER.test(name)) ?? address;
  // A solution rolls a die, reads jumps and searches. Even a faulty one does two of the three.
  const hasTwoParts = [rollsDie, readsJumps, searches].filter(Boolean).length >= 2;
  const mayRollDie = rollsDie || (!otherProblem && solution.mentions('5', '6', '7'));
  if (hasHundred && hasTwoParts && mayRollDie && !walksGrid) return SURE;
  if (isAboutGame && (readsJumps || (hasHundred && (rollsDie || searches)))) return SURE;
  if (otherProblem && !namesTheGame('', address ?? ''))
    return none(message('{0} names another problem.', otherProblem));
  if (isAboutGame || (hasHundred && rollsDie)) return WEAK;
  const isUnfinished = !prints && (outline.entryPoint !== undefined || solution.tokens.length === 0);
  if ((isBegun(solution, signs) || isUnfinished) && !walksGrid) return WEAK;
  return none(message('Neither its name nor its code has the game: no snakes and ladders, and no die on 100 cells.'));
}

export async function outlineFile(source: SolutionSource, settings: HostSettings): Promise<FileOutline> {
  const { path, text } = source;
  const language = builtInLanguageOf(source);
  const names = path.split(/[\\/]/).slice(-NAMES_IN_PATH);
  if (language && text.length <= MOST_SOURCE_KILOBYTES * 1024) {
    const solution = await parseSolution(plainText(text), language.syntax);
    const outline = await outlineSolution(solution, path);
    const tie = outline.hasEntry ? SURE : tieToGame(solution, outline, names);
    const isSolution = Boolean(outline.entryPoint) && tie.strength !== 'none' && mayBeSolution(text, names.join('/'));
    return { ...outline, tie, isSolution };
  }
  // This file is too long to parse, or is not in a built-in language. So it is taken for a whole program.
  const targets = problemsByLikelihood(path, text).flatMap(programTargets);
  const entryPoint = customSettingFor(source, settings) && { line: 1, column: 1 };
  const isSolution = entryPoint !== undefined && namesTheGame(text, names.join('/'));
  return { problem: targets[0].problem, targets, entryPoint, tie: SURE, isSolution, syntaxErrorLines: [] };
}
