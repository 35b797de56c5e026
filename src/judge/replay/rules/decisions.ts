// Finds the branch that decided a move's fate, and what it looked at.
import type { Site, Value } from '../../../source/record/types';
import type { Search } from '../follow/search';
import { lastAssignment, sliceOf, sourcesOf } from '../trace/dataFlow';
import { type Step, is, isWithin } from '../trace/trace';

/** The last branch among the steps that went the other way than to one of the sites. */
export function branchAvoiding(steps: readonly Step[], sites: readonly Site[]): Step | undefined {
  const avoids = ({ site: branch, values }: Step): boolean =>
    sites.some(({ within }) => within.some(({ site, arm }) => site === branch.id && arm !== Boolean(values[0])));
  return steps.findLast((step) => is(step, 'branch') && avoids(step));
}

/** The `break`, `continue` or `return` that cut the steps short. */
export function exitOf(search: Search, steps: readonly Step[]): Step | undefined {
  const { trace } = search;
  const [first] = steps;
  const loops = trace.enclosing(first.site, 'loop');
  const wouldKeep = ({ site }: Step): boolean =>
    trace
      .enclosing(site, 'function')
      .slice(0, 1)
      .some((helper) => keepingSites(search).some((keep) => isWithin(keep, helper)));
  return steps.findLast((step) => {
    if (!is(step, 'return', 'break', 'continue') || !trace.guardOf(step)) return false;
    if (is(step, 'return')) return step.frame <= first.frame || wouldKeep(step);
    return loops.includes(trace.enclosing(step.site, 'loop')[0]);
  });
}

/** Where the program keeps a cell for later, whether or not this run got there. */
export function keepingSites({ trace, roles }: Search): Site[] {
  const variables = [...roles.queues, ...(roles.style === 'sweep' ? roles.marks : [])].map(({ variable }) => variable);
  const recursive = roles.style === 'recursion' ? trace.enclosing(roles.cell[0].site, 'function').at(0) : undefined;
  return trace.siteTable.sites.filter((site) =>
    site.kind === 'call'
      ? recursive !== undefined && site.callee === recursive.id
      : ['put', 'add', 'store'].includes(site.kind) && variables.includes(trace.variableOf(site)),
  );
}

/** The branch because of which the steps kept nothing, or went no further. */
export function stopperOf(search: Search, steps: readonly Step[]): Step | undefined {
  const exit = exitOf(search, steps);
  return (exit && search.trace.guardOf(exit)) ?? branchAvoiding(steps, keepingSites(search));
}

/** What a branch's condition rests on, as far back as `since`, in the order in which it happened. */
export function groundsOf({ trace }: Search, branch: Step, since: Step): Step[] {
  const isRecent = (step: Step): boolean => step.index >= since.index;
  const slice = sliceOf(trace, [branch], (step) => isRecent(step) && !is(step, 'read', 'contains'));
  return slice.filter(isRecent).sort((a, b) => a.index - b.index);
}

/** Whether the step's variable is one that jumps' ends are read from. */
export function usesJumpTable({ trace, roles }: Search, step: Step): boolean {
  const variable = trace.variableOf(step.site);
  return roles.ends.some(
    ({ site, part }) => site.kind === 'read' && part === 'values' && trace.variableOf(site) === variable,
  );
}

export function isMark(search: Search, step: Step): boolean {
  return is(step, 'store', 'add', 'put') && !Number.isNaN(search.markedCell(step));
}

export function isMarkLookup(search: Search, step: Step): boolean {
  return is(step, 'read', 'contains') && !Number.isNaN(search.markedCell(step));
}

/** The marks that the search had made by then, of the cell that a lookup asks about. */
export function marksSeenBy(search: Search, lookup: Step): Step[] {
  const { trace, visits } = search;
  const cell = search.markedCell(lookup);
  const isInTime = ({ index }: Step): boolean => index > visits[0].steps[0].index && index < lookup.index;
  const uses = trace.byVariable.get(trace.variableOf(lookup.site)) ?? [];
  return uses.filter((step) => isInTime(step) && isMark(search, step) && search.markedCell(step) === cell);
}

/** The assignment of a truth value that a branch's condition tests, such as "has just jumped". */
export function flagOf({ trace }: Search, branch: Step): Step | undefined {
  const isTruth = (value: Value): boolean => value === 0 || value === 1;
  const flags = sourcesOf(trace, branch).flatMap((test) => {
    const { keys, site } = test;
    const isBare = is(test, 'test') && site.value?.sites.every((id) => id === site.id) && keys.every(isTruth);
    const variables = (isBare && site.value?.variables) || [];
    return variables.length === 1 ? (lastAssignment(trace, variables[0], test) ?? []) : [];
  });
  return flags.findLast(({ values }) => isTruth(values[0]));
}
