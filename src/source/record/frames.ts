// Follows a run's calls and loops. A copy tells only each round of a loop, and the rest is seen from where events are.
import { LoopStep, type SiteTable, type RecordedEvent, type Site, type SiteId } from './types';

interface CallFrame {
  readonly number: number;
  /** The loops that are running, outermost first. */
  readonly loops: SiteId[];
}

/** A site's function and its loops there, each counting the site itself. */
interface Nesting {
  readonly owner?: SiteId;
  readonly loops: readonly SiteId[];
}

function positionOf({ id, within }: Site, sites: readonly Site[]): Nesting {
  const around = [...within.map(({ site }) => site), id];
  const index = around.findLastIndex((site) => sites[site].kind === 'function');
  return { owner: around[index], loops: around.slice(index + 1).filter((site) => sites[site].kind === 'loop') };
}

export class Frames {
  readonly events: RecordedEvent[] = [];
  private readonly positions: readonly Nesting[];
  private readonly outermost: CallFrame = { number: 0, loops: [] };
  /** A stack for each function rather than one for all, since a generator runs by turns with its caller. */
  private readonly calls = new Map<SiteId | undefined, CallFrame[]>();
  private count = 0;

  constructor(private readonly siteTable: SiteTable) {
    this.positions = siteTable.sites.map((site) => positionOf(site, siteTable.sites));
  }

  add({ site, keys, values }: Omit<RecordedEvent, 'frame'>, isDetached = false): void {
    const { kind } = this.siteTable.sites[site];
    const { owner, loops } = this.positions[site];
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
