import { textOf } from '../spans';
import type { Expected, FoundBoard } from '../types';
import type { Claim } from './assertions';
import { placesInCode } from './code';
import { claimsInCode } from './inCode';
import { labelledAnswers } from './inProse';
import { isPossibleAnswer } from './labelWords';

const NUMBERED_ROW = /(?:\/\/|#) ?-?\d{1,4}[ \t]*[\r\n]/;

/** Numbers that count up before the boards are the cases' own. */
function areSerials(claims: readonly Claim[]): boolean {
  const first = claims[0]?.moves;
  return claims.length > 1 && first <= 1 && claims.every(({ moves }, index) => moves === first + index);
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
  const hasSerials = areSerials(claims.flat().filter(({ leading }) => leading));
  const labelled = labelledAnswers(view, boards);
  const claimed = new Set(claims.flat().map(({ span }) => span!.offset));
  const answerOf = (index: number): Expected | undefined => {
    const [claim, ...others] = claims[index].filter(({ leading }) => !(leading && hasSerials));
    if (claim)
      return others.every(({ moves }) => moves === claim.moves) ? { moves: claim.moves, span: claim.span } : undefined;
    const label = labelled[index];
    return label && !claimed.has(label.span!.offset) ? label : undefined;
  };
  return boards.map((found, index) => {
    const expected = found.expected ?? answerOf(index);
    return expected && isPossibleAnswer(expected.moves) ? { ...found, expected } : found;
  });
}
