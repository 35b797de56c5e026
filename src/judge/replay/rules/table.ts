// A table of counts, held against the true ones. This needs no roll to be seen.
import { FIRST_CELL } from '../../../core/board';
import { message } from '../../../core/message';
import type { Search } from '../follow/search';
import { maxBy } from '../lists';
import type { Step } from '../trace/trace';
import { type Finding, blame, finding } from './finding';
import { moves } from './wording';

export function wrongTableEntry(search: Search, isTooLow: boolean): Finding | undefined {
  const { trace, routes } = search;
  const { count } = search.roles;
  if (count?.kind !== 'table') return undefined;
  const stores = (trace.byVariable.get(count.table.variable) ?? []).filter((step) => {
    return routes.isCell(search.markedCell(step)) && !Number.isNaN(search.storedMoves(step));
  });
  const truthOf = (cell: number): number => (count.isToGoal ? routes.toGoal[cell] : routes.movesTo(cell));
  const last = new Map(stores.map((step) => [search.markedCell(step), step]));
  const errorOf = (step: Step): number => search.storedMoves(step) - truthOf(search.markedCell(step));
  // A jump's start may stand for landing there or for resting there, so its entry proves nothing.
  const plain = [...last].filter(([cell]) => !routes.hasJump(cell) && truthOf(cell) >= 0);
  const matters = (cell: number): boolean => routes.isOnBestRoute(cell, routes.movesTo(cell));
  const wrong = plain.filter(([cell, step]) => (isTooLow ? errorOf(step) < 0 : errorOf(step) > 0 && matters(cell)));
  const answering = last.get(count.isToGoal ? FIRST_CELL : routes.goal);
  const [cell, final] = maxBy(wrong, ([other, step]) => (isTooLow ? -step.index : -truthOf(other))) ?? [];
  if (cell === undefined || !final || !answering || errorOf(answering) === 0) return undefined;

  const step =
    stores.find(
      (other) => search.markedCell(other) === cell && errorOf(other) === errorOf(final) && other.site === final.site,
    ) ?? final;
  const [stored, truth] = [search.storedMoves(step), moves(truthOf(cell))];
  const { line } = step.site;
  const text = !Number.isFinite(stored)
    ? message('Line {0} leaves cell {1} without a count, though it is on a best route.', line, cell)
    : count.isToGoal
      ? message(
          'Line {0} notes that cell {1} is {2} from the goal. It is {3} from it.',
          line,
          cell,
          moves(stored),
          truth,
        )
      : message('Cell {0} gets {1} at line {2}. It takes {3}.', cell, moves(stored), line, truth);
  const loop = trace.enclosing(step.site, 'loop').at(-1);
  return finding('wrong-count', step, blame(step, text), blame(loop, message('This loop fills the table.')));
}
