// Builds and runs an instrumented copy of a solution, which logs its steps to a file.
//
// 1. We write the file `.record` in the working folder. Its only line is the most steps that the copy may record.
// 2. The copy appends a line each time a probe (an inserted logging call) runs: the probe's number and its values.
// 3. When it reaches the limit on steps, the copy appends the line `0` and exits.
import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { isCalledAsFunction } from '../core/target';
import type { RecordedRun, RecorderBuild, Run } from '../judge/host';
import { decode } from '../source/record/decode';
import { instrument } from '../source/record/instrument';
import { parseSolution, plainText } from '../source/solution';
import { submittedStretch } from '../source/submission';
import { type BuildRequest, prepare } from './building/prepare';
import { readHarness } from './harnessFiles';
import { WorkingFolders } from './processes/scratch';
import { createRunner } from './runners';

/** The most steps recorded in one run: twice what a breadth-first search usually takes on the largest board. */
const MOST_STEPS = 120_000;

/** Builds a copy of the solution that logs each step. Throws if that copy does not build. */
export async function buildRecorder(request: BuildRequest): Promise<RecorderBuild> {
  const { syntax, record } = request.language;
  if (!record || !syntax.grammar) return { kind: 'unsupported' };
  const original = await parseSolution(plainText(request.source.text), syntax);
  const support = record.supportFiles.map(readHarness).join('');
  const part = isCalledAsFunction(request) ? await submittedStretch(original) : undefined;
  const instrumented = await instrument(original.text, syntax.grammar, record, support, part);
  const build = await prepare({ ...request, source: { ...request.source, ...instrumented.copy }, original });
  // Do not run a whole program in a reused (warm) process, which would log several inputs into one `.record` file.
  const program = { ...build.program, warmCommand: undefined };
  const disposal = new AbortController();
  const recordings: Promise<unknown>[] = [];

  async function recordRun(
    inputs: readonly string[],
    signal: AbortSignal,
    steps: number,
  ): Promise<RecordedRun | undefined> {
    // Each recording gets a folder of its own, so that several can be made at once.
    const folders = new WorkingFolders(path.join(build.scratch.folder, `recording${recordings.length}`));
    const file = await folders.use((folder) => path.join(folder, '.record'));
    const header = `${Math.min(steps, MOST_STEPS)}\n`;
    await writeFile(file, header);
    let run: Run | undefined;
    for await (const each of createRunner({ ...build, program, folders }).run(inputs, signal)) run = each;
    if (!run) return undefined;
    const written = await readFile(file, 'latin1').catch(() => '');
    return { ...decode(instrumented, written.slice(header.length)), run };
  }

  return {
    kind: 'ready',
    recorder: {
      siteTable: instrumented.siteTable,
      run(inputs, signal, maxSteps = MOST_STEPS) {
        const recording = recordRun(inputs, AbortSignal.any([signal, disposal.signal]), maxSteps);
        recordings.push(recording);
        return recording;
      },
      async dispose() {
        disposal.abort();
        await Promise.allSettled(recordings);
        await build.scratch.remove();
      },
    },
  };
}
