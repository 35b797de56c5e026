import type { Fault, FoundBoard } from './types';

/** What a reader has found so far, and how generously it reads. */
export class Findings {
  boards: FoundBoard[] = [];
  readonly faults: Fault[] = [];

  /** Readers stop once they have `wanted` boards. */
  constructor(
    readonly named: boolean,
    readonly wanted: number,
  ) {}

  get isFull(): boolean {
    return this.boards.length >= this.wanted;
  }
}
