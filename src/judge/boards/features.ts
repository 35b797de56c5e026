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
  /** The largest board has fewer than 36 cells. On so small a board, a snake rarely shortens the route. */
  'few-cells': ({ sides, rows = sides.max }) => sides.max * rows < DIE_FACES ** 2,
  chains: ({ endsMayCoincide }) => endsMayCoincide,
  'jump-to-goal': ({ jumpMayEndOnStartOrGoal }) => jumpMayEndOnStartOrGoal,
  'unreachable-goal': ({ goalMayBeUnreachable }) => goalMayBeUnreachable,
  /** The problem forbids empty boards: it demands at least one jump, or at least one of each kind. */
  'never-empty': ({ jumpsOfEachKind, jumpsInAll }) => ((jumpsOfEachKind ?? jumpsInAll)?.min ?? 0) > 0,
} satisfies Record<string, (problem: Problem) => boolean>;

export type Feature = keyof typeof FEATURES;

export function hasFeature(problem: ProblemId, feature: Feature): boolean {
  return FEATURES[feature](PROBLEMS[problem]);
}

/** Drops each item that `needs` a feature which this solution's boards cannot have. */
export function applicable<T extends { readonly needs?: Feature }>(target: Target, items: readonly T[]): T[] {
  // An old version of a problem may not say what to print for an unreachable goal. A solution that reads that
  // version's input format is not tested on such boards.
  const excluded = layoutFor(target).isSilentOnUnreachable && 'unreachable-goal';
  return items.filter(({ needs }) => !needs || (needs !== excluded && hasFeature(target.problem, needs)));
}
