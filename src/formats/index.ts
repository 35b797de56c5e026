import type { Message } from '../core/message';
import { Findings } from './findings';
import { readJson } from './json/read';
import { MAX_DOCUMENT_BYTES, MAX_BOARDS_IN_A_FILE, TOO_LARGE, TOO_MANY } from './limits';
import { namesTheGame } from './text/naming';
import { errorAt } from './faults';
import { spanOf } from './text/spans';
import { boardsInText } from './boardsInText';
import type { Fault, FoundBoard, ReadOptions, Reading } from './types';
import { plainView, unfenced } from './text/normalize';

function find(text: string, named: boolean, wanted: number): Findings {
  const plain = unfenced(plainView(text));
  const inJson = new Findings(named, wanted);
  if (readJson(plain, inJson)) return inJson;
  const inText = new Findings(named, wanted);
  inText.boards = boardsInText(plain, inText);
  return inText;
}

/** An answer file counts only when it holds one integer for each board, and nothing else. */
function withAnswers(boards: FoundBoard[], answerText: string): FoundBoard[] {
  const answers = plainView(answerText)
    .trim()
    .split(/\s+/, boards.length + 1);
  if (answers.length !== boards.length || !answers.every((answer) => /^-?\d{1,9}$/.test(answer))) return boards;
  return boards.map((found, index) => ({ ...found, expected: found.expected ?? { moves: Number(answers[index]) } }));
}

function refused(limit: Message, named: boolean): Reading {
  return { boards: [], faults: [errorAt(spanOf(0, 0), limit)], named, capped: false };
}

/** Finds the boards in a text, with what is wrong with each. It never throws. */
export function findBoards(text: string, options: ReadOptions): Reading {
  const { path, answerText, maxBoards = Infinity } = options;
  const forced = options.forced === true || options.heldBoard === true;
  if (text.length > MAX_DOCUMENT_BYTES) {
    return refused(TOO_LARGE, forced || namesTheGame(text.slice(0, MAX_DOCUMENT_BYTES), path));
  }
  const named = forced || namesTheGame(text, path);
  const { boards, faults } = find(text, named, Math.min(maxBoards, MAX_BOARDS_IN_A_FILE) + 1);
  if (boards.length > MAX_BOARDS_IN_A_FILE) return refused(TOO_MANY, named);
  const capped = boards.length > maxBoards;
  if (capped) return { boards: boards.slice(0, maxBoards), faults, named, capped };
  return { boards: answerText === undefined ? boards : withAnswers(boards, answerText), faults, named, capped };
}

/** Why an unnamed text that is nothing but a near miss of a board was not read. Undefined for any other text. */
export function whyNotRead(text: string): Fault | undefined {
  return findBoards(text, { path: '', heldBoard: true, maxBoards: 1 }).boards.at(0)?.faults.at(0);
}
