// Gives boards to a program's warm form, in which one runtime runs the program afresh for each. See `BuiltProgram`.
import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Run } from '../../../judge/host';
import type { Command } from '../../processes/command';
import type { WorkingFolders } from '../folders';
import { runHarness } from '../harnessProcess';
import { type Runnable, answeredRun } from '../outcome';
import type { Batch } from '../runner';

/** Fewer boards do not pay for the start of another runtime. */
const BOARDS_A_PROCESS = 25;

export class WarmProcesses {
  private readonly runnable: Runnable;

  constructor(
    runnable: Runnable,
    command: Command,
    private readonly folders: WorkingFolders,
    private readonly mostAtOnce: number,
  ) {
    const { program, limits, megabytes } = runnable;
    // With half the room, a program that is near a limit fails here, and is then judged in a process of its own.
    this.runnable = {
      ...runnable,
      program: { ...program, command },
      limits: { ...limits, outputBytes: limits.outputBytes / 2 },
      megabytes: megabytes / 2,
    };
  }

  /** The processes take the boards in turns, so that the first boards are answered first. */
  async serve(batch: Batch): Promise<void> {
    const length = Math.min(Math.ceil(batch.inputs.length / BOARDS_A_PROCESS), this.mostAtOnce);
    const indexes = [...batch.inputs.keys()];
    const shares = Array.from({ length }, (_, turn) => indexes.filter((index) => index % length === turn));
    await Promise.allSettled(
      shares.map((share) => this.folders.use((folder) => this.serveShare(folder, share, batch))),
    );
  }

  /** A failure ends the process, and the next board starts another. */
  private async serveShare(folder: string, share: readonly number[], batch: Batch): Promise<void> {
    if (share.length === 0 || batch.signal.aborted) return;
    const marker = randomUUID();
    await writeFile(path.join(folder, '.inputs'), [marker, ...share.map((index) => batch.inputs[index])].join('\0'));
    const report = (place: number, run: Run): void => batch.report(share[place], { ...run, earlierCalls: 0 });
    const launch = { ...batch, folder, marker, count: share.length };
    const failure = await runHarness(this.runnable, launch, ({ index, stdout, stderr, milliseconds }) =>
      report(index, { ...answeredRun(this.runnable, stdout, { stdout: '', stderr }, 0), milliseconds }),
    );
    if (!failure) return;
    report(failure.earlierCalls, failure);
    await this.serveShare(folder, share.slice(failure.earlierCalls + 1), batch);
  }
}
