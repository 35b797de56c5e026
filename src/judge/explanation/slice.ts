// Finds the lines that could have caused a violation, by following data and control dependencies backwards from it.
import type { Site, SiteTable } from '../../source/record/events';
import { groupBy } from './groups';
import type { Law, Violation } from './laws/violation';
import { canonical, isWithin, variablesUsedBy } from './trace';

/**
 * The lines and variables that could have caused a violation (a broken rule of correct searches). Each maps to a
 * distance: 0 for the code that the violation blames, and about 1 more for each data or control dependency in between.
 */
export interface Slice {
  readonly law?: Law;
  readonly lines: ReadonlyMap<number, number>;
  readonly names: ReadonlyMap<string, number>;
}

const BY_DATA = 1;
const BY_CONTROL = 1.5;
const CLEARED = 4;
const WRITES: readonly Site['kind'][] = ['assign', 'store', 'put', 'add'];

export function sliceFrom(
  table: SiteTable,
  { law, sites: seeds, cleared = [] }: Partial<Violation> & Pick<Violation, 'sites'>,
): Slice {
  const { sites, variables } = table;
  const writers = groupBy(
    sites.filter(({ kind, variable }) => WRITES.includes(kind) && variable !== undefined),
    ({ variable }) => canonical(table, variable),
  );
  const innermost = ({ within }: Site, kind: Site['kind']): number | undefined =>
    within.findLast(({ site }) => sites[site].kind === kind)?.site;
  const exits = sites.filter(({ kind }) => ['return', 'break', 'continue'].includes(kind));
  const leftBy = (exit: Site): number | undefined => innermost(exit, exit.kind === 'return' ? 'function' : 'loop');
  const guardOf = (site: Site): Site | [] => sites[innermost(site, 'branch') ?? -1] ?? [];
  const unseenUses = sites.flatMap((loop) => {
    const inside = loop.mentions ? [loop, ...sites.filter((site) => isWithin(site, loop))] : [];
    const seen = inside.flatMap((site) => [site.variable, ...variablesUsedBy(site)]);
    return (loop.mentions ?? [])
      .filter((variable) => !seen.includes(variable))
      .map((variable) => ({ variable, inside }));
  });
  const fillers = groupBy(unseenUses, ({ variable }) => canonical(table, variable));
  const causesOf = (site: Site): (readonly [readonly Site[], number])[] => [
    [[...site.keys, site.value].flatMap((expression) => expression?.sites.map((id) => sites[id]) ?? []), 0],
    [variablesUsedBy(site).flatMap((variable) => writers.get(canonical(table, variable)) ?? []), BY_DATA],
    // A library call such as `cells.extend(row)` is not recorded, so the whole loop around it counts as writing
    // `cells`.
    [
      variablesUsedBy(site).flatMap(
        (variable) => fillers.get(canonical(table, variable))?.flatMap(({ inside }) => inside) ?? [],
      ),
      BY_DATA,
    ],
    // A call depends on its function's `return` statements.
    [
      sites.filter(
        (each) => site.callee !== undefined && each.kind === 'return' && innermost(each, 'function') === site.callee,
      ),
      BY_DATA,
    ],
    // A parameter depends on the calls of its function.
    [
      sites.filter(
        ({ callee }) => site.form === 'parameter' && callee !== undefined && callee === innermost(site, 'function'),
      ),
      BY_DATA,
    ],
    [site.within.slice(-1).map((enclosure) => sites[enclosure.site]), BY_CONTROL],
    // The code also depends on the conditions of earlier exits that can skip it, such as `if (cell > 100) return;`.
    [
      exits
        .filter((exit) => exit.start < site.start && site.within.some((outer) => outer.site === leftBy(exit)))
        .flatMap(guardOf),
      BY_CONTROL,
    ],
    [sites.filter((each) => ['break', 'continue'].includes(each.kind) && innermost(each, 'loop') === site.id), BY_DATA],
  ];

  const distances = new Map(seeds.map((site) => [site, 0]));
  const waiting = [...seeds];
  for (const site of waiting) {
    for (const [causes, step] of causesOf(site)) {
      for (const cause of causes) {
        // Distance is counted in lines, so a dependency within one line adds nothing.
        const distance = (distances.get(site) ?? 0) + (cause.line === site.line ? 0 : step);
        if (distance >= (distances.get(cause) ?? Infinity)) continue;
        distances.set(cause, distance);
        waiting.push(cause);
      }
    }
  }
  const farthestFirst = [...distances].sort(([, a], [, b]) => b - a);
  return {
    law,
    lines: new Map([
      // A library call such as `cells.extend(row)` is not recorded, so its line is unknown. Include every line of the
      // loop around it instead.
      ...farthestFirst.flatMap(([site, distance]) =>
        unseenUses.some(({ inside }) => inside[0] === site)
          ? site.text.split('\n').map((_, at) => [site.line + at, distance + BY_DATA] as const)
          : [],
      ),
      ...farthestFirst.map(([{ line }, distance]) => [line, distance] as const),
      ...cleared.map(({ line }) => [line, CLEARED] as const),
    ]),
    names: new Map(
      farthestFirst.flatMap(([site, distance]) =>
        variablesUsedBy(site).map((variable) => [variables[variable].name, distance] as const),
      ),
    ),
  };
}
