/** However busy the machine is, a program gets no more than this many times its limit. */
const MOST_STRETCH = 4;
/** A program that used no processor for this long is waiting, not starved. */
const IDLE_SECONDS = 0.5;

/** Decides when time is up, without charging a program for the time that a busy machine kept it waiting. */
export class Clock {
  private first?: { readonly elapsed: number; readonly cpu: number };
  private lastProgress = { elapsed: 0, cpu: -1 };

  constructor(private readonly limit: number) {}

  /** Takes seconds since the start, and the process's total of processor seconds if that is known. */
  isUp(elapsed: number, cpu: number | undefined): boolean {
    if (cpu === undefined) return elapsed >= this.limit;
    this.first ??= { elapsed, cpu };
    if (cpu > this.lastProgress.cpu) this.lastProgress = { elapsed, cpu };
    const charged = this.first.elapsed + cpu - this.first.cpu;
    const isIdle = elapsed - this.lastProgress.elapsed >= IDLE_SECONDS;
    return elapsed >= this.limit && (charged >= this.limit || isIdle || elapsed >= this.limit * MOST_STRETCH);
  }
}
