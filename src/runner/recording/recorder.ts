// Runs an instrumented copy, and reads what it wrote.
//
// The record is a file in the working folder. Its first line, written here, is how many probes the copy may tell of.
// The copy drops all after that line, and adds one for each probe. At the bound it adds the line `0` and exits.
import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { RecordedRun, Recorder, Run, Runner } from '../../judge/host';
import { decode } from '../../source/record/decode';
import type { Instrumented } from '../../source/record/instrument';
import type { WorkingFolders } from '../running/folders';

const RECORD_FILE = '.record';
/** Twice what a breadth-first search usually tells on the largest board. */
const MOST_STEPS = 120_000;

/** `folders` are the runner's. Given one input at a time, it works in the same one each time. */
export function createRecorder(instrumented: Instrumented, runner: Runner, folders: WorkingFolders): Recorder {
  const record = async (input: string, signal: AbortSignal, maxSteps: number): Promise<RecordedRun | undefined> => {
    const file = await folders.use((folder) => Promise.resolve(path.join(folder, RECORD_FILE)));
    const header = `${Math.min(maxSteps, MOST_STEPS)}\n`;
    await writeFile(file, header);
    let run: Run | undefined;
    for await (const each of runner.run([input], signal)) run = each;
    if (!run) return undefined;
    const written = await readFile(file, 'latin1').catch(() => '');
    return { ...decode(instrumented, written.slice(header.length)), run };
  };
  let previous: Promise<unknown> = Promise.resolve();
  return {
    siteTable: instrumented.siteTable,
    run(input, signal, maxSteps = MOST_STEPS) {
      const recorded = previous.then(() => record(input, signal, maxSteps));
      previous = Promise.allSettled([recorded]);
      return recorded;
    },
    dispose: () => runner.dispose(),
  };
}
