// Turns what a copy wrote into events. Each line of that is a probe's number and its values: numbers, `"text` or `?`.
import { Frames } from './frames';
import type { Instrumented } from './instrument';
import type { EventPlan, ProbeId, Slot } from './probes';
import { INFINITE, type SiteTable, type RecordedEvent, type Recording, type Value } from './types';

/** The line with which the run-time support says that it reached its bound. */
const CUT_SHORT = '0';

/** A plan, with what its probes have told. Those are stacks, since a call between two of them may recurse. */
interface PendingEvent {
  readonly plan: EventPlan;
  readonly told: Map<ProbeId, Value[][]>;
}

function valueOf(word: string): Value {
  if (word.startsWith('"')) return word.slice(1);
  const number = /inf/i.test(word) ? (word.startsWith('-') ? -Infinity : Infinity) : Number(word);
  return Number.isNaN(number) ? null : Math.min(Math.max(number, -INFINITE), INFINITE) + 0;
}

function pendingByProbe(plans: readonly EventPlan[]): Map<ProbeId, PendingEvent[]> {
  const byProbe = new Map<ProbeId, PendingEvent[]>();
  for (const plan of plans) {
    const probes = [...plan.keys, ...plan.values].flatMap((slot) => ('probe' in slot ? [slot.probe] : []));
    const told = new Map([...probes, ...(plan.last ? [plan.last] : [])].map((probe) => [probe, []]));
    for (const probe of told.keys()) byProbe.set(probe, [...(byProbe.get(probe) ?? []), { plan, told }]);
  }
  return byProbe;
}

function take({ told }: PendingEvent, slot: Slot): Value[] {
  if ('constant' in slot) return [slot.constant];
  const values = told.get(slot.probe)?.pop() ?? [];
  if (slot.isNegated) return [values[0] ? 0 : 1];
  return slot.change && typeof values[0] === 'number' ? [values[0] + slot.change] : values;
}

function eventOf(pending: PendingEvent): Omit<RecordedEvent, 'frame'> {
  const keys: Value[] = [];
  const values: Value[] = [];
  for (const slot of pending.plan.keys) {
    const key = take(pending, slot);
    keys.push(...(key.length > 0 ? key : [null]));
  }
  for (const slot of pending.plan.values) values.push(...take(pending, slot));
  return { site: pending.plan.site, keys, values };
}

/** C++ looks at an item and then removes it. Putting the removal first makes that read like any other language. */
function withTakesFirst(events: readonly RecordedEvent[], { sites }: SiteTable): RecordedEvent[] {
  const order = events.map((_, index) => index);
  const firstPeeks = new Map<string, number>();
  events.forEach(({ site, keys, values }, index) => {
    const { kind, variable } = sites[site];
    if (kind !== 'peek' && kind !== 'take') return;
    const container = [variable, ...keys].join();
    const peek = firstPeeks.get(container);
    const isSame = peek !== undefined && events[peek].values.join() === values.join();
    if (kind === 'peek' && !isSame) firstPeeks.set(container, index);
    if (kind === 'take' && isSame) order[index] = peek - 0.5;
    if (kind === 'take') firstPeeks.delete(container);
  });
  return [...events.keys()].sort((a, b) => order[a] - order[b]).map((index) => events[index]);
}

export function decode({ siteTable, plans }: Omit<Instrumented, 'copy'>, written: string): Recording {
  const byProbe = pendingByProbe(plans);
  const frames = new Frames(siteTable);
  // What follows the last line feed is unfinished, or padding.
  const lines = written.split('\n').slice(0, -1);
  let unfinished: PendingEvent | undefined;
  for (const line of lines) {
    const [first, ...words] = line.split(' ');
    const probe = Number(first);
    const values = words.map(valueOf);
    unfinished = undefined;
    for (const pending of byProbe.get(probe) ?? []) {
      const { plan, told } = pending;
      told.get(probe)?.push(values);
      const isComplete = plan.last ? plan.last === probe : [...told.values()].every((stack) => stack.length > 0);
      if (isComplete) frames.add(eventOf(pending), plan.isDetached);
      else if (['read', 'store'].includes(siteTable.sites[plan.site].kind)) unfinished = pending;
    }
  }
  if (unfinished) frames.add(eventOf(unfinished), unfinished.plan.isDetached);
  return { events: withTakesFirst(frames.events, siteTable), isCutShort: lines.at(-1) === CUT_SHORT };
}
