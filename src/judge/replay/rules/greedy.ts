// A program that follows one route: where that route leaves every best one.
import { FIRST_CELL } from '../../../core/board';
import { message } from '../../../core/message';
import type { Search } from '../follow/search';
import { historyOf, sourcesOf } from '../trace/dataFlow';
import { is, isWithin, numberOf } from '../trace/trace';
import { type Finding, blame, finding } from './finding';
import { guard, moves, nameOf } from './wording';

export function wrongChoice(search: Search): Finding | undefined {
  const { routes, trace, roles } = search;
  for (const { parent, cell, step, awaitsJump } of search.entries) {
    if (!parent && cell === FIRST_CELL) continue;
    const from = parent?.cell ?? FIRST_CELL;
    const left = routes.toGoal[from];
    if (!awaitsJump && (left < 0 || routes.toGoal[cell] === left - 1 || (cell !== from && cell === routes.endOf(from))))
      continue;
    const number = numberOf(step[roles.cell[0].part][roles.cell[0].position]);
    const isIt = (value: unknown): boolean => value === number;
    const made = is(step, 'assign') ? step : sourcesOf(trace, step).find(({ values }) => values.some(isIt));
    const choices = made
      ? historyOf(trace, made, isIt).filter(
          (link) =>
            is(link, 'assign') &&
            link.index > (parent?.steps[0].index ?? -1) &&
            trace.enclosing(link.site, 'loop').some((loop) => isWithin(step.site, loop)),
        )
      : [];
    const choice =
      choices.findLast(
        ({ site }) =>
          roles.ends.every((end) => end.site !== site) && roles.landing.every((landing) => landing.site !== site),
      ) ?? choices.at(0);
    if (!choice) return undefined;
    const best = routes
      .landingsFrom(from)
      .map((landed) => routes.endOf(landed))
      .find((end) => routes.toGoal[end] === left - 1);
    const { line } = choice.site;
    const text = awaitsJump
      ? message(
          'Line {0} goes on from cell {1}, but {2} starts there, so no move can end on it.',
          line,
          cell,
          nameOf({ from: cell, to: routes.endOf(cell) }),
        )
      : routes.toGoal[cell] < 0
        ? message('From cell {0}, line {1} chooses cell {2}, from which the goal cannot be reached.', from, line, cell)
        : message(
            'From cell {0}, line {1} chooses cell {2}, which is {3} from the goal. Cell {4} is {5} from it.',
            from,
            line,
            cell,
            moves(routes.toGoal[cell]),
            best ?? from,
            moves(left - 1),
          );
    return finding(
      'greedy-choice',
      step,
      blame(choice, text),
      blame(choices[0], message('The route goes on from here.')),
      guard(trace, choice),
    );
  }
  return undefined;
}
