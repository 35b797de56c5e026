// What a problem's boards can have, which decides the families, mistakes and stages that apply to it.
import { type JudgedProblemId, PROBLEMS, type Problem } from '../../core/problems';

const FEATURES = {
  matrix: ({ notation }) => notation === 'matrix',
  lists: ({ notation }) => notation === 'pairs',
  'any-side': ({ sides }) => sides.min < sides.max,
  chains: ({ endsMayCoincide }) => endsMayCoincide,
  'jump-to-goal': ({ jumpMayEndOnStartOrGoal }) => jumpMayEndOnStartOrGoal,
  'unreachable-goal': ({ goalMayBeUnreachable }) => goalMayBeUnreachable,
  /** Every board must have a ladder and a snake. */
  'both-kinds': ({ jumpsOfEachKind }) => (jumpsOfEachKind?.min ?? 0) > 0,
} satisfies Record<string, (problem: Problem) => boolean>;

export type Feature = keyof typeof FEATURES;

export function hasFeature(problem: JudgedProblemId, feature: Feature): boolean {
  return FEATURES[feature](PROBLEMS[problem]);
}

export function applicable<T extends { readonly needs?: Feature }>(problem: JudgedProblemId, items: readonly T[]): T[] {
  return items.filter(({ needs }) => needs === undefined || hasFeature(problem, needs));
}
