import type { Trial } from '../report/types';
import { isFailure } from '../search/trial';
import type { Hypothesis } from './hypotheses';
import { predict } from './predict';

interface Suspect {
  readonly hypothesis: Hypothesis;
  /** The trials that fit only because it finds no route there. */
  readonly excused: Set<Trial>;
}

function fits({ hypothesis, excused }: Suspect, trial: Trial): boolean {
  const prediction = predict(trial.board, hypothesis.model);
  if (prediction === undefined) excused.add(trial);
  return prediction === undefined || trial.actual === String(prediction);
}

/** The hypotheses that predict every answer seen, in order of preference. */
export class Suspects {
  private suspects: Suspect[];
  private weighed = 0;

  constructor(
    hypotheses: readonly Hypothesis[],
    private readonly seen: readonly Trial[],
  ) {
    this.suspects = hypotheses.map((hypothesis) => ({ hypothesis, excused: new Set() }));
  }

  /** The most preferred, once the answers seen since the last call are weighed. */
  leader(): Hypothesis | undefined {
    const fresh = this.seen.slice(this.weighed);
    this.weighed = this.seen.length;
    // A failure rules out the most.
    for (const trial of [...fresh.filter(isFailure), ...fresh.filter((trial) => !isFailure(trial))]) {
      this.suspects = this.suspects.filter((suspect) => fits(suspect, trial));
    }
    return this.suspects.at(0)?.hypothesis;
  }

  /** Those with other names that have predicted all that the leader has. */
  rivals(): Hypothesis[] {
    const [leader] = this.suspects;
    return this.suspects
      .filter(({ hypothesis }) => hypothesis.name !== leader.hypothesis.name)
      .filter(({ excused }) => [...excused].every((trial) => leader.excused.has(trial)))
      .map(({ hypothesis }) => hypothesis);
  }
}
