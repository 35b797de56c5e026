import type { Fault, FoundBoard } from './types';

/** What a reader has found so far, and how generously it reads. */
export class Findings {
  boards: FoundBoard[] = [];
  readonly faults: Fault[] = [];
  /** For the blocks of a long text that have been asked about. */
  readonly namesGameInBlock = new Map<number, boolean>();

  /** Readers stop once they have `wanted` boards. */
  constructor(
    readonly named: boolean,
    readonly wanted: number,
  ) {}

  /** Notes a limit that the text passes. Once is enough for each. */
  refuse(fault: Fault): void {
    if (!this.faults.some(({ message }) => message === fault.message)) this.faults.push(fault);
  }

  get isFull(): boolean {
    return this.boards.length >= this.wanted;
  }
}
