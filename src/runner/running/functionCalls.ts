// LeetCode's way: one process calls the solution on board after board.
import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Run } from '../../judge/host';
import { Supervised } from '../processes/supervised';
import type { WorkingFolders } from './folders';
import { FrameReader } from './frames';
import { type Runnable, answeredRun, failedRun } from './outcome';
import type { Batch, Method } from './runner';

/** Loading has a clock of its own, so that the first board is not charged for it. */
const LOADING_SECONDS = 5;

/** Writes the file that every harness reads. With an empty marker, the harness just prints each answer. */
export function writeBoards(folder: string, marker: string, inputs: readonly string[]): Promise<void> {
  const lines = inputs.map((input) => {
    const rows = JSON.parse(input) as number[][];
    return `${rows.length} ${rows.map((row) => row.join(' ')).join(' ')}\n`;
  });
  return writeFile(path.join(folder, 'boards.txt'), `${marker}\n${lines.join('')}`);
}

/** Runs the inputs from `first` on in one process, until it fails. Returns the index to go on from. */
async function serveFrom(runnable: Runnable, folder: string, batch: Batch, first: number): Promise<number> {
  const { limits, program, environment, megabytes } = runnable;
  const marker = randomUUID();
  await writeBoards(folder, marker, batch.inputs.slice(first));
  const stdout = new FrameReader(marker, limits.outputBytes);
  const stderr = new FrameReader(marker, limits.outputBytes);
  // The first frame says that the solution is loaded.
  let calls = -1;
  const child: Supervised = new Supervised({
    command: program.command,
    folder,
    environment,
    megabytes,
    seconds: Math.max(LOADING_SECONDS, limits.seconds),
    signal: batch.signal,
    onOutput(stream, text) {
      (stream === 'stdout' ? stdout : stderr).add(text);
      const errors = stderr.frames.splice(0, stdout.frames.length);
      stdout.frames.splice(0, errors.length).forEach(({ answer, printed }, index) => {
        const both = { stdout: printed, stderr: errors[index].printed };
        if (calls >= 0) batch.report(first + calls, answeredRun(runnable, answer, both, calls));
        calls++;
      });
      if (errors.length > 0) child.restartClock(limits.seconds);
      if (stdout.isOverLimit || stderr.isOverLimit) child.stop('output-limit');
      // Threads or timers that the solution left behind would keep the process alive.
      else if (first + calls === batch.inputs.length) child.stop('cancelled');
    },
  });
  const ending = await child.ended;
  const earlierCalls = Math.max(calls, 0);
  const next = first + earlierCalls;
  const run: Run | undefined = failedRun(runnable, ending, { stdout: stdout.rest, stderr: stderr.rest }, earlierCalls);
  // Memory never freed adds up over far more calls than LeetCode makes, so that board gets a fresh process.
  if (!run || next === batch.inputs.length || (run.status === 'memory-limit' && earlierCalls > 0)) return next;
  batch.report(next, run);
  return next + 1;
}

export function functionCalls(runnable: Runnable, folders: WorkingFolders): Method {
  return {
    sharesProcess: true,
    notes: () => [],
    serve: (batch) =>
      folders.use(async (folder) => {
        let next = 0;
        while (next < batch.inputs.length && !batch.signal.aborted) {
          next = await serveFrom(runnable, folder, batch, next);
        }
      }),
  };
}
