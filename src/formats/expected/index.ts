import { fewestMoves } from '../../core/bfs';
import { textOf } from '../text/spans';
import type { Expected, FoundBoard } from '../types';
import type { Claim } from './assertions';
import { placesInCode } from './code';
import { claimsInCode } from './inCode';
import { labelledAnswers } from './inProse';
import { tabledAnswers } from './inTables';
import { isPossibleAnswer } from './labelWords';

const NUMBERED_ROW = /(?:\/\/|#) ?-?\d{1,4}[ \t]*[\r\n]/;

/** Bare numbers that count up from board to board are the cases' own, unless every one is its board's answer. */
function areSerials(boards: readonly FoundBoard[], claims: readonly Claim[][]): boolean {
  const bare = boards.flatMap(({ board }, index) =>
    claims[index].filter(({ mayBeSerial }) => mayBeSerial).map(({ moves }) => ({ board, moves })),
  );
  const first = bare[0]?.moves;
  const countsUp = bare.length > 1 && first <= 1 && bare.every(({ moves }, index) => moves === first + index);
  return countsUp && bare.some(({ board, moves }) => !board || fewestMoves(board) !== moves);
}

/** The boards, each with the answer that the text around it clearly gives. In any doubt a board gets none. */
export function withExpectedAnswers(view: string, boards: readonly FoundBoard[]): FoundBoard[] {
  if (boards.length === 0) return [];
  const places = placesInCode(
    view,
    boards.map(({ span }) => span),
  );
  const claims = boards.map(({ span }, index) =>
    claimsInCode(view, places[index], NUMBERED_ROW.test(textOf(view, span))),
  );
  const hasSerials = areSerials(boards, claims);
  const tabled = tabledAnswers(view, boards);
  const labelled = labelledAnswers(view, boards);
  const claimed = new Set(claims.flat().map(({ span }) => span!.offset));
  const answerOf = (index: number): Expected | undefined => {
    const [claim, ...others] = claims[index].filter(({ mayBeSerial }) => !(mayBeSerial && hasSerials));
    if (claim)
      return others.every(({ moves }) => moves === claim.moves) ? { moves: claim.moves, span: claim.span } : undefined;
    const label = labelled[index];
    return label && !claimed.has(label.span!.offset) ? label : undefined;
  };
  return boards.map((found, index) => {
    const expected = found.expected ?? tabled[index] ?? answerOf(index);
    return expected && isPossibleAnswer(expected.moves) ? { ...found, expected } : found;
  });
}
