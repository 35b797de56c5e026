// Changes to how cells are tested and marked as visited.
import type { Program } from '../../reading/program';
import { type SearchLoop, cellsOf } from '../../reading/search';
import { statementOf } from '../../reading/statements';
import { visitedSetsOf } from '../../reading/visited';
import type { Change } from '../change';
import type { CodeLayout } from '../layout';
import { type Queued, VisitedEditor } from './visitedEditor';

/** A roll from the last cell but one still fits. */
const SPARE_CELLS = 10;

function guessesIn(program: Program, { puts }: SearchLoop): Queued[][] {
  return [...new Set(puts.map(({ queue }) => queue))].flatMap((queue) => {
    const own = puts.filter((put) => put.queue === queue);
    return cellsOf(program, own).map((cells) => own.map((put, index) => ({ ...put, cell: cells[index] })));
  });
}

/** With the program's own sets. */
export function visitedChanges(program: Program, layout: CodeLayout, search: SearchLoop): Change[] {
  return visitedSetsOf(program, search).flatMap((set) => {
    const editor = new VisitedEditor(program, layout, search, set);
    const guesses = guessesIn(program, search);
    return [
      ...guesses.flatMap((queued) => editor.ofQueuedCell(queued)),
      ...editor.removals(),
      ...editor.whereTaken(),
      ...guesses.flatMap((queued) => [...editor.whereQueued(queued), ...editor.insideBranch(queued)]),
    ];
  });
}

/** With a set that the program does not have yet. */
export function newSetChanges(program: Program, layout: CodeLayout, search: SearchLoop, lastCell: number): Change[] {
  const name = program.freeName('visited', 'seen', 'reached');
  if (!name) return [];
  const set = { ...program.spelling.newSet(name, lastCell + SPARE_CELLS), name, tests: [], marks: [] };
  const editor = new VisitedEditor(program, layout, search, set);
  // A put that the program's own marks cover needs no more.
  const own = visitedSetsOf(program, search).flatMap(({ marks }) => marks.map(({ node }) => statementOf(node).parent));
  const whereQueued = guessesIn(program, search).flatMap((queued) => {
    const unmarked = queued.filter(({ node }) => !own.includes(statementOf(node).parent));
    return unmarked.length > 0 ? editor.whereQueued(unmarked) : [];
  });
  return [...whereQueued, ...editor.whereTaken()];
}
