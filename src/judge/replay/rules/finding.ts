// A wrong step, and the lines that answer for it.
import type { Message } from '../../../core/message';
import type { Site } from '../../../source/record/types';
import type { Step } from '../trace/trace';

/** Each kind says what its first site is. */
export type FindingKind =
  /** What makes the row, the column or the row's direction, when another cell's entry is read. */
  | 'wrong-row'
  | 'wrong-column'
  | 'wrong-direction'
  /** Where the cell that is rolled from is looked up, in place of the landing. */
  | 'wrong-lookup'
  /** The loop or the store that should have brought a jump, or a plain cell, into the program's table. */
  | 'table-incomplete'
  /** The branch that turns a jump down, or else the step that keeps its start. */
  | 'jump-not-taken'
  /** What gives a move a second jump, or an end that the board does not. */
  | 'jump-chained'
  | 'wrong-end'
  /** The loop over the die, or the `break` that leaves it. */
  | 'illegal-roll'
  | 'roll-missing'
  /** The branch that stops a move which a best route needs. */
  | 'move-stopped'
  /** The branch that stops it because of a mark made for something else, or for a longer route. */
  | 'mark-shared'
  | 'marked-by-longer-route'
  /** The take that comes too early, or the put that queues a cell behind later ones. */
  | 'taken-out-of-order'
  | 'queued-out-of-order'
  /** The step that writes the count, or the loop that takes a level. */
  | 'wrong-count'
  | 'wrong-level'
  | 'count-overwritten'
  /** The test for the goal. */
  | 'goal-before-jump'
  | 'goal-not-noticed'
  /** The step that gives the answer, or the branch around it. */
  | 'answered-early'
  | 'wrong-result'
  /** A blow-up, at the put: nothing is ever marked, or this put does not ask. */
  | 'never-marked'
  | 'queued-untested'
  /** A blow-up, at the mark. */
  | 'marked-when-taken'
  | 'marks-other-cell'
  | 'mark-erased'
  /** A blow-up, at the test: it asks about the landing and not the jump's end, or lets a marked cell through. */
  | 'tests-landing'
  | 'test-too-weak'
  | 'endless-loop'
  /** The step that chooses the next cell of a single route. */
  | 'greedy-choice'
  /** The loop that has passed a cell by the time that it gets its count. */
  | 'sweep-passed'
  /** The print, or the read or store that crashes. */
  | 'stray-print'
  | 'bad-index';

export interface Blame {
  readonly site: Site;
  readonly text: Message;
}

export interface Finding {
  readonly kind: FindingKind;
  /** When it was seen. */
  readonly step: Step;
  /** The most telling first. That one's text says what was seen, and the others' say how they are related. */
  readonly blames: readonly Blame[];
}

/** Lets a rule list a line that it may not have found. */
export function blame(at: Step | Site | undefined, text: Message): Blame[] {
  return at ? [{ site: 'site' in at ? at.site : at, text }] : [];
}

export function finding(kind: FindingKind, step: Step, ...blames: Blame[][]): Finding {
  return { kind, step, blames: blames.flat() };
}
