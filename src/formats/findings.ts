import type { Message } from '../core/message';
import { givesMatrix } from '../core/notation';
import { PROBLEM_IDS } from '../core/problems';
import { errorAt } from './faults';
import { MAX_FAULTS_PER_BOARD } from './limits';
import type { Fault, FoundBoard } from './types';

/** What the readers of one text share: how strictly they read, and what they find besides boards. */
export class Findings {
  /** The faults that belong to no one board. */
  readonly faults: Fault[] = [];
  /** The first fault of each flawed board that was skipped because the text does not name the game. */
  readonly nearMisses: Fault[] = [];
  /** Whether a matrix was rejected as no board. It is set only for a text that does not name the game. */
  hasOtherMatrices = false;
  /** Remembers, for each block of a long text, whether the game is named near it. */
  readonly namesGameNearBlock = new Map<number, boolean>();

  constructor(
    /**
     * Whether to read the text as one that names the game. Otherwise only flawless boards of an unmistakable shape are
     * read.
     */
    readonly named: boolean,
    /** A reader stops once it has this many boards. */
    readonly wanted: number,
    /** `named` is true only because an earlier version of the text held a board. It may now hold unrelated input. */
    readonly onlyHeldBoard = false,
    /** The problem that the text's matrices are taken to be for. */
    readonly matrixProblem = PROBLEM_IDS.find(givesMatrix)!,
  ) {}

  /** Reports that the text exceeds a limit, such as the largest side, at `offset`. Each limit is reported once. */
  refuse(offset: number, limit: Message): void {
    if (this.faults.some(({ message }) => message === limit)) return;
    this.faults.push(errorAt({ start: offset, end: offset + 1 }, limit));
  }

  /** Adds to `nearMisses`. Once that list is full, `read` is not called, since a text may hold a million of them. */
  noteNearMiss(read: () => FoundBoard): void {
    if (this.nearMisses.length < MAX_FAULTS_PER_BOARD) this.nearMisses.push(...read().faults.slice(0, 1));
  }
}
