// Ways to keep one visited set for two kinds of cell: where a roll lands, and where its jump ends.
import type { VisitedRule } from './mistakeModel';

type Cells = 'landed' | 'end' | 'both';

export function visitedRule(tests: Cells, marks: Cells): VisitedRule {
  return (visited, landed, end) => {
    if ((tests !== 'end' && visited[landed]) || (tests !== 'landed' && visited[end])) return false;
    if (marks !== 'end') visited[landed] = 1;
    if (marks !== 'landed') visited[end] = 1;
    return true;
  };
}

/** Marks every landing, but tests only the end. */
export const everyLandingMarked: VisitedRule = (visited, landed, end) => {
  const isNew = !visited[end];
  visited[landed] = visited[end] = 1;
  return isNew;
};

/** Tests and marks the landing, and only then its end. */
export const eachInTurn: VisitedRule = (visited, landed, end) =>
  !visited[landed] && everyLandingMarked(visited, landed, end);

const JUST_QUEUED = 2;

/** For a program that queues the landing and then its jump's end, both under one visited test of the landing. */
export const jumpFromNewLanding: VisitedRule = (visited, landed, end) => {
  if (visited[landed] !== (end === landed ? 0 : JUST_QUEUED)) return false;
  visited[landed] = visited[end] = end === landed ? JUST_QUEUED : 1;
  return true;
};
