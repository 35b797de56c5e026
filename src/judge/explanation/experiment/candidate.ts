// A changed copy of a solution, as plain data. Its edits all refer to the original text, so any one can be left out.
import type { Message } from '../../../core/message';
import { type TextEdit, applyEdits, contains } from '../../../core/text';
import type { Change } from '../edits/change';
import type { Program } from '../edits/program';

export interface MendStep extends Pick<Change, 'alters' | 'addsAt' | 'isOutsideSlice' | 'setsMemory'> {
  readonly edits: readonly TextEdit[];
  readonly why: Message;
  /** The user's line that this change blames. */
  readonly line: number;
  readonly isDeletion: boolean;
  /** Whether the change only adds new lines. Then `line` is their neighbour, and has no fault itself. */
  readonly isAddition: boolean;
}

export interface Candidate {
  readonly steps: readonly MendStep[];
  readonly cost: number;
}

/** A fix: a set of changes with which the program is right on every board tried so far. */
export interface Mend extends Candidate {
  /** Other lines where a different change passed the quick test of `CopyTester`. */
  readonly otherLines: readonly number[];
}

/** The results so far of trying changes to one solution. */
export interface Experiments {
  readonly mend?: Mend;
  /**
   * The line of a partial fix: a change that makes the counterexample pass and breaks no other board. It is used when
   * no complete fix was found.
   */
  readonly partLine?: number;
  /** Promising changes that were not enough, best first. No further change has been tried on top of them yet. */
  readonly leads: readonly Candidate[];
  readonly tried: number;
  /** How many single changes to the original program have been tried, in the order that `propose` gives. */
  readonly singles: number;
}

export const UNCHANGED: Candidate = { steps: [], cost: 0 };

export function allEdits({ steps }: Candidate): TextEdit[] {
  return steps.flatMap(({ edits }) => edits);
}

export function textWith(program: Program, candidate: Candidate): string {
  return applyEdits(program.text, allEdits(candidate));
}

/**
 * Converts the offsets of `edit` from the changed text, which has the `earlier` edits applied, to the original text.
 * If `edit` lies inside text that an earlier edit inserted, that earlier edit is returned as `within`, and the offsets
 * count from the start of its text. Undefined if `edit` lies only partly in inserted text.
 */
function rebased(edit: TextEdit, earlier: readonly TextEdit[]): { edit: TextEdit; within?: TextEdit } | undefined {
  const moved = (by: number): TextEdit => ({ ...edit, start: edit.start - by, end: edit.end - by });
  let shift = 0;
  for (const other of earlier.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    const written = { start: other.start + shift, end: other.start + shift + other.text.length };
    if (edit.start >= written.end) shift += other.text.length - (other.end - other.start);
    else if (edit.end <= written.start) break;
    else return contains(written, edit) ? { edit: moved(written.start), within: other } : undefined;
  }
  return { edit: moved(shift) };
}

/**
 * Adds a change to `base`. Returns undefined if all the change's edits are inside text that `base` inserted, or if an
 * edit is partly inside such text and partly outside.
 */
export function extended(base: Candidate, change: Change): Candidate | undefined {
  const { edits: own, why, cost, deletes, isOutsideSlice, alters, addsAt, setsMemory } = change;
  const all = own.map((edit) => rebased(edit, allEdits(base)));
  const editsTo = (earlier?: TextEdit): TextEdit[] =>
    all.flatMap((each) => (each && each.within === earlier ? each.edit : []));
  if (all.includes(undefined) || editsTo().length === 0) return undefined;
  const amended = (edit: TextEdit): TextEdit => ({ ...edit, text: applyEdits(edit.text, editsTo(edit)) });
  const [line, isDeletion] = [Number(why.args[0]), deletes !== undefined];
  const isAddition = own.every(({ start, end, text }) => start === end && text.includes('\n'));
  const step = { edits: editsTo(), why, line, alters, addsAt, isDeletion, isAddition, isOutsideSlice, setsMemory };
  return {
    steps: [...base.steps.map((each) => ({ ...each, edits: each.edits.map(amended) })), step],
    cost: base.cost + cost,
  };
}
