// The steps at which a search asks the board for a cell's jump.
import { type Search, type Visit, headOf } from '../follow/search';
import type { Step } from '../trace/trace';

export interface Lookup {
  readonly visit: Visit;
  /** The cell whose jump is wanted. */
  readonly cell: number;
  readonly step: Step;
  /** The first step of the roll. */
  readonly since: Step;
  /** The cell that the value stands for, if any. */
  readonly value: number;
}

export function lookupsOf(search: Search): Lookup[] {
  const channels = search.roles.ends.filter(({ site, part }) => site.kind === 'read' && part === 'values');
  const isLookup = (step: Step): boolean => channels.some(({ site }) => site === step.site);
  return search.visits.flatMap((visit) =>
    [{ landed: visit.cell, steps: headOf(visit) }, ...visit.rolls].flatMap(({ landed, steps }) => {
      const step = steps.find(isLookup);
      return step && search.routes.isCell(landed)
        ? { visit, cell: landed, step, since: steps[0], value: search.cellAt(step, channels) }
        : [];
    }),
  );
}
