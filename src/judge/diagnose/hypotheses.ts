// Lists the guesses at what is wrong with a program, and tracks which guesses still fit its answers.
import type { Target } from '../../core/target';
import { applicable, hasFeature } from '../boards/features';
import type { Trial } from '../report/types';
import { isFailure } from '../search/trial';
import { MISTAKES, type Mistake } from './catalogue';
import { type MistakeModel, combined, eachInTurn, visitedRule } from './mistakeModel';
import { predict } from './predict';

/** A guess at which known mistakes the program makes: none, one or two. */
export interface Hypothesis {
  readonly parts: readonly { readonly mistake: Mistake; readonly model: MistakeModel }[];
  /** One model that makes all the mistakes in `parts`. */
  readonly model: MistakeModel;
  /** The runs for which the model predicts no answer, as it finds no route or may hang. They disprove nothing. */
  readonly excused: Set<Trial>;
}

/** Harmless ways in which correct programs differ, such as trying the high rolls first. */
const STYLES: readonly MistakeModel[] = [
  {},
  { highRollsFirst: true },
  { search: 'queue', visited: visitedRule('landed', 'landed') },
];
/** If no jump can end on the start of another, two more ways of marking visited cells are harmless. */
const STYLES_WITHOUT_CHAINS: readonly MistakeModel[] = [
  ...STYLES,
  { search: 'queue', visited: visitedRule('both', 'end') },
  { search: 'queue', visited: eachInTurn },
];

/** Lists every guess, simplest first: no mistake, then each single mistake, then each pair of mistakes. */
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

/** Tracks which hypotheses still predict every answer in `seen`, a list that grows as more boards run. */
export class Suspects {
  /** A reordered copy of `seen`. New failures are appended before new passes, as failures rule out more hypotheses. */
  private readonly trials: Trial[] = [];
  /** Maps each hypothesis that still fits to the number of `trials` checked against it. The simplest comes first. */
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

  /** The hypotheses that name other mistakes than `leader`, but explain the program's answers just as well. */
  rivals(leader: Hypothesis): Hypothesis[] {
    const ids = ({ parts }: Hypothesis): string => parts.map(({ mistake }) => mistake.id).join();
    return [...this.compared.keys()]
      .filter((other) => this.stands(other) && ids(other) !== ids(leader))
      .filter(({ excused }) => [...excused].every((trial) => leader.excused.has(trial)));
  }

  /** Whether the hypothesis fits the trials added since its last comparison. If it does not, it is dropped. */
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
