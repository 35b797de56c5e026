// What a problem's boards can have, which decides the families, mistakes and stages that apply to it.
import { DIE_FACES } from '../../core/board';
import type { Problem } from '../../core/problem';
import { PROBLEMS, type ProblemId } from '../../core/problems';
import { type Target, layoutFor } from '../../core/target';
import { USUAL_SIDE } from './traits';

const FEATURES = {
  matrix: ({ notation }) => notation.template.includes('{matrix}'),
  lists: ({ notation }) => !notation.template.includes('{matrix}'),
  'any-side': ({ sides }) => sides.min < sides.max,
  huge: ({ sides }) => sides.max > USUAL_SIDE,
  /** The board is so small that a best route takes a snake only when other jumps block every other way. */
  'few-cells': ({ sides, rows = sides.max }) => sides.max * rows < DIE_FACES ** 2,
  chains: ({ endsMayCoincide }) => endsMayCoincide,
  'jump-to-goal': ({ jumpMayEndOnStartOrGoal }) => jumpMayEndOnStartOrGoal,
  'unreachable-goal': ({ goalMayBeUnreachable }) => goalMayBeUnreachable,
  /** No board is empty: it must have a jump, or a ladder and a snake. */
  'both-kinds': ({ jumpsOfEachKind, jumpsInAll }) => ((jumpsOfEachKind ?? jumpsInAll)?.min ?? 0) > 0,
} satisfies Record<string, (problem: Problem) => boolean>;

export type Feature = keyof typeof FEATURES;

export function hasFeature(problem: ProblemId, feature: Feature): boolean {
  return FEATURES[feature](PROBLEMS[problem]);
}

/** Keeps the items that need no feature, or one that this solution's boards can have. */
export function applicable<T extends { readonly needs?: Feature }>(target: Target, items: readonly T[]): T[] {
  // In an older input layout the site may not have defined the answer for an unreachable goal, though it does now.
  const excluded = layoutFor(target).isSilentOnUnreachable && 'unreachable-goal';
  return items.filter(({ needs }) => !needs || (needs !== excluded && hasFeature(target.problem, needs)));
}
