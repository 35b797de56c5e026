// A change can make a program pass just by disabling harmful code, as when `== n**2` becomes `== n**3` and is never
// true. This file tries deleting that code instead, which is the clearer fix.
import type { Board } from '../../../core/board';
import { PROBLEMS } from '../../../core/problems';
import { contains } from '../../../core/text';
import type { SyntaxNode } from '../../../source/tree';
import { withNegations } from '../edits/expressions';
import { deletionsIn } from '../edits/propose';
import { type Candidate, type Mend, UNCHANGED, allEdits, extended, textWith } from './candidate';
import { type Setup, copyNumbers } from './experiment';

/** Whether `condition` still matters once the fix is applied. False if it always has the same value in test runs. */
function stillDecides(
  { request, program, observing }: Setup,
  mend: Candidate,
  condition: SyntaxNode,
  failed: Board,
): Promise<boolean> {
  const edits = allEdits(mend);
  const isOperand = program.as('logic', withNegations(program, condition).parent) !== undefined;
  const start = edits
    .filter((edit) => edit.start < condition.start)
    .reduce((sum, edit) => sum + edit.text.length - (edit.end - edit.start), condition.start);
  return observing(textWith(program, mend), async (observer) => {
    const boards = [failed, ...PROBLEMS[request.problem].samples];
    const traces = await Promise.all(boards.map(async (board) => observer?.traceOn(board)));
    const steps = traces.flatMap((trace) => trace?.steps ?? []);
    const startsThere = (at = NaN): boolean => Math.abs(at - start) <= 1;
    const decisions = steps.filter(({ site }) =>
      isOperand
        ? site.kind === 'test' && startsThere(site.start)
        : site.kind === 'branch' && startsThere(site.value?.start),
    );
    return new Set(decisions.map(({ values }) => values[0])).size !== 1;
  });
}

/** If the fix (`mend`) works only by disabling some code, returns a fix that deletes that code. Otherwise `mend`. */
export async function withoutDeadCode(setup: Setup, mend: Mend): Promise<Mend> {
  const { request, program, tester } = setup;
  const widestFirst = deletionsIn(program, request)
    .flatMap((change) => (change.deletes ? { change, code: change.deletes } : []))
    .sort((a, b) => b.code.text.length - a.code.text.length);
  const variants = widestFirst.flatMap(({ change, code }) => {
    const others = mend.steps.filter(
      ({ edits, isDeletion }) => isDeletion || !edits.every((edit) => contains(code, edit)),
    );
    const touches = others.some(({ edits }) => edits.some(({ start, end }) => start <= code.end && code.start <= end));
    const deletion = extended(UNCHANGED, change);
    if (others.length === mend.steps.length || touches || !deletion) return [];
    return { candidate: { ...mend, steps: [...deletion.steps, ...others] }, test: change.test };
  });
  const edits = variants.map(({ candidate }) => allEdits(candidate));
  const copies =
    variants.length > 0 && (await request.host.copies({ ...request, copies: [[], ...edits], isSeparate: false }));
  if (!copies) return mend;
  try {
    for (const index of await tester.quickTest(copies, copyNumbers(variants))) {
      const { test, candidate } = variants[index - 1];
      const isInUse = test && (await stillDecides(setup, mend, test, tester.failedBoards[0]));
      if (!isInUse && (await tester.passesMore(copies, index))) return candidate;
    }
    return mend;
  } finally {
    await copies.dispose();
  }
}
