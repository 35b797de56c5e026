// Guesses at what is wrong with a program, and which of them its answers have not ruled out.
import type { Target } from '../../core/target';
import { applicable, hasFeature } from '../boards/features';
import type { Trial } from '../report/types';
import { isFailure } from '../search/trial';
import { MISTAKES, type Mistake } from './catalogue';
import { type MistakeModel, combined, eachInTurn, visitedRule } from './mistakeModel';
import { predict } from './predict';

/** A guess that the program makes no mistake, one, or two. */
export interface Hypothesis {
  readonly parts: readonly { readonly mistake: Mistake; readonly model: MistakeModel }[];
  /** The models of the parts, combined. */
  readonly model: MistakeModel;
  /** The trials that fit the guess only because its model finds no route there, and so predicts nothing. */
  readonly excused: Set<Trial>;
}

/** Choices that do no harm in a program that is otherwise right. */
const STYLES: readonly MistakeModel[] = [
  {},
  { highRollsFirst: true },
  { search: 'queue', visited: visitedRule('landed', 'landed') },
];
/** More harmless choices, for problems where no jump ends on another's start: any visited test is right there. */
const STYLES_WITHOUT_CHAINS: readonly MistakeModel[] = [
  ...STYLES,
  { search: 'queue', visited: visitedRule('both', 'end') },
  { search: 'queue', visited: eachInTurn },
];

/** Every hypothesis, the simplest first: no mistake, each single one, the pairs with an omission, the other pairs. */
export function hypotheses(target: Target): Hypothesis[] {
  const harmless = hasFeature(target.problem, 'chains') ? STYLES : STYLES_WITHOUT_CHAINS;
  const inEachStyle = (...parts: Hypothesis['parts']): Hypothesis[] => {
    const [first = {}, second = {}] = parts.map(({ model }) => model);
    const both = combined(first, second);
    const styles = parts.some(({ mistake }) => mistake.dependsOnStyle) ? harmless : [{}];
    return styles.flatMap((style) => {
      const model = both && combined(both, style);
      return model ? { parts, model, excused: new Set() } : [];
    });
  };
  const byMistake = applicable(target, MISTAKES).map((mistake) => mistake.models.map((model) => ({ mistake, model })));
  const pairs = byMistake.flatMap((firsts, index) =>
    byMistake
      .slice(index + 1)
      .flatMap((seconds) => firsts.flatMap((first) => seconds.flatMap((second) => inEachStyle(first, second)))),
  );
  const omissions = ({ parts }: Hypothesis): number => parts.filter(({ mistake }) => mistake.isOmission).length;
  return [
    ...inEachStyle(),
    ...byMistake.flat().flatMap((part) => inEachStyle(part)),
    ...pairs.sort((a, b) => omissions(b) - omissions(a)),
  ];
}

/** The hypotheses that predict every answer in `seen`, a list that grows as more boards run. */
export class Suspects {
  /** Copied from `seen`. `leader` appends the new ones, failures first, since those rule out the most hypotheses. */
  private readonly trials: Trial[] = [];
  /** For each hypothesis not yet ruled out, the simplest first: how many of `trials` it has been compared with. */
  private readonly compared: Map<Hypothesis, number>;

  constructor(
    all: readonly Hypothesis[],
    private readonly seen: readonly Trial[],
  ) {
    this.compared = new Map(all.map((hypothesis) => [hypothesis, 0]));
  }

  /** The simplest hypothesis that no answer contradicts. */
  leader(): Hypothesis | undefined {
    const fresh = this.seen.slice(this.trials.length);
    this.trials.push(...fresh.filter(isFailure), ...fresh.filter((trial) => !isFailure(trial)));
    for (const hypothesis of this.compared.keys()) if (this.stands(hypothesis)) return hypothesis;
    return undefined;
  }

  /** The hypotheses that name other mistakes than the leader, and have predicted every answer that it has. */
  rivals(leader: Hypothesis): Hypothesis[] {
    const ids = ({ parts }: Hypothesis): string => parts.map(({ mistake }) => mistake.id).join();
    return [...this.compared.keys()]
      .filter((other) => this.stands(other) && ids(other) !== ids(leader))
      .filter(({ excused }) => [...excused].every((trial) => leader.excused.has(trial)));
  }

  /** Compares the hypothesis with the trials that are new to it, and drops it if one contradicts it. */
  private stands(hypothesis: Hypothesis): boolean {
    const fitsAll = this.trials.slice(this.compared.get(hypothesis)).every((trial) => {
      const prediction = predict(trial.board, hypothesis.model);
      if (prediction === undefined) hypothesis.excused.add(trial);
      return prediction === undefined || trial.actual === String(prediction);
    });
    if (fitsAll) this.compared.set(hypothesis, this.trials.length);
    else this.compared.delete(hypothesis);
    return fitsAll;
  }
}
