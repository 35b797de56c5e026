// Finds the boards in a text.
// 1. The text or its path may name the game (`text/naming.ts`). If not, it is "unnamed": boards must be flawless.
// 2. JSON is read by its structure (`json/`). In any other text, `prose/` looks for matrices and pairs.
// 3. An unnamed text with no board is read once more, in case one typo hides a board (`oneSlip.ts`).
// 4. Each board gets the answer that the text or a sibling file expects of it (`expected/`).
import type { Message } from '../core/message';
import { givesMatrix, judgeInput } from '../core/notation';
import { PROBLEMS, problemsInPath, problemsInText } from '../core/problems';
import { applyEdits, replacement } from '../core/text';
import { withAnswerFile, withoutSidesAndSerials } from './expected/answers';
import { errorAt, isError } from './faults';
import { Findings } from './findings';
import { boardsInJson } from './json/reader';
import { MAX_BOARDS_IN_A_FILE, MAX_DOCUMENT_BYTES, MAX_PASTE_CHARACTERS, TOO_LARGE, TOO_MANY } from './limits';
import { LONGEST_SLIPPED_TEXT, isOneSlipFromBoards } from './oneSlip';
import { boardsInText } from './prose/boardsInText';
import { withoutOtherProblems } from './prose/sections';
import { namesTheGame } from './text/naming';
import { plainView, unfenced } from './text/views';
import type { Fault, ReadOptions, Reading } from './types';

type Found = Pick<Reading, 'boards' | 'faults'>;

function find(text: string, named: boolean, options: ReadOptions): Found {
  const { path, forced, heldBoard = false, maxBoards = Infinity } = options;
  const plain = unfenced(plainView(text));
  const problems = [...problemsInText(text.slice(0, MAX_PASTE_CHARACTERS)), ...problemsInPath(path)];
  // One board beyond the limit tells the caller that there are more.
  const wanted = Math.min(maxBoards, MAX_BOARDS_IN_A_FILE) + 1;
  const start = (): Findings =>
    new Findings(named || heldBoard, wanted, heldBoard && !named, problems.find(givesMatrix));

  const inJson = start();
  const jsonBoards = boardsInJson(plain, inJson);
  if (jsonBoards) return { boards: jsonBoards, faults: inJson.faults };

  const inText = start();
  const boards = boardsInText(plain, inText);
  const keepsAll = forced || boards.length === 0 || boards.length >= wanted;
  return { boards: keepsAll ? boards : withoutOtherProblems(boards, plain, path), faults: inText.faults };
}

/**
 * Finds boards, allowing for one typo. In a text that never mentions the game, `find` skips a board with an error.
 * If that leaves no board, but correcting one typo would give one, the mistyped board is returned with its error.
 */
function findDespiteSlip(text: string, named: boolean, options: ReadOptions): Found {
  const exact = find(text, named, options);
  if (named || options.heldBoard || exact.boards.length > 0 || text.length > LONGEST_SLIPPED_TEXT) return exact;
  const near = find(text, false, { ...options, heldBoard: true });
  return isOneSlipFromBoards(text, near.boards, (mended) => find(mended, false, options).boards) ? near : exact;
}

function refused(limit: Message, named: boolean): Reading {
  return { boards: [], faults: [errorAt({ start: 0, end: 0 }, limit)], named, capped: false };
}

/** Finds the boards in a text, with what is wrong with each. It never throws. */
export function findBoards(text: string, options: ReadOptions): Reading {
  const { path, forced, answerText, maxBoards = Infinity } = options;
  const named = forced === true || namesTheGame(text.slice(0, MAX_DOCUMENT_BYTES), path);
  if (text.length > MAX_DOCUMENT_BYTES) return refused(TOO_LARGE, named);
  const { boards: found, faults } = findDespiteSlip(text, named, options);
  if (found.length > MAX_BOARDS_IN_A_FILE) return refused(TOO_MANY, named);
  const boards = withoutSidesAndSerials(found);
  const capped = boards.length > maxBoards;
  return { boards: capped ? boards.slice(0, maxBoards) : withAnswerFile(boards, answerText), faults, named, capped };
}

/** Explains why a text gave no board, by returning the fault of something in it that is nearly a board. */
export function whyNotRead(text: string): Fault | undefined {
  const found = findBoards(text, { path: '', heldBoard: true, maxBoards: 1 }).boards.at(0);
  const fault = found?.faults.find(isError) ?? found?.faults.at(0);
  if (!found || !fault) return undefined;
  const { problem, span } = found;
  const isPairsInJson = !givesMatrix(problem) && text[span.start] === '[';
  if (isPairsInJson) return fault;
  // Something other than this fault may have kept the board from being found. To find out, replace the faulty board
  // with a correct sample, and read the text again.
  const exact = judgeInput(problem, PROBLEMS[problem].samples[0]).trimEnd();
  const { boards } = findBoards(applyEdits(text, [replacement(span, exact)]), { path: '', maxBoards: 1 });
  return boards.length > 0 ? fault : undefined;
}
