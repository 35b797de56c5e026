// Features that a problem's boards may have, such as chained jumps. They decide which tests and mistakes apply to it.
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
  /** The problem forbids empty boards: it demands either one jump, or one ladder and one snake. */
  'never-empty': ({ jumpsOfEachKind, jumpsInAll }) => ((jumpsOfEachKind ?? jumpsInAll)?.min ?? 0) > 0,
} satisfies Record<string, (problem: Problem) => boolean>;

export type Feature = keyof typeof FEATURES;

export function hasFeature(problem: ProblemId, feature: Feature): boolean {
  return FEATURES[feature](PROBLEMS[problem]);
}

/** Drops each item that `needs` a feature which this solution's boards cannot have. */
export function applicable<T extends { readonly needs?: Feature }>(target: Target, items: readonly T[]): T[] {
  // A solution that reads a site's old input format gets no unreachable goals if the old statement did not cover them.
  const excluded = layoutFor(target).isSilentOnUnreachable && 'unreachable-goal';
  return items.filter(({ needs }) => !needs || (needs !== excluded && hasFeature(target.problem, needs)));
}
