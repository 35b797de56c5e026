import { message } from '../../core/message';
import { replacement } from '../text/edits';
import { warningAt } from '../faults';
import type { Fault, FoundBoard } from '../types';

/** The fault of an expected answer that is not the board's. A warning, since the board still has its answer. */
export function disagreement({ expected, span }: FoundBoard, moves: number): Fault | undefined {
  if (!expected || expected.moves === moves) return undefined;
  if (!expected.span) {
    return warningAt(span, message('The answer file says {0}, but the answer is {1}.', expected.moves, moves));
  }
  return {
    ...warningAt(expected.span, message('The expected answer is {0}, but the answer is {1}.', expected.moves, moves)),
    fix: { title: message('Change the expected answer to {0}', moves), edits: [replacement(expected.span, moves)] },
  };
}
