// Turns the log of a recorded run into events:
// 1. Each line has the number of a recording call (a probe) and its values, as in `7 12 "abc ?`. A string has only an
//    opening quote, and `?` is read as null.
// 2. An event may need several probes, so their values are held until all have reported.
// 3. Entering a loop is not logged, nor is every way of leaving it, so these are inferred from where events happen.
import {
  INFINITE,
  LoopStep,
  type RecordedEvent,
  type Recording,
  type Site,
  type SiteId,
  type SiteTable,
  type Value,
} from './events';
import type { Instrumented } from './instrument';
import type { EventPlan, ProbeId, Slot } from './probes';

/** The line that a recorded program writes to its log when it reaches the limit on events. */
const CUT_SHORT = '0';

/**
 * An event that is waiting for some of its values. For example, reading `a[i]` logs `i` first and the entry later.
 * Each logging call's values are kept in a stack, since recursion can run it again before the event is complete.
 */
interface PendingEvent {
  readonly plan: EventPlan;
  readonly reported: Map<ProbeId, Value[][]>;
}

function parseValue(word: string): Value {
  if (word.startsWith('"')) return word.slice(1);
  const number = /inf/i.test(word) ? (word.startsWith('-') ? -Infinity : Infinity) : Number(word);
  return Number.isNaN(number) ? null : Math.min(Math.max(number, -INFINITE), INFINITE) + 0;
}

function pendingByProbe(plans: readonly EventPlan[]): Map<ProbeId, PendingEvent[]> {
  const byProbe = new Map<ProbeId, PendingEvent[]>();
  for (const plan of plans) {
    const probes = [...plan.keys, ...plan.values].flatMap((slot) => ('probe' in slot ? [slot.probe] : []));
    const reported = new Map([...probes, ...(plan.last ? [plan.last] : [])].map((probe) => [probe, []]));
    for (const probe of reported.keys()) byProbe.set(probe, [...(byProbe.get(probe) ?? []), { plan, reported }]);
  }
  return byProbe;
}

function take({ reported }: PendingEvent, slot: Slot): Value[] {
  if ('constant' in slot) return [slot.constant];
  const values = reported.get(slot.probe)?.pop() ?? [];
  if (slot.isNegated) return [values[0] ? 0 : 1];
  return slot.change && typeof values[0] === 'number' ? [values[0] + slot.change] : values;
}

function assemble(pending: PendingEvent): Omit<RecordedEvent, 'frame'> {
  const keys: Value[] = [];
  const values: Value[] = [];
  for (const slot of pending.plan.keys) {
    const key = take(pending, slot);
    keys.push(...(key.length > 0 ? key : [null]));
  }
  for (const slot of pending.plan.values) values.push(...take(pending, slot));
  return { site: pending.plan.site, keys, values };
}

/**
 * In C++ a program calls `front()` (a peek) and then `pop()` (a take). This moves the take's event before the peek's,
 * so that in every language the work on an item starts with its take.
 */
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

interface CallFrame {
  readonly number: number;
  /** The loops that are running, outermost first. */
  readonly loops: SiteId[];
}

/**
 * Where a piece of code is: its innermost function, and the loops of that function that contain it. A function or a
 * loop counts as containing itself.
 */
interface Nesting {
  readonly owner?: SiteId;
  readonly loops: readonly SiteId[];
}

function nestingAround({ id, within }: Site, sites: readonly Site[]): Nesting {
  const around = [...within.map(({ site }) => site), id];
  const index = around.findLastIndex((site) => sites[site].kind === 'function');
  return { owner: around[index], loops: around.slice(index + 1).filter((site) => sites[site].kind === 'loop') };
}

/** Collects events, tags each with the function call that it happened in, and adds "loop entered/left" events. */
class Frames {
  readonly events: RecordedEvent[] = [];
  private readonly nestings: readonly Nesting[];
  private readonly outermost: CallFrame = { number: 0, loops: [] };
  /** A stack of open calls for each function. One shared stack would fail, as generators interleave with callers. */
  private readonly calls = new Map<SiteId | undefined, CallFrame[]>();
  private count = 0;

  constructor(private readonly siteTable: SiteTable) {
    this.nestings = siteTable.sites.map((site) => nestingAround(site, siteTable.sites));
  }

  add({ site, keys, values }: Omit<RecordedEvent, 'frame'>, isDetached = false): void {
    const { kind } = this.siteTable.sites[site];
    const { owner, loops } = this.nestings[site];
    const stack = this.calls.get(owner) ?? [];
    if (kind === 'function') {
      stack.push({ number: ++this.count, loops: [] });
      this.calls.set(owner, stack);
    }
    const frame = stack.at(-1) ?? this.outermost;
    if (!isDetached) this.moveTo(frame, loops);
    if (kind === 'loop' && values[0] === LoopStep.left && !isDetached) return this.moveTo(frame, loops.slice(0, -1));
    this.events.push({ site, keys, values, frame: frame.number });
    if (kind !== 'return') return;
    this.moveTo(frame, []);
    stack.pop();
  }

  private moveTo({ number, loops: running }: CallFrame, loops: readonly SiteId[]): void {
    const tell = (site: SiteId, step: number): number =>
      this.events.push({ site, keys: [], values: [step], frame: number });
    let shared = 0;
    while (shared < running.length && running[shared] === loops[shared]) shared++;
    for (const site of running.splice(shared).reverse()) tell(site, LoopStep.left);
    for (const site of loops.slice(shared)) {
      running.push(site);
      tell(site, LoopStep.entered);
    }
  }
}

export function decode({ siteTable, plans }: Omit<Instrumented, 'copy'>, written: string): Recording {
  const byProbe = pendingByProbe(plans);
  const frames = new Frames(siteTable);
  // Drop the text after the last line feed: it is a half-written line, or the log file's unused space.
  const lines = written.split('\n').slice(0, -1);
  let unfinished: PendingEvent | undefined;
  for (const line of lines) {
    const [first, ...words] = line.split(' ');
    const probe = Number(first);
    const values = words.map(parseValue);
    unfinished = undefined;
    for (const pending of byProbe.get(probe) ?? []) {
      const { plan, reported } = pending;
      reported.get(probe)?.push(values);
      const isComplete = plan.last ? plan.last === probe : [...reported.values()].every((stack) => stack.length > 0);
      if (isComplete) frames.add(assemble(pending), plan.isDetached);
      else if (['read', 'store'].includes(siteTable.sites[plan.site].kind)) unfinished = pending;
    }
  }
  if (unfinished) frames.add(assemble(unfinished), unfinished.plan.isDetached);
  return { events: withTakesFirst(frames.events, siteTable), isCutShort: lines.at(-1) === CUT_SHORT };
}
