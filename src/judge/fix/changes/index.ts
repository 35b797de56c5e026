// All the changes to a program, in the order in which they are worth trying.
import { type JudgedProblemId, PROBLEMS, isCalledAsFunction } from '../../../core/problems';
import { userLine } from '../../../source/rewrite';
import { offLimitsIn } from '../reading/offLimits';
import type { Program } from '../reading/program';
import { searchesIn } from '../reading/search';
import type { Change } from './change';
import { countChanges } from './counts';
import { equalsSigns, expressionSlips } from './expressionSlips';
import { Layout } from './layout';
import { moveChanges } from './moves';
import { numberingChanges } from './numbering';
import { statementSlips } from './statementSlips';
import { newSetChanges, visitedChanges } from './visited';

/** How much a change knows of the problem. Of two fixes of one size, the earlier kind reads better. */
export const Kind = { informed: 0, newSet: 1, slip: 2, otherVariable: 3 } as const;

export interface RankedChange extends Change {
  readonly kind: number;
  /** How many lines lie between it and the nearest one that the check pointed at. */
  readonly distance: number;
}

/** Further from the lines pointed at, distance says nothing more. */
const FAR = 4;

function byKind(program: Program, problem: JudgedProblemId): Change[][] {
  const layout = new Layout(program);
  const { notation, sides } = PROBLEMS[problem];
  const lastCell = sides.max ** 2;
  const searches = searchesIn(program);
  const [slips, otherVariables] = expressionSlips(program);
  const informed = [
    ...equalsSigns(program),
    ...program.syntax
      .ownSlips(program.solution)
      .map((slip) => ({ edits: slip.edits, why: slip.why(program.lineOf(slip.at)) })),
    ...searches.flatMap((search) => [
      ...visitedChanges(program, layout, search),
      ...moveChanges(program, layout, search, lastCell),
    ]),
    ...(notation === 'matrix' ? numberingChanges(program) : []),
    ...countChanges(program, layout, isCalledAsFunction(problem)),
  ];
  const newSets = searches.flatMap((search) => newSetChanges(program, layout, search, lastCell));
  return [informed, newSets, [...slips, ...statementSlips(program, layout)], otherVariables];
}

function overlaps({ edits }: Change): boolean {
  const sorted = edits.toSorted((a, b) => a.start - b.start || a.end - b.end);
  return sorted.some(({ start }, index) => index > 0 && start < sorted[index - 1].end);
}

/** Those that know the problem come first, then slips by how near they are to the lines `pointedAt`. */
export function changesTo(program: Program, problem: JudgedProblemId, pointedAt: readonly number[]): RankedChange[] {
  const offLimits = offLimitsIn(program);
  const isAllowed = ({ edits }: Change): boolean =>
    !edits.some(({ start, end }) => offLimits.some((node) => start < node.end && end > node.start));
  const lineStarts = [0, ...[...program.text.matchAll(/\n/g)].map(({ index }) => index)];
  const lineAt = (offset: number): number =>
    userLine(program.copy, lineStarts.findLastIndex((start) => start <= offset) + 1);
  const distanceOf = ({ edits }: Change): number =>
    Math.min(FAR, ...edits.flatMap(({ start }) => pointedAt.map((line) => Math.abs(line - lineAt(start)))));
  const rank = ({ kind, distance }: RankedChange): number =>
    kind < Kind.slip ? kind - 2 : distance + (kind - Kind.slip) * (FAR + 0.5) * Math.sign(distance);
  return byKind(program, problem)
    .flatMap((changes, kind) =>
      changes
        .filter((each) => isAllowed(each) && !overlaps(each))
        .map((each) => ({ ...each, kind, distance: distanceOf(each) })),
    )
    .sort((a, b) => rank(a) - rank(b));
}
