import mistakes from '../../../fixtures/mistakes.json';
import { boardOf } from '../../../support/boards';
import { PROGRAMS } from './programs';

/** mistakes.json by entry and problem. `listed` is the smallest board known to expose it; absent when it is harmless. */
export const ENTRIES = mistakes.flatMap((entry) =>
  ['leetcode', 'boj']
    .filter((problem) => problem in entry)
    .map((problem) => {
      const { n = 10, jumps, wrong } = entry[problem];
      return { id: entry.id, problem, listed: jumps && boardOf(n, ...jumps), wrong, programs: PROGRAMS[entry.id] };
    }),
);

export const HARMFUL = ENTRIES.filter(({ listed }) => listed);
