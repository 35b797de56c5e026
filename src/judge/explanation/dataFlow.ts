// Follows a value back through a recorded run, to the steps that computed it.
import type { Expression, Site, Value } from '../../source/record/events';
import { type Step, type Trace, is, sameValues } from './trace';

const LONGEST_CHAIN = 24;
const LARGEST_SLICE = 40;

/** The steps that evaluated parts of `expression` just before `at`, such as the read of `a[i]` in `x = a[i] + 1`. */
function itemParts(trace: Trace, expression: Expression, at: Step): Step[] {
  const { start, end } = at.site.statement;
  const parts: Step[] = [];
  for (let index = at.index - 1; index >= 0; index--) {
    const step = trace.steps[index];
    if (step.frame > at.frame) continue;
    if (step.frame < at.frame || step.site === at.site || step.site.start < start || step.site.end > end) break;
    if (expression.sites.includes(step.site.id)) parts.push(step);
  }
  return parts;
}

export function lastAssignment(trace: Trace, variable: number, at: Step): Step | undefined {
  const owner = trace.siteTable.variables[variable].function;
  const isLocal = owner !== undefined && owner === trace.enclosing(at.site, 'function').at(0)?.id;
  return trace.byVariable
    .get(variable)
    ?.findLast((step) => step.index < at.index && is(step, 'assign') && (!isLocal || step.frame === at.frame));
}

function inputsOf(trace: Trace, expression: Expression | undefined, at: Step): Step[] {
  if (!expression) return [];
  const assignments = expression.variables.flatMap((variable) => lastAssignment(trace, variable, at) ?? []);
  return [...itemParts(trace, expression, at), ...assignments];
}

/** The step that wrote the value which a read gets. */
function writerOf(trace: Trace, read: Step): Step | undefined {
  const earlier = (trace.byVariable.get(trace.variableOf(read.site)) ?? []).filter(({ index }) => index < read.index);
  const wanted = is(read, 'contains') ? read.keys : read.values;
  const store = earlier.findLast((step) => is(step, 'store') && sameValues(step.keys, read.keys));
  if (store && (is(read, 'contains') || sameValues(store.values, wanted))) return store;
  // Match by value alone, since a list may have been shifted or reversed since the write.
  return earlier.findLast((step) => is(step, 'put', 'add', 'store') && sameValues(step.values, wanted));
}

/** Makes up a step for the call that passed this parameter, since a real call is recorded only when it returns. */
function callOf(trace: Trace, parameter: Step): Step | undefined {
  let start = parameter.index;
  while (start > 0 && !is(trace.steps[start], 'function')) start--;
  const entered = trace.steps[start];
  const calls = trace.siteTable.sites.filter(({ callee }) => callee === entered.site.id);
  const before = trace.steps[entered.index - 1] as Step | undefined;
  let end = start;
  while (end < trace.steps.length && trace.steps[end].frame >= entered.frame) end++;
  const after = trace.steps.at(end);
  const isNext = (call: Site): boolean => call.start >= (before?.site.start ?? 0);
  const site = calls.find((call) => call === after?.site) ?? calls.find(isNext) ?? calls.at(0);
  return site && { index: entered.index, site, keys: [], values: [], frame: after?.frame ?? before?.frame ?? 0 };
}

function callGiving(trace: Trace, parameter: Step): Step[] {
  const call = callOf(trace, parameter);
  const argument = call?.site.keys.at(parameter.index - call.index - 1);
  return call && argument ? [{ ...call, values: parameter.values, argument }] : [];
}

/** The `return` step that ended a call. A `return` inside loops is followed by a step for leaving each of them. */
function returnTo({ steps }: Trace, call: Step): Step[] {
  let index = call.index - 1;
  while (index > 0 && is(steps[index], 'loop')) index--;
  return steps.slice(index, index + 1).filter((step) => is(step, 'return'));
}

/** The steps that gave a step its value. */
export function sourcesOf(trace: Trace, step: Step): Step[] {
  const { site } = step;
  if (is(step, 'read', 'contains')) return [writerOf(trace, step) ?? []].flat();
  if (step.argument) return inputsOf(trace, step.argument, step);
  if (is(step, 'call')) return returnTo(trace, step);
  if (site.form === 'parameter') return callGiving(trace, step);
  const updated = site.form === 'update' && is(step, 'assign') && lastAssignment(trace, trace.variableOf(site), step);
  const compared = is(step, 'test') ? keySourcesOf(trace, step) : [];
  return [...inputsOf(trace, site.value, step), ...compared, ...(updated ? [updated] : [])];
}

export function keySourcesOf(trace: Trace, step: Step): Step[] {
  return step.site.keys.flatMap((key) => inputsOf(trace, key, step));
}

/**
 * Traces a value back through assignments and calls. Returns the steps that held the value, from `step` back to the
 * step that produced it. `isIt` recognises the value.
 */
export function valueHistory(trace: Trace, step: Step, isIt: (value: Value) => boolean): Step[] {
  const carries = (source: Step): boolean => !is(source, 'test', 'branch', 'loop') && source.values.some(isIt);
  const chain: Step[] = [];
  let link: Step | undefined = step;
  for (; link && chain.length < LONGEST_CHAIN; link = sourcesOf(trace, link).find(carries)) chain.push(link);
  return chain;
}

/**
 * Returns `steps` and the steps that they depend on, nearest first. Only one step is kept for each place in the code,
 * so the result does not run back through earlier iterations of a loop. It stops at about `LARGEST_SLICE` steps.
 */
export function dynamicSlice(
  trace: Trace,
  steps: readonly Step[],
  follows: (step: Step) => boolean = () => true,
): Step[] {
  const slice = new Map(steps.map((step) => [step.site, step]));
  for (const step of slice.values()) {
    if (slice.size >= LARGEST_SLICE) break;
    if (!follows(step)) continue;
    for (const source of sourcesOf(trace, step)) if (!slice.has(source.site)) slice.set(source.site, source);
  }
  return [...slice.values()];
}
