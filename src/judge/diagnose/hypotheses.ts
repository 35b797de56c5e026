import type { JudgedProblemId } from '../../core/problems';
import { MISTAKES, type Mistake } from './catalogue';
import { type MistakeModel, combined } from './mistakeModel';
import { eachInTurn, visitedRule } from './visitedRules';

interface ModelChoice {
  readonly mistake: Mistake;
  readonly habits: MistakeModel;
}

/** A guess at a program: one model each of no, one or two mistakes. */
export interface Hypothesis {
  readonly parts: readonly ModelChoice[];
  readonly habits: MistakeModel;
  /** Equal for hypotheses that name the same mistakes. */
  readonly name: string;
}

const landingsOnly: MistakeModel = { search: 'queue', visited: visitedRule('landed', 'landed') };

/** Choices that do no harm in a program that is otherwise right. Without chains, any visited rule is one. */
const STYLES: Readonly<Record<JudgedProblemId, readonly MistakeModel[]>> = {
  leetcode: [{}, { highRollsFirst: true }, landingsOnly],
  boj: [
    {},
    { highRollsFirst: true },
    landingsOnly,
    { search: 'queue', visited: visitedRule('both', 'end') },
    { search: 'queue', visited: eachInTurn },
  ],
};

function inEachStyle(problem: JudgedProblemId, parts: readonly ModelChoice[], habits: MistakeModel): Hypothesis[] {
  const name = parts.map(({ mistake }) => mistake.id).join(' ');
  const styles = parts.some(({ mistake }) => mistake.dependsOnStyle) ? STYLES[problem] : [{}];
  return styles.flatMap((style) => {
    const styled = combined(habits, style);
    return styled ? [{ parts, habits: styled, name }] : [];
  });
}

function pairsOf(
  problem: JudgedProblemId,
  firsts: readonly ModelChoice[],
  seconds: readonly ModelChoice[],
): Hypothesis[] {
  return firsts.flatMap((first) =>
    seconds.flatMap((second) => {
      const habits = combined(first.habits, second.habits);
      return habits ? inEachStyle(problem, [first, second], habits) : [];
    }),
  );
}

/** In order of preference: no mistake, each single one, then each pair, in the catalogue's order. */
export function hypotheses(problem: JudgedProblemId): Hypothesis[] {
  const mistakes = MISTAKES.filter(({ onlyFor = problem }) => onlyFor === problem);
  const models = mistakes.map((mistake) => mistake.models.map((habits) => ({ mistake, habits })));
  return [
    ...inEachStyle(problem, [], {}),
    ...models.flat().flatMap((part) => inEachStyle(problem, [part], part.habits)),
    ...models.flatMap((firsts, index) => models.slice(index + 1).flatMap((rest) => pairsOf(problem, firsts, rest))),
  ];
}
