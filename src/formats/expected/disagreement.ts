import { message } from '../../core/message';
import { replacement } from '../text/edits';
import { warningAt, withFix } from '../faults';
import type { Fault, FoundBoard } from '../types';

/** The fault of an expected answer that is not the board's. A warning, since the board still has its answer. */
export function disagreement({ expected, span }: FoundBoard, moves: number): Fault | undefined {
  if (!expected || expected.moves === moves) return undefined;
  if (!expected.span) {
    return warningAt(span, message('The answer file says {0}, but the answer is {1}.', expected.moves, moves));
  }
  const text = message('The expected answer is {0}, but the answer is {1}.', expected.moves, moves);
  const title = message('Change the expected answer to {0}', moves);
  return withFix(warningAt(expected.span, text), title, replacement(expected.span, moves));
}
