// Runs an instrumented copy, and reads what it wrote.
//
// The record is a file in the working folder. Its first line, written here, is how many probes the copy may tell of.
// The copy drops all after that line, and adds one for each probe. At the bound it adds the line `0` and exits.
import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Run, Runner } from '../../judge/host';
import type { RecordedRun, Recorder } from '../../judge/recorder';
import { decode } from '../../source/record/decode';
import type { Instrumented } from '../../source/record/instrument';
import { userLine } from '../../source/rewrite';

const RECORD_FILE = '.record';
/** Twice what a breadth-first search usually tells on the largest board. */
const MOST_STEPS = 120_000;

/** `folder` is the one working folder that `runner` uses while it is given one input at a time. */
export function createRecorder(instrumented: Instrumented, runner: Runner, folder: string): Recorder {
  const file = path.join(folder, RECORD_FILE);
  const inUserLines = (run: Run): Run => ({
    ...run,
    place: run.place && { line: userLine(instrumented.copy, run.place.line), column: 1 },
  });
  const record = async (input: string, signal: AbortSignal, maxSteps: number): Promise<RecordedRun | undefined> => {
    const header = `${Math.min(maxSteps, MOST_STEPS)}\n`;
    await writeFile(file, header);
    let run: Run | undefined;
    for await (const each of runner.run([input], signal)) run = each;
    if (!run) return undefined;
    const written = await readFile(file, 'latin1').catch(() => '');
    return { ...decode(instrumented, written.slice(header.length)), run: inUserLines(run) };
  };
  let previous: Promise<unknown> = Promise.resolve();
  return {
    outline: instrumented.outline,
    run(input, signal, maxSteps = MOST_STEPS) {
      const recorded = previous.then(() => record(input, signal, maxSteps));
      previous = Promise.allSettled([recorded]);
      return recorded;
    },
    dispose: () => runner.dispose(),
  };
}
