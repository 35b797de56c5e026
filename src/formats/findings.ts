import type { Message } from '../core/message';
import { givesMatrix } from '../core/notation';
import { PROBLEM_IDS } from '../core/problems';
import { errorAt } from './faults';
import { MAX_FAULTS_PER_BOARD } from './limits';
import type { Fault, FoundBoard } from './types';

/** State shared by the readers of one text: how strict to be, and the faults that they find outside boards. */
export class Findings {
  /** Faults that belong to none of the boards found, such as an exceeded limit or a warning about a skipped board. */
  readonly faults: Fault[] = [];
  /** Why the first few flawed boards were skipped. Boards are skipped only in a text that never mentions the game. */
  readonly nearMisses: Fault[] = [];
  /** Whether a matrix was found that is not a board. It is tracked only when the text never mentions the game. */
  hasOtherMatrices = false;
  /** Caches, for each fixed-size block of a long text, whether Snakes and Ladders is mentioned in or next to it. */
  readonly namesGameNearBlock = new Map<number, boolean>();

  constructor(
    /** Whether to treat the text as being about Snakes and Ladders. If not, only unmistakable boards are read. */
    readonly named: boolean,
    /** A reader stops once it has this many boards. */
    readonly wanted: number,
    /** True if the text never mentions the game, and counts as `named` only because it held a board before an edit. */
    readonly onlyHeldBoard = false,
    /** The problem for this text's matrices: LeetCode, unless the text or path names another site with matrices. */
    readonly matrixProblem = PROBLEM_IDS.find(givesMatrix)!,
  ) {}

  /** Reports that the text exceeds a limit, such as the largest side, at `offset`. Each limit is reported once. */
  refuse(offset: number, limit: Message): void {
    if (this.faults.some(({ message }) => message === limit)) return;
    this.faults.push(errorAt({ start: offset, end: offset + 1 }, limit));
  }

  /** Adds the first fault of a skipped board to `nearMisses`. If that list is full, `read` is skipped to save time. */
  noteNearMiss(read: () => FoundBoard): void {
    if (this.nearMisses.length < MAX_FAULTS_PER_BOARD) this.nearMisses.push(...read().faults.slice(0, 1));
  }
}
