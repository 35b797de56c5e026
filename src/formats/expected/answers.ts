// Attaches to each board the answer that the text expects.
// A doubtful answer is left out, since it could make a correct solution fail.
import { fewestMoves } from '../../core/bfs';
import { plainView } from '../text/views';
import type { Expected, FoundBoard } from '../types';
import { answersInCode } from './inCode';
import { labelledAnswers } from './labels';
import { tabledAnswers } from './tables';

/** The first answer if all the answers are equal, else undefined. */
export function agreed([answer, ...others]: readonly Expected[]): Expected | undefined {
  return others.every(({ moves }) => moves === answer.moves) ? answer : undefined;
}

/** Takes answers from the text around the boards: first from a Markdown table, then from code, then from a label. */
export function withExpectedAnswers(view: string, boards: readonly FoundBoard[], plain = view): FoundBoard[] {
  if (boards.length === 0) return [];
  const tabled = tabledAnswers(plain, view, boards);
  const inCode = answersInCode(view, boards);
  // A number that test code already gives to one board must not be reused as another board's labelled answer.
  const taken = new Set(inCode.flat().map(({ span }) => span?.start));
  const labelled = labelledAnswers(view, boards).map((each) => (taken.has(each?.span?.start) ? undefined : each));
  return boards.map((found, index) => {
    const expected =
      found.expected ?? tabled[index] ?? (inCode[index].length > 0 ? agreed(inCode[index]) : labelled[index]);
    return expected && expected.moves >= -1 ? { ...found, expected } : found;
  });
}

/** Adds expected answers from a `.ans` or `.out` file, if it holds one integer for each board and nothing else. */
export function withAnswerFile(boards: readonly FoundBoard[], answerText = ''): readonly FoundBoard[] {
  const words = plainView(answerText).trim();
  const answers = words.split(/\s+/, boards.length + 1);
  if (answers.length !== boards.length || !answers.every((answer) => /^-?\d{1,9}$/.test(answer))) return boards;
  return boards.map((found, index) => ({ ...found, expected: found.expected ?? { moves: Number(answers[index]) } }));
}

/**
 * Drops unlabelled numbers that only look like answers. The 6 in `(board, 6)` may be the board's side, and `// 1`,
 * `// 2`, `// 3` after boards may number the cases. They are kept if every one is also its board's right answer.
 */
export function withoutSidesAndSerials(boards: readonly FoundBoard[]): readonly FoundBoard[] {
  const unmarked = boards.filter(({ expected }) => expected?.isUnmarked);
  const numbers = unmarked.map(({ expected }) => expected!.moves);
  const [first] = numbers;
  const areSides = unmarked.every(({ board }, index) => !board || numbers[index] === board.columns);
  const areSerials = first >= 0 && (numbers.length > 1 || first <= 1) && numbers.every((n, at) => n === first + at);
  const isRight = ({ board }: FoundBoard, index: number): boolean => !board || fewestMoves(board) === numbers[index];
  if (!(areSides || areSerials) || unmarked.every(isRight)) return boards;
  return boards.map((found) => (found.expected?.isUnmarked ? { ...found, expected: undefined } : found));
}
