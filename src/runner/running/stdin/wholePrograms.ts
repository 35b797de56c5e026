// BOJ's way: the whole program runs once for each board.
import { availableParallelism, totalmem } from 'node:os';
import type { Message } from '../../../core/message';
import type { Run } from '../../../judge/host';
import type { WorkingFolders } from '../folders';
import type { Runnable } from '../outcome';
import type { Batch, Method } from '../runner';
import { FreshProcesses } from './freshProcesses';
import type { InputQuirks } from './inputQuirks';
import { provenQuirks } from './quirkTrial';

export class WholePrograms implements Method {
  readonly sharesProcess = false;
  private readonly remarks = new Map<string, Message>();
  private readonly processes: FreshProcesses;
  /** The quirks that the program proved to have, once it has been tried without them. */
  private proven?: InputQuirks;
  private notesOnQuirks: readonly Message[] = [];

  constructor(
    private readonly runnable: Runnable,
    private readonly folders: WorkingFolders,
    private readonly suspected: InputQuirks,
  ) {
    this.processes = new FreshProcesses(runnable, (note) => this.remarks.set(note.id, note));
    if (suspected.files.length === 0 && !suspected.ownFile && !suspected.splitsAtCrlf) this.proven = suspected;
  }

  notes(): readonly Message[] {
    return [...this.remarks.values(), ...this.notesOnQuirks];
  }

  async serve(batch: Batch): Promise<void> {
    const { inputs, signal, report } = batch;
    let next = 0;
    while (!this.proven && next < inputs.length && !signal.aborted) {
      const timedOut = await this.folders.use((folder) => this.proveQuirks(folder, inputs[next], batch));
      if (timedOut) report(next++, timedOut);
    }
    const quirks = this.proven;
    if (!quirks) return;
    const work = async (folder: string): Promise<void> => {
      while (next < inputs.length && !signal.aborted) {
        const index = next++;
        const run = await this.processes.run(folder, inputs[index], quirks, batch);
        if (run) report(index, run);
      }
    };
    // Memory hogs on every core must not bring the machine down.
    const fitting = Math.floor(totalmem() / 2 / (this.runnable.megabytes * 2 ** 20));
    const length = Math.max(Math.min(availableParallelism(), fitting, inputs.length), 1);
    const workers = Array.from({ length }, () => this.folders.use(work));
    await Promise.allSettled(workers);
    await Promise.all(workers);
  }

  /** A board that runs out of time proves nothing, and is not run again: that run is returned. */
  private async proveQuirks(folder: string, input: string, batch: Batch): Promise<Run | undefined> {
    // What this run says of the program may be due to a quirk that it turns out not to have.
    const withAll = await new FreshProcesses(this.runnable, () => undefined).run(folder, input, this.suspected, batch);
    if (!withAll || withAll.status === 'time-limit') return withAll;
    const bounds = { seconds: this.runnable.limits.seconds, signal: batch.signal };
    const trial = { processes: this.processes, folder, input, bounds };
    const { quirks, notes } = await provenQuirks(this.suspected, withAll, trial);
    if (batch.signal.aborted) return undefined;
    this.notesOnQuirks = notes;
    this.proven = quirks;
    return undefined;
  }
}
