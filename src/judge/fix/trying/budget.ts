/** On a busy machine the time runs on until this many changes have been tried, but not for ever. */
const FEWEST_TRIED = 200;
const MOST_STRETCH = 3;

/** How much longer changes may be tried. Only what is passed to `charge` counts. */
export class Budget {
  tried = 0;
  private spentSeconds = 0;

  constructor(private readonly seconds: number) {}

  async charge<Result>(work: () => Promise<Result>): Promise<Result> {
    const began = performance.now();
    try {
      return await work();
    } finally {
      this.spentSeconds += (performance.now() - began) / 1000;
    }
  }

  /** Whether this share of it, from 0 to 1, is gone. */
  hasSpent(share: number): boolean {
    return this.spentSeconds >= share * this.seconds * (this.tried >= FEWEST_TRIED ? 1 : MOST_STRETCH);
  }
}
