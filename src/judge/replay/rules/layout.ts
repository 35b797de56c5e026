// Finds the code that reverses or joins the board's rows before the search. A record does not see whole rows move.
import type { Site } from '../../../source/record/types';
import { type Step, type Trace, is, isWithin } from '../trace/trace';

export interface Layout {
  /** The outermost loops over the board or, without one, the assignments that copy it. In the order that they ran. */
  readonly makers: readonly Step[];
  /** The first decision that one of those loops makes for each row. */
  readonly direction?: Step;
}

function mentions(trace: Trace, site: Site, variables: ReadonlySet<number>): boolean {
  const all = [trace.variableOf(site), ...(site.mentions ?? site.value?.variables ?? [])];
  return all.some((variable) => variables.has(variable));
}

/** The assignments of the board itself, and of the lists that are made from it. */
function copiesIn(trace: Trace, steps: readonly Step[]): Step[] {
  const holders = new Set<number>();
  return steps.filter((step) => {
    const isList = is(step, 'assign') && step.values.length !== 1;
    if (!isList || (step.site.form !== 'parameter' && !mentions(trace, step.site, holders))) return false;
    holders.add(trace.variableOf(step.site));
    return true;
  });
}

export function layoutOf(trace: Trace, side: number, firstLookup: Step): Layout {
  const before = trace.steps.slice(0, firstLookup.index);
  const copies = copiesIn(trace, before);
  const holders = new Set(copies.map(({ site }) => trace.variableOf(site)));
  const isFirst = (step: Step): boolean => trace.bySite.get(step.site)?.[0] === step;
  const loops = before.filter(
    (step) =>
      is(step, 'loop') &&
      isFirst(step) &&
      trace.enclosing(step.site, 'loop').length === 0 &&
      (trace.bySite.get(step.site)?.at(-1)?.index ?? Infinity) < firstLookup.index &&
      mentions(trace, step.site, holders),
  );
  const direction = before.find(
    (step) =>
      is(step, 'branch') &&
      trace.bySite.get(step.site)?.length === side &&
      loops.some((loop) => isWithin(step.site, loop.site)),
  );
  const made = copies.filter((step) => step.site.form !== 'parameter' && isFirst(step));
  return { makers: loops.length > 0 ? loops : made, direction };
}
